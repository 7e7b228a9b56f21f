"""python -m tools.puzzles SEED: adds puzzles to the end of resources/puzzles.jsonl."""

import argparse
from collections import Counter

import msgspec

from batak_desktop.assets import asset
from batak_desktop.game.puzzles.puzzle import FILE_NAME, collection

from .choosing import choose
from .mining import Find, finds_in

# The hands to play, and the most puzzles to keep of each grade.
PLAN = {
    "esli_ihale": (16_000, 80),
    "koz_maca": (3_000, 12),
    "ihale": (2_000, 10),
    "klasik": (2_000, 10),
    "gommeli": (1_500, 6),
    "defineli": (1_500, 6),
    "ihalesiz": (500, 6),
    "uc_bes_sekiz": (800, 10),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("seed", help="any text; the same one finds the same puzzles")
    parser.add_argument("--variant", action="append", choices=PLAN, help="default: all")
    args = parser.parse_args()
    chosen: list[Find] = []
    for variant in args.variant or PLAN:
        count, each_grade = PLAN[variant]
        hands = [list(finds_in(variant, f"{args.seed}/{variant}/{n}")) for n in range(count)]
        kept = choose(hands, each_grade)
        grades = Counter(find.puzzle.grade for find in kept)
        print(f"{variant}: {sum(map(bool, hands))} of {count} hands, kept", *grades.values())
        chosen += kept
    asset(FILE_NAME).touch()
    known = {puzzle.id for puzzle in collection()}
    new = [find.puzzle for find in sorted(chosen, key=lambda find: find.effort)]
    new = [puzzle for puzzle in new if puzzle.id not in known]
    with asset(FILE_NAME).open("ab") as file:
        file.write(msgspec.json.Encoder().encode_lines(new))
    print(f"Added {len(new)}")


if __name__ == "__main__":
    main()
