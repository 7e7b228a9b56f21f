"""The bots' speed and memory: `python -m tools.bench.bots`."""

import argparse
import os
import random
import statistics
import time

import numpy as np
import psutil
from threadpoolctl import threadpool_limits

from batak_desktop.bots.policy.cards import play_out
from batak_desktop.bots.policy.network import policy_for
from batak_desktop.bots.process.worker import Worker
from batak_desktop.bots.search.evaluation import EXPERT_EFFORT
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.variants import VARIANTS
from tools.train.lessons import deal


def random_hand(hands: list[list[int]], rng: random.Random) -> None:
    """The yardstick: a plain loop playing random legal cards. Cards under 13 are trumps."""
    leader = led = top = best = 0
    for _ in range(13):
        winner = leader
        for place in range(4):
            seat = (leader + place) % 4
            legal = hand = hands[seat]
            if place:
                suit = [card for card in hand if card // 13 == led]
                higher = [card for card in suit if card > top]
                legal = higher or suit or [card for card in hand if card < 13] or hand
            card = rng.choice(legal)
            hand.remove(card)
            if not place:
                led, top, best = card // 13, card, card
            elif card > best if card // 13 == best // 13 else card < 13:
                best, winner = card, seat
            if card // 13 == led:
                top = max(top, card)
        leader = winner


def playout_rates(variant: str) -> tuple[float, float]:
    """Whole hands a second by the policy, and that over the plain loop's. Dealing is left out."""
    policy, rng = policy_for(variant), random.Random(0)
    bidding = deal(Rules.for_variant(variant), EXPERT_EFFORT, 1.0, np.random.default_rng(0))
    contracts = bidding.finish(policy.calls)
    learned, plain = [], []
    for _ in range(7):
        table = contracts.table(policy)
        decks = (rng.sample(range(52), 52) for _ in range(EXPERT_EFFORT))
        deals = [[deck[seat::4] for seat in range(4)] for deck in decks]
        start = time.process_time()
        play_out(table, policy.cards)
        middle = time.process_time()
        for hands in deals:
            random_hand(hands, rng)
        learned.append(middle - start)
        plain.append(time.process_time() - middle)
    # Each round is its own comparison, since a shared machine's speed drifts.
    ratios = (loop / policy for policy, loop in zip(learned, plain, strict=True))
    return EXPERT_EFFORT / statistics.median(learned), statistics.median(ratios)


def answer_times(worker: Worker, variant: str, hands: int) -> list[float]:
    """The worker's processor seconds for each of the expert's moves that is not forced."""
    match, times = Match.start(Rules.for_variant(variant, hand_count=hands), seed="bench"), []
    while not match.is_over:
        if match.actor is None:
            match = match.next_deal()
            continue
        start = worker.submit(time.process_time).result()
        move = worker.choose("expert", 1, match.view(match.actor)).result()
        if len(match.legal_moves()) > 1:
            times.append(worker.submit(time.process_time).result() - start)
        match = match.play(move)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=3)
    hands = parser.parse_args().hands
    worker = Worker()
    worker.start()
    child = psutil.Process(worker.submit_background(os.getpid).result())
    print("variant     playouts/s  ÷ random loop  median s  95% s  worker MB (PSS, else USS)")
    for variant in VARIANTS:
        with threadpool_limits(1):
            rate, ratio = playout_rates(variant)
        times = statistics.quantiles(answer_times(worker, variant, hands), n=20)
        memory = child.memory_full_info()
        print(
            f"{variant:11} {rate:10.0f} {ratio:14.2f} {times[9]:9.3f}"
            f" {times[18]:6.3f} {getattr(memory, 'pss', memory.uss) / 1e6:10.1f}"
        )
    worker.close()


if __name__ == "__main__":
    main()
