"""One of the player's own mistakes again: the position as they saw it, and one card to choose."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import accumulate

from PySide6.QtCore import Signal

from batak_desktop.engine import IllegalMoveError, Match
from batak_desktop.engine.cards import Card
from batak_desktop.engine.position import Phase
from batak_desktop.game.about import about_of
from batak_desktop.game.puzzles.own_mistakes import OwnPuzzle
from batak_desktop.game.viewpoint import viewpoint_of
from batak_desktop.ui.kit.commands import Command
from batak_desktop.ui.kit.services import Services
from batak_desktop.ui.kit.speech import announce, sentences
from batak_desktop.ui.text import spoken_words, table_words, words
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.reason_words import reason_text

from .input.hand_input import HandInput
from .scene.company import company_of
from .scene.pace import SPEEDS
from .scene.shot import Shot
from .table import Control, Table, TableSetup


class OwnPuzzleScreen(Table):
    """The hidden cards stay hidden, and the play so far can be stepped through."""

    # With the card.
    answered = Signal(object)
    lines_requested = Signal()
    next_requested = Signal()

    def __init__(
        self, puzzle: OwnPuzzle, services: Services, left: int, answer: Card | None = None
    ) -> None:
        """`left` counts the puzzles after this one. It opens on an `answer` already given."""
        self._puzzle, self._services, self._left, self._answer = puzzle, services, left, answer
        _, match, hand, finding = puzzle
        moves = finding.decision.before.moves
        states = accumulate(moves, Match.play, initial=match.rewound(hand.deal_index, 0))
        self._states = [each for each in states if each.deal.phase is Phase.PLAYING]
        # How many moves before the decision the table stands.
        self._back = 0
        company = company_of(about_of(match), match.rules, services.household.find)
        right = [
            Control("previous", tr("Previous move"), ("PgUp",), lambda: self._step(1)),
            Control("next", tr("Next move"), ("PgDown",), lambda: self._step(-1)),
            Control("hint", tr("Show me"), ("H",), lambda: self.lines_requested.emit()),
        ]
        heading = tr("From your own game")
        super().__init__(TableSetup(self._shot(), company, services.settings, right, heading))
        self.hand = HandInput(self.view)
        self.hand.picked.connect(self._pick)

    def enter(self) -> None:
        readings = spoken_words.auction, spoken_words.hand, spoken_words.trick
        seen = self.view.shot.viewpoint
        self._display()
        heard = (line for reading in readings for line in reading(seen, self.names))
        announce(self.view, sentences((*heard, self.prompt.text)))

    def usable(self) -> Mapping[Command | str, bool]:
        return {
            "previous": self._back < len(self._states) - 1,
            "next": self._back > 0,
            "hint": self._answer is not None and self._puzzle.finding.verdict.lines is not None,
        }

    def _shot(self) -> Shot:
        seat, state = self._puzzle.hand.seat, self._states[-1 - self._back]
        is_due = not self._back and self._answer is None
        seen = viewpoint_of(state, seat, {seat, self._puzzle.finding.decision.seat}, seat, is_due)
        trick_lies = bool(self._back and seen.tricks and not seen.trick)
        shot = replace(Shot.of(seen, self._services.settings, trick_lies), with_counter=True)
        if self._answer is None or self._back:
            return shot
        return replace(shot, marked=frozenset(self._puzzle.finding.verdict.answers))

    def _step(self, moves_back: int) -> None:
        self._back = min(max(self._back + moves_back, 0), len(self._states) - 1)
        self._display()
        announce(self.view, self.prompt.text)

    def _display(self) -> None:
        before = self._puzzle.finding.decision.before
        self.hand.withdraw()
        self.view.present(self._shot(), SPEEDS[self._services.settings.speed].flight)
        self.enable_controls()
        if self._back:
            self._narrate()
        elif self._answer:
            self._tell_outcome()
        else:
            assert before.turn is not None
            both_hands = before.actor == before.contract.declarer and before.dummy is not None
            self.hand.offer(before.turn, before.legal_moves(), both_hands)
            turn = table_words.your_turn(self.view.shot.viewpoint)
            self.prompt.say(turn, tr("You went wrong here once. Find a better card."), loud=True)
            self.prompt.offer()

    def _narrate(self) -> None:
        shown = len(self._states) - 1 - self._back
        earlier, now = self._states[max(shown - 1, 0)].deal, self._states[shown].deal
        self.prompt.say(table_words.narrate(earlier, now.moves[-1], self.names) if shown else "")
        self.prompt.offer(tr("To the question"), lambda: self._step(-self._back))

    def _pick(self, card: Card, outright: bool) -> None:
        before, chosen = self._puzzle.finding.decision.before, self.view.emphasis.chosen
        try:
            before.play(card)
        except IllegalMoveError as error:
            self._services.sounds.play("illegal")
            self.prompt.say(table_words.refusal(error, before), loud=True)
        else:
            if outright or card in chosen or not self._services.settings.confirm_card:
                self._answer = card
                self.answered.emit(card)
                self._display()
                self.prompt.button.setFocus()
            else:
                self.view.emphasis.chosen = {card}
                self.view.refresh()
                text = tr("Click again to play {card}").format(card=words.card_sign(card))
                self.prompt.say(text, loud=True)
        announce(self.view, self.prompt.text)

    def _tell_outcome(self) -> None:
        finding = self._puzzle.finding
        verdict, best = finding.verdict, words.move_name(finding.better[0])
        if self._answer not in verdict.answers:
            text = tr("Not {card}: {best} is better.")
        elif self._answer in finding.better:
            text = tr("Right: {card}, and not {played} as you played then.")
        else:
            text = tr("{card} will do, and so will {best}.")
        assert self._answer
        card, played = words.card_sign(self._answer), words.move_name(finding.worse[0])
        why = reason_text(verdict.reason, self.names) if verdict.reason else ""
        self.prompt.say(text.format(card=card, best=best, played=played), why, loud=True)
        if self._left:
            self.prompt.offer(tr("Next puzzle"), self.next_requested.emit)
        else:
            self.prompt.offer(tr("Close"), self.back_requested.emit)
