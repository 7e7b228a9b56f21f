"""What is said of a card is checked on whole deals, through the engine."""

import random
from functools import cache

import pytest

from batak_desktop.bots.heuristic import rules_of_thumb
from batak_desktop.coach.claims.sweep import find_sweep
from batak_desktop.coach.explain.advice import advise
from batak_desktop.coach.explain.card_reasons import reasons_for
from batak_desktop.coach.explain.certainty import is_certain
from batak_desktop.coach.explain.comparison import (
    LEAST_CHANCE,
    CardComparison,
    explain,
    real_lines,
)
from batak_desktop.coach.explain.forecasts import (
    AFTER_THE_WORSE,
    AT_ONCE,
    EVENTS,
    PlayedLine,
    comes_true_in,
)
from batak_desktop.coach.explain.situation import Situation
from batak_desktop.coach.explain.why import Odds, Purpose, Reason, Whose, Why
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.position import Phase, tricks_left
from batak_desktop.engine.variants import VARIANTS
from tests.bots.helpers import house_rules, position
from tests.coach.sentences import facts_hold, happens, happens_in_this_trick, players_seats
from tests.coach.support import actors_view, fitting_deals, reshuffled
from tests.engine.support import cards


@cache
def choices(rounds, standard=False):
    """Positions of every game, each with two of its legal cards."""
    found = []
    for seed, variant in enumerate([*VARIANTS, "esli_ihale", "pairs"] * rounds):
        rng = random.Random(seed)
        if variant == "pairs":
            deal = Match.start(Rules.for_variant("koz_maca", teams=True), f"reasons {seed}").deal
            deal = deal.play("0")
        else:
            is_standard = standard or seed % 2
            rules = Rules.for_variant(variant) if is_standard else house_rules(variant, rng)
            deal = Match.start(rules, f"reasons {seed}").deal
        while not deal.is_over:
            if deal.phase is Phase.PLAYING and len(legal := deal.legal_moves()) > 1:
                found.append((deal, *rng.sample(legal, 2)))
            deal = deal.play(rules_of_thumb.choose(actors_view(deal)))
    return found


def played_out(deal, rng):
    while not deal.is_over:
        deal = deal.play(rng.choice(deal.legal_moves()))
    return deal


def test_every_fact_is_true_of_the_deal_and_of_others_that_fit_the_view():
    seen = set()
    for number, (deal, _, worse) in enumerate(choices(2)):
        now = Situation(actors_view(deal))
        twins = [deal, *reshuffled(deal, deal.actor, number, swaps=number % 8 == 0)]
        for card in deal.legal_moves():
            for reason in reasons_for(now, card, None if worse == card else worse):
                seen.add(reason.why)
                for twin in twins:
                    assert facts_hold(twin, card, reason), (reason, card, twin)
    for_cards = {why for why in Why if Reason(why).purpose}
    assert for_cards - seen == {Why.SWEEP, Why.DRAW_AND_SWEEP}  # `test_sweep` proves those.


def test_a_forecast_is_counted_exactly_when_the_engine_shows_it():
    seen, rng = set(), random.Random(0)
    endings = (choice for choice in choices(9) if tricks_left(choice[0]) <= 6)
    for deal, *pair in (*choices(1), *endings):
        view = actors_view(deal)
        now, ends = Situation(view), {card: played_out(deal.play(card), rng) for card in pair}
        tried = ((r, *cards) for cards in (pair, pair[::-1]) for r in reasons_for(now, *cards))
        for reason, better, worse in tried:
            if reason.why in EVENTS:
                end = ends[worse if reason.why in AFTER_THE_WORSE else better]
                counted = comes_true_in(reason, PlayedLine.of(view, end.moves[len(deal.moves) :]))
                assert (counted is not None) == happens(deal, reason, end), (reason, end)
                seen.update([reason.why] * (counted is not None))
    assert set(EVENTS) - seen == set()


def cannot_be_stopped(start, deal, reason):
    """The player picks the cards of their own hands, and the others try everything."""
    if len(deal.tricks) > len(start.tricks) and reason.why in AT_ONCE:
        return happens_in_this_trick(start, reason, deal.tricks[-1])
    if deal.is_over:
        return happens(start, reason, deal)
    results = (cannot_be_stopped(start, deal.play(card), reason) for card in deal.legal_moves())
    return any(results) if deal.turn in players_seats(start) else all(results)


def forecasts(deal, better, worse):
    now = Situation(actors_view(deal))
    for reason in reasons_for(now, better, worse):
        if reason.why in EVENTS:
            card = worse if reason.why in AFTER_THE_WORSE else better
            yield reason, card, is_certain(now, reason, card)


def test_what_is_said_as_certain_cannot_be_stopped_on_any_deal_tried():
    proved = set()
    for deal, better, worse in choices(2):
        is_small = tricks_left(deal) <= 5 or len(deal.trick) >= 2
        for reason, card, is_proved in forecasts(deal, better, worse) if is_small else ():
            if is_proved and (reason.why in AT_ONCE or tricks_left(deal) <= 3):
                proved.add(reason.why)
                for twin in (deal, *reshuffled(deal, deal.actor, 1, swaps=2)):
                    assert cannot_be_stopped(twin, twin.play(card), reason), (reason, twin)
    assert len(proved) >= 15


def test_in_the_last_two_tricks_all_that_is_certain_is_said_to_be():
    certain = 0
    for deal, better, worse in choices(3):
        if tricks_left(deal) == 2 and not deal.rules.has_kitty:
            twins = fitting_deals(deal, deal.actor)
            for reason, card, is_proved in forecasts(deal, better, worse):
                holds = all(cannot_be_stopped(twin, twin.play(card), reason) for twin in twins)
                assert is_proved == holds, (reason, deal)
                certain += holds
    assert certain >= 10


def test_the_words_for_odds_match_how_often_a_forecast_comes_true_on_the_real_deal():
    results = {odds: [] for odds in Odds}
    for deal, better, worse in choices(1, standard=True)[::2]:
        view = actors_view(deal)
        reason = CardComparison.on_likely_deals(view, better, worse, 24).purpose()
        if reason.why in AT_ONCE and reason.why not in AFTER_THE_WORSE:
            after = deal.play(better)
            while after.trick:
                after = after.play(rules_of_thumb.choose(actors_view(after)))
            results[reason.odds].append(happens_in_this_trick(deal, reason, after.tricks[-1]))
    likely, possible = results[Odds.LIKELY] + results[Odds.NEAR_CERTAIN], results[Odds.POSSIBLE]
    assert min(map(len, (likely, possible, results[Odds.CERTAIN]))) >= 10
    assert sum(possible) / len(possible) < LEAST_CHANCE[Odds.LIKELY] <= sum(likely) / len(likely)


def test_an_example_ends_better_for_the_better_card_and_bears_the_reason_out():
    shown = 0
    for deal, better, worse in choices(1, standard=True)[::4]:
        view = actors_view(deal)
        reason, lines = explain(view, [better], [worse], 30)
        if lines:
            shown += 1
            good, bad = lines.ends(view)
            assert (lines.better[0], lines.worse[0]) == (better, worse)
            own, rivals = deal.turn, Situation(view).rivals
            sunk = [sum(end.scores[seat].points < 0 for seat in rivals) for end in (good, bad)]
            assert good.scores[own].points > bad.scores[own].points or sunk[0] > sunk[1]
            if reason and reason.why in EVENTS:
                assert happens(deal, reason, bad if reason.why in AFTER_THE_WORSE else good)
    assert shown >= 20


# Seat 1 has ruffed a diamond, and seat 0 is back on lead with the top trumps and the ace.
RUFFER = (
    "SA SK SQ SJ S10 S9 HA H2 DA DK C2 C3 C4",
    "S2 S3 S4 H3 H4 H5 H6 H7 C5 C6 C7 C8 C9",
    "S5 S6 H8 H9 H10 D2 D3 D4 D5 D6 D7 C10 CJ",
    "S7 S8 HJ HQ HK D8 D9 D10 DJ DQ CQ CK CA",
)
OPENING = "7 pass pass pass S DK S2 D2 D8 H3 H8 HJ HA"


def test_drawing_trumps_is_explained_by_the_rival_who_would_ruff_the_ace():
    view = position("klasik", RUFFER, OPENING)
    reason, lines = explain(view, cards("SA"), cards("DA"))
    assert (reason.why, reason.seat, reason.card) == (Why.DRAW_FIRST, 1, *cards("DA"))
    assert reason.is_void and reason.odds is not Odds.CERTAIN and lines.hands[0] == view.hand
    assert advise(view, 600).reason.purpose is Purpose.DRAW_TRUMPS


def test_the_real_cards_are_shown_only_if_they_bear_the_reason_out():
    view = position("klasik", RUFFER, OPENING)
    better, worse = cards("S9 DA")
    reason, lines = explain(view, [better], [worse])
    real = lines.start(view)
    assert real_lines(real, better, worse, reason).is_real and not lines.is_real
    assert real_lines(real, worse, better, None) is None


def test_no_reason_is_given_against_a_card_that_does_just_the_same():
    view = position("klasik", RUFFER, OPENING)
    assert explain(view, cards("SA"), cards("SK"), 40) == (None, None)


def purpose_of(view, card):
    return CardComparison.on_likely_deals(view, *cards(card), None, 40).purpose()


def test_the_ace_of_trumps_is_certain_to_win_and_a_plain_ace_is_not():
    hands = ["S3 H4", "SA S5 HA H5 H3 D2 D3 D4 D5 C2 C3 C4 C5", "", ""]
    for lead, ace in (("S3", "SA"), ("H4", "HA")):
        reason = purpose_of(position("ihalesiz", hands, lead, trump_lead="free"), ace)
        assert reason.why is Why.CASH and (reason.odds is Odds.CERTAIN) == (ace == "SA")


@pytest.mark.parametrize(
    ("card", "why", "whose"),
    [
        ("H2", Why.GIVE_RUFF, Whose.DUMMY),
        ("D2", Why.CROSS, Whose.DUMMY),
        ("CQ", Why.FORCE_OUT, None),
        ("SA", Why.DRAW_TRUMPS, None),
        ("S2", Why.DRAW_ACROSS, Whose.DUMMY),
    ],
)
def test_a_declarers_lead_is_said_to_be_for_what_a_player_leads_it(card, why, whose):
    declarer = "SA SQ SJ S10 S2 H4 H3 H2 D3 D2 CK CQ C2"
    dummy = "SK S4 S3 DA DK D9 D8 D7 D6 C6 C5 C4 C3"
    hands = [declarer, "S9 S8 CA", dummy, "S7 S6"]
    view = position("esli_ihale", hands, "8 pass pass pass S", trump_lead="free")
    reason = purpose_of(view, card)
    assert (reason.why, reason.whose) == (why, whose)


def test_a_seat_that_has_its_bid_hears_no_argument_for_winning_where_yan_sinks():
    hands = ["HA HK HQ H2 DA D2 S2 S3 C2 C3 C4 C5 C6", "H3 H6 H9", "H4 H7 H10", "H5 H8 HJ"]
    needy = position("koz_maca", hands, "1 4 4 4", yan=1)
    assert purpose_of(needy, "HA").why is Why.TAKE_TO_MAKE
    full = position("koz_maca", hands, "1 4 4 4 HA H3 H4 H5", yan=1)
    assert purpose_of(full, "D2") == Reason(Why.STAY_UNDER, count=1)
    assert purpose_of(full, "DA").purpose is Purpose.DUCK


@pytest.mark.parametrize(
    ("lead", "card", "why"),
    [("DA", "D2", Why.NEARLY_VOID), ("C3", "C4", Why.RAISE_LOW)],
)
def test_a_low_card_that_follows_suit_is_said_to_be_for_what_comes_later(lead, card, why):
    hands = ["DA HA C3", "S9 S8 S4 S3 D5 D2 HQ H3 H2 CJ C6 C5 C4", "", ""]
    assert purpose_of(position("ihalesiz", hands, lead), card).why is why


def test_a_line_shown_for_taking_all_the_rest_takes_them():
    shown = 0
    for deal, *_ in choices(9):
        view = actors_view(deal)
        if tricks_left(deal) <= 7 and (sweep := find_sweep(view)) and sweep.is_best:
            now, first = Situation(view), sweep.plan[()][0]
            better = max(card for card in now.legal if now.are_equal(card, first))
            worse = [card for card in now.legal if not now.are_equal(card, first)][:1]
            if worse and (lines := explain(view, [better], worse, 8).lines):
                shown += 1
                taken = lines.ends(view)[0].scores[deal.turn].taken
                assert taken == deal.score_so_far(deal.turn, tricks_left(deal)).taken
                assert lines.better[0] == better
    assert shown >= 5


def test_one_who_plays_for_a_partner_hears_their_own_hand_called_their_own():
    cross = Reason(Why.CROSS, seat=2, whose=Whose.DUMMY)
    assert cross.told_to(0) == cross and cross.told_to(2).whose is Whose.OWN
    assert Reason(Why.CROSS, seat=0, whose=Whose.OWN).told_to(2).whose is Whose.DUMMY
