"""The History screen: filters above either the figures or the list of matches."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from datetime import timedelta
from itertools import pairwise
from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QMenu, QWidget

from batak_desktop.engine.variants import VARIANTS
from batak_desktop.storage.about import now
from batak_desktop.storage.archive import Archive
from batak_desktop.storage.history import Filter, History
from batak_desktop.storage.settings import Level
from batak_desktop.ui.kit.empty_state import empty_state
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.kit.overlay import tell
from batak_desktop.ui.kit.page import Page
from batak_desktop.ui.kit.widgets import Choice, button, clear, column, row, scrolling
from batak_desktop.ui.screens.file_actions import FileActions
from batak_desktop.ui.text.file_words import error_text
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import level_name, variant_name

from .figures import overview
from .match_list import MatchList


@dataclass
class Bookmark:
    """Where the player was, for coming back from a match."""

    tab: str = "figures"
    variant: str | None = None
    level: str | None = None
    days: int | None = None
    with_assisted: bool = True
    match_id: str | None = None

    def filter(self) -> Filter:
        since = None if self.days is None else now() - timedelta(days=self.days)
        return Filter(self.variant, self.level, since, self.with_assisted)


class HistoryPage(Page):
    match_requested = Signal(object)
    new_game_requested = Signal()

    def __init__(
        self, archive: Archive, files: FileActions, bookmark: Bookmark | None = None
    ) -> None:
        super().__init__(tr("History"), width=1100, scrolls=False)
        self.bookmark = bookmark or Bookmark()
        self._archive = archive
        self._history: History | None = None
        self._asked: Future[History] | None = None
        tabs = (("figures", tr("Figures")), ("matches", tr("Matches", "list")))
        self._tabs = Choice(tr("History"), tabs, self.bookmark.tab)
        self._tabs.chosen.connect(self._turn_to)
        self._files = button(tr("Files"), icon="menu")
        menu = QMenu(self._files)
        files.fill(menu)
        self._files.setMenu(menu)
        self.header.addWidget(self._tabs)
        self.header.addWidget(self._files)
        self._filters = self._filter_row()
        self._content = column()
        self.body.addWidget(self._filters)
        self.body.addLayout(self._content, 1)
        order = [self.back_button, *self._tabs.buttons.values(), self._files]
        for first, second in pairwise([*order, *self._boxes, self._assisted]):
            self.setTabOrder(first, second)
        self._tabs.hide()
        self._filters.hide()
        self.refresh()

    def refresh(self) -> None:
        if self._asked:
            self._asked.cancel()
        self._asked = self._archive.history(self.bookmark.filter())
        when_done(self._asked, self, self._show)

    def _filter_row(self) -> QWidget:
        variants = [(name, variant_name(name)) for name in VARIANTS]
        levels = [(name, level_name(name)) for name in get_args(Level)]
        periods = [(7, tr("Last 7 days")), (30, tr("Last 30 days")), (365, tr("Last 12 months"))]
        self._boxes = (
            self._box("variant", tr("Game", "variant"), tr("All games"), variants),
            self._box("level", tr("Opponents"), tr("All opponents"), levels),
            self._box("days", tr("Period"), tr("All time"), periods),
        )
        self._assisted = QCheckBox(tr("Assisted too"))
        self._assisted.setToolTip(tr("Matches with hints, undo, a chosen seed or an early export"))
        self._assisted.setChecked(self.bookmark.with_assisted)
        self._assisted.toggled.connect(lambda wanted: self._filter_by("with_assisted", wanted))
        widget = QWidget()
        widget.setLayout(row(*self._boxes, None, self._assisted, spacing=8))
        return widget

    def _box(
        self, field: str, name: str, everything: str, options: Sequence[tuple[object, str]]
    ) -> QComboBox:
        values, texts = zip((None, everything), *options, strict=True)
        box = QComboBox()
        box.setAccessibleName(name)
        box.addItems(texts)
        box.setCurrentIndex(values.index(getattr(self.bookmark, field)))
        box.currentIndexChanged.connect(lambda index: self._filter_by(field, values[index]))
        return box

    def _filter_by(self, field: str, value: object) -> None:
        setattr(self.bookmark, field, value)
        self.refresh()

    def _clear_filters(self) -> None:
        for box in self._boxes:
            box.setCurrentIndex(0)
        self._assisted.setChecked(True)
        self._boxes[0].setFocus()

    def _turn_to(self, tab: str) -> None:
        self.bookmark.tab = tab
        if self._history:
            self._show(self._history)

    def _show(self, history: History) -> None:
        arriving, self._history = self._history is None, history
        self._tabs.setVisible(history.stored > 0)
        self._filters.setVisible(history.stored > 0)
        clear(self._content)
        focus: QWidget = self._tabs.buttons[self.bookmark.tab]
        if not history.stored:
            focus = button(tr("Play your first match"), self.new_game_requested.emit, "primary")
            text = tr("Your wins, streaks and score sheets will be kept here.")
            content = empty_state(tr("The tea is ready, and so are the cards"), text, focus)
        elif not history.matches:
            show_all = button(tr("Show all matches"), self._clear_filters)
            text = tr("None of your matches fits these filters.")
            content = empty_state(tr("Nothing here"), text, show_all)
        elif self.bookmark.tab == "matches":
            content = focus = matches = MatchList(history.matches, self.bookmark.match_id)
            matches.chosen.connect(self._open)
        else:
            content = scrolling(overview(history))
        self._content.addWidget(content)
        if arriving:
            self.offer_focus(focus)

    def _open(self, match_id: str) -> None:
        self.bookmark.match_id = match_id
        when_done(
            self._archive.load(match_id),
            self,
            self.match_requested.emit,
            lambda error: tell(self.window(), tr("The match cannot be opened"), error_text(error)),
        )
