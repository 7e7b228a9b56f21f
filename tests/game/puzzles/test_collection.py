from collections import Counter
from datetime import date, timedelta
from functools import cache

import pytest

from batak_desktop.bots.solver import solve
from batak_desktop.engine import Rules
from batak_desktop.engine.position import tricks_left
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.game.puzzles.best_play import natural_card, tricks_of
from batak_desktop.game.puzzles.puzzle import Grade, collection, of_the_day
from batak_desktop.game.puzzles.selection import TOPIC_FOR, TOPICS, Selection
from tools.puzzles.mining import find_at, finds_in, id_of


@cache
def positions():
    return [(puzzle, puzzle.match().deal) for puzzle in collection()]


def reaches(deal, side, goal):
    """Every line through the engine, with no solver."""
    needed = goal - tricks_of(deal, side)
    if not 0 < needed <= tricks_left(deal):
        return needed <= 0
    ways = (reaches(deal.play(card), side, goal) for card in deal.legal_moves())
    return any(ways) if deal.turn in side else all(ways)


def test_there_are_300_in_every_game_and_half_are_standard_esli():
    rules = Counter(deal.rules for _, deal in positions())
    assert set(rules) == set(map(Rules.for_variant, VARIANTS))
    assert rules.total() >= 300
    assert rules[Rules.for_variant("esli_ihale")] >= 150


def test_the_solver_proves_every_goal_and_solution_and_the_natural_card_fails():
    for puzzle, deal in positions():
        values = solve(deal)
        assert max(values.values()) == puzzle.goal, puzzle.id
        assert {str(c) for c in values if values[c] == puzzle.goal} == set(puzzle.solution)
        assert values[natural_card(deal)] < puzzle.goal, puzzle.id


@pytest.mark.parametrize("variant", VARIANTS)
def test_short_ones_hold_by_brute_force_through_the_engine(variant):
    own = [pair for pair in positions() if pair[0].variant == variant]
    for puzzle, deal in sorted(own, key=lambda pair: tricks_left(pair[1]))[: len(own) // 6]:
        side = deal.rules.side_of(deal.turn)
        cards = [c for c in deal.legal_moves() if reaches(deal.play(c), side, puzzle.goal)]
        assert tuple(map(str, cards)) == puzzle.solution, puzzle.id


def test_an_id_comes_from_the_position_alone_and_no_hand_is_used_twice():
    assert all(puzzle.id == id_of(puzzle.record) for puzzle in collection())
    assert len({puzzle.id for puzzle in collection()}) == len(collection())
    assert len({frozenset(deal.dealt) for _, deal in positions()}) == len(collection())


def test_the_tool_gives_each_position_the_goal_grade_and_idea_in_the_file():
    for puzzle, deal in positions()[::8]:
        assert find_at(deal).puzzle == puzzle


def test_a_mined_puzzle_has_seat_0_to_decide():
    finds = [find for n in range(25) for find in finds_in("esli_ihale", f"test/{n}")]
    assert finds
    for puzzle, _ in finds:
        match = puzzle.match()
        assert match.actor == 0
        assert all(
            solve(match.deal)[c] == puzzle.goal
            for c in match.legal_moves()
            if str(c) in puzzle.solution
        )


def test_every_grade_and_topic_has_puzzles():
    assert set(TOPIC_FOR.values()) <= set(TOPICS)
    assert all(len(Selection(topic=topic).of(collection())) >= 1 for topic in TOPICS)
    assert all(len(Selection(grade).of(collection())) >= 80 for grade in Grade)


def test_no_puzzle_of_the_day_comes_twice_until_all_have_come():
    days = (date(2026, 12, 1) + timedelta(n) for n in range(len(collection())))
    assert len({of_the_day(collection(), day).id for day in days}) == len(collection())
