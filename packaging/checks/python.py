"""The game as Python users get it."""

import os
from pathlib import Path

from bundles.workshop import SDIST, Command, Workshop, emptied, run
from checks.playing import expect, loads_everything, players_locale, plays, starter
from tools.bootstrap import ROOT
from tools.bootstrap.environment import prepare, python_in
from tools.bootstrap.system import ensure_qt_can_start

_OFFSCREEN = {"QT_QPA_PLATFORM": "offscreen"}


def check_wheel(workshop: Workshop) -> None:
    _installs_and_plays(workshop, {"the wheel": workshop.wheel})


def check_sources(workshop: Workshop) -> None:
    expect(workshop.wheel.exists(), "the sdist builds")
    _installs_and_plays(workshop, {"the sdist": SDIST, "the git URL": f"git+{ROOT.as_uri()}"})


def bare_python(folder: Path) -> tuple[Command, Path]:
    """A new environment: the command for its pip, and where its `batak` will be."""
    run(prepare(), "-m", "venv", "--without-pip", folder)
    python = python_in(folder)
    return (prepare(), "-m", "pip", "--python", python), python.with_name("batak")


def _installs_and_plays(workshop: Workshop, sources: dict[str, str | Path]) -> None:
    ensure_qt_can_start(_OFFSCREEN)
    folder = emptied(workshop.folder / "Çağrı'nın klasörü")
    pip, program = bare_python(folder / "venv")
    batak = starter(program, env=_OFFSCREEN | players_locale(), cwd=folder)
    for what, source in sources.items():
        run(*pip, "install", "--no-compile", source, cwd=folder)
        loads_everything(program)
        plays(batak, folder, what)
        run(*pip, "uninstall", "--yes", "batak-desktop")


def check_oldest(workshop: Workshop) -> None:
    _passes_the_tests(workshop, "python=3.11", "lowest-direct")


def check_newest(workshop: Workshop) -> None:
    _passes_the_tests(workshop, "python", "highest")


def _passes_the_tests(workshop: Workshop, version: str, resolution: str) -> None:
    """At one end of every range that pyproject.toml declares for the game, whatever is locked."""
    ensure_qt_can_start(os.environ | _OFFSCREEN)
    python = workshop.conda(resolution, version) / "bin/python"
    install = ("pip", "install", "--python", python)
    workshop.uv(*install, "--resolution", resolution, "--editable", ROOT)
    workshop.uv(*install, "--group", f"{ROOT / 'pyproject.toml'}:dev")
    report = (
        "import sys, PySide6; print(sys.version.split()[0], 'and PySide6', PySide6.__version__)"
    )
    versions = run(python, "-c", report).strip()
    outcome = run(python, "-m", "pytest", "-q", env=_OFFSCREEN, cwd=ROOT).splitlines()[-1]
    expect("passed" in outcome, f"Python {versions}: {outcome}")
