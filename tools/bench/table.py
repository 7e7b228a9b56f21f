"""The half of tools.bench.window that runs inside the game's own process."""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import date
from pathlib import Path

import psutil
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from batak_desktop.bots.heuristic import rules_of_thumb
from batak_desktop.engine import Rules
from batak_desktop.game.starting import watched_game
from batak_desktop.game.tournaments.daily import daily
from batak_desktop.ui.table.scene.pace import INSTANT, SPEEDS
from batak_desktop.ui.table.scene.view import TableView
from tools.entrant import table_of
from tools.visitor import Visitor, pause, wait_until

from .window import HEIGHT, WIDTH, pss

Figure = tuple[str, float]
# Seconds. The dummy waits for a whole hand.
PATIENCE = 300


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

    def figures(self, name: str) -> Iterator[Figure]:
        yield f"frames a second at 1920×1080, {name}", 1 / statistics.mean(self.gaps)
        yield f"longest frame in ms, {name}", 1000 * max(self.gaps)


def waiting(visitor: Visitor) -> Iterator[Figure]:
    began = time.perf_counter()
    visitor.click(visitor.button("New game"))
    wait_until(lambda: visitor.table.view.motion.moving)
    yield "ms from the click to the first moving card", 1000 * (time.perf_counter() - began)
    take_turns(visitor, 6)
    yield "ms of CPU in 10 s of waiting for the player", idle_cpu(visitor)
    yield "MiB PSS at 1280×800, in the first hand", pss(os.getpid())


def idle_cpu(visitor: Visitor) -> float:
    def used() -> float:
        me = psutil.Process()
        return sum(sum(each.cpu_times()[:2]) for each in (me, *me.children()))

    visitor.wait_for_turn(PATIENCE)
    pause(6000)  # For a remark to fade, and the sound device to be let go.
    before = used()
    pause(10_000)
    return 1000 * (used() - before)


def take_turns(visitor: Visitor, most: int) -> None:
    """As `casual` would, until the hand ends."""
    bot = rules_of_thumb
    for _ in range(most):
        if not visitor.wait_for_turn(PATIENCE):
            return
        move = bot.choose(visitor.table.game.player_view)
        visitor.take_turn(lambda _: move)  # noqa: B023


def memory(visitor: Visitor, hands: int) -> Iterator[Figure]:
    """Saved matches of ten hands, played by mouse. Half as many again show whether it is level."""
    SPEEDS["none"] = INSTANT  # Even that speed leaves time to see each trick.
    visitor.choose(speed="none", house_rules={"esli_ihale": {"hand_count": 10}})
    for played in range(1, hands * 3 // 2 + 1):
        if played % 10 == 1:
            visitor.routes.home()
            visitor.routes.new_game()
        else:
            wait_until(lambda: visitor.table.ending)
            visitor.table.onward()[-1][1]()
        take_turns(visitor, 99)
        if played % 10 == 0:
            yield f"MiB PSS after {played} hands against expert", pss(os.getpid())
    visitor.choose(speed="normal")


def frames(visitor: Visitor) -> Iterator[Figure]:
    visitor.window.setGeometry(0, 0, WIDTH, HEIGHT)
    pause(500)
    visitor.routes.tables.sit_down(
        watched_game(Rules.for_variant("esli_ihale"), "expert", ""), True
    )
    table, worker = visitor.table, psutil.Process(visitor.batak.services.worker.pid)
    dealing = Frames(table.view, lambda: not table.game.match.deal.moves)
    thinking = Frames(table.view, lambda: worker.status() == psutil.STATUS_RUNNING)
    wait_until(lambda: len(table.game.match.deal.tricks) == 6, 300)
    yield from dealing.figures("dealing")
    yield from thinking.figures("expert thinks")

    visitor.routes.home()
    events = visitor.routes.events
    events.play(daily(date(2026, 1, 1), "esli_ihale"))
    beside_field = Frames(table_of(visitor).view, lambda: events.live.field.is_playing)
    take_turns(visitor, 6)
    yield from beside_field.figures("a field plays")
    wait_until(lambda: not events.live.field.is_playing, 900)
    yield "ms of CPU in 10 s once the field has finished", idle_cpu(visitor)


if __name__ == "__main__":
    QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        expert = {"opponent_level": "expert", "partner_level": "expert"}
        player = Visitor(Path(folder), (1280, 800), language="en", **expert)
        try:
            for part in (waiting(player), memory(player, int(sys.argv[1])), frames(player)):
                for name, value in part:
                    print(f"batak: {name}: {value:.1f}", flush=True)
        finally:
            player.quit()
