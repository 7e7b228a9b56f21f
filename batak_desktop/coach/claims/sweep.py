"""Gerisi benim: a way to take all the rest, on every deal that fits what a seat has seen."""

import random

from msgspec import Struct

from batak_desktop.bots.bits import card_of
from batak_desktop.bots.solver import OverBudgetError, Solver
from batak_desktop.coach.holdings import each, some_deal
from batak_desktop.engine.cards import Cards
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.position import Phase, tricks_left
from batak_desktop.engine.scoring import Outcome
from batak_desktop.engine.standings import counted_with
from batak_desktop.engine.tricks import trump_lead_ban
from batak_desktop.engine.view import View

from .plain_line import PlainLines
from .remainder import Remainder, TooLongError

# Cards tried, in all: about a tenth of a second.
MOST_STEPS = 3000
# A few deals, solved with the cards open, refute nearly every false claim at once.
_PROBES, _PROBE_NODES = 6, 5000

# By all the cards played since the claim: the claimer's own from there on, or the next few.
Plan = dict[Cards, Cards]


class Sweep(Struct, frozen=True):
    seat: int
    tricks: int
    plan: Plan
    # False if a trick given away might sink a rival, by nil or yan, and so pay better.
    is_best: bool

    def play_out(self, deal: Deal) -> Cards:
        """All the cards left, from the position of the claim. The others play low."""
        line: Cards = ()
        own: Cards = ()
        while deal.turn is not None:
            own = self.plan.get(line, own)
            if deal.actor == self.seat:
                card, own = own[0], own[1:]
            else:
                legal = (card for card in deal.hands[deal.turn] if card in deal.legal_moves())
                card = min(legal, key=lambda card: (card.suit == deal.trump, card.rank))
            line, deal = (*line, card), deal.play(card)
        return line


def find_sweep(view: View, most_steps: int = MOST_STEPS) -> Sweep | None:
    """For the seat that is to decide. None if unsure, or if the tricks would sink its side."""
    if view.phase is not Phase.PLAYING or view.actor != view.seat or view.trump is None:
        return None
    left = tricks_left(view)
    rest = Remainder.of(view)
    if _would_sink(view, left) or _is_refuted(view, rest, left):
        return None
    banned = trump_lead_ban(view.rules, view.tricks, view.trump) is not None
    try:
        plan = _SweepSearch(view, most_steps).plan(rest, banned)
    except TooLongError:
        return None
    return None if plan is None else Sweep(view.seat, left, plan, not _can_sink_a_rival(view, left))


def _would_sink(view: View, left: int) -> bool:
    if view.score_so_far(view.seat, left).outcome in (Outcome.YAN, Outcome.NIL_SUNK):
        return True
    # In Koz Maça a partner needs tricks of their own.
    partner = view.rules.partner_of(view.seat)
    if partner is None or not view.rules.has_own_bids or view.has_sunk(partner):
        return False
    return view.score_so_far(partner).outcome is Outcome.SUNK


def _can_sink_a_rival(view: View, left: int) -> bool:
    return any(
        view.score_so_far(seat, more).points < view.score_so_far(seat).points
        for seat in range(view.rules.seats)
        if seat not in view.rules.side_of(view.seat)
        for more in range(1, left + 1)
    )


def _is_refuted(view: View, rest: Remainder, left: int) -> bool:
    solver, rng = Solver(view, counted_with(view.rules, view.seat)), random.Random(0)
    try:
        return any(
            solver.tricks(some_deal(view, rest.possible, rng), _PROBE_NODES, (left - 1, left))
            < left
            for _ in range(_PROBES)
        )
    except OverBudgetError:
        return False


class _SweepSearch(PlainLines):
    """Where no plain line will do, our next card may depend on what the others play."""

    def __init__(self, view: View, most_steps: int) -> None:
        super().__init__(view, most_steps)
        self._known: dict[tuple[Remainder, bool], Plan | None] = {}

    def plan(self, rest: Remainder, banned: bool) -> Plan | None:
        if len(rest.trick) == len(self.seats):
            banned, rest = self.still_banned(banned, rest.trick), self.gathered(rest)
            if self.side[rest.turn] != self.side[self.view.seat]:
                return None
        if not rest.sizes[rest.turn]:
            return {}
        if (rest, banned) not in self._known:
            search = self._our_turn if rest.turn in self.ours else self._their_turn
            self._known[rest, banned] = search(rest, banned)
        return self._known[rest, banned]

    def _our_turn(self, rest: Remainder, banned: bool) -> Plan | None:
        if (line := self.line(rest, banned)) is not None:
            return {(): tuple(map(card_of, line))}
        cards = self.distinct_cards(rest)
        if not rest.trick:
            cards &= self.leads(rest.turn, rest.possible[rest.turn], banned)
        for card in each(cards):
            if (later := self._plan_after(rest, card, banned)) is not None:
                return {(): (card_of(card),), **later}
        return None

    def _their_turn(self, rest: Remainder, banned: bool) -> Plan | None:
        plan: Plan = {}
        # The cards likeliest to win the trick come first.
        for card in sorted(each(self.cards(rest)), key=lambda c: (not c & self.trumps, -c)):
            if (later := self._plan_after(rest, card, banned)) is None:
                return None
            plan |= later
        return plan

    def _plan_after(self, rest: Remainder, card: int, banned: bool) -> Plan | None:
        after = self.after(rest, card)
        later = self.plan(after, banned) if after else {}
        if later is None:
            return None
        return {(card_of(card), *played): own for played, own in later.items()}
