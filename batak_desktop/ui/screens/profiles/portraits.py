"""A portrait that can be pressed, with a name plate under it if it has a name."""

from collections.abc import Mapping
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import CENTRE, SHADOW, draw_box, fits, inset, write_name
from batak_desktop.ui.kit.controls.choice import Choice
from batak_desktop.ui.kit.controls.drawn import DrawnButton
from batak_desktop.ui.kit.controls.widgets import plain_tip

_RING = 7


class PortraitButton(DrawnButton):
    """`picture` is a portrait, or a one-colour icon. While checked it has a ring of `ink`."""

    def __init__(self, picture: str, name: str, plate: bool = True, ink: str = theme.BRASS) -> None:
        super().__init__()
        self._plate, self._ink = plate, ink
        self._side, self._text = 1, 1
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(True)
        self.dress(picture, name)

    def dress(self, picture: str, name: str) -> None:
        self._picture = picture
        self.setAccessibleName(name)
        self.setToolTip(plain_tip(name))
        self.update()

    def scale(self, side: float, text: float = 0) -> None:
        self._side, self._text = round(side), round(text)
        self.setFixedSize(self.size_at(side, text if self._plate else 0))

    @staticmethod
    def size_at(side: float, text: float) -> QSize:
        whole = round(side) + 2 * _RING
        return QSize(max(whole, round(5.4 * text)), whole + round(1.2 * text))

    def minimumSizeHint(self) -> QSize:
        return self.minimumSize()

    def draw(self, painter: QPainter, whole: QRectF) -> None:
        side = self._side
        face = QRectF((self.width() - side) // 2, _RING, side, side)

        def ring(gap: float, colour: str, width: float) -> None:
            draw_box(painter, inset(face, -gap), side, None, colour, width)

        if self.isChecked() or self.underMouse():
            ring(1.5, self._ink, 4 if self.isChecked() else 2)
        if self.hasFocus():
            ring(5.5, theme.TURQUOISE if self._plate else theme.INK, 2.5)
        if self._picture.startswith("icons/"):
            draw_box(painter, face, side, SHADOW, theme.MUTED, 1.5)
            images.draw(painter, self._picture, inset(face, side / 4), theme.CREAM)
        else:
            images.put(painter, self._picture, face.x(), face.y(), side, side)
        if self._plate:
            self._paint_plate(painter)

    def _paint_plate(self, painter: QPainter) -> None:
        height, chosen = 1.55 * self._text, self.isChecked()
        plate = QRectF(1, self.height() - height - 1, self.width() - 2, height)
        draw_box(painter, plate, height / 3, self._ink if chosen else theme.PANEL, theme.LINE)
        font, colour = theme.font(self._text, bold=chosen), theme.INK if chosen else theme.CREAM
        name, line = self.accessibleName(), plate.adjusted(3, 0, -3, 0)
        if not fits(name, font, line.width()):
            font = theme.font(0.85 * self._text)
        write_name(painter, line, name, font, colour, CENTRE)


class PortraitGrid(Choice):
    """In rows, which the arrow keys still walk as one. `text` is the size of names, or 0."""

    def __init__(
        self, name: str, portraits: Mapping[str, PortraitButton], value: str, text: int
    ) -> None:
        super().__init__(name, list(portraits.items()), value)
        self.portraits, self._text = portraits, text
        for each in portraits.values():
            self.box.removeWidget(each)

    def fit(self, room: QSize, least: int, most: int) -> None:
        """As large as fits. At the `least` size they take the height that they need."""
        count, gap = len(self.portraits), self._text // 2
        for side in range(most, least - 1, -1):
            text = self._text and max(self._text, side / 7)
            cell = PortraitButton.size_at(side, text) + QSize(gap, gap)
            rows = ceil(count / max(1, room.width() // cell.width()))
            if rows * cell.height() <= room.height():
                break
        across = ceil(count / rows)
        for index, each in enumerate(self.portraits.values()):
            line, place = divmod(index, across)
            left = (room.width() - min(across, count - line * across) * cell.width() + gap) // 2
            each.scale(side, text)
            each.move(left + place * cell.width(), line * cell.height())
        self.setFixedHeight(rows * cell.height())
