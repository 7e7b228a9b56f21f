"""One still picture of the table."""

from dataclasses import dataclass

from batak_desktop.engine.cards import Card
from batak_desktop.game.viewpoint import Viewpoint

from .banner import Moment
from .tableau import Tableau


@dataclass(frozen=True)
class Shot:
    viewpoint: Viewpoint
    tableau: Tableau
    due: int | None = None
    marked: frozenset[Card] = frozenset()
    from_kitty: frozenset[Card] = frozenset()
    moment: Moment | None = None
    with_counter: bool = False
