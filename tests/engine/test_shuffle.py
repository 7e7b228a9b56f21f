import random
import re
from collections import Counter
from pathlib import Path

import pytest

from batak_desktop.engine import Match, Rules, shuffle
from batak_desktop.engine.cards import DECK
from tests.engine.support import played, played_out, spelled

MANUAL = (Path(__file__).parents[2] / "docs/developers/fair-deals.md").read_text(encoding="utf-8")
SHUFFLES = 4000
# 52/51 of a chi-square with 51² degrees of freedom: mean 2652, and five deviations of 73.5.
FAIR = range(2285, 3020)


def block(language):
    return re.search(f"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


def chi_square(decks):
    counts = Counter(pair for deck in decks for pair in enumerate(deck))
    expected = SHUFFLES / 52
    cells = (counts[place, card] for place in range(52) for card in DECK)
    return round(sum((count - expected) ** 2 / expected for count in cells))


def has_honours(hand):
    return any(card.rank > 10 for card in hand)


def test_the_shuffle_is_pinned():
    assert spelled(shuffle.shuffled_deck("kahve", 1, 0)) == (
        "DA CQ D7 H10 S6 D9 S2 D10 S9 S3 D4 H2 H4 S7 C4 HA SA C3 C2 DQ SQ S4 HK CJ S5 HQ "
        "D3 C6 H8 D6 C10 HJ S8 H7 C7 SK DK D2 DJ D5 C5 H5 SJ CK S10 H6 H9 CA H3 C8 C9 D8"
    )
    assert shuffle.fingerprint("kahve") == "35bb3928421011d5e84ff85dba7d91a6"


def test_the_program_in_the_manual_prints_what_the_manual_says_and_the_game_deals(capsys):
    exec(block("python"), {})
    assert capsys.readouterr().out == block("text")
    for hand in Match.start(Rules.for_variant("ihale"), "kahve").deal.dealt:
        assert spelled(hand) in block("text")


@pytest.mark.parametrize("seed", ["", "çay", "a/1", "0" * 64])
def test_the_program_in_the_manual_reproduces_any_deal(seed):
    manual = {}
    exec(block("python"), manual)
    assert manual["fingerprint"](seed) == shuffle.fingerprint(seed)
    for variant in ("klasik", "gommeli", "defineli"):
        match = Match.start(Rules.for_variant(variant, forced_bid=None), seed)
        seats = match.rules.seats
        assert manual["first_dealer"](seed, seats) == match.deal.dealer
        match = played(match, "pass " * seats).next_deal()
        match = played_out(match.play("8")).next_deal()
        turns = ((1, 0), (1, 1), (2, 0))
        for deal, (hand, attempt) in zip(match.to_record()["deals"], turns, strict=True):
            piles = deal["hands"] + ([deal["kitty"]] if match.rules.has_kitty else [])
            assert manual["deal"](seed, hand, attempt, match.rules.trick_count) == piles


def test_every_card_is_as_likely_in_every_place_unlike_with_a_naive_shuffle():
    rng = random.Random(1)

    def naive():
        deck = list(DECK)
        for place in range(52):
            other = rng.randrange(52)
            deck[place], deck[other] = deck[other], deck[place]
        return deck

    ours = (shuffle.shuffled_deck(f"seed {n // 8}", n % 8 + 1, 0) for n in range(SHUFFLES))
    assert chi_square(ours) in FAIR
    assert chi_square(naive() for _ in range(SHUFFLES)) not in FAIR


def test_the_first_dealer_is_drawn_by_lot():
    rules = Rules.for_variant("gommeli")
    dealers = Counter(Match.start(rules, str(n)).deal.dealer for n in range(300))
    assert all(70 < dealers[seat] < 130 for seat in range(3))


def test_a_match_with_no_seed_given_gets_256_fresh_bits():
    first, second = (Match.start(Rules.for_variant("ihale")).seed for _ in range(2))
    assert first != second
    assert len(bytes.fromhex(first)) == 32


def test_deals_never_depend_on_the_play_the_score_or_the_variant():
    totals, dealt = set(), set()
    for number, variant in enumerate(("koz_maca", "koz_maca", "ihale", "esli_ihale", "klasik")):
        rng = random.Random(number)
        match = Match.start(Rules.for_variant(variant, hand_count=4), "same")
        while not match.is_over:
            moves = match.legal_moves()
            match = match.play(rng.choice(moves)) if moves else match.next_deal()
            assert len(match.deal.moves) < 100, "the hand does not end"
        totals.add(match.totals)
        dealt.add(tuple((deal.dealer, deal.dealt) for deal in match.deals))
    assert (len(totals), len(dealt)) == (5, 1)
    assert len({hands for _, hands in dealt.pop()}) == 4


def test_redeal_without_honours_shuffles_just_those_deals_again():
    plain, strict = (Rules.for_variant("ihale", redeal_without_honours=on) for on in (False, True))
    cancelled = 0
    for seed in map(str, range(300)):
        first, match = Match.start(plain, seed).deal.dealt, Match.start(strict, seed)
        stands = all(map(has_honours, first))
        assert (match.deal.dealt == first) is stands
        assert len(match.deals) == 1
        assert all(map(has_honours, match.deal.dealt))
        cancelled += not stands
    assert cancelled


def test_a_match_is_checked_against_its_seed():
    match = played_out(Match.start(Rules.for_variant("ihale"), "a")).next_deal()
    assert match.follows_seed()
    swapped, moved, seedless = (match.to_record() for _ in range(3))
    swapped["deals"][1]["hands"].reverse()
    moved["deals"] = [moved["deals"][0] | {"dealer": match.deal.dealer, "moves": ""}]
    del seedless["seed"]
    for record in (swapped, moved, seedless, match.to_record() | {"seed": "b"}):
        assert not Match.from_record(record).follows_seed()
