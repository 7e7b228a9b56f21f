"""The frame of every screen but the table: a title, a way back, and a scrolling body."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.screen import ScreenWithBack
from batak_desktop.ui.text.language import tr

from .layouts import block, column, holding, row, scrolling
from .widgets import button, label

_BAND = 16


class Page(ScreenWithBack):
    """Add to `header` (right of the title), `body` and `footer`.

    A page is built anew each time it is shown, so it never retranslates itself.
    """

    def __init__(self, title: str, width: int = 920, scrolls: bool = True) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.back_button = button(tr("Back"), self.back_requested.emit, "quiet", "back")
        self.title = label(title, "title")
        self.header = row(self.back_button, self.title, None)
        self.body = column()
        self.footer = row()
        content = holding(self.body)
        sheet = block(self.header, scrolling(content) if scrolls else content, self.footer)
        sheet.setMaximumWidth(round(width * theme.text_size() / 15))
        centred = row(None, (sheet, 1000), None)
        centred.setContentsMargins(theme.SPACE, _BAND + 8, theme.SPACE, theme.SPACE)
        self.setLayout(centred)

    def offer_focus(self, widget: QWidget) -> None:
        """For content that arrives late, when an overlay may have taken the keyboard."""
        holder = self.window().focusWidget()
        if holder is None or not holder.isVisible() or self.isAncestorOf(holder):
            widget.setFocus()

    def focusNextPrevChild(self, forward: bool) -> bool:  # noqa: N802
        """A scroll area follows Tab within itself, but not Tab that comes from outside it."""
        # A proxy says where the keyboard starts. Kept, it makes Tab skip whatever comes before it.
        self.setFocusProxy(None)  # type: ignore[arg-type]
        moved = super().focusNextPrevChild(forward)
        for area in self.findChildren(QScrollArea):
            if (holder := self.focusWidget()) and area.viewport().isAncestorOf(holder):
                area.ensureWidgetVisible(holder)
        return moved

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            tile = images.picture("icons/border", 2 * _BAND, _BAND, None, self.devicePixelRatioF())
            painter.drawTiledPixmap(QRect(0, 0, self.width(), _BAND), tile)
