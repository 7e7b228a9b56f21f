"""A glass of tea, for whatever cloth the list of hands leaves bare."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from batak_desktop.ui.kit import art, theme


class Tea(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        side = 0.8 * min(self.width(), self.height())
        if side >= 5 * theme.text_size():
            spot = QRectF(0, 0, side, side)
            spot.moveCenter(QRectF(self.rect()).center())
            with QPainter(self) as painter:
                art.draw(painter, "icons/tea", spot)
