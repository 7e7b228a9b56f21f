"""The screen where a game is chosen and the table is set."""

from .page import SettingsPage

__all__ = ["SettingsPage"]
