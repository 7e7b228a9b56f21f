"""A seeded monkey at the real window. It checks the window after each action."""

import random
import sys
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from traceback import format_exception
from unittest.mock import patch

from PySide6.QtCore import Qt, qInstallMessageHandler
from PySide6.QtGui import QDesktopServices
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from batak_desktop.game.puzzles.progress import PuzzleNote
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.table.lines import LinesScreen
from batak_desktop.ui.table.puzzle import PuzzleScreen
from batak_desktop.ui.table.replay import ReplayScreen
from batak_desktop.ui.table.scene import card_item
from batak_desktop.ui.table.scene.pace import INSTANT, SPEEDS, Pace
from batak_desktop.ui.table.screen import TableScreen
from batak_desktop.ui.text.language import tr
from tools.visitor import Visitor, pause, wait_until

from .gestures import Gestures
from .outings import is_table, place_of, to_pages, to_tables
from .page_checks import check_shown
from .player import NAMES, Player
from .shortcuts import quick_field
from .stored_checks import Auditor
from .table_checks import check_cards, check_cover, check_table

AWAY = 1 / 3
# What the offscreen platform says of itself, and QTest of a click aimed during a resize.
HARMLESS = ("This plugin does not support", "Mouse event at")
# Every animation runs, but quickly enough for matches to end.
PACES = dict.fromkeys(("slow", "normal", "fast"), Pace(20, 1, 0, 15, 20)) | {"none": INSTANT}
# Far fewer than any screen has, so that one screen left behind is enough.
_SPARE_WIDGETS = 10
# The game reads and draws its pictures anew to save memory. Here time counts for more.
_read_once = lru_cache(maxsize=1000)(QSvgRenderer)
_drawn_once = lru_cache(maxsize=4000)(card_item._render)


@contextmanager
def complaints() -> Iterator[list[str]]:
    """Exceptions in the event loop, and Qt's warnings."""
    heard: list[str] = []

    def warn(kind: object, where: object, text: str) -> None:
        if not text.startswith(HARMLESS):
            heard.append(text)

    handler = qInstallMessageHandler(warn)
    try:
        with patch.object(
            sys, "excepthook", lambda *e: heard.append("".join(format_exception(e[1])))
        ):
            yield heard
    finally:
        qInstallMessageHandler(handler)


class Monkey:
    def __init__(self, folder: Path, seed: int) -> None:
        self.luck, self._folder = random.Random(seed), folder
        self.actions, self.places, self.events = Counter[str](), Counter[str](), Counter[str]()
        self._away = 0
        self._trail: deque[str] = deque(maxlen=12)
        self._auditor = Auditor()

    @quick_field
    @patch.dict(SPEEDS, PACES)
    @patch.object(card_item, "_render", _drawn_once)
    @patch.object(images, "QSvgRenderer", _read_once)
    @patch.object(QDesktopServices, "openUrl", lambda _: False)  # It would start another program.
    def run(self, actions: int) -> None:
        with complaints() as self._faults:
            self._open(muted=True, player_name=NAMES[0], opponent_level="casual")
            try:
                self.visitor.archive.profiles.add(NAMES[1])
                while left := actions - self.actions.total():
                    self._go_out(left)
                self._count_what_is_kept()
            except Exception as error:
                error.add_note("\n".join(("The last actions:", *self._trail, *self._faults)))
                self.visitor.window.grab().save(str(self._folder / "fault.png"))
                raise
            finally:
                self.visitor.quit()

    def _open(self, **settings: object) -> None:
        self.visitor = Visitor(self._folder, (900, 500), **settings)
        self._player = Player(self.visitor, self.luck)
        self._gestures = by = Gestures(self.visitor, self.luck)
        anywhere: dict[Callable[[], object], float] = {by.click: 12, by.triple_click: 2}
        anywhere |= {by.drag: 5, by.point: 12, by.key: 18, by.undo_or_redo: 1, by.menu: 0.2}
        anywhere |= {by.resize: 0.15, by.minimise: 0.1, by.switch_language: 0.05}
        anywhere |= {self.restart: 0.04, self.restore: 0.03}
        self._at_table = anywhere | {self.play_on: 20, by.control: 1.5, by.hint: 0.25}
        self._at_table |= {by.prompt: 2, by.speak: 0.5, by.menu: 0.6}
        self._elsewhere = anywhere | {self.play_on: 16, by.write: 4}

    def _go_out(self, most: int) -> None:
        visitor, luck = self.visitor, self.luck
        self._go_home()
        stays_away = self._away < AWAY * self.actions.total()
        outings = to_pages(self._player, luck) if stays_away else to_tables(self._player)
        (outing,) = luck.choices(outings, [each.weight for each in outings])
        visitor.choose(speed="fast" if luck.random() < 0.15 else "none", muted=True)
        self._trail.append(f"outing: {outing.begin.__qualname__}")
        outing.begin()
        visitor.settle()
        for _ in range(min(most, outing.length)):
            self._act()
            if self.visitor.window.screen_name == "home" and luck.random() < 0.2:
                return

    def _go_home(self) -> None:
        visitor = self.visitor
        visitor.settle()
        for overlay in visitor.window.overlays():
            overlay.dismiss()
        visitor.routes.home()
        visitor.window.showNormal()
        visitor.settle()
        self._auditor.check(visitor.archive)
        window = visitor.window
        strays = [
            each
            for each in QApplication.allWidgets()
            if each is not window.current and not window.current.isAncestorOf(each)
            if each.window() is window
        ]
        assert len(strays) <= _SPARE_WIDGETS, f"widgets are left behind: {strays}"

    def _act(self) -> None:
        window = self.visitor.window
        screen, place = window.current, place_of(window.current, window.screen_name)
        weights = self._at_table if is_table(screen) else self._elsewhere
        (action,) = self.luck.choices(list(weights), list(weights.values()))
        self._trail.append(f"{self.actions.total()}: {action.__name__} at {place}")
        self.actions[action.__name__] += 1
        self.places[place] += 1
        self._away += not is_table(screen)
        action()
        self._gestures.answer_popups()
        pause(self.luck.choice((0, 0, 0, 1, 5)))
        self._check()

    def _check(self) -> None:
        visitor = self.visitor
        window = visitor.window
        assert window.isVisible(), "the window has closed"
        if window.isFullScreen() and window.width() < window.minimumWidth():
            window.showNormal()  # The offscreen platform's screen is smaller than any real one.
        if window.size() != window.windowHandle().size():
            pause(50)
            sizes = window.size(), window.windowHandle().size()
            assert sizes[0] == sizes[1], f"the window is cut off: {sizes}"
        if QApplication.activeWindow() is not window:
            window.activateWindow()
        screen = window.current
        if isinstance(screen, ReplayScreen | LinesScreen | PuzzleScreen):
            check_cards(screen.view)
        elif isinstance(screen, TableScreen):
            check_table(screen)
            if screen.cover and not window.overlays():
                check_cover(screen)
            # A bot's answer may be on its way from another thread. Longer, and it is stuck.
            wait_until(lambda: screen.animator.goes_on or window.overlays(), 10)
        if self.luck.random() < 0.05:
            visitor.settle()
            if window.current is screen:
                check_shown(screen, visitor.archive)
        assert not self._faults, "the window has complained"

    def play_on(self) -> None:
        """What a patient player would do, so that matches reach their end."""
        window, player = self.visitor.window, self._player
        wait_until(lambda: window.overlays() or not is_table(window.current) or player.next_act())
        if window.overlays() and is_table(window.current):
            self.visitor.press(self.luck.choice((Qt.Key.Key_Return, Qt.Key.Key_Escape)))
        elif not window.overlays() and (act := player.next_act()):
            offers = {tr("Show my cards"): "covers", tr("Show me"): "Show me"}
            offers |= dict.fromkeys((tr("The rest are mine"), tr("Finish it for me")), "claims")
            if (button := player.button_offered()) and button.text() in offers:
                self.events[offers[button.text()]] += 1
            act()
        else:
            self._gestures.control()

    def restart(self) -> None:
        old = self.visitor
        old.settle()
        game = old.routes.tables.game
        profiles, speed = old.archive.household.profiles, old.archive.settings.speed
        old.quit()
        self._open()
        archive = self.visitor.archive
        assert (archive.household.profiles, archive.settings.speed) == (profiles, speed), (
            "a setting is lost"
        )
        if game and game.is_stored:
            stored = archive.matches.load(game.about.id).result()
            assert stored.deals == game.match.deals, "quitting lost a move"
            self.visitor.press(Qt.Key.Key_Return)

    def restore(self) -> None:
        archive, path = self.visitor.archive, self._folder / "monkey.batakbackup"
        archive.files.back_up(path)
        plan = archive.files.plan_restore(path).result()
        assert not any(each.added for each in plan.arrivals), "a backup of the present adds to it"
        archive.files.restore(plan).result()

    def _count_what_is_kept(self) -> None:
        self._go_home()
        archive = self.visitor.archive
        for profile in archive.household.profiles:
            archive.profiles.switch_to(profile.id)
            self._auditor.check(archive)
            self.events["results in a history"] += archive.matches.history().result().stored
            facts = archive.documents.all(PuzzleNote).result()
            self.events["puzzles solved"] += sum(f.id.startswith(("at", "so")) for f in facts)
