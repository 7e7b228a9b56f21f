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
        line = row(spacing=0)
        line.addStretch(across - len(part))
        for tile in part:
            # The short rows have room for long names.
            line.addWidget(tile, 2 if len(part) == across else 3)
        line.addStretch(across - len(part))
        rows.addLayout(line, 1)
    games.box.addLayout(rows)
    return games
