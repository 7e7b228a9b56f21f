"""Duplicate tournaments: the day's deals, the league, challenges, and the skill that they show."""
