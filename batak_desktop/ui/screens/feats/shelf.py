"""The feats, as İznik plates on wooden shelves. One that is still to be earned is an outline."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from batak_desktop.game.feats.catalogue import CAREER_FEATS
from batak_desktop.game.feats.shelf import Shelf
from batak_desktop.ui.kit import art, theme
from batak_desktop.ui.kit.gallery import Gallery
from batak_desktop.ui.kit.handwriting import can_write, pen_figure
from batak_desktop.ui.kit.painted import CENTRE, write
from batak_desktop.ui.text.language import date, number, tr

from .feat_words import feat_words

_GLAZES = ("#1f3f8f", "#17807a", "#b3301f")
_PETALS = 16
_PLATE = 6.4


class FeatShelf(Gallery[str]):
    """Its things are the feats' keys."""

    air = 0

    def __init__(self) -> None:
        self._words = feat_words()
        super().__init__(tr("Feats"), list(self._words), 14, 15.6)
        self.shelf = Shelf()

    def show_shelf(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.viewport().update()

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
        plate = QRectF(0, 0, _PLATE * size, _PLATE * size)
        plate.moveCenter(QPointF(box.center().x(), box.top() + (0.5 + _PLATE / 2) * size))
        board = QRectF(box.left(), plate.bottom() - 2, box.width(), 1.5 * size)
        glaze = _GLAZES[self.things.index(feat) % len(_GLAZES)]
        _draw_plate(painter, plate, glaze if is_earned else None)
        painter.setOpacity(1 if is_earned else 0.3)
        _draw_sign(painter, plate, told.sign, glaze if is_earned else theme.MUTED)
        painter.setOpacity(1)
        painter.fillRect(board, QColor("#5f3a1d"))
        painter.fillRect(board.adjusted(0, 0, 0, 3 - board.height()), QColor("#8a5a30"))
        painter.fillRect(board.adjusted(0, board.height(), 0, 5), QColor(0, 0, 0, 70))
        write(
            painter,
            board.translated(0, 1),
            self._note(feat),
            theme.font(size - 2),
            theme.CREAM,
            CENTRE,
        )
        name = QRectF(box.left() + 6, board.bottom() + 0.4 * size, box.width() - 12, 1.7 * size)
        font = theme.font(size + 1, bold=True, serif=True)
        write(painter, name, told.name, font, theme.BRASS if is_earned else theme.MUTED, CENTRE)
        painter.setFont(theme.font(size - 2))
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
    painter.setPen(Qt.PenStyle.NoPen)
    for share, colour in (
        (1, theme.BRASS),
        (0.97, glaze),
        (0.7, theme.BRASS),
        (0.675, theme.PAPER),
    ):
        painter.setBrush(QColor(colour))
        painter.drawEllipse(middle, share * radius, share * radius)
    painter.save()
    painter.translate(middle)
    for _ in range(_PETALS):
        painter.setBrush(QColor(theme.PAPER))
        painter.drawEllipse(QPointF(0, 0.835 * radius), 0.055 * radius, 0.1 * radius)
        painter.rotate(180 / _PETALS)
        painter.setBrush(QColor(theme.BRASS_LIGHT))
        painter.drawEllipse(QPointF(0, 0.86 * radius), 0.03 * radius, 0.03 * radius)
        painter.rotate(180 / _PETALS)
    painter.restore()


def _draw_sign(painter: QPainter, plate: QRectF, sign: str, colour: str) -> None:
    side = plate.width()
    if can_write(sign):
        pen_figure(
            painter, plate.adjusted(0.22 * side, 0, -0.22 * side, 0), sign, 0.32 * side, colour
        )
        return
    pictures = sign.split()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    for index, name in enumerate(pictures):
        is_stencil = name.startswith(("icons/", "suits/"))
        height = round((0.4 if is_stencil else 0.48) * side)
        width = height if is_stencil else round(height / (1.2 if "tea" in name else art.CARD_RATIO))
        spread = index - (len(pictures) - 1) / 2
        painter.save()
        painter.translate(plate.center() + QPointF(0.09 * side * spread, 0))
        painter.rotate(14 * spread)
        picture = art.picture(name, width, height, colour if is_stencil else None)
        painter.drawPixmap(QPointF(-width / 2, -height / 2), picture)
        painter.restore()
