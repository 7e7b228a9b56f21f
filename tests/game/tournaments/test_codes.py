import json
from contextlib import suppress
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from batak_desktop.engine import Rules, RulesError
from batak_desktop.engine.rules import allowed_values
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.game.players import BotPlayer
from batak_desktop.game.regulars import REGULARS
from batak_desktop.game.seating import as_player
from batak_desktop.game.tournaments import codes
from batak_desktop.game.tournaments.codes import (
    Challenge,
    CodeError,
    CodeFault,
    read_code,
    sender_number,
    short_name,
    write_code,
)
from batak_desktop.game.tournaments.tournament import (
    DEALS,
    FIRST_FREE_SEED,
    SEEDS,
    Tournament,
    for_one_deal,
    lead_in,
)
from tools.sample_matches import played

SENT = Challenge(
    date(2026, 3, 10).toordinal(),
    for_one_deal(Rules.for_variant("esli_ihale")),
    (
        BotPlayer("Osman", "casual", style="bold"),
        BotPlayer("Kadir", "strong", style="bold"),
        BotPlayer("Baran", "strong", style="steady"),
    ),
    "Işıl",
    (140, -160, 0, 30, -20),
)
CODE = "BATAK-185BJ-P0000-GH839-456J0-V00T3-4VQEE-D8000-047JV"
# By code: its rules, its table, and each deal's first speaker and hands, as 1.1.0 gave them.
OF_THE_RELEASE = json.loads((Path(__file__).parents[2] / "data/format2/codes.json").read_bytes())


def house_rules(variant):
    """Every value of every rule, one at a time."""
    standard = Rules.for_variant(variant)
    for rule in set(standard.game.house_rules) - {"hand_count", "target_score"}:
        for value in (*allowed_values(standard, rule)[0], None):
            with suppress(RulesError):
                Rules.for_variant(variant, **{rule: value})
                yield rule, value


CHANGES = {variant: sorted(house_rules(variant), key=str) for variant in VARIANTS}


@st.composite
def challenges(draw):
    variant = draw(st.sampled_from(list(VARIANTS)))
    rules = Rules.for_variant(variant)
    for rule, value in draw(st.lists(st.sampled_from(CHANGES[variant]), max_size=8)):
        with suppress(RulesError):
            rules = Rules.from_dict(rules.to_dict() | {rule: value})
    return Challenge(
        draw(st.integers(FIRST_FREE_SEED, SEEDS - 1)),
        for_one_deal(rules),
        tuple(map(as_player, draw(st.permutations(REGULARS))[: rules.seats - 1])),
        short_name(draw(st.text("abIıİiÇçğŞüz é😀", max_size=14))),
        tuple(draw(st.lists(st.integers(-1024, 1023), min_size=DEALS, max_size=DEALS))),
        edition := draw(st.integers(1, 257)),
        0 if edition == 1 else sender_number(draw(st.text(max_size=4))),
    )


def fault_in(text):
    with pytest.raises(CodeError) as caught:
        read_code(text)
    return caught.value.fault


def test_a_code_that_has_been_sent_keeps_its_meaning():
    assert (write_code(SENT), read_code(CODE)) == (CODE, SENT)


@pytest.mark.parametrize("code", OF_THE_RELEASE)
def test_a_code_of_release_1_1_deals_the_cards_that_it_dealt_there(code):
    sent, seen = read_code(code), OF_THE_RELEASE[code]
    assert sent.rules == for_one_deal(Rules.for_variant(**seen["rules"]))
    assert [f"{each.name} {each.level} {each.style}" for each in sent.table] == seen["table"]
    tournament = Tournament.of(sent.seed, sent.rules, sent.table, ())
    for number, dealt in enumerate(seen["deals"]):
        deal = tournament.dealt(number).deal
        hands = " | ".join(" ".join(sorted(map(str, hand))) for hand in deal.hands)
        assert f"{deal.turn}: {hands}" == dealt


def test_a_code_of_the_second_format_names_its_edition_and_its_sender():
    sent = SENT._replace(edition=2, sender=654_321)
    code = "BATAK-2908W-QZCSJ-M5000-0C4T8-29HH4-R60GY-0SYNK-B3200-0PV18"
    assert (write_code(sent), read_code(code)) == (code, sent)


@settings(max_examples=60)
@given(challenges(), st.randoms(), st.sampled_from(["", "Batak oynayalım mı? 5 oyun:\n"]))
def test_a_code_survives_a_message(challenge, luck, before):
    typed = {"1": "1lIıİi", "0": "0oO", "-": ["-", "", " ", "–", "\r\n", "\n> ", "\u00a0\u200b"]}
    signs = (luck.choice(typed.get(sign, (sign, sign.lower()))) for sign in write_code(challenge))
    assert read_code(f"{before}{''.join(signs)} hadi batak oyna 🙂") == challenge


@settings(max_examples=150)
@given(st.lists(st.text(max_size=6) | st.sampled_from(["BATAK", "BATAK-", "-", "1", CODE[6:30]])))
def test_no_other_text_passes_for_a_code(pieces):
    assert fault_in("".join(pieces)) is not CodeFault.NEWER


@settings(max_examples=150)
@given(challenges(), st.integers(0), st.sampled_from(codes._SIGNS))
def test_whatever_is_rightly_sealed_is_refused_or_can_be_passed_on(challenge, place, sign):
    body = list(write_code(challenge).replace("-", "")[len("BATAK") + 2 : -4])
    body[place % len(body)] = sign
    with suppress(CodeError):
        found = read_code(codes.seal(codes.FORMAT, "".join(body)))
        assert len(found.table) == found.rules.seats - 1
        assert read_code(write_code(found)) == found


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_house_rule_travels(variant):
    assert CHANGES[variant]
    for rule, value in CHANGES[variant]:
        rules = for_one_deal(Rules.for_variant(variant, **{rule: value}))
        sent = SENT._replace(rules=rules, table=SENT.table[: rules.seats - 1])
        assert read_code(write_code(sent)) == sent


@settings(max_examples=40)
@given(challenges())
def test_under_any_rules_a_deal_is_one_deal_and_its_lead_fits_a_code(challenge):
    tournament = Tournament.of(challenge.seed, challenge.rules, challenge.table, SENT.table)
    match = played(tournament.dealt(0))
    assert len(match.deals) == 1
    assert lead_in(match) in codes._LEADS


def test_every_slip_of_one_sign_is_noticed_and_never_blamed_on_the_release():
    places = [at for at in range(len("BATAK-"), len(CODE)) if CODE[at] != "-"]
    slips = {CODE[:at] + sign + CODE[at + 1 :] for at in places for sign in ("", *codes._SIGNS)}
    slips |= {CODE[:at] + CODE[at + 1] + CODE[at] + CODE[at + 2 :] for at in places[:-1]}
    typos = (each for each in slips if each.replace("-", "") != CODE.replace("-", ""))
    assert set(map(fault_in, typos)) == {CodeFault.MISTYPED, CodeFault.CUT_SHORT}


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", CodeFault.NO_CODE),
        ("Batak oynayalım mı?", CodeFault.NO_CODE),
        ("İlk önce çayları söyle", CodeFault.NO_CODE),
        ("x" * 10**6 + CODE, CodeFault.NO_CODE),
        (CODE[:-6], CodeFault.CUT_SHORT),
        (CODE[6:-6], CodeFault.CUT_SHORT),
        (codes.seal(3, "ANYTH1NGATA11Z"), CodeFault.NEWER),
        (write_code(SENT._replace(seed=1)), CodeFault.MISTYPED),
    ],
    ids=range(8),
)
def test_what_cannot_be_played_is_told_apart(text, fault):
    assert fault_in(text) is fault


def test_a_regular_of_a_later_release_asks_for_an_update(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(codes, "_NAMES", ((*codes._NAMES[0], "Hasan"), codes._NAMES[1]))
        table = (BotPlayer("Hasan", "casual", style="bold"), *SENT.table[1:])
        code = write_code(SENT._replace(table=table))
    assert fault_in(code) is CodeFault.NEWER


def test_the_prefix_may_be_left_off():
    assert read_code(CODE.removeprefix("BATAK-")) == SENT
