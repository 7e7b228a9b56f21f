"""What each forecast says will happen, so that it can be tried on a line of play."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Self

from batak_desktop.engine.cards import JACK, Card
from batak_desktop.engine.scoring import Outcome, Score
from batak_desktop.engine.standings import counted_with, side_total
from batak_desktop.engine.tricks import Play, Trick, winning_play
from batak_desktop.engine.view import View

from .situation import TOO_MANY
from .why import Reason, Why


class PlayedLine:
    """One way for the hand to go on from a view: its tricks, from the one on the table."""

    def __init__(self, view: View, tricks: Sequence[Trick]) -> None:
        self.view, self.tricks = view, tricks
        # The card that takes each.
        self.winners = [plays[winner - plays[0].seat].card for plays, winner in tricks]

    @classmethod
    def of(cls, view: View, cards: Iterable[Card]) -> Self:
        seats, tricks = view.rules.seats, []
        plays, seat = list(view.trick), view.turn or 0
        for card in cards:
            plays.append(Play(seat, card))
            seat = (seat + 1) % seats
            if len(plays) == seats:
                seat = winning_play(plays, view.trump).seat
                tricks.append(Trick(tuple(plays), seat))
                plays = []
        return cls(view, tricks)

    @property
    def cards(self) -> tuple[Card, ...]:
        """Those still to be played."""
        return tuple(card for plays, _ in self.tricks for _, card in plays)[len(self.view.trick) :]

    @cached_property
    def scores(self) -> tuple[Score, ...]:
        taken = list(self.view.taken)
        for trick in self.tricks:
            taken[trick.winner] += 1
        return self.view.contract.scores(taken)

    @cached_property
    def margin(self) -> float:
        """The side's points over the mean of its rivals'."""
        rules, points = self.view.rules, [score.points for score in self.scores]
        own = side_total(rules, points, self.view.seat)
        everyone = sum(side_total(rules, points, side[0]) for side in rules.sides)
        return own - (everyone - own) / (len(rules.sides) - 1)

    def is_rival(self, seat: int) -> bool:
        return seat not in self.view.rules.side_of(self.view.seat)

    def takes(self, seat: int | None, number: int) -> bool:
        """Whether this seat takes that trick. None is any rival."""
        winner = self.tricks[number].winner
        return self.is_rival(winner) if seat is None else winner == seat


# Each event gives the numbers of the tricks in which it happens, from 0 for the one on the table.
Event = Callable[[Reason, PlayedLine], Iterator[int]]


def _card_wins(reason: Reason, line: PlayedLine) -> Iterator[int]:
    return (number for number, card in enumerate(line.winners) if card == reason.card)


def _card_loses(reason: Reason, line: PlayedLine) -> Iterator[int]:
    if reason.card not in line.winners:
        yield 0


def _seat_wins(reason: Reason, line: PlayedLine) -> Iterator[int]:
    return (number for number in range(len(line.tricks)) if line.takes(reason.seat, number))


def _seat_ruffs(reason: Reason, line: PlayedLine) -> Iterator[int]:
    """And takes the trick."""
    for number, (plays, _) in enumerate(line.tricks):
        is_ruffed = plays[0].card.suit == reason.suit != line.winners[number].suit
        if is_ruffed and line.takes(reason.seat, number):
            yield number


def _card_is_ruffed(reason: Reason, line: PlayedLine) -> Iterator[int]:
    for number in _seat_ruffs(reason, line):
        if reason.card == max(c for _, c in line.tricks[number].plays if c.suit == reason.suit):
            yield number


def _other_falls(reason: Reason, line: PlayedLine) -> Iterator[int]:
    """From a rival's hand, while our card stays in ours."""
    seats = {card: seat for seat, card in line.tricks[0].plays}
    if reason.other in seats and line.is_rival(seats[reason.other]) and reason.card not in seats:
        yield 0


def _other_wins(reason: Reason, line: PlayedLine) -> Iterator[int]:
    if line.winners[0] == reason.other and line.takes(None, 0):
        yield 0


def _higher_falls_and_card_wins(reason: Reason, line: PlayedLine) -> Iterator[int]:
    assert reason.card
    replies = line.tricks[0].plays[len(line.view.trick) :]
    theirs = (card for seat, card in replies if line.is_rival(seat))
    if any(card.suit == reason.suit and card > reason.card for card in theirs):
        yield from _card_wins(reason, line)


def _honour_wins_over_card(reason: Reason, line: PlayedLine) -> Iterator[int]:
    winner = line.winners[0]
    if winner.suit == reason.suit and winner.rank >= JACK and line.takes(None, 0):
        yield 0


def _rival_wins_with_card(reason: Reason, line: PlayedLine) -> Iterator[int]:
    return (number for number in _card_wins(reason, line) if line.takes(None, number))


def _low_card_wins(reason: Reason, line: PlayedLine) -> Iterator[int]:
    """One of ours under the jack, in a later round of the suit."""
    ours = counted_with(line.view.rules, line.view.seat)
    for number, card in enumerate(line.winners):
        is_low = card.suit == reason.suit and card.rank < JACK
        if number and is_low and line.tricks[number].winner in ours:
            yield number


def _ends_in(*outcomes: Outcome) -> Event:
    """For the seat that is named, or else the player. It shows in the last trick that it takes."""

    def event(reason: Reason, line: PlayedLine) -> Iterator[int]:
        seat = line.view.seat if reason.seat is None else reason.seat
        if line.scores[seat].outcome in outcomes:
            taken = (n for n, trick in enumerate(line.tricks) if trick.winner == seat)
            yield max(taken, default=len(line.tricks) - 1)

    return event


def _card_is_one_too_many(reason: Reason, line: PlayedLine) -> Iterator[int]:
    if line.scores[line.view.seat].outcome in TOO_MANY:
        yield from _card_wins(reason, line)


# These happen in the trick on the table, or not at all.
AT_ONCE: dict[Why, Event] = {
    **dict.fromkeys((Why.CASH, Why.CASH_EARLY, Why.WIN, Why.WIN_CHEAPLY, Why.FINESSE), _card_wins),
    **dict.fromkeys((Why.TAKE_TO_MAKE, Why.TAKE_TO_SINK, Why.TAKE_TO_ESCAPE), _card_wins),
    **dict.fromkeys((Why.RUFF, Why.RUFF_LOW, Why.DRAW_ACROSS), _card_wins),
    **dict.fromkeys((Why.CROSS, Why.LEAVE_TO_PARTNER, Why.EXIT), _seat_wins),
    **dict.fromkeys((Why.PLAY_HIGH, Why.RUFF_HIGH, Why.DRAW_FROM_TOP), _seat_wins),
    **dict.fromkeys((Why.GIVE_RUFF, Why.FORCE_RUFF, Why.AVOID_RUFF), _seat_ruffs),
    **dict.fromkeys((Why.FORCE_OUT, Why.DRAW_AND_FORCE), _other_falls),
    **dict.fromkeys((Why.PUSH_UP, Why.RAISE_LOW), _honour_wins_over_card),
    Why.UNLOAD: _card_loses,
    Why.WOULD_FALL: _other_wins,
}
EVENTS: dict[Why, Event] = {
    **AT_ONCE,
    **dict.fromkeys((Why.WAIT, Why.GUARD, Why.KEEP, Why.OUTLAST), _card_wins),
    **dict.fromkeys((Why.SHORTEN, Why.NEARLY_VOID, Why.CASH_TO_RUFF, Why.STOP_RUFFS), _seat_ruffs),
    **dict.fromkeys((Why.DRAW_FIRST, Why.CASH_FIRST), _card_is_ruffed),
    **dict.fromkeys((Why.SET_UP_SUIT, Why.UNBLOCK), _low_card_wins),
    Why.THROW_LOSER: _card_loses,
    Why.FORCE_HONOURS: _higher_falls_and_card_wins,
    Why.GIVES_TRICK: _rival_wins_with_card,
    Why.SHED: _card_is_one_too_many,
    Why.TOO_MANY: _ends_in(*TOO_MANY),
    Why.BREAK_NIL: _ends_in(Outcome.NIL_SUNK),
    Why.FEED_YAN: _ends_in(Outcome.YAN),
    Why.SHUT_OUT: _ends_in(Outcome.SHUT_OUT),
    Why.HELP_PARTNER: _ends_in(Outcome.MADE, Outcome.NIL_MADE),
}
# These say what happens after the worse card. All others speak of the better.
AFTER_THE_WORSE = {
    *(Why.DRAW_FIRST, Why.STOP_RUFFS, Why.CASH_FIRST, Why.PLAY_HIGH, Why.RUFF_HIGH, Why.AVOID_RUFF),
    *(Why.WOULD_FALL, Why.GIVES_TRICK, Why.SHED, Why.TOO_MANY, Why.THROW_LOSER, Why.DRAW_FROM_TOP),
}


def comes_true_in(reason: Reason, line: PlayedLine) -> int | None:
    """The first trick in which the forecast does, from 0 for the one on the table."""
    number = next(EVENTS[reason.why](reason, line), None)
    return None if number and reason.why in AT_ONCE else number
