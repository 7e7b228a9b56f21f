"""The version, and the licences of what the game is built with."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QPlainTextEdit

from batak_desktop import __version__
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.layouts import Panel, add, column, row
from batak_desktop.ui.kit.controls.overlay import Overlay, tell
from batak_desktop.ui.kit.controls.widgets import button, drop_down, label, picture_label
from batak_desktop.ui.kit.futures import in_background, when_done
from batak_desktop.ui.text.language import tr

from .licences import licence_texts
from .reading import ReadingPage


class AboutPage(ReadingPage):
    def __init__(self) -> None:
        super().__init__(tr("About"), width=820)
        offline = tr(
            "Batak never connects to the internet. Your matches and settings stay on this computer."
        )
        words = column(
            label("Batak Desktop", "figure"),
            label(tr("Version {version}").format(version=__version__), "note"),
            label(offline, wrap=True),
            spacing=4,
        )
        top = row(picture_label("icons/app", 96, 96), (words, 1), spacing=20)
        self.licences_button = button(tr("Read the licences"), self._load_licences)
        heading = row(label(tr("Built with"), "heading"), None, self.licences_button)
        lgpl = tr("Qt is a set of separate libraries, which you may replace with your own build.")
        parts = Panel(heading, _components(), label(lgpl, "note", wrap=True))
        add(self.body, Panel(top), parts, None)

    def _load_licences(self) -> None:
        when_done(in_background(licence_texts), self, self._show_licences, self._show_error)

    def _show_error(self, error: BaseException) -> None:
        tell(self, tr("The licences cannot be read"), str(error))

    def _show_licences(self, texts: dict[str, str]) -> None:
        if any(not each.isHidden() for each in self.findChildren(Overlay)):
            return
        text = QPlainTextEdit()
        text.setReadOnly(True)
        text.setTabChangesFocus(True)
        text.setAccessibleName(tr("Licence text"))
        text.setStyleSheet(f"QPlainTextEdit:focus {{ border-color: {theme.TURQUOISE}; }}")
        first = next(iter(texts))
        text.setPlainText(texts[first])
        options = {name: name for name in texts}
        names = drop_down(tr("Component"), options, first, lambda it: text.setPlainText(texts[it]))
        overlay = Overlay(self, tr("Licences"), names, text, width=800)
        overlay.body.addLayout(row(None, overlay.answer(tr("Close"), role="primary")))
        text.setMinimumHeight(240)
        overlay.open(names)


def _components() -> QGridLayout:
    licences = {
        "Qt, PySide6": "LGPL-3.0",
        "Python": "PSF-2.0",
        "NumPy": "BSD-3-Clause",
        "msgspec": "BSD-3-Clause",
        "miniaudio": "MIT",
        "cffi": "MIT-0",
        "platformdirs": "MIT",
        "threadpoolctl": "BSD-3-Clause",
        "charset-normalizer": "MIT",
        "SQLite": tr("Public domain"),
    }
    grid = QGridLayout()
    grid.setVerticalSpacing(6)
    for index, (name, licence) in enumerate(licences.items()):
        line, side = divmod(index, 2)
        grid.addWidget(label(name, "strong"), line, 2 * side)
        grid.addWidget(label(licence), line, 2 * side + 1, Qt.AlignmentFlag.AlignLeft)
    return grid
