import sys
import threading

import pytest
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from batak_desktop.bots.process.worker import Worker
from batak_desktop.ui.kit.controls.overlay import Overlay
from batak_desktop.ui.shell import crash
from batak_desktop.ui.text.language import set_language
from tests.ui.looks import settle, visible, words

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture
def window(qtbot, monkeypatch, tmp_path):
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    window = QWidget()
    qtbot.addWidget(window)
    window.resize(900, 500)
    window.show()
    window.log = tmp_path / "logs" / crash.LOG_NAME
    window.reporter = crash.install(window.log.parent, lambda: window)
    return window


def fail(error=None):
    raise error or ValueError("çürük kâğıt")


def fail_in_a_slot(error=None):
    # In an event loop, as in the game: from processEvents the error would come back to us.
    loop = QEventLoop()
    QTimer.singleShot(0, lambda: fail(error))
    QTimer.singleShot(0, loop.quit)
    loop.exec()
    settle()


def new_kind(text=""):
    return type("Odd", (Exception,), {})(text)


def test_an_error_in_a_slot_is_logged_and_shown_with_a_way_to_copy_it(qtbot, window):
    set_language("tr")
    with qtbot.waitSignal(window.reporter.caught):
        fail_in_a_slot()
    (overlay,) = visible(window, Overlay)
    assert words(overlay)[1].startswith("Partiniz kayıtlı.")
    overlay.findChildren(QPushButton)[0].click()
    details = QApplication.clipboard().text()
    assert "in fail\n" in details
    assert "ValueError: çürük kâğıt" in details
    assert details in window.log.read_text(encoding="utf-8")


def test_an_error_on_another_thread_is_shown_by_the_window(window):
    thread = threading.Thread(target=fail)
    thread.start()
    thread.join()
    settle()
    assert len(visible(window, Overlay)) == 1


def test_an_error_that_repeats_floods_neither_the_screen_nor_the_log(window):
    fail_in_a_slot()
    visible(window, Overlay)[0].dismiss()
    for number in range(150):
        fail_in_a_slot(ValueError(number))
    log = window.log.read_text(encoding="utf-8")
    assert (visible(window, Overlay), log.count("Traceback")) == ([], 3)
    assert "seen 100 times" in log


def test_errors_that_come_together_share_one_message(window):
    fail_in_a_slot(KeyError("first"))
    fail_in_a_slot(OSError("second"))
    (overlay,) = visible(window, Overlay)
    overlay.findChildren(QPushButton)[0].click()
    assert QApplication.clipboard().text().count("Traceback") == 2


def test_ever_new_errors_stop_nagging_and_the_log_stays_small(window):
    messages = 0
    for number in range(60):
        fail_in_a_slot(new_kind("x" * 100_000 + f" number {number} \udc80"))
        for overlay in visible(window, Overlay):
            messages += 1
            overlay.dismiss()
    sizes = [file.stat().st_size for file in window.log.parent.iterdir()]
    assert (messages, len(sizes)) == (5, 2)
    assert max(sizes) <= crash.LOG_BYTES
    assert "number 59" in window.log.read_text(encoding="utf-8")


def test_a_log_that_cannot_be_written_and_no_console_are_no_error(window, monkeypatch):
    window.log.parent.write_text("a file where the folder should be", encoding="utf-8")
    monkeypatch.setattr(sys, "stderr", None)
    fail_in_a_slot()
    assert len(visible(window, Overlay)) == 1


def test_before_there_is_a_window_an_error_is_still_logged(window):
    crash.install(window.log.parent, lambda: None)
    fail_in_a_slot()
    assert (window.log.exists(), visible(window, Overlay)) == (True, [])


def test_an_interrupt_is_not_an_error(window):
    sys.excepthook(KeyboardInterrupt, KeyboardInterrupt(), None)
    settle()
    assert (window.log.exists(), visible(window, Overlay)) == (False, [])


def test_a_failure_that_the_game_explains_itself_is_logged_with_no_message(window):
    Worker().choose("grandmaster", 1, None)
    settle()
    assert "grandmaster" in window.log.read_text("utf-8")
    assert not visible(window, Overlay)
