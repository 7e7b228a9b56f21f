"""Measures the review: python -m tools.measure_review [--seed TEXT] [--matches N] [--errors N]

The expert plays seat 0 of whole matches against the strong level. Its own moves are reviewed, and
then errors are planted in other hands. What a planted error costs is settled beforehand, in tricks,
on deals that the review never draws, and checked by playing both cards out on the real deal.
"""

import argparse
import itertools
import random
import statistics
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from batak_desktop.bots import create_bot
from batak_desktop.bots.policy.network import policy_for
from batak_desktop.bots.search.trials import try_moves
from batak_desktop.bots.simulator.batch import margins, points, side_tricks
from batak_desktop.coach.review.findings import Assessment
from batak_desktop.coach.review.hands import Jobs
from batak_desktop.coach.review.judging import judge
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.engine.view import View
from batak_desktop.game.reviews.hands import finished_hands

PLAYER = 0
ABOUT_A_TRICK = (0.7, 1.3)
SCREENING_DEALS, SETTLING_DEALS = 30, 1000


class Error(NamedTuple):
    before: Deal
    view: View
    right: Move
    wrong: Move
    tricks: float


def play(variant: str, seed: str, level: str) -> Match:
    """Seven hands, with `level` in the player's seat."""
    match = Match.start(Rules.for_variant(variant), seed)
    while not match.is_over:
        if (seat := match.actor) is None:
            match = match.next_deal()
        else:
            bot = create_bot(level if seat == PLAYER else "strong", seed)
            match = match.play(bot.choose(match.view(seat)))
    return match


def timed(jobs: Jobs[object]) -> list[float]:
    """Runs the very jobs that the window sends, and gives the processor time of each."""
    seconds, answer = [], None
    with suppress(StopIteration):
        while True:
            job, start = jobs.send(answer), time.process_time()
            answer = job.call()
            seconds.append(time.process_time() - start)
    return seconds


def expected(view: View, moves: Sequence[Move], deals: int, seed: int) -> list[tuple[float, float]]:
    """For each move, the tricks and the points over the rivals."""
    rules = view.rules
    bids, taken, weights = try_moves(view, policy_for(rules.variant), moves, deals, seed)
    results = side_tricks(rules, taken), margins(rules, points(rules, bids, taken))
    means = ((each[PLAYER].reshape(len(moves), -1) @ weights).tolist() for each in results)
    return list(zip(*means, strict=True))


def planted_errors(variant: str, seed: str) -> Iterator[Error]:
    """At most one a hand: a card that loses about a trick, and points, against the expert's."""
    rng, (least, most) = random.Random(f"{seed}/{variant}"), ABOUT_A_TRICK
    for number in itertools.count():
        for hand in finished_hands(play(variant, f"{seed}/errors/{number}", "casual"), PLAYER):
            plays = [d for d in hand.decisions if d.before.phase is Phase.PLAYING]
            for decision in rng.sample(plays, len(plays)):
                view, moves = hand.view(decision), decision.before.legal_moves()
                rough = [t for t, _ in expected(view, moves, SCREENING_DEALS, rng.getrandbits(60))]
                gaps = {
                    move: max(rough) - tricks for move, tricks in zip(moves, rough, strict=True)
                }
                if not (suspects := [move for move in moves if least <= gaps[move] <= most]):
                    continue
                pair = create_bot("expert", seed).choose(view), rng.choice(suspects)
                right, wrong = expected(view, pair, SETTLING_DEALS, rng.getrandbits(60))
                if least <= right[0] - wrong[0] <= most and right[1] > wrong[1]:
                    yield Error(decision.before, view, *pair, right[0] - wrong[0])
                    break


def real_tricks(deal: Deal, move: Move) -> int:
    """What the player's side takes when the strong level plays the real deal on from this move."""
    deal = deal.play(move)
    while (seat := deal.actor) is not None:
        deal = deal.play(create_bot("strong", 0).choose(View.of(deal, seat)))
    return deal.score_so_far(PLAYER).taken


def measure_flags(variants: Sequence[str], seed: str, matches: int) -> None:
    flagged = choices = 0
    for variant in variants:
        hands = [
            hand
            for number in range(matches)
            for hand in finished_hands(play(variant, f"{seed}/flags/{number}", "expert"), PLAYER)
        ]
        verdicts = [judge(h.view(d), d.made).verdict for h in hands for d in h.decisions]
        count = sum(bool(each and each.mark is Assessment.MISTAKE) for each in verdicts)
        flagged, choices = flagged + count, choices + len(verdicts)
        print(f"{variant:11} {count} of the expert's {len(verdicts)} choices flagged", flush=True)
    print(f"{'all':11} {flagged} of {choices}: {flagged / choices:.1%}\n")


def measure_errors(variants: Sequence[str], seed: str, count: int) -> None:
    found = 0
    errors: list[Error] = []
    for variant in variants:
        planted = list(itertools.islice(planted_errors(variant, seed), count))
        verdicts = (judge(error.view, [error.wrong]).verdict for error in planted)
        caught = sum(bool(each and each.mark is Assessment.MISTAKE) for each in verdicts)
        found, errors = found + caught, errors + planted
        print(f"{variant:11} {caught} of {count} planted errors found", flush=True)
    real = [real_tricks(e.before, e.right) - real_tricks(e.before, e.wrong) for e in errors]
    interval = 1.96 * statistics.stdev(real) / len(real) ** 0.5
    print(f"{'all':11} {found} of {len(errors)}")
    print(f"They cost {statistics.mean(error.tricks for error in errors):.2f} tricks expected,")
    print(f"and {statistics.mean(real):.2f} ± {interval:.2f} on the real deals.\n")


def measure_time(variants: Sequence[str], seed: str) -> None:
    """The slow case: many errors to look at twice, and experts in every seat to play again."""
    for variant in variants:
        hands = finished_hands(play(variant, f"{seed}/time", "beginner"), PLAYER)
        judging = [timed(hand.review()) for hand in hands]
        again = timed(hands[0].experts_play(["expert"] * 4))
        print(
            f"{variant:11} a hand is judged in {statistics.fmean(map(sum, judging)):.1f} s, the "
            f"slowest in {max(map(sum, judging)):.1f}; the expert plays one in {sum(again):.1f}; "
            f"longest job {max(map(max, [*judging, again])):.2f}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", action="append", choices=VARIANTS, help="default: all")
    parser.add_argument("--seed", default="report")
    parser.add_argument("--matches", type=int, default=3, help="the expert's, in each variant")
    parser.add_argument("--errors", type=int, default=20, help="planted in each variant")
    parser.add_argument("--no-timing", action="store_true")
    options = parser.parse_args()
    variants = options.variant or list(VARIANTS)
    if options.matches:
        measure_flags(variants, options.seed, options.matches)
    if options.errors:
        measure_errors(variants, options.seed, options.errors)
    if not options.no_timing:
        measure_time(variants, options.seed)


if __name__ == "__main__":
    main()
