"""Computer players: a view in, a move out. Importing this package does not import NumPy."""

from .levels import LEVELS, Bot, create_bot

__all__ = ["LEVELS", "Bot", "create_bot"]
