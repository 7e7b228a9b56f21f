"""The table in sentences, for a player who cannot see it. A hidden card is not in the view."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from batak_desktop.engine.cards import Card, Suit
from batak_desktop.engine.position import Phase
from batak_desktop.engine.tricks import Play
from batak_desktop.engine.view import View
from batak_desktop.game.viewpoint import Viewpoint

from . import exchange_words, table_words, words
from .language import tr
from .score_words import explain, side_name, side_totals_text

Names = Sequence[str]
Reading = Callable[[Viewpoint, Names], Iterator[str]]


def hand(view: Viewpoint, names: Names) -> Iterator[str]:
    cards = view.hands[view.seat]
    if cards is None:
        yield tr("These cards are face down")
    else:
        whose = tr("Your cards:") if view.seat == view.you else tr("Cards held by {name}:")
        yield whose.format(name=names[view.seat])
        yield from _by_suit(cards)


def dummy(view: View, names: Names) -> Iterator[str]:
    """Every other hand that lies face up: the dummy, or a declarer for whom the player plays."""
    shown = {s: held for s, held in enumerate(view.hands) if held is not None and s != view.seat}
    for seat, cards in shown.items():
        yield tr("Face up, {name}:").format(name=names[seat])
        yield from _by_suit(cards)
    if not shown:
        own = view.dummy == view.seat
        yield tr("Your hand is the dummy") if own else tr("No other hand is face up")


def trick(view: View, names: Names) -> Iterator[str]:
    yield from _plays(view.trick, names) if view.trick else [tr("No card is on the table")]
    if view.tricks and not view.trick:
        last = view.tricks[-1]
        yield tr("Last trick") + ":"
        yield from _plays(last.plays, names)
        yield tr("Taken by: {name}").format(name=names[last.winner])
    if view.turn is not None:
        yield tr("To move: {name}").format(name=names[view.turn])


def auction(view: View, names: Names) -> Iterator[str]:
    """What it came to, and then the calls."""
    if view.trump is not None:
        yield table_words.trump_is(view.trump)
    if view.rules.has_quotas:
        quota = tr("{name}: quota {count}")
        yield from (quota.format(name=names[s], count=n) for s, n in enumerate(view.bids))
        yield from (exchange_words.owed(debt, names) for debt in view.debts)
        yield from exchange(view, names)
    elif view.declarer is not None:
        text = tr("Declarer: {name}, for {bid}")
        yield text.format(name=names[view.declarer], bid=view.contract.bid)
    yield from (f"{names[seat]}: {words.move_name(call)}" for seat, call in view.calls)
    if view.phase is Phase.BIDDING and not view.calls:
        yield tr("Nobody has called yet")


def exchange(view: View, names: Names) -> Iterator[str]:
    return exchange_words.swapped(view.swaps, names, words.card_name)


def score(view: View, names: Names) -> Iterator[str]:
    yield from sides(view, names)
    yield from totals(view, names)


def sides(view: View, names: Names) -> Iterator[str]:
    """How this hand stands for each seat or pair, or what it scored."""
    rules, scores = view.rules, view.scores
    for seats in rules.sides if rules.scores_as_pairs else [(s,) for s in range(rules.seats)]:
        name = side_name(names, seats)
        if scores:
            yield f"{name}: {explain(rules, scores[seats[0]])}"
        elif view.phase is Phase.PLAYING:
            bid = view.contract.target(seats[0])
            text = tr("{name}: {taken} taken")
            if rules.has_quotas:
                text = tr("{name}: {taken} taken, quota {bid}")
            elif bid is not None:
                text = tr("{name}: {taken} taken, bid {bid}")
            yield text.format(name=name, taken=sum(view.taken[seat] for seat in seats), bid=bid)


def totals(view: View, names: Names) -> Iterator[str]:
    yield tr("Total") + ":"
    yield from side_totals_text(view.rules, view.totals, names)


def _plays(plays: Iterable[Play], names: Names) -> Iterator[str]:
    return (f"{names[seat]}: {words.card_name(card)}" for seat, card in plays)


def _by_suit(cards: Sequence[Card]) -> Iterator[str]:
    honours = {11: tr("jack"), 12: tr("queen"), 13: tr("king"), 14: tr("ace")}
    for suit in Suit:
        ranks = sorted((card.rank for card in cards if card.suit is suit), reverse=True)
        held = ", ".join(honours.get(rank, str(rank)) for rank in ranks)
        yield f"{words.suit_name(suit)}: " + (held or tr("none", "of a suit"))
