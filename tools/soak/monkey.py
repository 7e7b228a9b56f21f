"""A seeded monkey at the real window. It checks the window after each action."""

import logging
import os
import random
import shutil
import signal
import sys
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, lru_cache
from pathlib import Path
from traceback import format_exception
from unittest.mock import patch

from PySide6.QtCore import QRectF, QSizeF, Qt, qInstallMessageHandler
from PySide6.QtGui import QDesktopServices, QPainter, QPixmap
from PySide6.QtWidgets import QApplication, QProgressBar

from batak_desktop.game.puzzles.progress import PuzzleNote
from batak_desktop.game.reviews import judgement
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.controls import widgets
from batak_desktop.ui.shell import background_judge
from batak_desktop.ui.table.lines import LinesScreen
from batak_desktop.ui.table.own_puzzle import OwnPuzzleScreen
from batak_desktop.ui.table.puzzle import PuzzleScreen
from batak_desktop.ui.table.replay import ReplayScreen
from batak_desktop.ui.table.scene import card_item
from batak_desktop.ui.table.scene.pace import INSTANT, SPEEDS, Pace
from batak_desktop.ui.table.screen import TableScreen
from tools.visitor import Visitor, pause, wait_until

from .errands import Errands
from .gestures import Gestures
from .outings import is_table, places_of, to_pages, to_tables
from .page_checks import check_shown
from .player import NAMES, Player
from .reach import counting_button
from .shortcuts import SAMPLES, quick_field, quick_judge
from .stored_checks import Auditor
from .table_checks import check_cards, check_cover, check_table

AWAY = 0.45
_NO_PROGRAM = "no such program"
# What the offscreen platform says of itself, and QTest of a click aimed during a resize.
HARMLESS = ("This plugin does not support", "Mouse event at")
# Every animation runs, but quickly enough for matches to end.
PACES = dict.fromkeys(("slow", "normal", "fast"), Pace(20, 1, 0, 15, 20)) | {"none": INSTANT}
# Far fewer than any screen has, so that one screen left behind is enough.
_SPARE_WIDGETS = 10
# The game reads and draws its pictures anew to save memory. Here time counts for more.
_drawn_once = lru_cache(maxsize=4000)(card_item._render)
_draw = images.draw


@cache
def _small_picture(name: str, colour: str | None) -> QPixmap:
    pixmap = images.blank(QSizeF(64, 64), 1)
    with QPainter(pixmap) as painter:
        _draw(painter, name, QRectF(pixmap.rect()), colour)
    return pixmap


def _draw_from_memory(
    painter: QPainter, name: str, rect: QRectF, colour: str | None = None
) -> None:
    painter.drawPixmap(QRectF(rect).toRect(), _small_picture(name, colour))


@contextmanager
def complaints() -> Iterator[list[str]]:
    """Exceptions in the event loop and in threads, Qt's warnings, and the game's log."""
    heard: list[str] = []

    def warn(kind: object, where: object, text: str) -> None:
        if not text.startswith(HARMLESS):
            heard.append(text)

    def log(record: logging.LogRecord) -> None:
        text = record.getMessage()
        was_ended = sys.executable == _NO_PROGRAM and "the other process has gone" in text
        if _NO_PROGRAM not in text and not was_ended:
            heard.append(text)

    def raised(error: BaseException) -> None:
        heard.append("".join(format_exception(error)))

    handler = qInstallMessageHandler(warn)
    try:
        with (
            patch.object(sys, "excepthook", lambda _, error, __: raised(error)),
            patch.object(threading, "excepthook", lambda it: raised(it.exc_value)),
            patch.object(logging.lastResort, "emit", log),
        ):
            yield heard
    finally:
        qInstallMessageHandler(handler)


class Monkey:
    def __init__(self, folder: Path, seed: int) -> None:
        self.luck, self._folder = random.Random(seed), folder
        self.actions, self.places, self.events = Counter[str](), Counter[str](), Counter[str]()
        self.pressed = Counter[str]()
        self._away, self._files, self._broken = 0, folder / "files", ExitStack()
        self._trail: deque[str] = deque(maxlen=12)
        self._auditor = Auditor()

    @quick_field
    @patch.object(background_judge, "judge_hand", quick_judge)
    @patch.object(judgement, "CATCHING_UP", 2)
    @patch.dict(SPEEDS, PACES)
    @patch.object(card_item, "_render", _drawn_once)
    @patch.object(images, "draw", _draw_from_memory)
    @patch.object(QDesktopServices, "openUrl", lambda _: False)  # It would start another program.
    def run(self, actions: int) -> None:
        self._files.mkdir()
        for number, sample in enumerate(SAMPLES):
            shutil.copy(sample, self._files / f"{number} {sample.name}")
        counting = patch.object(widgets, "QPushButton", counting_button(self.pressed))
        with complaints() as self._faults, counting, self._broken:
            self._open(muted=True, player_name=NAMES[0], opponent_level="casual")
            try:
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
        self._gestures = by = Gestures(self.visitor, self.luck, self._files, self.pressed)
        self._errands = Errands(self._player, by, self.luck)
        anywhere: dict[Callable[[], object], float] = {by.click: 12, by.triple_click: 2}
        anywhere |= {by.drag: 5, by.point: 12, by.key: 18, by.undo_or_redo: 1, by.menu: 0.2}
        anywhere |= {by.resize: 0.15, by.minimise: 0.1, by.switch_language: 0.05}
        anywhere |= {self.restart: 0.04, self.restore: 0.03}
        self._at_table = anywhere | {self.play_on: 20, by.control: 1.5, by.hint: 0.25}
        self._at_table |= {by.prompt: 2, by.speak: 0.5, by.menu: 0.6}
        self._elsewhere = anywhere | {self.play_on: 16, by.write: 4, by.control: 6}

    def _go_out(self, most: int) -> None:
        visitor, luck = self.visitor, self.luck
        self._go_home()
        stays_away = self._away < AWAY * self.actions.total()
        player, errands = self._player, self._errands
        outings = to_pages(player, errands, luck) if stays_away else to_tables(player, luck)
        (outing,) = luck.choices(outings, [each.weight for each in outings])
        visitor.choose(speed="fast" if luck.random() < 0.15 else "none", muted=True)
        self._trail.append(f"outing: {outing.begin.__qualname__}")
        outing.begin()
        visitor.settle()
        fails_at = luck.randrange(outing.length // 3) if luck.random() < outing.failing else None
        for number in range(min(most, outing.length)):
            if number == fails_at:
                self._break_the_bots()
            elif luck.random() < 0.02:
                self._broken.close()
            self._act()
            if self.visitor.window.screen_name == "home" and luck.random() < 0.2:
                return

    def _break_the_bots(self) -> None:
        """Their process dies, and no other can be started."""
        self._trail.append("the bots' process fails")
        self.events["failures of the bots' process"] += 1
        self._broken.enter_context(patch.object(sys, "executable", _NO_PROGRAM))
        if pid := self.visitor.batak.services.worker.pid:
            with suppress(OSError):
                os.kill(pid, signal.SIGTERM)

    def _finish_with_files(self) -> None:
        """A restore or a removal goes on by itself, and may have something to say at its end."""
        visitor, window = self.visitor, self.visitor.window
        for _ in range(2):  # An undo plans, and then restores.
            wait_until(visitor.archive.files.submit(lambda: None).done)
            visitor.settle()
        wait_until(window.isEnabled)
        wait_until(lambda: not any(each.findChild(QProgressBar) for each in window.overlays()))

    def _go_home(self) -> None:
        visitor = self.visitor
        self._broken.close()
        self._finish_with_files()
        for overlay in visitor.window.overlays():
            overlay.dismiss()
        if len(visitor.archive.household.profiles) == 1:
            visitor.archive.profiles.add(NAMES[1])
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
        screen, places = window.current, places_of(window.current)
        weights = self._at_table if is_table(screen) else self._elsewhere
        # Or a question would be put away by a stray click, and a pad left by its main button.
        if window.overlays() or (isinstance(screen, TableScreen) and screen.ending):
            weights = weights | {self._gestures.control: 40}
        (action,) = self.luck.choices(list(weights), list(weights.values()))
        self._trail.append(f"{self.actions.total()}: {action.__name__} at {', '.join(places)}")
        self.actions[action.__name__] += 1
        self.places.update(places)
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
        self._auditor.forget_the_removed(visitor.archive.household)
        screen = window.current
        if isinstance(screen, ReplayScreen | LinesScreen | PuzzleScreen | OwnPuzzleScreen):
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
        if window.overlays() and is_table(window.current) and self.luck.random() < 0.6:
            self.visitor.press(self.luck.choice((Qt.Key.Key_Return, Qt.Key.Key_Escape)))
        elif not window.overlays() and (act := player.next_act()):
            act()
        else:
            self._gestures.control()

    def restart(self) -> None:
        old = self.visitor
        self._finish_with_files()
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
        self._finish_with_files()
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
