"""A made-up folder that has been played in for years, for the benchmarks."""

import random
from collections import Counter
from contextlib import closing
from datetime import timedelta
from pathlib import Path

from batak_desktop.coach.review.kinds import MistakeKind, Part
from batak_desktop.coach.review.outline import FORMAT, KeptDecision, ReviewOutline
from batak_desktop.game.puzzles.progress import Progress, Result
from batak_desktop.game.puzzles.puzzle import collection
from batak_desktop.game.reviews.judgement import KEPT, JudgedHand
from batak_desktop.game.summary import Summary
from batak_desktop.game.tournaments.daily import today
from batak_desktop.storage.archive import Archive
from batak_desktop.storage.store import Fact
from tools.sample_matches import fill, filling
from tools.sample_tournaments import fill_days

MATCHES, DAYS = 10_000, 365
_DECISIONS = 12


def fill_years(folder: Path) -> None:
    """Each day has its deals and its puzzle, and each game as many judged hands as are kept."""
    fill(folder, MATCHES)
    fill_days(folder, today(), DAYS)
    with closing(Archive(folder, print)) as archive:
        progress = Progress([], archive.documents.put)
        for back, puzzle in enumerate(collection()[:DAYS]):
            progress.note(puzzle, Result.AT_ONCE, today() - timedelta(back))
        results = archive.matches.results().result()
    judged: Counter[str] = Counter()
    with filling(folder) as (store, profile):
        for match in sorted(results, key=lambda each: each.date, reverse=True):
            for number in range(len(match.hands), 0, -1)[: KEPT - judged[match.variant]]:
                judged[match.variant] += 1
                store.put(Fact.of(_judged(match, number), profile))


def _judged(match: Summary, number: int) -> JudgedHand:
    """With one mistake."""
    name = f"{match.id}/{number}"
    luck = random.Random(name)
    decisions = [
        KeptDecision(move, luck.choice(list(Part)), round(luck.random(), 3), 4.125)
        for move in range(_DECISIONS - 1)
    ]
    kind = luck.choice(list(MistakeKind))
    decisions.append(KeptDecision(_DECISIONS, Part.DEFENDING, 5, 8, kind=kind, answers="SA"))
    outline = ReviewOutline(FORMAT, name, match.variant, 10, decisions)
    return JudgedHand(name, match.id, match.seat, number, match.date, outline)
