"""The ways into the history and its matches, and the notice of a new feat."""

from functools import partial

from PySide6.QtCore import QObject

from batak_desktop.engine import Match
from batak_desktop.game.feats.shelf import Earned, Feats
from batak_desktop.game.pads.pad import Pad
from batak_desktop.storage.archive import Archive
from batak_desktop.ui.kit.controls.notice import show_notice
from batak_desktop.ui.kit.controls.page import Page
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.screens.feats.feat_words import hardest, news_text
from batak_desktop.ui.screens.history.filters import HistoryBookmark
from batak_desktop.ui.screens.history.match_page import MatchPage
from batak_desktop.ui.screens.history.page import HistoryPage
from batak_desktop.ui.table.screen import TableScreen
from batak_desktop.ui.text.language import tr

from . import skill
from .places import Places


class HistoryRoutes(QObject):
    def __init__(self, routes: Places, archive: Archive) -> None:
        super().__init__(routes.window)
        self._routes, self._archive = routes, archive

    def history(self, opened: HistoryBookmark | None = None) -> None:
        routes, bookmark = self._routes, opened or HistoryBookmark()

        def build() -> Page:
            archive = self._archive
            pads = partial(archive.documents.all, Pad)
            skill_tab = partial(skill.page_of, routes, bookmark)
            page = HistoryPage(
                archive.household,
                archive.matches,
                pads,
                routes.pads.wins,
                skill_tab,
                routes.files,
                bookmark,
            )
            page.match_requested.connect(self.match_page)
            page.replay_requested.connect(lambda match, index: routes.replay(match, index))
            page.evening_requested.connect(lambda evening: routes.pads.open_evening(evening))
            page.pad_requested.connect(lambda pad: routes.pads.open(pad))
            page.tournament_requested.connect(lambda tournament: routes.events.results(tournament))
            page.puzzles_requested.connect(lambda: routes.puzzles.enter())
            page.new_game_requested.connect(routes.new_game)
            page.new_pad_requested.connect(lambda: routes.pads.start())
            return page

        routes.window.go("history", build)

    def match_page(self, match: Match, own: bool = True) -> None:
        routes = self._routes

        def build() -> Page:
            page = MatchPage(match, routes.files, self._archive.household.seat_to_show(match), own)
            page.review_requested.connect(routes.review)
            page.fair_deals_requested.connect(routes.fair_deals)
            page.replay_requested.connect(
                lambda shown, index, seat: routes.replay(shown, index, seat=seat)
            )
            return page

        routes.window.go("match", build)

    def look_for_feats(self) -> None:
        """Only those of the match that has just ended are news."""

        def found(feats: Feats) -> None:
            if news := {feat: it for feat, it in feats.new.items() if it.match_id == match_id}:
                self._tell(news, match)

        game = self._routes.tables.game
        if game and game.match.is_over and not game.about.assisted:
            match, match_id = game.match, game.about.id
            when_done(self._archive.matches.feats(), self, found)

    def _tell(self, feats: dict[str, Earned], match: Match) -> None:
        """On the pad that ends the match, or in passing if the player has moved on."""

        def show_it() -> None:
            if (deal := feats[hardest(feats)].deal_in(match)) is None:
                self.match_page(match)
            else:
                self._routes.replay(match, deal)

        table, text = self._routes.window.current, news_text(feats)
        if isinstance(table, TableScreen) and table.ending and table.game.match is match:
            table.ending.add_note(text, (tr("See it", "feat"), show_it))
            table.ending.read_out()
        else:
            show_notice(self._routes.window, text)
