import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QAccessible

from batak_desktop.game.household import Household
from batak_desktop.ui.kit.art.images import use_large_indices
from batak_desktop.ui.kit.theme import apply_theme
from batak_desktop.ui.table.scene.pace import INSTANT, SPEEDS
from batak_desktop.ui.text.language import set_language
from batak_desktop.ui.text.names import name_regulars_for
from tools.visitor import Visitor


@pytest.fixture(autouse=True)
def english_and_themed(qapp):
    set_language("en")
    name_regulars_for(Household)
    apply_theme()
    use_large_indices(False)
    yield
    # Or each change of theme in a later test would style them all again.
    for window in qapp.topLevelWidgets():
        window.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def heard(monkeypatch):
    said = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: said.append(e.message()))
    return said


@pytest.fixture
def visit(tmp_path, monkeypatch):
    """Opens the game on one folder. With `speed="none"`, the default here, nothing waits."""
    monkeypatch.setitem(SPEEDS, "none", INSTANT)
    visitors = []

    def open_game(size=(900, 500), folder="data", **settings):
        quick = {"speed": "none", "muted": True, "language": "en", "knows_assisted": True}
        levels = {"opponent_level": "casual", "partner_level": "casual"}
        if visitors:
            visitors.pop().quit()
        visitors.append(Visitor(tmp_path / folder, size, **quick | levels | settings))
        return visitors[-1]

    yield open_game
    if visitors:
        visitors.pop().quit()


@pytest.fixture(autouse=True)
def first_profile_is_p(monkeypatch):
    """So that a test can make that profile's matches before it has a window."""
    monkeypatch.setattr("batak_desktop.storage.archive.new_id", lambda: "p")
