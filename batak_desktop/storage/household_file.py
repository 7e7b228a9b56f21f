"""The household as it stands, and settings.json, which keeps it. Any thread may change it."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import asdict, replace

from batak_desktop.game.about import new_id, now

from . import database
from .files import write_json
from .household import Household, Person
from .notices import Notice, NoticeKind
from .settings import FORMAT, SETTINGS_NAME, SHARED, SettingsFile, others_in


def household_in(given: dict[str, Any]) -> Household:
    return Household.of(map(Person.read, [given, *others_in(given)]))


class HouseholdFile:
    """The database is asked only what the file does not say."""

    def __init__(self, folder: Path | None) -> None:
        self._lock = threading.Lock()
        self._path = folder / SETTINGS_NAME if folder else None
        self._file = file = SettingsFile(self._path) if self._path else None
        self.household = household_in(file.given if file else {})
        self.notice = None
        if file and file.damaged:
            kind = NoticeKind.SETTINGS_RESET
            self.notice = Notice(kind, folder, names=file.bad, line=file.broken_at)
        self.needs_writing = bool(file and (file.damaged or file.given.get("format") != FORMAT))
        if not (file and Person.read(file.given).id):
            self._find_the_player(database.remembered(folder) if folder else Household())
        elif folder and "others" not in file.given and not file.is_newer:
            self._find_the_rest(database.remembered(folder))
        self._at_start = self.household

    def _find_the_player(self, remembered: Household) -> None:
        others, file = self.household.people, self._file
        free = (person for person in remembered.people if not self.household.find(person.id))
        player = next(free, Person(new_id()))
        if file and file.given:
            player = replace(player, settings=file.settings)
        elif self.notice and player.settings != Person("").settings:
            self.notice = replace(self.notice, kind=NoticeKind.SETTINGS_RECOVERED)
        self.household = Household.of((player, *others, *remembered.people))
        self.needs_writing = not self.is_unread

    def _find_the_rest(self, remembered: Household) -> None:
        """A file from before there were profiles may have been put back."""
        if remembered.people:
            self.household = self.household.joined(remembered).sharing(remembered.current.settings)
            self.needs_writing = True

    @property
    def is_newer(self) -> bool:
        return self._file is not None and self._file.is_newer

    @property
    def is_unread(self) -> bool:
        return self._file is not None and self._file.refusal is not None

    def change(self, how: Callable[[Household], Household]) -> Household:
        with self._lock:
            self.household = how(self.household)
            return self.household

    def read_again(self) -> None:
        """Once an unread file opens, it decides whatever has not been changed since the start."""
        if self._path and self.is_unread:
            self._file = SettingsFile(self._path)
            found = household_in(self._file.given)
            self.change(lambda household: self._caught_up(household.joined(found), found))

    def _caught_up(self, household: Household, found: Household) -> Household:
        for them in found.people:
            if (mine := household.find(them.id)) and (was := self._at_start.find(mine.id)):
                before, since = asdict(was.settings), asdict(mine.settings)
                changed = {name: value for name, value in since.items() if value != before[name]}
                household = household.with_settings(mine.id, replace(them.settings, **changed))
        return household

    def write(self) -> None:
        """Never over a file that has not been read. Keys that are not ours stay."""
        self.read_again()
        if self._path is None or self._file is None or self.is_newer:
            return
        if self._file.refusal:
            raise self._file.refusal
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if self._file.damaged and self._path.exists():
            _set_aside(self._path, self._file.given)
        self._file.damaged = False
        player, *others = (person.written() for person in self.household.people)
        rest = [{name: each[name] for name in each if name not in SHARED} for each in others]
        write_json(self._path, self._file.given | {"format": FORMAT} | player | {"others": rest})
        self.needs_writing = False


def _set_aside(path: Path, given: dict[str, Any]) -> None:
    kept = path.with_name(f"settings-damaged-{now():%Y%m%d-%H%M%S-%f}.json")
    if given:
        # A copy, so that the good settings in it never leave the disk.
        write_json(kept, given)
    else:
        path.rename(kept)
