"""Who sits where: a name at each side of a small table."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPainterPath, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QSizePolicy, QWidget

from batak_desktop.engine import Rules
from batak_desktop.game.about import clean_text
from batak_desktop.game.pads.keeping import with_profiles
from batak_desktop.game.players import MAX_NAME, Person
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art.drawing import square
from batak_desktop.ui.kit.art.felt import paint_table
from batak_desktop.ui.kit.controls.notepad import BALLPOINT
from batak_desktop.ui.kit.speech import name_drop_down
from batak_desktop.ui.text.language import tr

from .pad_words import nameless

# Each seat's row and first column, counter-clockwise from the bottom.
_PLACES = {4: ((2, 1), (1, 2), (0, 1), (1, 0)), 3: ((2, 1), (1, 2), (1, 0))}
_STYLE = f"""
QComboBox, QComboBox:hover {{ background: {theme.PAPER}; border-color: {theme.PAPER};
    color: {BALLPOINT}; padding-left: 8px; padding-right: 0;
    placeholder-text-color: {theme.INK_MUTED}; }}
QComboBox:focus {{ border-color: {theme.TURQUOISE}; }}
QComboBox QLineEdit {{ placeholder-text-color: {theme.INK_MUTED};
    border: none; padding: 0; background: transparent; }}
"""


class _NameBox(QComboBox):
    def __init__(self, seat: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.setEditable(True)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        # It would finish "Al" as "Ali", and by English letter case.
        self.setCompleter(None)  # type: ignore[arg-type]
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        name_drop_down(self, nameless(seat))
        if edit := self.lineEdit():
            edit.setMaxLength(MAX_NAME)
            edit.setPlaceholderText(nameless(seat))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.focusNextChild()
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class PadSeating(QWidget):
    """A name is typed, or taken from a list. One that is a profile's stands for that profile."""

    changed = Signal()

    def __init__(self, seated: Sequence[Person], known: Sequence[Person], felt: str) -> None:
        super().__init__()
        self._felt, self._seats = felt, 4
        self._known = (*seated, *known)
        self.setStyleSheet(_STYLE)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.boxes = [_NameBox(seat, self) for seat in range(4)]
        for seat, box in enumerate(self.boxes):
            box.addItems(list(dict.fromkeys(each.name for each in known if each.name)))
            box.setEditText(seated[seat].name if seat < len(seated) else "")
            if edit := box.lineEdit():
                edit.setCursorPosition(0)  # Or a long name shows its end.
            box.currentTextChanged.connect(self.changed)
        self._grid = QGridLayout(self)
        edge = round(1.3 * theme.text_size())
        self._grid.setContentsMargins(edge, edge - 4, edge, edge - 4)
        self._grid.setSpacing(6)
        for index in range(4):
            self._grid.setColumnStretch(index, 1)

    def show_rules(self, rules: Rules) -> None:
        self._seats = rules.seats
        for seat, box in enumerate(self.boxes):
            self._grid.removeWidget(box)
            box.setVisible(seat < rules.seats)
            if seat < rules.seats:
                self._grid.addWidget(box, *_PLACES[rules.seats][seat], 1, 2)
            partner = rules.partner_of(seat)
            text = tr("Partner: {name}").format(name=nameless(partner or 0))
            box.setAccessibleDescription("" if partner is None else text)

    @property
    def players(self) -> list[Person]:
        return self.everyone[: self._seats]

    @property
    def everyone(self) -> list[Person]:
        """With the fourth seat, whether or not the game has one."""
        return with_profiles((clean_text(box.currentText()) for box in self.boxes), self._known)

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, rim = QRectF(self.rect()), theme.text_size() / 2
        side = whole.height() - 4 * rim
        medallion = square(whole.center(), side)
        outline = QPainterPath()
        outline.addRoundedRect(whole, 3 * rim, 3 * rim)
        with QPainter(self) as painter:
            painter.setClipPath(outline)
            paint_table(painter, whole, whole.adjusted(rim, rim, -rim, -rim), self._felt, medallion)
