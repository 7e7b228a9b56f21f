"""Starting a challenge, taking one up from its code, and those played before."""

from functools import partial

from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from batak_desktop.game.players import Person
from batak_desktop.game.tournaments import challenges
from batak_desktop.game.tournaments.challenge_notes import Invitation
from batak_desktop.game.tournaments.codes import LONGEST_TEXT, PREFIX, CodeError, read_code
from batak_desktop.game.tournaments.duels import (
    Duel,
    DuelStage,
    RunningScore,
    duels_in,
    running_scores,
)
from batak_desktop.game.tournaments.tournament import Tournament
from batak_desktop.ui.kit.controls.cloth import Form, ruling
from batak_desktop.ui.kit.controls.layouts import Part, add, column, row
from batak_desktop.ui.kit.controls.widgets import button, label
from batak_desktop.ui.kit.speech import announce
from batak_desktop.ui.text import tournament_words
from batak_desktop.ui.text.language import date, number, tr
from batak_desktop.ui.text.profile_words import in_order

from . import duel_words
from .entrants import friendly_duel
from .frame import GameBox, TournamentPage
from .live import LiveTournaments
from .ranking import FigureColumn, RankingLine, RankingSheet
from .sharing import housemate_buttons
from .vignettes import Illustration


class ChallengePage(TournamentPage):
    def __init__(self, live: LiveTournaments) -> None:
        super().__init__(tr("Challenge"), live)
        # A second click, before the table has come, must not send a second challenge.
        self._is_leaving = False
        self.games = GameBox()
        self.games.set_variant(live.household.settings.variant)
        self.games.chosen.connect(self.display)
        self.header.addWidget(self.games)
        self.code = QLineEdit()
        self.code.setAccessibleName(tr("A friend's code"))
        self.code.setPlaceholderText(f"{PREFIX}-…")
        self.code.setMaxLength(LONGEST_TEXT)
        self.code.returnPressed.connect(self._take_up)
        self.refusal = label(role="refusal", wrap=True)
        self.refusal.hide()
        self.code.textEdited.connect(self.refusal.hide)
        own = tr(
            "Play five new deals, then send their code. Your friend gets the same cards, rules "
            "and opponents, and your result to beat."
        )
        self._form = Form(
            *self._housemates(),
            label(tr("A friend's code"), "heading"),
            self.code,
            self.refusal,
            row(button(tr("Paste"), self._paste), button(tr("Take it up"), self._take_up), None),
            ruling(),
            label(tr("Your own challenge"), "heading"),
            label(own, wrap=True),
            (Illustration(friendly_duel(live.household)), 1),
        )
        self.scores = RankingSheet(tr("Running score"))
        self.earlier = RankingSheet(tr("Challenges"))
        self._lists = column((self.earlier, 7), self.scores, spacing=6)
        self.scores.hide()
        add(self.cloth.box, (self._form, 4), (self._lists, 5))

    def _housemates(self) -> list[Part]:
        household = self.live.household
        others = [Person(each.name, each.id) for each in in_order(household.profiles[1:])]
        if not others:
            return []
        heading = label(tr("Challenge a housemate"), "heading", wrap=True)
        return [heading, housemate_buttons(others, household, self._challenge), ruling()]

    def first_stop(self) -> QWidget:
        return self.code

    def display(self) -> None:
        duels = duels_in(self.history)
        kept = tr("Those you send and take up are kept here.")
        others = tr("A day's deals or a league round can be sent too, from its standings.")
        self.earlier.fill((), [*map(self._line, duels)], remark=f"{kept}\n\n{others}")
        scores = running_scores(duels)
        heads = [
            FigureColumn(tr("You")),
            FigureColumn(tr("Level", "score"), 4.4),
            FigureColumn(tr("They", "one friend")),
        ]
        self.scores.fill(heads, [*map(self._score_line, scores)])
        self.scores.setVisible(bool(scores))
        self._lists.setStretch(1, 4 + min(len(scores), 3))
        fresh = self._fresh()
        news = tournament_words.game(fresh.rules)
        self.offer(news, tr("New challenge"), lambda: self.play_requested.emit(fresh))

    def _fresh(self) -> Tournament:
        return challenges.new_challenge(
            self.live.household.settings.rules(self.games.currentData())
        )

    def _challenge(self, housemate: Person) -> None:
        if self._is_leaving:
            return
        self._is_leaving, fresh = True, self._fresh()
        self.live.keep(fresh)
        self.live.keep(Invitation(fresh.id), housemate.profile)
        self.play_requested.emit(fresh)

    def _line(self, duel: Duel) -> RankingLine:
        results, when = duel.results, duel.results.last_played
        facts = [tournament_words.game(results.tournament.rules), *([date(when)] if when else [])]
        return RankingLine(
            duel_words.opponent_picture(duel.opponent, self.live.household),
            duel_words.state(duel),
            " · ".join(facts),
            is_marked=duel.stage is DuelStage.YOUR_TURN,
            on_chosen=partial(self.results_requested.emit, results.tournament),
        )

    def _score_line(self, score: RunningScore) -> RankingLine:
        return RankingLine(
            duel_words.opponent_picture(score.opponent, self.live.household),
            duel_words.opponent_name(score.opponent),
            figures=tuple(map(number, (score.won, score.level, score.lost))),
        )

    def _paste(self) -> None:
        self.code.setText(" ".join(QApplication.clipboard().text()[:LONGEST_TEXT].split()))
        self._take_up()

    def _take_up(self) -> None:
        if not self.is_filled:
            return
        try:
            challenge = read_code(self.code.text())
            live = self.live
            taken = challenges.take_up(self.history, challenge, live.household, live.keep)
            self.results_requested.emit(taken)
        except CodeError as error:
            self._refuse(tournament_words.code_fault(error.fault))
        except challenges.OwnCodeError:
            self._refuse(tr("That is your own code. Send it to a friend."))
        except challenges.CardsSeenError:
            self._refuse(tournament_words.cards_seen())

    def _refuse(self, why: str) -> None:
        self.refusal.setText(why)
        self.refusal.show()
        self.code.setFocus()
        self.code.selectAll()
        announce(self.code, why)
