"""Computer players: a view in, a move out. Importing this package does not import NumPy."""

from .levels import EDITION, LEVELS, Bot, create_bot
from .styles import STYLES

__all__ = ["EDITION", "LEVELS", "STYLES", "Bot", "create_bot"]
