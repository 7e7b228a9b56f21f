"""A seeded monkey at the real window, with animation on. It checks the table after each action.

python -m tools.soak.monkey --actions 100000 --seed 1
"""

import argparse
import faulthandler
import os
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from traceback import format_exception
from unittest.mock import patch

from PySide6.QtCore import QPoint, Qt, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QMenu
from tqdm import trange

from batak_desktop.engine.variants import VARIANTS
from batak_desktop.ui.kit.widgets import scroll_area_of, scroll_to
from batak_desktop.ui.table.replay import ReplayScreen
from batak_desktop.ui.table.scene.pace import SPEEDS, Pace
from batak_desktop.ui.table.screen import TableScreen
from tools.visitor import LEFT, PLAIN, Visitor, pause, wait_until

from .table_checks import check_cards, check_table

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier
_KEYS = (
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Return, Key.Key_Space),
    *(Key.Key_Tab, Key.Key_Escape, Key.Key_Escape, Key.Key_8, Key.Key_S, Key.Key_L, Key.Key_P),
    *(Key.Key_PageDown, Key.Key_PageUp, Key.Key_R),
)
# What the offscreen platform says of itself, and QTest of a click aimed during a resize.
_HARMLESS = ("This plugin does not support", "Mouse event at")
_ONE_HAND = {variant: {"hand_count": 1} for variant in VARIANTS}
# Every animation runs, but quickly enough for matches to end.
_BRISK = dict.fromkeys(("slow", "normal", "fast"), Pace(40, 3, 0, 30, 40))


class Monkey:
    def __init__(self, folder: Path, seed: int) -> None:
        self.rng = random.Random(seed)
        self.done: Counter[str] = Counter()
        self.screens: Counter[str] = Counter()
        self._folder = folder
        self._faults: list[str] = []
        self._visitor = Visitor(
            folder,
            (900, 500),
            speed="fast",
            muted=True,
            opponent_level="casual",
            partner_level="beginner",
        )
        self._actions: dict[Callable[[], object], float] = {
            self.play_on: 50,
            self.click: 12,
            self.triple_click: 3,
            self.drag: 6,
            self.point: 6,
            self.key: 10,
            self.button: 3,
            self.hint: 0.3,
            self.undo_or_redo: 1,
            self.menu: 0.4,
            self.wander: 0.5,
            self.resize: 0.4,
            self.minimise: 0.2,
            self.switch_language: 0.2,
            self.new_game: 0.15,
            self.restart: 0.1,
        }

    @patch.dict(SPEEDS, _BRISK)
    def run(self, actions: int, progress: bool = False) -> None:
        hook = sys.excepthook
        sys.excepthook = lambda *error: self._faults.append("".join(format_exception(error[1])))
        handler = qInstallMessageHandler(lambda kind, where, text: self._faults.append(text))
        try:
            self.new_game()
            for count in trange(actions, disable=not progress, mininterval=10):
                (action,) = self.rng.choices(list(self._actions), list(self._actions.values()))
                action()
                self.done[action.__name__] += 1
                self.screens[self._visitor.window.screen_name] += 1
                pause(self.rng.choice((0, 0, 1, 20)))
                when = f"action {count}, {action.__name__}, at {self._visitor.window.screen_name}"
                self._check(when, count % 500 == 499)
        finally:
            self.done["matches ended"] = len(self._visitor.archive.history().result().matches)
            self._visitor.quit()
            sys.excepthook = hook
            qInstallMessageHandler(handler)

    def _check(self, when: str, wait: bool) -> None:
        window = self._visitor.window
        assert window.isVisible(), f"the window closed after {when}"
        for dialog in window.findChildren(QFileDialog):
            dialog.reject()
        if popup := QApplication.activePopupWidget():
            popup.close()
        if window.isFullScreen() and window.width() < window.minimumWidth():
            window.showNormal()  # The offscreen platform's screen is smaller than any real one.
        if window.size() != window.windowHandle().size():
            self.done["late resizes"] += 1
            pause(50)
            assert window.size() == window.windowHandle().size(), f"cut off after {when}"
        if QApplication.activeWindow() is not window:
            window.activateWindow()
        if isinstance(window.current, ReplayScreen):
            check_cards(window.current.view)
        elif isinstance(window.current, TableScreen):
            check_table(window.current)
            assert window.current.director.goes_on or window.overlays(), f"stuck after {when}"
            if wait and not window.overlays():
                wait_until(lambda: window.overlays() or self._visitor.table.director.at_rest)
        faults = [fault for fault in self._faults if not fault.startswith(_HARMLESS)]
        assert not faults, "\n".join([f"after {when}:", *faults])

    def _anywhere(self) -> QPoint:
        window = self._visitor.window
        if isinstance(window.current, TableScreen) and self.rng.random() < 0.6:
            point = self._visitor.point_of(self.rng.choice(list(window.current.view.places)))
            if window.rect().contains(point):
                return point
        return QPoint(self.rng.randrange(window.width()), self.rng.randrange(window.height()))

    def play_on(self) -> None:
        """What a patient player would do, so that matches reach their end."""
        visitor = self._visitor
        screen = visitor.window.current
        if visitor.window.overlays():
            visitor.press(self.rng.choice((Key.Key_Return, Key.Key_Escape)))
        elif visitor.window.screen_name == "home":
            visitor.press(Key.Key_Return)
            if not QApplication.activePopupWidget():  # Or the click might land on Quit.
                self.button()
        elif not isinstance(screen, TableScreen):
            visitor.press(Key.Key_Escape) if self.rng.random() < 0.03 else self.button()
        elif screen.ending:
            visitor.click(screen.ending.button)
        elif screen.prompt.button.isVisible() and screen.prompt.button.isEnabled():
            visitor.click(screen.prompt.button)
        elif screen.turn.is_open:
            legal = screen.game.match.legal_moves()
            visitor.make(self.rng.choice(legal[:3] if screen.turn.dialog else legal))

    def click(self) -> None:
        self._visitor.click(self._anywhere())

    def triple_click(self) -> None:
        point = self._anywhere()
        for _ in range(3):
            QTest.mouseClick(self._visitor.window.windowHandle(), LEFT, PLAIN, point, 1)

    def drag(self) -> None:
        self._visitor.drag(self._anywhere(), self._anywhere())

    def point(self) -> None:
        QTest.mouseMove(self._visitor.window.windowHandle(), self._anywhere())

    def key(self) -> None:
        self._visitor.press(self.rng.choice(_KEYS))

    def button(self) -> None:
        window = self._visitor.window
        buttons = [each for each in window.findChildren(QAbstractButton) if each.isVisible()]
        chosen = self.rng.choice(buttons)
        if area := scroll_area_of(chosen):
            scroll_to(area, chosen)
        point = chosen.mapTo(window, chosen.rect().center())
        assert window.rect().contains(point), f"{chosen.text()!r} is out of reach"
        self._visitor.click(point)

    def wander(self) -> None:
        """To the pages, which chance alone seldom reaches."""
        routes = self._visitor.routes
        if not self._visitor.window.overlays():
            self.rng.choice((routes.home, routes.settings, routes.history, routes.saved_games))()

    def hint(self) -> None:
        self._visitor.press(Key.Key_H)

    def undo_or_redo(self) -> None:
        self._visitor.press(self.rng.choice((Key.Key_Z, Key.Key_Y)), CTRL)

    def menu(self) -> None:
        self._visitor.press(Key.Key_M)
        menu = QApplication.activePopupWidget()
        if isinstance(menu, QMenu):
            actions = [a for each in (menu, *menu.findChildren(QMenu)) for a in each.actions()]
            action = self.rng.choice(actions)
            menu.close()
            # The data folder would open another program, and `restart` does the quitting.
            if not any(word in action.text() for word in ("folder", "klasör", "Quit", "Çık")):
                action.trigger()

    def resize(self) -> None:
        self._visitor.window.resize(self.rng.randint(900, 1400), self.rng.randint(500, 900))

    def minimise(self) -> None:
        self._visitor.window.showMinimized()
        pause(5)
        self._visitor.window.showNormal()

    def switch_language(self) -> None:
        self._visitor.routes.choose_language(self.rng.choice(("tr", "en")))

    def new_game(self) -> None:
        switches = ("play_for_partner", "confirm_card", "auto_play", "card_counter", "rated")
        self._visitor.choose(
            variant=self.rng.choice(list(VARIANTS)),
            speed="fast",
            muted=True,
            opponent_level=self.rng.choice(("beginner", "casual")),
            partner_level="casual",
            house_rules=_ONE_HAND,
            **{switch: self.rng.random() < 0.3 for switch in switches},
        )
        self._visitor.routes.new_game()

    def restart(self) -> None:
        game = self._visitor.routes.tables.game
        self._visitor.quit()
        self._visitor = Visitor(self._folder, (900, 500))
        if game and game.is_stored:
            stored = self._visitor.archive.load(game.about.id).result()
            assert stored.deals == game.match.deals, "quitting lost a move"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    faulthandler.enable()
    QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        monkey = Monkey(Path(folder), options.seed)
        try:
            monkey.run(options.actions, progress=True)
        finally:
            print("actions:", dict(monkey.done.most_common()))
            print("screens:", dict(monkey.screens.most_common()))


if __name__ == "__main__":
    main()
