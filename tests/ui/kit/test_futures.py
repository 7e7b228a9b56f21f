from PySide6.QtWidgets import QApplication

from batak_desktop.ui.kit.futures import call_soon


def test_an_error_from_c_code_in_an_errand_is_reported_and_crashes_nothing(qapp, qtbot):
    with qtbot.captureExceptions() as errors:
        call_soon(qapp, lambda: len(qapp))
        QApplication.processEvents()
    assert [kind for kind, _, _ in errors] == [TypeError]
