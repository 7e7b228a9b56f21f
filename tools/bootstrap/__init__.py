"""Takes a checkout from bare Python to a working environment, with the standard library alone."""

import sys
from pathlib import Path

# This file has to parse on the old Python that it turns away.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Batak needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")

ROOT = Path(__file__).resolve().parents[2]


def say(message: str) -> None:
    """On stderr, since stdout belongs to the program being started."""
    print(message, file=sys.stderr, flush=True)
