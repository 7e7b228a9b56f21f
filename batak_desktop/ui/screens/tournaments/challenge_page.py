"""Starting a challenge, taking one up from its code, and those played before."""

from functools import partial

from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from batak_desktop.game.tournaments import challenges
from batak_desktop.game.tournaments.codes import LONGEST_TEXT, PREFIX, CodeError, read_code
from batak_desktop.game.tournaments.results import Results
from batak_desktop.ui.kit.controls.cloth import Form, ruling
from batak_desktop.ui.kit.controls.widgets import button, label, row
from batak_desktop.ui.kit.speech import announce
from batak_desktop.ui.text.language import date, tr

from . import event_words
from .desk import Desk
from .entrants import friendly_duel
from .frame import ClothPage, GameBox
from .ranking import Head, Line, Ranking
from .vignettes import Illustration


class ChallengePage(ClothPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(tr("Challenge"), desk)
        self.games = GameBox()
        self.games.set_variant(desk.household.settings.variant)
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
            label(tr("A friend's code"), "heading"),
            self.code,
            self.refusal,
            row(button(tr("Paste"), self._paste), button(tr("Take it up"), self._take_up), None),
            ruling(),
            label(tr("Your own challenge"), "heading"),
            label(own, wrap=True),
        )
        self._form.lines.addWidget(Illustration(friendly_duel(desk.household)), 1)
        self.earlier = Ranking(tr("Challenges"))
        self.cloth.box.addWidget(self._form, 1)
        self.cloth.box.addWidget(self.earlier, 1)

    def first_stop(self) -> QWidget:
        return self.code

    def display(self) -> None:
        lines = [self._line(each) for each in challenges.challenges_in(self.register)]
        heads = [Head(tr("Lead", "points"), 3.4)]
        kept = tr("Those you send and take up are kept here.")
        others = tr("A day's deals or a league round can be sent too, from its standings.")
        self.earlier.fill(heads, lines, remark=f"{kept}\n\n{others}")
        rules = self.desk.household.settings.rules(self.games.currentData())
        fresh = challenges.new_challenge(rules)
        news = event_words.game(fresh.rules)
        self.offer(news, tr("New challenge"), lambda: self.play_requested.emit(fresh))

    def _line(self, results: Results) -> Line:
        rules, when = results.tournament.rules, results.last_played
        rival = results.best_rival
        facts = [event_words.game(rules), *([date(when)] if when else [])]
        return Line(
            "icons/challenge",
            event_words.against(results, rival) if rival else event_words.progress(results),
            " · ".join(facts),
            (event_words.lead(sum(results.leads), rules) if results.is_played else "",),
            on_chosen=partial(self.results_requested.emit, results.tournament),
        )

    def _paste(self) -> None:
        self.code.setText(" ".join(QApplication.clipboard().text()[:LONGEST_TEXT].split()))
        self._take_up()

    def _take_up(self) -> None:
        if not self.is_filled:
            return
        try:
            challenge = read_code(self.code.text())
            self.results_requested.emit(self.desk.take_up(self.register, challenge))
        except CodeError as error:
            self._refuse(event_words.code_fault(error.fault))
        except challenges.OwnCodeError:
            self._refuse(tr("That is your own code. Send it to a friend."))
        except challenges.CardsSeenError:
            self._refuse(event_words.cards_seen())

    def _refuse(self, why: str) -> None:
        self.refusal.setText(why)
        self.refusal.show()
        self.code.setFocus()
        self.code.selectAll()
        announce(self.code, why)
