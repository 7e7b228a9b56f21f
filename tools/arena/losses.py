"""Where a level loses tricks in Eşli, against open-card play: `python -m tools.arena.losses`.

The judge is the solver on the real deal. No player could lose nothing, since it sees every card.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence

from batak_desktop.bots import LEVELS, create_bot
from batak_desktop.bots.solver import solve
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.cards import Card
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.position import Phase

from .duplicate import interval

_EARLY, _LATE = 4, 9


def losses(levels: Sequence[str], seed: str) -> Iterator[tuple[Deal, list[int]]]:
    """At each choice of a card, the tricks that each level's would lose. The first level plays."""
    match = Match.start(Rules.for_variant("esli_ihale"), seed=seed)
    bots = [create_bot(level, seed) for level in levels]
    while (seat := match.actor) is not None:
        moves = [bot.choose(match.view(seat)) for bot in bots]
        if match.deal.phase is Phase.PLAYING and len(match.legal_moves()) > 1:
            tricks = solve(match.deal)
            most = max(tricks.values())
            yield match.deal, [most - tricks[move] for move in moves if isinstance(move, Card)]
        match = match.play(moves[0])


def _part(deal: Deal) -> str:
    role = "defending" if deal.contract.defends(deal.turn or 0) else "declaring"
    done = len(deal.tricks)
    stage = "1-4" if done < _EARLY else "5-9" if done < _LATE else "10-13"
    return f"{role}, tricks {stage}, {'following' if deal.trick else 'leading'}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.arena.losses", description=__doc__)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("--hands", type=int, default=100)
    parser.add_argument("--seed", default="table")
    args = parser.parse_args()
    hands = [Counter[str]() for _ in range(max(args.hands, 2))]
    for number, hand in enumerate(hands):
        for deal, (lost,) in losses([args.level], f"{args.seed}/{number}"):
            hand[_part(deal)] += lost
    for part in sorted({part for hand in hands for part in hand}):
        print("{:36} {:.2f} ± {:.2f}".format(part, *interval([hand[part] for hand in hands])))


if __name__ == "__main__":
    main()
