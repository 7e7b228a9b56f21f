"""Frames and idle processor time, for tools.bench.window. It runs in the game's own process."""

import os
import statistics
import time
from collections.abc import Callable, Iterator
from datetime import date

import psutil
from PySide6.QtCore import QEvent, QObject

from batak_desktop.engine import Rules
from batak_desktop.game.starting import watched_game
from batak_desktop.game.tournaments.daily import daily
from batak_desktop.ui.table.scene.view import TableView
from tools.entrant import table_of
from tools.sample_matches import new_match, played
from tools.visitor import Visitor, pause, wait_until

from .hands import PATIENCE, started, take_turns
from .window import HEIGHT, WIDTH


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

    def __str__(self) -> str:
        rate, longest = 1 / statistics.mean(self.gaps), 1000 * max(self.gaps)
        return f"{rate:.1f} frames a second, the longest {longest:.0f} ms, of {len(self.gaps)}"


def idle_cpu(visitor: Visitor) -> str:
    def used() -> float:
        me = psutil.Process()
        return sum(sum(each.cpu_times()[:2]) for each in (me, *me.children()))

    visitor.wait_for_turn(PATIENCE)
    pause(6000)  # For a remark to fade, and the sound device to be let go.
    before = used()
    pause(10_000)
    return f"{1000 * (used() - before):.0f} ms of processor time in 10 s"


def frames(visitor: Visitor) -> Iterator[str]:
    visitor.window.setGeometry(0, 0, WIDTH, HEIGHT)
    pause(500)
    visitor.routes.tables.sit_down(
        watched_game(Rules.for_variant("esli_ihale"), "expert", ""), True
    )
    table, worker = visitor.table, psutil.Process(visitor.batak.services.worker.pid)
    dealing = Frames(table.view, lambda: not table.game.match.deal.moves)
    thinking = Frames(table.view, lambda: worker.status() == psutil.STATUS_RUNNING)
    wait_until(lambda: len(table.game.match.deal.tricks) == 4, PATIENCE)
    yield f"dealing: {dealing}"
    yield f"expert thinks: {thinking}"
    yield from beside_judge(visitor)
    yield from beside_field(visitor)


def beside_judge(visitor: Visitor) -> Iterator[str]:
    archive, judge = visitor.archive, visitor.batak.services.judge
    archive.matches.save(played(new_match(archive.profile, "esli_ihale", hand_count=40)))
    visitor.routes.home()
    judge.catch_up(archive.profile)
    wait_until(lambda: judge.waiting)
    waits = []
    for _ in range(40):
        pause(200)
        began = time.perf_counter()
        visitor.batak.services.worker.submit(os.getpid).result()
        waits.append(1000 * (time.perf_counter() - began))
    yield f"a move waits for the judge: {statistics.median(waits):.0f} ms, at most {max(waits):.0f}"
    visitor.routes.new_game()
    judging = Frames(visitor.table.view, lambda: judge.waiting > 0)
    take_turns(visitor, 5)
    yield f"hands are judged: {judging}"
    while judge.waiting:
        pause(100)
    yield f"once the judge has finished: {idle_cpu(visitor)}"


def beside_field(visitor: Visitor) -> Iterator[str]:
    visitor.routes.home()
    events = visitor.routes.events
    events.play(daily(date(2026, 1, 1), "esli_ihale"))
    playing = Frames(table_of(visitor).view, lambda: events.live.field.is_playing)
    take_turns(visitor, 4)
    yield f"a field plays: {playing}"


if __name__ == "__main__":
    with started("expert") as player:
        for line in frames(player):
            print(line, flush=True)
