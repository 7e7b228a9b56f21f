"""A puzzle's table: every card open, the goal on the rim, and perfect play in the other seats."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future

from msgspec import structs
from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut

from batak_desktop.engine.cards import Card
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Position
from batak_desktop.game import Game
from batak_desktop.game.puzzles.attempt import Attempt, Stage
from batak_desktop.game.turn_loop import Change, Due, Jumped
from batak_desktop.game.viewer import Viewer
from batak_desktop.game.viewpoint import Viewpoint
from batak_desktop.storage.settings import Settings
from batak_desktop.ui.kit.commands import Command, add_command
from batak_desktop.ui.kit.controls.widgets import column, icon_button
from batak_desktop.ui.kit.futures import Awaited
from batak_desktop.ui.kit.screen import Screen
from batak_desktop.ui.kit.services import Services
from batak_desktop.ui.kit.speech import announce, sentences
from batak_desktop.ui.text import puzzle_words, table_words, words
from batak_desktop.ui.text.language import tr

from . import sheets
from .animation.director import Director
from .animation.storyboard import Beat, Storyboard
from .bars import Bar, Prompt
from .input.asking import add_reading_keys
from .input.turn import Turn
from .scene.company import Company, company_of
from .scene.pace import SPEEDS, Pace
from .scene.shot import Shot
from .scene.tableau import tableau_of
from .scene.view import TableView


class _Story(Storyboard):
    """No talk and no banners, and the trick that decides the puzzle stays on the table."""

    def __init__(self, company: Company, settings: Settings, attempt: Attempt) -> None:
        quiet = structs.replace(settings, talk=False, card_counter=False)
        super().__init__(company, quiet, is_watched=False)
        self._attempt = attempt

    def still(self, seen: Viewpoint) -> Shot:
        if not self._attempt.is_decided(seen):
            return super().still(seen)
        plays, winner = seen.tricks[-1]
        marked = frozenset(card for seat, card in plays if seat == winner)
        return Shot(seen, tableau_of(seen, self._settings, sweep_last_trick=False), None, marked)

    def plan(self, change: Change, pace: Pace) -> Iterator[Beat]:
        return (beat for beat in super().plan(change, pace) if beat.shot.moment is None)


class PuzzleScreen(Screen):
    # What lies under the pointer has changed.
    changed = Signal()
    back_requested = Signal()
    next_requested = Signal()

    game: Game

    def __init__(self, attempt: Attempt, services: Services, title: str, has_next: bool) -> None:
        super().__init__()
        self.attempt, self.game, self._services = attempt, attempt.game, services
        self.match_rules = self.game.match.rules
        self._title, self._has_next = title, has_next
        self._goal = puzzle_words.goal(attempt.to_take, attempt.left)
        self._covered = self._has_hinted = False
        settings = services.settings
        company = company_of(self.game.about, self.match_rules, services.archive.profile_of)
        story = _Story(company, settings, attempt)
        self.view = TableView(story.still(Viewer(self.game).viewpoint), company, settings)
        self.director = Director(self.game, story, self.view, services, SPEEDS[settings.speed])
        self.prompt = Prompt(self.view)
        self.turn = Turn(self.game, self.view, self.prompt, services)
        self.turn.recalls_auction = False  # The goal takes its place.
        self._answers = Awaited(self)
        self._values: Future[dict[Card, int]] = Future()
        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.timeout.connect(self._play_for_player)
        self._build_bar()
        self.setLayout(column(self.view))
        self.setFocusProxy(self.view)
        self.view.laid_out.connect(self._fit)
        self.director.busy.connect(self._busy)
        self.director.rested.connect(self._rested)
        self.turn.decided.connect(lambda moves: self._judge(*moves))
        self.turn.hand.nudged.connect(self.director.hurry)

    def enter(self) -> None:
        trump = self.game.match.deal.trump
        announce(self.view, sentences((self._title, table_words.trump_is(trump) if trump else "")))
        self.director.begin(dealing=False)

    def leave(self) -> None:
        self.director.stop()
        self._pause.stop()
        self._answers.forget()

    def set_covered(self, covered: bool) -> None:
        self._covered = covered
        self.bar.setEnabled(not covered)
        self.director.set_paused(covered or self.is_over)

    @property
    def is_over(self) -> bool:
        """Whether the table has come to rest on the deciding trick."""
        return self.director.at_rest and self.attempt.is_decided(self.game.match.deal)

    def _build_bar(self) -> None:
        attempt = self.attempt
        controls: tuple[tuple[str, str, str, Callable[[], object]], ...] = (
            ("back", tr("Back"), "Esc", self.back_requested.emit),
            ("hint", tr("Hint"), Command.HINT.key_name, self._hint),
            ("undo", tr("Start again"), "R", lambda: self._jump(attempt.start_again)),
            ("play", tr("Solution"), "P", lambda: self._jump(attempt.show_solution)),
            ("skip", tr("Next puzzle"), "N", self.next_requested.emit),
        )
        self.buttons = {}
        for icon, name, key, action in controls:
            self.buttons[icon] = icon_button(icon, name, action)
            self.buttons[icon].setToolTip(f"{name} ({key})")
            QShortcut(QKeySequence(key), self.buttons[icon], self.buttons[icon].click)
        back, *others = self.buttons.values()
        self.bar = Bar(self.view, [back], list(others))
        self.buttons["skip"].setVisible(self._has_next)
        add_command(self.bar, Command.UNDO, lambda: self._jump(attempt.try_again))
        add_command(self.bar, Command.LAST_TRICK, self._show_last_trick)
        add_reading_keys(self.view, self._standing)

    def _standing(self, seen: Viewpoint, names: Sequence[str]) -> Iterator[str]:
        """In place of the score, since a puzzle is part of no match."""
        yield self._goal
        if not self.attempt.is_decided(seen):
            yield self._still_needed(seen)

    def _still_needed(self, position: Position) -> str:
        return tr("Tricks still needed: {count}").format(count=self.attempt.needed(position))

    def _fit(self) -> None:
        table = self.view.table
        self.bar.display(self.view.shot.viewpoint, self._title, table)
        self.bar.hand.setText(self._goal)
        # With their cards laid out, nobody leans over the rim.
        self.bar.game.setMaximumWidth(self.bar.width())
        self.bar.game.say(self._title, brief=self._title.partition(" · ")[0])
        roomy = table.bar.width() > 73 * table.text
        for icon, each in self.buttons.items():
            each.setText(each.accessibleName() if roomy and icon != "back" else "")
        self.prompt.place(table)

    def _busy(self, caption: str) -> None:
        self._answers.forget()
        self._pause.stop()
        self.turn.close()
        self.attempt.report()
        self._narrate(caption)

    def _narrate(self, caption: str = "") -> None:
        if slip := self.attempt.slip:
            text = tr("{card} will not do. See why:").format(card=words.card_sign(slip.card))
            self.prompt.say(text, caption, loud=True)
            self._offer_again()
        else:
            showing = self.attempt.stage is Stage.SHOWING
            self.prompt.say(*((tr("The solution"), caption) if showing else (caption,)))
            self.prompt.offer()

    def _rested(self) -> None:
        if self.is_over:
            self.director.set_paused(True)
            self._conclude()
        elif self.director.loop.due is not Due.MOVE:
            self._narrate()
        elif self.attempt.stage is Stage.TRYING:
            self._open_turn()
        else:
            self._pause.start(self.director.pace.flight + 2 * self.director.pace.thought)

    def _open_turn(self) -> None:
        attempt = self.attempt
        # Asked now, so that the answer is there before the card is.
        self._values = attempt.ask_values(self._services.worker)
        self.turn.open()
        if attempt.is_untouched:
            goal = tr("All cards are open") + f". {self._goal}."
        else:
            goal = self._still_needed(self.game.match.deal)
        self.prompt.say(self.prompt.text, goal, loud=True)
        announce(self.view, goal)
        self.changed.emit()

    def _judge(self, card: Card) -> None:
        def play(values: dict[Card, int]) -> None:
            self.attempt.judge(card, values)
            self._play(card)
            if self.attempt.slip:
                announce(self.view, self.prompt.text)

        self.turn.close()
        self._answers.add(self._values, play)

    def _play_for_player(self) -> None:
        if self._covered:
            self._pause.start(500)
        else:
            answer = self.attempt.perfect.decide(self.game.player_view, self._services.worker)
            self._answers.add(answer, self._play)

    def _play(self, card: Move) -> None:
        self.changed.emit()
        self.director.follow(self.director.loop.play(card))

    def _hint(self) -> None:
        """First the idea, where the puzzle has one, and then the card."""

        def mark(values: dict[Card, int]) -> None:
            cards = tuple(card for card in values if values[card] >= self.attempt.puzzle.goal)
            if len(cards) == len(values):
                self.turn.advise(tr("Any card will do here."))
                return
            self.attempt.take_help()
            names = " ".join(map(words.card_sign, cards))
            self.turn.advise(tr("The way there: {cards}").format(cards=names), moves=cards)

        if not self.turn.is_open:
            return
        idea = self.attempt.puzzle.idea
        if idea and self.attempt.is_untouched and not self._has_hinted:
            self._has_hinted = True
            self.attempt.take_help()
            self.turn.advise(puzzle_words.topic_words(idea).advice)
        else:
            self._answers.add(self._values, mark)

    def _conclude(self) -> None:
        attempt, idea = self.attempt, self.attempt.puzzle.idea
        named = tr("The idea: {idea}").format(idea=idea and puzzle_words.topic_words(idea).name)
        if slip := attempt.slip:
            text = tr("After {card} you take {most} at best, not {count}.")
            card = words.card_sign(slip.card)
            self.prompt.say(text.format(card=card, most=slip.most, count=attempt.to_take), "", True)
            self._offer_again()
        elif attempt.is_solved:
            self._services.sounds.play("made")
            self.prompt.say(tr("Solved!"), named if idea else "", loud=True)
            if self._has_next:
                self.prompt.offer(tr("Next puzzle"), self.next_requested.emit)
            else:
                self.prompt.offer(tr("Close"), self.back_requested.emit)
        else:
            self.prompt.say(tr("That is the solution."), named if idea else "", loud=True)
            self._offer_again()
        if self.view.has_keyboard():
            self.prompt.button.setFocus()
        announce(self.view, self.prompt.text)
        self.changed.emit()

    def _offer_again(self) -> None:
        self.prompt.offer(tr("Try again"), lambda: self._jump(self.attempt.try_again))

    def _jump(self, go_back: Callable[[], object]) -> None:
        go_back()
        self.view.setFocus()
        self.changed.emit()
        self.director.loop.start()
        self.director.set_paused(False)
        self.director.follow([Jumped(self.director.loop.viewer.viewpoint)])

    def _show_last_trick(self) -> None:
        if tricks := self.game.match.deal.tricks:
            four_colour = self._services.settings.four_colour
            sheets.show_last_trick(self, tricks[-1], self.view.names, four_colour)
