import pytest

from batak_desktop.ui.language import set_language
from batak_desktop.ui.theme import apply_theme


@pytest.fixture(autouse=True)
def english_and_themed(qapp):
    set_language("en")
    apply_theme()
