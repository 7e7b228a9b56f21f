"""Hints, claims and reviews. The window uses `client` and the plain types, which need no NumPy."""
