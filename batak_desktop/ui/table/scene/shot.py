"""One still picture of the table."""

from dataclasses import dataclass
from typing import Self

from batak_desktop.engine.cards import Card
from batak_desktop.game.settings import Settings
from batak_desktop.game.viewpoint import Viewpoint

from .banner import Moment
from .tableau import Tableau, tableau_of


@dataclass(frozen=True)
class Shot:
    viewpoint: Viewpoint
    tableau: Tableau
    due: int | None = None
    marked: frozenset[Card] = frozenset()
    just_received: frozenset[Card] = frozenset()
    moment: Moment | None = None
    with_counter: bool = False

    @classmethod
    def of(cls, seen: Viewpoint, settings: Settings, trick_lies: bool = False) -> Self:
        """With `trick_lies`, the last trick is still on the table, and its winner is marked."""
        tableau = tableau_of(seen, settings, sweep_last_trick=not trick_lies)
        lying = tableau.trick if trick_lies else ()
        marked = frozenset(card for seat, card in lying if seat == seen.tricks[-1].winner)
        return cls(seen, tableau, seen.turn, marked)
