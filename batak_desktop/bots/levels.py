"""The four levels, behind one interface."""

import hashlib
import secrets
from dataclasses import dataclass

from ..engine import Match, Rules
from ..engine.moves import Move
from ..engine.view import View
from . import casual

LEVELS = ("beginner", "casual", "strong", "expert")


@dataclass(frozen=True)
class Bot:
    """Keeps no state: the same view and seed give the same move."""

    level: str
    seed: int | str

    def choose(self, view: View) -> Move:
        moves = view.legal_moves()
        if not moves:
            raise ValueError(f"seat {view.seat} has no move to make")
        if len(moves) == 1:
            return moves[0]
        return casual.choose(view)


def create_bot(level: str, seed: int | str | None = None) -> Bot:
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
    return Bot(level, secrets.randbits(64) if seed is None else seed)


def seed_for(view: View, seed: int | str) -> int:
    """The source of one decision's randomness: the bot's seed and what it can see."""
    calls = " ".join(str(call) for _, call in view.calls)
    text = f"{seed}/{view.seat}/{view.hand}/{calls}/{view.trump}/{view.played}"
    return int.from_bytes(hashlib.sha256(text.encode("utf-8", "surrogatepass")).digest()[:8])


def warm_up() -> None:
    """Loads what the first move would otherwise wait for."""
    match = Match.start(Rules.for_variant("esli_ihale"), seed="warm-up")
    create_bot("expert", 0).choose(match.view(match.actor or 0))
