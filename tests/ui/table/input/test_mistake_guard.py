from concurrent.futures import Future

import pytest
from PySide6.QtWidgets import QLabel

from batak_desktop.coach.explain.hint import Hint
from batak_desktop.coach.explain.why import Reason, Why
from batak_desktop.engine.moves import Bid
from batak_desktop.game.makers import Maker, makers_of
from batak_desktop.ui.table.input import coaching, mistake_guard
from tests.positions import find, my_call, my_card, sit
from tools.visitor import pause, wait_until

UNCHECKED = "That move could not be checked for a mistake."


def failure(*_):
    future = Future()
    future.set_exception(RuntimeError("no answer"))
    return future


def notices(visitor):
    return [each.text() for each in visitor.window.findChildren(QLabel, "notice")]


def answer(value):
    future = Future()
    future.set_result(value)
    return future


@pytest.fixture
def last_card_is_a_mistake(monkeypatch):
    """Returns the decisions that were put to the judge."""
    judged = []

    def instead(_, view, made):
        judged.append(made)
        return answer(Hint(view.legal_moves()[:1], (), Reason(Why.KEEP, card=made[0])))

    monkeypatch.setattr(
        mistake_guard, "ask_suspects", lambda _, view: answer(frozenset(view.legal_moves()[-1:]))
    )
    monkeypatch.setattr(mistake_guard, "ask_instead", instead)
    return judged


def at_a_card(visit, rated=False, **settings):
    visitor, match = visit(**settings), find("klasik", my_card)
    table = sit(visitor, match, rated)
    visitor.wait_for_turn()
    pause(10)
    return visitor, table, len(match.deal.moves), match.legal_moves()


@pytest.mark.parametrize("by_button", [True, False])
def test_a_mistake_is_stopped_once_with_its_reason_and_counts_as_a_hint(
    visit, last_card_is_a_mistake, by_button
):
    visitor, table, count, legal = at_a_card(visit, warn_of_mistakes=True)
    visitor.make(legal[-1])
    wait_until(lambda: table.prompt.text.startswith("Wait: that looks like a serious mistake"))
    assert "It will win a trick later" in table.prompt.text and table.game.about.assisted
    assert len(table.game.match.deal.moves) == count
    pause(mistake_guard.READING_MS + 50)
    visitor.click("Play it anyway") if by_button else visitor.make(legal[-1])
    assert table.game.match.deal.moves[count] == legal[-1] and len(last_card_is_a_mistake) == 1
    assert makers_of(table.game.match, -1)[count] is Maker.AFTER_HINT


def test_the_second_half_of_a_double_click_does_not_answer_the_warning(
    visit, last_card_is_a_mistake, monkeypatch
):
    monkeypatch.setattr(mistake_guard, "READING_MS", 60_000)
    visitor, table, count, legal = at_a_card(visit, warn_of_mistakes=True)
    visitor.make(legal[-1])
    wait_until(lambda: table.game.about.assisted)
    table.turn.decided.emit(legal[-1:])
    assert len(table.game.match.deal.moves) == count


def test_a_sound_card_is_played_at_once_and_marks_nothing(visit, last_card_is_a_mistake):
    visitor, table, count, legal = at_a_card(visit, warn_of_mistakes=True)
    visitor.make(legal[0])
    assert table.game.match.deal.moves[count] == legal[0]
    assert not last_card_is_a_mistake and not table.game.about.assisted and not notices(visitor)


@pytest.mark.parametrize("table", [{}, {"warn_of_mistakes": True, "rated": True}])
def test_nobody_is_stopped_by_default_or_where_help_is_not_allowed(
    visit, last_card_is_a_mistake, table
):
    visitor, table, count, legal = at_a_card(visit, **table)
    visitor.make(legal[-1])
    assert table.game.match.deal.moves[count] == legal[-1] and not last_card_is_a_mistake


def test_a_move_is_not_held_up_by_a_look_that_never_ends(visit, monkeypatch):
    monkeypatch.setattr(mistake_guard, "ask_suspects", lambda *_: Future())
    visitor, table, count, legal = at_a_card(visit, warn_of_mistakes=True)
    visitor.make(legal[-1])
    wait_until(lambda: len(table.game.match.deal.moves) > count)
    assert notices(visitor) == [UNCHECKED]


def test_a_move_that_the_judge_fails_on_is_played_and_said_to_be_unchecked(visit, monkeypatch):
    monkeypatch.setattr(mistake_guard, "ask_suspects", failure)
    monkeypatch.setattr(mistake_guard, "ask_instead", failure)
    visitor, table, count, legal = at_a_card(visit, warn_of_mistakes=True)
    visitor.make(legal[-1])
    wait_until(lambda: len(table.game.match.deal.moves) > count)
    assert notices(visitor) == [UNCHECKED] and not table.game.about.assisted


def test_a_look_that_fails_leaves_the_move_to_the_judge(visit, last_card_is_a_mistake, monkeypatch):
    monkeypatch.setattr(mistake_guard, "ask_suspects", failure)
    visitor, table, _, legal = at_a_card(visit, warn_of_mistakes=True)
    visitor.make(legal[-1])
    wait_until(lambda: table.game.about.assisted)
    assert not notices(visitor)


def test_a_search_for_a_claim_that_fails_says_so(visit, monkeypatch):
    monkeypatch.setattr(coaching, "ask_sweep", failure)
    visitor, *_ = at_a_card(visit)
    wait_until(lambda: notices(visitor))
    assert notices(visitor) == ["Whether the rest are yours could not be worked out."]


def test_the_real_coach_stops_a_hopeless_bid(visit, monkeypatch):
    monkeypatch.setattr(mistake_guard, "LOOK_MS", 60_000)
    monkeypatch.setattr(mistake_guard, "JUDGE_MS", 60_000)
    visitor, match = visit(warn_of_mistakes=True), find("klasik", my_call)
    table = sit(visitor, match)
    visitor.wait_for_turn()
    visitor.make(Bid(13))
    wait_until(lambda: table.game.about.assisted)
    assert table.game.match.deal == match.deal
    assert "serious mistake" in table.turn.dialog.advice.text()
