"""Lists cards that were never better and sometimes worse: `python -m tools.arena.hunt`.

A card that loses a trick with all cards open is solved again on deals drawn evenly from all that
fit what its player knew. Seats on nil or under yan are left out, since a trick may harm them.
"""

import argparse
import json
from collections.abc import Iterator
from typing import NamedTuple

from batak_desktop.bots import LEVELS, create_bot
from batak_desktop.bots.bits import card_of, mask
from batak_desktop.bots.simulator.dealing import deal_unseen
from batak_desktop.bots.simulator.luck import Luck
from batak_desktop.bots.solver import Solver, solve
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.cards import Card
from batak_desktop.engine.position import Phase, tricks_left
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.engine.view import View

_DEALS = 100


class Find(NamedTuple):
    # Of the fitting deals, on which the other card takes more.
    share: float
    played: Card
    better: Card
    before: Match


def better_card(view: View, played: Card) -> tuple[float, Card] | None:
    """The card that most often beats this one and never does worse, and how often it does."""
    hands = deal_unseen(view, _DEALS, Luck(0)).hands & ~mask(view.played)
    solver, own = Solver(view), mask((played,))
    gains = {mask((move,)): 0 for move in view.legal_moves() if isinstance(move, Card)}
    for deal in hands.T.tolist():
        tricks = solver.cards(deal)
        gains = {
            c: n + (tricks[c] > tricks[own]) for c, n in gains.items() if tricks[c] >= tricks[own]
        }
        if len(gains) == 1:
            return None
    best = max(gains, key=gains.__getitem__)
    return (gains[best] / _DEALS, card_of(best)) if gains[best] else None


def finds(rules: Rules, level: str, seed: str, latest: int) -> Iterator[Find]:
    match, bot = Match.start(rules, seed=seed), create_bot(level, seed)
    while (seat := match.actor) is not None:
        view = match.view(seat)
        move, bid = bot.choose(view), view.bids[seat]
        wants_tricks = bid is None or (bid > 0 and rules.yan is None)
        late = tricks_left(view) <= latest
        if view.phase is Phase.PLAYING and wants_tricks and late and isinstance(move, Card):
            tricks = solve(match.deal) if len(view.legal_moves()) > 1 else {move: 0}
            if tricks[move] < max(tricks.values()) and (found := better_card(view, move)):
                yield Find(found[0], move, found[1], match)
        match = match.play(move)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.arena.hunt", description=__doc__)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("--variant", choices=VARIANTS, default="esli_ihale")
    parser.add_argument("--rules", type=json.loads, default={}, help="house rules, as JSON")
    parser.add_argument("--hands", type=int, default=200)
    parser.add_argument("--tricks-left", type=int, default=11, help="look no earlier than this")
    parser.add_argument("--seed", default="hunt")
    args = parser.parse_args()
    rules = Rules.for_variant(args.variant, **args.rules)
    seeds = (f"{args.seed}/{number}" for number in range(args.hands))
    found = [find for seed in seeds for find in finds(rules, args.level, seed, args.tricks_left)]
    for share, played, better, before in sorted(found, key=lambda find: -find.share):
        line = {"share": share, "played": str(played), "better": str(better)}
        print(json.dumps({**line, "record": before.to_record()}))


if __name__ == "__main__":
    main()
