"""Whose face is at each seat."""

from batak_desktop.game.regulars import FACES, regular_named
from batak_desktop.storage.about import About


def portraits_of(about: About) -> list[str]:
    """A regular has their own portrait, and anybody else the tea glass."""
    regulars = (regular_named(player.name) if player.level else None for player in about.players)
    return [each.portrait("calm") if each else f"portraits/{FACES[0]}" for each in regulars]
