"""Previews: a sign for each variant, the cloths, the card backs, and a hand on the table."""

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPen, QPixmap, QRadialGradient
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from batak_desktop.engine.cards import Suit
from batak_desktop.ui.kit import art, theme
from batak_desktop.ui.kit.widgets import button
from batak_desktop.ui.screens.help.card_row import draw_card
from batak_desktop.ui.screens.help.examples import cards
from batak_desktop.ui.table.scene.tableau import sorted_hand
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import card_name

from .draft import Draft

_DENSITY = 3
_SIGNS = {
    "esli_ihale": ("cards/HQ", "cards/HK"),
    "koz_maca": ("cards/SA",),
    "ihale": ("cards/DA",),
    "klasik": ("cards/CQ", "cards/CK", "cards/CA"),
    "gommeli": ("backs/cobalt",) * 4,
    "defineli": ("backs/coral",) * 3 + ("cards/DK",),
    "ihalesiz": ("cards/S2", "cards/S3", "cards/S4"),
}
_SWATCH = QSize(54, 54)
_HAND = cards("SA SJ S4 HK H7 DQ D10 C9 C3")


def variant_sign(variant: str) -> QPixmap:
    names = _SIGNS[variant]
    pixmap = art.blank(QSizeF(62, 52), _DENSITY)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for index, name in enumerate(names):
            painter.resetTransform()
            painter.translate(31, 60)
            painter.rotate((index - (len(names) - 1) / 2) * (22 - 3 * len(names)))
            draw_card(painter, name, QRectF(-16, -58, 32, 32 * art.CARD_RATIO))
    return pixmap


def felt_swatch(felt: str, name: str) -> QPushButton:
    pixmap = art.blank(QSizeF(_SWATCH), _DENSITY)
    with QPainter(pixmap) as painter:
        _draw_felt(painter, felt, QRectF(1, 1, _SWATCH.width() - 2, _SWATCH.height() - 2), 2)
    return _swatch(pixmap, name)


def back_swatch(back: str, name: str) -> QPushButton:
    height = _SWATCH.height()
    return _swatch(art.picture(f"backs/{back}", height / art.CARD_RATIO, height, None, 3), name)


def _swatch(pixmap: QPixmap, name: str) -> QPushButton:
    result = button("")
    result.setIcon(QIcon(pixmap))
    result.setIconSize(_SWATCH)
    result.setStyleSheet(
        "QPushButton { padding: 5px; } QPushButton:checked:focus { padding: 2px; }"
    )
    result.setAccessibleName(name)
    result.setToolTip(name)
    return result


def _draw_felt(painter: QPainter, felt: str, rect: QRectF, rim: float) -> None:
    cloth = QRadialGradient(rect.center(), 0.7 * rect.width())
    for stop, colour in enumerate(theme.FELTS[felt]):
        cloth.setColorAt(stop, QColor(colour))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(theme.LINE), rim))
    painter.setBrush(cloth)
    painter.drawRoundedRect(rect, 4 + 2 * rim, 4 + 2 * rim)


class TablePreview(QWidget):
    """A hand as these settings would show it, with diamonds as trump."""

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self.setAccessibleName(tr("Preview, with diamonds as trump"))
        self.setMinimumHeight(150)
        self.setMaximumHeight(220)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        draft.watch(self._arrange)

    def _arrange(self) -> None:
        self._hand = sorted_hand(_HAND, Suit.DIAMONDS, self._draft.settings)
        self.setAccessibleDescription(", ".join(map(card_name, self._hand)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        settings, area = self._draft.settings, QRectF(self.rect()).adjusted(3, 3, -3, -3)
        height = round(min(0.55 * area.height(), 0.27 * area.width()))
        width = round(height / art.CARD_RATIO)
        step = min(0.6 * width, (area.width() - 28 - width) / (len(self._hand) - 1))
        left = area.center().x() - (width + step * (len(self._hand) - 1)) / 2
        with QPainter(self) as painter:
            _draw_felt(painter, settings.felt, area, 5)
            for index in range(5):
                x = area.center().x() + (index - 2) * 0.2 * width - 0.25 * width
                back = QRectF(x, area.top() + 12, width / 2, height / 2)
                draw_card(painter, f"backs/{settings.card_back}", back)
            for index, card in enumerate(self._hand):
                face = QRectF(left + index * step, area.bottom() - 12 - height, width, height)
                draw_card(painter, art.card_name(card, settings.four_colour), face)
            sign = QRectF(area.left() + 14, area.top() + 14, 28, 28)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.PAPER))
            painter.drawEllipse(sign)
            ink = art.suit_ink(Suit.DIAMONDS, settings.four_colour)
            art.draw(painter, "suits/D", sign.adjusted(5, 5, -5, -5), ink)
            painter.setPen(QColor(theme.CREAM))
            painter.drawText(
                sign.adjusted(36, 0, 120, 0), Qt.AlignmentFlag.AlignVCenter, tr("Trump")
            )
