"""Choosing a card by click, drag or keyboard."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from batak_desktop.engine.cards import Card, Cards
from batak_desktop.ui.kit.controls.click_guard import CHOOSING
from batak_desktop.ui.table.scene.view import Emphasis, TableView

STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
# After any of these the button's release may never arrive.
_INTERRUPTIONS = (
    QEvent.Type.FocusOut,
    QEvent.Type.WindowDeactivate,
    QEvent.Type.WindowBlocked,
    QEvent.Type.Hide,
    QEvent.Type.Resize,
)


class HandInput(QObject):
    # Any card of the hand on offer, legal or not, and whether the gesture needs no confirming.
    picked = Signal(object, bool)
    # A click or a key while no hand is on offer.
    nudged = Signal()

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view
        self._hand: Cards = ()
        self._legal: Cards = ()
        self._pressed: tuple[Card, QPointF] | None = None
        # The pressed card has been further from its place than an unsteady click takes it.
        self._carried = False
        self._by_keyboard = False
        view.setMouseTracking(True)
        view.installEventFilter(self)
        view.card_pressed.connect(self._pick_outright)
        view.tabbed_away.connect(self._unfocus)

    def offer(self, seat: int, legal: Iterable[object], one_of_two: bool = False) -> None:
        """`one_of_two` is for a declarer, who must see which of two hands is due."""
        allowed = set(legal)
        self._hand = self._view.shot.tableau.open_hand(seat)
        self._legal = tuple(card for card in self._hand if card in allowed)
        dimmed = set(self._hand) - allowed
        proud = set(self._legal if dimmed or one_of_two else ())
        self._view.emphasis = Emphasis(dimmed, proud)
        if self._by_keyboard:
            self.focus(self._legal[0])
        self._view.refresh()

    def withdraw(self) -> None:
        """The next shot presented shows the cards at ease."""
        self._hand = self._legal = ()
        self._pressed = None
        self._view.emphasis = Emphasis()
        self._view.unsetCursor()

    def suggest(self, cards: Iterable[Card]) -> None:
        self._view.emphasis.marked = set(cards)
        first = next((card for card in self._legal if card in self._view.emphasis.marked), None)
        if first and self._by_keyboard:
            self.focus(first)
        self._view.refresh()

    def focus(self, card: Card) -> None:
        self._view.emphasis.focused = card
        if self._view.has_keyboard():
            self._view.accessible_items.focus(card)

    def card_at(self, point: QPointF) -> Card | None:
        """By resting places, so that a card does not slip from under the pointer as it lifts."""
        view = self._view
        on_top = sorted(self._hand, key=lambda card: -view.places[card].z)
        for place_of in (view.places.__getitem__, lambda card: view.cards[card].place):
            if found := next((c for c in on_top if place_of(c).rect.contains(point)), None):
                return found
        return None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QKeyEvent) and kind == QEvent.Type.KeyPress:
            return self._key(event)
        if kind in _INTERRUPTIONS:
            self._let_go()
        if kind == QEvent.Type.Leave and self._hand:
            self._point(None)
        if not isinstance(event, QMouseEvent):
            return False
        if kind == QEvent.Type.MouseMove:
            if not event.buttons() & Qt.MouseButton.LeftButton:
                self._let_go()
            self._move(event.position())
        elif event.button() != Qt.MouseButton.LeftButton:
            self._let_go()
        elif kind == QEvent.Type.MouseButtonRelease:
            self._release(event.position())
        else:
            self._press(event.position())
        return True

    def _key(self, event: QKeyEvent) -> bool:
        key, focused = Qt.Key(event.key()), self._view.emphasis.focused
        if self._pressed and key in (Qt.Key.Key_Escape, *STEPS, *CHOOSING):
            self._let_go()
            return True
        if key not in STEPS and key not in CHOOSING:
            return False
        self._by_keyboard = True
        if key in CHOOSING and event.isAutoRepeat():
            return True  # A held key must not play card after card.
        if not self._hand:
            if key in CHOOSING:
                self.nudged.emit()
        elif focused is not None and key in CHOOSING:
            self.picked.emit(focused, True)
        elif focused is None and (marked := self._view.emphasis.marked & set(self._legal)):
            self.focus(min(marked))
            self._view.refresh()
        else:
            step = STEPS.get(key, 1)
            index = self._legal.index(focused) + step if focused else min(step, 0)
            self.focus(self._legal[index % len(self._legal)])
            self._view.refresh()
        return True

    def _press(self, point: QPointF) -> None:
        self._by_keyboard = False
        self._view.emphasis.focused = None
        card = self.card_at(point)
        self._pressed = (card, point) if card else None
        self._carried = False
        if not self._hand:
            self.nudged.emit()

    def _move(self, point: QPointF) -> None:
        if self._pressed is None:
            self._point(self.card_at(point))
            return
        card, start = self._pressed
        shift = point - start
        if (
            self._view.emphasis.dragged
            or shift.manhattanLength() > QApplication.startDragDistance()
        ):
            place = self._view.places[card]
            self._carried |= shift.manhattanLength() >= place.width / 3
            self._view.emphasis.dragged = card, place.x + shift.x(), place.y + shift.y()
            self._view.refresh()

    def _release(self, point: QPointF) -> None:
        if self._pressed is None:
            return
        (card, start), self._pressed = self._pressed, None
        view = self._view
        view.emphasis.dragged = None
        place = view.places[card]
        home = next(at.cards for at in view.table.seats if at.cards.contains(place.x, place.y))
        # An unsteady click is still a click.
        if not self._carried and (point - start).manhattanLength() < place.width / 3:
            self.picked.emit(card, False)
        elif not home.contains(point) and view.table.felt.contains(point):
            self.picked.emit(card, True)
        view.refresh()

    def _let_go(self) -> None:
        if self._pressed:
            self._pressed = self._view.emphasis.dragged = self._view.emphasis.pointed = None
            self._view.unsetCursor()
            self._view.refresh()

    def _point(self, card: Card | None) -> None:
        card = card if card in self._legal else None
        if card != self._view.emphasis.pointed:
            self._view.emphasis.pointed = card
            shape = Qt.CursorShape.PointingHandCursor if card else Qt.CursorShape.ArrowCursor
            self._view.setCursor(shape)
            self._view.refresh()

    def _unfocus(self) -> None:
        self._view.emphasis.focused = None
        self._view.refresh()

    def _pick_outright(self, card: Card) -> None:
        if card in self._hand:
            self.picked.emit(card, True)
