"""Saved matches, settings and the history. `archive.Archive` is the way in."""
