"""The four levels, behind one interface."""

import secrets
from dataclasses import dataclass

from ..engine import Match, Rules
from ..engine.moves import Move
from ..engine.view import View
from .amateur import AMATEURS
from .styles import STYLE_BY_NAME, STYLES

LEVELS = ("beginner", "casual", "strong", "expert")
# Goes up with each release in which any level answers differently. Until 1.1.0 it was 1.
EDITION = 2


@dataclass(frozen=True)
class Bot:
    """Keeps no state: the same view and seed give the same move."""

    level: str
    seed: int | str
    style: str = "wary"

    def choose(self, view: View) -> Move:
        moves = view.legal_moves()
        if not moves:
            raise ValueError(f"seat {view.seat} has no move to make")
        if len(moves) == 1:
            return moves[0]
        style = STYLE_BY_NAME[self.style]
        if self.level in AMATEURS:
            return AMATEURS[self.level].choose(view, self.seed, style)
        # Imported here, since the window never loads NumPy.
        from .search import evaluation

        if self.level == "strong":
            return evaluation.quick_move(view, self.seed, style)
        return evaluation.expert_move(view, self.seed, style)


def create_bot(level: str, seed: int | str | None = None, style: str = "wary") -> Bot:
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
    if style not in STYLES:
        raise ValueError(f"style must be one of {', '.join(STYLES)}, not {style!r}")
    return Bot(level, secrets.randbits(64) if seed is None else seed, style)


def warm_up() -> None:
    """Loads what the first move would otherwise wait for."""
    match = Match.start(Rules.for_variant("esli_ihale"), seed="warm-up")
    create_bot("strong", 0).choose(match.view(match.actor or 0))
