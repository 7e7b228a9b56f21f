from itertools import product

import pytest

from batak_desktop.coach.explain.counting import count_hand
from batak_desktop.coach.explain.hint import Choice, Hint
from batak_desktop.coach.explain.reasons import reason_for
from batak_desktop.coach.explain.why import Odds, Reason, Why
from batak_desktop.engine import Rules
from batak_desktop.engine.cards import Suit
from batak_desktop.engine.moves import PASS, Bid
from batak_desktop.ui.text.coach_words import hint_figures, hint_lines
from batak_desktop.ui.text.language import set_language
from batak_desktop.ui.text.reason_words import reason_text
from tests.bots.helpers import position
from tests.coach.support import actors_view, ending
from tests.engine.support import cards

NAMES = ("Ayşe", "Cemil", "Nermin", "Rıza")
ESLI = Rules.for_variant("esli_ihale")
ACE, TWO, TEN = cards("DA S2 H10")


def test_a_card_hint_leads_with_words_and_keeps_the_figures_for_those_who_ask():
    reason = Reason(Why.DRAW_FIRST, ACE.suit, ACE, seat=1, odds=Odds.LIKELY, is_out=True)
    hint = Hint((TWO,), (Choice(TWO, 41.6), Choice(ACE, -8)), reason)
    assert hint_lines(hint, ESLI, NAMES) == (
        "Play ♠2: draw trumps first",
        "Cemil has no diamonds and would probably ruff ♦A.",
    )
    assert hint_figures(hint) == ("Play ♠2", "Expected points: ♠2 (+42) · ♦A (−8)")


@pytest.mark.parametrize(
    ("odds", "is_out", "seat", "english", "turkish"),
    [
        (
            Odds.CERTAIN,
            True,
            1,
            "Cemil has no diamonds and would ruff",
            "Cemil kesin çakar, çünkü karosu yok",
        ),
        (
            Odds.LIKELY,
            False,
            1,
            "Cemil would probably ruff diamonds",
            "Cemil karoya büyük ihtimalle çakar",
        ),
        (
            Odds.POSSIBLE,
            False,
            None,
            "a rival might ruff diamonds",
            "bir rakip karoya belki çakar",
        ),
    ],
)
def test_only_what_is_certain_is_said_as_fact(odds, is_out, seat, english, turkish):
    reason = Reason(Why.AVOID_RUFF, Suit.DIAMONDS, seat=seat, odds=odds, is_out=is_out)
    assert reason_text(reason, NAMES) == f"Do not lead diamonds: {english}."
    set_language("tr")
    assert reason_text(reason, NAMES) == f"Karo açmayın: {turkish}."


def counted(variant="esli_ihale"):
    hands = ["SA SK SQ S5 S4 HA HK H3 DK D7 D3 D2 C8", "", "", ""]
    return count_hand(position(variant, hands, ""))


def test_a_bid_is_counted_as_a_player_counts():
    hint = Hint((Bid(10),), (Choice(Bid(10), 90, 1.0),), count=counted())
    assert hint_lines(hint, ESLI, NAMES) == (
        "Bid 10: you count 8, and need 2 from your partner",
        "The count: 4 in spades, ♥A ♥K ♦K, 1 by ruffing clubs.",
    )
    assert hint_figures(hint)[0] == "Bid 10 (99% to make)"


def test_a_pass_gives_the_chance_of_the_best_bid_in_turkish_figures():
    set_language("tr")
    hint = Hint((PASS,), (Choice(PASS, 2.54), Choice(Bid(5), -1.25, 0.354)))
    assert hint_figures(hint) == (
        "Pas deyin (5 için şans %35)",
        "Beklenen puan: Pas (+2,5) · 5 (−1,2)",
    )


def test_the_player_is_not_called_the_partner_when_the_dummy_plays():
    deal = ending("esli_ihale", "HA D2", "H4 D3", "H2 H6", "H8 D5", moves="HA H4")
    reason = reason_for(actors_view(deal), cards("H2"))
    assert reason_text(reason, NAMES) == "Your own card already has the trick."


def test_a_pass_over_a_likely_bid_says_why():
    hint = Hint((PASS,), (Choice(PASS, 50), Choice(Bid(8), 35, 0.71)), count=counted())
    assert hint_lines(hint, ESLI, NAMES)[0] == "Pass: 8 is sound too, but passing pays as much"


def test_level_cards_share_one_figure():
    choices = tuple(Choice(card, -12) for card in cards("S2 S4 S7"))
    assert hint_figures(Hint(cards("S2"), choices))[1] == "All the same: ♠2 ♠4 ♠7 (−12.0)"


@pytest.mark.parametrize("language", ["en", "tr"])
def test_every_reason_has_words_that_fit_the_strip(language):
    set_language(language)
    for why, for_dummy, is_out, is_you in product(Why, *[(False, True)] * 3):
        reason = Reason(why, Suit.DIAMONDS, TEN, TEN, 2, Odds.LIKELY, is_out, is_you, for_dummy)
        choices = tuple(Choice(TEN, -12.5 - n) for n in range(3))
        hint = Hint((TEN,), choices, reason, over_rivals=for_dummy)
        lines = *hint_lines(hint, ESLI, NAMES), *hint_figures(hint)
        assert max(map(len, lines)) <= 62, lines


def test_a_player_who_plays_for_the_declarer_is_called_the_dummy_and_not_you():
    reason = Reason(Why.GIVE_RUFF, Suit.CLUBS, seat=0, is_out=True)
    assert reason_text(reason, ("You", *NAMES[1:])) == (
        "Lead for a ruff: the dummy has no clubs and would ruff."
    )
