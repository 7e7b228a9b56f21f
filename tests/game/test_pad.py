import msgspec
import pytest

from batak_desktop.engine import Rules
from batak_desktop.engine.errors import Impossible, ScorecardError
from batak_desktop.engine.variants import PRESETS, VARIANTS
from batak_desktop.game.pads.editor import OtherGameError, PadEditor
from batak_desktop.game.pads.entry import Box, HandEntry, Row
from batak_desktop.game.pads.keeping import new_pad, rematch
from batak_desktop.game.pads.pad import HandDraft, Pad, PadHand, PadPlayer
from batak_desktop.game.pads.scoring import score
from tools.sample_matches import new_match, played

FIFTY_ONE = Rules.for_variant("esli_ihale", **PRESETS["esli_ihale"]["elli_bire"])
PLAYERS = [PadPlayer(name) for name in ("Ayşe", "Mehmet", "İsmail", "Gül")]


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
    assert (pad.scored.card.totals[0], pad.scored.is_over, len(pad.scored.uncounted)) == (
        56,
        True,
        1,
    )
    pad.remove(1)
    assert (pad.scored.card.totals[0], pad.scored.is_over, pad.scored.uncounted) == (53, True, ())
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


def test_a_rematch_passes_the_deal_on():
    again = rematch(opened(FIFTY_ONE, ours(8, 9), ours(8, 9)).pad)
    assert (score(again).dealer, again.hands, again.rules) == (2, (), FIFTY_ONE)


@pytest.mark.parametrize(
    "damage",
    [
        {"hands": [[[8, None, None, None], [9, 9, 0, 0]]]},
        {"table_rules": {"variant": "pişti"}},
        {"sitters": []},
        {"first_dealer": 7},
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
