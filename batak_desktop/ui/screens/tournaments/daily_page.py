"""The deals of the day: the calendar, the streak, and the chosen day."""

from dataclasses import dataclass
from datetime import date, timedelta
from itertools import starmap

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from batak_desktop.game.players import Person
from batak_desktop.game.tournaments import daily
from batak_desktop.game.tournaments.results import Results
from batak_desktop.game.tournaments.tournament import DEALS, YEARS
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.controls.layouts import add, clear, column, row
from batak_desktop.ui.kit.controls.notepad import Notepad
from batak_desktop.ui.kit.controls.widgets import icon_button, label
from batak_desktop.ui.screens.history.slate import ChalkedFact, ChalkedNumber, Slate
from batak_desktop.ui.text import tournament_words
from batak_desktop.ui.text.language import number, percent, tr

from . import duel_words
from .entrants import standing_heads, standings_lines
from .frame import GameBox, TournamentPage
from .live import LiveTournaments
from .ranking import RankingSheet
from .wall_calendar import Month, Weekdays


@dataclass
class DayBookmark:
    """It outlives the page. With no day it is today, and with no variant the last one played."""

    day: date | None = None
    variant: str = ""


class DailyPage(TournamentPage):
    shows_today = True

    def __init__(self, live: LiveTournaments, chosen: DayBookmark) -> None:
        super().__init__(tr("Deals of the day"), live)
        self._chosen = chosen
        self.games = GameBox()
        self.games.chosen.connect(self._choose_game)
        self.header.addWidget(self.games)
        self.month, self._month_name = Month(), label(role="heading", centred=True)
        self.month.pointed.connect(self._open)
        self.month.chosen.connect(lambda _: self.main_button.setFocus())
        earlier = icon_button("previous", tr("Previous month"), lambda: self._turn(-1))
        later = icon_button("next", tr("Next month"), lambda: self._turn(1))
        for each, icon in ((earlier, "previous"), (later, "next")):
            each.setIcon(images.icon(icon, theme.INK))
            each.setStyleSheet(
                f"* {{ padding: 0 8px; }} :hover {{ background: {theme.PAPER_SHADE}; }}"
            )
        top = row(earlier, None, self._month_name, None, later)
        sheet = Notepad(top, Weekdays(), self.month, spacing=2, margin=9)
        self._chalk = column(spacing=2)
        slate = Slate(self._chalk)
        self.standings = RankingSheet(tr("Standings"), fills=True)
        for part in (sheet, slate):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        add(self.cloth.box, (sheet, 3), (column((slate, 13), (self.standings, 19)), 2))
        self._results = self.add_button(tr("Standings"), self._ask_results)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.standings.setVisible(self.height() >= 42 * theme.text_size())

    @property
    def day(self) -> date:
        return self._chosen.day or daily.today()

    def display(self) -> None:
        day, today, days = self.day, daily.today(), daily.days_of(self.history)
        self.month.display(day, today, days)
        self._month_name.setText(tournament_words.day_name(day, "MMMM yyyy"))
        seed = day.toordinal()
        housemates = self.history.housemates_at(seed)
        # Only those who play the same game can be ranked together.
        usual = [
            each.tournament.rules.variant for each in (*days.values(), *[*housemates.values()][:1])
        ][-1:]
        variant = self._chosen.variant or [*usual, self.live.household.settings.variant][0]
        results = self.history.with_seed(seed) or self.history.results_of(daily.daily(day, variant))
        self._tournament = results.tournament
        self.games.set_variant(self._tournament.rules.variant)
        self.games.setEnabled(day not in days)
        self._write_up(today)
        self._results.setVisible(bool(results.finished) and not results.is_played)
        name = tournament_words.weekday_and_date(day)
        lines = standings_lines(results, self.live.household)
        self.standings.title.say(name)
        self.standings.fill(standing_heads(DEALS, tournament_words.deal_name, 1.8), lines)
        news = f"{name} · {tournament_words.progress(results)}"
        if housemates and not results.is_played:
            news += "\n" + _who_has_played(housemates, results)
        if results.is_played:
            self.offer(news, tr("Standings"), self._ask_results)
        elif day <= today or day in days:
            self.offer_to_play(news, results)
        else:
            self.offer(tr("{day}: these cards are dealt on the day.").format(day=name))

    def _write_up(self, today: date) -> None:
        streak = daily.streak_in(self.history, today)
        days = [each for each in daily.days_of(self.history).values() if each.is_final]
        clear(self._chalk)
        self._chalk.addStretch()
        most = max(streak.best, 10)
        current = ChalkedNumber(tr("Days in a row"), streak.current, most, theme.BRASS_LIGHT)
        self._chalk.addLayout(
            row(current, ChalkedNumber(tr("Longest"), streak.best, most), spacing=4)
        )
        if days:
            share = sum(each.own.share for each in days) / len(days)
            for name, value in (
                (tr("Days played"), number(len(days))),
                (tr("First places"), number(sum(each.own.place == 1 for each in days))),
                (tr("Average"), percent(share)),
            ):
                self._chalk.addWidget(ChalkedFact(name, value))
        else:
            how = tr(
                "Five deals, the same for everybody. Seven regulars play your cards too, "
                "so luck does not count."
            )
            missed = tr("A day you missed can still be played.")
            self._chalk.addSpacing(theme.text_size() // 2)
            self._chalk.addWidget(label(f"{how} {missed}", "note", wrap=True))
        self._chalk.addStretch()

    def _open(self, day: date) -> None:
        if day.year in YEARS:
            self._chosen.day = day
            self.display()

    def _turn(self, months: int) -> None:
        first = (self.day.replace(day=15) + timedelta(30 * months)).replace(day=1)
        today = daily.today()
        self._open(today if first == today.replace(day=1) else first)

    def _choose_game(self, variant: str) -> None:
        self._chosen.variant = variant
        self.display()

    def _ask_results(self) -> None:
        self.results_requested.emit(self._tournament)


def _who_has_played(housemates: dict[Person, Results], own: Results) -> str:
    def one(player: Person, theirs: Results) -> str:
        name = duel_words.opponent_name(player)
        game = tournament_words.game(theirs.tournament.rules)
        return name if theirs.key == own.key else f"{name} ({game})"

    return tr("Before you: {names}").format(names=", ".join(starmap(one, housemates.items())))
