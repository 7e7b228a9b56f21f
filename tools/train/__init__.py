"""Trains the bots by self-play: `python -m tools.train`."""

from batak_desktop.bots.process.serve import use_one_thread

use_one_thread()
