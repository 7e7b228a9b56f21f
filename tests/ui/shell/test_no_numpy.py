import subprocess
import sys
from pathlib import Path

EVENING = """
import sys
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication
from tests.positions import find, my_card, sit
from tools.visitor import Visitor, wait_until

app = QApplication([])
visitor = Visitor(None, speed="none", muted=True, language="en", knows_assisted=True)
match = find("klasik", lambda m: my_card(m) and len(m.deal.tricks) > 6, hand_count=1)
table = sit(visitor, match)
table.animator._own_pace = table.animator.pace._make([0] * len(table.animator.pace))
visitor.wait_for_turn()
visitor.press(Qt.Key.Key_H)
wait_until(lambda: table.view.emphasis.marked)
while visitor.wait_for_turn():
    visitor.take_turn(lambda legal: legal[0])
visitor.routes.review(table.game.match)
wait_until(lambda: visitor.archive.reviews.of(table.game.about.id).result(), 240)
visitor.quit()
print("numpy" in sys.modules)
"""


def test_the_window_never_imports_numpy_for_a_hand_a_hint_or_a_review():
    root = Path(__file__).parents[3]
    ended = subprocess.run([sys.executable, "-c", EVENING], cwd=root, capture_output=True)
    assert ended.stdout.strip() == b"False", ended.stderr
