"""Measures the marks of the four levels, and checks that the skill figure puts them in order.

python -m tools.skill

The field of a day's deals gives the marks. Each level then plays the same deals as the person.
"""

import argparse
import math
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from itertools import chain, pairwise, product
from pathlib import Path

from batak_desktop.bots import LEVELS
from batak_desktop.bots.process.serve import use_one_thread
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.game.about import Player
from batak_desktop.game.tournaments.daily import daily
from batak_desktop.game.tournaments.playing import play_deal
from batak_desktop.game.tournaments.results import points_against
from batak_desktop.game.tournaments.skill import level_like, skill_of, worth_of
from batak_desktop.game.tournaments.tournament import DEALS, Tournament

# Nobody will play these days.
_FIRST_DAY = date(1900, 1, 1)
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


def deals_of(variants: Sequence[str], count: int) -> Iterator[tuple[Tournament, int]]:
    """No two games share a day, since they would share its cards."""
    for number in range(count):
        day, deal = divmod(number, DEALS)
        for index, variant in enumerate(variants):
            yield daily(_FIRST_DAY + timedelta(day * len(variants) + index), variant), deal


def field_leads(tournament: Tournament, deal: int, lead: Leads) -> list[tuple[str, int]]:
    return [(each.level or "", lead(tournament, deal, each, "field")) for each in tournament.field]


def shares(field: Sequence[tuple[str, int]]) -> list[float]:
    """Each level's share of the points against all four. Against itself that is a half."""
    by_level = [[lead for level, lead in field if level == wanted] for wanted in LEVELS]

    def share(own: list[int], others: list[int]) -> float:
        return statistics.fmean(50 * points_against(*pair) for pair in product(own, others))

    return [statistics.fmean(share(own, others) for others in by_level) for own in by_level]


def worths(
    tournament: Tournament, deal: int, field: Sequence[tuple[str, int]], lead: Leads
) -> list[float]:
    """What the deal would be worth to a person of each level."""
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
        is_ahead = round(gap, 1) > 0
        needed = math.ceil((_ONE_SIDED_95 * spread / gap) ** 2) if is_ahead else "no number of"
        print(
            f"{upper} over {lower}: {gap:+.1f} ± {1.96 * spread / math.sqrt(len(gaps)):.1f},"
            f" in order 19 times in 20 after {needed} deals"
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.skill", description=__doc__)
    parser.add_argument("--variant", action="append", choices=VARIANTS, help="default: all")
    parser.add_argument("--deals", type=int, default=120, help="of each game")
    parser.add_argument("--checkpoint", type=Path, help="keep each play's result in this folder")
    args = parser.parse_args()
    if args.deals < 2:
        parser.error("an interval takes at least two deals")
    use_one_thread()
    lead, variants = remembering(args.checkpoint), args.variant or list(VARIANTS)
    marks, people = [], defaultdict(list)
    for tournament, deal in deals_of(variants, args.deals):
        field = field_leads(tournament, deal, lead)
        marks.append(shares(field))
        people[tournament.rules.variant].append(worths(tournament, deal, field, lead))
    for title, rows in (
        ("The marks", marks),
        ("As the person, in all games", list(chain(*people.values()))),
        *people.items(),
    ):
        print(f"\n{title}: {len(rows)} deals")
        report(rows)


if __name__ == "__main__":
    main()
