"""How many flagged mistakes get a reason, and how often what a reason says comes true."""

import random
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator

from batak_desktop.bots import create_bot
from batak_desktop.coach.explain.comparison import event_of
from batak_desktop.coach.explain.counting import count_hand
from batak_desktop.coach.explain.events import Contrast
from batak_desktop.coach.explain.shape import suit_lengths
from batak_desktop.coach.explain.stories import on_real_deal
from batak_desktop.coach.explain.why import BARE_RESULTS, Odds, Why
from batak_desktop.coach.review.findings import Finding, Mark, decisions_in
from batak_desktop.coach.review.judging import judge
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.cards import Card, Suit
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.position import Phase
from batak_desktop.engine.variants import VARIANTS


def hands(variant: str, seed: str, count: int) -> Iterator[Deal]:
    """A beginner and casual players, who between them make all sorts of mistakes."""
    for number in range(count):
        match = Match.start(Rules.for_variant(variant), f"{seed}/reasons/{number}")
        while (seat := match.actor) is not None:
            bot = create_bot("beginner" if seat == number % match.rules.seats else "casual", seed)
            match = match.play(bot.choose(match.view(seat)))
        yield match.deal


def sort_of_reason(finding: Finding) -> str:
    view, reason = finding.decision.view, finding.verdict.reason
    if view.phase is Phase.PLAYING:
        return "none" if not reason else "shallow" if reason.why in BARE_RESULTS else "lines"
    if view.phase is Phase.BIDDING:
        return "count"
    return "fact" if finding.reason else "none"


def comes_true(finding: Finding) -> bool:
    """On the real deal, with the policy playing on."""
    (better,), (worse,), reason = finding.better, finding.worse, finding.verdict.reason
    assert isinstance(better, Card) and isinstance(worse, Card) and reason
    after = on_real_deal(finding.decision.before, (better, worse)).after
    event = event_of(Contrast(better, worse, after[better], after[worse]), reason)
    return bool(event and event.happens[0])


def measure_reasons(seed: str, count: int) -> None:
    cards: Counter[str] = Counter()
    others: Counter[str] = Counter()
    marks: Counter[Mark] = Counter()
    true: dict[Odds, list[bool]] = defaultdict(list)
    misses: list[int] = []
    for variant in VARIANTS:
        before = cards.copy()
        for deal in hands(variant, seed, count):
            for seat in range(deal.rules.seats):
                decisions = decisions_in(deal, seat)
                if deal.rules.has_own_bids:
                    misses.append(deal.taken[seat] - count_hand(decisions[0].view).total)
                for decision in decisions:
                    if not (verdict := judge(decision.view, decision.made)):
                        continue
                    finding = Finding(decision, verdict)
                    marks[verdict.mark] += 1
                    if verdict.mark is Mark.MISTAKE:
                        (cards if finding.in_play else others)[sort_of_reason(finding)] += 1
                    if verdict.reason and verdict.reason.why is not Why.SWEEP:
                        true[verdict.reason.odds].append(comes_true(finding))
        print(f"{variant:11} reasons for cards: {dict(cards - before)}", flush=True)
    print(f"{'all':11} cards {dict(cards)}; other moves {dict(others)}")
    print(", ".join(f"{mark}: {times}" for mark, times in marks.items()))
    for odds, results in true.items():
        print(f"{odds:11} came true in {sum(results)} of {len(results)}")
    off = statistics.mean(map(abs, misses))
    print(
        f"In Koz Maça a seat took {statistics.mean(misses):+.2f} over its count, {off:.2f} off.\n"
    )


def measure_contracts(seed: str, count: int) -> None:
    """Few trumps and burials are wrong by themselves, so the declarer is made to slip.

    The trump is the second longest suit. The burial has one card, or two, changed at random.
    """
    rng = random.Random(seed)
    found: dict[Phase, Counter[str]] = defaultdict(Counter)
    for variant in ("esli_ihale", "gommeli", "defineli"):
        for deal in hands(variant, f"{seed}/contracts", count):
            for decision in decisions_in(deal, deal.declarer or 0):
                view, made = decision.view, decision.made
                if view.phase is Phase.NAMING_TRUMP:
                    made = (sorted(Suit, key=suit_lengths(view.hand).__getitem__)[-2],)
                elif view.phase is Phase.BURYING:
                    changed = rng.sample([c for c in view.hand if c not in made], rng.randint(1, 2))
                    made = (*rng.sample(made, len(made) - len(changed)), *changed)
                else:
                    continue
                if verdict := judge(view, made):
                    finding = Finding(decision._replace(made=made), verdict)
                    found[view.phase][sort_of_reason(finding)] += 1
    for phase, sorts in found.items():
        print(f"{phase.value}: {sorts['fact']} of {sorts.total()} flagged have a reason")
