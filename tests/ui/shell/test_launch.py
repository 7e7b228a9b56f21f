import os
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication

from batak_desktop.system_libraries import TURKISH, is_present
from batak_desktop.ui.kit.controls.choice import Choice
from tests.ui.looks import answered, visible
from tools.bootstrap import ROOT
from tools.bootstrap.turkish import turkish_system

TEXT_FIELDS_AND_LISTS = Qt.TabFocusBehavior(3)
ASK_QT_AT_EXIT = """
import atexit, sys
exists = lambda: sys.modules["PySide6.QtCore"].QFile.exists(__file__)
atexit.register(lambda: print("Qt finds Python's file:", exists()))
"""


def test_tab_reaches_every_button_with_a_macs_keyboard_setting(qapp, visit):
    qapp.styleHints().setTabFocusBehavior(TEXT_FIELDS_AND_LISTS)
    visitor = visit()
    answered(visitor)
    shown = (each for each in visible(visitor.window, QAbstractButton) if each.isEnabled())
    # Arrow keys move within a `Choice`.
    buttons = {each for each in shown if not isinstance(each.parentWidget(), Choice)}
    reached = set()
    for _ in range(2 * len(buttons)):
        visitor.press(Qt.Key.Key_Tab)
        reached.add(QApplication.focusWidget())
    assert buttons and buttons <= reached


@pytest.mark.skipif(not is_present(TURKISH), reason="tools/test.py --turkish installs the locale")
def test_a_hand_is_played_on_a_turkish_system_from_before_unicode(tmp_path):
    desktop = tmp_path / "Masaüstü"
    desktop.mkdir()
    (desktop / "sitecustomize.py").write_text(ASK_QT_AT_EXIT, "utf-8")
    hand = ("--variant", "klasik", "--hands", "1", "--level", "casual")
    done = subprocess.run(
        [sys.executable, "-m", "batak_desktop", "watch", *hand, "--fast", "--exit"],
        env=os.environ | turkish_system("ISO-8859-9") | {"PYTHONPATH": str(desktop)},
        capture_output=True,
        encoding="iso-8859-9",
        timeout=120,
    )
    assert done.stdout.startswith("totals:"), done.stderr
    assert "Qt finds Python's file: True" in done.stdout


def python(*arguments, **environment):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, timeout=120
    )


def test_qt_knows_each_word_that_cocoa_would_offer_as_a_file(tmp_path):
    script = tmp_path / "batak"
    script.write_text(
        "import sys; from batak_desktop.ui.shell import launch\n"
        "print(set(sys.argv) <= set(launch._application().arguments()))"
    )
    done = python(script, "--lang", "tr", "maç.batak", PYTHONPATH=str(ROOT))
    assert done.stdout.strip() == "True", done.stderr


WITHOUT_CURSOR = """
import shutil, sys
from batak_desktop import cli, system_libraries
system_libraries.is_present = lambda need: need != sys.argv[1]
shutil.which = lambda name: name == "apt-get" or None
sys.exit(cli.main(["watch"]))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux may lack them")
def test_a_display_that_qt_cannot_open_ends_with_the_line_to_run():
    # Qt gives up in the same way on a plug-in that is absent as on one that lacks a library.
    screen = {"QT_QPA_PLATFORM": "xcb-that-will-not-load"}
    done = python("-c", WITHOUT_CURSOR, "libxcb-cursor.so.0", **screen)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert line.endswith("apt-get install -y --no-install-recommends libxcb-cursor0")
    done = python("-c", WITHOUT_CURSOR, "nothing", **screen)
    assert done.returncode == 1
    assert "xcb-that-will-not-load" in done.stderr


def test_sound_does_not_bring_numpy_into_the_window():
    code = (
        "import sys; from batak_desktop import cli; from batak_desktop.ui.shell import launch\n"
        "launch.play = lambda *_: 0; cli.main(); import miniaudio; print(miniaudio.numpy)"
    )
    done = python("-c", code)
    assert done.stdout.strip() == "None", done.stderr
