"""What every installed copy of the game has to do."""

import json
import os
import pickle
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from subprocess import DEVNULL, PIPE

from batak_desktop import __version__
from bundles.workshop import run
from tools.bootstrap import ROOT
from tools.bootstrap.turkish import turkish_system

_RECORDS = ROOT / "tests/data/records"
_BOTS = ROOT / "batak_desktop/bots"
_RESOURCES = ROOT / "resources"
_LICENSED = {"Qt", "cffi", "miniaudio", "msgspec", "numpy", "platformdirs", "pyinstaller", "python"}


def starter(
    *command: str | Path, cwd: Path, env: dict[str, str] | None = None
) -> Callable[..., str]:
    return partial(run, *command, env=env, cwd=cwd, timeout=900, with_errors=True)


def players_locale() -> dict[str, str]:
    """Turkish, where a variable can make it so."""
    return turkish_system() if sys.platform == "linux" else {}


def expect(holds: object, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


def wait_until(holds: Callable[[], bool], claim: str) -> None:
    deadline = time.monotonic() + 120
    while not holds() and time.monotonic() < deadline:
        time.sleep(1)
    expect(holds(), claim)


def plays(batak: Callable[..., str], folder: Path, what: str) -> None:
    """`batak` runs the game with some arguments, in `folder`, and returns what it printed."""
    expect(__version__ in batak("--version"), f"{what} is version {__version__}")
    shutil.copy(_RECORDS / "klasik.batak", folder / "maç kaydı.batak")
    totals = json.loads(batak("replay", "maç kaydı.batak", "--json").splitlines()[-1])["totals"]
    right = json.loads((_RECORDS / "expected.json").read_text("utf-8"))["klasik.batak"]
    expect(totals == right, f"{what} replays a record")
    plays_a_hand(batak, what)


def plays_a_hand(batak: Callable[..., str], what: str) -> None:
    hand = ("--variant", "klasik", "--hands", "1", "--level", "expert", "--seed", "çay")
    printed = batak("watch", *hand, "--fast", "--exit", "--lang", "tr")
    print(printed, end="")
    finished = re.search(r"^totals:( -?\d+){4}$", printed, re.MULTILINE)
    expect(finished and "Traceback" not in printed, f"{what} plays a hand between experts")


def holds_everything(program: Path) -> None:
    """`program` is a bundle's folder."""
    inside = next(program.rglob("batak_desktop/resources"))
    files = [path.relative_to(_RESOURCES) for path in _RESOURCES.rglob("*.*")]
    wanted = [path for path in files if path.suffix not in (".py", ".pyc", ".ts")]
    missing = [str(path) for path in wanted if not (inside / path).exists()]
    expect(not missing, f"the bundle holds all {len(wanted)} resources {' '.join(missing)}".strip())
    for source in _BOTS.rglob("*.c"):
        built = {path.name for path in program.rglob(f"{source.stem}-*")}
        expect(len(built) == 1, f"the bundle holds {source.name} for one computer: {built}")
    expect(any(program.rglob("qtbase_tr.qm")), "the bundle holds Qt's own Turkish")
    # A library that was left out has no licence either, and missing sound is silent.
    licensed = {path.stem for path in inside.glob("licences/*.txt")}
    expect(
        licensed >= _LICENSED, f"the bundle holds, with licences, {', '.join(sorted(_LICENSED))}"
    )


def loads_everything(*command: str | Path, env: dict[str, str] | None = None) -> None:
    """Has the bots' process import each module, since a page is loaded only as it is opened."""
    files = (path.relative_to(ROOT) for path in (ROOT / "batak_desktop").rglob("*.py"))
    names = [".".join(file.with_suffix("").parts) for file in files if file.name[0] != "_"]
    sources = [str(path.relative_to(_BOTS)) for path in _BOTS.rglob("*.c")]
    puzzles = len((_RESOURCES / "puzzles.jsonl").read_bytes().splitlines())
    code = f"""import ctypes, pathlib, {", ".join(names)}
from batak_desktop.bots import native
from batak_desktop.game.puzzles.puzzle import collection
assert len(collection()) == {puzzles}
for source in {sources}:
    ctypes.CDLL(str(native.library_of(pathlib.Path(native.__file__).parent / source)))"""
    job = pickle.dumps(partial(exec, code, {}))
    arguments, env = [*command, "--bot-worker"], os.environ | (env or {})
    # Python under Wine cannot start with a file for its errors, as ours may be.
    with subprocess.Popen(arguments, env=env, stdin=PIPE, stdout=PIPE, stderr=DEVNULL) as worker:
        assert worker.stdin and worker.stdout
        worker.stdin.write(len(job).to_bytes(8) + job)
        worker.stdin.flush()
        failure, trace = pickle.loads(worker.stdout.read(int.from_bytes(worker.stdout.read(8))))
    parts = f"{len(names)} modules, {len(sources)} C libraries and {puzzles} puzzles"
    expect(failure is None, trace or f"it loads {parts}")


def is_within(file: Path, megabytes: int) -> None:
    size = file.stat().st_size / 1e6
    expect(size <= megabytes, f"{file.name} is {size:.1f} MB, of {megabytes} allowed")
