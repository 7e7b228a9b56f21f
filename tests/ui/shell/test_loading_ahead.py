import subprocess
import sys

START = """
import sys
from PySide6.QtWidgets import QApplication
from batak_desktop import cli
from batak_desktop.ui.shell import launch

app = QApplication([])
batak = launch.Batak(None)
batak.show()
later = "ui.table.table", "game.turn_loop", "coach.review.findings", "ui.screens.history.page"
later = {f"batak_desktop.{name}" for name in later}
assert not later & set(sys.modules), later & set(sys.modules)
while later - set(sys.modules):
    app.processEvents()
batak.shut_down()
"""


def test_the_table_and_slow_pages_are_loaded_after_the_home_screen_is_drawn_and_unasked():
    subprocess.run([sys.executable, "-c", START], check=True, timeout=120)
