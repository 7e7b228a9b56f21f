"""The ways to a score pad, and from one to the next."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject

from batak_desktop.engine import Rules
from batak_desktop.game.history.wins import Wins, wins_in
from batak_desktop.game.pads.editor import PadEditor
from batak_desktop.game.pads.evening import Evening, evening_of, next_pad, reopened
from batak_desktop.game.pads.keeping import known_players, new_pad, seated_again
from batak_desktop.game.pads.pad import Pad
from batak_desktop.game.players import Person
from batak_desktop.storage.archive import Archive
from batak_desktop.ui.kit.controls.notice import show_notice
from batak_desktop.ui.kit.controls.page import Page
from batak_desktop.ui.kit.futures import in_background, when_done
from batak_desktop.ui.kit.screen import Screen
from batak_desktop.ui.screens.pad.evening_screen import EveningScreen
from batak_desktop.ui.screens.pad.list_page import PadListPage, PadsBookmark
from batak_desktop.ui.screens.pad.screen import PadScreen
from batak_desktop.ui.screens.pad.setup import PadSetup, PadSetupPage
from batak_desktop.ui.screens.pad.sharing import PadSharing

from .file_actions import FileActions
from .window import Window


class PadRoutes(QObject):
    def __init__(self, window: Window, archive: Archive, files: FileActions) -> None:
        super().__init__(window)
        self._window, self._archive = window, archive
        self._sharing = PadSharing(files, partial(show_notice, window))
        # The pads of the evening that is open, by id, as they are stored.
        self._pads: dict[str, Pad] = {}

    def enter(self) -> None:
        """To the unfinished pads, or where there are none, straight to a new one."""

        def arrived(pads: list[Pad]) -> None:
            if all(pad.is_over for pad in pads):
                self._set_up(pads)
            else:
                self._list(finished=False)

        self._with_pads(arrived)

    def start(self) -> None:
        self._with_pads(self._set_up)

    def open(self, pad: Pad) -> None:
        self.open_evening(Evening((pad,)))

    def open_evening(self, listed: Evening) -> None:
        """Where it is listed with one match, that match's pad."""

        def arrived(pads: list[Pad]) -> None:
            first = listed.pads[0]
            self._pads = {pad.id: pad for pad in evening_of(first, pads).pads}
            self._show_pad(first) if len(listed.pads) == 1 else self._show_evening()

        self._with_pads(arrived)

    def wins(self) -> Future[list[Wins]]:
        archive, household = self._archive, self._archive.household
        pads = archive.documents.all(Pad)
        asked = [archive.matches.results(profile.id) for profile in household.profiles]
        results = (result for each in asked for result in each.result())
        return in_background(lambda: wins_in(household, pads.result(), results))

    def _with_pads(self, then: Callable[[list[Pad]], object]) -> None:
        when_done(self._archive.documents.all(Pad), self._window.current, then)

    def _evening(self) -> Evening:
        pads = list(self._pads.values())
        return evening_of(pads[0], pads)

    def _save(self, pad: Pad) -> None:
        self._pads[pad.id] = pad
        self._archive.documents.put(pad)

    def _show_pad(self, pad: Pad) -> None:
        if (fresh := reopened(pad, self._evening())) != pad:
            self._begin(fresh)
            return
        archive, window, pads = self._archive, self._window, self._pads
        editor = PadEditor(pad, self._save)

        def discard() -> None:
            archive.documents.discard(Pad, pad.id)
            del pads[pad.id]
            window.back()

        def build() -> Screen:
            self._pads = pads
            screen = PadScreen(editor, list(pads.values()), archive.settings, self._sharing)
            screen.setup_requested.connect(lambda: self._rearrange(editor))
            screen.next_match_requested.connect(self._next_match)
            screen.evening_requested.connect(self._show_evening)
            screen.discard_requested.connect(discard)
            screen.outdated.connect(window.rebuild)
            screen.panel_changed.connect(window.guard.arm)
            return screen

        window.go("pad", build)

    def _show_evening(self) -> None:
        window, pads = self._window, self._pads

        def build() -> Screen:
            self._pads = pads
            if not pads or len(self._evening().played) < 2:  # The others have been torn up.
                return self._list_page(PadsBookmark(finished=True))
            screen = EveningScreen(self._evening(), self._archive.settings, self._sharing)
            screen.pad_requested.connect(self._show_pad)
            screen.next_match_requested.connect(self._next_match)
            return screen

        window.go("evening", build)

    def _next_match(self) -> None:
        evening = self._evening()
        if unfinished := evening.unfinished:
            self._show_pad(unfinished)
        else:
            self._begin(next_pad(evening, self._archive.household))

    def _begin(self, pad: Pad) -> None:
        if not pad.evening:
            self._pads = {}
        self._save(pad)
        self._show_pad(pad)

    def _list(self, finished: bool) -> None:
        self._window.go("pads", partial(self._list_page, PadsBookmark(finished)))

    def _list_page(self, place: PadsBookmark) -> Page:
        page = PadListPage(self._archive.settings.felt, self._archive.documents.all(Pad), place)
        page.chosen.connect(self.open_evening)
        page.new_pad_requested.connect(self.start)
        return page

    def _set_up(self, pads: Sequence[Pad]) -> None:
        """It starts as the last pad did, since the same table usually meets again."""
        archive, household = self._archive, self._archive.household
        own = Person(archive.settings.player_name, archive.profile)
        setup = PadSetup(archive.settings, [own], known_players(household, pads))
        if pads:
            setup.seated = seated_again(pads[0].players, household)
            setup.play_by(pads[0].rules)

        def begin(rules: Rules, players: Sequence[Person]) -> None:
            self._begin(new_pad(rules, players, archive.profile))

        def list_finished() -> None:
            # In this page's place, or a pad opened from the list would not lead back to it.
            self._window.back()
            self._list(finished=True)

        def build() -> Page:
            finished = list_finished if any(pad.is_over for pad in pads) else None
            return self._setup_page(PadSetupPage(setup, begin, show_finished=finished))

        # Under the name of the pad itself, which then takes its place on the trail.
        self._window.go("pad", build)

    def _rearrange(self, editor: PadEditor) -> None:
        archive, pad = self._archive, editor.pad
        known = known_players(archive.household, self._pads.values())
        setup = PadSetup(archive.settings, pad.players, known)
        setup.play_by(pad.rules)

        def apply(rules: Rules, players: Sequence[Person]) -> None:
            editor.rearrange(rules, players)
            self._window.back()

        self._window.go(
            "pad setup", lambda: self._setup_page(PadSetupPage(setup, apply, under_way=True))
        )

    def _setup_page(self, page: PadSetupPage) -> Page:
        archive = self._archive
        page.rules_saved.connect(
            lambda saved: archive.profiles.save_settings(
                replace(archive.settings, saved_rules=saved)
            )
        )
        return page
