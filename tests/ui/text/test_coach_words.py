from itertools import product

import pytest
from msgspec.structs import replace

from batak_desktop.coach.explain.counting import Count, count_hand
from batak_desktop.coach.explain.hint import Hint, WeighedMove
from batak_desktop.coach.explain.plan import Plan, Source
from batak_desktop.coach.explain.why import Odds, Reason, Whose, Why
from batak_desktop.engine import Rules
from batak_desktop.engine.cards import Suit
from batak_desktop.engine.moves import PASS, Bid
from batak_desktop.engine.position import Phase
from batak_desktop.ui.text.coach_words import hint_figures, hint_lines
from batak_desktop.ui.text.language import set_language
from batak_desktop.ui.text.reason_words import count_text, reason_parts, reason_text
from tests.bots.helpers import position
from tests.engine.support import cards

NAMES = ("Ayşe", "Cemil", "Nermin", "Rıza")
ESLI = Rules.for_variant("esli_ihale")
ACE, TWO, TEN = cards("DA S2 H10")


def test_a_card_hint_leads_with_words_and_keeps_the_figures_for_those_who_ask():
    reason = Reason(Why.DRAW_FIRST, ACE.suit, ACE, seat=1, odds=Odds.LIKELY)
    hint = Hint((TWO,), (WeighedMove(TWO, 41.6), WeighedMove(ACE, -8)), reason)
    assert hint_lines(hint, ESLI, NAMES) == (
        "Play ♠2: draw trumps first",
        "Otherwise Cemil would probably ruff ♦A.",
    )
    assert hint_figures(hint) == ("Play ♠2", "Expected points: ♠2 (+42) · ♦A (−8)")


@pytest.mark.parametrize(
    ("odds", "is_void", "seat", "english", "turkish"),
    [
        (
            Odds.CERTAIN,
            True,
            1,
            "Cemil has no diamonds, and will ruff",
            "Cemil kesin çakar, çünkü karosu yok",
        ),
        (Odds.LIKELY, False, 1, "Cemil will probably ruff it", "Cemil büyük ihtimalle çakar"),
        (Odds.POSSIBLE, False, None, "a rival may ruff it", "bir rakip belki çakar"),
    ],
)
def test_only_what_is_certain_is_said_as_fact(odds, is_void, seat, english, turkish):
    reason = Reason(Why.FORCE_RUFF, Suit.DIAMONDS, seat=seat, odds=odds, is_void=is_void)
    assert reason_text(reason, NAMES) == f"Wear down their trumps: {english}."
    set_language("tr")
    assert reason_text(reason, NAMES) == f"Rakibin kozunu eritin: {turkish}."


def counted():
    hands = ["SA SK SQ S5 S4 HA HK H3 DK D7 D3 D2 C8", "", "", ""]
    return count_hand(position("esli_ihale", hands, ""))


def test_a_bid_is_counted_as_a_player_counts():
    reason = Reason(Why.WITH_PARTNER, count=8, bid=10)
    hint = Hint(
        (Bid(10),), (WeighedMove(Bid(10), 90, 1.0),), reason, Phase.BIDDING, count=counted()
    )
    assert hint_lines(hint, ESLI, NAMES) == (
        "Bid 10: you count 8, and need 2 from your partner",
        "The count: 4 in spades, ♥A ♥K ♦K, 1 by ruffing clubs.",
    )
    assert hint_figures(hint)[0] == "Bid 10 (99% to make)"


def test_a_pass_gives_the_chance_of_the_best_bid_and_the_forced_bid_in_turkish():
    set_language("tr")
    choices = WeighedMove(PASS, 2.54), WeighedMove(Bid(5), -1.25, 0.354)
    reason = Reason(Why.TOO_WEAK, count=3, bid=5, chance=0.35)
    forced = Reason(Why.FORCED_BID, seat=0, bid=4, whose=Whose.OWN)
    hint = Hint((PASS,), choices, reason, Phase.BIDDING, (forced,))
    assert hint_lines(hint, ESLI, NAMES) == (
        "Pas deyin: 3 el görünüyor, 5 için şans ancak %35",
        "Herkes pas derse ihale 4 ile size kalır.",
    )
    assert hint_figures(hint) == (
        "Pas deyin (5 için şans %35)",
        "Beklenen puan: Pas (+2,5) · 5 (−1,2)",
    )


def test_a_count_does_not_end_in_a_number_that_the_next_sentence_could_run_into():
    set_language("tr")
    assert count_text(counted()) == "maça kozundan 4 el, ♥A ♥K ♦K, sineğe çakarak 1 el"


def test_a_plan_gives_the_sure_tricks_those_still_needed_and_where_to_find_them():
    sure, ruff = Count(Suit.SPADES, 4, (ACE,), ()), Source(Suit.CLUBS, by_ruffing=True)
    plan = Plan(9, sure, (ruff, ruff, Source(Suit.HEARTS)))
    hint = Hint((TWO,), (), Reason(Why.ALL_EQUAL), plan=plan)
    assert hint_lines(hint, ESLI, NAMES)[1] == (
        "Plan: 5 to count on (4 in spades, ♦A), and 4 more to find. "
        "Look for another 2 by ruffing clubs, 1 in hearts. The rest will take luck."
    )
    plan = Plan(3, Count(Suit.SPADES, 0, (ACE,), ()), (), defends=True)
    assert hint_lines(replace(hint, plan=plan), ESLI, NAMES)[1] == (
        "Plan: the defence needs 3 more to sink the bid. You can count on ♦A. "
        "The rest must come from your partner."
    )


def test_level_cards_share_one_figure():
    choices = tuple(WeighedMove(card, -12) for card in cards("S2 S4 S7"))
    hint = Hint(cards("S2"), choices, Reason(Why.BEST_ON_AVERAGE))
    assert hint_figures(hint)[1] == "All the same: ♠2 ♠4 ♠7 (−12.0)"


@pytest.mark.parametrize("language", ["en", "tr"])
def test_every_reason_has_short_words_that_name_no_auction_where_there_may_be_none(language):
    set_language(language)
    in_auctions = Why.PARTNERS_BID, Why.FORCED_BID, Why.DEALT_AGAIN
    for why, is_void, whose in product(Why, (False, True), (None, *Whose)):
        reason = Reason(why, Suit.DIAMONDS, TEN, TEN, 2, 2, 8, 0.5, Odds.LIKELY, is_void, whose)
        parts = reason_parts(reason, NAMES)
        assert parts[0] and max(map(len, parts)) <= 70, parts
        assert why in in_auctions or "ihale" not in " ".join(parts)


def test_the_dummy_is_called_the_dummy_even_when_the_player_sits_there():
    reason = Reason(Why.SHORTEN, Suit.CLUBS, seat=0, odds=Odds.LIKELY, whose=Whose.DUMMY)
    assert reason_text(reason, ("You", *NAMES[1:])) == (
        "Clear the clubs for a ruff: the dummy will probably ruff clubs later."
    )
