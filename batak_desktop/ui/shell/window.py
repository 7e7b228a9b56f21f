"""The one window: a trail of screens, of which only the last exists."""

from collections.abc import Callable

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from batak_desktop.game.settings import Settings
from batak_desktop.game.tournaments import daily
from batak_desktop.ui.kit.controls import overlay
from batak_desktop.ui.kit.controls.click_guard import ClickGuard
from batak_desktop.ui.kit.controls.layouts import column, holding
from batak_desktop.ui.kit.controls.overlay import Overlay
from batak_desktop.ui.kit.screen import Screen
from batak_desktop.ui.kit.theme import SMALLEST
from batak_desktop.ui.kit.timer import one_shot

from .memory import free_old_screens

Build = Callable[[], Screen]
_FIRST_SIZE = QSize(1280, 800)
_DATE_CHECK_MS = 3000
# After a change of screen, so that neither its opening nor the dealing waits.
_FREEING_MS = 2500


class Window(QMainWindow):
    """Going back builds a screen anew, in the language and settings of the moment."""

    # The player has finished dragging it to a new size.
    resized = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.setWindowTitle("Batak")
        self.setMinimumSize(*SMALLEST)
        self.current = Screen()
        self.may_close: Callable[[], bool] = lambda: True
        self._resizing = one_shot(self, self.resized.emit, 250)
        self._freeing = one_shot(self, free_old_screens, _FREEING_MS)
        self._trail: dict[str, Build] = {}
        self._blocked = False
        self._built_on = daily.today()
        # Not one timer set for midnight, which would stand still while the computer sleeps.
        self._date_check = QTimer(self)
        self._date_check.timeout.connect(self._follow_date)
        self._date_check.start(_DATE_CHECK_MS)
        # Qt moves a restored window onto a screen that exists.
        if not self.restoreGeometry(QByteArray.fromBase64(settings.geometry.encode())):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() * 0.92))
        # Unless its owner says otherwise, a Mac's Tab passes over buttons.
        QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self.guard = ClickGuard(self)
        self._stage = column(self.current)
        self.setCentralWidget(holding(self._stage))
        overlay.watch.opened.connect(self._overlay_opened)
        self.winId()  # There is no handle until the system's window is made.
        self.windowHandle().installEventFilter(self.guard)

    def go(self, name: str, build: Build, back: Callable[[], object] | None = None) -> None:
        """A screen that is already on the trail is returned to, not stacked again.

        Its way `back` is along the trail, unless another is given.
        """

        def with_way_back() -> Screen:
            screen = build()
            screen.back_requested.connect(back or self.back)
            return screen

        screen = with_way_back()  # First, so that a failure leaves the trail as it was.
        while name in self._trail:
            self._trail.popitem()
        self._trail[name] = with_way_back
        self._show(screen)

    def back(self) -> None:
        if len(self._trail) > 1:
            self._trail.popitem()
        self.rebuild()

    def forget_all_but(self, name: str) -> None:
        self._trail = {name: self._trail[name]}

    @property
    def trail(self) -> list[str]:
        return list(self._trail)

    @property
    def screen_name(self) -> str:
        return next(reversed(self._trail))

    def rebuild(self) -> None:
        self._show(self._trail[self.screen_name]())

    def _show(self, screen: Screen) -> None:
        old, self.current = self.current, screen
        self._built_on = daily.today()
        old.leave()
        self._stage.removeWidget(old)
        old.hide()
        old.deleteLater()
        self._freeing.start()
        self._stage.addWidget(screen)
        screen.show()
        self._stage.activate()
        if not self.overlays():
            screen.setFocus()
        self.guard.arm()
        screen.enter()
        self._pause_if_hidden()

    def overlays(self) -> list[Overlay]:
        return [each for each in self.findChildren(Overlay) if each.isVisibleTo(self)]

    def toggle_full_screen(self) -> None:
        self.showNormal() if self.isFullScreen() else self.showFullScreen()

    def summon(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    @property
    def placement(self) -> str:
        return bytes(self.saveGeometry().toBase64().data()).decode()

    def _overlay_opened(self, opened: Overlay) -> None:
        if opened.window() is self:
            opened.closed.connect(self._overlay_changed)
            self._overlay_changed()

    def _overlay_changed(self) -> None:
        self.guard.arm()
        self._pause_if_hidden()

    def _pause_if_hidden(self) -> None:
        self.current.set_covered(self.isMinimized() or self._blocked or bool(self.overlays()))

    def _follow_date(self) -> None:
        """A question or a menu that is open is answered first."""
        is_stale = self.current.shows_today and self._built_on != daily.today()
        if is_stale and not (self._blocked or self.overlays() or QApplication.activePopupWidget()):
            self.rebuild()

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self._blocked = kind == QEvent.Type.WindowBlocked
            self._pause_if_hidden()
        elif kind == QEvent.Type.WindowStateChange:
            self._pause_if_hidden()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._resizing.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.may_close():
            self.current.leave()
        else:
            event.ignore()
