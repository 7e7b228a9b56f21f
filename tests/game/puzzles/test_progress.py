from datetime import date

from batak_desktop.game.puzzles.progress import Progress, Result
from batak_desktop.game.puzzles.puzzle import collection

TODAY = date(2026, 12, 26)


def test_a_result_counts_once_and_is_never_spoilt():
    kept, puzzle = [], collection()[0]
    progress = Progress([], kept.append)
    for result in (Result.AT_ONCE, Result.AT_ONCE, Result.MISSED, Result.SOLVED):
        progress.note(puzzle, result)
    assert len(kept) == progress.solved_count == 1
    assert Progress(kept, None).result(puzzle) is Result.AT_ONCE


def test_leaving_after_a_miss_does_not_win_back_the_first_try():
    kept, puzzle = [], collection()[0]
    Progress([], kept.append).note(puzzle, Result.MISSED, TODAY)
    later = Progress(kept, kept.append)
    assert not later.has_done(TODAY)
    later.note(puzzle, Result.AT_ONCE, TODAY)
    assert later.result(puzzle) is Result.SOLVED
    assert later.has_done(TODAY)


def test_the_next_puzzle_is_an_unsolved_other_and_the_list_goes_round():
    first, second, third = puzzles = list(collection()[:3])
    progress = Progress([], lambda fact: None)
    progress.note(first, Result.SOLVED)
    assert progress.next_in(puzzles) == second
    assert progress.next_in(puzzles, second) == third
    assert progress.next_in(puzzles, third) == second
    progress.note(third, Result.SOLVED)
    assert progress.next_in(puzzles, second) is None
