"""Random matches under random house rules. A failure names the seed that repeats it."""

import json
import random

import msgspec
import pytest
from msgspec.structs import replace

from batak_desktop.engine import IllegalMoveError, Match, Rules
from batak_desktop.engine.cards import DECK, Card
from batak_desktop.engine.inference import not_face_down, ruled_out, shown_voids
from batak_desktop.engine.position import Phase
from batak_desktop.engine.variants import VARIANTS
from tests.engine import referee
from tests.engine.support import ALL_VARIANTS

MATCHES_PER_VARIANT = 400
# The dearer checks look at one position in so many.
SAMPLE = 40
WHOLE_DECK = sorted(DECK)


def random_rules(rng, variant):
    min_bid = rng.randint(1, {"gommeli": 16, "defineli": 12}.get(variant, 13))
    choices = {
        "hand_count": (2, 3, 5) if variant == "uc_bes_sekiz" else (1, 1, 1, 2),
        "yan": (1, 2, 3, None),
        "min_bid": (min_bid,),
        "forced_bid": (None, rng.randint(1, min_bid)),
        "trump_lead": ("after_first_trick", "after_break", "free"),
        "defenders_min": (1, 2),
        "forced_seat": ("first", "dealer"),
        "target_score": (*[None] * 5, rng.randint(1, 6)),
    }
    house = sorted(VARIANTS[variant].house_rules)
    return Rules.for_variant(
        variant, **{r: rng.choice(choices.get(r, (False, True))) for r in house}
    )


def random_move(rng, match):
    moves = match.legal_moves()
    assert moves, "no legal move"
    if match.deal.phase is not Phase.BIDDING or rng.random() < 0.1:
        return rng.choice(moves)
    # Mostly modest calls, or nearly every bid would sink and no target would be reached.
    return rng.choice(moves[:2] if match.rules.has_auction else moves[1:6])


def cards_in(value):
    if isinstance(value, Card):
        return {value}
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    if isinstance(value, tuple | list | set | frozenset):
        return set().union(*map(cards_in, value))
    return set()


def face_down_kitty(deal):
    rules = deal.rules
    early = rules.trump_after_kitty and deal.phase is Phase.NAMING_TRUMP
    taken = len(deal.buried) == 4 or ((deal.trump or early) and not rules.blind_bury)
    return () if taken else deal.kitty


def check_all_52_cards_are_somewhere(deal):
    plays = [play.card for each in (*(t.plays for t in deal.tricks), deal.trick) for play in each]
    held = [card for hand in deal.hands for card in hand]
    assert sorted([*plays, *held, *deal.buried, *face_down_kitty(deal)]) == WHOLE_DECK


def check_a_view_hides_and_infers_rightly(match, seat):
    deal, view = match.deal, match.view(seat)
    dummy = (deal.declarer + 2) % 4 if match.rules.open_dummy and deal.trump else None
    hidden = {
        c for other, hand in enumerate(deal.hands) if other not in (seat, dummy) for c in hand
    }
    hidden.update(face_down_kitty(deal), () if seat == deal.declarer else deal.buried)
    assert not cards_in(replace(view, swaps=())) & hidden
    assert all(seat in (swap.giver, swap.receiver) for swap in view.swaps)
    assert not not_face_down(view) & {*face_down_kitty(deal), *deal.buried}
    assert set(view.unseen) == hidden
    assert view.move_count == len(deal.moves)
    assert view.legal_moves() == (match.legal_moves() if seat == match.actor else ())
    for hand, excluded, voids in zip(deal.hands, ruled_out(view), shown_voids(view), strict=True):
        assert not excluded.intersection(hand)
        assert not any(card.suit in voids for card in hand)


def check_an_illegal_move_is_refused(rng, match):
    candidates = (*match.deal.hands[match.turn], rng.choice(DECK), "pass", "0", "14", "H")
    legal = set(map(str, match.legal_moves()))
    with pytest.raises(IllegalMoveError):
        match.play(rng.choice([move for move in map(str, candidates) if move not in legal]))


def check_the_record_round_trips(match):
    assert Match.from_record(json.loads(json.dumps(match.to_record()))) == match


def check_the_way_to_the_first_lead(match, last_points):
    steps, shown = referee.before_the_lead(match.deal, match.hand_number, last_points)
    deal = match.deal.restarted()
    for move in match.deal.moves[: len(match.deal.calls) + len(steps)]:
        if deal.phase is not Phase.BIDDING:
            assert (deal.turn, list(map(set, deal.hands))) == steps.pop(0)
        deal = deal.play(move)
    assert len(deal.trick) == 1
    assert [cards_in(match.view(seat).swaps) for seat in range(match.rules.seats)] == shown


def play_and_check(variant, seed):
    rng = random.Random(seed)
    match = Match.start(random_rules(rng, variant), seed)
    totals = [0] * match.rules.seats
    hands, thrown_in = [], 0
    save_at, step = rng.randrange(80), 0
    while True:
        while match.turn is not None:
            if match.deal.phase is Phase.PLAYING:
                assert set(match.legal_moves()) == referee.legal_cards(match.deal)
            if rng.randrange(3 if match.deal.debts and not match.deal.tricks else SAMPLE) == 0:
                check_all_52_cards_are_somewhere(match.deal)
                check_a_view_hides_and_infers_rightly(match, rng.randrange(match.rules.seats))
                check_an_illegal_move_is_refused(rng, match)
            if (step := step + 1) == save_at:
                check_the_record_round_trips(match)
            match = match.play(random_move(rng, match))
            assert len(match.deal.calls) < 20, "the auction does not end"
        check_all_52_cards_are_somewhere(match.deal)
        deal = match.deal
        assert (deal.declarer, deal.contract.bid) == referee.declarer_and_contract(deal, thrown_in)
        thrown_in = thrown_in + 1 if deal.phase is Phase.PASSED_OUT else 0
        if deal.phase is Phase.FINISHED:
            assert list(match.deal.taken) == referee.tricks_taken(match.deal)
            assert sum(match.deal.taken) == match.rules.trick_count
            check_the_way_to_the_first_lead(match, hands[-1][0] if hands else None)
            hands.append((referee.points(deal), referee.king(deal)))
            totals = list(map(sum, zip(totals, hands[-1][0], strict=True)))
            assert (match.is_over, list(match.places)) == referee.standing(match.rules, hands)
        assert list(match.totals) == totals
        if match.is_over:
            break
        assert len(match.deals) < 3 * 99, "the match does not end"
        match = match.next_deal()
    if step < save_at:
        check_the_record_round_trips(match)
        assert match.follows_seed()
    assert sum(match.ratings or ()) == pytest.approx(0)


@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_random_matches_keep_every_promise_and_end(variant):
    for number in range(MATCHES_PER_VARIANT // (3 if variant == "uc_bes_sekiz" else 1)):
        seed = f"{variant} {number}"
        try:
            play_and_check(variant, seed)
        except Exception as error:
            error.add_note(f"seed: {seed}")
            raise
