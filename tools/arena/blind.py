"""The bottom of the ladder: a player who never looks at the cards."""

import random
from typing import NamedTuple

from batak_desktop.bots.chance import seed_for
from batak_desktop.bots.heuristic import rules_of_thumb
from batak_desktop.engine.moves import PASS, Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View


class Blind(NamedTuple):
    """Passes whenever it may, and plays any legal card. Rules of thumb make its other choices."""

    seed: int | str

    def choose(self, view: View) -> Move:
        moves = view.legal_moves()
        if view.phase is Phase.PLAYING:
            return random.Random(seed_for(view, self.seed)).choice(moves)
        return PASS if PASS in moves else rules_of_thumb.choose(view)
