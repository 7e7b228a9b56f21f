"""One hand's review: the two results, then the costly decisions, the dearest first."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QPushButton, QWidget

from batak_desktop.coach.findings import Finding, HandReview
from batak_desktop.coach.hands import Hand
from batak_desktop.engine.cards import Card, in_deck_order
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.widgets import Panel, button, column, label, picture_label, row
from batak_desktop.ui.text.coach_words import points_text
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import level_name

from . import review_words
from .move_strip import MoveStrip

# The cards in hand spread out before any of their row is left empty.
_ROOM = 1000


class HandReport(QWidget):
    """`replay` is called with the move count of a finding, or None for the whole hand."""

    def __init__(
        self,
        hand: Hand,
        review: HandReview | None,
        names: Sequence[str],
        four_colour: bool,
        replay: Callable[[int | None], None],
    ) -> None:
        super().__init__()
        self._four_colour, self._replay = four_colour, replay
        # By move count, in the order shown.
        self.buttons: dict[int | None, QPushButton] = {}
        parts: list[QWidget] = [self._results(hand, review, names)]
        if review is None:
            parts.append(_remark("hint", theme.MUTED, tr("This hand has not been reviewed yet.")))
        elif not review.findings:
            parts.append(_remark("check", theme.GOOD, tr("No clear mistake in this hand.")))
        else:
            parts += map(self._finding, sorted(review.findings, key=lambda each: -each.cost))
        method = tr(
            "Each decision is judged on what could be seen at the time. Its cost counts the points "
            "expected to go to the rivals as well as those lost, so it can exceed the hand's "
            "score. The expert plays each hand once, so luck remains in its score."
        )
        self.setLayout(column(*parts, label(method, "note", wrap=True), None, spacing=8))

    def _results(self, hand: Hand, review: HandReview | None, names: Sequence[str]) -> Panel:
        title = label(tr("Hand {number}").format(number=hand.number), "heading")
        self.buttons[None] = button(tr("Replay"), lambda: self._replay(None), "quiet", "play")
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        grid.setHorizontalSpacing(theme.SPACE)
        grid.setVerticalSpacing(2)
        results = [(tr("As played"), hand.deal)]
        if review:
            results.append((level_name("expert"), review.expert))
        for line, (name, deal) in enumerate(results):
            grid.addWidget(label(name, "strong"), line, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(label(review_words.result(deal, hand.seat), wrap=True), line, 1)
        heading = row(title, label(review_words.contract(hand.deal, names), "note", wrap=True))
        heading.setStretch(1, 1)
        heading.addWidget(self.buttons[None])
        return _compact(heading, grid)

    def _finding(self, finding: Finding) -> Panel:
        decision, before = finding.decision, finding.decision.before
        moment, verdict = review_words.moment(decision), review_words.verdict(finding)
        cost = label(points_text(before.rules, -finding.cost), "strong")
        cost.setStyleSheet(f"color: {theme.BAD}")
        show = button(tr("See it on the table"), lambda: self._replay(decision.move_count))
        show.setAccessibleDescription(f"{moment}. {verdict}")
        self.buttons[decision.move_count] = show
        pictures = row(
            self._strip(tr("Chosen"), _in_order(decision.made), theme.BAD),
            self._strip(tr("Better"), _in_order(finding.better), theme.GOOD),
        )
        pictures.addSpacing(theme.SPACE // 2)
        if before.trick:
            trick = [card for _, card in before.trick]
            pictures.addLayout(self._strip(tr("On the table"), trick), _ROOM)
        elif before.phase is not Phase.BURYING:
            held = sorted(before.hands[before.turn or 0], key=_as_held)
            pictures.addLayout(self._strip(tr("In hand"), held), _ROOM)
        pictures.addStretch(1)
        heading = row(cost, label(moment, "strong", wrap=True), show)
        heading.setStretch(1, 1)
        return _compact(heading, label(verdict, wrap=True), pictures)

    def _strip(self, caption: str, moves: Sequence[Move], colour: str = "") -> QLayout:
        strip = MoveStrip(moves, self._four_colour, colour)
        strip.setAccessibleName(f"{caption}: {strip.accessibleName()}")
        return column(label(caption, "note"), strip, spacing=2)


def _in_order(moves: Sequence[Move]) -> Sequence[Move]:
    return in_deck_order(move for move in moves if isinstance(move, Card)) or moves


def _as_held(card: Card) -> tuple[int, int]:
    """Red and black by turns, from the ace down."""
    return "SHCD".index(card.suit), -card.rank


def _remark(icon: str, colour: str, text: str) -> Panel:
    side = theme.text_size() + 9
    return _compact(row(picture_label(f"icons/{icon}", side, side, colour), label(text, wrap=True)))


def _compact(*parts: QWidget | QLayout) -> Panel:
    panel = Panel(*parts)
    panel.body.setSpacing(6)
    panel.body.setContentsMargins(theme.SPACE + 2, 10, theme.SPACE + 2, 10)
    return panel
