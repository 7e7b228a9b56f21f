"""Starting a pad, and whose it is."""

import random
from collections.abc import Iterable, Sequence

from batak_desktop.engine import Rules
from batak_desktop.engine.rules import short_form
from batak_desktop.game.about import new_id, now
from batak_desktop.game.household import Household, name_key

from .pad import Pad, PadPlayer
from .scoring import score


def new_pad(
    rules: Rules, players: Sequence[PadPlayer], started_by: str, first_dealer: int | None = None
) -> Pad:
    """With no first dealer, one is drawn by lot."""
    dealer = random.randrange(rules.seats) if first_dealer is None else first_dealer
    return Pad(new_id(), short_form(rules), tuple(players), started_by, dealer, now(), now())


def rematch(pad: Pad) -> Pad:
    """The same people and rules, and the deal goes on round the table."""
    return new_pad(pad.rules, pad.players, pad.started_by, score(pad).dealer)


def finished_pads_of(household: Household, pads: Iterable[Pad]) -> list[Pad]:
    """Those that the current profile sat at or kept, and those whose people have all gone."""

    def is_own(pad: Pad) -> bool:
        people = {profile.id for profile in map(household.find, pad.profiles) if profile}
        return not people or household.current.id in people

    own = [pad for pad in pads if pad.is_over and is_own(pad)]
    return sorted(own, key=lambda pad: pad.started, reverse=True)


def known_players(household: Household, pads: Iterable[Pad]) -> list[PadPlayer]:
    """The profiles, then the guests of these pads."""
    guests = (PadPlayer(player.name) for pad in pads for player in pad.players)
    known: dict[str, PadPlayer] = {}
    for player in (*(PadPlayer(each.name, each.id) for each in household.profiles), *guests):
        if player.name:
            known.setdefault(name_key(player.name), player)
    return list(known.values())
