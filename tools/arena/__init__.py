"""Measures one player against another on duplicate deals: `python -m tools.arena`."""

from batak_desktop.bots.process.serve import use_one_thread

use_one_thread()
