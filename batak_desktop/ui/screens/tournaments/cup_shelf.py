"""The shelf on which the league's four cups stand."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from batak_desktop.game.tournaments.league import DIVISIONS
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import CENTRE, draw_box, write
from batak_desktop.ui.kit.controls.drawn import DrawnWidget
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.tournament_words import division_name, division_sign


class CupShelf(DrawnWidget):
    """A cup not yet won is a shadow. The plate of the player's own division is polished."""

    def __init__(self) -> None:
        super().__init__()
        self._cups: Sequence[int] = [0] * DIVISIONS
        self._division = 0
        self.setAccessibleName(tr("Cups"))

    def display(self, cups: Sequence[int], division: int) -> None:
        self._cups, self._division = cups, division
        won = (f"{division_name(each)}: {count}" for each, count in enumerate(cups))
        self.setAccessibleDescription(", ".join(won))
        self.update()

    def draw(self, painter: QPainter, whole: QRectF) -> None:
        size = theme.text_size()
        plank = QRectF(0, whole.bottom() - 1.9 * size, whole.width(), 1.9 * size)
        wood = QLinearGradient(plank.topLeft(), plank.bottomLeft())
        wood.setStops([(0, QColor("#a8733f")), (0.14, QColor("#7a4c27")), (1, QColor("#4d2e17"))])
        step = whole.width() / DIVISIONS
        height = round(min(plank.top() - 10, 1.28 * step))
        draw_box(painter, whole, 6, theme.PANEL, "#5f3a1d", 3)
        painter.fillRect(plank, wood)
        for division, count in enumerate(self._cups):
            middle, width = (division + 0.5) * step, round(0.75 * height)
            cup, top = f"trophies/cup-{division}", plank.top() - height + 2
            painter.setOpacity(1 if count else 0.14)
            images.put(painter, cup, middle - width / 2, top, width, height)
            painter.setOpacity(1)
            plate = QRectF(division * step + 4, plank.top() + 0.42 * size, step - 8, 1.25 * size)
            is_own = division == self._division
            draw_box(painter, plate, 3, theme.BRASS if is_own else theme.WALNUT)
            name = division_sign(division) + (f" ×{count}" if count > 1 else "")
            ink = theme.INK if is_own else theme.MUTED
            write(painter, plate, name, theme.font(0.85 * size, bold=is_own), ink, CENTRE)
