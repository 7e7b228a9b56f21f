import random
from itertools import combinations

import pytest

from batak_desktop.coach.claims.claim import is_certain
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.cards import DECK
from batak_desktop.engine.position import Phase
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.engine.view import View
from tests.bots.helpers import house_rules, random_deal
from tests.coach.support import actors_view, ending, fitting_deals, reshuffled
from tests.engine.support import spelled


def counts(deal):
    in_pairs = deal.rules.variant == "esli_ihale"
    return deal.taken[0] + deal.taken[2] if in_pairs else deal.taken


def every_line(deals):
    while not deals[0].is_over:
        later = (deal.play(move) for deal in deals for move in deal.legal_moves())
        deals = list({(d.hands, d.turn, d.trick, d.taken): d for d in later}.values())
    return set(map(counts, deals))


def random_line(deal, rng):
    while not deal.is_over:
        deal = deal.play(rng.choice(deal.legal_moves()))
    return counts(deal)


def late_positions(variant, hands, cards_left):
    for seed in range(hands):
        rules = house_rules(variant, random.Random(seed))
        for deal in random_deal(rules, seed):
            if deal.phase is Phase.PLAYING and len(deal.hands[deal.turn]) in cards_left:
                yield deal


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_claim_agrees_with_every_line_on_every_deal_that_fits(variant, hands=14):
    verdicts = set()
    for deal in late_positions(variant, hands, (1, 2)):
        view = actors_view(deal)
        if len(view.unseen) <= (6 if variant == "gommeli" else 4):
            certain = len(every_line(fitting_deals(deal, view.seat))) == 1
            assert is_certain(view) == certain, deal
            verdicts.add(certain)
    assert verdicts == {True, False}


def test_three_tricks_shared_with_the_dummy_agree_with_every_line(endings=12):
    rng, verdicts = random.Random(3), set()
    for _ in range(endings):
        # The declaring pair gets most of the high cards, or there would be few claims.
        pack = sorted(rng.sample(DECK[9:], 12), key=lambda card: -card.rank - rng.gauss(0, 2))
        ours, theirs = rng.sample(pack[:6], 6), pack[6:]
        house = {rule: rng.random() < 0.5 for rule in ("raise_over_previous", "overtrump")}
        deals = []
        for right in combinations(theirs, 3):
            hands = ours[:3], right, ours[3:], set(theirs) - set(right)
            deals.append(ending("esli_ihale", *map(spelled, hands), **house))
        claimed = is_certain(actors_view(deals[0]))
        varies = len({random_line(deal, rng) for deal in deals}) > 1
        assert claimed == (not varies and len(every_line(deals)) == 1), deals[0].hands
        verdicts.add(claimed)
    assert verdicts == {True, False}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_longer_claim_holds_when_the_hidden_cards_are_reshuffled(variant, hands=20):
    rng, claims = random.Random(1), 0
    for deal in late_positions(variant, hands, range(3, 7)):
        if is_certain(view := actors_view(deal)):
            claims += 1
            twins = [deal, *reshuffled(deal, view.seat, claims, swaps=3)]
            assert len({random_line(twin, rng) for twin in twins * 2}) == 1, deal
            assert all(is_certain(View.of(twin, view.seat)) for twin in twins)
    assert claims


WINNERS = ("HA HK DA CA CK", "H2 H3 D2 C2 C3", "H4 H5 D3 C4 C5", "H6 D4 D5 C6 C7")


def test_a_hand_of_winners_on_lead_claims():
    assert is_certain(actors_view(ending("ihale", *WINNERS)))


def test_winners_cannot_claim_while_a_trump_is_out():
    assert not is_certain(actors_view(ending("ihale", *WINNERS[:3], "S2 D4 D5 C6 C7")))


def test_the_players_own_careless_line_counts():
    # Drawing the trump first takes everything, but the heart may be led at once.
    deal = ending("ihale", "SA HA", "S2 C2", "H3 C3", "H4 C4")
    assert not is_certain(actors_view(deal))


def test_top_trumps_claim_in_the_middle_of_a_trick():
    hands = ("SA SK SQ SJ S10 S9", "S2 H2 H3 D2 C2 C3", "S3 H4 H5 D3 C4 C5", "HA H6 D4 D5 C6 C7")
    assert is_certain(actors_view(ending("klasik", *hands, turn=3, moves="HA")))


def test_winners_shared_with_the_dummy_claim():
    hands = (
        "SA SK SQ HA HK D2 C2",
        "H3 H4 H7 D3 D4 C3 C4",
        "S5 S4 S3 S2 H2 DA CA",
        "H5 H6 H8 D5 D6 C5 C6",
    )
    assert is_certain(actors_view(ending("esli_ihale", *hands)))


def test_a_defender_concedes_to_the_dummys_winners():
    deal = ending("esli_ihale", *WINNERS[1:2], WINNERS[0], *WINNERS[2:], turn=1, declarer=3)
    assert is_certain(View.of(deal, 0))


def test_a_search_that_runs_out_of_steps_does_not_claim():
    hands = ("SA SK SQ", "S2 H2 D2", "S3 H4 D3", "HA H6 D4")
    view = actors_view(ending("klasik", *hands, turn=3, moves="HA"))
    assert is_certain(view)
    assert not is_certain(view, most_steps=3)


def test_nothing_is_claimed_before_the_play_or_after_it():
    rules = Rules.for_variant("koz_maca")
    assert not is_certain(Match.start(rules, "claim").view(0))
    assert not is_certain(View.of(random_deal(rules, 1)[-1], 0))
