"""Hints, and the reasons for a move."""
