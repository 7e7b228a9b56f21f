"""Finds the endings of a played hand that make a puzzle, and grades them."""

import hashlib
import math
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from batak_desktop.bots.heuristic import rules_of_thumb
from batak_desktop.bots.solver import solve
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.cards import Card, in_deck_order
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.position import Phase, tricks_left
from batak_desktop.game.puzzles.best_play import Side, natural_card, tricks_of
from batak_desktop.game.puzzles.puzzle import Grade, Puzzle

from .ideas import idea_of, played_out

TRICKS = range(3, 9)
# The effort from which a puzzle has each grade.
GRADES = {Grade.HARD: 16.0, Grade.MEDIUM: 11.0, Grade.EASY: 0.0}


class Find(NamedTuple):
    puzzle: Puzzle
    effort: float


def finds_in(variant: str, seed: str) -> Iterator[Find]:
    """In one hand under the standard rules, which `casual` plays in every seat."""
    match, bot = Match.start(Rules.for_variant(variant), seed), rules_of_thumb
    while match.actor is not None:
        if find := find_at(match.deal):
            yield find
        match = match.play(bot.choose(match.view(match.actor)))


def find_at(deal: Deal) -> Find | None:
    if deal.phase is not Phase.PLAYING or deal.turn is None or tricks_left(deal) not in TRICKS:
        return None
    legal = [move for move in deal.legal_moves() if isinstance(move, Card)]
    if _choices(deal, legal) < 3:
        return None
    side, values = deal.rules.side_of(deal.turn), solve(deal)
    goal = max(values.values())
    winning = [card for card in legal if values[card] == goal]
    if goal - tricks_of(deal, side) < 2 or _choices(deal, winning) > 1:
        return None
    if not _decides_the_bid(deal, side, goal) or (natural := natural_card(deal)) in winning:
        return None
    record, effort = _record(deal), _effort(deal, side, goal)
    puzzle = Puzzle(
        id=id_of(record),
        grade=next(grade for grade, least in GRADES.items() if effort >= least),
        idea=idea_of(deal, goal, winning[0], natural),
        sinks=deal.contract.defends(deal.turn),
        takes_all=goal - tricks_of(deal, side) == tricks_left(deal),
        goal=goal,
        solution=tuple(map(str, winning)),
        record=record,
    )
    return Find(puzzle, effort)


def id_of(record: dict[str, Any]) -> str:
    (deal,) = record["deals"]
    text = "/".join((record["rules"]["variant"], *deal["hands"], deal["moves"]))
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def _decides_the_bid(deal: Deal, side: Side, goal: int) -> bool:
    """The goal makes the side's bid or quota exactly, or just sinks the other pair's."""
    bids = [deal.bids[seat] for seat in side]
    if deal.rules.scores_as_pairs and deal.contract.defends(side[0]):
        return goal == deal.contract.tricks_to_sink
    return goal in bids or all(bid is None for bid in deal.bids)


def _choices(deal: Deal, cards: Iterable[Card]) -> int:
    """Cards of one hand that touch are one choice."""
    assert deal.turn is not None
    others = [card for seat, hand in enumerate(deal.hands) if seat != deal.turn for card in hand]
    others += [card for _, card in deal.trick]
    return len({(c.suit, sum(o.suit == c.suit and o.rank > c.rank for o in others)) for c in cards})


def _effort(deal: Deal, side: Side, goal: int) -> float:
    """The tricks to look ahead, the bits of luck that guessing takes, and the natural failures."""
    effort = 1.5 * tricks_left(deal)
    for each in played_out(deal, side):
        if each.actor == deal.actor:
            values = solve(each, side)
            winning = [card for card, value in values.items() if value >= goal]
            effort += math.log2(_choices(each, values) / _choices(each, winning))
            effort += natural_card(each) not in winning
    return effort


def _record(deal: Deal) -> dict[str, Any]:
    """As short as a record can be, with the table turned so that seat 0 decides."""
    assert deal.actor is not None
    hands = deal.dealt[deal.actor :] + deal.dealt[: deal.actor]
    entry = {
        "dealer": (deal.dealer - deal.actor) % deal.rules.seats,
        "hands": [_spelt(in_deck_order(hand)) for hand in hands],
        **({"kitty": _spelt(deal.kitty)} if deal.kitty else {}),
        "moves": _spelt(deal.moves),
    }
    return {"format": 1, "rules": {"variant": deal.rules.variant}, "deals": [entry]}


def _spelt(items: Iterable[object]) -> str:
    return " ".join(map(str, items))
