"""Previews: the cloths, the card backs, and a hand on the table."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from batak_desktop.engine.cards import Suit
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import draw_box, smooth_painter, write
from batak_desktop.ui.kit.art.fan import draw_fan
from batak_desktop.ui.kit.controls.drawn import DrawnWidget
from batak_desktop.ui.screens.help.examples import cards
from batak_desktop.ui.table.scene.tableau import sorted_hand
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import card_name

from .draft import Draft

_HAND = cards("SA SJ S4 HK H7 DQ D10 C9 C3")


class _Swatch(QPushButton):
    """Its sample is as large as the room that it is given."""

    def __init__(self, name: str, draw: Callable[[QPainter, QRectF], None]) -> None:
        super().__init__()
        self._draw = draw
        self.setProperty("role", "")
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(round(3.6 * theme.text_size()))

    def minimumSizeHint(self) -> QSize:
        return QSize(36, 36)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with smooth_painter(self) as painter:
            self._draw(painter, QRectF(self.rect()).adjusted(7, 7, -7, -7))


def felt_swatch(felt: str, name: str) -> QPushButton:
    def draw(painter: QPainter, box: QRectF) -> None:
        draw_box(painter, box, 5, *theme.FELTS[felt], 2)

    return _Swatch(name, draw)


def back_swatch(back: str, name: str) -> QPushButton:
    def draw(painter: QPainter, box: QRectF) -> None:
        height = min(box.height(), box.width() * images.CARD_RATIO)
        draw_fan(painter, [f"backs/{back}"], box.center(), height, 0, 0)

    return _Swatch(name, draw)


class TablePreview(DrawnWidget):
    """A hand as these settings would show it, with diamonds as trump."""

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self.setAccessibleName(tr("Preview, with diamonds as trump"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        draft.watch(self._arrange)

    def _arrange(self) -> None:
        self._hand = sorted_hand(_HAND, Suit.DIAMONDS, self._draft.settings)
        self.setAccessibleDescription(", ".join(map(card_name, self._hand)))
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        settings = self._draft.settings
        height = min(0.42 * area.height(), 0.33 * area.width())
        faces = [images.card_name(card, settings.four_colour) for card in self._hand]
        middle, em = area.center(), theme.text_size()
        backs = [f"backs/{settings.card_back}"] * 7
        draw_fan(painter, backs, middle - QPointF(0, 0.72 * height), 0.6 * height, 7, 1.6)
        draw_fan(painter, faces, middle + QPointF(0, 0.35 * height), height, 5.5, 2.4)
        sign = QRectF(area.left() + 4, area.top() + 4, 2 * em, 2 * em)
        draw_box(painter, sign, em, theme.PAPER)
        ink = images.suit_ink(Suit.DIAMONDS, settings.four_colour)
        images.draw(painter, "suits/D", sign.adjusted(5, 5, -5, -5), ink)
        words = sign.adjusted(2.4 * em, 0, 8 * em, 0)
        write(painter, words, tr("Trump"), theme.font(em), theme.CREAM)
