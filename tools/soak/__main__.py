"""Lets the monkey loose, in spells that each have a seed and a data folder of their own.

python -m tools.soak --actions 100000 --log monkey.jsonl
"""

import argparse
import faulthandler
import gc
import json
import os
import shutil
import sys
import tempfile
import traceback
from collections import Counter, defaultdict
from pathlib import Path

from PySide6.QtWidgets import QApplication

from . import reach
from .monkey import Monkey

SPELL = 2000
Tally = dict[str, dict[str, int]]


def spell(seed: int, actions: int) -> Tally:
    """It ends at the first fault, which is printed."""
    folder = Path(tempfile.mkdtemp(prefix=f"batak-monkey-{seed}-"))
    monkey, outcome = Monkey(folder, seed), "clean"
    try:
        monkey.run(actions)
    except Exception as error:
        error.add_note(f"Its data and a picture of the window are in {folder}")
        traceback.print_exc()
        outcome = "faulty"
    else:
        shutil.rmtree(folder)
    print(f"seed {seed}: {outcome}, {monkey.actions.total()} actions", flush=True)
    counts = {"actions": monkey.actions, "places": monkey.places, "events": monkey.events}
    counts["presses"] = monkey.pressed
    return {"spells": {outcome: 1}, **counts}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=SPELL)
    parser.add_argument("--seed", type=int, default=1, help="of the first spell")
    parser.add_argument("--log", type=Path, help="spells that it lists are not run again")
    options = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.setdefault("QT_SCALE_FACTOR", "0.5")  # The same layouts, in a quarter of the pixels.
    faulthandler.enable()
    QApplication([])
    gc.freeze()
    log: Path | None = options.log
    lines = log.read_text("utf-8").splitlines() if log and log.exists() else []
    done: dict[int, Tally] = dict(map(json.loads, lines))
    totals = defaultdict[str, Counter[str]](Counter)
    for seed, before in enumerate(range(0, options.actions, SPELL), options.seed):
        if seed not in done:
            done[seed] = spell(seed, min(SPELL, options.actions - before))
            if log:
                with log.open("a", encoding="utf-8") as file:
                    print(json.dumps((seed, done[seed])), file=file)
        for part, counts in done[seed].items():
            totals[part].update(counts)
    for part, total in totals.items():
        each = ", ".join(f"{name} {count}" for name, count in total.most_common())
        print(f"{total.total()} {part}: {each}")
    for part, known in (("places", reach.screens()), ("presses", reach.labels())):
        missed = sorted(known - totals[part].keys())
        print(f"Of the source's {len(known)} {part}, {len(missed)} were not reached: {missed}")
    return 1 if totals["spells"]["faulty"] else 0


if __name__ == "__main__":
    sys.exit(main())
