"""A game as it lies on the cloth: a fan of cards with its name."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter
from PySide6.QtWidgets import QBoxLayout

from batak_desktop.engine.variants import VARIANTS
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art.drawing import CENTRE, LEFT, draw_box
from batak_desktop.ui.kit.art.fan import draw_fan
from batak_desktop.ui.kit.controls.choice import Choice
from batak_desktop.ui.kit.controls.drawn import DrawnButton
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import variant_name, variant_summary

_BACK = "backs/cobalt"
_SIGNS = {
    "esli_ihale": ("cards/HQ", "cards/HK"),
    "koz_maca": ("cards/SA",),
    "ihale": ("cards/CA", "cards/HA", "cards/DA"),
    "klasik": ("cards/CJ", "cards/CQ", "cards/CK"),
    "gommeli": (_BACK,) * 4,
    "defineli": ("backs/coral",) * 3 + ("cards/DK",),
    "ihalesiz": ("cards/S2", "cards/S3", "cards/S4"),
    "uc_bes_sekiz": ("cards/C3", "cards/H5", "cards/S8"),
}
_SHADE = QColor(12, 6, 2, 110)
_WRAP = Qt.TextFlag.TextWordWrap


class GameTile(DrawnButton):
    """It fills the room that it is given. In a list, the name stands beside the cards."""

    def __init__(self, variant: str, in_list: bool = False) -> None:
        super().__init__(variant_name(variant))
        self._cards, self._in_list = _SIGNS.get(variant, (_BACK,)), in_list
        self.setAccessibleDescription(variant_summary(variant))

    def minimumSizeHint(self) -> QSize:
        return QSize(100, 36)

    def draw(self, painter: QPainter, whole: QRectF) -> None:
        box, em = whole.adjusted(3, 3, -3, -3), theme.text_size()
        chosen = self.isChecked()
        if chosen or self.underMouse():
            fill = theme.BRASS if chosen and self._in_list else _SHADE
            draw_box(painter, box, 0.7 * em, fill, theme.BRASS if chosen else None, 2)
        if self.hasFocus():
            draw_box(painter, box.adjusted(-2, -2, 2, 2), 0.7 * em + 2, None, theme.TURQUOISE, 2)
        if self._in_list:
            side = min(1.15 * box.height(), 0.36 * box.width())
            fan = QRectF(box.left() + 2, box.top() + 2, side, box.height() - 4)
            words = box.adjusted(side + 0.4 * em, 0, -4, 0)
            self._write_name(painter, words, LEFT)
        else:
            fan = self._write_below(painter, box)
        self._draw_fan(painter, fan)

    def _write_below(self, painter: QPainter, box: QRectF) -> QRectF:
        """Returns the room that is left for the cards."""
        em = theme.text_size()
        # By the room that all the tiles share, so that they agree.
        room = (self.parentWidget() or self).size()
        told = room.width() > 45 * em and room.height() > 36 * em
        plate = QRectF(box.left() + 4, 0, box.width() - 8, 1.7 * em)
        plate.moveBottom(box.bottom() - (3.7 * em if told else 4))
        if told:
            plate.adjust(0.1 * box.width(), 0, -0.1 * box.width(), 0)
            painter.setFont(theme.font(0.85 * em))
            painter.setPen(QColor(theme.CREAM))
            line = QRectF(box.left() + 8, plate.bottom() + 4, box.width() - 16, 3.4 * em)
            painter.drawText(
                line, Qt.AlignmentFlag.AlignHCenter | _WRAP, self.accessibleDescription()
            )
        draw_box(painter, plate, 0.4 * em, theme.BRASS if self.isChecked() else _SHADE)
        self._write_name(painter, plate.adjusted(3, 0, -3, 0), CENTRE)
        return QRectF(
            box.left(), box.top() + 0.3 * em, box.width(), plate.top() - box.top() - 0.5 * em
        )

    def _write_name(self, painter: QPainter, box: QRectF, align: Qt.AlignmentFlag) -> None:
        name = self.accessibleName()
        for size in range(theme.text_size(), 8, -1):
            font = theme.font(size, bold=True, serif=True)
            needed = QFontMetricsF(font).boundingRect(box, _WRAP, name)
            if needed.height() <= box.height() and needed.width() <= box.width():
                break
        painter.setFont(font)
        painter.setPen(QColor(theme.INK if self.isChecked() else theme.CREAM))
        painter.drawText(box, align | _WRAP, name)

    def _draw_fan(self, painter: QPainter, box: QRectF) -> None:
        height = min(0.88 * box.height(), 0.68 * box.width())
        middle = box.center() - QPointF(0, 0.04 * height)
        draw_fan(painter, self._cards, middle, height, 19 - 2.5 * len(self._cards), 1)


def game_list(chosen: str) -> Choice:
    """Every game, one below another, for the side of a page."""
    games = Choice(
        tr("Game", "variant"), [(name, GameTile(name, in_list=True)) for name in VARIANTS], chosen
    )
    games.box.setDirection(QBoxLayout.Direction.TopToBottom)
    games.box.setSpacing(0)
    games.setMinimumWidth(190)
    return games
