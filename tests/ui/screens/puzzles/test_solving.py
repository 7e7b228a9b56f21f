import pytest
from PySide6.QtCore import Qt

from batak_desktop.bots.process.worker import AtOnce
from batak_desktop.bots.solver import solve
from batak_desktop.game.puzzles.best_play import natural_card
from batak_desktop.game.puzzles.mistakes import NoPuzzle, puzzle_in
from batak_desktop.game.puzzles.puzzle import Grade, collection, of_the_day
from batak_desktop.game.tournaments.daily import today
from batak_desktop.ui.text import puzzle_words
from batak_desktop.ui.text.words import card_name, card_sign
from tests.positions import seated
from tests.storage.helpers import restore
from tests.ui.looks import answered, cut_off, out_of_reach, read_on_arrival, words
from tools.puzzles.ideas import played_out
from tools.visitor import wait_until

Key = Qt.Key
FIRST = collection()[0]


@pytest.fixture(autouse=True)
def no_process(monkeypatch):
    monkeypatch.setattr("batak_desktop.bots.process.worker.Worker", AtOnce)
    monkeypatch.setattr(AtOnce, "start", lambda self: None)


def page(visitor):
    visitor.routes.coffee_house()
    visitor.routes.puzzles.enter()
    answered(visitor)
    return visitor.window.current


def sit_at(visitor, puzzle):
    page(visitor).tiles.chosen.emit(puzzle)
    return waiting(visitor)


def waiting(visitor):
    screen = visitor.window.current
    wait_until(lambda: screen.turn.is_open or screen.is_over)
    return screen


def play(visitor, card):
    screen = visitor.window.current
    before = screen.game.match
    visitor.click(visitor.point_of(card))
    wait_until(lambda: screen.game.match is not before)
    waiting(visitor)


def winning(screen):
    values = solve(screen.game.match.deal, screen.attempt.side)
    return [card for card in values if values[card] >= screen.attempt.puzzle.goal]


def finish(visitor, which=0):
    while not (screen := waiting(visitor)).is_over:
        play(visitor, winning(screen)[which])
    return screen.prompt.text


def test_a_screen_reader_hears_no_stray_figures_and_the_goal_in_place_of_a_score(visit, heard):
    visitor = visit()
    figures = [text for text in read_on_arrival(page(visitor)) if "/" in text]
    assert figures == [f"Solved: 0 / {len(collection())}"]
    attempt = sit_at(visitor, FIRST).attempt
    assert " ".join(heard).count("Trump:") == 1
    visitor.press(Key.Key_T)
    goal = puzzle_words.goal(attempt.to_take, attempt.left)
    assert heard[-1] == f"{goal}. Tricks still needed: {attempt.to_take};"


def test_the_days_puzzle_is_solved_and_stays_solved(visit):
    visitor = visit()
    page(visitor)
    visitor.click("Solve it")
    assert waiting(visitor).attempt.puzzle == of_the_day(collection(), today())
    assert finish(visitor).startswith("Solved!")
    visitor = visit()
    said = words(page(visitor))
    assert "Solved. There is another tomorrow." in said
    assert f"Solved: 1 / {len(collection())} · at the first try: 1" in said


@pytest.mark.parametrize("which", [0, -1])
def test_every_winning_line_is_accepted(visit, which):
    puzzle = next(each for each in collection() if len(each.solution) > 1)
    visitor = visit()
    sit_at(visitor, puzzle)
    assert finish(visitor, which).startswith("Solved!")
    assert visitor.window.current.attempt.is_unaided


def test_a_wrong_card_is_played_out_to_its_failure_and_can_be_taken_back(visit, heard):
    visitor = visit()
    screen = sit_at(visitor, FIRST)
    start, wrong = screen.game.match.deal, natural_card(screen.game.match.deal)
    most = screen.attempt.to_take - FIRST.goal + solve(start)[wrong]
    play(visitor, wrong)
    assert screen.is_over
    assert screen.game.match.deal in played_out(start.play(wrong), screen.attempt.side)
    assert screen.prompt.text == f"After {card_sign(wrong)} you take {most} at best, not 3."
    assert heard[-1].startswith(f"After {card_name(wrong)}")
    visitor.click("Try again")
    assert waiting(visitor).game.match.deal == start
    assert finish(visitor).startswith("Solved!")
    visitor.press(Key.Key_Escape)
    assert visitor.window.current.tiles.describe(FIRST).startswith("Puzzle 1; Solved. ")


def test_a_hint_gives_the_idea_and_then_the_card(visit):
    visitor = visit()
    screen = sit_at(visitor, FIRST)
    visitor.press(Key.Key_H)
    wait_until(lambda: puzzle_words.topic_words(FIRST.idea).advice in screen.prompt.text)
    visitor.press(Key.Key_H)
    wait_until(lambda: "The way there: ♥J" in screen.prompt.text)
    assert not screen.attempt.is_unaided


def test_watching_the_solution_solves_nothing(visit):
    visitor = visit()
    screen = sit_at(visitor, FIRST)
    visitor.press(Key.Key_P)
    wait_until(lambda: screen.is_over)
    assert screen.attempt.needed(screen.game.match.deal) == 0
    assert "Tried" in page(visitor).tiles.describe(FIRST)


def test_the_keys_alone_solve_one_and_every_hand_can_be_heard(visit, heard):
    visitor = visit()
    page(visitor).tiles.setFocus()
    visitor.press(Key.Key_Return)
    screen = waiting(visitor)
    assert "Take all of the last 3 tricks" in " ".join(heard)
    visitor.press(Key.Key_A)
    assert all(name in heard[-1] for name in screen.view.names[1:])
    while not waiting(visitor).is_over:
        before = screen.game.match
        visitor.press(Key.Key_Home)
        for _ in range(3):
            if screen.view.emphasis.focused not in winning(screen):
                visitor.press(Key.Key_Right)
        visitor.press(Key.Key_Return)
        wait_until(lambda: screen.game.match is not before, 10)  # noqa: B023
    assert screen.attempt.is_solved
    assert screen.prompt.button.hasFocus()


def test_the_next_puzzle_is_of_the_chosen_grade(visit):
    visitor = visit()
    page(visitor)
    visitor.click("Hard")
    visitor.click("Next puzzle")
    first = waiting(visitor).attempt.puzzle
    visitor.press(Key.Key_N)
    wait_until(lambda: visitor.window.current.attempt.puzzle != first)
    assert first.grade is visitor.window.current.attempt.puzzle.grade is Grade.HARD


def test_progress_is_one_profiles_and_is_in_its_backup(visit, tmp_path):
    visitor = visit()
    sit_at(visitor, FIRST)
    finish(visitor)
    visitor.archive.files.back_up(tmp_path / "all.batakbackup").result()
    visitor.routes.switch_to(visitor.archive.profiles.add("Işıl").id)
    assert "Not tried" in page(visitor).tiles.describe(FIRST)
    visitor = visit(folder="another computer")
    restore(visitor.archive, tmp_path / "all.batakbackup")
    assert "Solved at the first try" in page(visitor).tiles.describe(FIRST)


def test_a_mistake_becomes_a_puzzle_that_enters_no_count(visit):
    visitor = visit()
    before = seated(FIRST.match())
    visitor.routes.puzzles.try_again(before, natural_card(before.deal))
    wait_until(lambda: visitor.window.screen_name == "puzzle")
    assert waiting(visitor).attempt.puzzle.solution == FIRST.solution
    assert finish(visitor) == "Solved!"
    visitor.click("Close")
    assert f"Solved: 0 / {len(collection())}" in words(page(visitor))


def test_a_card_that_loses_nothing_makes_no_puzzle_and_says_why(visit):
    visitor, before = visit(), FIRST.match()
    right = next(card for card in before.legal_moves() if str(card) in FIRST.solution)
    visitor.routes.puzzles.try_again(before, right)
    wait_until(visitor.window.overlays)
    assert puzzle_words.why_none(NoPuzzle.COSTS_NOTHING) in words(visitor.window)
    assert puzzle_in(collection()[-1].match(), right, budget=1) is NoPuzzle.TOO_LONG


@pytest.mark.parametrize(("language", "large"), [("tr", True), ("en", True), ("tr", False)])
def test_the_page_fits_the_smallest_window_and_the_keyboard(visit, qtbot, language, large):
    shown = page(visit(language=language, large_text=large))
    assert cut_off(shown) == []
    assert out_of_reach(qtbot, shown) == []
