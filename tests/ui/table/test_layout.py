from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import QLabel, QPushButton

from batak_desktop.engine import Match, Rules
from batak_desktop.engine.cards import DECK
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.position import Phase
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.game.regulars import REGULARS
from batak_desktop.game.settings import Settings
from batak_desktop.game.talk import Occasion, Phrase
from batak_desktop.game.viewpoint import viewpoint_of
from batak_desktop.ui.kit.theme import font
from batak_desktop.ui.table.input.speaking import phrase_text
from batak_desktop.ui.table.scene.layout import STRIP_HEIGHT, Side, lay_out
from batak_desktop.ui.table.scene.placing import place_cards
from batak_desktop.ui.table.scene.speech_bubble import Saying, SpeechBubble
from batak_desktop.ui.table.scene.tableau import sorted_hand, tableau_of
from batak_desktop.ui.text.regulars import script
from tests.positions import find, my_burial, my_call, my_card, sit
from tools.soak.table_checks import check_table
from tools.visitor import pause, wait_until

AUCTIONS = [variant for variant in VARIANTS if Rules.for_variant(variant).has_auction]
# Scaling only changes the logical size, so these cover scales 1 to 2 as well.
sizes = st.tuples(st.integers(900, 3840), st.integers(500, 2160)) | st.just((900, 500))


@st.composite
def seatings(draw):
    """A game, the seat at the bottom and the open seats, which include it."""
    rules = Rules.for_variant(draw(st.sampled_from(AUCTIONS)))
    seats = st.integers(0, rules.seats - 1)
    bottom = draw(seats)
    return rules, bottom, frozenset({bottom}) | draw(st.frozensets(seats))


def table_for(size, seating, large_text, counter):
    rules, bottom, open_seats = seating
    kitty = rules.game.kitty_size > 0
    return lay_out(*size, rules.seats, open_seats, large_text, counter, bottom, kitty)


def shrunk(box):
    return box.adjusted(0.01, 0.01, -0.01, -0.01)


@settings(max_examples=600)
@given(sizes, seatings(), st.booleans(), st.booleans())
def test_no_part_of_the_table_overlaps_another(size, seating, large_text, counter):
    layout, open_seats = table_for(size, seating, large_text, counter), seating[2]
    parts = {name: getattr(layout, name) for name in ("middle", "aside", "counter", "tally")}
    for seat, at in enumerate(layout.seats):
        parts |= {f"{name} {seat}": getattr(at, name) for name in ("pile", "cards", "plate", "tea")}
    parts = {name: shrunk(box) for name, box in parts.items() if box is not None}
    # A closed hand is held behind its plate, and at the top both lean over the rim.
    closed = {seat: at for seat, at in enumerate(layout.seats) if seat not in open_seats}
    held = {(f"cards {seat}", f"plate {seat}") for seat in closed}
    leaning = [pair for pair in held if closed[int(pair[0][-1])].side is Side.TOP]
    for name, box in parts.items():
        assert box.isValid(), name
        assert (layout.size if any(name in pair for pair in leaning) else layout.felt).contains(
            box
        ), name
    for (one, box), (other, other_box) in combinations(parts.items(), 2):
        assert (one, other) in held or not box.intersects(other_box), (one, other)


@settings(max_examples=200)
@given(sizes, seatings(), st.booleans(), st.just(DECK) | st.permutations(DECK), st.integers(0, 40))
def test_every_open_card_shows_its_index(size, seating, large_text, deck, move_count):
    rules, bottom, open_seats = seating
    n, seats = rules.trick_count, rules.seats
    hands = tuple(tuple(deck[seat * n :][:n]) for seat in range(seats))
    deal = Deal.start(rules, seats - 1, hands, tuple(deck[seats * n :])).play(str(n)).play("S")
    for _ in range(move_count):
        deal = deal.play(deal.legal_moves()[0])
    counter = deal.phase is Phase.PLAYING
    seen = viewpoint_of(replace(Match.start(rules), deals=(deal,)), bottom, open_seats)
    layout = table_for(size, (rules, bottom, seen.open_seats), large_text, counter)
    tableau = tableau_of(seen, Settings())
    places = place_cards(tableau, layout, deal.dealer)
    assert len(places) == len(DECK)
    for seat in open_seats:
        for card in tableau.hands[seat]:
            place, box = places[card], places[card].rect
            assert layout.seats[seat].cards.contains(shrunk(box))
            assert place.width >= (64 if seat == bottom else 38)
            # In a column the suit is beside the rank, and elsewhere beneath it.
            across, down = (0.55, STRIP_HEIGHT) if place.covered else (0.25, 0.33)
            index = QRectF(box.x(), box.y(), across * box.width(), (down - 0.01) * box.height())
            assert not any(o.z > place.z and o.rect.intersects(index) for o in places.values())
    assert layout.felt.contains(layout.stage)
    for seat, at in enumerate(layout.seats):
        assert not any(map(shrunk(layout.stage).intersects, (at.plate, at.pile, layout.tally))), (
            seat
        )
    for _, card in tableau.trick:
        assert layout.trick.contains(shrunk(places[card].rect))


@settings(max_examples=120)
@given(sizes, st.sampled_from([None, 1, 2, 3]), st.integers(1, 3), st.booleans(), st.booleans())
def test_a_remark_finds_room_that_nothing_else_needs(size, dummy, seat, large_text, counter):
    layout = lay_out(*size, 4, frozenset({0, dummy or 0}), large_text, counter)
    bubble = SpeechBubble()
    bubble.display(
        Saying(seat, "Çaylar benden, kâğıtlar senden be ortak.", "calm"), layout, True, 1
    )
    assert layout.felt.contains(bubble.box) and not bubble.box.isEmpty()
    taken = [layout.tally, layout.prompt, *(at.plate for at in layout.seats)]
    taken += [layout.seats[each].cards for each in layout.open_seats]
    # Only the most crowded table has anything else covered.
    if not (large_text and counter and layout.step < 16):
        taken += [box for at in layout.seats for box in (at.cards, at.pile)]
        taken += filter(None, [layout.counter])
    assert not any(map(bubble.box.intersects, taken))


@pytest.mark.parametrize("is_playing", [False, True])
def test_the_longest_remarks_get_their_bubble_in_the_smallest_window_with_large_text(is_playing):
    spoken = (script(regular.key)[each] for regular in REGULARS for each in (*Occasion, *Phrase))
    lines = {text for lines in spoken for line in lines for text in line}
    longest = sorted(
        lines, key=lambda text: (QFontMetricsF(font(16)).horizontalAdvance(text), text)
    )
    own = max(map(phrase_text, Phrase), key=len)
    tables = [(3, {0}), (4, {0})] + [(4, {0, dummy}) for dummy in (1, 2, 3)] * is_playing
    for (seats, opened), counter, text in product(tables, {False, is_playing}, longest[-3:]):
        layout = lay_out(900, 500, seats, frozenset(opened), True, counter, 0, len(opened) == 1)
        for seat in range(seats):
            bubble = SpeechBubble()
            bubble.display(Saying(seat, text if seat else own, "calm"), layout, is_playing, 1)
            assert not bubble.box.isEmpty(), (seats, opened, counter, seat, text)


def test_the_hand_is_sorted_as_the_player_likes():
    hand = tuple(card for card in DECK if str(card) in ("S2", "SA", "H5", "D9", "C3"))

    def order(**choices):
        return " ".join(map(str, sorted_hand(hand, "C", Settings(**choices))))

    assert order() == "SA S2 H5 C3 D9"
    assert order(sort_order="ascending") == "S2 SA H5 C3 D9"
    assert order(trump_first=True) == "C3 H5 SA S2 D9"
    assert (
        sorted_hand(tuple(card for card in hand if card.suit != "C"), None, Settings())[1].suit
        == "S"
    )


def naming_trump(match):
    return match.actor == 0 and match.deal.phase is Phase.NAMING_TRUMP


def opening_call(match):
    return my_call(match) and not match.deal.calls


@pytest.mark.parametrize("language", ["tr", "en"])
@pytest.mark.parametrize("large_text", [False, True])
def test_dialogs_and_prompts_fit_the_smallest_window(visit, language, large_text):
    visitor = visit(language=language, large_text=large_text)
    for match in (
        find("koz_maca", my_call),
        find("gommeli", opening_call, min_bid=1, forced_bid=1),
        find("ihale", naming_trump),
        find("gommeli", my_burial),
        find("esli_ihale", lambda match: my_card(match) and match.turn == 2),
    ):
        table = sit(visitor, match)
        visitor.wait_for_turn()
        pause(0)
        assert visitor.window.size().toTuple() == (900, 500)
        shown, layout = table.turn.dialog or table.prompt, table.view.table
        room = layout.middle
        assert room.adjusted(-1, -1, 1, 1).contains(QRectF(shown.geometry()))
        boxes = [each.geometry() for each in shown.findChildren(QPushButton) if each.isVisible()]
        assert not any(one.intersects(other) for one, other in combinations(boxes, 2))
        assert all(shown.rect().contains(box) for box in boxes)
        for each in (*shown.findChildren(QPushButton), table.bar.heading):
            if each.isVisible():
                assert each.fontMetrics().horizontalAdvance(each.text()) <= each.width(), (
                    each.text()
                )
        assert not any(each.text().endswith("…") for each in table.bar.findChildren(QLabel))


def test_resizing_mid_animation_leaves_every_card_in_its_place(visit):
    visitor = visit(speed="slow")
    visitor.click("New game")
    view = visitor.table.view
    wait_until(lambda: view.motion.moving)
    visitor.window.resize(1500, 950)
    pause(0)
    assert view.table.size.width() == 1500
    assert all(view.cards[card].place == place for card, place in view.places.items())
    check_table(visitor.table)
