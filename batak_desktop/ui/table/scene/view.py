"""The table as a picture: it shows whatever shot it is handed, and decides nothing."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QHelpEvent, QResizeEvent
from PySide6.QtWidgets import QToolTip, QWidget

from batak_desktop.engine.cards import DECK, Card
from batak_desktop.engine.position import Phase
from batak_desktop.game.regulars import Mood
from batak_desktop.game.settings import Settings
from batak_desktop.ui.kit.controls.widgets import plain_tip
from batak_desktop.ui.kit.theme import SMALLEST
from batak_desktop.ui.kit.timer import one_shot
from batak_desktop.ui.text import words
from batak_desktop.ui.text.language import tr

from .accessible import AccessibleItems, Described
from .canvas import Canvas
from .card_item import CardItem, Look
from .company import Company
from .layout import LIFT, Layout, lay_out
from .motion import Motion
from .other_items import OtherItems
from .pace import SPEEDS
from .placing import Z_FLYING, Place, place_cards
from .shot import Shot
from .speech_bubble import Saying
from .tableau import Back, Piece, holders

# How long a remark stays, and how much longer for each letter of it.
_SAYING_MS, _LETTER_MS = 2000, 55


@dataclass
class Emphasis:
    """How the player's pointing and choosing set cards apart."""

    dimmed: set[Card] = field(default_factory=set)
    # Legal cards also stand a little proud of the rest, so that nothing rests on shade alone.
    proud: set[Card] = field(default_factory=set)
    marked: set[Card] = field(default_factory=set)
    chosen: set[Card] = field(default_factory=set)
    pointed: Card | None = None
    focused: Card | None = None
    dragged: tuple[Card, float, float] | None = None


class TableView(QWidget):
    """Widgets on the table are its children: a reader would not find them in the canvas."""

    laid_out = Signal()
    # From a screen reader.
    card_pressed = Signal(object)
    tabbed_away = Signal()

    def __init__(self, shot: Shot, company: Company, settings: Settings) -> None:
        super().__init__()
        self.shot, self.company, self.settings = shot, company, settings
        self.names = company.names
        self.emphasis = Emphasis()
        # By the card or back that each item now is.
        self.cards: dict[Piece, CardItem] = {
            Back(None, -1 - n): CardItem() for n in range(len(DECK))
        }
        self.other_items = OtherItems(company, settings)
        self.places: dict[Piece, Place] = {}
        self._holders: dict[Card, int] = {}
        self.motion = Motion(self)
        self.accessible_items = AccessibleItems(self, self.card_pressed.emit, self.tabbed_away.emit)
        self._remark_timer = one_shot(self, self.clear_remark)
        self._described: dict[Hashable, Described] = {}
        # While the window is being dragged to a new size, cards are scaled and not redrawn.
        self._sharpen = one_shot(self, self.refresh, 120)
        items = (*self.cards.values(), *self.other_items.items)
        self.canvas = Canvas(self, items, len(self.names), settings)
        self.setAccessibleName(tr("Table"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.resize(*SMALLEST)
        self.table = self._lay_out()

    def present(self, shot: Shot, flight: int = 0, dealing: int = 0) -> None:
        """With `dealing`, cards leave one by one, so many milliseconds apart."""
        order = self.shot.tableau.stock or shot.tableau.rosette
        delays: dict[Piece, int] = {card: index * dealing for index, card in enumerate(order)}
        ruff, before = shot.tableau.ruff, self.shot.tableau.trick
        is_new = (
            ruff and len(shot.tableau.trick) > len(before) and shot.tableau.trick[-1][1] == ruff
        )
        if is_new:
            # The cards already there are knocked aside as it lands.
            delays |= {card: round(0.85 * flight) for _, card in before}
        self.shot = shot
        self._arrange(flight, delays, ruff if is_new else None)

    def say(self, seat: int, text: str, mood: Mood) -> None:
        """A bubble, which goes by itself and holds nothing up."""
        self.other_items.saying = Saying(seat, text, mood)
        self._remark_timer.start(_SAYING_MS + _LETTER_MS * len(text))
        self._show_other_items()

    def clear_remark(self) -> None:
        self.other_items.saying = None
        self._show_other_items()

    def refresh(self) -> None:
        """After a change of emphasis."""
        self._move_cards(min(110, SPEEDS[self.settings.speed].flight), {})

    def has_keyboard(self) -> bool:
        """False while an overlay has it."""
        holder = self.window().focusWidget()
        return holder is None or holder is self or self.isAncestorOf(holder)

    def _lay_out(self) -> Layout:
        shot, seen = self.shot, self.shot.viewpoint
        return lay_out(
            max(self.width(), SMALLEST[0]),
            max(self.height(), SMALLEST[1]),
            seen.rules.seats,
            shot.tableau.open_seats,
            self.settings.large_text,
            shot.with_counter and seen.phase is Phase.PLAYING,
            seen.seat,
            seen.rules.game.kitty_size > 0,
        )

    def _arrange(self, flight: int, delays: dict[Piece, int], ruff: Card | None = None) -> None:
        self.table = self._lay_out()
        self.places = place_cards(self.shot.tableau, self.table, self.shot.viewpoint.dealer)
        self._reuse_items()
        self._move_cards(flight, delays, ruff)
        self._show_other_items()
        self.laid_out.emit()

    def _show_other_items(self) -> None:
        others = self.other_items.display(self.shot, self.table, self.devicePixelRatioF())
        self._described = self._describe_cards() | others
        self.accessible_items.update(self._described, self.shot.viewpoint.played)

    def _reuse_items(self) -> None:
        """A card that comes into sight takes over a back from the same seat, and the reverse."""
        before, self._holders = self._holders, holders(self.shot.viewpoint)

        def holder(piece: Piece, known: dict[Card, int]) -> int | None:
            return piece.seat if isinstance(piece, Back) else known.get(piece)

        gone = [piece for piece in self.cards if piece not in self.places]
        back = f"backs/{self.settings.card_back}"
        for piece in [piece for piece in self.places if piece not in self.cards]:
            seat = holder(piece, self._holders)
            old = next((each for each in gone if holder(each, before) == seat), gone[0])
            gone.remove(old)
            item = self.cards[piece] = self.cards.pop(old)
            self.motion.stop(item)
            item.become(back, piece if isinstance(piece, Card) else None, self.settings.four_colour)

    def _move_cards(self, flight: int, delays: dict[Piece, int], ruff: Card | None = None) -> None:
        density = self.devicePixelRatioF()
        swept = {card for pile in self.shot.tableau.piles for trick in pile for card in trick}
        for card, resting in self.places.items():
            item = self.cards[card]
            if item.place.face_up and not resting.face_up and card not in swept:
                item.put(item.place._replace(face_up=False))  # A hidden card never flies face up.
            place = self._emphasised(card, resting)
            if not self._sharpen.isActive():
                item.dress(self._look(card), place, density)
            follows_pointer = self.emphasis.dragged and self.emphasis.dragged[0] == card
            duration = 0 if follows_pointer else flight
            self.motion.move(item, place, duration, delays.get(card, 0), slammed=card == ruff)

    def _emphasised(self, card: Piece, place: Place) -> Place:
        emphasis = self.emphasis
        if emphasis.dragged and emphasis.dragged[0] == card:
            return place._replace(x=emphasis.dragged[1], y=emphasis.dragged[2], z=2 * Z_FLYING)
        if card in emphasis.chosen:
            share = 1.6
        elif card in (*emphasis.marked, emphasis.pointed, emphasis.focused):
            share = 1
        elif card in emphasis.proud:
            share = 0.45
        else:
            return place
        height = place.rect.height()
        # A hand along the top edge has room only toward the middle.
        along_top = place.rect.top() - LIFT * height < self.table.felt.top()
        return place._replace(y=place.y + LIFT * share * height * (0.6 if along_top else -1))

    def _look(self, card: Piece) -> Look:
        if card == self.emphasis.focused:
            return Look.FOCUSED
        if card in self.emphasis.marked or card in self.shot.marked:
            return Look.MARKED
        if card in self.emphasis.dimmed:
            return Look.DIMMED
        return Look.NEW if card in self.shot.just_received else Look.PLAIN

    def _describe_cards(self) -> dict[Hashable, Described]:
        tableau, own, held = self.shot.tableau, self.shot.viewpoint.seat, tr("Held by: {name}")
        # Nothing is said of the bottom hand: past fifty events at once, Orca drops what it is told.
        whereabouts = {
            card: "" if seat == own else held.format(name=self.names[seat])
            for seat in sorted(tableau.open_seats)
            for card in tableau.open_hand(seat)
        }
        for seat, card in tableau.trick:
            whereabouts[card] = tr("Played by: {name}").format(name=self.names[seat])
        return {
            card: Described(self.places[card].rect, words.card_name(card), where)
            for card, where in whereabouts.items()
        }

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.places and self.isVisible() and event.oldSize().isValid():
            self._sharpen.start()
        self._arrange(0, {})
        self.canvas.cover(self.table.size)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange and self.places:
            self._arrange(0, {})
        elif isinstance(event, QHelpEvent):
            for key, thing in self._described.items():
                if not isinstance(key, Card) and thing.rect.contains(event.pos()):
                    tip = plain_tip(thing.description or thing.name)
                    QToolTip.showText(event.globalPos(), tip, self)
                    return True
        return super().event(event)
