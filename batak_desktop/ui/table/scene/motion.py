"""Moves cards. One verb does it, and a duration of 0 simply places them."""

import math
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer

from .card_item import CardItem
from .placing import Z_FLYING, Place

_FRAME_MS = 16


class _Flight(NamedTuple):
    start: Place
    end: Place
    begins: float
    duration: float
    slammed: bool


class Motion(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._flights: dict[CardItem, _Flight] = {}
        self._clock = QElapsedTimer()
        self._clock.start()
        # It runs only while something moves, so a waiting table costs nothing.
        self._timer = QTimer(self)
        self._timer.setInterval(_FRAME_MS)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def moving(self) -> bool:
        return bool(self._flights)

    def move(
        self, item: CardItem, end: Place, duration: float, delay: float = 0, slammed: bool = False
    ) -> None:
        flight = self._flights.get(item)
        if duration and flight and flight.end == end:
            return
        if not duration or item.place == end:
            self._flights.pop(item, None)
            item.put(end)
            return
        begins = self._clock.elapsed() + delay
        self._flights[item] = _Flight(item.place, end, begins, duration, slammed)
        if not self._timer.isActive():
            self._timer.start()

    def stop(self, item: CardItem) -> None:
        self._flights.pop(item, None)

    def finish(self) -> None:
        while self._flights:
            item, flight = self._flights.popitem()
            item.put(flight.end)

    def _tick(self) -> None:
        now = self._clock.elapsed()
        for item, (start, end, begins, duration, slammed) in list(self._flights.items()):
            if now >= begins + duration:
                del self._flights[item]
                item.put(end)
            elif now >= begins:
                item.put(*_between(start, end, (now - begins) / duration, slammed))
        if not self._flights:
            self._timer.stop()


def _between(start: Place, end: Place, progress: float, slammed: bool) -> tuple[Place, float]:
    eased = 1 - (1 - progress) ** 3
    # A slammed card is lifted high over its place, and comes down ever faster.
    height = 0.5 * math.sin(math.pi * progress**2.4) if slammed else 0

    def mix(a: float, b: float) -> float:
        return a + (b - a) * eased

    turning = start.face_up != end.face_up
    # A card that only shifts within its hand keeps its place in the stack.
    travels = abs(start.z - end.z) > 60 and (eased < 0.9 or slammed)
    place = Place(
        mix(start.x, end.x),
        mix(start.y, end.y),
        mix(start.width, end.width) * (1 + height),
        Z_FLYING + end.z if travels else end.z,
        end.face_up if eased >= 0.5 else start.face_up,
        mix(start.angle, end.angle),
    )
    return place, max(0.05, abs(1 - 2 * eased)) if turning else 1
