"""The Kahvehane page: what there is to play today, and the player's skill on the slate."""

from collections.abc import Sequence
from typing import Protocol

from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from batak_desktop.game.tournaments import challenges, daily
from batak_desktop.game.tournaments.league import League
from batak_desktop.ui.kit import theme
from batak_desktop.ui.screens.history.skill import SkillBoard
from batak_desktop.ui.screens.history.slate import Slate
from batak_desktop.ui.text.language import tr

from . import event_words, vignettes
from .desk import Desk
from .door import Door
from .entrants import entrant, friendly_duel
from .frame import ClothPage
from .league_page import usual_league


class Ways(Protocol):
    def daily(self) -> None: ...
    def league(self) -> None: ...
    def challenges(self) -> None: ...


class CoffeeHousePage(ClothPage):
    shows_today = True

    def __init__(self, desk: Desk, ways: Ways, more: Sequence[Door] = ()) -> None:
        super().__init__(tr("Kahvehane", "page"), desk)
        self.daily = Door(vignettes.blank, tr("Deals of the day"), ways.daily)
        self.league = Door(vignettes.blank, tr("Kahvehane league"), ways.league)
        self.challenge = Door(friendly_duel(desk.household), tr("Challenge"), ways.challenges)
        doors, grid = (self.daily, self.league, self.challenge, *more), QGridLayout()
        grid.setSpacing(theme.text_size() // 2)
        for index, door in enumerate(doors):
            is_alone = index == len(doors) - 1 and index % 2 == 0
            grid.addWidget(door, index // 2, index % 2, 1, 1 + is_alone)
        self.skill = SkillBoard()
        slate = Slate(self.skill)
        slate.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.cloth.box.addLayout(grid, 3)
        self.cloth.box.addWidget(slate, 2)

    def first_stop(self) -> QWidget:
        return self.daily if self.main_button.isHidden() else self.main_button

    def display(self) -> None:
        register, today = self.register, daily.today()
        day, streak = register.with_seed(today.toordinal()), daily.streak_in(register, today)
        self.daily.picture = vignettes.calendar_leaf(today, self.desk.household.settings.card_back)
        self.daily.say(
            event_words.progress(day) if day else tr("Today's five are ready"),
            tr("{count} days in a row").format(count=streak.current)
            if streak.current > 1
            else tr("The same cards for everybody"),
        )
        self._show_league()
        waiting = sum(not each.is_played for each in challenges.challenges_in(register))
        self.challenge.say(
            tr("Same cards, with a friend"),
            tr("Waiting: {count}").format(count=waiting)
            if waiting
            else tr("Send a code, or paste one"),
        )
        if register.unfinished:
            results = register.unfinished[0]
            news = f"{event_words.title(results.tournament)} · {event_words.progress(results)}"
            self.offer(news, tr("Continue"), lambda: self.play_requested.emit(results.tournament))
        else:
            self.offer("")
        self.news.setVisible(bool(register.unfinished))

    def _show_league(self) -> None:
        household = self.desk.household
        variant = usual_league(self.register, household.settings.variant)
        league = League(self.register, variant)
        state = tr("A new season awaits")
        if season := league.under_way:
            state = event_words.season_name(season.number)
            if season.own.most:
                state += " · " + event_words.place(season.own.place, len(season.standings))
        due = league.due(household.current.id, household.settings.rules(variant))
        field = (due or league.seasons[-1].rounds[0].tournament).field
        portraits = [entrant(member, household).picture for member in field[-4:]]
        self.league.picture = vignettes.cup_among(league.division, portraits)
        self.league.say(event_words.division_name(league.division), state)
