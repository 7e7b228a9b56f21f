"""The ways to send a pad round, or a whole evening."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QApplication

from batak_desktop.game.pads.pad import Pad
from batak_desktop.ui.screens.files import PDF, PNG, Files
from batak_desktop.ui.text.language import tr

from .printing import pdf_of, picture_of, png_of

Pads = Callable[[], Sequence[Pad]]


class PadSharing:
    def __init__(self, files: Files, say: Callable[[str], object]) -> None:
        self._files, self._say = files, say

    def ways(self, pads: Pads) -> list[tuple[str, Callable[[], None]]]:
        """Each asks for the pads as they stand when it is used."""
        return [
            (tr("Copy as a picture"), lambda: self._copy(pads())),
            (tr("Save as a picture…"), lambda: self._save_picture(pads())),
            (tr("Save as a PDF…"), lambda: self._save_pdf(pads())),
        ]

    def _copy(self, pads: Sequence[Pad]) -> None:
        QApplication.clipboard().setImage(picture_of(pads))
        self._say(tr("The picture is copied. Paste it into a message."))

    def _save_picture(self, pads: Sequence[Pad]) -> None:
        self._save(pads, PNG, partial(png_of, picture_of(pads)))

    def _save_pdf(self, pads: Sequence[Pad]) -> None:
        document = pdf_of(pads)
        self._save(pads, PDF, lambda: document)

    def _save(self, pads: Sequence[Pad], suffix: str, content: Callable[[], bytes]) -> None:
        kind = "yazboz" if len(pads) == 1 else "aksam"
        name = f"{kind}-{pads[0].started.astimezone():%Y-%m-%d-%H%M}"
        self._files.save_as(tr("Save the pad"), name, suffix, content)
