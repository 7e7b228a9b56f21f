"""The feats, as İznik plates on wooden shelves. One that is still to be earned is an outline."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from batak_desktop.game.feats.catalogue import CAREER_FEATS
from batak_desktop.game.feats.shelf import EarnedFeats
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import CENTRE, SHADOW, square, write
from batak_desktop.ui.kit.art.handwriting import can_write, pen_figure
from batak_desktop.ui.kit.controls.gallery import Gallery
from batak_desktop.ui.text.language import date, number, tr

from .feat_words import feat_words

_COBALT = "#1f3f8f"
_LEAF = "#1f8f84"
_SLIP = "#fbf8ee"
_GLAZES = (_COBALT, "#b3301f")
_TULIPS = 8
_PLATE = 6.8


class FeatShelf(Gallery[str]):
    """Its things are the feats' keys."""

    air = 0

    def __init__(self) -> None:
        self._words = feat_words()
        super().__init__(tr("Feats"), list(self._words), 14, 14.8)
        self.shelf = EarnedFeats()

    def show_shelf(self, shelf: EarnedFeats) -> None:
        self.shelf = shelf
        self.viewport().update()

    @property
    def earned(self) -> list[str]:
        return [feat for feat in self.things if feat in self.shelf.earned]

    def describe(self, feat: str) -> str:
        told = self._words[feat]
        state = tr("Earned") if feat in self.shelf.earned else tr("Not yet")
        return f"{told.name}. {told.task} {state}. {self._note(feat)}"

    def _note(self, feat: str) -> str:
        if earned := self.shelf.earned.get(feat):
            return date(earned.date)
        if feat in CAREER_FEATS:
            return f"{number(self.shelf.progress.get(feat, 0))} / {number(CAREER_FEATS[feat].goal)}"
        return ""

    def draw(self, painter: QPainter, box: QRectF, feat: str) -> None:
        size, told, is_earned = theme.text_size(), self._words[feat], feat in self.shelf.earned
        plate = square(
            QPointF(box.center().x(), box.top() + (0.5 + _PLATE / 2) * size), _PLATE * size
        )
        board = QRectF(box.left(), plate.bottom() - 2, box.width(), 1.5 * size)
        glaze = _GLAZES[self.things.index(feat) % len(_GLAZES)]
        _draw_plate(painter, plate, glaze if is_earned else None)
        painter.setOpacity(1 if is_earned else 0.3)
        _draw_sign(painter, plate, told.sign, glaze if is_earned else theme.MUTED)
        painter.setOpacity(1)
        painter.fillRect(board, QColor("#5f3a1d"))
        painter.fillRect(board.adjusted(0, 0, 0, 3 - board.height()), QColor("#8a5a30"))
        painter.fillRect(board.adjusted(0, board.height(), 0, 5), SHADOW)
        small = theme.font(size - 2)
        write(painter, board.translated(0, 1), self._note(feat), small, theme.CREAM, CENTRE)
        name = QRectF(box.left() + 6, board.bottom() + 0.4 * size, box.width() - 12, 1.7 * size)
        font = theme.font(size + 1, bold=True, serif=True)
        write(painter, name, told.name, font, theme.BRASS if is_earned else theme.MUTED, CENTRE)
        painter.setFont(small)
        painter.setPen(QColor(theme.CREAM if is_earned else theme.MUTED))
        task = QRectF(name.bottomLeft(), box.bottomRight()).adjusted(4, 0, -10, 0)
        painter.drawText(task, Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap, told.task)


def _draw_plate(painter: QPainter, box: QRectF, glaze: str | None) -> None:
    middle, radius = box.center(), box.width() / 2
    if glaze is None:
        painter.setPen(QPen(QColor(theme.LINE), 1.5, Qt.PenStyle.DashLine))
        painter.setBrush(QColor(theme.PANEL))
        painter.drawEllipse(middle, radius - 1, radius - 1)
        return
    painter.save()
    painter.translate(middle)
    painter.scale(radius / 100, radius / 100)
    painter.setBrush(QColor(_SLIP))
    for ring, width in ((97, 5), (89, 1.5), (60, 2)):
        painter.setPen(QPen(QColor(_COBALT), width))
        painter.drawEllipse(QPointF(), ring, ring)
    tulip, leaf = _tulip_and_leaf()
    for _ in range(_TULIPS):
        painter.fillPath(leaf, QColor(_LEAF))
        painter.fillPath(tulip, QColor(glaze))
        painter.rotate(360 / _TULIPS)
    painter.restore()


def _tulip_and_leaf() -> tuple[QPainterPath, QPainterPath]:
    """At the top of a plate of radius 100, lying along its rim."""
    tulip = QPainterPath(QPointF(-8, -75))
    tulip.cubicTo(-6, -88, 6, -80, 15, -85)
    tulip.lineTo(9, -77)
    tulip.lineTo(20, -73)
    tulip.lineTo(9, -71)
    tulip.lineTo(13, -63)
    tulip.cubicTo(5, -68, -6, -62, -8, -75)
    leaf = QPainterPath(QPointF(-7, -74))
    leaf.quadTo(-20, -87, -36, -74)
    leaf.quadTo(-22, -75, -15, -74)
    leaf.quadTo(-23, -70, -28, -60)
    leaf.quadTo(-14, -63, -7, -74)
    return tulip, leaf


def _draw_sign(painter: QPainter, plate: QRectF, sign: str, colour: str) -> None:
    side = plate.width()
    if can_write(sign):
        pen_figure(
            painter, plate.adjusted(0.26 * side, 0, -0.26 * side, 0), sign, 0.28 * side, colour
        )
        return
    pictures = sign.split()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    for index, name in enumerate(pictures):
        is_stencil = name.startswith(("icons/", "suits/"))
        height = round((0.36 if is_stencil else 0.44) * side)
        width = (
            height if is_stencil else round(height / (1.2 if "tea" in name else images.CARD_RATIO))
        )
        spread = index - (len(pictures) - 1) / 2
        painter.save()
        painter.translate(plate.center() + QPointF(0.09 * side * spread, 0))
        painter.rotate(14 * spread)
        picture = images.picture(name, width, height, colour if is_stencil else None)
        painter.drawPixmap(QPointF(-width / 2, -height / 2), picture)
        painter.restore()
