"""The way to the household's players, and from one of them to another."""

from collections.abc import Callable

from batak_desktop.storage.archive import Archive
from batak_desktop.ui.kit.controls.page import Page
from batak_desktop.ui.screens.profiles.page import NEW, ProfilesBookmark, ProfilesPage

from .preferences import Preferences
from .profile_removal import ask_to_remove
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
            page.back_requested.connect(self._window.back)
            page.rebuild_requested.connect(self._window.rebuild)
            page.switch_requested.connect(self.switch_to)
            return page

        self._window.go("players", build)

    def switch_to(self, profile: str) -> None:
        self._archive.profiles.switch_to(profile)
        if self._window.screen_name != "home":
            self._home()
        self._preferences.refresh()
