"""The ways to a score pad, and from one to the next."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QObject

from batak_desktop.engine import Rules
from batak_desktop.game.pads.editor import PadEditor
from batak_desktop.game.pads.keeping import known_players, new_pad, rematch
from batak_desktop.game.pads.pad import Pad, PadPlayer
from batak_desktop.storage.archive import Archive
from batak_desktop.ui.kit.controls.notice import show_notice
from batak_desktop.ui.kit.controls.page import Page
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.kit.screen import Screen
from batak_desktop.ui.screens.pad.list_page import PadListPage
from batak_desktop.ui.screens.pad.screen import PadScreen
from batak_desktop.ui.screens.pad.setup import PadSetup, PadSetupPage
from batak_desktop.ui.screens.pad.sharing import PadSharing

from .file_actions import FileActions
from .window import Window


class PadRoutes(QObject):
    def __init__(self, window: Window, archive: Archive, files: FileActions) -> None:
        super().__init__(window)
        self._window, self._archive, self._files = window, archive, files

    def enter(self) -> None:
        """To the unfinished pads, or where there are none, straight to a new one."""

        def arrived(pads: list[Pad]) -> None:
            if all(pad.is_over for pad in pads):
                self._set_up(pads)
            else:
                self._window.go("open pads", self._open_pads)

        when_done(self._archive.documents.all(Pad), self._window.current, arrived)

    def start(self) -> None:
        when_done(self._archive.documents.all(Pad), self._window.current, self._set_up)

    def open(self, pad: Pad) -> None:
        archive, window = self._archive, self._window
        kept = PadEditor(pad, lambda changed: archive.documents.put(changed))

        def discard() -> None:
            archive.documents.discard(Pad, pad.id)
            window.back()

        def build() -> Screen:
            sharing = PadSharing(kept, self._files, lambda text: show_notice(window, text))
            screen = PadScreen(kept, archive.settings, sharing)
            screen.back_requested.connect(window.back)
            screen.setup_requested.connect(lambda: self._rearrange(kept))
            screen.rematch_requested.connect(lambda: self._begin(rematch(kept.pad)))
            screen.discard_requested.connect(discard)
            screen.outdated.connect(window.rebuild)
            screen.turned.connect(window.guard.arm)
            return screen

        window.go("pad", build)

    def _open_pads(self) -> Page:
        page = PadListPage(self._archive.settings.felt, self._archive.documents.all(Pad))
        page.back_requested.connect(self._window.back)
        page.pad_requested.connect(self.open)
        page.new_pad_requested.connect(self.start)
        return page

    def _set_up(self, pads: Sequence[Pad]) -> None:
        """It starts as the last pad did, since the same table usually meets again."""
        archive = self._archive
        own = PadPlayer(archive.settings.player_name, archive.profile)
        setup = PadSetup(archive.settings, [own], known_players(archive.household, pads))
        if pads:
            setup.seated = pads[0].players
            setup.play_by(pads[0].rules)

        def begin(rules: Rules, players: Sequence[PadPlayer]) -> None:
            self._begin(new_pad(rules, players, archive.profile))

        # Under the name of the pad itself, which then takes its place on the trail.
        self._window.go("pad", lambda: self._setup_page(PadSetupPage(setup, begin)))

    def _begin(self, pad: Pad) -> None:
        self._archive.documents.put(pad)
        self.open(pad)

    def _rearrange(self, kept: PadEditor) -> None:
        archive, pad = self._archive, kept.pad
        setup = PadSetup(archive.settings, pad.players, known_players(archive.household, [pad]))
        setup.play_by(pad.rules)

        def apply(rules: Rules, players: Sequence[PadPlayer]) -> None:
            kept.rearrange(rules, players)
            self._window.back()

        self._window.go(
            "pad setup", lambda: self._setup_page(PadSetupPage(setup, apply, under_way=True))
        )

    def _setup_page(self, page: PadSetupPage) -> Page:
        archive = self._archive
        page.back_requested.connect(self._window.back)
        page.rules_saved.connect(
            lambda saved: archive.profiles.save_settings(
                replace(archive.settings, saved_rules=saved)
            )
        )
        return page
