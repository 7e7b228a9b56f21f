"""The solver beside DDS, on whole deals: `uv run --group bench python -m tools.bench.dds`.

With no duty to raise or to trump, Eşli is played as bridge is. Both find the value of every lead,
on one thread. The run fails if they disagree on any.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable

from endplay import _dds, dds, types  # type: ignore[import-not-found, unused-ignore]

from batak_desktop.bots.solver import solve
from batak_desktop.engine import Rules
from batak_desktop.engine.cards import Card, Suit
from batak_desktop.engine.deal import Deal

from .solver import leads

AS_BRIDGE = Rules.for_variant("esli_ihale", must_raise=False, must_trump=False, trump_lead="free")
_RANKS = "23456789TJQKA"


def by_dds(deal: Deal) -> dict[Card, int]:
    def holding(cards: tuple[Card, ...], suit: str) -> str:
        return "".join(_RANKS[card.rank - 2] for card in cards if card.suit == suit)

    hands = (".".join(holding(hand, suit) for suit in "SHDC") for hand in deal.hands)
    board = types.Deal("N:" + " ".join(hands))
    board.first, board.trump = types.Player(deal.turn), types.Denom("SHDC".index(deal.trump or ""))
    return {
        Card(Suit("SHDC"[card.suit]), _RANKS.index(card.rank.abbr) + 2): tricks
        for card, tricks in dds.solve_board(board)
    }


def timed(solver: Callable[[Deal], dict[Card, int]], deal: Deal) -> tuple[dict[Card, int], float]:
    start = time.process_time()
    return solver(deal), 1000 * (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.dds", description=__doc__)
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--seed", default="bench")
    options = parser.parse_args()
    _dds.SetMaxThreads(1)
    times = []
    for number in range(options.deals):
        deal = leads(AS_BRIDGE, f"{options.seed} {number}")[AS_BRIDGE.trick_count]
        (ours, our_time), (theirs, their_time) = timed(solve, deal), timed(by_dds, deal)
        if ours != theirs:
            sys.exit(f"Deal {number}: the solver finds {ours}, and DDS {theirs}.")
        times.append((our_time, their_time))
    print(f"They agree on every lead of {options.deals} deals.\n      median ms  mean ms  worst ms")
    for name, each in zip(("ours", "DDS"), zip(*times, strict=True), strict=True):
        print(
            f"{name:6}{statistics.median(each):9.1f}{statistics.mean(each):9.1f}{max(each):10.1f}"
        )
    ours_in_all, theirs_in_all = map(sum, zip(*times, strict=True))
    print(f"Ours takes {ours_in_all / theirs_in_all:.2f} times as long.")


if __name__ == "__main__":
    main()
