"""Adding, changing and removing profiles."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from batak_desktop.game.about import clean_text
from batak_desktop.game.household import Household, Profile, ProfileMatches
from batak_desktop.game.settings import Settings, changes_between

from .database.writer import Writer
from .facts import matches
from .facts.reviews import Review
from .store import Store
from .transfers import Transfers

_UNSHARED = """SELECT id FROM results AS own WHERE profile = ?1 AND NOT EXISTS
    (SELECT * FROM results WHERE id = own.id AND profile != ?1)"""


class SavedProfiles:
    """A change shows in the archive's household at once."""

    def __init__(self, writer: Writer, transfers: Transfers) -> None:
        self._writer, self._transfers = writer, transfers

    def save_settings(self, settings: Settings) -> None:
        """The current profile's."""
        current = self._writer.household.current
        if changes := changes_between(current.settings, settings):
            self._change(lambda household: household.with_settings(current.id, changes))

    def switch_to(self, profile: str) -> None:
        self._change(lambda household: household.switched_to(profile))

    def add(self, name: str, portrait: str = "") -> Profile:
        """It does not become the current one."""
        profile = self._writer.household.newcomer(name, portrait)
        self._change(lambda household: household.with_profile(profile))
        return profile

    def rename(self, profile: str, name: str, portrait: str = "") -> None:
        changes = {"player_name": clean_text(name), "portrait": portrait}
        self._change(lambda household: household.with_settings(profile, changes))

    def belongings(self, profile: str) -> Future[ProfileMatches]:
        query = f"""SELECT total(status != 'playing'), total(status = 'playing'),
            total(id NOT IN ({_UNSHARED})) FROM results WHERE profile = ?1 AND event = ''"""
        return self._writer.read(
            lambda store: ProfileMatches(*map(int, store.run(query, profile)[0]))
        )

    def remove(self, profile: str) -> Future[Path | None]:
        """Gives the backup that was made first. Shared matches stay with the others."""

        def change(store: Store) -> None:
            for (match_id,) in store.run(_UNSHARED, profile):
                store.delete(matches.KIND, match_id)
                store.run("DELETE FROM losses WHERE id = ?", match_id)
                reviews = "DELETE FROM facts WHERE kind = ? AND id BETWEEN ? AND ?"
                store.run(reviews, Review.kind, f"{match_id}/", f"{match_id}/~")
            store.run("DELETE FROM results WHERE profile = ?", profile)
            store.run("DELETE FROM facts WHERE owner = ?", profile)
            store.put_household(store.household().without(profile))

        def work() -> Path | None:
            self._writer.household.without(profile)  # Raises now for the last one.
            backup = self._transfers.back_up_before("removal")
            self._writer.write(change).result()
            self._transfers.note_change(is_urgent=True)
            return backup

        return self._transfers.submit(work)

    def _change(self, how: Callable[[Household], Household]) -> None:
        self._writer.change_household(how)
        self._transfers.note_change(is_urgent=False)
