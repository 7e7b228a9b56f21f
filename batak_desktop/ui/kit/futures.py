"""Brings work done on other threads back to the window's."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

import shiboken6
from PySide6.QtCore import QCoreApplication, QEvent, QObject

T = TypeVar("T")


class _PostedCall(QEvent):
    KIND = QEvent.Type(QEvent.registerEventType())

    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__(self.KIND)
        self.action = action


class _CallReceiver(QObject):
    def customEvent(self, event: QEvent) -> None:
        if isinstance(event, _PostedCall):
            try:
                event.action()
            except Exception as error:
                # Inside processEvents(), PySide6 6.9 crashes on an error that C code has raised.
                sys.excepthook(type(error), error, error.__traceback__)


# It outlives every window, so no thread ever posts to an object that is being deleted.
_receiver = _CallReceiver()


def call_soon(owner: QObject, action: Callable[[], object]) -> None:
    """From any thread: runs `action` on the window's thread, unless `owner` is gone by then."""
    QCoreApplication.postEvent(
        _receiver, _PostedCall(lambda: shiboken6.isValid(owner) and action())
    )


def in_background(work: Callable[[], T]) -> Future[T]:
    """On a thread of its own, which quitting waits for."""
    pool = ThreadPoolExecutor(1)
    future = pool.submit(work)
    pool.shutdown(wait=False)
    return future


def when_done(
    future: Future[T],
    owner: QObject,
    on_result: Callable[[T], object],
    on_error: Callable[[BaseException], object] | None = None,
) -> None:
    """A cancelled future calls nothing. An error with no handler is raised in the window."""

    def deliver() -> None:
        if future.cancelled():
            return
        error = future.exception()
        if error is not None and on_error:
            on_error(error)
        else:
            on_result(future.result())

    future.add_done_callback(lambda _: call_soon(owner, deliver))


class Awaited:
    """Answers that matter only until the position changes."""

    def __init__(self, owner: QObject) -> None:
        self._owner = owner
        self._futures: list[Future[Any]] = []

    def __bool__(self) -> bool:
        return bool(self._futures)

    def add(
        self,
        future: Future[T],
        on_result: Callable[[T], object],
        on_error: Callable[[BaseException], object] | None = None,
    ) -> None:
        def deliver(_: object) -> None:
            if future not in self._futures:
                return
            if on_error and (error := future.exception()):
                on_error(error)
            else:
                on_result(future.result())

        self._futures.append(future)
        when_done(future, self._owner, deliver, deliver)

    def forget(self) -> None:
        """Whatever comes after this is dropped, errors too."""
        while self._futures:
            self._futures.pop().cancel()
