"""Kahvehane ligi: a season's table, the cups, and the seasons gone by."""

from dataclasses import dataclass
from functools import partial

from batak_desktop.game.tournaments.history import TournamentHistory
from batak_desktop.game.tournaments.league import ROUNDS, League, Season
from batak_desktop.game.tournaments.results import Results
from batak_desktop.ui.kit.controls.layouts import add, column
from batak_desktop.ui.kit.controls.widgets import button
from batak_desktop.ui.kit.speech import sentences
from batak_desktop.ui.text import tournament_words
from batak_desktop.ui.text.language import number, tr

from .cup_shelf import CupShelf
from .entrants import standing_heads, standing_line
from .frame import GameBox, TournamentPage
from .live import LiveTournaments
from .ranking import FigureColumn, RankingLine, RankingSheet


@dataclass
class SeasonBookmark:
    """It outlives the page. With no id, the season is the one under way, or else the latest."""

    variant: str = ""
    id: str | None = None


def usual_league(history: TournamentHistory, otherwise: str) -> str:
    """The game of the round last played."""
    rounds = [each.tournament for each in history if each.tournament.round]
    return rounds[-1].rules.variant if rounds else otherwise


class LeaguePage(TournamentPage):
    def __init__(self, live: LiveTournaments, chosen: SeasonBookmark) -> None:
        super().__init__(tr("Kahvehane league"), live)
        self._chosen = chosen
        self._rounds: list[Results] = []
        self.games = GameBox()
        self.games.chosen.connect(lambda variant: self._open(variant, None))
        self.header.addWidget(self.games)
        self.table = RankingSheet(tr("Standings"), fills=True)
        self.seasons = RankingSheet(tr("Seasons"))
        self.shelf = CupShelf()
        self.round_buttons = [
            button(tournament_words.round_name(n), partial(self._ask_results, n))
            for n in range(ROUNDS)
        ]
        for each in self.round_buttons:
            each.setStyleSheet("padding: 0 6px;")
            each.hide()  # Until it is known which rounds have been played.
            self.table.top.addWidget(each)
        add(self.cloth.box, (self.table, 3), (column((self.shelf, 2), (self.seasons, 3)), 2))

    def display(self) -> None:
        household = self.live.household
        variant = self._chosen.variant or usual_league(self.history, household.settings.variant)
        league = League(self.history, variant)
        due = league.due(household.current.id, household.settings.rules(variant))
        seasons = league.seasons or [Season([Results(due)] if due else [])]
        last = league.under_way or seasons[-1]
        shown = next((each for each in seasons if each.id == self._chosen.id), last)
        self.games.set_variant(variant)
        self.shelf.display(league.cups, league.division)
        self._show_table(shown)
        if any(league.cups):  # The shelf is a picture, to which Tab does not come.
            lines, shelf = self.table.lines, self.shelf
            told = lines.accessibleDescription(), tr("Cups"), shelf.accessibleDescription()
            lines.setAccessibleDescription(sentences(told))
        self._list_seasons(league, variant, shown)
        self.stress_news(last.is_over)
        if due is None or due.round is None:
            errors = (each.field_error for each in self.history)
            self.offer(tournament_words.waiting(next(filter(None, errors), None)))
            return
        if last.is_over:
            news = tournament_words.season_verdict(last)
            self.offer(news, tr("Start the next season"), lambda: self.play_requested.emit(due))
        else:
            results = self.history.results_of(due)
            news = f"{tournament_words.title(due)} · {tournament_words.progress(results)}"
            self.offer_to_play(news, results)

    def _show_table(self, season: Season) -> None:
        self._rounds = season.rounds
        for index, each in enumerate(self.round_buttons):
            each.setVisible(index < len(season.rounds) and bool(season.rounds[index].finished))
        lines = [
            standing_line(each, ROUNDS, self.live.household)._replace(
                move=season.move_from(each.place) if each.most else 0
            )
            for each in season.standings
        ]
        self.table.title.say(tournament_words.division_name(season.division))
        caption = (
            f"{tournament_words.season_name(season.number)} · {tournament_words.game(season.rules)}"
        )
        self.table.fill(standing_heads(ROUNDS, tournament_words.round_name, 2.4), lines, caption)

    def _list_seasons(self, league: League, variant: str, shown: Season) -> None:
        lines = [
            RankingLine(
                f"trophies/cup-{season.division}" if season.has_cup else "",
                tournament_words.season_name(season.number),
                tournament_words.division_sign(season.division),
                (f"{number(season.own.place)}." if season.is_over else "",),
                is_marked=season is shown,
                move=season.move_from(season.own.place) if season.is_over else 0,
                on_chosen=partial(self._open, variant, season.id),
            )
            for season in reversed(league.seasons)
        ]
        how = tr(
            "A season is three rounds of five deals. The first two go up, the last two go down, "
            "and the winner takes the cup."
        )
        ended = len(league.seasons) > 1 or any(season.is_over for season in league.seasons)
        self.seasons.fill([FigureColumn(tr("Place"))], lines if ended else (), remark=how)

    def _open(self, variant: str, season: str | None) -> None:
        self._chosen.variant, self._chosen.id = variant, season
        self.display()

    def _ask_results(self, index: int) -> None:
        self.results_requested.emit(self._rounds[index].tournament)
