"""Matches in progress, with no Qt: who decides each move, who sees what, and what is kept."""

from .game import Game

__all__ = ["Game"]
