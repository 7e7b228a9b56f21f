"""Which matches the history counts, and where the player was in it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import Any, get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from batak_desktop.engine.variants import VARIANTS
from batak_desktop.game.about import now
from batak_desktop.game.history.figures import Filter
from batak_desktop.game.players import Level
from batak_desktop.ui.kit.controls.layouts import row
from batak_desktop.ui.kit.controls.widgets import drop_down
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import level_name, variant_name


@dataclass
class HistoryBookmark:
    """For coming back from a match, a pad or a replay."""

    tab: str = "all"
    variant: str | None = None
    level: str | None = None
    days: int | None = None
    with_assisted: bool = True
    # The game whose skill is shown.
    skill_variant: str | None = None
    # In the tab's list.
    place: int = 0

    def filter(self) -> Filter:
        since = None if self.days is None else now() - timedelta(days=self.days)
        return Filter(self.variant, self.level, since, self.with_assisted)


class Filters(QWidget):
    """Writes each choice into the bookmark."""

    changed = Signal()

    def __init__(self, bookmark: HistoryBookmark) -> None:
        super().__init__()
        self._bookmark = bookmark
        variants = {None: tr("All games")} | {name: variant_name(name) for name in VARIANTS}
        levels = {None: tr("All opponents")} | {name: level_name(name) for name in get_args(Level)}
        periods = {7: tr("Last 7 days"), 30: tr("Last 30 days"), 365: tr("Last 12 months")}
        self._boxes = (
            self._box("variant", tr("Game", "variant"), variants),
            self._box("level", tr("Opponents"), levels),
            self._box("days", tr("Period"), {None: tr("All time")} | periods),
        )
        self._assisted = QCheckBox(tr("Assisted too"))
        self._assisted.setToolTip(tr("Matches with hints, undo, a chosen seed or an early export"))
        self._assisted.setChecked(bookmark.with_assisted)
        self._assisted.toggled.connect(lambda wanted: self._choose("with_assisted", wanted))
        self.setLayout(row(*self._boxes, None, self._assisted, spacing=8))

    def clear(self) -> None:
        for box in self._boxes:
            box.setCurrentIndex(0)
        self._assisted.setChecked(True)
        self._boxes[0].setFocus()

    def _box(self, field: str, name: str, options: Mapping[Any, str]) -> QComboBox:
        chosen = getattr(self._bookmark, field)
        return drop_down(name, options, chosen, partial(self._choose, field))

    def _choose(self, field: str, value: object) -> None:
        setattr(self._bookmark, field, value)
        self.changed.emit()
