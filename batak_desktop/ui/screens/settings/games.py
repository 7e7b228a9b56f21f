"""The games, laid out on the cloth to choose from."""

from PySide6.QtWidgets import QWidget

from batak_desktop.engine.variants import VARIANTS
from batak_desktop.ui.kit.controls.widgets import column, row
from batak_desktop.ui.screens.help.game_tile import GameTile
from batak_desktop.ui.text.language import tr

from .controls import bound
from .draft import Draft
from .rows import Rows


def game_choice(draft: Draft) -> QWidget:
    """Three rows, as around a medallion."""
    options = [(name, GameTile(name)) for name in VARIANTS]
    games = bound(draft, "variant", Rows(tr("Game", "variant"), options, None))
    tiles = list(games.buttons.values())
    outer = round(len(tiles) / 3)
    across = max(outer, len(tiles) - 2 * outer)
    rows = column(spacing=0)
    for part in (tiles[:outer], tiles[outer:-outer], tiles[-outer:]):
        # The short rows have room for long names.
        side, share = (None, across - len(part)), 2 if len(part) == across else 3
        rows.addLayout(row(side, *((tile, share) for tile in part), side, spacing=0), 1)
    games.box.addLayout(rows)
    return games
