"""Everything that the game keeps."""

import atexit
import logging
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from batak_desktop.game.about import new_id
from batak_desktop.game.household import Household, Profile
from batak_desktop.game.settings import Settings

from .database.lock import FolderLock
from .database.opening import household_at
from .database.safe_store import SafeStore
from .database.writer import Writer
from .facts.kinds import derive_some
from .notices import Notice
from .saved_documents import SavedDocuments
from .saved_matches import SavedMatches
from .saved_profiles import SavedProfiles
from .saved_reviews import SavedReviews
from .transfers import Transfers

_log = logging.getLogger(__name__)


class Archive:
    """No method waits for the disk. Futures complete, and notices come, on another thread."""

    def __init__(
        self,
        folder: Path | None,
        on_notice: Callable[[Notice], object],
        lock: FolderLock | None = None,
        read_only: bool = False,
    ) -> None:
        """With no folder, or `read_only`, changes are kept in memory. `lock` is the folder's,
        if the caller has taken it already."""

        def tell(notice: Notice) -> None:
            try:
                on_notice(notice)
            except Exception:
                _log.exception("A notice could not be delivered")

        self.folder = folder
        written = None if read_only else folder
        self._lock = lock = (lock or FolderLock(written)) if written else None
        stored = household_at(folder) if folder else Household()
        first = stored if stored.profiles else Household((Profile(new_id()),))
        self._writer = Writer(
            first, lambda: SafeStore(folder, lock, first, tell), derive_some, tell
        )
        self.files = Transfers(self._writer, written)
        self.profiles = SavedProfiles(self._writer, self.files)
        self.matches = SavedMatches(self._writer, self.files.note_change)
        self.documents = SavedDocuments(self._writer, self.files.note_change)
        self.reviews = SavedReviews(self._writer)
        self._is_closed = False
        atexit.register(self.close)

    @property
    def household(self) -> Household:
        return self._writer.household

    @property
    def profile(self) -> str:
        """The id of whoever is playing."""
        return self.household.current.id

    @property
    def settings(self) -> Settings:
        return self.household.settings

    def flush(self) -> Future[bool]:
        """Done when all that was asked before is. False if quitting would lose something."""

        def work(safe: SafeStore) -> bool:
            safe.catch_up()
            return not safe.is_behind

        return self.files.submit(lambda: self._writer.submit(work, is_question=True).result())

    def close(self) -> None:
        """Waits until every change has been made."""
        if not self._is_closed:
            self._is_closed = True
            atexit.unregister(self.close)
            self.files.close()
            self._writer.close()
            if self._lock:
                self._lock.release()
