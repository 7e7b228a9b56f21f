"""Trains every variant's policy from nothing, or goes on from the weights there are."""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import trange

from batak_desktop.assets import asset
from batak_desktop.bots.policy.bidding import Bidding
from batak_desktop.bots.policy.cards import card_options
from batak_desktop.bots.policy.network import Policy, load_policy
from batak_desktop.engine import Rules
from batak_desktop.engine.variants import VARIANTS

from .learner import Learner, new_network
from .lessons import Rng, call_lessons, card_lessons, deal, hand_lessons, some_rules

_DEALS = 340
_BY_COUNT = 0.4
_CHECKPOINT = 100


class Stage(NamedTuple):
    """So many steps on these variants, going on from the stage that last included them."""

    variants: tuple[str, ...]
    steps: int


# Variants that are alike learn together first, which makes each hand played count twice.
_STAGES = (
    Stage(tuple(VARIANTS), 600),
    Stage(("esli_ihale",), 27000),
    Stage(("koz_maca", "ihale"), 1500),
    Stage(("koz_maca",), 5300),
    Stage(("ihale",), 15600),
    Stage(("klasik", "gommeli", "defineli", "ihalesiz", "uc_bes_sekiz"), 1300),
    Stage(("klasik",), 7900),
    Stage(("gommeli",), 4500),
    Stage(("defineli",), 3000),
    Stage(("ihalesiz",), 3000),
    Stage(("uc_bes_sekiz",), 4500),
)
# Weights that are good already lose more than they gain at the full pace.
_PACE_OF_RESUMING = 0.4


def new_policy(rng: Rng) -> Policy:
    bidding = deal(Rules.for_variant("esli_ihale"), _DEALS, 1.0, rng)
    calls = new_network(bidding.options(np.arange(_DEALS)), (96, 32), rng)
    declaring = bidding.finish(calls)
    hands = new_network(declaring.options(), (48, 16), rng)
    first_leads = card_options(declaring.table(Policy(calls, hands, hands)))
    return Policy(calls, hands, new_network(first_leads, (64, 32), rng))


def train(policy: Policy, stage: Stage, rng: Rng, folder: Path, pace: float = 1.0) -> None:
    calls, hands, cards = map(Learner, policy)

    def deals() -> Bidding:
        variant = stage.variants[rng.integers(len(stage.variants))]
        return deal(some_rules(variant, rng), _DEALS, _BY_COUNT, rng)

    for step in trange(stage.steps, desc=" ".join(stage.variants), mininterval=5):
        # Only a variant's own, last stage cools down.
        left = 1 - step / stage.steps if len(stage.variants) == 1 else 1.0
        rate = 0.003 * pace * min(1.0, 0.02 + 1.2 * left)
        cards.step(card_lessons(policy, deals(), 0.008 + 0.014 * pace * left, rng), rate)
        if step % 3 == 0 and (bidding := deals()).rules.has_calls:
            calls.step(call_lessons(policy, bidding, rng), rate)
        elif step % 6 == 1 and (bidding := deals()).rules.has_declarer:
            hands.step(hand_lessons(policy, bidding, rng), rate)
        if (stage.steps - 1 - step) % _CHECKPOINT == 0:
            for variant in stage.variants:
                policy.save(folder / f"{variant}.npz")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("--resume", choices=VARIANTS, help="train this variant's weights further")
    parser.add_argument("--steps", type=int, default=2000, help="with --resume")
    parser.add_argument("--out", type=Path, default=asset("weights"))
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rng = np.random.default_rng(args.seed)
    args.out.mkdir(parents=True, exist_ok=True)
    if args.resume:
        policy = load_policy(asset("weights", f"{args.resume}.npz"))
        train(policy, Stage((args.resume,), args.steps), rng, args.out, _PACE_OF_RESUMING)
        return
    for stage in _STAGES:
        path = args.out / f"{stage.variants[0]}.npz"
        train(new_policy(rng) if stage is _STAGES[0] else load_policy(path), stage, rng, args.out)


if __name__ == "__main__":
    main()
