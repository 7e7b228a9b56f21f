"""A match in progress, with no Qt: who decides each move, who sees what, and what is kept."""

from .game import PLAYER, REGULARS, Game, done

__all__ = ["PLAYER", "REGULARS", "Game", "done"]
