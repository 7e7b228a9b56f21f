"""The screen on which a match is played."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from batak_desktop.engine import Match
from batak_desktop.engine.moves import Move
from batak_desktop.game import Game
from batak_desktop.ui.kit.commands import Command, add_command
from batak_desktop.ui.kit.screen import Screen
from batak_desktop.ui.kit.services import Services
from batak_desktop.ui.kit.widgets import column, icon_button
from batak_desktop.ui.text import table_words, words
from batak_desktop.ui.text.language import tr

from . import sheets
from .animation.director import Director
from .animation.storyboard import Storyboard
from .bars import Bar, Prompt
from .input.coaching import Coaching
from .input.turn import Turn
from .scene.pace import Pace
from .scene.view import TableView, avatars_of


class Exits(Protocol):
    """Where the player can go from the table."""

    def leave_table(self) -> None: ...
    def again(self, game: Game) -> None: ...
    def replay(self, match: Match, deal_index: int) -> None: ...
    def review(self, match: Match) -> None: ...
    def fill_menu(self, menu: QMenu, game: Game) -> None: ...


class TableScreen(Screen):
    # The player has done something that changes what lies under the pointer.
    acted = Signal()
    # The player may move.
    turn_opened = Signal()
    match_ended = Signal()

    def __init__(
        self, game: Game, services: Services, exits: Exits, pace: Pace, dealing: bool
    ) -> None:
        super().__init__()
        self._dealing = dealing
        self.game, self._services, self._exits = game, services, exits
        self.match_rules = game.match.rules
        settings = services.settings
        game.plays_for_partner = settings.play_for_partner and not game.watched
        self._names = words.seat_names(game.about.players, game.match.rules.seats)
        story = Storyboard(game, self._names, settings)
        self.view = TableView(story.still(), self._names, avatars_of(game.about), settings)
        self.director = Director(game, story, self.view, services, pace)
        self.prompt = Prompt(self.view)
        self.turn = Turn(game, self.view, self.prompt, services)
        self._coaching = Coaching(game, self.turn, services.worker)
        self._covered = False
        self._build_bar()
        self.setLayout(column(self.view))
        self.setFocusProxy(self.view)
        self.view.laid_out.connect(self._fit)
        self.director.busy.connect(self._busy)
        self.director.rested.connect(self._rested)
        self.turn.decided.connect(self._play)
        self.turn.hand.nudged.connect(self._nudged)

    def enter(self) -> None:
        self._services.worker.start()
        self.director.begin(self._dealing)

    def leave(self) -> None:
        self.director.stop()
        self._coaching.forget()

    def set_covered(self, covered: bool) -> None:
        self._covered = covered
        self.director.set_paused(covered)
        self._enable_commands()
        self.turn.take_keyboard()

    def _build_bar(self) -> None:
        handlers: dict[Command, Callable[[], object]] = {
            Command.HINT: self._coaching.hint,
            Command.UNDO: lambda: self._retrace(self.game.undo),
            Command.REDO: lambda: self._retrace(self.game.redo),
            Command.LAST_TRICK: self._show_last_trick,
            Command.SCORE_SHEET: self.show_score_sheet,
            Command.MENU: self._open_menu,
        }
        self.commands = {name: add_command(self, name, act) for name, act in handlers.items()}
        icons = {
            Command.MENU: "menu",
            Command.HINT: "hint",
            Command.UNDO: "undo",
            Command.LAST_TRICK: "last_trick",
            Command.SCORE_SHEET: "sheet",
        }
        self.buttons = {
            name: icon_button(icon, self.commands[name].toolTip(), self.commands[name].trigger)
            for name, icon in icons.items()
        }
        menu, *others = self.buttons.values()
        left: list[QWidget] = [menu]
        if not self.game.is_kept and not self.game.watched:
            left.insert(0, icon_button("back", tr("Leave the table"), self._exits.leave_table))
        self.bar = Bar(self.view, left, list(others))
        for name in (Command.HINT, Command.UNDO):
            self.buttons[name].setVisible(self.game.allows_help)
            if self.game.is_kept:
                tip = tr("{command}: the match is then marked as assisted")
                self.buttons[name].setToolTip(tip.format(command=self.commands[name].toolTip()))

    def _enable_commands(self) -> None:
        game = self.game
        possible = {
            Command.HINT: game.allows_help and self.turn.is_open,
            Command.UNDO: game.can_undo,
            Command.REDO: game.can_redo,
            Command.LAST_TRICK: bool(game.match.deal.tricks),
        }
        for name, action in self.commands.items():
            action.setEnabled(possible.get(name, True) and not self._covered)
            if name in self.buttons:
                if self.buttons[name].hasFocus() and not action.isEnabled():
                    self.view.setFocus()
                self.buttons[name].setEnabled(action.isEnabled())

    def _fit(self) -> None:
        game, table = self.game, self.view.table
        title = words.game_name(game.match.rules)
        if game.about.rated:
            title = tr("{game}, rated").format(game=title)
        elif not game.is_kept and not game.watched:
            title = tr("Practice, not saved")
        four_colour = self._services.settings.four_colour
        self.bar.display(self.view.shot.match, title, self._names, four_colour, table)
        self.prompt.place(table)
        roomy = table.bar.width() > 73 * table.text
        for name, each in self.buttons.items():
            each.setText(name.title if roomy and name is not Command.MENU else "")

    def _busy(self, caption: str) -> None:
        self._coaching.forget()
        self.turn.close()
        self._narrate(caption)

    def _narrate(self, caption: str) -> None:
        if self.game.sits_out and not self.director.skipping:
            self.prompt.say(caption or tr("Your partner is playing both hands"))
            self.prompt.offer(tr("Skip ahead"), self._then_act(self.director.skip_hand))
        else:
            self.prompt.say(caption)
            self.prompt.offer()
        self._enable_commands()

    def _rested(self) -> None:
        game, match = self.game, self.game.match
        if self.director.awaits_player:
            self.turn.open()
            if not match.deal.trick and not match.deal.tricks:
                self._services.sounds.play("turn")
            self._enable_commands()
            self._coaching.look_for_claim(self._offer_claim)
            self.turn_opened.emit()
        elif not match.deal.is_over:
            waiting = not game.sits_out and not game.players_move
            self._narrate(table_words.waiting_for(match.deal, self._names) if waiting else "")
        elif game.watched and not match.is_over:
            self.director.next_deal()
        else:
            text, action = self._onward()[-1]
            self.prompt.offer(text, self._then_act(action))
            self.show_score_sheet()
            if match.is_over:
                self.match_ended.emit()

    def _offer_claim(self, outcome: str) -> None:
        self.prompt.say(outcome, loud=True)
        self.prompt.offer(tr("Finish the hand"), self._then_act(self.director.skip_hand))

    def _onward(self) -> list[sheets.Action]:
        """The ways on from the score sheet. The last is the main one."""
        game, exits = self.game, self._exits
        if game.match.is_over and game.is_kept:
            return [
                (tr("Review"), lambda: exits.review(game.match)),
                (tr("Home"), exits.leave_table),
                (tr("Play again"), lambda: exits.again(game)),
            ]
        if game.match.is_over:
            return [(tr("Close"), exits.leave_table)]
        if self.director.at_rest and game.match.deal.is_over:
            return [(tr("Next hand"), self.director.next_deal)]
        return [(tr("Close"), lambda: None)]

    def show_score_sheet(self) -> None:
        def replay(deal_index: int) -> None:
            self._exits.replay(self.game.match, deal_index)

        game, archive = self.game, self._services.archive
        # A practice game lies over a replay, and going to another would end it.
        on_replay = replay if game.is_kept or game.watched else None
        sheets.show_score_sheet(self, game, archive, self._names, self._onward(), on_replay)

    def _show_last_trick(self) -> None:
        trick = self.game.match.deal.tricks[-1]
        four_colour = self._services.settings.four_colour
        sheets.show_last_trick(self, trick, self.game.about, self._names, four_colour)

    def _open_menu(self) -> None:
        menu = QMenu(self)
        if self.game.allows_help:
            menu.addActions([self.commands[name] for name in (Command.UNDO, Command.REDO)])
            menu.addSeparator()
        self._exits.fill_menu(menu, self.game)
        self.director.set_paused(True)
        menu.aboutToHide.connect(lambda: self.director.set_paused(self._covered))
        menu.aboutToHide.connect(menu.deleteLater)
        corner = self.buttons[Command.MENU]
        menu.popup(corner.mapToGlobal(corner.rect().bottomLeft()))

    def _then_act(self, action: Callable[[], object]) -> Callable[[], None]:
        def act() -> None:
            self.acted.emit()
            action()

        return act

    def _play(self, moves: tuple[Move, ...]) -> None:
        self.acted.emit()
        self.director.play(*moves)

    def _nudged(self) -> None:
        self.director.hurry()
        self.turn.take_keyboard()

    def _retrace(self, step: Callable[[], None]) -> None:
        step()
        self.director.cut()
