"""What the table offers so that no dead hand is clicked out, and no dummy only waits."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu

from batak_desktop.coach.claims.sweep import Sweep
from batak_desktop.ui.kit.controls.overlay import Overlay
from batak_desktop.ui.kit.controls.widgets import Action, label
from batak_desktop.ui.kit.speech import announce, sentences
from batak_desktop.ui.text.language import tr

from .game_table import GameTable
from .input.coaching import Coaching


class TableOffers(QObject):
    # With the changes that the player's choice has made.
    taken = Signal(object)
    # With the settings, which now remember a choice.
    remembered = Signal(object)

    def __init__(self, table: GameTable, coaching: Coaching) -> None:
        super().__init__(table)
        self._table, self._coaching = table, coaching
        self._game, self._loop, self._prompt = table.game, table.loop, table.prompt
        # In this turn, nothing that the player does can change their score.
        self._is_settled = False

    def to_dummy(self) -> None:
        others: list[Action] = [(tr("I'll play it"), partial(self._choose_as_dummy, plays=True))]
        if not self._loop.viewer.sees_partner:
            others.insert(0, (tr("Partner's hand"), partial(self._choose_as_dummy, sees=True)))
        # With no caption, whose changing width would move the buttons from under the pointer.
        self._prompt.say("")
        why = tr("Your partner is playing both hands")
        self._offer(tr("Skip ahead"), self._finish, *others, why=why)

    def in_turn(self) -> None:
        self._is_settled = False
        if self._loop.may_claim:
            self._coaching.look_for_claim(self._offer_sweep, self._offer_finish)
            if self._game.is_dead_hand:
                self._offer_finish(tr("Nothing can change your score now"))

    def fill(self, menu: QMenu) -> None:
        game, deal = self._game, self._game.match.deal
        may_finish = self._table.turn.is_open and self._loop.may_claim
        if game.mode.allows_help or (may_finish and self._is_settled):
            finish = partial(self.as_help, self._finish_as_help)
            action = menu.addAction(
                tr("Finish it for me"), self._finish if self._is_settled else finish
            )
            action.setEnabled(may_finish)
        is_dummy = game.you is not None and game.you == deal.dummy and not deal.is_over
        if is_dummy and not game.about.event:
            sees, plays = self._loop.viewer.sees_partner, game.plays_for_partner
            for text, is_on, flipped in (
                (tr("Look at my partner's hand"), sees, (not sees, plays)),
                (tr("Play for my partner"), plays, (sees, not plays)),
            ):
                action = menu.addAction(text, partial(self._choose_as_dummy, *flipped))
                action.setCheckable(True)
                action.setChecked(is_on)

    def as_help(self, take: Callable[[], object]) -> None:
        """The first time, it says beforehand what the match gives up."""
        game, settings = self._game, self._table.services.settings
        if settings.knows_assisted or game.about.assisted or not game.mode.is_kept:
            take()
            return

        def agree() -> None:
            self.remembered.emit(replace(settings, knows_assisted=True))
            take()

        text = tr(
            "A hint, an undo or a hand finished for you marks this match as assisted. It stays in "
            "your history with that mark, but earns no feats. You will not be asked again."
        )
        overlay = Overlay(self._table, tr("Play on with help?"), label(text, wrap=True))
        go_on = overlay.answer(tr("Use help"), agree, "primary")
        overlay.open_with(None, overlay.answer(tr("Cancel")), main=go_on)

    def _choose_as_dummy(self, sees: bool | None = None, plays: bool = False) -> None:
        sees = self._loop.viewer.sees_partner if sees is None else sees
        settings = self._table.services.settings
        self.remembered.emit(replace(settings, sees_partner_hand=sees, play_for_partner=plays))
        self.taken.emit(self._loop.choose_as_dummy(sees, plays))

    def _offer_sweep(self, sweep: Sweep) -> None:
        text = tr("You can take all of the last {count}").format(count=sweep.tricks)
        self._prompt.say(self._prompt.first_line, text, loud=True)
        self._offer(tr("The rest are mine"), lambda: self.taken.emit(self._loop.claim(sweep)))

    def _offer_finish(self, why: str) -> None:
        if not self._is_settled:
            self._is_settled = True
            self._prompt.say(self._prompt.first_line, why, loud=True)
            self._offer(tr("Finish it for me"), self._finish)

    def _finish(self) -> None:
        self.taken.emit(self._loop.finish_hand())

    def _finish_as_help(self) -> None:
        self._game.mark_assisted()
        self._finish()

    def _offer(
        self, text: str, action: Callable[[], object], *others: Action, why: str = ""
    ) -> None:
        if text != self._prompt.button.text():
            names = ", ".join(name for name, _ in (*others, (text, action)))
            way = tr("Tab leads to the button: {name}").format(name=names)
            announce(self._table.view, sentences((why or self._prompt.spoken, way)))
        self._prompt.offer(text, action, *others)
