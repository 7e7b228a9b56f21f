"""“Show me”."""

import pytest
from PySide6.QtCore import Qt

from batak_desktop.coach.explain.lines import Lines
from batak_desktop.coach.explain.playouts import on_likely_deals, on_real_deal
from batak_desktop.coach.explain.why import Reason, Why
from batak_desktop.coach.review.findings import Judgement
from batak_desktop.coach.review.kept import to_data
from batak_desktop.engine.cards import Card, Suit
from batak_desktop.game.about import about_of
from batak_desktop.game.reviews.hands import finished_hands
from batak_desktop.ui.kit.controls.layouts import scroll_area_of, scroll_to
from batak_desktop.ui.shell.tables import show_lines
from batak_desktop.ui.table.lines import Comparison, LinesScreen
from tests.coach.support import actors_view, ending, sample_review
from tests.engine.support import cards
from tests.positions import find, my_card, seated, sit
from tools.soak.table_checks import check_cards, check_table
from tools.visitor import wait_until

Key = Qt.Key


def in_sight(screen):
    return {piece for piece in screen.view.cards if isinstance(piece, Card)}


def second_lead(match):
    deal = match.deal
    return my_card(match, 4) and len(deal.tricks) == 1 and not deal.trick and deal.declarer == 0


def test_a_hints_lines_are_played_by_one_key_and_the_match_is_as_it_was(visit):
    visitor, match = visit(), find("esli_ihale", second_lead)
    table = sit(visitor, match)
    visitor.wait_for_turn()
    visitor.press(Key.Key_H)
    wait_until(lambda: table.prompt.button.text() == "Show me")
    hinted, advice = table.game.match, table.prompt.text
    visitor.click("Show me")
    screen = visitor.window.current
    assert screen.bar.heading.text() == "A likely deal"
    screen.choice.chosen.emit(0)
    assert "a guess" in screen.prompt.text
    for line, onward in enumerate(("And with", "Close")):
        wait_until(lambda text=onward: screen.prompt.button.text().startswith(text))
        assert screen.line == line and screen.prompt.text.startswith("With these cards your side")
        visitor.press(Key.Key_Shift)  # Or the next Enter is taken for the tail of the last.
        visitor.press(Key.Key_Return)
    assert visitor.wait_for_turn()
    wait_until(lambda: visitor.table.prompt.text == advice)
    check_table(visitor.table)
    assert visitor.table.game.match == hinted and hinted.deal == match.deal


def test_the_hint_comes_back_once_the_cover_is_lifted(visit):
    visitor = visit()
    table = sit(visitor, find("esli_ihale", second_lead), people=[0, 1])

    def lift_cover():
        wait_until(lambda: visitor.table and visitor.table.cover)
        visitor.click(visitor.table.cover.button)

    lift_cover()
    visitor.wait_for_turn()
    visitor.press(Key.Key_H)
    wait_until(lambda: table.prompt.button.text() == "Show me")
    advice = table.prompt.text
    visitor.click("Show me")
    visitor.press(Key.Key_Escape)
    lift_cover()
    wait_until(lambda: visitor.table.prompt.text == advice)


@pytest.mark.parametrize("variant", ["gommeli", "defineli"])
def test_the_guessed_hands_lie_open_and_are_called_a_guess(visit, variant):
    visitor = visit()
    match = seated(find(variant, lambda m: my_card(m, 3) and len(m.deal.tricks) == 8))
    view = match.view(0)
    low, *_, high = view.legal_moves()
    hands, _, after = on_likely_deals(view, (low, high), 1, 0)
    lines = Lines(hands[0], after[low][0].cards, after[high][0].cards)
    show_lines(visitor.window, visitor.routes.services, Comparison(view, about_of(match), lines))
    screen = visitor.window.current
    for key, line in ((Key.Key_Up, lines.better), (Key.Key_Down, lines.worse)):
        visitor.press(key)
        assert "a guess" in screen.prompt.text
        assert in_sight(screen) >= set(line) and screen.view.shot.viewpoint.hands == hands[0]
        for _ in line:
            visitor.press(Key.Key_Right)
            check_cards(screen.view)
        assert screen.count == len(line)


def test_real_cards_lie_open_and_each_line_plays_just_the_trick_that_makes_its_point(visit):
    deal = ending("ihale", "SA DA C2", "S2 C9 C8", "D5 D4 C4", "D7 D6 C5", bid=5, turn=0)
    better = cards("SA S2 C4 C5 DA C8 D4 D6 C2 C9 D5 D7")
    worse = cards("DA S2 D4 D6 C9 C4 C5 C2 C8 D5 D7 SA")
    lines = Lines(deal.hands, better, worse, is_real=True)
    reason = Reason(Why.DRAW_FIRST, Suit.DIAMONDS, better[4], seat=1)
    visitor = visit()
    about = about_of(seated(find("ihale", lambda match: True)))
    show_lines(
        visitor.window, visitor.routes.services, Comparison(actors_view(deal), about, lines, reason)
    )
    screen = visitor.window.current
    assert isinstance(screen, LinesScreen) and screen.count == 4
    assert screen.prompt.text == "Suppose you play ♠A. This is how trick 12 begins."
    assert screen.bar.heading.text() == "The real cards" and "guess" not in screen.prompt.text
    assert [each.text() for each in screen.choice.buttons.values()] == [
        "♠A: 2 tricks",
        "♦A: 1 trick",
    ]
    wait_until(lambda: screen.prompt.button.text() == "And with ♦A?")
    assert screen.count == 8
    visitor.click(screen.prompt.button)
    wait_until(lambda: screen.prompt.button.text() == "Close")
    assert screen.count == 4 and screen.view.shot.marked == set(cards("S2"))


def test_another_seats_finding_is_shown_from_that_seat_and_the_way_back_returns_to_it(visit):
    visitor = visit()
    match = seated(find("esli_ihale", lambda m: m.is_over, hand_count=1), people=(0, 1))
    seat = next(seat for seat in (1, 2) if seat != match.deal.dummy)
    review = sample_review(finished_hands(match, seat)[0])
    *_, finding = review.findings
    before, (better,), (worse,) = finding.decision.before, finding.better, finding.worse
    after = on_real_deal(before, (better, worse)).after
    lines = Lines(before.hands, after[better][0].cards, after[worse][0].cards, is_real=True)
    shown = {finding.decision: Judgement(30, 1, finding.verdict._replace(lines=lines))}
    kept = to_data(review._replace(judged=tuple((dict(review.judged) | shown).items())))
    visitor.archive.reviews.save(match.about["id"], len(match.deals) - 1, kept, 0, 0, seat)
    visitor.routes.review(match, seat)
    visitor.settle()
    scroll_to(scroll_area_of(visitor.button("Show me")), visitor.button("Show me"))
    visitor.click("Show me")
    assert visitor.window.current.view.shot.viewpoint.seat == seat
    visitor.press(Key.Key_Escape)
    visitor.settle()
    assert visitor.window.focusWidget() is visitor.button("Show me")
