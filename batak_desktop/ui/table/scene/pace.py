"""How long things take, in milliseconds."""

from typing import NamedTuple


class Pace(NamedTuple):
    # A card's flight.
    flight: int
    # Between one dealt card and the next.
    dealing: int
    # Before a computer player's move.
    thought: int
    # A finished trick lies this long.
    trick: int
    # A banner stays this long.
    moment: int


SPEEDS = {
    "slow": Pace(460, 40, 650, 1800, 2200),
    "normal": Pace(320, 24, 280, 1000, 1500),
    "fast": Pace(180, 12, 90, 650, 1000),
    # Nothing moves, but there is still time to read each trick.
    "none": Pace(0, 0, 250, 900, 1100),
}
# For the rest of a hand that the player has chosen to skip.
INSTANT = Pace(0, 0, 0, 0, 0)
