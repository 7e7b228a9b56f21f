"""The Review screen: mistakes and good plays, and another's score beside the player's."""

from dataclasses import dataclass

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QProgressBar

from batak_desktop.coach.review.findings import Finding, points_of
from batak_desktop.engine.deal import Deal
from batak_desktop.game.about import about_of
from batak_desktop.game.reviews.subject import ListedHand, Subject, rivals_plays
from batak_desktop.game.tournaments.results import Results
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.cloth import Cloth, Form, ruling
from batak_desktop.ui.kit.controls.empty_state import empty_state
from batak_desktop.ui.kit.controls.layouts import add, clear, column, row
from batak_desktop.ui.kit.controls.notepad import Notepad
from batak_desktop.ui.kit.controls.page import Page
from batak_desktop.ui.kit.controls.tab_order import tab_through
from batak_desktop.ui.kit.controls.tea import Tea
from batak_desktop.ui.kit.controls.widgets import ShortLabel, button, label
from batak_desktop.ui.kit.futures import call_soon
from batak_desktop.ui.kit.services import Services
from batak_desktop.ui.kit.speech import announce, sentences
from batak_desktop.ui.table.lines import Comparison
from batak_desktop.ui.text.failure_words import cause_text
from batak_desktop.ui.text.language import number, tr
from batak_desktop.ui.text.names import player_name
from batak_desktop.ui.text.words import level_name, seat_names

from . import hand_words, review_words
from .hand_list import HandList
from .hand_report import HandReport
from .reviewer import Reviewer

_PROGRESS_STEPS = 1000


@dataclass
class ReviewBookmark:
    """Where the player was, for coming back from the replay."""

    # None opens the hand with the costliest mistake, once that is known.
    row: int | None = None
    # A key of `HandReport.buttons`.
    button: tuple[int | None, str] | None = None
    cancelled: bool = False
    with_points: bool = False


class ReviewPage(Page):
    # The match, the deal's index, the moves made so far, and `review_words.table_notes`.
    replay_requested = Signal(object, int, int, object)
    # The match as it stood when the hand was dealt.
    practice_requested = Signal(object)
    # With a `Comparison`.
    lines_requested = Signal(object)
    # The match as it stood before a mistake, and the card that was played.
    puzzle_requested = Signal(object, object)

    def __init__(
        self, subject: Subject, services: Services, bookmark: ReviewBookmark | None = None
    ) -> None:
        super().__init__(tr("Review", "title"), width=1500, scrolls=False)
        self.bookmark = bookmark or ReviewBookmark()
        self.reviewer = Reviewer(subject, services, self)
        self._subject, self._four_colour = subject, services.settings.four_colour
        if not subject.hands:
            leave = button(tr("Back"), self.back_requested.emit, "primary")
            text = tr("A hand can be reviewed once it has been played out.")
            self.body.addWidget(empty_state(tr("Nothing to review yet"), text, leave))
            self.setFocusProxy(leave)
            return
        match = subject.hands[0].match
        self.match_rules, about = match.rules, about_of(match)
        if len(about.people) > 1:
            name = seat_names(about.players)[subject.seat]
            self.header.insertWidget(2, ShortLabel(name, "heading"), 100)
        self._add_progress()
        # By row: how the same cards went for others, the first of whom has a column in the list.
        self._others: dict[int, list[tuple[str, Deal]]] = {}
        self._report: HandReport | None = None
        self._add_body(services.settings.felt)
        self.hands.currentCellChanged.connect(self._turn_to)
        self.hands.activated.connect(self._enter_report)
        self.reviewer.hand_ready.connect(self._take)
        self.reviewer.changed.connect(self._show_progress)
        self._show_hand()
        self.setFocusProxy(self.hands)
        self.reviewer.start(kept_only=self.bookmark.cancelled)

    def leave(self) -> None:
        self.reviewer.cancel()

    def show_field(self, results: Results) -> None:
        """A tournament's field may still be playing, so this comes again as it goes on."""
        for place, listed in enumerate(self._subject.hands):
            if place not in self._others and (plays := rivals_plays(results, listed.number - 1)):
                named = [(f"{player_name(p)} ({level_name(p.level)})", deal) for p, deal in plays]
                self._show_others(place, named)
                self._refresh(place)

    def _add_body(self, felt: str) -> None:
        rivals = self._subject.rivals
        other = player_name(rivals[0]) if rivals else level_name("expert")
        self.hands = HandList(self._subject.hands, other)
        self.hands.setCurrentCell(-1 if self.bookmark.row is None else self.bookmark.row, 0)
        pad = Notepad(self.hands, self._totals(), spacing=6, margin=10)
        self._report_place = column()
        self.points = button(tr("Show expected points"), self._show_points)
        self.points.setCheckable(True)
        self.points.setChecked(self.bookmark.with_points)
        self._method = label(self._method_text(), "note", wrap=True)
        self._failure = label("", "refusal", wrap=True)
        foot = ruling(), self._method, row(self.points, None)
        form = Form(self._failure, self._report_place, None, *foot)
        self._area = form.area
        side = column(pad, (Tea(0.8, least=5), 1), spacing=0)
        self.body.addWidget(Cloth(felt, side, (form, 1)), 1)

    def _add_progress(self) -> None:
        self._status = label()
        self._bar = QProgressBar()
        self._bar.setRange(0, _PROGRESS_STEPS)
        self._bar.setTextVisible(False)
        self._bar.setFixedWidth(8 * theme.text_size())
        self._bar.setAccessibleName(tr("Review", "title"))
        self.switch = button(tr("Cancel"), self._stop_or_go)
        add(self.header, self._status, self._bar, self.switch)

    def _totals(self) -> QGridLayout:
        hands, seat, rivals = self._subject
        rules = hands[0].match.rules
        bidding = (
            tr("Bidding mistakes") if rules.has_auction else tr("Bidding mistakes", "Koz Maça")
        )
        if not rules.has_calls:
            bidding = tr("Mistakes before the play")
        other = player_name(rivals[0]) if rivals else tr("Expert's score")
        names = tr("Score"), other, bidding, tr("Mistakes in play")
        self._score = sum(points_of(each.hand.deal, seat) for each in hands)
        self._figures = [label(text, "strong") for text in (number(self._score), *"………")]
        self._named_totals: dict[str, QLabel] = {}
        grid = QGridLayout()
        grid.setContentsMargins(6, 0, 6, 0)
        grid.setVerticalSpacing(0)
        for line, (name, figure) in enumerate(zip(names, self._figures, strict=True)):
            if rules.has_calls or rules.has_declarer or name != bidding:
                self._named_totals[name] = figure
                grid.addWidget(label(name), line, 0)
                grid.addWidget(figure, line, 1, Qt.AlignmentFlag.AlignRight)
        return grid

    def _method_text(self) -> str:
        return hand_words.method(self._subject, self.bookmark.with_points)

    def _show_points(self) -> None:
        self.bookmark.with_points = self.points.isChecked()
        self._method.setText(self._method_text())
        self._show_hand()

    def _stop_or_go(self) -> None:
        self.bookmark.cancelled = self.reviewer.is_running
        if self.bookmark.cancelled:
            self.reviewer.cancel()
        else:
            self.reviewer.start()

    def _others_score(self) -> int:
        return sum(points_of(each[0][1], self._subject.seat) for each in self._others.values())

    def _show_progress(self) -> None:
        reviewer, status = self.reviewer, ""
        if reviewer.error:
            status = tr("The analysis has failed")
        elif not reviewer.is_judged:
            status = tr("Hands reviewed: {done} / {count}")
            status = status.format(done=len(reviewer.reviews), count=len(reviewer.hands))
        elif not reviewer.is_complete:
            status = tr("The expert is playing your cards") if reviewer.is_running else ""
        elif not self._subject.rivals:
            status = hand_words.against_expert(self._score, self._others_score())
        if reviewer.is_complete and self.switch.hasFocus():
            self.hands.setFocus()
        if reviewer.error or (reviewer.is_complete and self._bar.isVisible()):
            announce(self, status)
        self._status.setText(status)
        self._failure.setText(cause_text(reviewer.error) if reviewer.error else "")
        self._failure.setVisible(reviewer.error is not None)
        self._bar.setValue(round(reviewer.progress * _PROGRESS_STEPS))
        self._bar.setVisible(not reviewer.is_complete)
        self.switch.setText(tr("Cancel") if reviewer.is_running else tr("Continue"))
        self.switch.setVisible(not reviewer.is_complete)
        self._describe_totals()
        if self.bookmark.row is None and (reviewer.is_judged or not reviewer.is_running):
            self.hands.setCurrentCell(self._costliest_row(), 0)

    def _costliest_row(self) -> int:
        costs = {
            place: max((each.cost for each in review.mistakes), default=0)
            for place, review in sorted(self.reviewer.reviews.items())
        }
        return max(costs, key=costs.__getitem__, default=0)

    def _take(self, place: int) -> None:
        reviews = self.reviewer.reviews
        self.hands.show_review(place, reviews[place])
        in_play = [each.decision.in_play for one in reviews.values() for each in one.mistakes]
        _, _, bidding, play = self._figures
        bidding.setText(number(in_play.count(False)))
        play.setText(number(in_play.count(True)))
        if (expert := reviews[place].expert) and not self._subject.rivals:
            self._show_others(place, [(level_name("expert"), expert)])
        self._refresh(place)

    def _show_others(self, place: int, others: list[tuple[str, Deal]]) -> None:
        self._others[place] = others
        self.hands.show_other(place, others[0][1], self._subject.seat)
        if len(self._others) == len(self._subject.hands):
            self._figures[1].setText(number(self._others_score()))
            self._describe_totals()

    def _describe_totals(self) -> None:
        totals = (f"{name}: {figure.text()}" for name, figure in self._named_totals.items())
        self.hands.setAccessibleDescription(sentences((tr("Total"), *totals)))

    def _refresh(self, place: int) -> None:
        """Shows that hand anew if it is open, and leaves the keyboard where it was."""
        if place != self.bookmark.row or self._report is None:
            return
        buttons = self._report.buttons.items()
        held = next((key for key, each in buttons if each is self.focusWidget()), None)
        self._show_hand()
        if (key := held or self.bookmark.button) and (chosen := self._report.buttons.get(key)):
            self.offer_focus(chosen)
            block = chosen.parentWidget() or chosen
            call_soon(chosen, lambda: self._area.ensureWidgetVisible(block, 0, 0))

    def _turn_to(self, place: int) -> None:
        if place != self.bookmark.row:
            self.bookmark.row, self.bookmark.button = place, None
            self._show_hand()
            self._area.verticalScrollBar().setValue(0)

    def _enter_report(self) -> None:
        if self._report:
            next(iter(self._report.buttons.values())).setFocus()

    def _show_hand(self) -> None:
        place = self.reviewer.wanted = self.bookmark.row
        clear(self._report_place)
        if place is None:
            text = tr("Looking for your costliest mistake. Choose a hand to see it first.")
            self._report_place.addWidget(label(text, wrap=True))
            return
        review, others = self.reviewer.reviews.get(place), self._others.get(place, [])
        self._report = report = HandReport(
            self._open, review, others, self._four_colour, self.bookmark.with_points
        )
        report.replay_requested.connect(self._replay)
        report.practice_requested.connect(self._practise)
        report.lines_requested.connect(self._show_lines)
        report.puzzle_requested.connect(self._try_again)
        self._report_place.addWidget(report)
        report.show()
        tab_through(
            self.back_button, self.switch, self.hands, *report.buttons.values(), self.points
        )

    @property
    def _open(self) -> ListedHand:
        return self._subject.hands[self.bookmark.row or 0]

    def _replay(self, move_count: int | None) -> None:
        assert self._report
        self.bookmark.button = None if move_count is None else (move_count, "replay")
        _, match, hand = self._open
        review = self.reviewer.reviews.get(self.bookmark.row or 0)
        notes = review_words.table_notes(review, self._report.names) if review else {}
        self.replay_requested.emit(match, hand.deal_index, move_count or 0, notes)

    def _practise(self) -> None:
        self.bookmark.button = None, "practice"
        self.practice_requested.emit(self._open.match.rewound(self._open.hand.deal_index, 0))

    def _try_again(self, finding: Finding) -> None:
        count = finding.decision.move_count
        self.bookmark.button = count, "puzzle"
        before = self._open.match.rewound(self._open.hand.deal_index, count)
        self.puzzle_requested.emit(before, finding.decision.made[0])

    def _show_lines(self, finding: Finding) -> None:
        self.bookmark.button = finding.decision.move_count, "lines"
        _, match, hand = self._open
        view, verdict = hand.view(finding.decision), finding.verdict
        lines, reason = verdict.lines, verdict.reason
        assert lines
        self.lines_requested.emit(Comparison(view, about_of(match), lines, reason, hand.seat))
