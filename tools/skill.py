"""Measures the marks of the four levels, and checks that the skill figure puts them in order.

python -m tools.skill marks    a regular of each level plays each deal, in every game
python -m tools.skill check    each level plays as the person, against the day's own field
"""

import argparse
import math
import statistics
from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

from batak_desktop.bots import LEVELS
from batak_desktop.bots.process.serve import use_one_thread
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.game.tournaments.daily import daily
from batak_desktop.game.tournaments.draw import draw_field
from batak_desktop.game.tournaments.playing import play_deal
from batak_desktop.game.tournaments.results import points_against
from batak_desktop.game.tournaments.skill import level_like, skill_of, worth_of
from batak_desktop.game.tournaments.tournament import DEALS, Tournament
from batak_desktop.storage.about import Player

# Days that nobody will play, and none in common.
_FIRST_DAY = {"marks": date(1900, 1, 1), "check": date(1950, 1, 1)}
_ONE_SIDED_95 = 1.645

Leads = Callable[[Tournament, int, Player, str], int]


def remembering(folder: Path | None) -> Leads:
    """With a folder, a run that was stopped goes on from its last play."""

    def lead(tournament: Tournament, deal: int, player: Player, seed: str) -> int:
        if folder is None:
            return play_deal(tournament, deal, player, seed).lead
        path = folder / f"{tournament.id}-{deal}-{player.name}-{player.level}"
        if not path.exists():
            unfinished = path.with_suffix(".part")
            unfinished.write_text(str(play_deal(tournament, deal, player, seed).lead), "ascii")
            unfinished.replace(path)
        return int(path.read_text("ascii"))

    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    return lead


def deals_of(task: str, variants: Sequence[str], count: int) -> Iterator[tuple[Tournament, int]]:
    """No two games share a day, since they would share its cards."""
    for number in range(count):
        day, deal = divmod(number, DEALS)
        for index, variant in enumerate(variants):
            yield daily(_FIRST_DAY[task] + timedelta(day * len(variants) + index), variant), deal


def shares(tournament: Tournament, deal: int, lead: Leads) -> list[float]:
    """Each level's share of the points against all four. Against itself that is a half."""
    members = draw_field(tournament.seed, tournament.table, [1] * len(LEVELS))
    leads = [lead(tournament, deal, member, "field") for member in members]
    return [statistics.fmean(50 * points_against(own, other) for other in leads) for own in leads]


def worths(tournament: Tournament, deal: int, lead: Leads) -> list[float]:
    """What the deal would be worth to a person of each level."""
    field = [(m.level or "", lead(tournament, deal, m, "field")) for m in tournament.field]
    people = (Player("person", level) for level in LEVELS)
    return [worth_of(lead(tournament, deal, person, "person"), field) for person in people]


def report(rows: Sequence[Sequence[float]]) -> None:
    by_level = dict(zip(LEVELS, zip(*rows, strict=True), strict=True))
    for level, values in by_level.items():
        skill = skill_of(values)
        print(f"{level:9}{skill.figure:5.1f} ± {skill.margin:.1f}, like {level_like(skill.figure)}")
    for lower, upper in pairwise(LEVELS):
        gaps = [high - low for low, high in zip(by_level[lower], by_level[upper], strict=True)]
        gap, spread = statistics.fmean(gaps), statistics.stdev(gaps)
        needed = math.ceil((_ONE_SIDED_95 * spread / gap) ** 2) if gap > 0 else "no number of"
        print(
            f"{upper} over {lower}: {gap:+.1f} ± {1.96 * spread / math.sqrt(len(gaps)):.1f},"
            f" in order 19 times in 20 after {needed} deals"
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.skill", description=__doc__)
    parser.add_argument("task", choices=_FIRST_DAY)
    parser.add_argument("--variant", action="append", choices=VARIANTS, help="default: all")
    parser.add_argument("--deals", type=int, default=50, help="of each game")
    parser.add_argument("--checkpoint", type=Path, help="keep each play's result in this folder")
    args = parser.parse_args()
    if args.deals < 2:
        parser.error("an interval takes at least two deals")
    use_one_thread()
    measure, lead = shares if args.task == "marks" else worths, remembering(args.checkpoint)
    deals = deals_of(args.task, args.variant or list(VARIANTS), args.deals)
    report([measure(tournament, deal, lead) for tournament, deal in deals])


if __name__ == "__main__":
    main()
