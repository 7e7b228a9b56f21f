"""Duplicate tournaments: the day's deals, the league and challenges."""
