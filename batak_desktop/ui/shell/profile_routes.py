"""The way to the household's players, from one of them to another, and to removing one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from batak_desktop.game.household import Profile, ProfileMatches
from batak_desktop.storage.archive import Archive
from batak_desktop.storage.restore import RestorePlan
from batak_desktop.ui.kit.controls.overlay import Overlay, confirm, tell
from batak_desktop.ui.kit.controls.page import Page
from batak_desktop.ui.kit.controls.widgets import label
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.screens.profiles.page import NEW, ProfilesBookmark, ProfilesPage
from batak_desktop.ui.text.file_words import error_text
from batak_desktop.ui.text.language import number, tr
from batak_desktop.ui.text.profile_words import name_of

from .preferences import Preferences
from .window import Window


class ProfileRoutes:
    def __init__(
        self, window: Window, archive: Archive, preferences: Preferences, home: Callable[[], None]
    ) -> None:
        self._window, self._archive = window, archive
        self._preferences, self._home = preferences, home

    def open(self, adding: bool = False) -> None:
        archive, bookmark = self._archive, ProfilesBookmark(NEW if adding else "")
        # Whatever else lies behind this page may be the profile's own match or history.
        may_remove = set(self._window.trail) <= {"home", "settings", "table setup", "players"}

        def build() -> Page:
            page = ProfilesPage(lambda: archive.household, archive.profiles, bookmark, may_remove)
            page.removal_requested.connect(
                lambda profile: ask_to_remove(
                    page, archive, archive.household.profile(profile), self._preferences.refresh
                )
            )
            page.rebuild_requested.connect(self._window.rebuild)
            page.switch_requested.connect(self.switch_to)
            return page

        self._window.go("players", build)

    def switch_to(self, profile: str) -> None:
        self._archive.profiles.switch_to(profile)
        if self._window.screen_name != "home":
            self._home()
        self._preferences.refresh()


def ask_to_remove(
    page: QWidget, archive: Archive, profile: Profile, refresh: Callable[[], object]
) -> None:
    """`refresh` builds the screen anew, so what comes after belongs to the window."""
    window = page.window()

    def ask(belongings: ProfileMatches) -> None:
        title = tr("Remove {name}?").format(name=name_of(profile))
        confirm(window, title, _what_goes(belongings), tr("Remove"), remove)

    def remove() -> None:
        # Nobody may start to play as someone who is about to be gone.
        window.setEnabled(False)
        failure = tr("The backup could not be made, so nobody has been removed")
        when_done(archive.profiles.remove(profile.id), window, removed, partial(failed, failure))

    def removed(backup: Path | None) -> None:
        window.setEnabled(True)
        refresh()
        if backup:
            _offer_to_undo(window, backup, lambda: undo(backup))

    def undo(backup: Path) -> None:
        def restore(plan: RestorePlan) -> None:
            when_done(archive.files.restore(plan), window, lambda _: refresh(), on_error)

        on_error = partial(failed, tr("The backup cannot be restored"))
        when_done(archive.files.plan_restore(backup), window, restore, on_error)

    def failed(title: str, error: BaseException) -> None:
        window.setEnabled(True)
        tell(window, title, error_text(error))

    when_done(archive.profiles.belongings(profile.id), page, ask)


def _offer_to_undo(window: QWidget, backup: Path, undo: Callable[[], object]) -> None:
    text = tr("To bring them back later, restore this file from the data folder:")
    place = label(f"{backup.parent.name}/{backup.name}", "note", wrap=True)
    overlay = Overlay(window, tr("The player has been removed"), label(text, wrap=True), place)
    close = overlay.answer(tr("OK"), role="primary")
    overlay.open_with(None, overlay.answer(tr("Undo"), undo), main=close)


def _what_goes(belongings: ProfileMatches) -> str:
    ended, unfinished, shared = map(number, belongings)
    lines = [
        tr("Their history, rating, progress and settings will go."),
        tr("Matches played: {ended}. Unfinished: {unfinished}.").format(
            ended=ended, unfinished=unfinished
        ),
    ]
    if belongings.shared:
        text = tr("Matches played with others here stay in their histories: {count}.")
        lines.append(text.format(count=shared))
    return "\n".join(lines) + "\n\n" + tr("A backup of everything is made first.")
