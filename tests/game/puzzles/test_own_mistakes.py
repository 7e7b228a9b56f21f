from datetime import timedelta

from batak_desktop.coach.review.kinds import MistakeKind, Part
from batak_desktop.coach.review.outline import KeptDecision
from batak_desktop.game.puzzles.own_mistakes import Schedule
from batak_desktop.game.puzzles.progress import PuzzleAnswer
from tests.game.reviews.support import START, judged

FIRST = "esli_ihale0-9"


def misplayed(number, answers="S2"):
    return judged(
        number, KeptDecision(9, Part.DEFENDING, 20, 9, kind=MistakeKind.KEEPING, answers=answers)
    )


def answer(day, is_right, puzzle=FIRST):
    return PuzzleAnswer.of(puzzle, START + timedelta(day), is_right)


def due(hands, answers, day):
    return [each.id for each in Schedule(hands, answers).due(answer(day, True).day)]


def days_asked(results):
    """Somebody looks in every day, and gives these answers when asked."""
    answers, results = [], iter(results)
    for day in range(60):
        if due([misplayed(0)], answers, day):
            answers.append(answer(day, next(results)))
    return [(each.time - START).days for each in answers]


def test_a_puzzle_comes_back_after_growing_intervals_until_it_is_solved_three_times():
    assert days_asked([True] * 9) == [0, 3, 13]


def test_a_miss_brings_it_back_the_next_day_and_starts_the_count_again():
    assert days_asked([True, False, True, True, True, True]) == [0, 3, 4, 7, 17]


def test_a_card_that_could_not_be_known_makes_no_puzzle():
    assert due([misplayed(0), misplayed(1, answers="")], [], 0) == [FIRST]


def test_five_new_ones_come_in_a_day_the_newest_first_after_those_that_return():
    hands = [misplayed(number) for number in range(12)]
    answers = [answer(0, False), answer(1, True, "esli_ihale11-9")]
    assert due(hands, answers, 1) == [FIRST, *(f"esli_ihale{number}-9" for number in (10, 9, 8, 7))]


def test_answers_from_two_computers_on_one_day_count_once():
    answers = [answer(0, True), answer(0.01, True), answer(0.02, True)]
    assert due([misplayed(0)], answers, 3) == [FIRST]


def test_an_answer_given_under_a_wrong_clock_does_not_put_the_puzzle_away_for_years():
    assert due([misplayed(0)], [answer(3000, True)], 0) == [FIRST]
