"""Everything on the table that is not a card."""

from collections.abc import Hashable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from batak_desktop.engine.cards import Suit
from batak_desktop.engine.position import Phase
from batak_desktop.game.regulars import FACES
from batak_desktop.game.settings import Settings
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import draw_box, square
from batak_desktop.ui.text.language import tr

from .accessible import Described
from .banner import Banner
from .company import Company
from .counter import CardCounter
from .layout import Layout, Side
from .painted import Painted
from .placing import Z_CLOSED, column_heads
from .plate import CallToken, Plate, PlateLook
from .seat_facts import mood_of, seat_facts
from .shot import Shot
from .speech_bubble import Saying, SpeechBubble
from .tally import TallySlip
from .tally_facts import tally_facts


class TeaGlass(Painted):
    def display(self, level: int, box: QRectF, density: float) -> None:
        self._level = level
        self.repaint(box, density, level)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        images.draw(painter, f"tea/{self._level}", box)


class VoidSuits(Painted):
    """The empty places of the suits that a laid-out hand does not hold."""

    layer = Z_CLOSED

    def display(self, places: dict[Suit, QRectF], box: QRectF, density: float) -> None:
        self._places = places
        self.repaint(box, density, places)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        for suit, place in self._places.items():
            width = place.width()
            draw_box(painter, place, 0.08 * width, QColor(0, 0, 0, 36), QColor(255, 255, 255, 46))
            sign = square(place.center(), width / 2)
            painter.setOpacity(0.3)
            images.draw(painter, f"suits/{suit}", sign, theme.CREAM)
            painter.setOpacity(1)


class OtherItems:
    def __init__(self, company: Company, settings: Settings) -> None:
        self._company, self._settings = company, settings
        self.saying: Saying | None = None
        self.plates = [Plate() for _ in company.names]
        self.tally, self.bubble = TallySlip(), SpeechBubble()
        self._calls = [CallToken() for _ in company.names]
        self._teas = [TeaGlass() for _ in company.names]
        self._voids = [VoidSuits() for _ in company.names]
        self._banner, self._counter = Banner(), CardCounter()
        by_seat = (*self.plates, *self._calls, *self._teas, *self._voids)
        self.items = (*by_seat, self.tally, self.bubble, self._banner, self._counter)

    def display(self, shot: Shot, table: Layout, density: float) -> dict[Hashable, Described]:
        """Returns what it says, for a screen reader."""
        seen, names, four_colour = shot.viewpoint, self._company.names, self._settings.four_colour
        described: dict[Hashable, Described] = {
            seat: self._show_seat(shot, table, seat, density) for seat in range(len(names))
        }
        facts = tally_facts(seen, self._company)
        self.tally.display(facts, table.tally, four_colour, density)
        described["tally"] = Described(table.tally, facts.describe())
        if shot.moment:
            room = table.stage if shot.tableau.rosette else table.middle
            self._banner.display(shot.moment, room, table.text, density)
        else:
            self._banner.hide()
        if table.counter is not None:
            key = tr("On a tile: still out. Plain: in sight. A dot: gone.")
            self._counter.display(seen, names, four_colour, table.counter, density)
            described["counter"] = Described(table.counter, self._counter.describe(), key)
        else:
            self._counter.hide()
        if self.saying:
            self.bubble.display(self.saying, table, seen.phase is Phase.PLAYING, density)
            text = f"{names[self.saying.seat]}: {self.saying.text}"
            described["saying"] = Described(self.bubble.box, text)
        else:
            self.bubble.hide()
        return described

    def _show_seat(self, shot: Shot, table: Layout, seat: int, density: float) -> Described:
        seen, at, company = shot.viewpoint, table.seats[seat], self._company
        facts = seat_facts(seen, seat, company.names[seat], shot.due)
        speaks = self.saying if self.saying and self.saying.seat == seat else None
        mood = speaks.mood if speaks else mood_of(seen, seat, shot.due)
        sides = company.sides(seen.rules)
        look = PlateLook(
            company.portrait(seat, mood),
            sides.index(seen.rules.side_of(seat)) if seen.rules.teams else None,
            at.faces_left,
            self._settings.four_colour,
            self._settings.large_text,
        )
        self.plates[seat].display(facts, look, at.plate, density)
        if facts.call is None:
            self._calls[seat].hide()
        else:
            self._calls[seat].display(facts.call, at, table.step, density)
        # Each drinks at a pace of their own, and the glasses are filled for every hand.
        if company.regulars[seat] or company.faces[seat] != FACES[0]:
            level = max(0, 3 - (len(seen.tricks) + seat % 3) // 4)
            self._teas[seat].display(level, at.tea, density)
        hand, voids = shot.tableau.open_hand(seat), {}
        if at.side in (Side.LEFT, Side.RIGHT) and hand:
            heads = column_heads(hand, shot.tableau.suits, at.cards)
            voids = {s: box for s, box in heads.items() if all(card.suit != s for card in hand)}
        if voids:
            self._voids[seat].display(voids, at.cards, density)
        else:
            self._voids[seat].hide()
        return Described(at.plate, facts.describe())
