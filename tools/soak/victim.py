"""The `batak` command with a player at it, who says what is handed to the disk until killed."""

import hashlib
import json
import os
import random
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import msgspec
from PySide6.QtCore import QTimer

from batak_desktop import cli
from batak_desktop.engine import Match
from batak_desktop.engine.position import Phase
from batak_desktop.game.about import about_of
from batak_desktop.game.document import Document
from batak_desktop.game.household import Household
from batak_desktop.game.pads.pad import Pad
from batak_desktop.game.players import people_among
from batak_desktop.game.puzzles.progress import PuzzleNote
from batak_desktop.game.turn_loop import TurnLoop
from batak_desktop.storage.backups.backup_file import write_backup
from batak_desktop.storage.database.writer import Writer
from batak_desktop.storage.facts.matches import fact_of
from batak_desktop.storage.saved_documents import SavedDocuments
from batak_desktop.storage.saved_matches import SavedMatches
from batak_desktop.ui.shell import app
from batak_desktop.ui.shell.restoring import Preview
from batak_desktop.ui.table.screen import TableScreen
from batak_desktop.ui.text.language import tr
from tools.sample_matches import new_match, played
from tools.visitor import Visitor, pause, wait_until

from . import shortcuts
from .page_checks import check_shown
from .player import Player

MODES = (
    *("solo", "rated", "several people", "daily", "league"),
    *("challenge", "pad", "puzzle", "lesson", "profiles", "exchange", "restore"),
)
DOCUMENTS = {kind.kind: kind for kind in (Pad, PuzzleNote)}
# One league, so that its seasons follow each other.
LEAGUE = "koz_maca"
_RESTORED = 12


class Report(NamedTuple):
    # A person's click or a step of the table. A claim is one act, with many writes.
    act: int
    # What is written, as its kind, owner and id. Empty as a person is about to act.
    key: str
    digest: str
    # It ends a match, a deal, a pad or a puzzle.
    is_result: bool


def digest(thing: object) -> str:
    if isinstance(thing, Match):
        thing = about_of(thing).status, [list(map(str, deal.moves)) for deal in thing.deals]
    text = json.dumps(msgspec.to_builtins(thing), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _before(owner: type, method: str, first: Callable[..., object]) -> None:
    real = getattr(owner, method)

    def both(*arguments: Any) -> Any:
        first(*arguments)
        return real(*arguments)

    setattr(owner, method, both)


class Reporter:
    """Speaks before each write is asked for, so that the disk is never ahead of it."""

    def __init__(self) -> None:
        self._act = 0
        _before(TurnLoop, "step", lambda _: self.next_act())
        _before(SavedMatches, "save", self._match)
        _before(SavedDocuments, "put", self._document)
        _before(Writer, "change_household", self._household)

    def next_act(self) -> None:
        self._act += 1

    def say(self, key: str = "", thing: object = None, is_result: bool = False) -> None:
        assert threading.current_thread() is threading.main_thread()
        print(json.dumps(Report(self._act, key, digest(thing), is_result)), flush=True)

    def _match(self, _: SavedMatches, match: Match, *documents: Document) -> None:
        self.say(f"match  {about_of(match).id}", match, match.is_over)

    def _document(
        self, documents: SavedDocuments, document: Document, owner: str | None = None
    ) -> None:
        if isinstance(document, Pad | PuzzleNote):
            key = f"{document.kind} {documents._owner(type(document), owner)} {document.id}"
            self.say(key, document, isinstance(document, PuzzleNote) or document.is_over)

    def _household(self, writer: Writer, how: Callable[[Household], Household]) -> None:
        self.say("household  ", how(writer.household))


class Victim(Visitor):
    """At a window that the game's own start-up has opened."""

    def __init__(self, batak: app.Batak, reporter: Reporter, luck: random.Random) -> None:
        self.batak, self.window, self.routes = batak, batak.window, batak.routes
        self.archive = batak.services.archive
        self._reporter, self._luck, self._player = reporter, luck, Player(self, luck)

    def live(self, mode: str) -> None:
        self.window.resize(900, 500)
        self.window.activateWindow()
        self.settle()
        overlays = self.window.overlays
        assert not overlays(), "the start after a kill has something to tell"
        while mode == "restore":
            self._restore()
        self._sit_down(mode)
        while True:
            wait_until(lambda: mode == "profiles" or overlays() or self._player.next_act())
            # The slowest disk is quicker than a person.
            self.settle()
            check_shown(self.window.current, self.archive)
            self._reporter.next_act()
            self._reporter.say()
            screen = self.window.current
            if mode == "profiles":
                self._change_a_profile()
            elif overlays():
                overlays()[-1].dismiss()
            elif isinstance(screen, TableScreen) and _is_done(screen.game.match, mode):
                self._sit_down(mode)
            elif act := self._player.next_act():
                act()
            pause(0)

    def _sit_down(self, mode: str) -> None:
        """To what the last kill left, where there is such a thing."""
        player, archive, routes = self._player, self.archive, self.routes
        routes.home()
        if mode in ("solo", "rated", "several people"):
            self._play_a_match(mode)
        elif mode in ("daily", "league", "challenge"):
            almost = {"daily": shortcuts.almost_a_day, "league": shortcuts.almost_a_season}
            event = almost.get(mode, shortcuts.almost_a_challenge)(archive, LEAGUE)
            assert event, "a season is left with no end"
            if self._luck.random() < 0.7:
                shortcuts.almost_a_deal(archive, event)
            player.tournament(event)
        elif mode == "exchange":
            routes.tables.open(shortcuts.at_an_exchange(archive, self._luck.random() < 0.5))
        elif mode == "pad":
            pads = [pad for pad in archive.documents.all(Pad).result() if not pad.is_over]
            routes.pads.open(pads[0]) if pads else player.pad()
        else:
            {"puzzle": player.puzzle, "lesson": player.lesson, "profiles": routes.players}[mode]()
        self.settle()

    def _play_a_match(self, mode: str) -> None:
        archive, player = self.archive, self._player
        for each in archive.matches.unfinished().result():
            people = len(people_among(each.players))
            if (each.rated, people > 1) == (mode == "rated", mode == "several people"):
                if self._luck.random() < 0.7:
                    shortcuts.almost_a_hand(archive, archive.matches.load(each.id).result())
                self.routes.continue_match(each.id)
                return
        if mode == "rated":
            rules = {"klasik": {"hand_count": 1}}
            player.solo(variant="klasik", house_rules=rules, rated=True)
        else:
            player.solo(rated=False) if mode == "solo" else player.company()

    def _restore(self) -> None:
        """Of matches that were played on another computer."""
        archive, window = self.archive, self.window
        assert archive.folder
        seeds = (str(self._luck.random()) for _ in range(_RESTORED))
        matches = [played(new_match(archive.profile, seed=seed, rated=True)) for seed in seeds]
        path = archive.folder.with_name("coming.batakbackup")
        write_backup(path, archive.household, [*map(fact_of, matches)])
        self.routes.files.open_path(path)
        wait_until(lambda: window.findChild(Preview))
        self._reporter.next_act()
        self._reporter.say()
        for match in matches:
            self._reporter.say(f"match  {about_of(match).id}", match)
        self.click(tr("Restore"))
        wait_until(lambda: window.overlays()[-1].accessibleName() == tr("The backup is restored"))
        window.overlays()[-1].dismiss()
        pause(0)

    def _change_a_profile(self) -> None:
        luck, archive = self._luck, self.archive
        if luck.random() < 0.03:
            archive.profiles.add(f"Konuk {luck.random():.6f}")
        profile = luck.choice(archive.household.profiles[:2])
        archive.profiles.rename(profile.id, f"Işıl {luck.random():.6f}")
        self.routes.switch_to(profile.id)


def _is_done(match: Match, mode: str) -> bool:
    return match.is_over or (mode == "exchange" and match.deal.phase is not Phase.EXCHANGING)


def main(folder: Path, mode: str, seed: str) -> None:
    reporter = Reporter()

    class Watched(app.Batak):
        def __init__(self, *arguments: Any) -> None:
            super().__init__(*arguments)
            QTimer.singleShot(0, self._live)

        def _live(self) -> None:
            try:
                Victim(self, reporter, random.Random(seed)).live(mode)
            except Exception:
                traceback.print_exc()
                os._exit(1)

    print("starting", flush=True)
    with patch.object(app, "Batak", Watched), shortcuts.quick_field:
        cli.main(["--data-dir", str(folder)])


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
