import random
from itertools import pairwise

import numpy as np
import pytest

from batak_desktop.bots.bits import SUITS, mask
from batak_desktop.bots.policy.bidding import PASSES, Bidding
from batak_desktop.bots.policy.cards import card_options
from batak_desktop.bots.simulator.batch import NO_BID, points, trump_first
from batak_desktop.bots.simulator.luck import Luck
from batak_desktop.bots.simulator.table import SimulatedTable
from batak_desktop.engine.cards import Card
from batak_desktop.engine.moves import PASS
from batak_desktop.engine.position import Phase
from batak_desktop.engine.variants import VARIANTS
from tests.bots.helpers import house_rules, random_deal


def sets(deals, cards_of):
    """One set of cards from each deal, with its trumps first."""
    trumps = np.array([SUITS.index(deal.trump) for deal in deals])
    return trump_first(np.array([mask(cards_of(deal)) for deal in deals]), trumps)


def table_of(deals):
    rules = deals[0].rules
    hands = np.array([sets(deals, lambda d, s=seat: d.hands[s]) for seat in range(rules.seats)])
    bids = np.array([[NO_BID if bid is None else bid for bid in d.bids] for d in deals]).T
    leaders = np.array([deal.turn if deal.declarer is None else deal.declarer for deal in deals])
    return SimulatedTable.start(rules, hands, bids, leaders, sets(deals, lambda d: d.buried))


def card_play(rules, seeds):
    """For each card of the hand, that position in several deals."""
    hands = ([d for d in random_deal(rules, s) if d.phase is not Phase.BIDDING] for s in seeds)
    length = rules.seats * rules.trick_count + 1
    return list(zip(*(hand[-length:] for hand in hands if len(hand) > 1), strict=True))


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_batch_plays_and_scores_as_the_engine_does_under_any_house_rules(variant):
    rng = random.Random(variant)
    for _ in range(16):
        rules = house_rules(variant, rng)
        steps = card_play(rules, [rng.random() for _ in range(8)])
        table = table_of(steps[0])
        for now, then in pairwise(steps):
            assert table.games["turn"].tolist() == [deal.turn for deal in now]
            assert (table.choices()[0] == sets(now, lambda d: d.legal_moves())).all()
            table.play(sets(then, lambda d: d.moves[-1:]))
            assert not (table.by_seat("barred") & table.by_seat("hands")).any()
        taken = table.by_seat("taken")
        assert taken.T.tolist() == [list(deal.taken) for deal in steps[-1]]
        scores = points(rules, table.by_seat("bids"), taken)
        assert scores.T.tolist() == [[s.points for s in deal.scores] for deal in steps[-1]]


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_batch_bids_and_buries_as_the_engine_does(variant):
    rng = random.Random(variant)
    for seed in range(40):
        rules = house_rules(variant, rng)
        deals = random_deal(rules, seed)
        first, last = deals[0], deals[-1]
        cards = np.array([[mask(hand)] for hand in first.dealt]), np.array([mask(first.kitty)])
        bidding = Bidding.start(rules, first.turn, first.forced_bid, cards, 0, Luck(0))
        for seat, call in last.calls:
            while not bidding.waiting()[bidding.turn]:
                bidding.play(np.array([PASSES]))
            assert bidding.turn == seat
            bidding.play(np.array([PASSES if call is PASS else call.tricks]))
        assert not bidding.waiting().any()
        declaring = bidding.finish(None)
        assert declaring.bids[:, 0].tolist() == [NO_BID if b is None else b for b in last.bids]
        if last.phase is Phase.FINISHED:
            if rules.has_declarer:
                declaring.play(np.array([SUITS.index(last.trump)]))
            for card in last.buried:
                declaring.play(sets([last], lambda _, card=card: [card]))
            lead = next(deal for deal in deals if deal.phase is Phase.PLAYING)
            assert (declaring.table(None).games == table_of([lead]).games).all()


def test_a_card_that_may_not_be_played_and_a_short_deck_are_refused():
    steps = card_play(house_rules("klasik", random.Random(0)), range(3))
    table = table_of(steps[0])
    with pytest.raises(ValueError, match="may not be played"):
        table.play(table.by_seat("hands")[0] | table.by_seat("hands")[1])
    with pytest.raises(ValueError, match="one whole deck"):
        table_of(steps[1])


def test_only_the_lowest_of_equal_cards_is_tried():
    rules = house_rules("koz_maca", random.Random(1))
    steps = card_play(rules, range(10))
    table = table_of(steps[0])

    def distinct(deal):
        left = {card for hand in deal.hands for card in hand} | {card for _, card in deal.trick}
        for card in deal.legal_moves():
            lower = (Card(card.suit, rank) for rank in range(card.rank - 1, 1, -1))
            if next((other for other in lower if other in left), None) not in deal.legal_moves():
                yield card

    for now, then in pairwise(steps):
        assert (table.choices()[1] == sets(now, distinct)).all()
        table.play(sets(then, lambda d: d.moves[-1:]))


@pytest.mark.parametrize("variant", VARIANTS)
def test_in_a_playout_no_seat_sees_a_hidden_hand(variant):
    rules = house_rules(variant, random.Random(0))
    steps = card_play(rules, range(5))
    table = table_of(steps[0])
    for now, then in pairwise(steps):
        blind = table.select(np.arange(len(now)))
        for game, deal in enumerate(now):
            for seat in set(range(4)) - {deal.turn, deal.actor, deal.dummy}:
                blind.games["hands"][game, seat] = 0
            blind.games["buried"][game] *= deal.turn == deal.declarer
        options, blind_options = card_options(table), card_options(blind)
        assert all(map(np.array_equal, options, blind_options))
        table.play(sets(then, lambda d: d.moves[-1:]))
