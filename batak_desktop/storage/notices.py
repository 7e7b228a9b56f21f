"""What the player must be told about their saved games."""

from datetime import datetime
from enum import Enum, auto
from pathlib import Path

from msgspec import Struct


class NoticeKind(Enum):
    DISK_FULL = auto()
    CANNOT_SAVE = auto()
    SAVING_AGAIN = auto()
    # A damaged database was replaced by the backups and whatever could still be read.
    RECOVERED = auto()
    NEWER_VERSION = auto()
    SETTINGS_RESET = auto()
    # The file made no sense, and the database's copy took its place.
    SETTINGS_RECOVERED = auto()
    UNREADABLE_MATCHES = auto()


class Notice(Struct, frozen=True):
    kind: NoticeKind
    # The data folder, or where a damaged database was set aside.
    folder: Path | None = None
    # When the latest backup was made. None if there was none.
    backup_time: datetime | None = None
    # The matches recovered, or those that cannot be read.
    count: int = 0
    # What is wrong in settings.json: these settings, or this line.
    names: tuple[str, ...] = ()
    line: int = 0
