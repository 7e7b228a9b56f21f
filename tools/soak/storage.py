"""Kills a process that is saving matches, again and again, and checks what it leaves.

python -m tools.soak.storage [--kills 500]
"""

import argparse
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from batak_desktop.engine import Match
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.game.about import about_of, with_about
from batak_desktop.storage.archive import Archive
from batak_desktop.storage.backups.automatic import backups_in
from batak_desktop.storage.notices import Notice
from batak_desktop.storage.store import NAME
from tools.sample_matches import new_match, played, states

_LONGEST_LIFE = 0.15


class SoakError(Exception):
    pass


def _numbered(number: int, profile: str = "") -> Match:
    variants = list(VARIANTS)
    match = new_match(profile, variants[number % len(variants)], str(number), rated=True)
    return with_about(match, replace(about_of(match), id=str(number)))


def play_until_killed(folder: Path) -> None:
    """Prints the match and its number of moves each time that a save is done."""
    print("ready", flush=True)
    archive = Archive(folder, lambda notice: sys.stderr.write(f"{notice}\n"))
    waiting = archive.matches.unfinished().result()
    number = archive.matches.history().result().stored
    match = (
        archive.matches.load(waiting[0].id).result()
        if waiting
        else _numbered(number, archive.profile)
    )
    while True:
        for state in (match, *states(match)):
            archive.matches.save(state).result()
            print(number, len(state.deal.moves), flush=True)
        number += 1
        archive.profiles.save_settings(replace(archive.settings, player_name=str(number)))
        match = _numbered(number, archive.profile)


def _kill_one(folder: Path, life: float) -> tuple[int, int] | None:
    """The last save that the process saw done."""
    command = [sys.executable, "-m", "tools.soak.storage", "--victim", str(folder)]
    pipe, root = subprocess.PIPE, Path(__file__).parents[2]
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True, cwd=root) as victim:
        assert victim.stdout and victim.stderr
        victim.stdout.readline()
        time.sleep(life)
        died = victim.poll() is not None
        victim.kill()
        lines, complaints = victim.stdout.read().split("\n")[:-1], victim.stderr.read()
    _require(not died and not complaints, f"the process complained: {complaints}")
    if not lines:
        return None
    number, moves = lines[-1].split()
    return int(number), int(moves)


def _require(holds: bool, failure: str) -> None:
    if not holds:
        raise SoakError(failure)


def _inspect(folder: Path, ratings: list[float]) -> tuple[int, int]:
    """The last match stored and its number of moves. Extends `ratings` to the finished matches."""
    notices: list[Notice] = []
    with closing(Archive(folder, notices.append)) as archive:
        waiting, ended = (
            archive.matches.unfinished().result(),
            archive.matches.history().result().matches,
        )
        stored = sorted(int(match.id) for match in ended) + [int(match.id) for match in waiting]
        _require(stored == list(range(len(stored))), f"a match is missing or doubled: {stored}")
        _require(len(waiting) <= 1, "a finished match is still waiting")
        for number in range(len(ratings), len(ended)):
            ratings.append((played(_numbered(number)).ratings or [0])[0])
        _require(archive.matches.rating("strong").result() == sum(ratings), "the rating is wrong")
        last = archive.matches.load(str(stored[-1])).result() if stored else None
    _require(not notices, f"the next start complained: {notices}")
    for path in (folder / NAME, *backups_in(folder)):
        with closing(sqlite3.connect(path)) as connection:
            verdict = connection.execute("PRAGMA integrity_check").fetchone()[0]
        _require(verdict == "ok", f"{path.name}: {verdict}")
    if last is None:
        return -1, 0
    moves = len(last.deal.moves)
    _require(last.deals == played(_numbered(stored[-1]), moves).deals, "the position has changed")
    return stored[-1], moves


def soak(scratch: Path, kills: int, seed: int = 0) -> Counter[str]:
    """Raises `SoakError` at the first fault. Counts where the kills fell."""
    luck, tally = random.Random(seed), Counter[str]()
    folder, copy = scratch / "data", scratch / "copy"
    folder.mkdir()
    ratings: list[float] = []
    done = (-1, 0)
    for _ in range(kills):
        # Skewed, so that many kills fall while the database is being opened.
        reported = _kill_one(folder, _LONGEST_LIFE * luck.random() ** 2)
        done = reported or done
        # A copy is inspected, so that the next victim has the crash to clear up.
        found = _inspect(shutil.copytree(folder, copy), ratings)
        shutil.rmtree(copy)
        allowed = (done, (done[0], done[1] + 1), (done[0] + 1, 0))
        _require(found in allowed, f"saved up to {done}, but found {found}")
        tally["while playing" if reported else "while starting"] += 1
        tally["finished matches"] = len(ratings)
        done = found
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--victim", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.victim:
        play_until_killed(options.victim)
    with tempfile.TemporaryDirectory() as scratch:
        tally = soak(Path(scratch), options.kills, options.seed)
    print(f"{options.kills} kills, no finished save lost: {dict(tally)}")


if __name__ == "__main__":
    main()
