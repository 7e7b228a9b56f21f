"""Kills the real window in every mode, again and again, and checks what it leaves.

python -m tools.soak.kills [--kills 200]
"""

import argparse
import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from itertools import pairwise
from pathlib import Path

from msgspec.structs import replace

from batak_desktop.game.tournaments import daily
from batak_desktop.game.tournaments.league import League
from batak_desktop.storage.archive import Archive
from batak_desktop.storage.backups.automatic import backups_in
from batak_desktop.storage.notices import Notice, NoticeKind
from batak_desktop.storage.store import NAME

from .monkey import HARMLESS
from .player import NAMES
from .stored_checks import Auditor
from .victim import DOCUMENTS, LEAGUE, MODES, Report, digest

_STARTING = "starting"
# How many of a person's acts a life lasts at most, and how many when it waits for a result.
_ACTS, _ACTS_TO_A_RESULT = 8, 30


def _kill_one(folder: Path, mode: str, luck: random.Random) -> list[Report]:
    """Just after a write is asked for, half the time that of a result."""
    command = [sys.executable, "-m", "tools.soak.victim", str(folder)]
    command += ["solo" if mode == _STARTING else mode, str(luck.random())]
    at_a_result = luck.random() < 0.5 and mode not in ("lesson", "profiles", "exchange", "restore")
    acts = _ACTS_TO_A_RESULT if at_a_result else luck.randint(1, _ACTS)
    delay = 0.6 * luck.random() if mode == _STARTING else 0.05 * luck.random() ** 3
    if mode == "restore":
        acts, delay = luck.randint(1, 2), 0.12 * luck.random()
    with (
        tempfile.TemporaryFile("w+", encoding="utf-8") as errors,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=errors, cwd=Path(__file__).parents[2]
        ) as victim,
    ):
        assert victim.stdout
        victim.stdout.readline()
        reports: list[Report] = []
        try:
            for line in () if mode == _STARTING else victim.stdout:
                reports.append(report := Report(*json.loads(line)))
                acts -= not report.key
                # What act 0 stores is the way there.
                if acts < 0 or (report.is_result and report.act and at_a_result):
                    break
                if acts == 0 and report.key:
                    break
            time.sleep(delay)
            died = victim.poll() is not None
        finally:
            victim.kill()
        reports += (Report(*json.loads(line)) for line in victim.stdout)
        errors.seek(0)
        said = "".join(line for line in errors if not line.startswith(HARMLESS))
    assert not died and not said, f"the window has complained:\n{said}"
    return reports


def _stored(archive: Archive, key: str) -> str:
    kind, owner, name = key.split(" ", 2)
    if kind == "household":
        return digest(archive.household)
    if kind in DOCUMENTS:
        stored = archive.documents.all(DOCUMENTS[kind], owner).result()
        return digest(next((each for each in stored if each.id == name), None))
    with suppress(KeyError):
        return digest(archive.matches.load(name).result())
    return digest(None)


def check_kept(archive: Archive, reports: list[Report], known: dict[str, str]) -> bool:
    """All but the last act must be there. `known` is brought up to date. True if that was lost."""
    writes = [report for report in reports if report.key]
    allowed: dict[str, list[str]] = {}
    for act, key, written, _ in writes:
        earlier = allowed.get(key, [known.get(key, digest(None))])
        allowed[key] = [*earlier, written] if act == writes[-1].act else [written]
    for key, states in allowed.items():
        known[key] = _stored(archive, key)
        assert known[key] in states, f"more than the last move is lost of {key}: {writes[-6:]}"
    return any(known[key] != states[-1] for key, states in allowed.items())


class Killer:
    def __init__(self, scratch: Path, seed: int) -> None:
        self.kills, self.events = Counter[str](), Counter[str]()
        self._folder, self._copy = scratch / "data", scratch / "copy"
        self._luck, self._auditor = random.Random(seed), Auditor()
        with closing(Archive(self._folder, print)) as archive:
            quiet = {"speed": "none", "muted": True, "player_name": NAMES[0]}
            archive.profiles.save_settings(replace(archive.settings, **quiet))
            second = archive.profiles.add(NAMES[1])
            archive.profiles.switch_to(second.id)
            archive.profiles.save_settings(replace(archive.settings, speed="none", muted=True))
            self._known = {"household  ": _stored(archive, "household  ")}

    def kill(self, mode: str) -> None:
        reports = _kill_one(self._folder, mode, self._luck)
        self.kills[mode] += 1
        writes = [each for each in reports if each.key]
        self.events["writes"] += len(writes)
        self.events["kills at a result"] += any(w.is_result and w.act for w in writes[-1:])
        # A copy is inspected, so that the next victim has the crash to clear up.
        shutil.rmtree(self._copy, ignore_errors=True)
        shutil.copytree(self._folder, self._copy)
        notices: list[Notice] = []
        with closing(Archive(self._copy, notices.append)) as archive:
            is_cut = check_kept(archive, reports, self._known)
            self.events["restores cut short" if mode == "restore" else "last moves lost"] += is_cut
            for profile in archive.household.profiles:
                archive.profiles.switch_to(profile.id)
                self._auditor.check(archive)
        # Catching up with the lists, after a restore, is no complaint.
        complaints = [each for each in notices if each.kind is not NoticeKind.DERIVING]
        assert not complaints, f"the next start complained: {complaints}"
        for path in (self._copy / NAME, *backups_in(self._copy)):
            with closing(sqlite3.connect(path)) as connection:
                verdict = connection.execute("PRAGMA integrity_check").fetchone()[0]
            assert verdict == "ok", f"{path.name}: {verdict}"

    def finish(self) -> None:
        """No later kill has undone anything that an earlier one left."""
        with closing(Archive(self._folder, print)) as archive:
            for key, state in self._known.items():
                assert _stored(archive, key) == state, f"{key} has changed since it was written"
            for profile in archive.household.profiles:
                archive.profiles.switch_to(profile.id)
                history = archive.matches.tournaments().result()
                seasons = League(history, LEAGUE).seasons
                self.events.update(
                    {
                        "results in a history": archive.matches.history().result().stored,
                        "days in a streak": daily.streak_in(history, daily.today()).best,
                        "seasons ended": sum(season.is_over for season in seasons),
                        "changes of division": sum(
                            a.division != b.division for a, b in pairwise(seasons)
                        ),
                    }
                )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    scratch, modes = Path(tempfile.mkdtemp(prefix="batak-kills-")), (*MODES, _STARTING)
    print(f"After a fault, the data stays in {scratch}", flush=True)
    killer = Killer(scratch, options.seed)
    for number in range(options.kills):
        print(number + 1, mode := modes[number % len(modes)], flush=True)
        killer.kill(mode)
    killer.finish()
    shutil.rmtree(scratch)
    print(f"{options.kills} kills, no fault: {dict(killer.kills)}\n{dict(killer.events)}")


if __name__ == "__main__":
    main()
