"""Batak, Turkey's coffee-house trick-taking game."""

__version__ = "1.2.0"
