"""The player's turn: offers the legal moves, and turns gestures into one of them."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, Signal

from batak_desktop.engine import IllegalMoveError
from batak_desktop.engine.cards import Card
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase
from batak_desktop.game import Game
from batak_desktop.ui.kit.controls.layouts import discard
from batak_desktop.ui.kit.services import Services
from batak_desktop.ui.kit.speech import announce, sentences
from batak_desktop.ui.table.bars import Prompt
from batak_desktop.ui.table.scene.view import TableView
from batak_desktop.ui.text import exchange_words, spoken_words, table_words, words
from batak_desktop.ui.text.language import tr

from .bidding import BiddingDialog
from .hand_input import HandInput


class Turn(QObject):
    # A tuple of moves: one, or the cards to bury or give.
    decided = Signal(object)

    def __init__(self, game: Game, view: TableView, prompt: Prompt, services: Services) -> None:
        super().__init__(view)
        self._game, self._view, self._prompt, self._services = game, view, prompt, services
        self.dialog: BiddingDialog | None = None
        self.is_open = False
        self._read_out: set[tuple[object, ...]] = set()
        # Whether calls were made before the player sat down. Later ones are heard as they come.
        self.recalls_auction = bool(game.match.deal.calls)
        self._recalls_trick = bool(game.match.deal.trick)
        # Whether to hold back a legal move. The guided hand uses it.
        self.objection: Callable[[Move], bool] = lambda move: False
        self.hand = HandInput(view)
        self.hand.picked.connect(self._pick)
        view.laid_out.connect(self._place_dialog)

    def open(self) -> None:
        deal, view = self._game.match.deal, self._game.player_view
        assert deal.turn is not None
        self.is_open = True
        if deal.phase in (Phase.BIDDING, Phase.NAMING_TRUMP):
            four_colour = self._services.settings.four_colour
            self.dialog = BiddingDialog(self._view, view, self._view.names, four_colour)
            self.dialog.called.connect(self._decide)
            self._prompt.say(self._exchanged())
            self.dialog.show()
            self._place_dialog()
            self.take_keyboard()
            announce(self._view, sentences(self._unheard()))  # The dialog gives its own title.
            return
        both_hands = deal.dummy is not None and deal.declarer == view.seat
        self.hand.offer(deal.turn, view.legal_moves(), both_hands)
        if deal.cards_to_part_with:
            self._ask_for_cards()
        else:
            text = table_words.your_turn(self._view.shot.viewpoint)
            self._prompt.say(
                text, table_words.danger(deal, deal.turn) or self._exchanged(), loud=True
            )
        announce(self._view, sentences((*self._unheard(), self._prompt.spoken)))

    def _unheard(self) -> Iterator[str]:
        """A player hears their own cards, and the dummy's, before first having to use them.

        One who has only just sat down also hears how the hand stands.
        """
        seen, deal = self._view.shot.viewpoint, len(self._game.match.deals)
        readings: list[spoken_words.Reading] = [spoken_words.hand]
        readings += [spoken_words.dummy] * (len(seen.open_seats) > 1)
        # One who plays alone has heard it happen, unless they have only just sat down.
        if seen.phase is not Phase.EXCHANGING and (seen.you is None or not self._read_out):
            readings += [spoken_words.exchange]
        if not self._read_out:
            readings += [spoken_words.auction] * (self.recalls_auction and bool(seen.calls))
            readings += [spoken_words.trick] * (self._recalls_trick and bool(seen.trick))
        for reading in readings:
            if (deal, seen.seat, reading) not in self._read_out:
                self._read_out.add((deal, seen.seat, reading))
                yield from reading(seen, self._view.names)

    def close(self) -> None:
        self.is_open = False
        self.hand.withdraw()
        if self.dialog:
            if self._view.has_keyboard():
                self._view.setFocus()
            discard(self.dialog)
            self.dialog = None

    def take_keyboard(self) -> None:
        if self._view.has_keyboard():
            (self.dialog or self._view).setFocus()

    def advise(self, text: str, detail: str = "", moves: tuple[Move, ...] = ()) -> None:
        if self.dialog:
            self.dialog.advise(text, detail, *moves[:1])
        else:
            cards = [move for move in moves if isinstance(move, Card)]
            if cards and self._game.match.deal.cards_to_part_with:
                self._game.choose(cards)
                self._ask_for_cards()
            elif cards:
                self.hand.suggest(cards)
            self._prompt.say(text, detail, loud=True)
        announce(self._view, sentences((text, detail)))

    def _place_dialog(self) -> None:
        if self.dialog:
            self.dialog.place(self._view.table)

    def _pick(self, card: Card, outright: bool) -> None:
        chosen = self._view.emphasis.chosen
        if self._game.match.deal.cards_to_part_with:
            self._toggle(card)
        elif why := self._refusal(card):
            self._services.sounds.play("illegal")
            self.advise(why)
        elif outright or card in chosen or not self._services.settings.confirm_card:
            self._decide(card)
        else:
            self._view.emphasis.chosen = {card}
            self.advise(tr("Click again to play {card}").format(card=words.card_sign(card)))
        self._view.refresh()

    def _refusal(self, card: Card) -> str:
        try:
            self._game.match.play(card)
        except IllegalMoveError as error:
            return table_words.refusal(error, self._game.match.deal)
        return ""

    def _toggle(self, card: Card) -> None:
        deal, chosen = self._game.match.deal, self._game.chosen
        self._game.choose([c for c in chosen if c != card] if card in chosen else (*chosen, card))
        self._ask_for_cards()
        chosen, name = self._game.chosen, ""
        if card not in chosen:
            fate = tr("{card}: stays in the hand")
        elif deal.phase is Phase.BURYING:
            fate = tr("{card}: to be buried")
        else:
            fate = tr("{card}: to be given to {name}")
            name = self._view.names[deal.receivers[chosen.index(card)]]
        fate = fate.format(card=words.card_name(card), name=name)
        announce(self._view, sentences((fate, self._prompt.text)))

    def _ask_for_cards(self) -> None:
        """All of a burial, or of a gift, are chosen and then confirmed."""
        deal, chosen, names = self._game.match.deal, self._game.chosen, self._view.names
        self._view.emphasis.chosen = set(chosen)
        self._view.refresh()
        if deal.phase is Phase.EXCHANGING:
            text, action = tr("Choose cards to give: {chosen} / {count}"), tr("Give")
            detail = exchange_words.chosen_for(deal.receivers, chosen, names)
        else:
            text, action = tr("Choose cards to bury: {chosen} / {count}"), tr("Bury")
            seen = self._view.shot.viewpoint
            detail = tr("The kitty's cards are yellow") if seen.kitty else self._exchanged()
            if seen.kitty and seen.swaps:
                detail = tr("The cards from the kitty and the exchange are yellow")
        count = deal.cards_to_part_with
        self._prompt.say(text.format(chosen=len(chosen), count=count), detail, loud=True)
        ready = len(chosen) == count
        self._prompt.offer(action, (lambda: self._decide(*chosen)) if ready else None)
        if ready and self._view.emphasis.focused:
            self._prompt.button.setFocus()

    def _exchanged(self) -> str:
        """What the player gave and got stays written until they have played to the first trick."""
        seen = self._view.shot.viewpoint
        return "" if seen.tricks else " ".join(exchange_words.swapped(seen.swaps, self._view.names))

    def _decide(self, *moves: Move) -> None:
        if self.is_open and not self.objection(moves[0]):
            self.decided.emit(moves)
