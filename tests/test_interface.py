"""What the released manual shows works unchanged."""

import runpy
from pathlib import Path

import pytest

from batak_desktop.cli import main
from batak_desktop.engine import Rules

DATA = Path(__file__).parent / "data"


def test_a_program_written_for_the_release_prints_what_it_printed_then(capsys):
    runpy.run_path(str(DATA / "manual_program.py"))
    printed = (DATA / "manual_program.txt").read_text("utf-8")
    assert capsys.readouterr().out.splitlines() == printed.splitlines()


@pytest.mark.parametrize(
    ("line", "call"),
    [
        ("", (None, None, None)),
        ("a.batak --lang en", (Path("a.batak"), None, "en")),
        ("--data-dir watch play a.batak", (Path("a.batak"), Path("watch"), None)),
        ("watch", (Rules.for_variant("esli_ihale"), "casual", None, False, False, None)),
        (
            "--lang tr watch --variant gommeli --hands 3 --level expert --seed x --fast --exit",
            (Rules.for_variant("gommeli", hand_count=3), "expert", "x", True, True, "tr"),
        ),
    ],
)
def test_its_command_lines_mean_what_they_meant(line, call, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    for command in ("play", "watch"):
        monkeypatch.setattr(f"batak_desktop.ui.shell.launch.{command}", lambda *given: given)
    assert main(line.split()) == call
