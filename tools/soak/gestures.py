"""What a monkey does to a window, with no thought for what it shows."""

import random
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QInputMethodEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QWidget,
)

from batak_desktop.ui.kit.commands import Command
from batak_desktop.ui.kit.controls.layouts import scroll_area_of, scroll_to
from batak_desktop.ui.table.bars import Prompt
from batak_desktop.ui.table.scene.view import TableView
from batak_desktop.ui.text.language import tr
from tools.visitor import LEFT, PLAIN, Visitor, pause

from .player import NAMES
from .reach import labels_shown_as

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier
_KEYS = (
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Return, Key.Key_Space),
    *(Key.Key_Left, Key.Key_Right, Key.Key_Tab, Key.Key_Tab, Key.Key_Escape, Key.Key_Backspace),
    *(Key.Key_PageDown, Key.Key_PageUp, Key.Key_End, Key.Key_1, Key.Key_3, Key.Key_8),
    *(Key.Key_S, Key.Key_L, Key.Key_P, Key.Key_R, Key.Key_N, Key.Key_E, Key.Key_K, Key.Key_T),
    *(Key.Key_B,),
)
_CODE = "BATAK-185BJ-P0000-GH839-456J0-V00T3-4VQEE-D8000-047JV"
_TEXTS = (*NAMES, " ", _CODE, f"Geçebilir misin? {_CODE.lower()}", _CODE[:30])

W = TypeVar("W", bound=QWidget)
T = TypeVar("T", bound=QObject)


def _usable(widgets: Iterable[W]) -> list[W]:
    return [each for each in widgets if each.isVisible() and each.isEnabled()]


class Gestures:
    def __init__(
        self, visitor: Visitor, luck: random.Random, files: Path, pressed: Counter[str]
    ) -> None:
        """`files` is the only folder from which it chooses. `pressed` counts by label."""
        self.visitor, self._luck, self._files, self._pressed = visitor, luck, files, pressed

    def _freshest(self, choices: list[T]) -> T:
        """What has seldom been pressed is likelier."""

        def weight(choice: T) -> float:
            counts = [
                self._pressed[each] for each in labels_shown_as(choice.property("text") or "")
            ]
            return 1 + 30 / (1 + min(counts)) ** 2 if counts else 1

        return self._luck.choices(choices, list(map(weight, choices)))[0]

    def _anywhere(self) -> QPoint:
        window, luck = self.visitor.window, self._luck
        if (view := window.current.findChild(TableView)) and view.places and luck.random() < 0.6:
            point = self.visitor.point_of(luck.choice(list(view.places)))
            if window.rect().contains(point):
                return point
        return QPoint(luck.randrange(window.width()), luck.randrange(window.height()))

    def _uppermost(self) -> QWidget:
        window = self.visitor.window
        return [window, *window.overlays()][-1]

    def click(self) -> None:
        self.visitor.click(self._anywhere())

    def triple_click(self) -> None:
        point = self._anywhere()
        for _ in range(3):
            QTest.mouseClick(self.visitor.window.windowHandle(), LEFT, PLAIN, point, 1)

    def drag(self) -> None:
        self.visitor.drag(self._anywhere(), self._anywhere())

    def point(self) -> None:
        QTest.mouseMove(self.visitor.window.windowHandle(), self._anywhere())

    def key(self) -> None:
        self.visitor.press(self._luck.choice(_KEYS))

    def control(self) -> None:
        """Any button in sight, or a line of any list."""
        kinds = QAbstractButton, QAbstractItemView, QComboBox
        if usable := _usable(e for kind in kinds for e in self._uppermost().findChildren(kind)):
            self.use(self._freshest(usable))

    def named(self, text: str) -> list[QAbstractButton]:
        """`text` is in English, since the language changes with the profile."""
        return [
            e
            for e in _usable(self._uppermost().findChildren(QAbstractButton))
            if e.text() == tr(text)
        ]

    def use(self, chosen: QWidget) -> None:
        window = self.visitor.window
        if area := scroll_area_of(chosen):
            scroll_to(area, chosen)
        spot = chosen.rect().center()
        if isinstance(chosen, QAbstractItemView):
            spot.setY(min(spot.y(), 30))
        point = chosen.mapTo(window, spot)
        name = chosen.accessibleName() or chosen.property("text")
        assert window.rect().contains(point), f"{name!r} is out of reach"
        self.visitor.click(point)

    def write(self) -> None:
        """As an input method does, since the test keyboard has only ASCII."""
        if not (fields := _usable(self._uppermost().findChildren(QLineEdit))):
            self.key()
            return
        field, typed = self._luck.choice(fields), QInputMethodEvent()
        field.setFocus()
        field.selectAll()
        typed.setCommitString(self._luck.choice(_TEXTS))
        QApplication.sendEvent(field, typed)
        if self._luck.random() < 0.5:
            self.visitor.press(Key.Key_Return)

    def hint(self) -> None:
        self.visitor.press(Key.Key_H)

    def undo_or_redo(self) -> None:
        self.visitor.press(self._luck.choice((Key.Key_Z, Key.Key_Y)), CTRL)

    def speak(self) -> None:
        self.visitor.press(Key.Key_D)

    def prompt(self) -> None:
        """Any of the buttons under the trick, and not only the main one."""
        prompt = self._uppermost().findChild(Prompt)
        if prompt and (usable := _usable(prompt.findChildren(QAbstractButton))):
            self.visitor.click(self._freshest(usable))

    def menu(self) -> None:
        self.visitor.press(Key.Key_M)

    def resize(self) -> None:
        luck = self._luck
        larger = luck.randrange(900, 1400, 2), luck.randrange(500, 900, 2)
        self.visitor.window.showNormal()  # Nobody can drag the edge of a full screen.
        self.visitor.window.resize(*luck.choice((larger, (900, 500), (900, 500))))

    def minimise(self) -> None:
        self.visitor.window.showMinimized()
        pause(5)
        self.visitor.window.showNormal()

    def switch_language(self) -> None:
        self.visitor.routes.choose_language(self._luck.choice(("tr", "tr", "en")))

    def answer_popups(self, carefully: bool = False) -> None:
        """Takes any entry of a menu but Quit. Unless `carefully`, any file will do, or none."""
        if popup := QApplication.activePopupWidget():
            menus = (popup, *popup.findChildren(QMenu)) if isinstance(popup, QMenu) else ()
            leave = QKeySequence(Command.QUIT.value[0])
            entries = [a for menu in menus for a in menu.actions() if a.shortcut() != leave]
            if not menus:
                QTest.keyClick(popup, self._luck.choice((Key.Key_Up, Key.Key_Down)))
                QTest.keyClick(popup, Key.Key_Return)
            popup.close()
            if entries:
                entry = self._freshest(entries)
                self._pressed.update(labels_shown_as(entry.text()) if entry.isEnabled() else ())
                entry.trigger()
        if isinstance(dialog := QApplication.activeModalWidget(), QFileDialog):
            path = self._file_for(dialog, carefully)
            dialog.reject()
            if carefully or self._luck.random() < 0.9:
                dialog.fileSelected.emit(str(path))

    def _file_for(self, dialog: QFileDialog, carefully: bool) -> Path:
        luck = self._luck
        if suffix := dialog.defaultSuffix():
            folder = self._files if carefully or luck.random() < 0.9 else self._files / "missing"
            return folder / f"Çağrı'nın {luck.randrange(3)}.{suffix}"
        wanted = re.findall(r"\*(\.\w+)", dialog.nameFilters()[0])
        files = sorted(self._files.iterdir())
        if carefully or luck.random() < 0.8:
            files = [each for each in files if each.suffix in wanted]
        return luck.choice(files)
