import random
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest
from msgspec.structs import replace

from batak_desktop.engine import Match, Rules
from batak_desktop.engine.cards import Card, Suit
from batak_desktop.engine.position import Phase, Position
from batak_desktop.engine.tricks import Play
from batak_desktop.game.regulars import REGULARS
from batak_desktop.game.talk import Occasion, farewell, greeting, on_claim, remark_on

GAMES = ("esli_ihale", "koz_maca", "ihale", "gommeli", "ihalesiz")
SEATS = (None, *REGULARS[:3])


@cache
def hands(variant):
    """Thirty hands, each as the deal before and after every move."""
    match = Match.start(Rules.for_variant(variant, hand_count=30), "an evening")
    played = [[match.deal]]
    lot = random.Random(variant)
    while not match.is_over:
        if match.actor is None:
            played.append([])
            match = match.next_deal()
        elif match.deal.phase is not Phase.BIDDING:
            match = match.play(lot.choice(match.legal_moves()))
        elif match.rules.has_own_bids:
            match = match.play(lot.choice("0223346"))
        else:
            match = match.play(match.legal_moves()[lot.random() < 0.25])
        played[-1].append(match.deal)
    return played


def talk_of(hand, seats=SEATS):
    seats = seats[: hand[0].rules.seats]
    return [remark_on(before, after, seats) for before, after in pairwise(hand)]


def heard(variant, seats=SEATS):
    for hand in hands(variant):
        for remark, after in zip(talk_of(hand, seats), hand[1:], strict=True):
            if remark:
                yield remark, after


def after_calls(variant, *calls):
    """The hand so far, with the person speaking first."""
    hand = [replace(Match.start(Rules.for_variant(variant), "calls").deal, dealer=3, turn=0)]
    for call in calls:
        hand.append(hand[-1].play(call))
    return hand


def redealt(deal, lot):
    hidden = [card for cards in (*deal.hands, deal.kitty, deal.buried) for card in cards]
    lot.shuffle(hidden)
    *held, kitty, buried = (
        tuple(hidden.pop() for _ in cards) for cards in (*deal.hands, deal.kitty, deal.buried)
    )
    return replace(deal, hands=tuple(held), kitty=kitty, buried=buried)


def public(deal):
    return Position(**{name: getattr(deal, name) for name in Position.__struct_fields__})


@pytest.mark.parametrize("variant", GAMES)
def test_changing_the_hidden_cards_never_changes_the_talk(variant):
    lot = random.Random(1)
    remarks = 0
    for hand in hands(variant)[:15]:
        talk = talk_of(hand)
        assert talk_of([redealt(deal, lot) for deal in hand]) == talk
        assert talk_of([public(deal) for deal in hand]) == talk
        assert greeting(public(hand[0]), SEATS) == greeting(hand[0], SEATS)
        remarks += sum(map(bool, talk))
    assert remarks > 1


@pytest.mark.parametrize("variant", GAMES)
def test_a_regular_speaks_twice_a_hand_at_most_and_a_person_never(variant):
    for hand in hands(variant):
        speakers = Counter(remark.seat for remark in talk_of(hand) if remark)
        assert 0 not in speakers
        assert max(speakers.values(), default=0) <= 2


def test_a_table_of_people_is_silent():
    nobody = (None,) * 4
    first = hands("koz_maca")[0][0]
    assert list(heard("koz_maca", nobody)) == []
    assert greeting(first, nobody) is farewell(first, (1, 2, 3, 4), nobody) is None
    assert on_claim(1, nobody) is None


def test_what_is_said_of_a_result_is_true():
    seen = set()
    for variant in GAMES:
        for (seat, _, occasion), deal in heard(variant):
            seen.add(occasion)
            if occasion is Occasion.SINKS:
                assert deal.has_sunk(seat) and deal.bids[seat] is not None
            elif occasion is Occasion.PARTNER_SINKS:
                assert deal.has_sunk(deal.rules.partner_of(seat))
            elif occasion is Occasion.RIVAL_SINKS:
                assert not deal.has_sunk(seat)
                assert any(map(deal.has_sunk, range(deal.rules.seats)))
            elif occasion is Occasion.MAKES:
                assert deal.scores[seat].outcome == "made"
            elif occasion is Occasion.PRAISES:
                assert deal.scores[0].points > 0
    assert seen >= {"sinks", "partner_sinks", "rival_sinks", "makes", "praises"}


def test_a_ruffed_ace_is_remarked_on_by_its_owner_or_the_rival_who_ruffed_it():
    seen = set()
    for variant in GAMES:
        for remark, deal in heard(variant):
            if remark.occasion in (Occasion.RUFFS_ACE, Occasion.ACE_RUFFED):
                plays = deal.trick or deal.tricks[-1].plays
                ace = next(play for play in plays if play.card.rank == 14)
                assert plays[-1].card.suit == deal.trump != ace.card.suit
                assert plays[-1].seat not in deal.rules.side_of(ace.seat)
                expected = {plays[-1].seat: "smiling", ace.seat: "wincing"}
                assert remark.mood == expected[remark.seat]
                assert remark.seat != deal.dummy
                seen.add(remark.occasion)
    assert len(seen) == 2


def test_only_the_first_bold_bid_of_a_hand_is_remarked_on():
    talk = talk_of(after_calls("esli_ihale", "9", "10", "11"))
    assert talk == [None, (1, SEATS[1], Occasion.BIDS_BOLDLY), None]


def test_a_persons_bold_bid_is_answered_by_a_rival():
    (remark,) = talk_of(after_calls("esli_ihale", "11"))
    assert remark.occasion is Occasion.HEARS_BOLD_BID and remark.seat in (1, 3)


def test_a_nil_is_announced_and_a_persons_is_not_called_a_big_bid():
    assert talk_of(after_calls("koz_maca", "3", "0"))[1].occasion is Occasion.BIDS_NIL
    assert talk_of(after_calls("koz_maca", "0")) == [None]


def test_a_nil_made_is_spoken_of_even_after_another_has_sunk():
    calls = after_calls("koz_maca", "9", "0", "4", "4")[-1]
    last_card = replace(
        public(calls),
        tricks=hands("koz_maca")[0][-2].tricks,
        trick=tuple(Play(seat, Card(Suit.HEARTS, 9 - seat)) for seat in range(3)),
        taken=(4, 0, 4, 4),
    )
    over = replace(
        last_card,
        phase=Phase.FINISHED,
        tricks=hands("koz_maca")[0][-1].tricks,
        trick=(),
        taken=(5, 0, 4, 4),
    )
    assert remark_on(last_card, over, SEATS) == (1, SEATS[1], Occasion.MAKES_NIL)


def test_a_match_ends_with_a_word_from_a_winner_or_else_from_a_loser():
    last = hands("ihale")[0][-1]
    assert farewell(last, (2, 3, 1, 4), SEATS) == (2, SEATS[2], Occasion.WINS)
    assert farewell(last, (1, 2, 3, 4), SEATS).occasion is Occasion.LOSES
    assert farewell(last, (1, 1, 1, 1), SEATS) is None


def test_a_regular_who_claims_says_so():
    assert on_claim(3, SEATS) == (3, SEATS[3], Occasion.CLAIMS)


def test_nobody_gloats_over_a_ruff_that_may_sink_them():
    at_risk = 0
    for hand in hands("koz_maca"):
        for remark, deal in zip(talk_of(hand), hand[1:], strict=True):
            if remark and remark.occasion in (Occasion.RUFFS_ACE, Occasion.ACE_RUFFED):
                ruffer = (deal.trick or deal.tricks[-1].plays)[-1].seat
                if deal.one_more_sinks(ruffer):
                    at_risk += 1
                    assert remark.occasion is Occasion.ACE_RUFFED
    assert at_risk
