"""The Review screen: a match's costly decisions, and the expert's score beside the player's."""

from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from batak_desktop.coach.findings import points_of
from batak_desktop.engine import Match
from batak_desktop.storage.about import about_of
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.empty_state import empty_state
from batak_desktop.ui.kit.futures import call_soon
from batak_desktop.ui.kit.page import Page
from batak_desktop.ui.kit.services import Services
from batak_desktop.ui.kit.widgets import Panel, button, column, label, row, scrolling
from batak_desktop.ui.text.language import number, tr
from batak_desktop.ui.text.words import seat_names

from . import review_words
from .hand_list import HandList
from .hand_report import HandReport
from .reviewer import Reviewer

_PROGRESS_STEPS = 1000


@dataclass
class Bookmark:
    """Where the player was, for coming back from the replay."""

    row: int = 0
    move_count: int | None = None
    cancelled: bool = False


class ReviewPage(Page):
    # The match, the deal's index, the moves made so far, and `review_words.table_notes`.
    replay_requested = Signal(object, int, int, object)

    def __init__(
        self, match: Match, seat: int, services: Services, bookmark: Bookmark | None = None
    ) -> None:
        super().__init__(tr("Review", "title"), width=1000, scrolls=False)
        self.bookmark = bookmark or Bookmark()
        self.reviewer = Reviewer(match, seat, services, self)
        self._match, self._four_colour = match, services.settings.four_colour
        self._names = seat_names(about_of(match).players, match.rules.seats)
        if not self.reviewer.hands:
            leave = button(tr("Back"), self.back_requested.emit, "primary")
            text = tr("A hand can be reviewed once it has been played out.")
            self.body.addWidget(empty_state(tr("Nothing to review yet"), text, leave))
            leave.setFocus()
            return
        self._add_progress()
        self._add_figures()
        self.hands = HandList(self.reviewer.hands)
        self._area = scrolling(QWidget())
        self.body.addLayout(row(self.hands, self._area), 1)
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

    def _add_figures(self) -> None:
        has_auction = self._match.rules.has_auction
        bidding = tr("Bidding mistakes") if has_auction else tr("Bidding mistakes", "Koz Maça")
        names = tr("Score"), tr("Expert's score"), bidding, tr("Mistakes in play")
        self._score = sum(points_of(hand.deal, hand.seat) for hand in self.reviewer.hands)
        self._figures = [label(text, "figure") for text in (number(self._score), *"………")]
        tiles = row()
        for name, figure in zip(names, self._figures, strict=True):
            caption = label(name, "note")
            for line in (caption, figure):
                line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            tile = Panel(column(caption, figure, spacing=0))
            tile.body.setContentsMargins(6, 6, 6, 4)
            tiles.addWidget(tile, 1)
        self.body.addLayout(tiles)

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
        in_play = [each.in_play for review in reviews.values() for each in review.findings]
        _, expert, bidding, play = self._figures
        bidding.setText(number(in_play.count(False)))
        play.setText(number(in_play.count(True)))
        if self.reviewer.is_complete:
            expert.setText(number(self._experts_score()))
        if row == self.bookmark.row:
            had_keyboard = self._report.isAncestorOf(self.focusWidget() or self)
            self._show_hand()
            chosen = self._report.buttons.get(self.bookmark.move_count)
            if chosen and (had_keyboard or self.bookmark.move_count is not None):
                self.offer_focus(chosen)
                call_soon(
                    chosen,
                    lambda: self._area.ensureWidgetVisible(chosen.parentWidget() or chosen, 0, 0),
                )

    def _turn_to(self, row: int) -> None:
        if row != self.bookmark.row:
            self.bookmark.row, self.bookmark.move_count = row, None
            self._show_hand()

    def _show_hand(self) -> None:
        row = self.reviewer.wanted = self.bookmark.row
        hand, review = self.reviewer.hands[row], self.reviewer.reviews.get(row)
        self._report = HandReport(hand, review, self._names, self._four_colour, self._replay)
        self._area.setWidget(self._report)
        self._report.show()
        stops = self.back_button, self.switch, self.hands, self._area
        for first, second in pairwise((*stops, *self._report.buttons.values())):
            self.setTabOrder(first, second)

    def _replay(self, move_count: int | None) -> None:
        self.bookmark.move_count = move_count
        hand = self.reviewer.hands[self.bookmark.row]
        review = self.reviewer.reviews.get(self.bookmark.row)
        notes = review_words.table_notes(review) if review else {}
        self.replay_requested.emit(self._match, hand.deal_index, move_count or 0, notes)
