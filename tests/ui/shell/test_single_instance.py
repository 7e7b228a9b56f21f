import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from batak_desktop.storage.database.lock import FolderInUseError
from batak_desktop.ui.shell import single_instance
from batak_desktop.ui.shell.single_instance import SingleInstance

LAUNCH = """if True:
    import pathlib, sys
    from PySide6.QtCore import QCoreApplication
    from batak_desktop.ui.shell.single_instance import SingleInstance
    app = QCoreApplication([])
    instance = SingleInstance(pathlib.Path(sys.argv[1]))
    print(instance.claim(pathlib.Path("Çağrı İĞNE.batak")), flush=True)
    sys.stdin.read()
"""


@pytest.fixture
def folder(tmp_path):
    return tmp_path / ("ğ" * 60)


@pytest.fixture
def instance_in():
    made = []
    yield lambda folder: made.append(SingleInstance(folder)) or made[-1]
    for instance in made:
        instance.release()


def launch(folder):
    command, pipe = [sys.executable, "-c", LAUNCH, str(folder)], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)


def test_a_second_launch_hands_its_file_to_the_first(qtbot, folder, instance_in):
    first = instance_in(folder)
    assert first.claim()
    with launch(folder) as second:
        with qtbot.waitSignal(first.summoned, timeout=30_000) as summons:
            pass
        assert second.stdout.readline() == "False\n"
    assert summons.args == [Path("Çağrı İĞNE.batak").absolute()]


def test_each_folder_has_its_own_game_and_a_quit_frees_it(folder, tmp_path, instance_in):
    first = instance_in(folder)
    assert first.claim()
    assert instance_in(tmp_path / "other").claim()
    first.release()
    assert instance_in(folder).claim()


def test_a_lock_left_by_a_crash_does_not_even_delay(folder, instance_in, monkeypatch):
    with launch(folder) as crashing:
        assert crashing.stdout.readline() == "True\n"
        crashing.kill()
    assert list(folder.glob("*.lock"))
    monkeypatch.setattr(single_instance, "time", SimpleNamespace(monotonic=lambda: 0))
    assert instance_in(folder).claim()


@pytest.mark.skipif(sys.platform == "win32", reason="there the socket is no file")
def test_a_live_lock_wins_even_when_its_game_cannot_be_reached(folder, instance_in, monkeypatch):
    first = instance_in(folder)
    first.claim()
    Path(first._server.fullServerName()).unlink()
    monkeypatch.setattr(single_instance, "PATIENCE_SECONDS", 0.1)
    with pytest.raises(FolderInUseError):
        instance_in(folder).claim()


@pytest.mark.skipif(sys.platform == "win32", reason="a pipe waits for its reader")
def test_a_folder_that_cannot_be_written_still_has_one_game(qtbot, folder, instance_in):
    folder.write_text("a file in the way")
    first = instance_in(folder)
    assert first.claim()
    with qtbot.waitSignal(first.summoned) as summons:
        assert not instance_in(folder).claim()
    assert summons.args == [None]
