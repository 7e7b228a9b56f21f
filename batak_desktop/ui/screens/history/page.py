"""The History screen: the ledger and the slate, the company, pads, skill and feats."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Protocol, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from batak_desktop.engine import Match
from batak_desktop.game.feats.shelf import Earned, Feats
from batak_desktop.game.history.companions import Companion
from batak_desktop.game.history.figures import Filter
from batak_desktop.game.history.timeline import Entry, Timeline
from batak_desktop.game.history.wins import Wins
from batak_desktop.game.household import Household
from batak_desktop.game.pads.evening import evenings_of
from batak_desktop.game.pads.keeping import finished_pads_of
from batak_desktop.game.pads.pad import Pad
from batak_desktop.game.summary import Summary
from batak_desktop.game.tournaments.results import Results
from batak_desktop.ui.kit.controls.choice import Choice
from batak_desktop.ui.kit.controls.cloth import Cloth
from batak_desktop.ui.kit.controls.empty_state import empty_state
from batak_desktop.ui.kit.controls.gallery import Gallery
from batak_desktop.ui.kit.controls.layouts import add, clear, row
from batak_desktop.ui.kit.controls.overlay import cannot_open
from batak_desktop.ui.kit.controls.page import Page
from batak_desktop.ui.kit.controls.widgets import Action, button, icon_button, label, with_menu
from batak_desktop.ui.kit.futures import Awaited, when_done
from batak_desktop.ui.screens.feats.shelf import FeatShelf
from batak_desktop.ui.screens.files import Files
from batak_desktop.ui.screens.pad.gallery import PadGallery
from batak_desktop.ui.text.language import tr

from .company import PortraitWall, company_tiles
from .figures import overview
from .filters import Filters, HistoryBookmark
from .latest import LedgerWithSheet
from .ledger import Ledger
from .skill_page import SkillPage
from .wins import WinsBoard

T = TypeVar("T")

# Narrower than other buttons, so that six fit the smallest window in large text.
_TABS = """QPushButton { padding-left: 5px; padding-right: 5px; }
    QPushButton:checked:focus { padding-left: 2px; padding-right: 2px; }"""


class StoredHistory(Protocol):
    """The profile's matches."""

    def timeline(self, wanted: Filter) -> Future[Timeline]: ...
    def companions(self, wanted: Filter) -> Future[list[Companion]]: ...
    def feats(self) -> Future[Feats]: ...
    def load(self, match_id: str) -> Future[Match]: ...


class HistoryPage(Page):
    match_requested = Signal(object)
    # A match, and the index of the deal to replay.
    replay_requested = Signal(object, int)
    pad_requested = Signal(object)
    evening_requested = Signal(object)
    tournament_requested = Signal(object)
    puzzles_requested = Signal()
    new_game_requested = Signal()
    new_pad_requested = Signal()

    def __init__(
        self,
        household: Household,
        stored: StoredHistory,
        pads: Callable[[], Future[list[Pad]]],
        wins: Callable[[], Future[list[Wins]]],
        skill: Callable[[], SkillPage],
        files: Files,
        bookmark: HistoryBookmark,
    ) -> None:
        super().__init__(tr("History"), width=1500, scrolls=False)
        self.bookmark, self._household, self._stored = bookmark, household, stored
        self._asked = Awaited(self)
        self._arriving, self._new_pad = True, (tr("New pad"), self.new_pad_requested.emit)
        self._tabs: dict[str, tuple[str, Callable[[], None]]] = {
            "all": (tr("Everything"), self._ask_for_everything),
            "company": (tr("Company"), self._ask_for_company),
            "wins": (tr("Wins", "tab"), lambda: self._asked.add(wins(), self._show_wins)),
            "pads": (tr("Score pads"), lambda: self._asked.add(pads(), self._show_pads)),
            "skill": (tr("Skill"), lambda: self._show_skill(skill())),
            "feats": (tr("Feats"), self._show_feats),
        }
        names = [(tab, name) for tab, (name, _) in self._tabs.items()]
        self._choice = Choice(tr("History"), names, bookmark.tab)
        self._choice.setStyleSheet(_TABS)
        self._choice.chosen.connect(self._turn_to)
        more = icon_button("menu", tr("Files"))
        files.fill(with_menu(more))
        add(self.header, self._choice, more)
        self._filters = Filters(bookmark)
        self._filters.changed.connect(self.refresh)
        self._content = row()
        self.body.setSpacing(8)
        add(self.body, self._filters, (self._content, 1))
        self._note = label(role="note", wrap=True)
        self.footer.addWidget(self._note)
        self._note.hide()
        self._filters.hide()
        self.refresh()

    def refresh(self) -> None:
        self._asked.forget()
        self._tabs[self.bookmark.tab][1]()

    def _turn_to(self, tab: str) -> None:
        self.bookmark.tab, self.bookmark.place = tab, 0
        self.refresh()

    def _show(self, focus: QWidget, *parts: tuple[QWidget, int], filtered: bool = False) -> None:
        """Each part with its share of the width."""
        self._filters.setVisible(filtered)
        self._note.hide()
        clear(self._content)
        add(self._content, *(parts or [(focus, 1)]))
        if self._arriving:
            self._arriving = False
            if isinstance(focus, Gallery):
                focus.go_to(min(self.bookmark.place, len(focus.things) - 1))
            self.offer_focus(focus)

    def _say(self, note: str) -> None:
        self._note.setText(note)
        self._note.show()

    def _show_empty(self, heading: str, text: str, way_out: Action, filtered: bool = False) -> None:
        action = button(*way_out, "primary")
        cloth = Cloth(self._household.settings.felt, empty_state(heading, text, action))
        self._show(action, (cloth, 1), filtered=filtered)

    def _opens(self, gallery: Gallery[T], open_it: Callable[[T], object]) -> Gallery[T]:
        def chosen(thing: T) -> None:
            self.bookmark.place = gallery.currentIndex().row()
            open_it(thing)

        gallery.chosen.connect(chosen)
        return gallery

    def _ask_for_everything(self) -> None:
        self._asked.add(self._stored.timeline(self.bookmark.filter()), self._show_everything)

    def _open_entry(self, entry: Entry) -> None:
        if isinstance(entry, Summary):
            self._open(entry.id)
        elif isinstance(entry, Results):
            self.tournament_requested.emit(entry.tournament)
        elif isinstance(entry, Pad):
            self.pad_requested.emit(entry)
        else:
            self.puzzles_requested.emit()

    def _show_everything(self, timeline: Timeline) -> None:
        if not timeline.has_any:
            heading = tr("The tea is ready, and so are the cards")
            text = tr("Your wins, streaks and score sheets will be kept here.")
            play = tr("Play your first match"), self.new_game_requested.emit
            self._show_empty(heading, text, play)
        elif not timeline.entries:
            text = tr("Nothing that you have played fits these filters.")
            widen = tr("Show everything"), self._filters.clear
            self._show_empty(tr("Nothing here"), text, widen, filtered=True)
        else:
            ledger = Ledger(timeline.entries, self._household)
            self._opens(ledger, self._open_entry)
            slate = overview(timeline, self._household.current, self._stored.load)
            book = LedgerWithSheet(ledger, self._stored.load)
            book.replay_requested.connect(self.replay_requested)
            self._show(ledger, (book, 11), (slate, 9), filtered=True)

    def _ask_for_company(self) -> None:
        def show(companions: list[Companion]) -> None:
            self._show(PortraitWall(company_tiles(self._household, companions)), filtered=True)
            self._say(tr("Your wins stand first. Against a rival, a win is finishing ahead."))

        self._asked.add(self._stored.companions(self.bookmark.filter()), show)

    def _show_wins(self, wins: list[Wins]) -> None:
        if wins:
            self._show(WinsBoard(self._household.settings.felt, wins))
            self._say(tr("Matches won, out of those played. Tournaments are not counted."))
        else:
            text = tr("Finish a match, with real cards or on the screen, and it is counted here.")
            self._show_empty(tr("Nobody has won yet"), text, self._new_pad)

    def _show_pads(self, pads: list[Pad]) -> None:
        if finished := finished_pads_of(self._household, pads):
            gallery = PadGallery(tr("Score pads"), evenings_of(finished))
            self._opens(gallery, self.evening_requested.emit)
            self._show(gallery, (Cloth(self._household.settings.felt, gallery), 1))
        else:
            text = tr("Keep the score here when you play with real cards, and it stays for good.")
            self._show_empty(tr("No finished pad yet"), text, self._new_pad)

    def _show_skill(self, page: SkillPage) -> None:
        self._show(page.board.area, (page, 1))

    def _show_feats(self) -> None:
        plates = FeatShelf()

        def open_feat(feat: str) -> None:
            if earned := plates.shelf.earned.get(feat):
                self._open(earned.match_id, earned)

        def show(feats: Feats) -> None:
            plates.show_shelf(feats.shelf)
            text = tr(
                "{count} of {all} earned, in matches without help. Choose one to see it again."
            )
            self._say(text.format(count=len(plates.earned), all=len(plates.things)))

        self._show(self._opens(plates, open_feat))
        self._asked.add(self._stored.feats(), show)

    def _open(self, match_id: str, feat: Earned | None = None) -> None:
        def loaded(match: Match) -> None:
            if feat is None or (deal := feat.deal_in(match)) is None:
                self.match_requested.emit(match)
            else:
                self.replay_requested.emit(match, deal)

        when_done(self._stored.load(match_id), self, loaded, cannot_open(self.window()))
