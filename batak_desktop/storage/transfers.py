"""Whatever goes to or comes from a file. It takes its own thread, so that no save waits for it."""

import errno
import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from batak_desktop.engine import Match
from batak_desktop.game.about import about_of, now, with_about

from . import merge, restore
from .backups import automatic
from .backups.backup_file import read_backup, write_backup
from .contents import Contents
from .database.lock import NAME as LOCK_NAME
from .database.safe_store import SafeStore
from .database.writer import Writer
from .facts import matches
from .facts.kinds import NOT_CARRIED, kind_of
from .files import free_name, read_match, write_match
from .restore import RestorePlan
from .store import NAME, SQL_ERRORS, Fact, Store, is_damage
from .who_is_who import Who

T = TypeVar("T")

_PAGE = 200
_log = logging.getLogger(__name__)


class OpenedMatch(NamedTuple):
    """A match of the household's is in its latest state. Anybody else's has not been stored."""

    match: Match
    own: bool


class Transfers:
    """One at a time, in order. They fail with `RecordError` or `OSError`."""

    def __init__(self, writer: Writer, folder: Path | None) -> None:
        """With no folder, no backup is made unasked."""
        self._writer, self._folder = writer, folder
        self._thread = ThreadPoolExecutor(1, "transfers")
        self._is_renewal_due = threading.Event()
        # Since the automatic backup was last renewed.
        self._has_changed = False

    def submit(self, work: Callable[[], T]) -> Future[T]:
        return self._thread.submit(work)

    def export_match(self, path: Path, match: Match, is_live: bool) -> Future[None]:
        """The file shows every card, so the record of a match that `is_live` says assisted."""
        marked = with_about(match, replace(about_of(match), assisted=True)) if is_live else match
        return self.submit(lambda: write_match(path, marked))

    def open_match(self, path: Path) -> Future[OpenedMatch]:
        def work() -> OpenedMatch:
            about = about_of(match := read_match(path))
            seated = (about.profile, *about.kept.values())
            # A tournament's deal comes only with its tournament.
            if not about.id or about.event or not any(map(self._writer.household.find, seated)):
                return OpenedMatch(match, own=False)
            fact = matches.fact_of(match, (about.started or now()).isoformat())
            (decision,) = self._writer.write(lambda store: merge.take(store, [fact], {})).result()
            self.note_change(is_urgent=bool(decision.fact))
            stored = self._writer.read(lambda store: store.fact(fact.kind, decision.id)).result()
            return OpenedMatch(matches.match_in(stored or fact), own=True)

        return self.submit(work)

    def back_up(self, path: Path) -> Future[int]:
        """Writes everything of every profile to one file, and gives the number of matches."""
        return self.submit(lambda: self._back_up(path))

    def plan_restore(self, path: Path) -> Future[RestorePlan]:
        return self.submit(lambda: restore.plan(self._writer, read_backup(path)))

    def plan(self, contents: Contents, who: Who | None = None) -> Future[RestorePlan]:
        return self.submit(lambda: restore.plan(self._writer, contents, who))

    def restore(
        self, plan: RestorePlan, on_progress: Callable[[float], object] = lambda share: None
    ) -> Future[None]:
        """Nothing changes unless a backup has been written first."""

        def work() -> None:
            if not self._writer.read(merge.is_unused).result():
                self.back_up_before("restore")
            restore.carry_out(self._writer, plan, on_progress)
            self.note_change(is_urgent=True)

        return self.submit(work)

    def back_up_before(self, what: str) -> Path | None:
        """On the transfers' own thread."""
        if self._folder is None:
            return None
        path = free_name(self._folder / "backups" / f"before-{what}-{now():%Y-%m-%d}.batakbackup")
        path.parent.mkdir(parents=True, exist_ok=True)
        self._back_up(path)
        return path

    def note_change(self, is_urgent: bool) -> None:
        """The automatic backup is renewed at once if it is urgent or the day's first."""
        is_first, self._has_changed = not self._has_changed, True
        with suppress(RuntimeError):  # It is closing, and renews it then.
            if is_urgent and not self._is_renewal_due.is_set():
                self._is_renewal_due.set()
                self.submit(self._renew_backup)
            elif is_first:
                self.submit(self._make_todays_backup)

    def close(self) -> None:
        self._thread.shutdown()
        if self._has_changed:
            self._renew_backup()

    def _back_up(self, path: Path) -> int:
        if path.name in (NAME, LOCK_NAME) or path.match(automatic.NAMES):
            raise OSError(errno.EEXIST, "The game keeps its own data under that name", str(path))
        found: dict[tuple[str, str, str], Fact] = {}
        after = -(2**63)
        # A page at a time. What is saved meanwhile comes again.
        while page := self._writer.read(partial(_page, after=after)).result():
            after = max(page)
            for fact in page.values():
                found.pop((fact.kind, fact.id, fact.owner), None)
                found[fact.kind, fact.id, fact.owner] = fact
        carried = (fact for fact in found.values() if fact.kind not in NOT_CARRIED)
        facts = [kind_of(fact).as_carried(fact) for fact in carried]
        write_backup(path, self._writer.household, facts)
        own = (fact for fact in facts if fact.kind == matches.KIND)
        return sum(not matches.about_in(fact).get("event") for fact in own)

    def _make_todays_backup(self) -> None:
        if self._folder and not automatic.todays(self._folder).exists():
            self._renew_backup()

    def _renew_backup(self) -> None:
        self._is_renewal_due.clear()
        if (folder := self._folder) is None:
            return
        self._has_changed, mark = False, automatic.new_mark(folder)

        def announce(safe: SafeStore) -> bool:
            if safe.is_on_disk:
                safe.write(lambda store: automatic.announce(store, folder, mark))
            return safe.is_on_disk

        try:
            if self._writer.submit(announce).result():
                automatic.make(folder, mark)
        except (*SQL_ERRORS, OSError) as error:
            _log.warning("Cannot make the automatic backup: %s", error)
            self._has_changed = True
            if is_damage(error):
                self._writer.submit(partial(SafeStore.rescue, error=error)).result()


def _page(store: Store, after: int) -> dict[int, Fact]:
    return store.facts("rowid > ? ORDER BY rowid LIMIT ?", after, _PAGE)
