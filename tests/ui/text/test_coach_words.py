from itertools import product

import pytest

from batak_desktop.coach.hint import Choice, Hint
from batak_desktop.coach.reasons import Reason, Why, reason_for
from batak_desktop.engine.cards import Suit
from batak_desktop.engine.moves import PASS, Bid
from batak_desktop.ui.text.coach_words import hint_lines, reason_text
from batak_desktop.ui.text.language import set_language
from tests.coach.support import actors_view, ending
from tests.engine.support import cards

FOR_CALLS = {
    Why.PARTNERS_BID: PASS,
    Why.NO_ACE: PASS,
    Why.NO_LONG_SUIT: PASS,
    Why.NOTHING_HIGH: Bid(0),
    Why.LONG_SUIT: Bid(10),
    Why.TRUMPS_HELD: Bid(10),
    Why.FOR_THE_PLACE: Bid(10),
    Why.LONGEST_SUIT: Suit.DIAMONDS,
    Why.ACE_AND_KING: Suit.DIAMONDS,
}


def test_a_card_hint_gives_the_move_its_reason_and_the_figures():
    ace, two = cards("HA H2")
    hint = Hint((ace,), (Choice(ace, 41.6), Choice(two, -8)), Reason(Why.HIGHEST_LEFT, ace.suit))
    assert hint_lines(hint) == (
        "Play ♥A: the highest heart left",
        "Expected points: ♥A (+42) · ♥2 (−8)",
    )


def test_a_pass_gives_the_chance_of_the_best_bid_in_turkish_figures():
    set_language("tr")
    hint = Hint((PASS,), (Choice(PASS, 2.54), Choice(Bid(5), -1.25, 0.354)))
    assert hint_lines(hint) == (
        "Pas deyin (5 için şans %35)",
        "Beklenen puan: Pas (+2,5) · 5 (−1,2)",
    )


def test_the_player_is_not_called_the_partner_when_the_dummy_plays():
    deal = ending("esli_ihale", "HA D2", "H4 D3", "H2 H6", "H8 D5", moves="HA H4")
    reason = reason_for(actors_view(deal), cards("H2"))
    assert reason_text(reason) == "your own card already has the trick"


def test_a_pass_over_a_likely_bid_says_why():
    hint = Hint((PASS,), (Choice(PASS, 50), Choice(Bid(8), 35, 0.71)), Reason(Why.NO_ACE))
    assert hint_lines(hint)[0] == "Pass: 8 may well make (71%), but pays no more"


def test_level_cards_share_one_figure_and_a_forced_card_has_none():
    choices = tuple(Choice(card, -12) for card in cards("S2 S4 S7"))
    assert hint_lines(Hint(cards("S2"), choices))[1] == "All the same: ♠2 ♠4 ♠7 (−12.0)"
    assert hint_lines(Hint(cards("S2"), choices[:1], Reason(Why.ONLY_CARD)))[1] == ""


def test_no_bid_is_called_certain():
    assert hint_lines(Hint((Bid(8),), (Choice(Bid(8), 90, 1.0),)))[0] == "Bid 8 (99% to make)"


@pytest.mark.parametrize("language", ["en", "tr"])
@pytest.mark.parametrize("over_rivals", [False, True])
def test_both_lines_fit_the_strip_at_their_longest(language, over_rivals):
    set_language(language)
    for why, for_dummy in product(Why, (False, True)):
        burial = why is Why.LEAVES_VOID
        moves = (
            (FOR_CALLS[why],) if why in FOR_CALLS else cards("S10 H10 D10 C10")[: 1 + 3 * burial]
        )
        other = Bid(11) if why in FOR_CALLS else moves[0]
        choices = tuple(
            Choice(move, -12.5 - n, 0.45) for n, move in enumerate((moves[-1], other, other))
        )
        hint = Hint(
            moves,
            choices,
            Reason(why, Suit.DIAMONDS, 5 if why is Why.NO_LONG_SUIT else 10, for_dummy),
            burial,
            over_rivals,
        )
        assert max(map(len, hint_lines(hint))) <= 55, hint_lines(hint)
