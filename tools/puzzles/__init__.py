"""Mines puzzles from hands that the bots play. docs/puzzles.md gives the method."""
