"""The QGraphicsScene and its view. It only draws: the table handles every input."""

from collections.abc import Iterable

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QGraphicsItem, QGraphicsScene, QGraphicsView, QWidget

from batak_desktop.game.settings import Settings
from batak_desktop.ui.kit.art.drawing import square
from batak_desktop.ui.kit.art.felt import paint_table

from .layout import lay_out


class Canvas(QGraphicsView):
    def __init__(
        self, table: QWidget, items: Iterable[QGraphicsItem], seats: int, settings: Settings
    ) -> None:
        super().__init__(table)
        self._seats, self._settings = seats, settings
        scene = QGraphicsScene(self)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        for item in items:
            scene.addItem(item)
        self.setScene(scene)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        # The cloth hides whatever lies beneath, which Qt then need not paint.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def cover(self, size: QRectF) -> None:
        self.setGeometry(size.toRect())
        self.setSceneRect(size)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        # By the layout of a fresh deal, so that the cloth is painted once for each size.
        size, settings = self.sceneRect(), self._settings
        table = lay_out(
            size.width(), size.height(), self._seats, frozenset({0}), settings.large_text
        )
        side = 1.06 * min(table.trick.width(), table.trick.height())
        medallion = square(table.trick.center(), side)
        paint_table(painter, table.size, table.felt, settings.felt, medallion)
