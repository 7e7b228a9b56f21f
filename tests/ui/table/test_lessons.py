import pytest

from batak_desktop.game import Game
from batak_desktop.game.lessons import LESSONS
from batak_desktop.game.mode import LESSON
from batak_desktop.ui.table.lesson import LessonScreen
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.lesson_words import words_of
from tests.positions import find, seated, step
from tests.ui.looks import cut_off
from tests.ui.looks import words as words_on


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lesson_explains_each_scripted_turn_and_is_not_saved(visit, lesson):
    visitor = visit(language="tr", auto_play=True)
    number, words = LESSONS.index(lesson) + 1, words_of(lesson.name)
    visitor.click(tr("Learn to play"))
    visitor.click(f"{number}. {words.title}")
    visitor.click(tr("OK"))
    table, said = visitor.table, []
    while visitor.wait_for_turn():
        match, dialog = table.game.match, table.turn.dialog
        wanted = lesson.script.next_move(table.game.player_view)
        if len(match.deal.moves) <= len(lesson.script.moves):
            said.append(dialog.advice.text() if dialog else table.prompt.text)
        if wanted and (others := [move for move in match.legal_moves() if move != wanted]):
            visitor.make(others[0])
            assert table.game.match == match
        visitor.make(wanted or step(match).deal.moves[-1])
    assert said == list(words.steps.values())
    deal = table.game.match.deal
    assert deal.taken[0] >= 3
    assert not deal.has_sunk(0)
    assert not visitor.archive.matches.history().result().matches
    assert not visitor.window.overlays() and not cut_off(table.ending)
    told = " ".join(words_on(table.ending))
    assert words.farewell in told
    if number < len(LESSONS):
        visitor.click(tr("Next lesson"))
        assert visitor.table.game.match.rules.variant == LESSONS[number].variant


def test_a_lesson_explains_the_minus_of_a_seat_that_took_no_trick(visit):
    def cemil_is_shut_out(match):
        shut_out = [seat for seat, taken in enumerate(match.deal.taken) if not taken]
        return match.is_over and match.deal.declarer != 1 and shut_out == [1]

    visitor, game = (
        visit(),
        Game(seated(find("klasik", cemil_is_shut_out, hand_count=1)), mode=LESSON),
    )
    visitor.routes.tables.show(game, lambda: LessonScreen(LESSONS[1], game, visitor.batak.services))
    visitor.wait_for_turn()
    bid = game.match.deal.contract.bid
    note = f"A seat with no trick sinks for the whole bid too: −{bid} for Cemil."
    assert note in words_on(visitor.table.ending)
