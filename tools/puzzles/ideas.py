"""Names a puzzle's idea by what happens after the winning card, and not after the natural one."""

from msgspec.structs import replace

from batak_desktop.bots.solver import solve
from batak_desktop.engine import Rules
from batak_desktop.engine.cards import Card
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.errors import Refusal
from batak_desktop.engine.tricks import Play, Trick, winning_play
from batak_desktop.game.puzzles.best_play import Side, played_out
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
    assert deal.turn is not None
    side = deal.rules.side_of(deal.turn)
    rivals = tuple(seat for seat in range(deal.rules.seats) if seat not in side)
    good, bad = Line(deal, key, side), Line(deal, natural, side)
    first, second = good.tricks[:2]
    leads, is_ours = not deal.trick, first.winner in side
    for before in good.positions:
        if len(before.tricks) == len(deal.tricks) and before.turn in rivals:
            if _duty_decides(before, side, goal, Refusal.MUST_RAISE):
                return Idea.FORCE_OUT
            if leads and _duty_decides(before, side, goal, Refusal.MUST_RUFF):
                return Idea.FORCE_RUFF
    if leads and key.suit == deal.trump != natural.suit and is_ours:
        drawn = any(seat in rivals and card.suit == deal.trump for seat, card in first.plays)
        if drawn and good.ruffs(rivals) < bad.ruffs(rivals):
            return Idea.DRAW_TRUMPS
    if leads and is_ours and first.winner != deal.turn:
        if good.is_ruffed(first):
            return Idea.RUFF if good.ruffs(side) > bad.ruffs(side) else None
        cashed = second.plays[0].card
        if good.wins(cashed) and not bad.wins(cashed):
            return Idea.CROSS
    if not is_ours and not good.is_ruffed(first):
        after = next(each for each in good.positions if not each.trick)
        if all(max(solve(replace(after, turn=seat), side).values()) < goal for seat in side):
            return Idea.THROW_IN
    if leads and key.suit != deal.trump and good.best(first).card == key and not bad.wins(key):
        return Idea.CASH
    is_dearer = natural.rank > key.rank and (natural.suit == key.suit or not leads)
    if good.wins(natural) and (is_dearer or not bad.wins(natural)) and natural.rank >= 10:
        return Idea.KEEP
    return None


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
