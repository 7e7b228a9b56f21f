import json
from pathlib import Path

import pytest

from batak_desktop.engine import Match, RecordError, Rules
from batak_desktop.engine.errors import Fault
from tests.engine.support import RECORDED_VARIANTS, played_out, record_of

RECORDS = Path(__file__).parents[1] / "data" / "records"


def load(name):
    return json.loads((RECORDS / name).read_text(encoding="utf-8"))


def refusal(record):
    with pytest.raises(RecordError) as caught:
        Match.from_record(record)
    assert "\n" not in str(caught.value)
    return caught.value


@pytest.mark.parametrize("variant", RECORDED_VARIANTS)
def test_a_whole_recorded_match_replays_to_its_totals(variant):
    record = load(f"{variant}.batak")
    match = Match.from_record(record)
    assert match.is_over
    assert list(match.totals) == load("expected.json")[f"{variant}.batak"]
    assert match.to_record()["deals"] == record["deals"]


LATER_RULES = {
    "must_raise": False,
    "must_trump": False,
    "forced_seat": "dealer",
    "in_ones": True,
    "overtricks_count": False,
    "shutout_sinks": False,
}


def test_a_match_under_the_first_rules_is_written_with_all_of_them_and_no_later_one():
    record = Match.from_record(load("klasik.batak")).to_record()
    rules = Rules.for_variant("klasik", hand_count=3).to_dict()
    later = {*LATER_RULES, "trump_after_kitty", "amnesty", "five_leads", "twelve_wins"}
    assert record["rules"] == {rule: rules[rule] for rule in rules if rule not in later}


@pytest.mark.parametrize(("rule", "value"), LATER_RULES.items())
def test_a_later_rule_is_written_where_it_differs(rule, value):
    match = Match.start(Rules.for_variant("esli_ihale", **{rule: value}))
    record = match.to_record()
    assert record["rules"].keys() & LATER_RULES.keys() == {rule}
    assert (record["format"], Match.from_record(record)) == (1, match)


def test_scores_in_a_record_are_ignored_and_about_is_kept():
    about = {"name": "Şükrü", "unknown": [1, {"a": None}]}
    match = Match.from_record(load("klasik.batak") | {"totals": [9, 9, 9, 9], "about": about})
    assert (match.totals, match.to_record()["about"]) == ((14, 6, 6, 13), about)


def test_a_record_with_no_seed_draws_one_when_it_next_deals():
    match = played_out(Match.from_record(record_of("ihale", (3, ""))))
    assert match.seed is None
    assert match.next_deal().seed != match.next_deal().seed


def test_case_and_spacing_do_not_matter():
    typed = record_of("ihale", (3, " PASS\t13\n h  h2 "))
    typed["rules"]["variant"] = "İhale"
    assert Match.from_record(typed) == Match.from_record(record_of("ihale", (3, "pass 13 H H2")))


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"format": 2}, Fault.NEWER_FORMAT),
        ({"format": 0}, Fault.MALFORMED),
        ({"format": "1"}, Fault.MALFORMED),
        ({"rules": None}, Fault.MALFORMED),
        ({"seed": 5}, Fault.MALFORMED),
        ({"deals": "none"}, Fault.MALFORMED),
        ({"deals": [{}]}, Fault.MALFORMED),
        ({"deals": [{}] * 298}, Fault.TOO_LARGE),
    ],
)
def test_a_record_of_the_wrong_shape_is_refused(changes, fault):
    assert refusal(record_of("ihale") | changes).fault is fault


@pytest.mark.parametrize("junk", [None, [], "text", {}])
def test_what_is_no_record_at_all_is_refused(junk):
    assert refusal(junk).fault is Fault.MALFORMED


@pytest.mark.parametrize(
    ("key", "spoil", "message"),
    [
        ("dealer", lambda _: 3, "dealer must be"),
        ("dealer", lambda _: 1, "seat 0's deal"),
        ("hands", lambda hands: hands[:2], "3 seats"),
        ("kitty", lambda _: "HA S5 D8", "3 cards, not 4"),
        ("kitty", lambda _: "HA S5 D8 D8", "D8 is dealt twice"),
        ("kitty", lambda _: "HA S5 D8 H1", "'H1' is not a card"),
    ],
)
def test_a_bad_deal_is_refused_with_its_hand_and_cause(key, spoil, message):
    record = load("gommeli.batak")
    record["deals"][1][key] = spoil(record["deals"][1][key])
    error = refusal(record)
    assert (error.fault, error.hand) == (Fault.BAD_DEAL, 2)
    assert message in str(error)


def test_an_illegal_move_is_refused_with_its_place():
    error = refusal(record_of("ihale", (3, "5 pass 5")))
    assert (error.fault, error.hand, error.move, error.subject) == (Fault.BAD_MOVE, 1, 3, "5")


def test_only_the_last_deal_may_be_unfinished_and_none_may_follow_the_end():
    assert "not finished" in str(refusal(record_of("ihale", (3, "5"), (0, ""))))
    record = load("klasik.batak")
    record["rules"]["hand_count"] = 2
    assert str(refusal(record)) == "hand 3: cannot be dealt: the match is over"


def test_a_deal_without_honours_cannot_stand_where_the_table_cancels_it():
    record = record_of("ihale", (3, ""), redeal_without_honours=True)
    hands = record["deals"][0]["hands"]
    assert Match.from_record(record).turn == 0
    hands[0] = hands[0].replace("SJ SQ SK SA", "H2 H3 H4 H5")
    hands[1] = hands[1].replace("H2 H3 H4 H5", "SJ SQ SK SA")
    assert "redeal_without_honours" in str(refusal(record))
