"""The Review screen: mistakes and good plays, and the expert's score beside the player's."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QProgressBar

from batak_desktop.coach.review.findings import Finding, points_of
from batak_desktop.coach.review.kinds import Habit, commonest
from batak_desktop.engine import Match
from batak_desktop.game.about import about_of
from batak_desktop.game.puzzles.selection import TOPIC_FOR
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art.tea import Tea
from batak_desktop.ui.kit.controls.cloth import Cloth, Form, ruling
from batak_desktop.ui.kit.controls.empty_state import empty_state
from batak_desktop.ui.kit.controls.notepad import Notepad
from batak_desktop.ui.kit.controls.page import Page
from batak_desktop.ui.kit.controls.widgets import ShortLabel, button, clear, column, label, row
from batak_desktop.ui.kit.futures import call_soon, when_done
from batak_desktop.ui.kit.services import Services
from batak_desktop.ui.table.lines import Comparison
from batak_desktop.ui.text.language import number, tr
from batak_desktop.ui.text.words import seat_names

from . import review_words
from .hand_list import HandList
from .hand_report import HandReport
from .reviewer import Reviewer

_PROGRESS_STEPS = 1000
# Older hands say little about how someone plays today.
_HABIT_HANDS = 200


@dataclass
class Bookmark:
    """Where the player was, for coming back from the replay."""

    row: int = 0
    # A key of `HandReport.buttons`.
    button: tuple[int | None, str] | None = None
    cancelled: bool = False
    with_points: bool = False


class ReviewPage(Page):
    # The match, the deal's index, the moves made so far, and `review_words.table_notes`.
    replay_requested = Signal(object, int, int, object)
    # With a `Comparison`.
    lines_requested = Signal(object)
    # The match as it stood before a mistake, and the card that was played.
    puzzle_requested = Signal(object, object)
    # With a `Kind` of mistake.
    practice_requested = Signal(object)

    def __init__(
        self, match: Match, seat: int, services: Services, bookmark: Bookmark | None = None
    ) -> None:
        super().__init__(tr("Review", "title"), width=1500, scrolls=False)
        self.bookmark = bookmark or Bookmark()
        self.reviewer = Reviewer(match, seat, services, self)
        self._match, self._four_colour = match, services.settings.four_colour
        self._names = seat_names(about_of(match).players, match.rules.seats)
        if len(about_of(match).people) > 1:
            self.header.insertWidget(2, ShortLabel(self._names[seat], "heading"), 100)
        if not self.reviewer.hands:
            leave = button(tr("Back"), self.back_requested.emit, "primary")
            text = tr("A hand can be reviewed once it has been played out.")
            self.body.addWidget(empty_state(tr("Nothing to review yet"), text, leave))
            leave.setFocus()
            return
        self._add_progress()
        self._archive = services.archive
        sitter = self._archive.profile_of(about_of(match).kept.get(seat, ""))
        self._is_own = sitter is not None and sitter.id == self._archive.profile
        self.habit: Habit | None = None
        self.hands = HandList(self.reviewer.hands)
        pad = Notepad(self.hands, self._totals(seat), spacing=6, margin=10)
        self._report_place = column()
        self._habit = label("", "strong", wrap=True)
        self._habit.hide()
        self._to_practise: Habit | None = None
        self.practise = button(tr("Solve puzzles on it"), self._practise)
        self.practise.hide()
        self.points = button(tr("Show expected points"), self._show_points)
        self.points.setCheckable(True)
        self.points.setChecked(self.bookmark.with_points)
        self._method = label(review_words.method(self.bookmark.with_points), "note", wrap=True)
        form = Form(
            self._report_place,
            None,
            ruling(),
            self._habit,
            row(self.practise, None),
            self._method,
            row(self.points, None),
        )
        self._area = form.area
        side = column(pad, spacing=0)
        side.addWidget(Tea(0.8, least=5), 1)
        cloth = Cloth(services.settings.felt, side, form)
        cloth.box.setStretch(1, 1)
        self.body.addWidget(cloth, 1)
        self.hands.selectRow(self.bookmark.row)
        self.hands.currentCellChanged.connect(self._turn_to)
        self.hands.activated.connect(lambda: next(iter(self._report.buttons.values())).setFocus())
        self.reviewer.hand_ready.connect(self._take)
        self.reviewer.changed.connect(self._show_progress)
        self._show_hand()
        self.hands.setFocus()
        self.reviewer.start(kept_only=self.bookmark.cancelled)

    def leave(self) -> None:
        self.reviewer.cancel()

    def _add_progress(self) -> None:
        self._status = label()
        self._bar = QProgressBar()
        self._bar.setRange(0, _PROGRESS_STEPS)
        self._bar.setTextVisible(False)
        self._bar.setFixedWidth(8 * theme.text_size())
        self._bar.setAccessibleName(tr("Review", "title"))
        self.switch = button(tr("Cancel"), self._stop_or_go)
        for part in (self._status, self._bar, self.switch):
            self.header.addWidget(part)

    def _totals(self, seat: int) -> QGridLayout:
        rules = self._match.rules
        bidding = (
            tr("Bidding mistakes") if rules.has_auction else tr("Bidding mistakes", "Koz Maça")
        )
        names = tr("Score"), tr("Expert's score"), bidding, tr("Mistakes in play")
        self._score = sum(points_of(hand.deal, seat) for hand in self.reviewer.hands)
        self._figures = [label(text, "strong") for text in (number(self._score), *"………")]
        grid = QGridLayout()
        grid.setContentsMargins(6, 0, 6, 0)
        grid.setVerticalSpacing(0)
        for line, (name, figure) in enumerate(zip(names, self._figures, strict=True)):
            if rules.has_calls or name != bidding:
                grid.addWidget(label(name), line, 0)
                grid.addWidget(figure, line, 1, Qt.AlignmentFlag.AlignRight)
        return grid

    def _show_points(self) -> None:
        self.bookmark.with_points = self.points.isChecked()
        self._method.setText(review_words.method(self.bookmark.with_points))
        self._show_hand()

    def _show_habit(self, reviews: list[dict[str, Any]]) -> None:
        self.habit = commonest(reviews)
        self._to_practise = commonest(reviews, among=TOPIC_FOR)
        text = review_words.habit_text(self.habit) if self.habit else ""
        if self._to_practise and self._to_practise != self.habit:
            text += " " + review_words.habit_in_play(self._to_practise)
        self._habit.setText(text)
        self._habit.setVisible(self.habit is not None)
        self.practise.setAccessibleDescription(text)
        self.practise.setVisible(self._to_practise is not None)

    def _practise(self) -> None:
        assert self._to_practise
        self.practice_requested.emit(self._to_practise.kind)

    def _stop_or_go(self) -> None:
        self.bookmark.cancelled = self.reviewer.is_running
        if self.bookmark.cancelled:
            self.reviewer.cancel()
        else:
            self.reviewer.start()

    def _experts_score(self) -> int:
        return sum(points_of(each.expert, each.seat) for each in self.reviewer.reviews.values())

    def _show_progress(self) -> None:
        reviewer = self.reviewer
        if reviewer.is_complete:
            status = review_words.luck_or_skill(self._score, self._experts_score())
            if self.switch.hasFocus():
                self.hands.setFocus()
        elif reviewer.failed:
            status = tr("The analysis has failed")
        else:
            status = tr("Hands reviewed: {done} / {count}")
            status = status.format(done=len(reviewer.reviews), count=len(reviewer.hands))
        self._status.setText(status)
        self._bar.setValue(round(reviewer.progress * _PROGRESS_STEPS))
        self._bar.setVisible(not reviewer.is_complete)
        self.switch.setText(tr("Cancel") if reviewer.is_running else tr("Continue"))
        self.switch.setVisible(not reviewer.is_complete)

    def _take(self, row: int) -> None:
        reviews = self.reviewer.reviews
        self.hands.show_review(row, reviews[row])
        in_play = [each.in_play for review in reviews.values() for each in review.mistakes]
        _, expert, bidding, play = self._figures
        bidding.setText(number(in_play.count(False)))
        play.setText(number(in_play.count(True)))
        if self.reviewer.is_complete:
            expert.setText(number(self._experts_score()))
            if self._is_own:
                when_done(self._archive.recent_reviews(_HABIT_HANDS), self, self._show_habit)
        if row == self.bookmark.row:
            had_keyboard = self._report.isAncestorOf(self.focusWidget() or self)
            self._show_hand()
            chosen = self._report.buttons.get(self.bookmark.button or (None, "replay"))
            if chosen and (had_keyboard or self.bookmark.button is not None):
                self.offer_focus(chosen)
                call_soon(
                    chosen,
                    lambda: self._area.ensureWidgetVisible(chosen.parentWidget() or chosen, 0, 0),
                )

    def _turn_to(self, row: int) -> None:
        if row != self.bookmark.row:
            self.bookmark.row, self.bookmark.button = row, None
            self._show_hand()
            self._area.verticalScrollBar().setValue(0)

    def _show_hand(self) -> None:
        row = self.reviewer.wanted = self.bookmark.row
        hand, review = self.reviewer.hands[row], self.reviewer.reviews.get(row)
        with_points = self.bookmark.with_points
        clear(self._report_place)
        self._report = HandReport(hand, review, self._names, self._four_colour, with_points)
        self._report.replay_requested.connect(self._replay)
        self._report.lines_requested.connect(self._show_lines)
        self._report.puzzle_requested.connect(self._try_again)
        self._report_place.addWidget(self._report)
        self._report.show()
        stops = self.back_button, self.switch, self.hands, *self._report.buttons.values()
        for first, second in pairwise((*stops, self.practise, self.points)):
            self.setTabOrder(first, second)

    def _replay(self, move_count: int | None) -> None:
        self.bookmark.button = None if move_count is None else (move_count, "replay")
        hand = self.reviewer.hands[self.bookmark.row]
        review = self.reviewer.reviews.get(self.bookmark.row)
        notes = review_words.table_notes(review, self._names) if review else {}
        self.replay_requested.emit(self._match, hand.deal_index, move_count or 0, notes)

    def _try_again(self, finding: Finding) -> None:
        count = finding.decision.move_count
        self.bookmark.button = count, "puzzle"
        before = self._match.rewound(self.reviewer.hands[self.bookmark.row].deal_index, count)
        self.puzzle_requested.emit(before, finding.decision.made[0])

    def _show_lines(self, finding: Finding) -> None:
        self.bookmark.button = finding.decision.move_count, "lines"
        view = self.reviewer.hands[self.bookmark.row].view(finding.decision)
        lines, reason = finding.verdict.lines, finding.verdict.reason
        assert lines
        self.lines_requested.emit(Comparison(view, about_of(self._match), lines, reason))
