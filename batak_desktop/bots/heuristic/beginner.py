"""The beginner: knows the casual player's rules of thumb, but makes a newcomer's mistakes."""

import random

from batak_desktop.bots.bits import RANKS, card_of, mask
from batak_desktop.bots.styles import Style
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View

from . import card_play, casual

_MISCOUNT = 0.9
_AIMLESS_LEADS = 0.4


def choose(view: View, seed: int, style: Style) -> Move:
    rng = random.Random(seed)
    if view.phase is Phase.BIDDING:
        return casual.call(view, style, miscount=rng.gauss(0.2, _MISCOUNT))
    if view.phase is not Phase.PLAYING:
        return casual.choose(view, style)
    spot = casual.spot_of(view)
    # Remembers only the last trick, never notices a void, and does not think to draw trumps.
    forgotten = mask(play.card for trick in view.tricks[:-1] for play in trick.plays)
    spot = spot._replace(unseen=spot.unseen | forgotten, voids=(0,) * spot.seats, declaring=False)
    if not spot.led and spot.aim == card_play.WIN and rng.random() < _AIMLESS_LEADS:
        suits = (spot.legal & RANKS << shift for shift in range(0, 64, 16))
        spot = spot._replace(legal=rng.choice([cards for cards in suits if cards]))
    return card_of(card_play.pick_card(spot))
