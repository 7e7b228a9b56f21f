"""Keeps whatever shows a tournament up to date while the field plays."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from batak_desktop.game.tournaments.field import Field
from batak_desktop.game.tournaments.register import Register, read_register
from batak_desktop.game.tournaments.tournament import FieldPlays
from batak_desktop.storage.archive import Archive
from batak_desktop.ui.kit.futures import call_soon, when_done


class Desk(QObject):
    # A profile, and its field's plays so far.
    played = Signal(str, object)

    def __init__(self, archive: Archive, parent: QObject) -> None:
        super().__init__(parent)
        self.archive = archive
        self.field = Field(archive, lambda *news: call_soon(self, lambda: self.played.emit(*news)))

    def read(self, owner: QObject, then: Callable[[Register], object]) -> None:
        """It also sets every field going that was stopped short."""

        def arrived(register: Register) -> None:
            if profile != self.archive.profile:
                return
            for results in register:
                if results.is_begun:
                    self.field.play(results)
            then(register)

        profile = self.archive.profile
        when_done(read_register(self.archive), owner, arrived)

    def follow(self, owner: QObject, show: Callable[[Register], object]) -> None:
        """Calls `show` soon, and after each deal of the field's for as long as `owner` lives."""
        _Follower(self, owner, show)


class _Follower(QObject):
    def __init__(self, desk: Desk, owner: QObject, show: Callable[[Register], object]) -> None:
        super().__init__(owner)
        self._show, self._profile = show, desk.archive.profile
        self._register: Register | None = None
        self._news: list[FieldPlays] = []
        desk.played.connect(self._played)
        desk.read(self, self._take)

    def _played(self, profile: str, plays: FieldPlays) -> None:
        if profile == self._profile:
            self._news.append(plays)
            if self._register:
                self._take(self._register)

    def _take(self, register: Register) -> None:
        self._register = register
        while self._news:
            register.take(self._news.pop())
        self._show(register)
