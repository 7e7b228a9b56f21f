"""Lists cards that were never better and sometimes worse: `python -m tools.arena.hunt`.

A card is solved on deals drawn evenly from all that fit what its player knew, and not on those
that the bot drew. The last four tricks are judged by the hand's score. Earlier cards are judged by
tricks, so seats on nil or under yan are left out there, and only if they lose on the real deal.
"""

import argparse
import json
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from batak_desktop.bots import LEVELS, create_bot
from batak_desktop.bots.bits import card_of, mask
from batak_desktop.bots.policy.network import policy_for
from batak_desktop.bots.search.belief import EVEN
from batak_desktop.bots.search.endings import in_last_tricks, open_worths
from batak_desktop.bots.search.trials import Trials
from batak_desktop.bots.simulator.dealing import deal_unseen
from batak_desktop.bots.simulator.luck import Luck
from batak_desktop.bots.solver import Solver, solve
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.cards import Card
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.position import Phase, tricks_left
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.engine.view import View

_DEALS, _ENDING_DEALS = 100, 1000


class Find(NamedTuple):
    # Of the fitting deals, on which the other card does better.
    share: float
    played: Card
    better: Card
    before: Match


def _values(view: View) -> Iterator[Mapping[Card, float]]:
    """Of each card, on one deal after another."""
    cards = [move for move in view.legal_moves() if isinstance(move, Card)]
    if in_last_tricks(view):
        trials = Trials(view, policy_for(view.rules.variant), _ENDING_DEALS // 2, 1, EVEN)
        table = trials.table.select(trials.places[np.flatnonzero(trials.weights)])
        for worths in open_worths(view, table, cards).T.tolist():
            yield dict(zip(cards, worths, strict=True))
        return
    solver = Solver(view)
    for hands in (deal_unseen(view, _DEALS, Luck(1)).hands & ~mask(view.played)).T.tolist():
        yield {card_of(bit): tricks for bit, tricks in solver.cards(hands).items()}


def better_card(view: View, played: Card) -> tuple[float, Card] | None:
    """The card that most often beats this one and never does worse, and how often it does."""
    gains, deals = {move: 0 for move in view.legal_moves() if isinstance(move, Card)}, 0
    for values in _values(view):
        own, deals = values[played], deals + 1
        gains = {card: n + (values[card] > own) for card, n in gains.items() if values[card] >= own}
        if len(gains) == 1:
            return None
    best = max(gains, key=gains.__getitem__)
    return (gains[best] / deals, best) if gains[best] else None


def _is_suspect(deal: Deal, view: View, played: Card) -> bool:
    if in_last_tricks(view):
        return True
    target = view.contract.target(view.seat)
    if target == 0 or (target is not None and view.rules.yan is not None):
        return False
    tricks = solve(deal)
    return tricks[played] < max(tricks.values())


def finds(rules: Rules, level: str, seed: str, earliest: int) -> Iterator[Find]:
    match, bot = Match.start(rules, seed=seed), create_bot(level, seed)
    while (seat := match.actor) is not None:
        view = match.view(seat)
        move = bot.choose(view)
        is_late = view.phase is Phase.PLAYING and tricks_left(view) <= earliest
        if is_late and len(view.legal_moves()) > 1 and isinstance(move, Card):
            found = better_card(view, move) if _is_suspect(match.deal, view, move) else None
            if found:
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
