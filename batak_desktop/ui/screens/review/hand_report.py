"""One hand's review: the results, the mistakes with the dearest first, then the rest."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLayout, QPushButton, QWidget

from batak_desktop.coach.review.findings import Assessment, Finding, HandReview
from batak_desktop.engine.deal import Deal
from batak_desktop.game.about import about_of
from batak_desktop.game.reviews.subject import ListedHand
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.cloth import Columns, ruling
from batak_desktop.ui.kit.controls.layouts import Part, block, column, row
from batak_desktop.ui.kit.controls.widgets import button, label, picture_label
from batak_desktop.ui.kit.speech import describe_by
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import seat_names

from . import hand_words, review_words
from .position import INKS, position_of

_COLUMN_EMS = 32


class HandReport(QWidget):
    # With the move count of a finding, or None for the whole hand.
    replay_requested = Signal(object)
    practice_requested = Signal()
    lines_requested = Signal(object)
    puzzle_requested = Signal(object)

    def __init__(
        self,
        listed: ListedHand,
        review: HandReview | None,
        others: Sequence[tuple[str, Deal]],
        four_colour: bool,
        with_points: bool,
    ) -> None:
        """`others` is how the same cards went for somebody else, by name."""
        super().__init__()
        self._seat = listed.hand.seat
        self._four_colour, self._with_points = four_colour, with_points
        self.names = seat_names(about_of(listed.match).players)
        # In the order shown, by the finding's move count and what the button is for.
        self.buttons: dict[tuple[int | None, str], QPushButton] = {}
        parts: list[Part] = [self._heading(listed), self._results(listed, review, others)]
        if review is None:
            waiting = tr("This hand has not been reviewed yet.")
            parts.append(_remark("hint", theme.INK_MUTED, waiting))
        elif summary := hand_words.summary(review, self.names):
            is_approved = review.is_clean and review.has_cards
            icon = ("check", theme.INK_GREEN) if is_approved else ("hint", theme.INK_MUTED)
            parts.append(_remark(*icon, summary))
        self.setLayout(lines := column(*parts, spacing=8))
        describe_by(self.buttons[None, "replay"], self)
        if review and review.findings:
            findings = sorted(review.findings, key=lambda each: -each.cost)
            lines.addWidget(Columns(_COLUMN_EMS, *map(self._finding, findings)))

    def _heading(self, listed: ListedHand) -> QLayout:
        title = label(tr("Hand {number}").format(number=listed.number), "heading")
        contract = label(hand_words.contract(listed.hand.deal, self.names), "note", wrap=True)
        replay = button(tr("Replay"), lambda: self.replay_requested.emit(None))
        practice = button(tr("Play it again"), self.practice_requested.emit)
        self.buttons |= {(None, "replay"): replay, (None, "practice"): practice}
        heading = row(title, None, replay, practice)
        return column(heading, contract, spacing=0)

    def _results(
        self, listed: ListedHand, review: HandReview | None, others: Sequence[tuple[str, Deal]]
    ) -> QLayout:
        deal = listed.hand.deal
        played = [(tr("As played"), deal), *others]
        results = [(name, hand_words.result(each, self._seat)) for name, each in played]
        if review and review.hindsight.open_tricks and deal.contract.target(self._seat) != 0:
            results.append((tr("Cards open"), hand_words.open_cards(review)))
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        grid.setHorizontalSpacing(theme.SPACE)
        grid.setVerticalSpacing(2)
        for line, (name, text) in enumerate(results):
            grid.addWidget(label(name, "strong"), line, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(label(text, wrap=True), line, 1)
        return grid

    def _finding(self, finding: Finding) -> QWidget:
        moment = review_words.moment(finding.decision, self._seat)
        verdict, why = review_words.verdict(finding), review_words.why(finding, self.names)
        count = finding.decision.move_count
        notes = [review_words.mark_name(finding.verdict.mark), moment]
        if self._with_points:
            notes.append(review_words.points(finding))
        caption = label(" · ".join(notes), "note", wrap=True)
        caption.setStyleSheet(f"color: {INKS[finding.verdict.mark]}")
        words = [caption, label(verdict, "strong", wrap=True)]
        if why:
            words.append(label(why, wrap=True))
        actions = {}
        if finding.verdict.lines:
            actions["lines"] = button(
                tr("Show me", "beside the replay"), lambda: self.lines_requested.emit(finding)
            )
        actions["replay"] = button(
            tr("See it on the table"), lambda: self.replay_requested.emit(count)
        )
        if finding.decision.in_play and finding.verdict.mark is Assessment.MISTAKE:
            actions["puzzle"] = button(
                tr("Try this again"), lambda: self.puzzle_requested.emit(finding)
            )
        for name, action in actions.items():
            action.setAccessibleDescription(moment)
            self.buttons[count, name] = action
        position = position_of(finding, self._seat, self.names, self._four_colour)
        parts = column(*words, spacing=2), position, row(*actions.values(), None)
        whole = block(ruling(), *parts, spacing=6)
        describe_by(next(iter(actions.values())), whole)
        return whole


def _remark(icon: str, colour: str, text: str) -> QLayout:
    side = theme.text_size() + 9
    return row(picture_label(f"icons/{icon}", side, side, colour), label(text, wrap=True))
