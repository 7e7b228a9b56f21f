"""The coach at the table: a hint when asked, and an offer to finish a settled hand."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from batak_desktop.bots.process.worker import Worker
from batak_desktop.coach.claims.sweep import Sweep
from batak_desktop.coach.client import ask_claim, ask_hint, ask_sweep
from batak_desktop.coach.explain.hint import Hint
from batak_desktop.engine.position import tricks_left
from batak_desktop.game import Game
from batak_desktop.ui.kit.controls.notice import show_notice
from batak_desktop.ui.kit.futures import Awaited
from batak_desktop.ui.kit.speech import announce, sentences
from batak_desktop.ui.table.bars import Prompt
from batak_desktop.ui.text.coach_words import hint_figures, hint_lines
from batak_desktop.ui.text.failure_words import cause_text
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import seat_names

from .turn import Turn


class Coaching(QObject):
    # With the `Hint`, which has lines.
    lines_requested = Signal(object)

    def __init__(self, game: Game, turn: Turn, prompt: Prompt, worker: Worker) -> None:
        super().__init__(turn)
        self._game, self._turn, self._prompt, self._worker = game, turn, prompt, worker
        self._questions = Awaited(self)
        # The hint whose words were given last, in this position.
        self._worded: Hint | None = None
        self._has_told_of_failure = False

    def hint(self) -> None:
        """In words, and if asked again in figures."""

        def give(hint: Hint) -> None:
            self._game.take_hint()
            rules, self._worded = self._game.match.rules, hint
            names = seat_names(self._game.about.players)
            told = hint.told_to(self._game.person_due)
            self._turn.advise(*hint_lines(told, rules, names), hint.moves)
            if hint.lines:
                self._prompt.offer_also(tr("Show me"), lambda: self.lines_requested.emit(hint))
                way = tr("Tab leads to the button: {name}").format(name=tr("Show me"))
                announce(self._prompt, sentences((self._prompt.text, way)))

        def fail(error: BaseException) -> None:
            self._turn.advise(tr("No hint could be worked out. Try again."), cause_text(error))

        if given := self._worded:
            self._worded = None
            self._turn.advise(*hint_figures(given), given.moves)
            return
        self._turn.advise(tr("Thinking…"))
        self._questions.add(ask_hint(self._worker, self._game.player_view), give, fail)

    def look_for_claim(
        self, on_sweep: Callable[[Sweep], object], on_certain: Callable[[str], object]
    ) -> None:
        """With no answer, the player simply plays on."""
        view = self._game.player_view
        left = tricks_left(view)

        def swept(sweep: Sweep | None) -> None:
            if sweep:
                on_sweep(sweep)
            elif self._game.you is not None:  # Other people's cards may still matter to them.
                self._questions.add(ask_claim(self._worker, view), answered, self._no_claim)

        def answered(certain: bool) -> None:
            if certain:
                text = tr("You will take {count} of the last {left}, whatever is played")
                if not (count := self._tricks_to_come()):
                    text = tr("You will take none of the last {left}, whatever is played")
                on_certain(text.format(left=left, count=count))

        self._questions.add(ask_sweep(self._worker, view), swept, self._no_claim)

    def _no_claim(self, _: BaseException) -> None:
        """Said once at a table, since the search runs at every turn."""
        if not self._has_told_of_failure:
            self._has_told_of_failure = True
            text = tr("Whether the rest are yours could not be worked out.")
            show_notice(self._prompt.window(), text)

    def _tricks_to_come(self) -> int:
        """Every line gives the same count, so any line tells it."""
        deal, seat = self._game.match.deal, self._game.you
        assert seat is not None
        before = deal.score_so_far(seat).taken
        while not deal.is_over:
            deal = deal.play(deal.legal_moves()[0])
        return deal.score_so_far(seat).taken - before

    def forget(self) -> None:
        """The position has changed, so answers still to come are about another one."""
        self._worded = None
        self._questions.forget()
