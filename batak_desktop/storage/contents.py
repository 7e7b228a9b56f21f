"""What a backup or a database holds, on its way into a store."""

from typing import NamedTuple

from batak_desktop.game.household import Household

from .store import FORMAT, Fact


class Contents(NamedTuple):
    household: Household
    # In the order of saving.
    facts: list[Fact]
    # Those that are no longer what was written. They are better than nothing.
    doubtful: tuple[Fact, ...] = ()
    # The format that it was read from.
    version: int = FORMAT
    is_whole: bool = True
    # The automatic backups that it accounts for.
    backups_seen: frozenset[str] = frozenset()
