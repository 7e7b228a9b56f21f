"""A glass of tea, for whatever room is left bare."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import square

from .drawn import DrawnWidget


class Tea(DrawnWidget):
    def __init__(self, share: float = 1, least: int = 0) -> None:
        """It takes that share of its room, unless that is under `least` letters' heights."""
        super().__init__()
        self._share, self._least = share, least

    def draw(self, painter: QPainter, whole: QRectF) -> None:
        side = self._share * min(self.width(), self.height())
        if side >= self._least * theme.text_size():
            images.draw(painter, "icons/tea", square(whole.center(), side))
