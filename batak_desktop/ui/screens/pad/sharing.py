"""The ways to send a pad round."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QApplication

from batak_desktop.game.pads.editor import PadEditor
from batak_desktop.ui.screens.files import PDF, PNG, Files
from batak_desktop.ui.text.language import tr

from .printing import pdf_of, picture_of, png_of


class PadSharing:
    def __init__(self, pad: PadEditor, files: Files, say: Callable[[str], object]) -> None:
        self._pad, self._files, self._say = pad, files, say

    def ways(self) -> list[tuple[str, Callable[[], None]]]:
        return [
            (tr("Copy as a picture"), self.copy),
            (tr("Save as a picture…"), self.save_picture),
            (tr("Save as a PDF…"), self.save_pdf),
        ]

    def copy(self) -> None:
        QApplication.clipboard().setImage(picture_of(self._pad.scored))
        self._say(tr("The picture is copied. Paste it into a message."))

    def save_picture(self) -> None:
        self._save(PNG, partial(png_of, picture_of(self._pad.scored)))

    def save_pdf(self) -> None:
        document = pdf_of(self._pad.scored)
        self._save(PDF, lambda: document)

    def _save(self, suffix: str, content: Callable[[], bytes]) -> None:
        name = f"yazboz-{self._pad.pad.started.astimezone():%Y-%m-%d-%H%M}"
        self._files.save_as(tr("Save the pad"), name, suffix, content)
