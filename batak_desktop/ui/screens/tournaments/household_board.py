"""How the household stands in the deals of the day: today, this week and this month."""

from datetime import date

from PySide6.QtWidgets import QSizePolicy

from batak_desktop.game.household import Household
from batak_desktop.game.tournaments.history import TournamentHistory
from batak_desktop.game.tournaments.household_table import household_table, month_of, week_of
from batak_desktop.ui.kit import theme
from batak_desktop.ui.text.language import number, tr

from .entrants import entrant
from .ranking import FigureColumn, RankingSheet


class HouseholdBoard(RankingSheet):
    def __init__(self) -> None:
        super().__init__(tr("The household"), fills=True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def fit(self, profiles: int, page_height: int) -> None:
        """Half of the page at most. A large household's list scrolls."""
        size = theme.text_size()
        line = min(max(page_height / 18, 1.5 * size), 3 * size)
        self.setFixedHeight(round(min(6.6 * size + profiles * line, page_height / 2)))

    def display(self, history: TournamentHistory, household: Household, today: date) -> None:
        periods = ([today], week_of(today), month_of(today))
        day, week, month = (
            {line.standing.member: line for line in household_table(history, days)}
            for days in periods
        )
        lines = []
        for member, own in week.items():
            figures = [
                number(t[member].standing.points) if t[member].counted else ""
                for t in (day, week, month)
            ]
            if day[member].pending:
                figures[0] = tr("has played")
            place = own.standing.place if own.counted else None
            lines.append(entrant(member, household)._replace(figures=tuple(figures), place=place))
        heads = FigureColumn(tr("Today"), 3.2), FigureColumn(tr("Week")), FigureColumn(tr("Month"))
        self.fill(heads, lines)
        played = {when for t in (week, month) for when in t[None].counted | t[None].pending}
        hidden = {when for t in (week, month) for line in t.values() for when in line.pending}
        if count := len(hidden - played):
            self.say_beneath(tr("Days hidden until you play them: {count}").format(count=count))
        else:
            self.say_beneath(tr("Each day's %, added up."))
