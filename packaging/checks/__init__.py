"""Installs what packaging/build.py made, as a player would, and plays it."""
