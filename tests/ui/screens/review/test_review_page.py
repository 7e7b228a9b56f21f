from concurrent.futures import Future

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from batak_desktop.bots.heuristic import rules_of_thumb
from batak_desktop.bots.process.worker import Worker, WorkerError
from batak_desktop.coach.review.findings import Hindsight, Judgement, MoveVerdict, points_of
from batak_desktop.coach.review.kept import from_data, to_data
from batak_desktop.game.makers import Maker, with_makers
from batak_desktop.game.reviews.hands import finished_hands
from batak_desktop.game.reviews.subject import of_match
from batak_desktop.storage.archive import Archive
from batak_desktop.ui.kit.theme import apply_theme
from batak_desktop.ui.screens.review.hand_report import HandReport
from batak_desktop.ui.screens.review.move_strip import MoveStrip
from batak_desktop.ui.screens.review.page import ReviewBookmark, ReviewPage
from batak_desktop.ui.shell.services import AppServices
from batak_desktop.ui.text.failure_words import cause_text
from batak_desktop.ui.text.language import number, set_language
from batak_desktop.ui.text.words import card_name
from tests.coach.support import sample_review
from tests.ui.looks import cut_off, out_of_reach, settle, shown, spoken_name, visible, words
from tools.sample_matches import new_match


class HeldWorker:
    """Takes jobs, and answers them only when told to."""

    def __init__(self):
        self.jobs = []

    def submit_background(self, call):
        self.jobs.append((call.func.__name__, call.args, Future()))
        return self.jobs[-1][2]

    def answer(self):
        """Faults every opening bid; the expert plays as the player did."""
        target, args, future = self.jobs[-1]
        if target == "play_on":
            future.set_result(args[1])
        elif target == "look_back":
            future.set_result(Hindsight(3))
        elif target == "explained":
            future.set_result(args[1].verdict)
        else:
            view, made = args
            other = next(move for move in view.legal_moves() if move not in made)
            is_bid = view.phase.value == "bidding"
            future.set_result(
                Judgement(20, 1, MoveVerdict((other,), 20)) if is_bid else Judgement(0, 1)
            )
        settle()


@pytest.fixture
def services():
    archive = Archive(None, print)
    yield AppServices(archive, None, HeldWorker())
    archive.close()


def finished(variant="koz_maca", hands=2, seed="review", **about):
    match, bot = new_match("p", variant, seed, hand_count=hands, **about), rules_of_thumb
    while not match.is_over:
        due = match.actor is not None
        match = match.play(bot.choose(match.view(match.actor))) if due else match.next_deal()
    return match


def opened(qtbot, match, services, bookmark=None, seat=0):
    asked = len(services.worker.jobs)
    page = ReviewPage(of_match(match, seat), services, bookmark or ReviewBookmark(0))
    page.setFocus()  # As the window does.
    shown(qtbot, page)
    qtbot.waitUntil(
        lambda: len(services.worker.jobs) > asked or not page.reviewer.is_running, timeout=60_000
    )
    return page


def work(page, services, hands):
    while len(page.reviewer.reviews) < hands:
        services.worker.answer()


def keep(match, services, review_of=sample_review):
    for hand in finished_hands(match, 0):
        data = to_data(review_of(hand))
        services.archive.reviews.save(match.about["id"], hand.deal_index, data, 0, 0)


def costing(cost):
    """A review with no mistake, in which each decision costs that much."""
    return lambda hand: sample_review(hand)._replace(
        judged=tuple((each, Judgement(cost, 1)) for each in hand.decisions)
    )


def test_each_hand_is_shown_when_ready_and_its_losses_reach_the_history(qtbot, services):
    match = finished()
    services.archive.matches.save(match)
    page = opened(qtbot, match, services)
    assert "This hand has not been reviewed yet." in words(page)
    assert number(match.totals[0]) in words(page)
    work(page, services, 1)
    assert "Hands reviewed: 1 / 2" in words(page)
    assert any("was better." in text for text in words(page))
    assert any(text.startswith("You count") for text in words(page))
    assert "Mistake · Bidding · Expected points lost: 20" not in words(page)
    page.points.click()
    assert "Mistake · Bidding · Expected points lost: 20" in words(page)
    assert [page.hands.item(row, 3).text() for row in (0, 1)] == ["1", "…"]
    work(page, services, 2)
    assert "The expert is playing your cards" in words(page)
    while page.reviewer.is_running:
        services.worker.answer()
    assert "Level with the expert" in words(page) and not page.switch.isVisible()
    history = services.archive.matches.history().result()
    assert (list(history.lost_bidding.values), list(history.lost_play.values)) == ([20], [0])


@pytest.mark.parametrize("has_id", [True, False])
def test_a_rebuilt_page_resumes_from_what_is_kept(qtbot, services, has_id):
    match = finished() if has_id else finished().with_about({})
    page = opened(qtbot, match, services)
    work(page, services, 1)
    page.leave()
    assert services.worker.jobs[-1][2].cancelled()
    again = opened(qtbot, match, services)
    assert again.reviewer.reviews == page.reviewer.reviews
    assert services.worker.jobs[-1][1][0].hand_number == 2


def test_cancel_ignores_the_running_job_and_lasts_until_the_player_continues(qtbot, services):
    match = finished()
    page, jobs = opened(qtbot, match, services), services.worker.jobs
    jobs[-1][2].set_running_or_notify_cancel()
    page.switch.click()
    services.worker.answer()
    page = opened(qtbot, match, services, page.bookmark)
    assert len(jobs) == 1 and page.switch.text() == "Continue"
    page.switch.click()
    qtbot.waitUntil(lambda: len(jobs) == 2, timeout=60_000)


def test_a_failed_job_is_reported_and_can_be_tried_again(qtbot, services):
    page = opened(qtbot, finished(), services)
    services.worker.jobs[-1][2].set_exception(WorkerError("gone"))
    settle()
    assert "The analysis has failed" in words(page)
    assert cause_text(page.reviewer.error) in words(page)
    page.switch.click()
    qtbot.waitUntil(lambda: len(services.worker.jobs) == 2, timeout=60_000)
    assert "The analysis has failed" not in words(page)


def test_the_hand_that_the_player_turns_to_is_reviewed_next(qtbot, services):
    page = opened(qtbot, finished(hands=3), services)
    page.hands.selectRow(2)
    work(page, services, 2)
    assert set(page.reviewer.reviews) == {0, 2}


def test_a_kept_review_of_other_cards_is_worked_out_again(qtbot, services):
    match = finished()
    keep(finished(seed="other").with_about(match.about), services)
    page = opened(qtbot, match, services)
    assert not page.reviewer.reviews and page.reviewer.is_running


def test_a_finding_opens_on_the_table_by_keyboard_and_the_way_back_returns_to_it(qtbot, services):
    match, bookmark = finished(), ReviewBookmark(0)
    keep(match, services)
    page = opened(qtbot, match, services, bookmark)
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return, *[Qt.Key.Key_Tab] * 4):
        qtbot.keyClick(QApplication.focusWidget(), key)
    with qtbot.waitSignal(page.replay_requested) as asked:
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    bid, card = sample_review(finished_hands(match, 0)[1]).findings
    assert asked.args[:3] == [match, 1, bid.decision.move_count]
    moves = {count: move for count, (_, move) in asked.args[3].items()}
    assert moves == {each.decision.move_count: each.better[0] for each in (bid, card)}
    description = QApplication.focusWidget().accessibleDescription()
    page.hide()
    opened(qtbot, match, services, bookmark)
    settle()
    assert QApplication.focusWidget().accessibleDescription() == description
    assert not QApplication.focusWidget().visibleRegion().isEmpty()


@pytest.mark.parametrize("language", ["en", "tr"])
@pytest.mark.parametrize(("variant", "seed"), [("gommeli", "1"), ("koz_maca", "review")])
def test_it_fits_the_smallest_window_in_large_text(qtbot, services, language, variant, seed):
    set_language(language)
    apply_theme(large_text=True)
    match = finished(variant, 3, seed, name="Abdurrahman Şerafettinoğlu Bey")
    keep(match.rewound(1, 99), services)
    page = opened(qtbot, match, services)
    lines = []
    page.replay_requested.connect(lambda *args: lines.extend(t for t, _ in args[3].values()))
    for row in range(3):
        page.hands.selectRow(row)
        assert cut_off(page) == [] and out_of_reach(qtbot, page) == []
        visible(page, HandReport)[0].buttons[None, "replay"].click()
    assert lines and max(map(len, lines)) <= 110


def test_a_match_with_no_finished_hand_says_so(qtbot, services):
    page = opened(qtbot, new_match("p"), services)
    assert "Nothing to review yet" in words(page)
    page.leave()
    assert not services.worker.jobs


def test_the_real_worker_reviews_a_hand_and_the_expert_plays_it(qtbot, services):
    match, worker = finished("klasik", 1, level="casual"), Worker()
    try:
        page = shown(
            qtbot, ReviewPage(of_match(match, 0), AppServices(services.archive, None, worker))
        )
        qtbot.waitUntil(lambda: not page.reviewer.is_running, timeout=120_000)
    finally:
        worker.close()
    kept = services.archive.reviews.of(match.about["id"]).result()
    review = from_data(finished_hands(match, 0)[0], kept[0])
    assert review == page.reviewer.reviews[0]
    assert page.hands.item(0, 2).text().replace("−", "-") == str(points_of(review.expert, 0))


def test_each_seat_has_its_own_review(qtbot, services):
    match = finished(hands=1)
    keep(match, services)
    page = opened(qtbot, match, services, seat=2)
    assert services.worker.jobs[-1][1][0].seat == 2 and number(match.totals[2]) in words(page)
    work(page, services, 1)
    assert [
        services.archive.reviews.of(match.about["id"], s).result()[0]["seat"] for s in (0, 2)
    ] == [
        0,
        2,
    ]


def test_it_opens_on_the_costliest_mistake(qtbot, services):
    match = finished(hands=3)
    keep(match, services, lambda hand: (sample_review if hand.number == 2 else costing(0))(hand))
    page = opened(qtbot, match, services, ReviewBookmark())
    marks = [text for text in words(page) if text.startswith("Mistake ·")]
    assert page.hands.currentRow() == 1 and "Hand 2" in words(page)
    assert marks[0].startswith("Mistake · Trick") and marks[1] == "Mistake · Bidding"


def test_until_every_hand_is_judged_it_waits_for_the_player_to_choose(qtbot, services):
    page = opened(qtbot, finished(), services, ReviewBookmark())
    work(page, services, 1)
    assert not visible(page, HandReport)
    page.hands.selectRow(1)
    work(page, services, 2)
    assert "Hand 2" in words(page)


def test_a_mistake_shows_the_hand_the_dummy_and_the_trick(qtbot, services):
    match = next(
        match
        for seed in range(20)
        if (match := finished("esli_ihale", 1, str(seed))).deal.contract.defends(0)
    )
    keep(match, services)
    page = opened(qtbot, match, services)
    view = sample_review(finished_hands(match, 0)[0]).findings[-1].decision.view
    pictures = dict(spoken_name(each).split(": ") for each in visible(page, MoveStrip)[:5])
    seen = {
        "In hand": view.hand,
        "The dummy": view.hands[view.dummy],
        "On the table": [card for _, card in view.trick],
    }
    for caption, cards in seen.items():
        assert set(pictures[caption].split(", ")) == set(map(card_name, cards))


@pytest.mark.parametrize(
    ("cost", "text"), [(0, "No clear mistake. Decisions examined"), (2, "No one clear mistake")]
)
def test_small_slips_that_add_up_earn_no_approval(qtbot, services, cost, text):
    match = finished(hands=1)
    keep(match, services, costing(cost))
    assert any(each.startswith(text) for each in words(opened(qtbot, match, services)))


def test_a_hand_that_the_computer_played_is_not_approved(qtbot, services):
    match = finished(hands=1)
    match = with_makers(match, (Maker.PERSON,) * 4 + (Maker.COMPUTER,) * 52)
    keep(match, services, costing(0))
    said = words(opened(qtbot, match, services))
    assert any(each.startswith("No card was examined") for each in said)
