"""A patient player, who sits down to any pastime and does what it asks for, by mouse and keys."""

import random
from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from batak_desktop.bots.process.failure import WorkerError
from batak_desktop.engine import Rules
from batak_desktop.engine.cards import Card
from batak_desktop.engine.moves import Move
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.game.lessons import LESSONS
from batak_desktop.game.pads.entry import Row
from batak_desktop.game.pads.keeping import new_pad
from batak_desktop.game.players import Person
from batak_desktop.game.puzzles.attempt import Stage
from batak_desktop.game.seats import Script
from batak_desktop.game.tournaments.tournament import Tournament
from batak_desktop.ui.screens.pad.adjustment_form import AdjustmentForm
from batak_desktop.ui.screens.pad.evening_screen import EveningScreen
from batak_desktop.ui.screens.pad.hand_form import HandForm
from batak_desktop.ui.screens.pad.screen import PadScreen
from batak_desktop.ui.screens.puzzles.page import PuzzlesPage
from batak_desktop.ui.table.own_puzzle import OwnPuzzleScreen
from batak_desktop.ui.table.puzzle import PuzzleScreen
from batak_desktop.ui.table.screen import TableScreen
from batak_desktop.ui.text.language import tr
from tools.visitor import Visitor, wait_until

NAMES = ("Işıl", "İLKER", "<b>Çağrı</b> & Co", "Dede 👴", "=1+1", "Abdülkadir Şerafettinoğlu" * 3)
_SWITCHES = (
    "play_for_partner",
    "sees_partner_hand",
    "knows_assisted",
    "confirm_card",
    "auto_play",
    "card_counter",
    "rated",
    "warn_of_mistakes",
    "large_text",
)
# How often a puzzle's card is a right one.
_INSIGHT = 0.93


class Player:
    def __init__(self, visitor: Visitor, luck: random.Random) -> None:
        self.visitor, self._luck = visitor, luck

    def any_variant(self) -> str:
        return self._luck.choice(list(VARIANTS))

    def solo(self, level: str = "", **settings: object) -> None:
        self._choose_game(level, seating=(None, None, None), **settings)
        self.visitor.routes.new_game()

    def company(self) -> None:
        """A second profile, or else a guest, and whoever else the lot gives."""
        luck, guest = self._luck, Person(self._luck.choice(NAMES))
        others = [
            Person(each.name, profile=each.id)
            for each in self.visitor.archive.household.profiles[1:]
        ]
        seating = [[*others, guest][0], luck.choice((guest, None))]
        luck.shuffle(seating)
        self._choose_game(
            seating=(*seating, luck.choice((guest, None, None))),
            open_cards=luck.random() < 0.15,
            help_allowed=luck.random() < 0.7,
        )
        self.visitor.routes.tables.new_game(with_company=True)

    def _choose_game(self, level: str = "", **settings: object) -> None:
        luck, variant = self._luck, self.any_variant()
        by_lot = {switch: luck.random() < 0.3 for switch in _SWITCHES} | {
            "variant": variant,
            "opponent_level": level or luck.choice(("beginner", "casual")),
            "partner_level": level or "casual",
            "house_rules": {each: {"hand_count": luck.choice((1, 1, 2))} for each in VARIANTS},
        }
        self.visitor.choose(**by_lot | settings)

    def tournament(self, tournament: Tournament | None) -> None:
        events = self.visitor.routes.events
        events.play(tournament) if tournament else events.league()

    def lesson(self) -> None:
        self.visitor.routes.tables.lesson(self._luck.choice(LESSONS))

    def puzzle(self) -> None:
        window = self.visitor.window
        self.visitor.routes.puzzles.enter()
        wait_until(lambda: isinstance(window.current, PuzzlesPage))
        page = window.current
        assert isinstance(page, PuzzlesPage)
        self.visitor.click(self._luck.choice((page.daily, page.next, page.next)))

    def pad(self) -> None:
        archive = self.visitor.archive
        rules = Rules.for_variant(self.any_variant(), hand_count=3)
        players = [Person(name) for name in self._luck.sample(NAMES, rules.seats)]
        pad = new_pad(rules, players, archive.profile)
        archive.documents.put(pad)
        self.visitor.routes.pads.open(pad)

    def next_act(self) -> Callable[[], object] | None:
        """None while the others play, and on a screen that asks for nothing."""
        screen = self.visitor.window.current
        if isinstance(screen, PadScreen):
            return lambda: self._write_on(screen)
        if isinstance(screen, EveningScreen):
            return lambda: self._choose_from(screen)
        if isinstance(screen, OwnPuzzleScreen):
            return lambda: self._answer(screen)
        if not isinstance(screen, TableScreen | PuzzleScreen):
            return None
        if button := self.button_offered():
            return lambda: self.visitor.click(button)
        return (lambda: self._move(screen)) if screen.turn.is_open else None

    def button_offered(self) -> QAbstractButton | None:
        screen = self.visitor.window.current
        if isinstance(screen, TableScreen) and (laid := screen.cover or screen.ending):
            return laid.button
        if isinstance(screen, TableScreen | PuzzleScreen | OwnPuzzleScreen):
            button = screen.prompt.button
            return button if button.isVisible() and button.isEnabled() else None
        return None

    def _move(self, screen: TableScreen | PuzzleScreen) -> None:
        legal: tuple[Move, ...] = screen.game.match.legal_moves()
        if isinstance(screen, PuzzleScreen):
            attempt = screen.attempt
            if attempt.stage is Stage.TRYING and self._luck.random() < _INSIGHT:
                with suppress(WorkerError):
                    values = attempt.ask_values(self.visitor.batak.services.worker).result()
                    legal = tuple(card for card in values if values[card] >= attempt.puzzle.goal)
        elif isinstance(script := screen.game.seats[1], Script):
            wanted = script.next_move(screen.game.player_view)
            legal = (wanted,) if wanted is not None else legal
        if dialog := screen.turn.dialog:
            # By its place: a call that was still being checked may close the dialog meanwhile.
            call = dialog.buttons[self._luck.choice(legal[:3])]
            self.visitor.click(call.mapTo(self.visitor.window, call.rect().center()))
            return
        chosen = screen.view.emphasis.chosen
        if screen.game.match.deal.cards_to_part_with:
            legal = tuple(move for move in legal if move not in chosen)
        else:  # A card that waits to be confirmed.
            legal = tuple(move for move in legal if move in chosen) or legal
        card = self._luck.choice(legal)
        assert isinstance(card, Card)
        self.visitor.click(self.visitor.point_of(card))

    def _answer(self, screen: OwnPuzzleScreen) -> None:
        """With any card that is face up."""
        cards = [card for card, place in screen.view.places.items() if place.face_up]
        self.visitor.click(self.button_offered() or self.visitor.point_of(self._luck.choice(cards)))

    def _write_on(self, screen: PadScreen) -> None:
        form, what = screen.form, self._luck.random()
        if isinstance(form, AdjustmentForm):
            self._adjust(form)
        elif what < 0.03:
            self.visitor.press(self._luck.choice((Qt.Key.Key_Minus, Qt.Key.Key_Plus)))
        elif what < 0.05 and screen.pad.lines:
            self._click_row(screen)
        elif what < 0.15 and (ways := self._offered(tr("Insert a hand"), tr("The whole evening"))):
            self.visitor.click(ways[0])
        elif form is None:
            self.visitor.press(Qt.Key.Key_Return)
        elif what < 0.25 and form.trumps:
            self.visitor.click(self._luck.choice(list(form.trumps.values())))
        else:
            self._fill_in(form)

    def _offered(self, *texts: str) -> list[QAbstractButton]:
        buttons = self.visitor.window.current.findChildren(QAbstractButton)
        return [each for each in buttons if each.isVisible() and each.text() in texts]

    def _choose_from(self, screen: EveningScreen) -> None:
        """One of the evening's pads, or one more match."""
        if self._luck.random() < 0.5:
            self._click_row(screen)
        else:
            self.visitor.press(Qt.Key.Key_Return)

    def _click_row(self, screen: PadScreen | EveningScreen) -> None:
        rows = screen.sheet.hands
        cell = rows.model().index(self._luck.randrange(rows.rowCount()), 0)
        rows.scrollTo(cell)
        spot = rows.visualRect(cell).center()
        self.visitor.click(rows.viewport().mapTo(self.visitor.window, spot))

    def _adjust(self, form: AdjustmentForm) -> None:
        if not any(each.isChecked() for each in form.name_buttons.values()):
            self.visitor.click(self._luck.choice(list(form.name_buttons.values())))
            form.note.setText(self._luck.choice(("", *NAMES)))
        elif form.adjustment:
            self.visitor.click(form.done)
        else:
            form.points.selectAll()
            self.visitor.click(form.keys[self._luck.randint(1, 9)])

    def _fill_in(self, form: HandForm) -> None:
        entry = form.entry
        if entry.refusal:
            self.visitor.press(Qt.Key.Key_Backspace)
        elif entry.cursor is None:
            self.visitor.click(form.done)
        elif entry.cursor.row is Row.DECLARER:
            self.visitor.click(self._luck.choice(list(form.name_buttons.values())))
        else:
            self.visitor.click(form.keys[self._luck.choice(entry.figures()[:7] or [0])])
