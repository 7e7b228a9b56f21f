import pytest

from batak_desktop.ui.kit.controls.overlay import tell
from tests.ui.looks import cut_off, words


@pytest.mark.parametrize(
    "name", [r"C:\Users\Çağrı\AppData\Local\batak_desktop\damaged\20250209", "oyun_" * 20]
)
def test_a_long_path_or_file_name_wraps_and_is_read_out_whole(visit, name):
    overlay = tell(visit(large_text=True).window, "Kept", name)
    assert cut_off(overlay) == []
    assert name in words(overlay)
