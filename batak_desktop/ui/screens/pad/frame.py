"""The layout that a pad and an evening share: a sheet on the cloth, and a panel beside it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from batak_desktop.game.pads.evening import Evening
from batak_desktop.game.settings import Settings
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art.drawing import inset
from batak_desktop.ui.kit.art.felt import Backdrop, paint_table
from batak_desktop.ui.kit.controls.layouts import Part, column, floating, holding, row
from batak_desktop.ui.kit.controls.tea import Tea
from batak_desktop.ui.kit.controls.widgets import ShortLabel, icon_button, label, scale_text
from batak_desktop.ui.kit.screen import ScreenWithBack
from batak_desktop.ui.kit.sheet.ruled_sheet import Sheet
from batak_desktop.ui.kit.speech import told_elsewhere
from batak_desktop.ui.text.language import tr

from .form_parts import form_style
from .pad_sheet import SheetLines


class SheetScreen(ScreenWithBack):
    """Add buttons to `tools`, and the panel's contents to `beside`. Then call `fit`."""

    # A row of the sheet was clicked, or Enter pressed on it.
    row_chosen = Signal(int)

    def __init__(self, name: str, settings: Settings, lines: SheetLines) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._settings = settings
        self._backdrop = Backdrop()
        self.back_button = icon_button("back", tr("Back"), self.back_requested.emit)
        self.title = ShortLabel(role="heading")
        self.tools = row(self.back_button, (self.title, 1), spacing=2)
        self._bar = holding(self.tools)
        self.sheet = Sheet(len(lines.names), lines.margin)
        for table in (self.sheet.hands, self.sheet.totals):
            # A click on the paper leaves the keyboard with the panel.
            table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for chosen in (self.sheet.hands.cellClicked, self.sheet.hands.cellActivated):
            chosen.connect(lambda row, _: self.row_chosen.emit(row))
        self.sheet.hands.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.beside = column(spacing=4)
        self._side = floating(self.beside)
        self._across = row(column(self._bar, self.sheet, spacing=4), self._side)
        self.setLayout(self._across)

    def fit(self) -> None:
        unit = max(1, min(self.width() / theme.SMALLEST[0], self.height() / theme.SMALLEST[1]))
        size = (18 if self._settings.large_text else 15) * unit**0.72
        scale_text(self._side, size, form_style(size))
        for each in self._side.findChildren(QPushButton):
            each.setIconSize(QSize(1, 1) * round(1.45 * size))
        scale_text(self._bar, size)
        scale_text(self.sheet.explanation, 0.9 * size)
        self.sheet.explanation.setFixedHeight(round(2.2 * size))
        self.sheet.scale(size, total_height=0.19 * self.height())
        edge, inner = round(self._rim + 8 * unit), round(10 * unit)
        self._across.setContentsMargins(edge, edge, edge, edge)
        self._across.setSpacing(inner)
        self.beside.setContentsMargins(inner, inner * 2 // 3, inner, inner)
        self._side.setFixedWidth(round(min(0.43 * max(self.width(), theme.SMALLEST[0]), 28 * size)))

    @property
    def _rim(self) -> float:
        return self.height() / 60

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._backdrop.paint(self, self._draw_table)

    def _draw_table(self, painter: QPainter, whole: QRectF) -> None:
        paint_table(painter, whole, inset(whole, self._rim), self._settings.felt)


def next_match_text(evening: Evening) -> str:
    if evening.unfinished:
        return tr("To the unfinished match")
    return tr("One more match") if evening.goes_on else tr("A new pad for the same table")


class ResultPanel(QWidget):
    """Whoever shows it announces its words."""

    def __init__(self, verdict: str, note: str, first: QPushButton, others: Sequence[Part]) -> None:
        super().__init__()
        lines = (
            label(verdict, "heading", True, centred=True),
            label(note, "note", True, centred=True),
        )
        for line in lines:
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._first = first
        told_elsewhere(*lines)
        said = (line for line in lines if line.text())
        self.setLayout(column((Tea(), 1), *said, first, *others, spacing=6))

    def take_keyboard(self) -> None:
        self._first.setFocus()
