"""Puts the settings into effect: language, text size, cards and volume."""

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from batak_desktop.game.settings import Settings
from batak_desktop.ui.kit.art.images import use_large_indices
from batak_desktop.ui.kit.controls.page import Page
from batak_desktop.ui.kit.theme import apply_theme, text_size, text_size_for
from batak_desktop.ui.text.language import set_language

from .services import AppServices
from .window import Window


class Preferences(QObject):
    # Every text on the screen may have to change.
    reworded = Signal()

    def __init__(self, window: Window, services: AppServices, language: str | None = None) -> None:
        """`language` holds for this run, until the player chooses another."""
        super().__init__(window)
        self._window, self._services, self._language = window, services, language
        window.resized.connect(self._fit_text)
        self._apply()

    def choose_language(self, code: str) -> None:
        self._language = None
        self._services.archive.profiles.save_settings(
            replace(self._services.settings, language=code)
        )
        self.refresh()

    def change(self, settings: Settings) -> None:
        old = self._services.settings
        self._services.archive.profiles.save_settings(settings)
        use_large_indices(settings.has_large_indices)
        if old.language != settings.language:
            self._language = None
        if (old.language, old.large_text) != (settings.language, settings.large_text):
            self.refresh()
        elif (old.volume, old.muted) != (settings.volume, settings.muted):
            self._apply_volume()
            self._services.sounds.play("card")

    def refresh(self) -> None:
        """After the settings have been replaced whole."""
        self._apply()
        self.reworded.emit()
        self._window.rebuild()

    def _fit_text(self) -> None:
        large_text, window = self._services.settings.large_text, self._window
        if text_size_for(large_text, window.size()) != text_size():
            apply_theme(large_text, window.size())
            # The table and the home screen scale themselves.
            if isinstance(window.current, Page) and not window.overlays():
                window.rebuild()

    def _apply(self) -> None:
        set_language(self._language or self._services.settings.language)
        apply_theme(self._services.settings.large_text, self._window.size())
        use_large_indices(self._services.settings.has_large_indices)
        self._apply_volume()

    def _apply_volume(self) -> None:
        settings = self._services.settings
        self._services.sounds.set_volume(0 if settings.muted else settings.volume)
