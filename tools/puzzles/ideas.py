"""Names a puzzle's idea by what happens after the winning card, and not after the natural one."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from batak_desktop.bots.solver import solve
from batak_desktop.engine import Rules
from batak_desktop.engine.cards import Card
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.errors import Refusal
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import tricks_left
from batak_desktop.engine.tricks import Play, Trick, winning_play
from batak_desktop.game.puzzles.best_play import Side, best_card
from batak_desktop.game.puzzles.puzzle import Idea


class Line:
    """The rest of the hand after one card, as the puzzle's table would play it."""

    def __init__(self, start: Deal, card: Card, side: Side) -> None:
        self.card, self.trump = card, start.trump
        self.positions = list(played_out(start.play(card), side))
        self.tricks = self.positions[-1].tricks[len(start.tricks) :]

    def best(self, trick: Trick) -> Play:
        return winning_play(trick.plays, self.trump)

    def wins(self, card: Card) -> bool:
        return any(self.best(trick).card == card for trick in self.tricks)

    def is_ruffed(self, trick: Trick) -> bool:
        return self.best(trick).card.suit != trick.plays[0].card.suit

    def ruffs(self, seats: Side) -> int:
        return sum(self.is_ruffed(trick) and trick.winner in seats for trick in self.tricks)


def idea_of(deal: Deal, goal: int, key: Card, natural: Card) -> Idea | None:
    """The first that fits. What happens in the first trick comes before what happens later."""
    assert deal.turn is not None
    side = deal.rules.side_of(deal.turn)
    rivals = tuple(seat for seat in range(deal.rules.seats) if seat not in side)
    good, bad = Line(deal, key, side), Line(deal, natural, side)
    first, leads = good.tricks[0], not deal.trick
    for before, after in pairwise(good.positions):
        if len(before.tricks) == len(deal.tricks) and before.turn in rivals:
            is_high = _is_high(before, after.moves[-1])
            if is_high and _duty_decides(before, side, goal, Refusal.MUST_RAISE):
                return Idea.FORCE_OUT
            if leads and _duty_decides(before, side, goal, Refusal.MUST_RUFF):
                return Idea.FORCE_RUFF
    if leads and first.winner in side:
        drawn = any(seat in rivals and card.suit == deal.trump for seat, card in first.plays)
        draws = drawn and key.suit == deal.trump != natural.suit
        if draws and good.ruffs(rivals) < bad.ruffs(rivals):
            return Idea.DRAW_TRUMPS
        if good.is_ruffed(first) and good.ruffs(side) > bad.ruffs(side):
            return Idea.RUFF
    if _crosses(good, bad, deal.turn, side):
        return Idea.CROSS
    if leads and _throws_in(good, side, goal):
        return Idea.THROW_IN
    is_dearer = natural.rank > key.rank and (natural.suit == key.suit or not leads)
    if natural.rank >= 10 and good.wins(natural) and (is_dearer or not bad.wins(natural)):
        return Idea.KEEP
    return None


def _is_high(deal: Deal, card: Move) -> bool:
    """A ten or better, or the best that is left of its suit."""
    assert isinstance(card, Card)
    held = (each for hand in deal.hands for each in hand if each.suit == card.suit)
    return card.rank >= 10 or card == max(held)


def _crosses(good: Line, bad: Line, mover: int, side: Side) -> bool:
    """The mover's partner is put on lead, and cashes a card that would otherwise take nothing."""
    for trick, following in pairwise(good.tricks):
        leader, cashed = trick.plays[0].seat, following.plays[0].card
        is_crossing = leader == mover != trick.winner and trick.winner in side
        if is_crossing and good.wins(cashed) and not bad.wins(cashed):
            return cashed.suit != good.trump
    return False


def _throws_in(good: Line, side: Side, goal: int) -> bool:
    """The side leads to a trick and loses it, and with the next lead its own it would fail."""
    for after in good.positions:
        if not after.trick and after.turn not in side and tricks_left(after) >= 2:
            ours = (solve(replace(after, turn=seat), side) for seat in side)
            if after.tricks[-1].plays[0].seat in side and all(max(v.values()) < goal for v in ours):
                return True
    return False


def _duty_decides(deal: Deal, side: Side, goal: int, duty: Refusal) -> bool:
    """Whether the rival to play would defeat the goal if let off this duty for one card."""
    assert deal.turn is not None
    if all(each.reason is not duty for each in deal.duties(deal.hands[deal.turn])):
        return False
    rule = "must_raise" if duty is Refusal.MUST_RAISE else "must_trump"
    excused = replace(deal, rules=Rules.from_dict(deal.rules.to_dict() | {rule: False}))
    escapes = set(excused.legal_moves()) - set(deal.legal_moves())
    for card in escapes:
        after = replace(excused.play(card), rules=deal.rules)
        values = solve(after, side).values()
        if (max if after.turn in side else min)(values) < goal:
            return True
    return False


def played_out(deal: Deal, side: Side) -> Iterator[Deal]:
    """This position and each that follows at everyone's best, to the end of the hand."""
    yield deal
    while not deal.is_over:
        deal = deal.play(best_card(deal, side))
        yield deal
