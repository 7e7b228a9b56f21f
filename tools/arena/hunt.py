"""Lists cards that were never better and sometimes worse: `python -m tools.arena.hunt`.

A card that loses with all cards open is solved again on deals drawn evenly from all that fit what
its player knew. The last four tricks are judged by the hand's score, through the engine and with
none of the bots' code. Earlier cards are judged by tricks, so seats on nil or under yan are left
out there.
"""

import argparse
import json
from collections.abc import Iterator, Mapping
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from batak_desktop.bots import LEVELS, create_bot
from batak_desktop.bots.bits import cards_of, mask
from batak_desktop.bots.simulator.dealing import deal_unseen
from batak_desktop.bots.simulator.luck import Luck
from batak_desktop.bots.solver import solve
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.cards import Card
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.position import Phase, tricks_left
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.engine.view import View

from .duplicate import margin

_DEALS = 100
_BY_SCORE = 4


class Find(NamedTuple):
    # Of the fitting deals, on which the other card does better.
    share: float
    played: Card
    better: Card
    before: Match


def best_margin(deal: Deal, side: tuple[int, ...], low: float = -inf, high: float = inf) -> float:
    """If everyone sees all the cards, and all the others play against this side."""
    if deal.is_over:
        return round(margin(deal, side), 2)
    ours = deal.turn in side
    for card in deal.legal_moves():
        found = best_margin(deal.play(card), side, low, high)
        low, high = (max(low, found), high) if ours else (low, min(high, found))
        if low >= high:
            break
    return low if ours else high


def card_values(deal: Deal) -> Mapping[Card, float]:
    if tricks_left(deal) > _BY_SCORE:
        return solve(deal)
    side, cards = deal.rules.side_of(deal.turn or 0), deal.legal_moves()
    return {card: best_margin(deal.play(card), side) for card in cards if isinstance(card, Card)}


def better_card(deal: Deal, played: Card) -> tuple[float, Card] | None:
    """The card that most often beats this one and never does worse, and how often it does."""
    view = View.of(deal, deal.actor or 0)
    gains = {move: 0 for move in view.legal_moves() if isinstance(move, Card)}
    deals = deal_unseen(view, _DEALS, Luck(1))
    for held in (deals.hands & ~mask(view.played)).T.tolist():
        values = card_values(replace(deal, hands=tuple(map(cards_of, held))))
        own = values[played]
        gains = {card: n + (values[card] > own) for card, n in gains.items() if values[card] >= own}
        if len(gains) == 1:
            return None
    best = max(gains, key=gains.__getitem__)
    return (gains[best] / _DEALS, best) if gains[best] else None


def _is_judged(view: View, earliest: int) -> bool:
    if view.phase is not Phase.PLAYING or len(view.legal_moves()) == 1:
        return False
    target = view.contract.target(view.seat)
    wants_tricks = target is None or (target > 0 and view.rules.yan is None)
    return tricks_left(view) <= (earliest if wants_tricks else min(earliest, _BY_SCORE))


def finds(rules: Rules, level: str, seed: str, earliest: int) -> Iterator[Find]:
    match, bot = Match.start(rules, seed=seed), create_bot(level, seed)
    while (seat := match.actor) is not None:
        view = match.view(seat)
        move = bot.choose(view)
        if _is_judged(view, earliest) and isinstance(move, Card):
            values = card_values(match.deal)
            if values[move] < max(values.values()) and (found := better_card(match.deal, move)):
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
