"""How often a table all passes, and what its styles cost: `python -m tools.arena.auctions`."""

import argparse
from collections.abc import Sequence
from itertools import cycle
from statistics import fmean
from typing import NamedTuple

from batak_desktop.bots import LEVELS, STYLES, create_bot
from batak_desktop.bots.search import evaluate
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.moves import PASS
from batak_desktop.engine.position import Phase
from batak_desktop.engine.variants import VARIANTS, Calls

from .duplicate import interval


class Auction(NamedTuple):
    all_passed: bool
    # For one side, by the search's estimate on deals of its own, against the calls of `wary`.
    points_given_up: float
    # Of each bid that `wary` would not have made, the chance of making it.
    chances: list[float]


def auction(rules: Rules, level: str, styles: Sequence[str], seed: str, costs: bool) -> Auction:
    """The styles are dealt round the table, from seat 0."""
    match, cost, chances = Match.start(rules, seed=seed), 0.0, []
    seated = dict(zip(range(rules.seats), cycle(styles)))
    while match.deal.phase is Phase.BIDDING and (seat := match.actor) is not None:
        view = match.view(seat)
        call = create_bot(level, seed, seated[seat]).choose(view)
        if costs and call != (wary := create_bot(level, seed).choose(view)):
            evaluation = evaluate(view, "auctions", include=(call, wary))
            cost += evaluation.gap(wary, call)[0]
            if (chance := evaluation.of(call).made) is not None:
                chances.append(chance)
        match = match.play(call)
    all_passed = all(call is PASS for _, call in match.deal.calls)
    return Auction(all_passed, cost / len(rules.sides), chances)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.arena.auctions", description=__doc__)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("styles", nargs="+", choices=STYLES, help="by seat, repeated as needed")
    with_calls = [name for name, variant in VARIANTS.items() if variant.calls is not Calls.NONE]
    parser.add_argument("--variant", choices=with_calls, default="esli_ihale")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", default="table")
    parser.add_argument("--costs", action="store_true", help="also estimate the points given up")
    args = parser.parse_args()
    rules, seeds = Rules.for_variant(args.variant), range(max(args.deals, 2))
    found = [auction(rules, args.level, args.styles, f"{args.seed}/{n}", args.costs) for n in seeds]
    line = f"{args.variant} {args.level} {' '.join(args.styles)}, {len(found)} deals:"
    line += " all pass {:.0%} ± {:.0%}".format(*interval([each.all_passed for each in found]))
    if chances := [chance for each in found for chance in each.chances]:
        cost = interval([each.points_given_up for each in found])
        line += ", points given up {:.2f} ± {:.2f}".format(*cost)
        line += f", {len(chances)} bolder bids with a chance of {fmean(chances):.0%}"
        line += f" (least {min(chances):.0%})"
    print(line)


if __name__ == "__main__":
    main()
