import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from batak_desktop import __version__
from batak_desktop.cli import main

RECORDS = Path(__file__).parent / "data" / "records"
EXPECTED = json.loads((RECORDS / "expected.json").read_text(encoding="utf-8"))


def batak(*arguments, cwd, **environment):
    return subprocess.run(
        [sys.executable, "-m", "batak_desktop", *arguments],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        cwd=cwd,
        env=os.environ | environment,
        timeout=300,
    )


@pytest.mark.parametrize("name", EXPECTED)
def test_replay_prints_the_totals(name, capsys):
    assert main(["--lang", "tr", "replay", str(RECORDS / name), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["totals"] == EXPECTED[name]
    assert main(["replay", str(RECORDS / name)]) == 0
    total = next(line for line in capsys.readouterr().out.splitlines() if line.startswith("total"))
    assert list(map(int, total.split()[1:])) == EXPECTED[name]


@pytest.mark.parametrize("content", [None, b"", b"{", b'{"format": 1}', b"[" * 100_000], ids=type)
def test_a_bad_file_gives_one_line_and_status_1(content, tmp_path, capsys):
    path = tmp_path / "bad.batak"
    if content is not None:
        path.write_bytes(content)
    assert main(["replay", str(path)]) == 1
    printed = capsys.readouterr()
    assert (printed.out, len(printed.err.splitlines())) == ("", 1)
    assert "bad.batak" in printed.err


def test_the_version_and_a_bad_hand_count(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"batak {__version__}\n"
    with pytest.raises(SystemExit, match="2"):
        main(["watch", "--hands", "100"])
    assert "--hands: must be from 1 to 99" in capsys.readouterr().err


def test_watch_repeats_with_its_seed_and_leaves_the_saves_alone(tmp_path):
    arguments = ["watch", "--variant=gommeli", "--hands=1", "--seed=çay", "--fast", "--exit"]
    runs = [batak(*arguments, cwd=tmp_path, BATAK_DATA_DIR=str(tmp_path / "data")) for _ in "ab"]
    assert [run.returncode for run in runs] == [0, 0], runs[0].stderr
    assert runs[0].stdout == runs[1].stdout
    assert len(runs[0].stdout.removeprefix("totals:").split()) == 3
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_with_no_screen_it_says_so(monkeypatch, capsys):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    assert main([]) == 1
    assert "no screen" in capsys.readouterr().err
