"""What help a match allows, and whether it is kept."""

from typing import NamedTuple

from .about import About


class Mode(NamedTuple):
    is_kept: bool
    # Hints and undo.
    allows_help: bool
    # Forced cards and claimed tricks may play themselves.
    allows_shortcuts: bool = True
    # Every seat's cards lie face up.
    shows_all: bool = False


PRACTICE = Mode(is_kept=False, allows_help=True)
WATCHED = Mode(is_kept=False, allows_help=False)
LESSON = Mode(is_kept=False, allows_help=True, allows_shortcuts=False)
PUZZLE = Mode(is_kept=False, allows_help=False, shows_all=True)


def kept_mode(about: About) -> Mode:
    """Whatever is ranked, or was agreed to be played without help, has none."""
    ranked = about.rated or bool(about.event)
    return Mode(is_kept=True, allows_help=about.help_allowed and not ranked)
