import os
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication

from batak_desktop.ui.kit.controls.widgets import Choice
from tests.ui.looks import answered, visible
from tools.bootstrap.system import TURKISH, is_present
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
    assert "Falling back" not in done.stderr
    assert "Qt finds Python's file: True" in done.stdout
