"""Batak, Turkey's coffee-house trick-taking game."""

__version__ = "1.0.0"
