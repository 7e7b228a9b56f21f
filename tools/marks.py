"""Works out the marks of the four levels, which a player's skill is set against.

python -m tools.marks            writes resources/skill_marks.json
python -m tools.marks --check    tries the marks on other deals, and on players of another make

The levels play together, and each of their hands is judged as a person's would be.
"""

import argparse
import hashlib
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import cycle, islice, pairwise
from math import hypot, sqrt
from pathlib import Path

import msgspec
from tqdm import tqdm

from batak_desktop.assets import asset
from batak_desktop.bots import LEVELS, create_bot
from batak_desktop.bots.process.serve import use_one_thread
from batak_desktop.coach.review.findings import HandReview, decisions_of
from batak_desktop.coach.review.jobs import judge
from batak_desktop.coach.review.kept import outline
from batak_desktop.coach.review.outline import FORMAT, ReviewOutline
from batak_desktop.coach.review.skill import (
    MARKS_FILE,
    HandCost,
    Marks,
    cost_of,
    share_of,
    skill_of,
)
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import Move
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.engine.view import View

# The expert is slow and its costs vary little, so it has fewer seats.
_SEATED = (*LEVELS[:3] * 4, "expert")
_DIGEST_HANDS = 2
_MOST_PLAYED = "esli_ihale"
# One game's hands are few. So its mark is taken with so much more at stake, at the
# level's share over all games, scaled by what all four levels lose in this one.
_POOLED_STAKE = 250
# A level is told from the next only where the game's own hands put it so many errors below.
_19_IN_20 = 1.645
# The check draws so many runs of hands, with replacement, for each of its figures.
_DRAWS, _ORDERED_AFTER, _BLIND_AFTER = 4000, 35, 15

# By game and player.
Costs = dict[tuple[str, str], list[HandCost]]


def _player(name: str, seed: str) -> Callable[[View], Move]:
    # The arena loads NumPy, which must first be told to use one thread.
    from .arena.duplicate import player

    return player(name, seed)


def _played(variant: str, seed: str, names: Sequence[str]) -> Deal:
    deal = Match.start(Rules.for_variant(variant), seed).deal
    players = [_player(name, seed) for name in names]
    while (seat := deal.actor) is not None:
        deal = deal.play(players[seat](View.of(deal, seat)))
    return deal


def _judged(deal: Deal, seat: int) -> ReviewOutline:
    own = (each for each in decisions_of(deal) if each.seat == seat)
    judged = tuple((each, judge(each.view, each.made)) for each in own)
    return outline(HandReview(deal, seat, judged))


@cache
def bots_digest(variant: str) -> str:
    """Of the game's weights, the judge's format and every level's moves in a few hands. So it
    changes with the bots' play, and not with their wording."""
    moves = [str(FORMAT)]
    for number in range(_DIGEST_HANDS):
        deal = _played(variant, f"digest {number}", ["beginner"] * 4)
        for count, decision in enumerate(decisions_of(deal)):
            levels = LEVELS[: 2 + (count % 2 == 0) + (count % 16 == 0)]
            moves += (str(create_bot(level, 0).choose(decision.view)) for level in levels)
    weights = asset("weights", f"{variant}.npz").read_bytes()
    return hashlib.sha256(weights + " ".join(moves).encode()).hexdigest()[:16]


def _tables(
    deals: dict[str, int], names: Sequence[str], seed: str
) -> Iterator[tuple[str, str, list[str]]]:
    for variant, count in deals.items():
        waiting = cycle(names)
        for number in range(count):
            table = list(islice(waiting, Rules.for_variant(variant).seats))
            random.Random(number).shuffle(table)
            yield variant, f"{seed}/{variant}/{number}", table


def measure(
    deals: dict[str, int], names: Sequence[str], seed: str, checkpoint: Path | None
) -> Costs:
    """With a checkpoint, a run that was stopped goes on from its last deal. It holds every
    decision's cost, so that another way of adding them up can be tried at once."""
    kept = checkpoint.read_bytes() if checkpoint and checkpoint.exists() else b""
    done = dict(msgspec.json.Decoder(tuple[str, list[ReviewOutline]]).decode_lines(kept))
    costs: Costs = defaultdict(list)
    for variant, cards, table in tqdm(list(_tables(deals, names, seed)), mininterval=5):
        key = " ".join((bots_digest(variant), cards, *table))
        if key not in done:
            deal = _played(variant, cards, table)
            done[key] = [_judged(deal, seat) for seat in range(len(table))]
            if checkpoint:
                with checkpoint.open("ab") as file:
                    file.write(msgspec.json.encode((key, done[key])) + b"\n")
        for name, hand in zip(table, done[key], strict=True):
            costs[variant, name].append(cost_of(hand))
    return costs


def errors_apart(lower: Sequence[HandCost], upper: Sequence[HandCost]) -> float:
    """How much more of a share the lower level loses, in standard errors."""

    def error(hands: Sequence[HandCost]) -> float:
        share = share_of(hands)
        misses = (cost - share * stake for cost, stake in hands)
        return hypot(*misses) / sum(each.stake for each in hands)

    return (share_of(lower) - share_of(upper)) / hypot(error(lower), error(upper))


def _steps(costs: Costs, variant: str) -> list[float]:
    return [errors_apart(costs[variant, a], costs[variant, b]) for a, b in pairwise(LEVELS)]


def marks_of(costs: Costs, bots: dict[str, str]) -> Marks:
    variants = list(dict.fromkeys(variant for variant, _ in costs))
    pooled = {
        level: share_of([each for variant in variants for each in costs[variant, level]])
        for level in LEVELS
    }
    shares: dict[str, list[float]] = defaultdict(list)
    squares = expected = 0.0
    for variant in variants:
        hands = [(level, each) for level in LEVELS for each in costs[variant, level]]
        usual = sum(pooled[level] * each.stake for level, each in hands)
        difficulty = sum(each.cost for _, each in hands) / usual
        for level in LEVELS:
            own, prior = costs[variant, level], difficulty * pooled[level]
            share = share_of([*own, HandCost(prior * _POOLED_STAKE, _POOLED_STAKE)])
            shares[variant].append(round(share, 4))
            squares += sum((cost - share * stake) ** 2 for cost, stake in own)
            expected += sum(share * stake for _, stake in own)
    if tangled := [v for v, own in shares.items() if any(a <= b for a, b in pairwise(own))]:
        raise SystemExit(f"The levels are out of order in {', '.join(tangled)}: use more deals.")
    alike = {
        variant: [rung for rung, apart in enumerate(_steps(costs, variant)) if apart < _19_IN_20]
        for variant in variants
    }
    return Marks(shares, round(sqrt(squares / expected) / 2, 4), bots, alike)


def report_check(costs: Costs) -> None:
    luck = random.Random(0)
    for (variant, name), hands in sorted(costs.items()):
        skill = skill_of(variant, [HandCost(*map(sum, zip(*hands, strict=True)))])
        assert skill
        print(f"{variant} {name}: {len(hands)} hands, loses {share_of(hands):.2f},", end=" ")
        print(f"place {skill.place:.2f} ({skill.low:.2f} to {skill.high:.2f})")
        for count in (_BLIND_AFTER, _ORDERED_AFTER, 100):
            runs = (skill_of(variant, luck.choices(hands, k=count)) for _ in range(_DRAWS))
            told = Counter(each.level if each else None for each in runs).most_common()
            print(f"  after {count}:", ", ".join(f"{n / _DRAWS:.1%} {lv}" for lv, n in told))
    for variant in dict.fromkeys(variant for variant, _ in costs):
        for levels in pairwise(LEVELS):
            lower, upper = (costs[variant, level] for level in levels)
            in_order = sum(
                share_of(luck.choices(lower, k=_ORDERED_AFTER))
                > share_of(luck.choices(upper, k=_ORDERED_AFTER))
                for _ in range(_DRAWS)
            )
            print(f"{variant} {levels}: in order {in_order / _DRAWS:.1%} after {_ORDERED_AFTER}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.marks", description=__doc__)
    parser.add_argument("--check", action="store_true", help="needs the group 'arena'")
    parser.add_argument("--deals", type=int, default=117, help="of each game; thrice for Eşli")
    parser.add_argument("--checkpoint", type=Path, help="keep each deal's result in this file")
    args = parser.parse_args()
    if args.deals < len(_SEATED):
        parser.error(f"every level needs a seat: give at least {len(_SEATED)} deals")
    use_one_thread()
    if args.check:
        names = (*(*LEVELS[:3], "baseline") * 4, "blind", "expert")
        report_check(measure({_MOST_PLAYED: 4 * args.deals}, names, "fresh", args.checkpoint))
        return
    deals = {each: args.deals * (3 if each == _MOST_PLAYED else 1) for each in VARIANTS}
    bots = {variant: bots_digest(variant) for variant in deals}
    costs = measure(deals, _SEATED, "marks", args.checkpoint)
    for variant in deals:
        shares = (f"{share_of(costs[variant, level]):.2f}" for level in LEVELS)
        steps = (f"{apart:.1f}" for apart in _steps(costs, variant))
        print(variant, "loses", *shares, "with errors between them of", *steps)
    text = msgspec.json.format(msgspec.json.encode(marks_of(costs, bots)))
    asset(MARKS_FILE).write_bytes(text + b"\n")


if __name__ == "__main__":
    main()
