"""Going on against a lower level, when the bots that were chosen cannot play."""

from msgspec.structs import replace

from batak_desktop.bots import STYLES
from batak_desktop.bots.process.worker import PLAIN_LEVEL
from batak_desktop.engine import Match

from .about import about_of, with_about
from .players import BotPlayer, Player, levels_of

_KEY = "lowered"


def lowered(match: Match) -> Match:
    """No rating counts it, and its record says from which move on, and from which levels."""
    about = about_of(match)
    note = {
        "deal": len(match.deals) - 1,
        "move": len(match.deal.moves),
        "levels": levels_of(about.players),
    }
    players = tuple(
        replace(p, level=PLAIN_LEVEL, style=p.style * (p.style in STYLES))
        if isinstance(p, BotPlayer)
        else p
        for p in about.players
    )
    noted = match.with_about(match.about | {_KEY: note})
    return with_about(noted, replace(about, players=players, rated=False))


def is_lowered(match: Match) -> bool:
    return isinstance(match.about.get(_KEY), dict)


def players_as_chosen(match: Match) -> tuple[Player, ...]:
    """At the levels that they had when the match began."""
    players = about_of(match).players
    levels = match.about[_KEY].get("levels") if is_lowered(match) else None
    if not isinstance(levels, list) or len(levels) != len(players):
        return players
    return tuple(
        replace(p, level=level) if isinstance(level, str) and isinstance(p, BotPlayer) else p
        for p, level in zip(players, levels, strict=True)
    )
