import random
from itertools import combinations

import pytest
from msgspec.structs import replace

from batak_desktop.bots.bits import mask
from batak_desktop.coach.claims.sweep import find_sweep
from batak_desktop.coach.holdings import possible_masks, some_deal
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.cards import DECK
from batak_desktop.engine.position import Phase
from batak_desktop.engine.rules import TRUMP_LEADS
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.engine.view import View
from tests.bots.helpers import house_rules, random_deal
from tests.coach.support import actors_view, ending, fitting_deals, reshuffled
from tests.engine.support import cards, one_suit_each, spelled

DUTIES = ("must_raise", "must_trump", "overtrump", "raise_after_ruff", "raise_over_previous")


def keeps_the_tricks(deal, seat):
    """Whether the trick just completed, if one was, went to this seat's count."""
    side = deal.rules.side_of(seat) if deal.rules.scores_as_pairs else (seat,)
    return bool(deal.trick) or deal.tricks[-1].winner in side


def can_sweep(deals, seat):
    """By the engine alone: one card must do for all the deals that look the same."""
    if deals[0].is_over:
        return True

    def goes_on(card):
        later = [deal.play(card) for deal in deals if card in deal.legal_moves()]
        return keeps_the_tricks(later[0], seat) and can_sweep(later, seat)

    options = sorted({card for deal in deals for card in deal.legal_moves()})
    return (any if deals[0].actor == seat else all)(map(goes_on, options))


def holds(sweep, deal, replies=lambda moves: moves, line=(), own=()):
    """Follows the plan against these replies of the others."""
    if deal.is_over:
        return True
    own = sweep.plan.get(line, own)
    is_ours = deal.actor == sweep.seat
    return all(
        keeps_the_tricks(later := deal.play(card), sweep.seat)
        and holds(sweep, later, replies, (*line, card), own[is_ours:])
        for card in (own[:1] if is_ours else replies(deal.legal_moves()))
    ) and (bool(own) or not is_ours)


def test_a_pairs_ending_is_claimed_exactly_when_one_plan_wins_on_every_deal(endings=30):
    rng, verdicts = random.Random(5), []
    for _ in range(endings):
        pack = sorted(rng.sample(DECK[6:39], 12), key=lambda card: -card.rank - rng.gauss(0, 3))
        ours, theirs = rng.sample(pack[:6], 6), pack[6:]
        house = {duty: rng.random() < 0.6 for duty in DUTIES}
        house |= {"trump_lead": rng.choice(TRUMP_LEADS), "turn": rng.choice((0, 2))}
        deals = [
            ending(
                "esli_ihale", *map(spelled, (ours[:3], one, ours[3:], {*theirs} - {*one})), **house
            )
            for one in combinations(theirs, 3)
        ]
        sweep = find_sweep(actors_view(deals[0]))
        assert bool(sweep) == can_sweep(deals, 0), deals[0].hands
        assert not sweep or all(holds(sweep, deal) for deal in deals[::4])
        verdicts.append(bool(sweep))
    assert 3 < sum(verdicts) < endings - 3


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_claim_in_a_played_hand_holds_on_other_deals_that_fit_the_view(variant, hands=8):
    rng, claims = random.Random(1), 0
    for seed in range(hands):
        for deal in random_deal(house_rules(variant, random.Random(seed)), seed)[-30:-1]:
            if deal.phase is Phase.PLAYING and (sweep := find_sweep(actors_view(deal))):
                claims += 1
                for twin in (deal, *reshuffled(deal, deal.actor, claims, swaps=3)):
                    assert holds(sweep, twin, lambda moves: [rng.choice(moves)]), twin
    assert claims


@pytest.mark.parametrize("variant", ["esli_ihale", "gommeli"])
def test_the_deals_that_refute_a_claim_fit_the_view(variant):
    deal = random_deal(house_rules(variant, random.Random(2)), 2)[-6]
    view, rng = actors_view(deal), random.Random(0)
    fitting = {tuple(map(mask, twin.hands)) for twin in fitting_deals(deal, view.seat)}
    assert {tuple(some_deal(view, possible_masks(view), rng)) for _ in range(30)} <= fitting


def test_trumps_are_drawn_before_the_ace_is_cashed():
    deal = ending("klasik", "SA HA", "S2 C2", "H3 C3", "H4 C4")
    line = find_sweep(actors_view(deal)).play_out(deal)
    assert (line[::4], len(line)) == (cards("SA HA"), 8)


def test_a_long_suit_is_claimed_once_its_tops_must_have_drawn_the_rest():
    hands = ("SA HA HK H3 H2", "S2 HQ D2 D3 D4", "H9 C2 C3 C4 C5", "D5 D6 D7 C6 C7")
    assert find_sweep(actors_view(ending("klasik", *hands))).tricks == 5
    three_out = (*hands[:3], "H8 D6 D7 C6 C7")
    assert find_sweep(actors_view(ending("klasik", *three_out))) is None


def test_the_dummy_ruffs_a_loser_and_the_line_is_played_from_both_hands():
    deal = ending("esli_ihale", "SA H2 DA", "S2 HA D3", "SK S3 D2", "HK D4 C4")
    for card in find_sweep(actors_view(deal)).play_out(deal):
        deal = deal.play(card)
    assert deal.is_over and deal.taken[0] + deal.taken[2] == 3


def test_a_whole_hand_of_trumps_is_claimed_before_the_first_lead():
    deal = one_suit_each("klasik", "5 pass pass pass S").deal
    assert len(find_sweep(actors_view(deal)).play_out(deal)) == 52


WINNERS = ("HA HK DA", "H2 H3 D2", "H4 H5 D3", "H6 D4 D5")


def bidding(*bids, **house):
    deal = ending("koz_maca", *WINNERS, declarer=None, bid=None, **house)
    return actors_view(replace(deal, contract=replace(deal.contract, bids=bids)))


@pytest.mark.parametrize(("bid", "offered"), [(0, False), (1, False), (2, True), (3, True)])
def test_no_claim_is_offered_that_would_sink_by_nil_or_yan(bid, offered):
    assert bool(find_sweep(bidding(bid, 5, 5, 5))) == offered


def test_no_claim_leaves_a_partner_short_of_their_own_bid():
    assert find_sweep(bidding(3, 5, 1, 5, teams=True)) is None
    assert find_sweep(bidding(3, 5, 1, 5, teams=True, taken=(0, 0, 1, 0)))


def test_a_claim_is_not_called_best_while_a_rivals_nil_could_be_broken():
    assert find_sweep(bidding(3, 5, 5, 5)).is_best
    assert not find_sweep(bidding(3, 0, 5, 5)).is_best


def test_only_the_seat_that_decides_a_card_claims():
    assert find_sweep(View.of(ending("klasik", *WINNERS), 1)) is None
    match = Match.start(Rules.for_variant("klasik"), "claim")
    assert find_sweep(match.view(match.actor)) is None
