"""Measures how often the review cries wolf, what it misses, and how long it takes."""

from batak_desktop.bots.process.serve import use_one_thread

use_one_thread()
