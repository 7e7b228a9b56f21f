"""Buttons with a portrait: a seat on the cloth, and someone who may take it."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QPushButton, QSizePolicy

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import CENTRE, draw_box, inset, square, write
from batak_desktop.ui.kit.controls.drawn import DrawnButton
from batak_desktop.ui.kit.controls.layouts import column, row
from batak_desktop.ui.kit.controls.widgets import label, picture_label

_NOBODY = "icons/people"
_SHADE = QColor(12, 6, 2, 130)


class SeatTile(DrawnButton):
    _portrait = _name = _role = ""

    def display(self, portrait: str, name: str, role: str) -> None:
        self._portrait, self._name, self._role = portrait, name, role
        self.setAccessibleName(f"{role}: {name}")
        self.update()

    def draw(self, painter: QPainter, whole: QRectF) -> None:
        box, em = whole.adjusted(3, 3, -3, -3), theme.text_size()
        side = round(min(0.76 * box.width(), box.height() - 3.4 * em))
        face = square(box.center() - QPointF(0, 1.5 * em), side)
        plate = QRectF(box.left(), face.bottom() + 0.3 * em, box.width(), 1.6 * em)
        chosen = self.isChecked()
        ring = theme.BRASS_LIGHT if chosen or self.underMouse() else None
        draw_box(painter, face, side / 2, _SHADE, ring, 0.4 * em)
        if self._portrait:
            images.draw(painter, self._portrait, face)
        else:
            images.draw(painter, _NOBODY, inset(face, side / 4), theme.MUTED)
        edge = theme.TURQUOISE if self.hasFocus() else None
        draw_box(painter, plate, 0.4 * em, theme.BRASS if chosen else _SHADE, edge, 3)
        ink, font = theme.INK if chosen else theme.CREAM, theme.font(em, True, serif=True)
        write(painter, plate.adjusted(4, 0, -4, 0), self._name or self._role, font, ink, CENTRE)
        if self._name:
            under = plate.translated(0, 1.45 * em)
            write(painter, under, self._role, theme.font(0.85 * em), theme.CREAM, CENTRE)


class Candidate(QPushButton):
    """A line of the list, as tall as its words need."""

    def __init__(self, portrait: str, name: str, about: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAccessibleDescription(about)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        side = round(3.2 * theme.text_size())
        face = picture_label(portrait or _NOBODY, side, side, None if portrait else theme.BRASS)
        self._lines = label(name, "strong", wrap=True), label(about, "note", wrap=True)
        self._box = row(face, (column(*self._lines, spacing=0), 1), spacing=10, margin=6)
        self.setLayout(self._box)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.toggled.connect(self._set_ink)

    def add_line(self, text: str) -> None:
        self._lines[1].setText(f"{self._lines[1].text()}\n{text}")
        self.setAccessibleDescription(self._lines[1].text())

    def minimumSizeHint(self) -> QSize:
        return self._box.minimumSize()

    def _set_ink(self) -> None:
        for line in self._lines:
            line.setStyleSheet(f"color: {theme.PAPER}" if self.isChecked() else "")
