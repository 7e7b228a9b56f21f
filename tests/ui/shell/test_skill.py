"""Judging in the background, the page of skill, and the player's own puzzles."""

from functools import partial

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from batak_desktop.bots.process.worker import Worker
from batak_desktop.coach.review.findings import Judgement, MoveVerdict
from batak_desktop.coach.review.kept import outline, to_data
from batak_desktop.coach.review.kinds import MistakeKind, Part
from batak_desktop.coach.review.outline import KeptDecision
from batak_desktop.game.about import about_of, now
from batak_desktop.game.puzzles.progress import PuzzleAnswer
from batak_desktop.game.reviews import judgement
from batak_desktop.game.reviews.hands import finished_hands
from batak_desktop.game.reviews.judgement import JudgedHand
from batak_desktop.ui.kit.futures import in_background
from batak_desktop.ui.screens.history.filters import HistoryBookmark
from batak_desktop.ui.screens.history.skill_page import SkillPage
from batak_desktop.ui.screens.puzzles.page import PuzzlesPage
from batak_desktop.ui.screens.review.page import ReviewPage
from batak_desktop.ui.shell import background_judge
from batak_desktop.ui.table.own_puzzle import OwnPuzzleScreen
from batak_desktop.ui.text.language import tr
from tests.coach.support import sample_review
from tests.game.reviews.support import played_like
from tests.positions import find, my_card, sit
from tests.ui.looks import answered, cut_off, out_of_reach, visible, words
from tools.sample_matches import new_match, played
from tools.visitor import wait_until


def judged_ids(visitor):
    return {each.id for each in visitor.archive.documents.all(JudgedHand).result()}


def open_skill(visitor):
    visitor.routes.records.history(HistoryBookmark(tab="skill"))
    answered(visitor)
    return visible(visitor.window, SkillPage)[0]


def finish_a_hand(visitor):
    table = sit(visitor, find("klasik", lambda m: my_card(m) and len(m.deal.tricks) > 9))
    while visitor.wait_for_turn():
        visitor.take_turn(lambda legal: legal[0])
    wait_until(lambda: table.ending)
    return table.game


def test_a_finished_hand_is_judged_in_the_bots_process(visit, monkeypatch):
    monkeypatch.setattr(background_judge, "PAUSE_MS", 0)
    visitor = visit()
    game, judge = finish_a_hand(visitor), visitor.routes.services.judge
    wait_until(lambda: not judge.waiting, 240)
    assert judged_ids(visitor) == {f"{game.about.id}/1"}
    assert list(visitor.archive.reviews.of(game.about.id).result()) == [0]


def test_the_hand_just_played_is_reviewed_from_its_pad_and_played_again_unassisted(visit):
    visitor = visit()
    game = finish_a_hand(visitor)
    visitor.click("Review")
    assert isinstance(visitor.window.current, ReviewPage)
    visitor.click("Play it again")
    practice = visitor.table.game
    assert practice.match.deal.dealt == game.match.deal.dealt and practice.match.seed is None
    assert not about_of(visitor.archive.matches.load(game.about.id).result()).assisted


@pytest.fixture
def asked(monkeypatch):
    """The hands that the judge is asked for. It fails on every second hand of a match."""

    def judge_hand(wanted, match):
        hands.append(wanted.id)
        if wanted.number == 2:
            raise ValueError("made to fail")
        review = sample_review(finished_hands(match, wanted.seat)[wanted.number - 1])
        judged = JudgedHand(wanted.id, *wanted[1:], outline(review))
        return judgement.Judged(judged, wanted.number - 1, to_data(review), 0, 0)

    def submit_long(_, *call):
        return in_background(partial(*call))

    hands = []
    monkeypatch.setattr(background_judge, "judge_hand", judge_hand)
    monkeypatch.setattr(Worker, "submit_long", submit_long)
    return hands


def test_a_match_deleted_before_it_is_judged_is_no_failure(visit, asked, monkeypatch):
    monkeypatch.setattr(background_judge, "PAUSE_MS", 0)
    visitor = visit()
    judge, match = visitor.routes.services.judge, played(new_match(visitor.archive.profile))
    judge.hand_ended(match)
    wait_until(lambda: not judge.waiting)
    assert (judge.error, asked) == (None, [])
    visitor.archive.matches.save(match)  # As undoing a profile's removal does.
    judge.catch_up(visitor.archive.profile)
    wait_until(lambda: judged_ids(visitor))


def test_only_the_latest_older_hands_are_judged_and_each_only_once(visit, asked, monkeypatch):
    monkeypatch.setattr(judgement, "CATCHING_UP", 4)
    visitor = visit()
    matches = [played(new_match("p", seed=seed, hand_count=3)) for seed in "ab"]
    for match in matches:
        visitor.archive.matches.save(match).result()
    older, newer = (about_of(match).id for match in matches)
    for _ in range(2):
        page = open_skill(visitor)
        wait_until(lambda: asked and not visitor.routes.services.judge.waiting)
        answered(visitor)
    assert asked == [f"{newer}/3", f"{newer}/2", f"{newer}/1", f"{older}/3"]
    assert judged_ids(visitor) == {*asked} - {f"{newer}/2"} and "3 / 10" in str(
        page.board.area.accessibleDescription()
    )


def keep(visitor, hands):
    """The judge leaves them alone, though their matches are made up."""
    visitor.routes.services.judge.catch_up = lambda profile: None
    for hand in hands:
        visitor.archive.documents.put(hand)


def erring(hands, kind):
    mistake = KeptDecision(0, Part.BIDDING, 0.1, 0.1, kind=kind)
    outlines = (replace(h.outline, decisions=[*h.outline.decisions, mistake]) for h in hands)
    return [replace(hand, outline=each) for hand, each in zip(hands, outlines, strict=True)]


def test_the_page_names_the_level_and_leads_to_another_table_and_to_practice(visit):
    visitor = visit()
    keep(visitor, erring(played_like("expert", 100), MistakeKind.DRAWING_TRUMPS))
    page = open_skill(visitor)
    assert "You play like an expert" in words(page)
    assert "Your commonest mistake is not drawing trumps: 100 of 100." in words(page)
    visitor.button("Change the table to Expert").click()
    answered(visitor)
    assert visitor.archive.settings.opponent_level == "expert"
    assert not any("outgrown" in text for text in words(visitor.window))
    visitor.button("Solve puzzles on it").click()
    answered(visitor)
    assert visitor.window.current.topics.buttons["draw_trumps"].isChecked()


def test_a_habit_that_no_puzzle_teaches_is_practised_from_its_own_position(visit):
    visitor, match = visit(), played(new_match("p", "esli_ihale"))
    visitor.archive.matches.save(match)
    hands = erring(played_like("casual", 12), MistakeKind.OVERBID)
    keep(visitor, [replace(hand, match_id=about_of(match).id) for hand in hands])
    open_skill(visitor)
    visitor.button("Try it again").click()
    answered(visitor)
    game = visitor.table.game
    assert game.match.deal.dealt == match.deal.dealt and not game.mode.is_kept


@pytest.mark.parametrize("language", ["en", "tr"])
@pytest.mark.parametrize("count", [0, 12, 60])
def test_the_page_fits_the_smallest_window_and_the_keyboard_reaches_it_all(
    visit, qtbot, language, count
):
    visitor = visit(language=language, large_text=True)
    keep(visitor, erring(played_like("strong", count), MistakeKind.KEEPING))
    open_skill(visitor)
    page = visitor.window.current
    assert cut_off(page) == [] and out_of_reach(qtbot, page) == []


def with_own_puzzle(visitor):
    """Gives the wrong card and the right one."""
    match = played(new_match("p", "ihalesiz"))
    (hand,) = finished_hands(match, 0)
    decision = hand.decisions[1]
    right = next(card for card in decision.before.legal_moves() if card not in decision.made)
    mistake = {decision: Judgement(1, 1, MoveVerdict((right,), 1, answers=(right,)))}
    review = sample_review(hand)
    review = review._replace(judged=tuple((dict(review.judged) | mistake).items()))
    name = about_of(match).id
    visitor.archive.matches.save(match)
    visitor.archive.reviews.save(name, 0, to_data(review), 0, 0)
    visitor.archive.documents.put(JudgedHand(f"{name}/1", name, 0, 1, now(), outline(review)))
    visitor.routes.puzzles.enter()
    answered(visitor)
    answered(visitor)
    visitor.button(tr("From your own games: {count}").format(count=1)).click()
    wait_until(lambda: isinstance(visitor.window.current, OwnPuzzleScreen))
    return decision.made[0], right


@pytest.mark.parametrize("is_right", [True, False])
def test_an_own_puzzle_hides_the_other_hands_and_keeps_the_answer(visit, is_right):
    visitor = visit()
    card = with_own_puzzle(visitor)[is_right]
    screen = visitor.window.current
    assert screen.view.shot.viewpoint.open_seats == {0} and not screen.view.shot.marked
    played_so_far = len(screen.view.shot.viewpoint.played)
    visitor.press(Qt.Key.Key_PageUp)
    assert len(screen.view.shot.viewpoint.played) == played_so_far - 1
    visitor.press(Qt.Key.Key_PageDown)
    visitor.click(visitor.point_of(card))
    assert screen.prompt.text.startswith("Right" if is_right else "Not")
    assert [each.is_right for each in visitor.archive.documents.all(PuzzleAnswer).result()] == [
        is_right
    ]
    visitor.press(Qt.Key.Key_Escape)
    answered(visitor)
    assert isinstance(visitor.window.current, PuzzlesPage) and visitor.window.current.own.isHidden()
