"""Build bundles into dist/: python3 packaging/build.py {python,linux,windows,macos}..."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from bundles import linux, macos, windows
from bundles.workshop import SDIST, Workshop, run_chosen


def _python(workshop: Workshop) -> list[Path]:
    return [workshop.wheel, SDIST]


if __name__ == "__main__":
    builders = {"python": _python, "linux": linux.build, "windows": windows.build}
    for files in run_chosen(__doc__, {**builders, "macos": macos.build}):
        for file in files:
            print(f"{file.name}: {file.stat().st_size / 1e6:.1f} MB")
