"""Everything a seat can do, and its notation."""

from enum import Enum

from msgspec import Struct

from .cards import DECK, Card, Suit

HIGHEST_BID = 16


class Pass(Enum):
    PASS = "pass"

    def __str__(self) -> str:
        return self.value


PASS = Pass.PASS


class Bid(Struct, frozen=True):
    tricks: int

    def __str__(self) -> str:
        return str(self.tricks)


Call = Pass | Bid
# A suit names trump. A card is played, buried or given, as the phase has it.
Move = Pass | Bid | Suit | Card

_ALL_MOVES: tuple[Move, ...] = (PASS, *map(Bid, range(HIGHEST_BID + 1)), *Suit, *DECK)
_BY_NOTATION = {str(move): move for move in _ALL_MOVES}


def parse_move(move: object) -> Move | None:
    """The move that this move or notation stands for, if any."""
    if isinstance(move, str | Pass | Bid | Card):
        return _BY_NOTATION.get(str(move))
    return None
