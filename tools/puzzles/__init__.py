"""Mines puzzles from hands that the bots play. docs/developers/puzzles.md gives the method."""
