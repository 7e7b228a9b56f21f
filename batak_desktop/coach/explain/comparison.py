"""Says what a move is for, and why it is better than another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from batak_desktop.bots.bits import mask
from batak_desktop.bots.chance import seed_for
from batak_desktop.bots.solver import OverBudgetError, Solver
from batak_desktop.coach.claims.sweep import Sweep, find_sweep
from batak_desktop.engine.cards import Card
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.standings import counted_with
from batak_desktop.engine.view import View

from .card_reasons import reasons_for
from .certainty import is_certain
from .forecasts import AFTER_THE_WORSE, AT_ONCE, EVENTS, PlayedLine, comes_true_in
from .hand_reasons import reason_against
from .lines import Lines
from .playouts import Playouts, on_likely_deals, on_real_deal
from .situation import Situation
from .why import Odds, Reason, Whose, Why

DEALS = 200
# The least chance of a forecast that is said with each word.
LEAST_CHANCE = {Odds.NEAR_CERTAIN: 0.97, Odds.LIKELY: 0.7, Odds.POSSIBLE: 0.2}
# A card is said to be for what happens this often, even if it happens after the other card too.
_USUALLY = 0.5
# A forecast makes the difference if it comes true after one card alone on deals that bring this
# share of the better card's gain, and if it is likelier after that card by this much.
_SHARE_OF_GAIN, _LIKELIER = 0.3, 0.08
# How another's bid ends hangs on much else, so these must make a bigger difference.
_OF_OTHER_BIDS, _FAR_LIKELIER = {Why.BREAK_NIL, Why.FEED_YAN, Why.SHUT_OUT, Why.HELP_PARTNER}, 0.15
# These are worth saying only where they make the difference.
_BY_CONTRAST = {*AFTER_THE_WORSE, *_OF_OTHER_BIDS, Why.KEEP, Why.GUARD, Why.UNBLOCK} - {
    Why.THROW_LOSER
}
# The deals that the solver tries, to find one where the gain is no slip of the policy's.
_EXAMPLES, _NODES = 4, 150_000


class Explanation(NamedTuple):
    reason: Reason | None
    lines: Lines | None


def explain(
    view: View, better: Sequence[Move], worse: Sequence[Move], deals: int = DEALS
) -> Explanation:
    """Why one decision is better than another. Each is one move, or a whole burial."""
    good, bad = better[0], worse[0]
    if view.phase is not Phase.PLAYING or not isinstance(good, Card) or not isinstance(bad, Card):
        return Explanation(reason_against(view, better, worse), None)
    comparison = CardComparison.on_likely_deals(view, good, bad, deals)
    reason = comparison.difference()
    return Explanation(reason, comparison.example(reason))


def real_lines(deal: Deal, better: Card, worse: Card, reason: Reason | None) -> Lines | None:
    """The two lines on the cards as they lay, if these bear the reason out."""
    view = View.of(deal, deal.actor or 0)
    comparison = CardComparison(view, better, worse, on_real_deal(deal, (better, worse)))
    lines = comparison.example(reason)
    return lines and replace(lines, is_real=True)


class CardComparison:
    """Two cards, each played out on the same deals. With no worse card, it is the one twice."""

    def __init__(self, view: View, better: Card, worse: Card | None, playouts: Playouts) -> None:
        self.now, self.playouts = Situation(view), playouts
        self._better, self._worse = better, worse
        self._good, self._bad = playouts.after[better], playouts.after[worse or better]
        self._gains = [a.margin - b.margin for a, b in zip(self._good, self._bad, strict=True)]

    @classmethod
    def on_likely_deals(
        cls, view: View, better: Card, worse: Card | None, deals: int = DEALS
    ) -> "CardComparison":
        cards = (better, worse) if worse else (better,)
        playouts = on_likely_deals(view, cards, deals, seed_for(view, "explain"))
        return cls(view, better, worse, playouts)

    def purpose(self) -> Reason:
        """What the better card is for."""
        return self.worded(next(filter(self._holds, self._candidates())))

    def difference(self) -> Reason | None:
        """What the better card does and the worse does not."""
        assert self._worse
        reasons = list(self._candidates())
        # That the worse card could be kept says least.
        kept = [each for each in reasons if each.why in (Why.KEEP, Why.GIVES_TRICK)]
        candidates = [each for each in reasons if each not in kept]
        shared = {(each.why, each.suit) for each in reasons_for(self.now, self._worse)}
        decisive = (each for each in candidates if self._makes_the_difference(each))
        own = (e for e in candidates if e.purpose and (e.why, e.suit) not in shared)
        reason = next(decisive, None) or next(filter(self._holds, chain(own, kept)), None)
        return reason and self.worded(reason)

    @cached_property
    def _sweep(self) -> Sweep | None:
        """A sure way to take all the rest that begins with the better card, or with its equal."""
        sweep = find_sweep(self.now.view) if len(self.now.legal) > 1 else None
        fits = sweep and sweep.is_best and self.now.are_equal(sweep.plan[()][0], self._better)
        return sweep if fits else None

    def _candidates(self) -> Iterator[Reason]:
        now, card = self.now, self._better
        if self._sweep:
            draws = not now.best and card.suit == now.trump and now.rivals_may_trump
            yield Reason(Why.DRAW_AND_SWEEP if draws else Why.SWEEP)
        yield from reasons_for(now, card, self._worse)

    def _outcomes(self, reason: Reason, in_other_line: bool = False) -> list[bool]:
        """By deal, whether the forecast comes true after the card that it speaks of."""
        lines = self._bad if (reason.why in AFTER_THE_WORSE) != in_other_line else self._good
        if in_other_line and reason.why in AT_ONCE and reason.card == self._better:
            reason = replace(reason, card=self._worse)  # It may win this trick just as well.
        return [comes_true_in(reason, line) is not None for line in lines]

    def _chance(self, outcomes: Sequence[bool]) -> float:
        return sum(w for w, is_true in zip(self.playouts.weights, outcomes, strict=True) if is_true)

    def _holds(self, reason: Reason) -> bool:
        if reason.why not in EVENTS or self._makes_the_difference(reason):
            return True
        if reason.why in _BY_CONTRAST or (reason.why in AFTER_THE_WORSE and not self._worse):
            return False
        return self._chance(self._outcomes(reason)) >= _USUALLY

    def _makes_the_difference(self, reason: Reason) -> bool:
        if reason.why not in EVENTS or reason.why is Why.THROW_LOSER or not self._worse:
            return reason.why in (Why.SWEEP, Why.DRAW_AND_SWEEP)
        own = self._outcomes(reason)
        if (chance := self._chance(own)) < LEAST_CHANCE[Odds.POSSIBLE]:
            return False
        other = self._outcomes(reason, in_other_line=True)
        gains = [
            w * max(gain, 0) for w, gain in zip(self.playouts.weights, self._gains, strict=True)
        ]
        explained = sum(g for g, here, there in zip(gains, own, other, strict=True) if here > there)
        least = _FAR_LIKELIER if reason.why in _OF_OTHER_BIDS else _LIKELIER
        return chance - self._chance(other) >= least and explained > _SHARE_OF_GAIN * sum(gains)

    def worded(self, reason: Reason) -> Reason:
        """With how sure it is, and what is known of the seat that it names."""
        now, seat = self.now, reason.seat
        if reason.why in EVENTS:
            outcomes = self._outcomes(reason)
            chance = self._chance(outcomes)
            odds = next((o for o, least in LEAST_CHANCE.items() if chance >= least), Odds.POSSIBLE)
            card = self._worse if reason.why in AFTER_THE_WORSE else self._better
            is_sure = all(outcomes) and card is not None and is_certain(now, reason, card)
            reason = replace(reason, odds=Odds.CERTAIN if is_sure else odds)
        if seat is None:
            return reason
        whose = Whose.OWN if seat == now.view.seat else Whose.DUMMY if seat in now.ours else None
        is_void = reason.suit is not None and not now.may_hold(seat, reason.suit)
        return replace(reason, whose=whose, is_void=is_void)

    def example(self, reason: Reason | None) -> Lines | None:
        """A typical deal on which the two lines end differently, for the reason given."""
        weights = self.playouts.weights
        if sum(w * gain for w, gain in zip(weights, self._gains, strict=True)) <= 0:
            return None
        deals = [deal for deal in range(len(weights)) if self._ends_better(deal)]
        if reason and reason.why in EVENTS:
            own, other = self._outcomes(reason), self._outcomes(reason, in_other_line=True)
            deals = [deal for deal in deals if own[deal]]
            deals = [deal for deal in deals if not other[deal]] or deals
        if not deals:
            return None
        # The commonest gain in tricks comes before a deal where everything goes wrong.
        usual: Counter[int] = Counter()
        for deal in deals:
            usual[self._more_tricks(deal)] += round(1e6 * weights[deal])
        deals.sort(key=lambda deal: (-usual[self._more_tricks(deal)], -weights[deal]))
        deal = next(filter(self._solver_agrees, deals[:_EXAMPLES]), deals[0])
        good, bad = self._good[deal], self._bad[deal]
        lines = Lines(self.playouts.hands[deal], good.cards, bad.cards)
        if self._sweep:
            # The policy may miss the way, and would then belie "the rest are yours".
            cards = self._sweep.play_out(lines.start(self.now.view))
            equals = {cards[0]: self._better, self._better: cards[0]}
            return replace(lines, better=tuple(equals.get(card, card) for card in cards))
        return lines

    def _more_tricks(self, deal: int) -> int:
        seat = self.now.seat
        return self._good[deal].scores[seat].taken - self._bad[deal].scores[seat].taken

    def _ends_better(self, deal: int) -> bool:
        """In a way that is told at the end of the lines: more points, or more rivals sunk."""

        def ending(line: PlayedLine) -> tuple[int, int]:
            sunk = sum(line.scores[seat].sank for seat in self.now.rivals)
            return line.scores[self.now.seat].points, sunk

        good, bad = ending(self._good[deal]), ending(self._bad[deal])
        return self._gains[deal] > 0 and (good[0] > bad[0] or good[1] > bad[1])

    def _solver_agrees(self, deal: int) -> bool:
        """Whether the better card also takes more tricks when everyone plays their best."""
        if self._more_tricks(deal) <= 0 or len(self._good) == 1 or not self._worse:
            return False
        view = self.now.view
        solver = Solver(view, counted_with(view.rules, view.seat))
        try:
            values = solver.cards([*map(mask, self.playouts.hands[deal])], _NODES)
        except OverBudgetError:
            return False
        return values[mask([self._better])] > values[mask([self._worse])]
