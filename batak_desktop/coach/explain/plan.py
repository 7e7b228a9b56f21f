"""The plan for a hand: the tricks that are needed, those in hand, and where more can come from."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from batak_desktop.engine.cards import Card, Suit
from batak_desktop.engine.position import tricks_left

from .counting import Count
from .forecasts import PlayedLine
from .situation import Situation, of_suit

# A top card is counted on if its suit brings that many tricks on this share of the deals.
_NEARLY_ALWAYS = 0.85
# A source is named for a trick if it brings this much of one, on average.
_WORTH_TRYING = 0.35


class Source(Struct, frozen=True, order=True):
    suit: Suit
    # The dummy ruffs that suit. Otherwise the tricks are taken with cards of the suit.
    by_ruffing: bool = False


class Plan(Struct, frozen=True):
    # The tricks still needed for the seat's target, or among the defenders to sink the declarer.
    needed: int
    # The cards that should take a trick each. Trumps are a number, unless all that count are top.
    sure: Count
    # One for each further trick that can be hoped for, and no more than are needed.
    sources: tuple[Source, ...]
    defends: bool = False
    # The tricks in all at which the seat, or the declarer that it defends against, sinks by yan.
    yan_at: int | None = None

    @property
    def missing(self) -> int:
        """The tricks that neither the sure ones nor the sources account for."""
        return max(self.needed - self.sure.total - len(self.sources), 0)


def is_time_to_plan(now: Situation) -> bool:
    """At the player's first lead, and for all but a declarer in the first trick too."""
    view = now.view
    has_led = any(trick.plays[0].seat in now.ours for trick in view.tricks)
    return not has_led if not view.trick else not view.tricks and view.seat != view.declarer


def make_plan(now: Situation, lines: Sequence[PlayedLine], weights: Sequence[float]) -> Plan | None:
    """From the hand as it is played out. None where no number of tricks is at stake any more."""
    view = now.view
    declarer = view.declarer if view.contract.defends(now.seat) else None
    bidder = now.seat if declarer is None else declarer
    lacks, left = now.needs(bidder), tricks_left(view)
    if lacks is None or not 0 < lacks <= left:
        return None
    needed = lacks if declarer is None else left - lacks + 1
    brought = [_sources_of(now, line) for line in lines]
    spare = {
        source: sum(w * each[source] for w, each in zip(weights, brought, strict=True))
        for source in sorted(set().union(*brought))
    }
    tops: list[Card] = []
    for suit in (suit for suit in Suit if suit != now.trump):
        for number, card in enumerate(_top_cards(now, suit)):
            often = (w for w, n in zip(weights, brought, strict=True) if n[Source(suit)] > number)
            if sum(often) >= _NEARLY_ALWAYS:
                tops.append(card)
                spare[Source(suit)] -= 1
    in_trumps, top_trumps = _sure_trumps(now), _top_cards(now, now.trump)
    spare[Source(now.trump)] = spare.get(Source(now.trump), 0) - in_trumps
    sure = Count(now.trump, in_trumps, tuple(tops), ())
    if in_trumps == len(top_trumps):
        sure = Count(now.trump, 0, (*top_trumps, *tops), ())
    sources: list[Source] = []
    while sure.total + len(sources) < needed and max(spare.values()) >= _WORTH_TRYING:
        sources.append(max(spare, key=spare.__getitem__))
        spare[sources[-1]] -= 1
    most = now.may_take(bidder)
    yan_at = None if most is None else view.taken[bidder] + most + 1
    return Plan(needed, sure, tuple(sources), declarer is not None, yan_at)


def _top_cards(now: Situation, suit: Suit) -> list[Card]:
    """From the highest. Two hands make no more tricks in a suit than the longer has cards."""
    tops = [card for card in of_suit(now.our_cards, suit) if now.is_top(card)]
    return tops[::-1][: max(len(of_suit(now.possible[seat], suit)) for seat in now.ours)]


def _sure_trumps(now: Situation) -> int:
    """The tricks that trumps take however the others lie, if they are drawn in time."""
    on_table = of_suit((card for _, card in now.view.trick), now.trump)
    most = 0
    for seat in now.ours:
        held = of_suit(now.possible[seat], now.trump)
        others = sorted({*now.trumps_out, *on_table, *of_suit(now.our_cards, now.trump)} - {*held})
        # Each that does not win is beaten by a trump of its own.
        beaten = 0
        for other in others:
            beaten += beaten < len(held) and held[beaten] < other
        most = max(most, len(held) - beaten)
    # Top trumps that can draw all the others leave the rest of the hand's good.
    held = of_suit(now.hand, now.trump)
    tops = sum(map(now.is_top, held))
    most = max(most, len(_top_cards(now, now.trump)))
    return max(most, len(held)) if tops >= len(now.trumps_out) and not on_table else most


def _sources_of(now: Situation, line: PlayedLine) -> Counter[Source]:
    view, sources = now.view, Counter[Source]()
    # Ruffs in the hand with more trumps add no trick to those that its trumps take anyway.
    lengths = {seat: len(of_suit(now.possible[seat], now.trump)) for seat in now.ours}
    for (plays, winner), card in zip(line.tricks, line.winners, strict=True):
        if winner in now.ours:
            led = plays[0].card.suit
            in_dummy = winner == view.dummy and lengths[winner] <= lengths[view.seat]
            sources[Source(led, True) if in_dummy and led != card.suit else Source(card.suit)] += 1
    return sources
