"""Plays each deal from every seat, and prints the contender's lead in points a hand."""

import argparse
import json
import os
import shutil
from concurrent.futures import ProcessPoolExecutor
from importlib.util import find_spec
from pathlib import Path

from tqdm import tqdm

from batak_desktop.engine import Rules
from batak_desktop.engine.variants import VARIANTS

from .checkpoint import Checkpoint
from .duplicate import PLAYERS, Duel, interval


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.arena", description=__doc__)
    parser.add_argument("contender", choices=PLAYERS)
    parser.add_argument("rival", choices=PLAYERS)
    parser.add_argument("--variant", action="append", choices=VARIANTS, help="default: all")
    parser.add_argument("--rules", type=json.loads, default={}, help="house rules, as JSON")
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--seed", default="table")
    parser.add_argument("--fixed-contracts", action="store_true", help="measure card play alone")
    parser.add_argument("--rival-python", help="take the rival from the game installed there")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--checkpoint", type=Path, help="keep each deal's result in this folder")
    args = parser.parse_args()
    if args.deals < 2:
        parser.error("an interval takes at least two deals")
    if "baseline" in (args.contender, args.rival) and not find_spec("numba"):
        parser.error("the baseline needs Numba: install the dependency group 'arena'")
    if args.rival_python and (args.rival == "baseline" or not shutil.which(args.rival_python)):
        parser.error("--rival-python takes a Python that exists, and a level as the rival")
    try:
        tables = [Rules.for_variant(variant, **args.rules) for variant in args.variant or VARIANTS]
    except (ValueError, TypeError) as error:
        parser.error(f"--rules: {error}")
    with ProcessPoolExecutor(args.jobs) as pool:
        for rules in tables:
            players = args.contender, args.rival
            duel = Duel(rules, *players, args.seed, args.fixed_contracts, args.rival_python)
            lead = Checkpoint(args.checkpoint, duel).lead if args.checkpoint else duel.lead
            results = pool.map(lead, range(args.deals))
            leads = list(tqdm(results, rules.variant, args.deals, leave=False, mininterval=1))
            mean, doubt = interval(leads)
            print(
                f"{rules.variant:10} {args.contender} over {args.rival}:"
                f" {mean:+.2f} ± {doubt:.2f} on {args.deals} deals",
                flush=True,
            )


if __name__ == "__main__":
    main()
