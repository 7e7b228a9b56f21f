"""A puzzle's table: every card open, the goal on the rim, and perfect play in the other seats."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import replace

from msgspec import structs
from PySide6.QtCore import Signal

from batak_desktop.engine.cards import Card
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Position
from batak_desktop.game.puzzles.attempt import Attempt, Stage
from batak_desktop.game.settings import Settings
from batak_desktop.game.turn_loop import Change, Due
from batak_desktop.game.viewer import Viewer
from batak_desktop.game.viewpoint import Viewpoint
from batak_desktop.ui.kit.commands import Command
from batak_desktop.ui.kit.futures import Awaited
from batak_desktop.ui.kit.services import Services
from batak_desktop.ui.kit.speech import announce, sentences
from batak_desktop.ui.kit.timer import one_shot
from batak_desktop.ui.table.animation.keyframes import Keyframe, KeyframePlanner
from batak_desktop.ui.text import puzzle_words, table_words, words
from batak_desktop.ui.text.language import tr

from .game_table import GameTable
from .scene.company import Company, company_of
from .scene.pace import SPEEDS, Pace
from .scene.shot import Shot
from .table import Control, TableSetup


class _PuzzlePlanner(KeyframePlanner):
    """No talk and no banners, and the trick that decides the puzzle stays on the table."""

    def __init__(self, company: Company, settings: Settings, attempt: Attempt) -> None:
        quiet = structs.replace(settings, talk=False, card_counter=False)
        super().__init__(company, quiet, is_watched=False)
        self._attempt = attempt

    def still(self, seen: Viewpoint) -> Shot:
        if not self._attempt.is_decided(seen):
            return super().still(seen)
        return replace(Shot.of(seen, self._settings, trick_lies=True), due=None)

    def plan(self, change: Change, pace: Pace) -> Iterator[Keyframe]:
        return (keyframe for keyframe in super().plan(change, pace) if keyframe.shot.moment is None)


class PuzzleScreen(GameTable):
    # What lies under the pointer has changed.
    changed = Signal()
    next_requested = Signal()

    def __init__(self, attempt: Attempt, services: Services, title: str, has_next: bool) -> None:
        self.attempt, self._title, self._has_next = attempt, title, has_next
        self._goal = puzzle_words.goal(attempt.to_take, attempt.left)
        self._has_hinted = False
        game, settings = attempt.game, services.settings
        company = company_of(game.about, game.match.rules, services.household.find)
        planner = _PuzzlePlanner(company, settings, attempt)
        right = [
            Control.of(Command.HINT, self._hint, "hint"),
            Control("undo", tr("Start again"), ("R",), lambda: self._jump(attempt.start_again)),
            Control("play", tr("Solution"), ("P",), lambda: self._jump(attempt.show_solution)),
            Control.of(Command.UNDO, lambda: self._jump(attempt.try_again)),
            Control.of(Command.LAST_TRICK, self.show_last_trick),
        ]
        if has_next:
            onward = Control("skip", tr("Next puzzle"), ("N",), lambda: self.next_requested.emit())
            right.append(onward)
        shot = planner.still(Viewer(game).viewpoint)
        setup = TableSetup(shot, company, settings, right, self._goal, title, True, self._standing)
        super().__init__(setup, game, services, planner, SPEEDS[settings.speed])
        self.turn.recalls_auction = False  # The goal takes its place.
        self._answers = Awaited(self)
        self._values: Future[dict[Card, int]] = Future()
        self._pause = one_shot(self, self._play_for_player)
        self.animator.busy.connect(self._busy)
        self.animator.rested.connect(self._rested)
        self.turn.decided.connect(lambda moves: self._judge(*moves))
        self.turn.hand.nudged.connect(self.animator.hurry)

    def enter(self) -> None:
        trump = self.game.match.deal.trump
        announce(self.view, sentences((self._title, table_words.trump_is(trump) if trump else "")))
        self.animator.begin(dealing=False)

    def leave(self) -> None:
        self.animator.stop()
        self._pause.stop()
        self._answers.forget()

    def set_covered(self, covered: bool) -> None:
        super().set_covered(covered)
        self.animator.set_paused(covered or self.is_over)

    @property
    def is_over(self) -> bool:
        """Whether the table has come to rest on the deciding trick."""
        return self.animator.at_rest and self.attempt.is_decided(self.game.match.deal)

    def _standing(self, seen: Viewpoint, names: Sequence[str]) -> Iterator[str]:
        """In place of the score, since a puzzle is part of no match."""
        yield self._goal
        if not self.attempt.is_decided(seen):
            yield self._still_needed(seen)

    def _still_needed(self, position: Position) -> str:
        return tr("Tricks still needed: {count}").format(count=self.attempt.needed(position))

    def _busy(self, caption: str) -> None:
        self._answers.forget()
        self._pause.stop()
        self.turn.close()
        self.attempt.report()
        self._narrate(caption)

    def _narrate(self, caption: str = "") -> None:
        if wrong := self.attempt.wrong:
            text = tr("{card} will not do. See why:").format(card=words.card_sign(wrong.card))
            self.prompt.say(text, caption, loud=True)
            self._offer_again()
        else:
            showing = self.attempt.stage is Stage.SHOWING
            self.prompt.say(*((tr("The solution"), caption) if showing else (caption,)))
            self.prompt.offer()

    def _rested(self) -> None:
        if self.is_over:
            self.animator.set_paused(True)
            self._conclude()
        elif self.loop.due is not Due.MOVE:
            self._narrate()
        elif self.attempt.stage is Stage.TRYING:
            self._open_turn()
        else:
            self._pause.start(self.animator.pace.flight + 2 * self.animator.pace.thought)

    def _open_turn(self) -> None:
        attempt = self.attempt
        # Asked now, so that the answer is there before the card is.
        self._values = attempt.ask_values(self.services.worker)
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
            if self.attempt.wrong:
                announce(self.view, self.prompt.text)

        self.turn.close()
        self._answers.add(self._values, play, self._fail)

    def _play_for_player(self) -> None:
        if self.is_covered:
            self._pause.start(500)
        else:
            answer = self.attempt.perfect.decide(self.game.player_view, self.services.worker)
            self._answers.add(answer, self._play, self._fail)

    def _fail(self, error: BaseException) -> None:
        self.turn.close()
        self.stop_at(error, self.try_again)

    def _play(self, card: Move) -> None:
        self.changed.emit()
        self.animator.follow(self.loop.play(card))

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
            self._answers.add(self._values, mark, self._fail)

    def _conclude(self) -> None:
        attempt, idea = self.attempt, self.attempt.puzzle.idea
        named = tr("The idea: {idea}").format(idea=idea and puzzle_words.topic_words(idea).name)
        if wrong := attempt.wrong:
            text = tr("After {card} you take {most} at best, not {count}.")
            card = words.card_sign(wrong.card)
            self.prompt.say(
                text.format(card=card, most=wrong.most, count=attempt.to_take), "", True
            )
            self._offer_again()
        elif attempt.is_solved:
            self.services.sounds.play("made")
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
        self.animator.set_paused(False)
        self.try_again()
