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
    DAMAGED = auto()
    # The database was missing, or older than its backups.
    BROUGHT_BACK = auto()
    NEWER_VERSION = auto()
    # Of an older release's settings.json, some values or the whole file made no sense.
    BAD_SETTINGS = auto()
    UNREADABLE_MATCHES = auto()
    # Results are being worked out from records, and lists wait for that.
    DERIVING = auto()


class Notice(Struct, frozen=True):
    kind: NoticeKind
    # The data folder, or where a damaged database was set aside.
    folder: Path | None = None
    # When the latest backup was made. None if there was none.
    backup_time: datetime | None = None
    # The matches recovered, those that cannot be read, or the facts left to derive.
    count: int = 0
    # The settings that are back at their defaults. None are named if the whole file was bad.
    names: tuple[str, ...] = ()
