"""The player's own table talk: a menu of what suits the moment, and a regular's answer."""

import random
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from batak_desktop.game.phrases import phrases_for
from batak_desktop.game.regulars import Mood
from batak_desktop.game.talk import Phrase, Remark
from batak_desktop.ui.kit.speech import announce
from batak_desktop.ui.kit.timer import one_shot
from batak_desktop.ui.table.scene.view import TableView
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.regulars import words_for

_ANSWER_MS = 1400


def phrase_text(phrase: Phrase) -> str:
    return {
        Phrase.GOOD_LUCK: tr("Good luck, everyone"),
        Phrase.WELL_PLAYED: tr("Nicely played"),
        Phrase.PARTNER_WHY: tr("What have you done, partner!"),
        Phrase.BAD_LUCK: tr("Hard luck"),
        Phrase.NO_CARDS: tr("I never get the cards!"),
        Phrase.TEAS_ON_ME: tr("The teas are on me"),
    }[phrase]


class Speaking(QObject):
    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view
        self._answers: list[Remark] = []
        self._pause = one_shot(self, self._answer)

    def fill(self, menu: QMenu) -> None:
        """By what is on the screen, for the seat at the bottom."""
        seen = self._view.shot.viewpoint
        for phrase, answers in phrases_for(seen, seen.seat, self._view.company.regulars).items():
            menu.addAction(phrase_text(phrase), partial(self._speak, seen.seat, phrase, answers))

    def _speak(self, seat: int, phrase: Phrase, answers: list[Remark]) -> None:
        self._answers = answers
        self._say(seat, phrase_text(phrase), "calm")
        self._pause.start(_ANSWER_MS)

    def _answer(self) -> None:
        answer = random.choice(self._answers)
        self._say(answer.seat, words_for(answer), answer.mood)

    def _say(self, seat: int, text: str, mood: Mood) -> None:
        self._view.say(seat, text, mood)
        announce(self._view, f"{self._view.names[seat]}: {text}")
