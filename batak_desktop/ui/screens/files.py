"""What a screen may do with files. The shell asks where, and says how it went."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtWidgets import QMenu

from batak_desktop.engine import Match

PNG = "png"
PDF = "pdf"


class Files(Protocol):
    def fill(self, menu: QMenu) -> None: ...
    def export_match(self, match: Match, own: bool) -> None: ...
    def back_up(self) -> None: ...
    def restore(self) -> None: ...
    def save_as(self, title: str, name: str, suffix: str, content: Callable[[], bytes]) -> None: ...
