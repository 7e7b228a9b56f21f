"""The solver's speed, for the value of every lead: `python -m tools.bench.solver`."""

import argparse
import statistics
import time

from batak_desktop.bots import bits
from batak_desktop.bots.heuristic import rules_of_thumb
from batak_desktop.bots.solver import Solver
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.position import Phase
from batak_desktop.engine.variants import VARIANTS


def leads(rules: Rules, seed: str) -> dict[int, Deal]:
    """The start of each trick of a hand played by rules of thumb, by the tricks left."""
    match, bot, found = Match.start(rules, seed=seed), rules_of_thumb, {}
    while match.actor is not None:
        if match.deal.phase is Phase.PLAYING and not match.deal.trick:
            found[rules.trick_count - len(match.deal.tricks)] = match.deal
        match = match.play(bot.choose(match.view(match.actor)))
    return found


def measure(deal: Deal, fewest: bool) -> tuple[float, int]:
    """Milliseconds of processor time, and nodes."""
    solver, hands = Solver(deal, fewest=fewest), [bits.mask(hand) for hand in deal.hands]
    start = time.process_time()
    solver.cards(hands)
    return 1000 * (time.process_time() - start), solver.nodes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", nargs="?", default="esli_ihale", choices=VARIANTS)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--left", type=int, nargs="+", default=[6, 8, 9, 10, 11, 12, 13])
    parser.add_argument("--fewest", action="store_true")
    options = parser.parse_args()
    rules = Rules.for_variant(options.variant)
    hands = [leads(rules, f"bench {number}") for number in range(options.deals)]
    print("tricks left   median ms   mean ms   worst ms   median nodes")
    for left in (left for left in options.left if left <= rules.trick_count):
        times, nodes = zip(*(measure(hand[left], options.fewest) for hand in hands), strict=True)
        figures = statistics.median(times), statistics.mean(times), max(times)
        row = "".join(f"{figure:11.2f}" for figure in figures)
        print(f"{left:11} {row}{statistics.median(nodes):15,.0f}")


if __name__ == "__main__":
    main()
