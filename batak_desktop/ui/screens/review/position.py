"""A position as the player saw it, with the move made and the other one marked."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QLayout

from batak_desktop.coach.review.findings import Assessment, Finding
from batak_desktop.engine.cards import Card, in_deck_order
from batak_desktop.engine.moves import Move
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.cloth import RULE_INK
from batak_desktop.ui.kit.controls.layouts import column, row
from batak_desktop.ui.kit.controls.notepad import BALLPOINT
from batak_desktop.ui.kit.controls.widgets import label
from batak_desktop.ui.text.language import tr

from . import review_words
from .move_strip import MoveStrip

INKS = {
    Assessment.MISTAKE: theme.INK_RED,
    Assessment.STYLE: BALLPOINT,
    Assessment.GOOD: theme.INK_GREEN,
}
# Cards spread out before any of their row is left empty.
_ROOM = 1000


def position_of(finding: Finding, seat: int, names: Sequence[str], four_colour: bool) -> QLayout:
    """`seat` is the player's own, which is the dummy when they decide for their partner."""

    def strip(caption: str, moves: Sequence[Move], rings: Mapping[Move, str]) -> QLayout:
        picture = MoveStrip(moves, four_colour, rings)
        picture.setAccessibleDescription(picture.accessibleName())
        picture.setAccessibleName(f"{caption}: {picture.accessibleName()}")
        return column(label(caption, "note"), picture, spacing=2)

    view, mark = finding.decision.view, finding.verdict.mark
    made, instead = _in_order(finding.decision.made), _in_order(finding.verdict.instead)
    own_rings = dict.fromkeys(made, INKS[mark])
    other_rings = dict.fromkeys(
        instead, theme.INK_GREEN if mark is Assessment.MISTAKE else RULE_INK
    )
    other = {
        Assessment.MISTAKE: tr("Better"),
        Assessment.STYLE: tr("Pays more"),
        Assessment.GOOD: tr("Tempting"),
    }
    chosen = strip(tr("Chosen"), made, own_rings)
    choice = row((chosen, _ROOM), (strip(other[mark], instead, other_rings), _ROOM))
    if view.trick:
        choice.addSpacing(theme.SPACE // 2)
        choice.addLayout(strip(tr("On the table"), [card for _, card in view.trick], {}), _ROOM)
    choice.addStretch(1)
    # Two burials may have cards in common.
    rings = {move: (other_rings | own_rings)[move] for move in {*made} ^ {*instead}}
    hands = row()
    for holder in sorted(range(len(view.hands)), key=lambda each: each != seat):
        if held := view.hands[holder]:
            caption = _whose(holder, seat, view.dummy)
            hands.addLayout(strip(caption, sorted(held, key=_as_held), rings), _ROOM)
    hands.addStretch(1)
    position = column(choice, hands, spacing=4)
    if facts := review_words.standing(view, names):
        position.addWidget(label(facts, "note", wrap=True))
    return position


def _whose(holder: int, seat: int, dummy: int | None) -> str:
    if holder == seat:
        return tr("In hand")
    return tr("The dummy") if holder == dummy else tr("Your partner's cards")


def _in_order(moves: Sequence[Move]) -> Sequence[Move]:
    return in_deck_order(move for move in moves if isinstance(move, Card)) or moves


def _as_held(card: Card) -> tuple[int, int]:
    """Red and black by turns, from the ace down."""
    return "SHCD".index(card.suit), -card.rank
