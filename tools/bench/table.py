"""The half of tools.bench.window that runs inside the game's own process."""

import json
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import psutil
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from batak_desktop.engine import Rules
from batak_desktop.game.starting import watched_game
from batak_desktop.ui.table.scene.pace import INSTANT
from batak_desktop.ui.table.scene.view import TableView
from tools.visitor import Visitor, pause, wait_until

from .window import HEIGHT, WIDTH, pss


class Frames(QObject):
    """The time from each frame to the next, while cards move and `counts` holds."""

    def __init__(self, view: TableView, counts: Callable[[], bool]) -> None:
        super().__init__(view)
        self.gaps: list[float] = []
        self._view, self._counts = view, counts
        self._last: float | None = None
        view.canvas.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            now = time.perf_counter()
            if self._last is not None and self._counts():
                self.gaps.append(now - self._last)
            self._last = now if self._view.motion.moving else None
        return False


def measure(visitor: Visitor, hands: int) -> dict[str, float]:
    figures: dict[str, float] = {}
    me = psutil.Process()
    began = time.perf_counter()
    visitor.click(visitor.button("New game"))
    wait_until(lambda: visitor.table.view.motion.moving)
    figures["ms from the click to the first moving card"] = 1000 * (time.perf_counter() - began)
    for _ in range(12):
        if visitor.wait_for_turn():
            visitor.take_turn(lambda legal: legal[0])
    visitor.wait_for_turn()
    pause(2000)
    family = (me, *me.children())
    used = sum(sum(each.cpu_times()[:2]) for each in family)
    pause(10_000)
    used = sum(sum(each.cpu_times()[:2]) for each in family) - used
    figures["ms of CPU in 10 s of waiting for the player"] = 1000 * used
    figures["MiB PSS at 1280×800, playing expert"] = pss(os.getpid())

    for played in range(10, hands + 1, 10):
        game = watched_game(Rules.for_variant("klasik", hand_count=10), "casual", str(played))
        visitor.routes.tables.sit_down(game, dealing=True, pace=INSTANT)
        wait_until(lambda: visitor.table.ending, 600)
        if played in (10, hands):
            figures[f"MiB PSS after {played} more hands"] = pss(os.getpid())

    visitor.window.setGeometry(0, 0, WIDTH, HEIGHT)
    pause(500)
    visitor.routes.tables.sit_down(
        watched_game(Rules.for_variant("esli_ihale"), "expert", ""), True
    )
    table, worker = visitor.table, me.children()[0]
    dealing = Frames(table.view, lambda: not table.game.match.deal.moves)
    thinking = Frames(table.view, lambda: worker.status() == psutil.STATUS_RUNNING)
    wait_until(lambda: len(table.game.match.deal.tricks) == 6, 300)
    for name, frames in (("dealing", dealing), ("expert thinks", thinking)):
        figures[f"frames a second at 1920×1080, {name}"] = 1 / statistics.mean(frames.gaps)
        figures[f"longest frame in ms, {name}"] = 1000 * max(frames.gaps)
    return figures


if __name__ == "__main__":
    QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        expert = {"opponent_level": "expert", "partner_level": "expert"}
        player = Visitor(Path(folder), (1280, 800), language="en", variant="klasik", **expert)
        try:
            print(json.dumps(measure(player, int(sys.argv[1]))))
        finally:
            player.quit()
