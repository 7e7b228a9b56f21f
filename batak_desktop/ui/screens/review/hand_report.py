"""One hand's review: the results, the mistakes with the dearest first, then the rest."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLayout, QPushButton, QWidget

from batak_desktop.coach.review.findings import Finding, HandReview, Mark
from batak_desktop.coach.review.hands import Hand
from batak_desktop.engine.cards import Card, in_deck_order
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.cloth import RULE_INK, Columns, ruling
from batak_desktop.ui.kit.controls.notepad import BALLPOINT
from batak_desktop.ui.kit.controls.widgets import Part, button, column, label, picture_label, row
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import level_name

from . import review_words
from .move_strip import MoveStrip

# The cards in hand spread out before any of their row is left empty.
_ROOM = 1000
_COLUMN_EMS = 27
_INKS = {Mark.MISTAKE: theme.INK_RED, Mark.STYLE: BALLPOINT, Mark.GOOD: theme.INK_GREEN}


class HandReport(QWidget):
    # With the move count of a finding, or None for the whole hand.
    replay_requested = Signal(object)
    lines_requested = Signal(object)
    puzzle_requested = Signal(object)

    def __init__(
        self,
        hand: Hand,
        review: HandReview | None,
        names: Sequence[str],
        four_colour: bool,
        with_points: bool,
    ) -> None:
        super().__init__()
        self._names, self._four_colour, self._with_points = names, four_colour, with_points
        # In the order shown, by the finding's move count and what the button is for.
        self.buttons: dict[tuple[int | None, str], QPushButton] = {}
        parts: list[Part] = [self._results(hand, review)]
        if review is None:
            parts.append(
                _remark("hint", theme.INK_MUTED, tr("This hand has not been reviewed yet."))
            )
        elif not review.mistakes:
            parts.append(_remark("check", theme.INK_GREEN, tr("No clear mistake in this hand.")))
        if review and review.findings:
            findings = sorted(review.findings, key=lambda each: -each.cost)
            parts.append(Columns(_COLUMN_EMS, *map(self._finding, findings)))
        self.setLayout(column(*parts, spacing=10))

    def _results(self, hand: Hand, review: HandReview | None) -> QLayout:
        title = label(tr("Hand {number}").format(number=hand.number), "heading")
        replay = button(tr("Replay"), lambda: self.replay_requested.emit(None))
        self.buttons[None, "replay"] = replay
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        grid.setHorizontalSpacing(theme.SPACE)
        grid.setVerticalSpacing(2)
        results = [(tr("As played"), review_words.result(hand.deal, hand.seat))]
        if review:
            results.append((level_name("expert"), review_words.result(review.expert, hand.seat)))
            if review.open_tricks and hand.deal.bids[hand.seat] != 0:
                results.append((tr("Cards open"), review_words.open_cards(review)))
        for line, (name, text) in enumerate(results):
            grid.addWidget(label(name, "strong"), line, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(label(text, wrap=True), line, 1)
        contract = label(review_words.contract(hand.deal, self._names), "note", wrap=True)
        heading = row(title, contract, replay)
        heading.setStretch(1, 1)
        return column(heading, grid, spacing=4)

    def _finding(self, finding: Finding) -> QWidget:
        moment, verdict = review_words.moment(finding.decision), review_words.verdict(finding)
        why, count = review_words.why(finding, self._names), finding.decision.move_count
        notes = [review_words.mark_name(finding.verdict.mark), moment]
        if self._with_points:
            notes.append(review_words.points(finding))
        caption = label(" · ".join(notes), "note", wrap=True)
        caption.setStyleSheet(f"color: {_INKS[finding.verdict.mark]}")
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
        if finding.in_play and finding.verdict.mark is Mark.MISTAKE:
            actions["puzzle"] = button(
                tr("Try this again"), lambda: self.puzzle_requested.emit(finding)
            )
        for name, action in actions.items():
            action.setAccessibleDescription(f"{moment}. {verdict} {why}")
            self.buttons[count, name] = action
        block = QWidget()
        parts = column(*words, spacing=2), self._pictures(finding), row(*actions.values(), None)
        block.setLayout(column(ruling(), *parts, spacing=6))
        return block

    def _pictures(self, finding: Finding) -> QLayout:
        before, mark = finding.decision.before, finding.verdict.mark
        captions = {
            Mark.MISTAKE: tr("Better"),
            Mark.STYLE: tr("Pays more"),
            Mark.GOOD: tr("Tempting"),
        }
        other_ink = theme.INK_GREEN if mark is Mark.MISTAKE else RULE_INK
        pictures = row(
            self._strip(tr("Chosen"), _in_order(finding.decision.made), _INKS[mark]),
            self._strip(captions[mark], _in_order(finding.verdict.instead), other_ink),
        )
        pictures.addSpacing(theme.SPACE // 2)
        if before.trick:
            trick = [card for _, card in before.trick]
            pictures.addLayout(self._strip(tr("On the table"), trick), _ROOM)
        elif before.phase is not Phase.BURYING:
            held = sorted(before.hands[before.turn or 0], key=_as_held)
            pictures.addLayout(self._strip(tr("In hand"), held), _ROOM)
        pictures.addStretch(1)
        return pictures

    def _strip(self, caption: str, moves: Sequence[Move], colour: str = "") -> QLayout:
        strip = MoveStrip(moves, self._four_colour, colour)
        strip.setAccessibleName(f"{caption}: {strip.accessibleName()}")
        return column(label(caption, "note"), strip, spacing=2)


def _in_order(moves: Sequence[Move]) -> Sequence[Move]:
    return in_deck_order(move for move in moves if isinstance(move, Card)) or moves


def _as_held(card: Card) -> tuple[int, int]:
    """Red and black by turns, from the ace down."""
    return "SHCD".index(card.suit), -card.rank


def _remark(icon: str, colour: str, text: str) -> QLayout:
    side = theme.text_size() + 9
    return row(picture_label(f"icons/{icon}", side, side, colour), label(text, wrap=True))
