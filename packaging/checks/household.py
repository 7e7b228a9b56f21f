"""An evening with the first release, and the next one with this build installed over it."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from batak_desktop import __version__
from checks.keyboard import Keyboard, stored
from checks.playing import expect

_NAME = "Çağrı Işık"
# Short and quick, as a file edited by hand. The menus' words are then known too.
_SETTINGS = {
    "language": "tr",
    "player_name": _NAME,
    "variant": "klasik",
    "house_rules": {"klasik": {"hand_count": 1}},
    "opponent_level": "expert",
    "rated": True,
    "speed": "none",
}
_REVIEWS = "SELECT data FROM reviews"


class Household:
    """`batak` runs whichever game is installed, in `home`, and returns what it printed."""

    def __init__(self, batak: Callable[..., str], keys: Keyboard, home: Path, data: Path) -> None:
        self._batak, self._keys, self._home, self._data = batak, keys, home, data
        data.mkdir(parents=True)
        (data / "settings.json").write_text(json.dumps(_SETTINGS), "utf-8")

    def upgrade(self, released: Callable[[], str], install: Callable[[], object]) -> None:
        """`released` starts the first release, which a Turkish locale on Linux would crash."""
        expect("batak 1.0.0" in self._batak("--version"), "release 1.0.0 is installed")
        with self._keys.session(released):
            self._first_evening()
        results = stored(self._data, "SELECT summary FROM matches")
        records, settings = self._records(), self._settings()
        reviews = stored(self._data, _REVIEWS)
        expect(len(results) == 2 and settings["muted"], "it has kept two matches and a setting")

        install()
        expect(f"batak {__version__}" in self._batak("--version"), f"{__version__} has its place")
        listing = sorted((each["id"], each["status"], each["totals"]) for each in results)
        expect(self._history() == listing, "both matches are listed before the first start")
        with self._keys.session(self._batak):
            self._keys.play_until(lambda: self._statuses() == ["finished"] * 2, "it plays on")
            self._keys.press("ctrl+o")
            self._keys.wait_for("Parti dosyası")
            self._keys.press("Escape")
            # Wine leaves no window with the keyboard when its file dialog closes.
            self._keys.activate("Batak")
        after = self._records()
        expect(after["finished"][0] == records["finished"][0], "the finished match is as it was")
        (begun,), continued = records["playing"][0]["deals"], after["finished"][1]["deals"][0]
        moves = begun.pop("moves")
        expect(
            continued.pop("moves")[: len(moves)] == moves and continued == begun,
            "the other went on from the same cards and moves",
        )
        now = stored(self._data, "SELECT summary FROM results ORDER BY rowid")
        expect(now[0] in results and now[0]["rating_change"] is not None, "the rating is kept")
        expect(stored(self._data, _REVIEWS) == reviews, "the review is kept")
        changed = {name for name, value in settings.items() if self._settings()[name] != value}
        expect(changed <= {"format", "geometry"}, f"all settings are kept: {changed} changed")

        elsewhere = ("--data-dir", "başka")
        with self._keys.session(partial(self._batak, self._backup(), *elsewhere)):
            self._keys.press("Tab", "Return")
            self._keys.until(lambda: self._history(*elsewhere) == listing, "its backup restores")

    def _first_evening(self) -> None:
        keys = self._keys
        keys.play_until(lambda: "finished" in self._statuses(), "a match is played")
        keys.wait_for("Batak")
        keys.press("shift+Tab", "shift+Tab", "Return")
        keys.until(lambda: stored(self._data, _REVIEWS), "it is reviewed")
        keys.press("ctrl+shift+m", "ctrl+n")
        begun = "SELECT summary FROM matches WHERE status = 'playing'"
        keys.play_until(
            lambda: any(each["move_count"] > 12 for each in stored(self._data, begun)),
            "another is begun",
        )
        keys.wait_for("Batak")
        # From the menu's foot, since its head depends on whose turn it is.
        keys.press("m", *["Up"] * 5, "Right", *["Down"] * 3, "Return")
        keys.wait_for("Her ")
        keys.write("yedek")
        keys.press("Return")
        keys.until(self._backup, "a backup is made")

    def _backup(self) -> str:
        # Wine's Documents is a link, which `rglob` would pass over.
        found = (path for at in ("", "*/") for path in self._home.glob(f"{at}yedek.batakbackup"))
        return next((str(path.relative_to(self._home)) for path in found), "")

    def _records(self) -> dict[str, list[Any]]:
        """By status, in the order in which they were started."""
        found: dict[str, list[Any]] = {}
        for record in stored(self._data, "SELECT record FROM records ORDER BY rowid"):
            found.setdefault(record["about"]["status"], []).append(record)
        return found

    def _statuses(self) -> list[str]:
        return [status for status, records in self._records().items() for _ in records]

    def _settings(self) -> dict[str, Any]:
        return dict(json.loads((self._data / "settings.json").read_bytes()))

    def _history(self, *options: str) -> list[tuple[str, str, list[int]]]:
        listed = json.loads(self._batak("history", "--json", *options).splitlines()[-1])
        return sorted((each["id"], each["status"], each["totals"]) for each in listed)
