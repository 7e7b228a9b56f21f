"""How many tricks a side takes when every card is open and everyone plays their best."""

from collections.abc import Iterable, Sequence
from operator import index

from batak_desktop.bots import bits
from batak_desktop.engine.cards import Card, Cards
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.errors import Refusal
from batak_desktop.engine.position import Phase, Position, tricks_left
from batak_desktop.engine.tricks import top_trumps, trump_lead_ban

from .library import Question, Table

UNLIMITED = 2**62
_BANS = {None: 0, Refusal.TRUMP_ON_FIRST_TRICK: 1, Refusal.TRUMP_NOT_BROKEN: 2}
_DUTIES = ("must_raise", "must_trump", "overtrump", "raise_after_ruff", "raise_over_previous")


class OverBudgetError(Exception):
    """The answer takes more nodes than were allowed."""


class Solver:
    """Solves one position for any number of ways in which the cards may lie.

    `side` is the seats whose tricks count, by default the side of the seat to play; all the
    others play against them. With `fewest` they try to lose tricks, and the others to make them
    win. Hands are masks of `bots.bits`, by seat. An answer counts the tricks still to be
    taken, the one on the table included, and is cut to the range `within`, which is faster the
    narrower it is. The same question always takes the same number of nodes.
    """

    def __init__(
        self, position: Position, side: Iterable[int] | None = None, fewest: bool = False
    ) -> None:
        rules, turn, trump = position.rules, position.turn, position.trump
        if position.phase is not Phase.PLAYING or turn is None or trump is None:
            raise ValueError(f"only card play can be solved, not {position.phase.value}")
        seats = set(rules.side_of(turn) if side is None else side)
        if not seats or not seats < set(range(rules.seats)):
            raise ValueError(f"a side is some of the {rules.seats} seats, not {seats or 'none'}")
        trick = [bits.mask([play.card]) for play in position.trick]
        self.tricks_left = tricks_left(position)
        if turn not in range(rules.seats) or len(trick) >= rules.seats or self.tricks_left < 1:
            raise ValueError("no hand can reach this position")
        # The nodes of every answer so far, those given up included.
        self.nodes = 0
        leader = (turn - len(trick)) % rules.seats
        self._sizes = [
            self.tricks_left - ((seat - leader) % rules.seats < len(trick))
            for seat in range(rules.seats)
        ]
        self._on_table = sum(trick)
        self._akq = bits.mask(top_trumps(trump))
        self._akq_seat = position.declarer if rules.akq_lead else None
        self._table = Table()
        self._question = Question(
            trick=tuple(trick),
            seats=rules.seats,
            leader=leader,
            played=len(trick),
            trump=bits.SUITS.index(trump),
            ban=_BANS[trump_lead_ban(rules, position.tricks, trump)],
            side=sum(1 << seat for seat in seats),
            fewest=bool(fewest),
            **{duty: getattr(rules, duty) for duty in _DUTIES},
        )

    def tricks(
        self, hands: Sequence[int], budget: int = UNLIMITED, within: tuple[int, int] | None = None
    ) -> int:
        return int(self._ask(hands, budget, within, each_card=False).value)

    def cards(
        self, hands: Sequence[int], budget: int = UNLIMITED, within: tuple[int, int] | None = None
    ) -> dict[int, int]:
        """The side's tricks after each legal card of the seat to play, by the card's bit."""
        found = self._ask(hands, budget, within, each_card=True)
        places = found.cards[: found.count]
        return {1 << place: value for place, value in zip(places, found.values, strict=False)}

    def _ask(
        self, hands: Sequence[int], budget: int, within: tuple[int, int] | None, each_card: bool
    ) -> Question:
        held = tuple(map(index, hands))
        if any(hand & ~bits.ALL_CARDS for hand in held):
            raise ValueError("a hand holds a bit that is no card")
        if (sizes := [hand.bit_count() for hand in held]) != self._sizes:
            raise ValueError(f"the hands must hold {self._sizes} cards, not {sizes}")
        # Adding a bit to itself carries, so the count falls short.
        if (sum(held) + self._on_table).bit_count() != self.tricks_left * len(held):
            raise ValueError("a card is in two places")
        if not 0 <= index(budget) <= UNLIMITED:
            raise ValueError(f"a budget is from 0 to {UNLIMITED} nodes, not {budget}")
        low, high = within or (0, self.tricks_left)
        if not 0 <= index(low) <= index(high) <= self.tricks_left:
            raise ValueError(f"{within} is no range within the {self.tricks_left} tricks left")
        question = Question.from_buffer_copy(self._question)
        question.hands, question.budget, question.each_card = held, budget, each_card
        question.low, question.high = low, high
        seat = self._akq_seat
        question.exempt = seat if seat is not None and held[seat] & self._akq == self._akq else -1
        finished = self._table.answer(question)
        self.nodes += question.nodes
        if not finished:
            raise OverBudgetError(f"no answer within {budget} nodes")
        return question


def solve(
    deal: Deal, side: Iterable[int] | None = None, fewest: bool = False, budget: int = UNLIMITED
) -> dict[Card, int]:
    """For each legal card, the tricks that `side` has when the hand ends. See `Solver`."""
    seats = _side(deal, side)
    found = Solver(deal, seats, fewest).cards([bits.mask(hand) for hand in deal.hands], budget)
    taken = sum(deal.taken[seat] for seat in seats)
    by_card = {card: found.get(bits.mask([card])) for card in deal.hands[deal.turn or 0]}
    return {card: taken + more for card, more in by_card.items() if more is not None}


def best_line(
    deal: Deal, side: Iterable[int] | None = None, fewest: bool = False, budget: int = UNLIMITED
) -> Cards:
    """The rest of the hand at everyone's best, each playing the lowest card that will do.

    `budget` is for each card.
    """
    seats, line = _side(deal, side), []
    while deal.turn is not None:
        values = solve(deal, seats, fewest, budget)
        best = (max if (deal.turn in seats) != fewest else min)(values.values())
        good = (card for card, value in values.items() if value == best)
        line.append(min(good, key=lambda card: (card.suit == deal.trump, card.rank)))
        deal = deal.play(line[-1])
    return tuple(line)


def _side(deal: Deal, side: Iterable[int] | None) -> tuple[int, ...]:
    return deal.rules.side_of(deal.turn or 0) if side is None else tuple(set(side))
