"""The screen on which a match is played."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from batak_desktop.game import Game
from batak_desktop.game.lowering import is_lowered
from batak_desktop.game.turn_loop import Change, Due
from batak_desktop.game.viewer import Viewer
from batak_desktop.ui.kit.commands import Command
from batak_desktop.ui.kit.controls.layouts import discard
from batak_desktop.ui.kit.controls.widgets import Action
from batak_desktop.ui.kit.services import Services
from batak_desktop.ui.table.animation.keyframes import KeyframePlanner
from batak_desktop.ui.text import table_words, words
from batak_desktop.ui.text.language import tr

from . import sheets
from .cover import Cover
from .ending.contents import ending_of
from .ending.pad import Ending
from .game_table import GameTable
from .input.coaching import Coaching
from .input.mistake_guard import MistakeGuard
from .input.speaking import Speaking
from .offers import TableOffers
from .scene.company import company_of
from .scene.pace import Pace
from .table import Control, TableSetup


class TableScreen(GameTable):
    # The player has done something that changes what lies under the pointer.
    acted = Signal()
    # The player may move.
    turn_opened = Signal()
    hand_ended = Signal()
    match_ended = Signal()
    leave_requested = Signal()
    again_requested = Signal()
    review_requested = Signal()
    # With the index of a deal.
    replay_requested = Signal(int)
    # With a hint that has lines to show.
    lines_requested = Signal(object)
    # For the window's own entries to be added.
    menu_opened = Signal(QMenu)
    # With the settings, which now remember a choice made at the table.
    settings_changed = Signal(object)

    def __init__(
        self,
        game: Game,
        services: Services,
        pace: Pace,
        dealing: bool,
        heading: str = "",
        title: str = "",
        greets: bool = True,
    ) -> None:
        """`heading` and `title` take the place of the hand's number and the game's name."""
        settings = services.settings
        game.play_for_partner(settings.play_for_partner)
        company = company_of(game.about, game.match.rules, services.household.find)
        planner = KeyframePlanner(company, settings, not game.people, heading, greets)
        left = [Control.of(Command.MENU, self._open_menu, "menu")]
        if _is_practice(game):
            leave = Control("back", tr("Leave the table"), (), lambda: self.leave_requested.emit())
            left.insert(0, leave)
        right = [
            Control.of(Command.HINT, lambda: self._offers.as_help(self._coaching.hint), "hint"),
            Control.of(Command.UNDO, lambda: self._offers.as_help(self._undo), "undo"),
            Control.of(Command.REDO, lambda: self.animator.follow(self.loop.redo())),
            Control.of(Command.LAST_TRICK, self.show_last_trick, "last_trick"),
            Control.of(Command.SCORE_SHEET, self.show_score_sheet, "sheet"),
        ]
        if settings.talk and game.people and any(company.regulars):
            right.insert(0, Control.of(Command.SPEAK, self._open_phrases, "speech"))
        shot = planner.still(Viewer(game, settings.sees_partner_hand).viewpoint)
        setup = TableSetup(
            shot, company, settings, right, heading, title or _title(game), True, exits=left
        )
        super().__init__(setup, game, services, planner, pace)
        self._dealing, self._speaking = dealing, Speaking(self.view)
        self.cover: Cover | None = None
        self.ending: Ending | None = None
        self._coaching = Coaching(game, self.turn, self.prompt, services.worker)
        self._coaching.lines_requested.connect(self.lines_requested)
        self._guard = MistakeGuard(game, self.turn, self.prompt, services.worker)
        self._guard.lines_requested.connect(self.lines_requested)
        self._offers = TableOffers(self, self._coaching)
        self._offers.taken.connect(self._act)
        self._offers.remembered.connect(self.settings_changed)
        # Back from “Show me”, the hint is given again when the turn opens.
        self.owes_hint = False
        for name in (Command.HINT, Command.UNDO):
            self.buttons[name].setVisible(game.mode.allows_help)
            if game.mode.is_kept:
                tip = tr("{command}: the match is then marked as assisted")
                self.buttons[name].setToolTip(tip.format(command=self.buttons[name].toolTip()))
        self.animator.busy.connect(self._busy)
        self.animator.rested.connect(self._rested)
        self.turn.decided.connect(self._guard.check)
        self._guard.passed.connect(lambda moves: self._act(self.loop.play(*moves)))
        self.turn.hand.nudged.connect(self._nudged)

    def enter(self) -> None:
        self.services.worker.start()
        self.animator.begin(self._dealing)

    def leave(self) -> None:
        self.animator.stop()
        self._coaching.forget()
        self._guard.forget()

    def set_covered(self, covered: bool) -> None:
        super().set_covered(covered)
        self.animator.set_paused(covered)
        self._take_keyboard()

    def usable(self) -> Mapping[Command | str, bool]:
        game = self.game
        return {
            **super().usable(),
            Command.HINT: game.mode.allows_help and self.turn.is_open,
            Command.UNDO: game.can_undo,
            Command.REDO: game.can_redo,
            Command.LAST_TRICK: bool(game.match.deal.tricks),
        }

    def fit(self) -> None:
        super().fit()
        if laid := self.cover or self.ending:
            laid.place(self.view.table)

    def go_lower(self) -> None:
        super().go_lower()
        self.title = _title(self.game)
        self.fit()

    def _busy(self, caption: str) -> None:
        self._coaching.forget()
        self._guard.forget()
        self.turn.close()
        if laid := self.cover or self.ending:
            self.turn.take_keyboard()
            discard(laid)
            self.cover = self.ending = None
        self._narrate(caption)

    def _narrate(self, caption: str) -> None:
        if self.game.sits_out and not self.loop.skipping:
            self._offers.to_dummy()
        else:
            self.prompt.say(caption)
            self.prompt.offer()
        self.enable_controls()

    def _rested(self) -> None:
        game, seen = self.game, self.view.shot.viewpoint
        match self.loop.due:
            case Due.MOVE:
                self.turn.open()
                # One who has just been shown the lines needs no warning.
                if self.services.settings.warn_of_mistakes and not self.owes_hint:
                    self._guard.watch()
                if not seen.played:
                    self.services.sounds.play("turn")
                self.enable_controls()
                self._offers.in_turn()
                self.turn_opened.emit()
                if self.owes_hint:
                    self.owes_hint = False
                    self.commands[Command.HINT].trigger()
            case Due.HANDOVER:
                self._put_up_cover()
            case Due.STEP:
                waiting = not game.sits_out and not seen.person_due
                self._narrate(table_words.waiting_for(seen, self.names) if waiting else "")
            case Due.SCORE:
                self.show_ending()
                if game.match.is_over:
                    self.match_ended.emit()

    def _put_up_cover(self) -> None:
        seen = self.view.shot.viewpoint
        missed = self.game.since_last_move(seen.seat)
        self.cover = Cover(self.view, seen, self.names, seen.seat, missed)
        self.cover.lifted.connect(lambda: self._act(self.loop.sit_down()))
        self.cover.place(self.view.table)
        self.cover.show()
        self._take_keyboard()
        self.turn_opened.emit()

    def _take_keyboard(self) -> None:
        if (laid := self.cover or self.ending) and self.view.has_keyboard():
            laid.take_keyboard()
        else:
            self.turn.take_keyboard()

    def onward(self) -> list[Action]:
        """The ways on from a finished hand. The last is the main one."""
        game = self.game
        if game.match.is_over and game.mode.is_kept:
            return [
                (tr("Review"), self.review_requested.emit),
                (tr("Home"), self.leave_requested.emit),
                (tr("Play again"), self.again_requested.emit),
            ]
        if game.match.is_over:
            return [(tr("Close"), self.leave_requested.emit)]
        next_hand = (tr("Next hand"), lambda: self._act(self.loop.next_deal()))
        if game.mode.is_kept and game.match.deal.scores:
            return [(tr("Review"), self.review_requested.emit), next_hand]
        return [next_hand]

    def show_ending(self) -> None:
        view, services = self.view, self.services
        self.ending = ending_of(
            view, self.game, view.company, services, self.onward(), self._replay
        )
        self.ending.place(view.table)
        self.ending.show()
        self.hand_ended.emit()
        self.ending.figures.write_out(4 * self.animator.pace.flight)
        self.acted.emit()
        self._take_keyboard()

    def show_score_sheet(self) -> None:
        sheets.show_score_sheet(
            self, self.game.match, self.loop.viewer.viewpoint, self.names, self._replay
        )

    @property
    def _replay(self) -> Callable[[int], object] | None:
        # A practice game lies over a replay, and going to another would end it.
        return None if _is_practice(self.game) else self.replay_requested.emit

    def _open_menu(self) -> None:
        menu = QMenu(self)
        if self.game.mode.allows_help:
            menu.addActions([self.commands[name] for name in (Command.UNDO, Command.REDO)])
        self._offers.fill(menu)
        menu.addAction(self.commands[Command.AUCTION])
        menu.addSeparator()
        self.menu_opened.emit(menu)
        self._pop_up(menu, Command.MENU)

    def _open_phrases(self) -> None:
        menu = QMenu(self)
        self._speaking.fill(menu)
        self._pop_up(menu, Command.SPEAK)

    def _pop_up(self, menu: QMenu, under: Command) -> None:
        self.animator.set_paused(True)
        menu.aboutToHide.connect(lambda: self.animator.set_paused(self.is_covered))
        menu.aboutToHide.connect(menu.deleteLater)
        corner = self.buttons[under]
        menu.popup(corner.mapToGlobal(corner.rect().bottomLeft()))

    def _undo(self) -> None:
        self.animator.follow(self.loop.undo())

    def _act(self, changes: list[Change]) -> None:
        self.acted.emit()
        self.animator.follow(changes)

    def _nudged(self) -> None:
        self.animator.hurry()
        self._take_keyboard()


def _is_practice(game: Game) -> bool:
    return bool(game.people) and not game.mode.is_kept


def _title(game: Game) -> str:
    name = words.game_name(game.match.rules)
    if is_lowered(game.match):
        level = words.level_name(game.about.level or "")
        return tr("{game} (lowered to {level})").format(game=name, level=level)
    if game.about.rated:
        return tr("{game} (rated)").format(game=name)
    return tr("Practice (not saved)") if _is_practice(game) else name
