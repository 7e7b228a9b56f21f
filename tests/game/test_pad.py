import msgspec
import pytest
from msgspec.structs import replace

from batak_desktop.engine import Rules
from batak_desktop.engine.cards import Suit
from batak_desktop.engine.errors import Impossible, ScorecardError
from batak_desktop.engine.variants import PRESETS, VARIANTS
from batak_desktop.game.pads.editor import OtherGameError, PadEditor
from batak_desktop.game.pads.entry import Box, HandEntry, Row
from batak_desktop.game.pads.keeping import new_pad
from batak_desktop.game.pads.pad import Adjustment, HandDraft, Pad, PadHand
from batak_desktop.game.players import Person
from tools.sample_matches import new_match, played

FIFTY_ONE = Rules.for_variant("esli_ihale", **PRESETS["esli_ihale"]["elli_bire"])
PLAYERS = [Person(name) for name in ("Ayşe", "Mehmet", "İsmail", "Gül")]


def ours(bid, took):
    return PadHand((bid, None, None, None), (took, 13 - took, 0, 0))


def opened(rules=FIFTY_ONE, *hands, save=lambda pad: None):
    pad = PadEditor(new_pad(rules, PLAYERS[: rules.seats], "started_by", first_dealer=0), save)
    for hand in hands:
        pad.add(hand)
    return pad


def typed(variant, keys, dealer=0, entry=None, **rules):
    entry = entry or HandEntry(Rules.for_variant(variant, **rules), dealer, HandDraft())
    for key in keys:
        {" ": entry.finish_figure, "<": entry.erase}.get(
            key, lambda k=key: entry.type_digit(int(k))
        )()
    return entry


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_match_copied_onto_a_pad_has_the_same_dealers_totals_and_end(variant):
    match = played(new_match("p", variant, hand_count=3))
    pad = opened(match.rules)
    pad.hand_deal_to(match.deals[0].dealer)
    for deal in match.deals:
        assert (pad.scored.dealer, pad.scored.is_over) == (deal.dealer, False)
        entry = HandEntry(match.rules, pad.scored.dealer, HandDraft())
        while box := entry.cursor:
            seats = entry.columns[box.column]
            if box.row is Row.DECLARER:
                entry.choose_declarer(deal.declarer)
            elif box.row is Row.BID:
                entry.put(deal.contract.bid or deal.bids[seats[0]])
            else:
                entry.put(sum(deal.taken[seat] for seat in seats))
        pad.add(entry.hand)
        assert HandEntry.of_hand(match.rules, 0, entry.hand).hand == entry.hand
    assert (pad.scored.card.totals, pad.scored.is_over) == (match.totals, True)


def test_an_impossible_hand_changes_nothing():
    pad = opened(FIFTY_ONE, ours(8, 9))
    before = pad.pad
    for change in (lambda: pad.add(ours(5, 9)), lambda: pad.correct(0, ours(5, 9))):
        with pytest.raises(ScorecardError, match="contract"):
            change()
    assert pad.pad is before


def test_a_correction_that_ends_the_match_earlier_keeps_the_later_hands_uncounted():
    pad = opened(FIFTY_ONE, ours(13, 12), *[ours(8, 12)] * 3, ours(8, 8), ours(8, 9))
    assert (pad.scored.card.totals[0], pad.scored.is_over) == (40, False)
    pad.correct(0, ours(12, 12))
    assert (pad.scored.card.totals[0], pad.scored.is_over, pad.scored.counted) == (
        56,
        True,
        5,
    )
    pad.remove(1)
    assert (pad.scored.card.totals[0], pad.scored.is_over, pad.scored.counted) == (53, True, 5)
    pad.remove(1)
    assert (pad.scored.card.totals[0], pad.scored.is_over) == (41, False)


def test_every_change_is_saved_and_can_be_undone_and_redone():
    saved = []
    pad = opened(save=saved.append)
    pad.keep_draft(HandDraft(0, {0: 8}, {0: 9}))
    assert not pad.can_undo
    pad.add(ours(8, 9))
    pad.remove(0)
    pad.undo()
    pad.undo()
    assert pad.pad.draft == HandDraft(0, {0: 8}, {0: 9})
    pad.redo()
    assert [len(each.hands) for each in saved] == [0, 1, 0, 1, 0, 1]
    pad.set_stopped(True)
    assert pad.scored.is_over and not pad.can_redo


def test_other_rules_rescore_the_hands_unless_they_cannot_have_been_played():
    pad = opened(FIFTY_ONE, ours(8, 9))
    with pytest.raises(ScorecardError):
        pad.rearrange(Rules.for_variant("esli_ihale", min_bid=9), PLAYERS)
    with pytest.raises(OtherGameError):
        pad.rearrange(Rules.for_variant("klasik"), PLAYERS)
    pad.rearrange(Rules.for_variant("esli_ihale"), PLAYERS)
    assert pad.scored.card.totals[:2] == (90, 40)


def test_a_penalty_is_a_line_with_its_running_total_and_passes_no_deal():
    pad = opened(FIFTY_ONE, ours(8, 9))
    pad.adjust(Adjustment(3, -10, "Gül yanlış çaktı", is_penalty=True))
    pad.add(ours(8, 8))
    assert [totals[:2] for totals in pad.scored.running_totals] == [(9, 4), (9, -6), (17, -1)]
    assert (pad.scored.dealer, len(pad.pad.hands)) == (2, 2)
    assert msgspec.json.decode(msgspec.json.encode(pad.pad), type=Pad) == pad.pad


def test_a_penalty_on_a_finished_pad_counts_and_can_bring_struck_hands_back():
    pad = opened(FIFTY_ONE, ours(13, 12), *[ours(8, 12)] * 3, ours(8, 8), ours(8, 9))
    pad.correct(0, ours(12, 12))
    pad.adjust(Adjustment(0, -2))
    assert (pad.scored.card.totals[0], pad.scored.counted, pad.pad.is_over) == (54, 6, True)
    pad.adjust(Adjustment(0, -20))
    assert (pad.scored.card.totals[0], pad.scored.counted, pad.pad.is_over) == (43, 8, False)


def test_a_forgotten_hand_goes_between_two_others_and_moves_the_deal_on():
    pad = opened(FIFTY_ONE, ours(8, 9), ours(8, 11))
    pad.insert(1, ours(8, 10))
    assert [totals[0] for totals in pad.scored.running_totals] == [9, 19, 30]
    assert pad.scored.dealer == 3


def test_a_full_pad_takes_no_line_that_it_could_not_be_read_with():
    pad = opened(Rules.for_variant("esli_ihale", hand_count=99))
    pad = PadEditor(replace(pad.pad, lines=(ours(8, 9), Adjustment(0, 1)) * 99), lambda pad: None)
    assert not (pad.can_insert or pad.can_adjust)
    for line in (ours(8, 9), Adjustment(0, 1)):
        with pytest.raises(ValueError, match="too many lines"):
            pad.insert(0, line)


def test_the_trump_is_never_asked_for_and_a_correction_keeps_it():
    entry = typed("klasik", "15")
    cursor = entry.cursor
    for _ in range(2):
        entry.next_trump()
    assert (entry.cursor, entry.draft.trump) == (cursor, Suit.HEARTS)
    hand = typed("", "733", entry=entry).hand
    again = HandEntry.of_hand(entry.rules, 0, hand)
    assert again.hand == PadHand((5, None, None, None), (7, 3, 3, 0), Suit.HEARTS)
    again.choose_trump(Suit.HEARTS)
    assert again.hand.trump is None


def test_a_forgotten_hand_of_3_5_8_asks_who_had_the_8():
    entry = HandEntry(Rules.for_variant("uc_bes_sekiz"), 0, HandDraft(), is_past=True)
    assert typed("", "353", entry=entry).hand == PadHand((5, 3, 8), (5, 3, 8))


@pytest.mark.parametrize(
    "damage",
    [
        {"hands": [[[8, None, None, None], [9, 9, 0, 0]]]},
        {"table_rules": {"variant": "pişti"}},
        {"sitters": []},
        {"first_dealer": 7},
        {"hands": [[[8, None, None, None], [9, 4, 0, 0], "X"]]},
        {"hands": [{"seat": 4, "points": 1}]},
        {"hands": [{"seat": 0, "points": 10**6}]},
        {"hands": [{"seat": 0, "points": 1, "note": "ğ" * 61}]},
    ],
)
def test_a_stored_pad_that_makes_no_sense_is_not_read(damage):
    sound = msgspec.to_builtins(opened(FIFTY_ONE, ours(8, 9)).pad)
    assert msgspec.convert(sound, Pad).hands == (ours(8, 9),)
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(sound | damage, Pad)


@pytest.mark.parametrize(
    ("variant", "keys", "bids", "taken"),
    [
        # The names stand pair by pair, and the declaring pair's tricks are asked for.
        ("esli_ihale", "3910", (None, 9, None, None), (3, 10, 0, 0)),
        ("esli_ihale", "21011", (None, None, 10, None), (11, 2, 0, 0)),
        # Bids in the order that they are spoken, from the dealer's right.
        ("koz_maca", "3405543", (5, 3, 4, 0), (5, 4, 3, 1)),
        ("klasik", "151 2 4", (5, None, None, None), (1, 2, 4, 6)),
        ("klasik", "15714", (5, None, None, None), (7, 1, 4, 1)),
        ("klasik", "15154", (5, None, None, None), (1, 5, 4, 3)),
        ("gommeli", "11616", (16, None, None), (16, 0, 0)),
        ("ihalesiz", "76", (None,) * 4, (7, 6, 0, 0)),
        ("ihalesiz", "34<<523", (None,) * 4, (5, 2, 3, 3)),
    ],
)
def test_a_hand_is_typed_in_digits_and_its_last_figures_follow(variant, keys, bids, taken):
    entry = typed(variant, keys)
    assert (entry.hand, entry.cursor, entry.refusal) == (PadHand(bids, taken), None, None)


def test_a_refused_figure_stays_under_the_pen_to_be_typed_over():
    entry = typed("klasik", "12")
    assert (entry.refusal.reason, entry.cursor) == (Impossible.BAD_CONTRACT, Box(Row.BID))
    typed("", "689", entry=entry)
    assert (entry.refusal.reason, entry.refusal.given) == (Impossible.WRONG_SUM, 17)
    assert typed("", "23", entry=entry).hand == PadHand((6, None, None, None), (8, 2, 3, 0))


def test_the_keys_offered_for_a_contract_are_the_engines():
    assert typed("esli_ihale", "1", min_bid=9).figures() == [7, 9, 10, 11, 12, 13]


def test_in_a_correction_either_pairs_tricks_give_the_others():
    entry = HandEntry.of_hand(FIFTY_ONE, 0, ours(8, 9))
    entry.point_at(Box(Row.TAKEN, 1))
    assert typed("", "6", entry=entry).hand == ours(8, 7)


@pytest.mark.parametrize(("forced_seat", "keys"), [("first", "3"), ("dealer", "1")])
def test_a_new_hand_takes_the_forced_bid_only_from_the_seat_that_is_left_with_it(forced_seat, keys):
    refusals = {
        name: typed("esli_ihale", f"{name}7", forced_seat=forced_seat).refusal for name in "1234"
    }
    assert refusals.pop(keys) is None
    assert {refusal.reason for refusal in refusals.values()} == {Impossible.NOT_FORCED}


def test_a_forced_bid_that_is_already_written_stays_whoever_deals():
    pad = opened(FIFTY_ONE, ours(7, 8))
    assert pad.scored.card.totals[0] == 8
    assert HandEntry.of_hand(FIFTY_ONE, 0, pad.pad.hands[0]).refusal is None


def test_quotas_follow_the_dealer_and_a_corrected_hand_keeps_its_own():
    hand = typed("uc_bes_sekiz", "210", dealer=0).hand
    assert hand == PadHand((3, 8, 5), (2, 10, 4))
    assert HandEntry.of_hand(Rules.for_variant("uc_bes_sekiz"), 1, hand).hand == hand
