"""The pad on which a hand and a match end."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from batak_desktop.engine import Rules, Scorecard
from batak_desktop.engine.contract import Contract
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.game.about import about_of
from batak_desktop.ui.kit.controls.click_guard import TAPPING_MS
from batak_desktop.ui.table.ending.verdict import hand_verdict
from batak_desktop.ui.table.scene.company import company_of
from tests.positions import find, seated, sit
from tests.ui.looks import answered, cut_off, visible, words
from tools.visitor import pause, wait_until

N = None


def ended(visitor, match, **table):
    screen = sit(visitor, match, **table)
    wait_until(lambda: screen.ending)
    answered(visitor)
    return screen


def won_alone(match, seat):
    return match.is_over and match.places[seat] == match.places.count(1) == 1


@pytest.mark.parametrize(
    ("variant", "bids", "taken", "told"),
    [
        ("esli_ihale", [8, N, N, N], [6, 2, 3, 2], ("We made it", "1 to spare.", False)),
        ("esli_ihale", [7, N, N, N], [3, 4, 3, 3], ("We sank", "to 7, took 6: 1 short.", True)),
        ("esli_ihale", [N, N, 9, N], [4, 3, 3, 3], ("We sank", "took 7: 2 short.", True)),
        ("esli_ihale", [N, 8, N, N], [3, 4, 3, 3], ("They sank", "took 7: 1 short.", False)),
        ("ihale", [4, N, N, N], [4, 3, 3, 3], ("You made it", "to 4, and took exactly 4.", False)),
        ("ihale", [N, 6, N, N], [3, 6, 4, 0], ("Cemil made it", "exactly 6. Sunk: Rıza.", False)),
        ("ihale", [N, 6, N, N], [0, 7, 4, 2], ("You sank", "took 0. Cemil made it.", True)),
        ("koz_maca", [3, 3, 5, 2], [4, 3, 4, 2], ("You made it", "Sunk: Nermin.", False)),
        ("uc_bes_sekiz", [5, 3, 8], [3, 4, 9], ("You fell 2 short", "", True)),
        ("ihalesiz", [N] * 4, [4, 3, 4, 2], ("You took 4", "", False)),
    ],
)
def test_the_verdict_says_who_made_it_or_sank_and_by_how_much(variant, bids, taken, told):
    rules = Rules.for_variant(variant)
    (hand,) = Scorecard.start(rules).add(bids, taken).hands
    about = about_of(seated(find(variant, lambda match: True)))
    company = company_of(about, rules, lambda profile: None)
    contract = Contract(rules, hand.bids, hand.declarer, forced=rules.forced_bid in bids)
    headline, detail, bad, _ = hand_verdict(contract, hand.scores, company, 0)
    assert (headline, bad) == (told[0], told[2])
    assert detail.endswith(told[1])


@pytest.mark.parametrize("variant", VARIANTS)
def test_nothing_on_the_pad_is_cut_off_or_covers_a_player(visit, variant):
    visitor = visit(language="tr", large_text=True)
    between = find(variant, lambda match: match.deal.scores, hand_count=2)
    for match in (between, find(variant, lambda match: match.is_over, hand_count=2)):
        table = ended(visitor, match)
        assert not cut_off(table.ending)
        assert table.view.table.stage.toAlignedRect().contains(table.ending.geometry())
        totals = {each.seats[0]: each.total for each in table.ending.figures.side_scores}
        assert totals == {side[0]: match.totals[side[0]] for side in match.rules.sides}


@pytest.mark.parametrize("hands", [1, 2])
def test_tab_reaches_every_button_on_the_pad(visit, hands):
    visitor = visit()
    table = ended(visitor, find("ihale", lambda match: match.deal.scores, hand_count=hands))
    missed = set(visible(table.ending, QPushButton))
    assert len(missed) > 1
    for _ in range(15):
        visitor.press(Qt.Key.Key_Tab)
        missed.discard(visitor.window.focusWidget())
    assert not missed


def test_arrows_stay_on_the_ways_on(visit):
    visitor = visit()
    ended(visitor, find("ihale", lambda match: match.deal.scores))
    for key, text in ((Qt.Key.Key_Left, "Replay hand"), (Qt.Key.Key_Right, "Next hand")):
        for _ in range(3):
            visitor.press(key)
        assert visitor.window.focusWidget().text() == text


def test_one_key_goes_on_to_the_next_hand(visit):
    visitor = visit()
    table = ended(visitor, find("ihale", lambda match: match.deal.scores))
    pause(TAPPING_MS + 50)
    visitor.press(Qt.Key.Key_Return)
    assert table.game.match.hand_number == 2
    assert not table.ending


def test_a_match_ends_with_the_record_at_this_table_and_leads_to_its_turning_hand(visit):
    visitor = visit()
    won, lost = (
        find("ihale", lambda m, w=wins: m.is_over and (m.places.index(1) == 0) == w, hand_count=2)
        for wins in (True, False)
    )
    assert "Your first match at this table." in words(ended(visitor, won).ending)
    # Three at a table are other company.
    ended(visitor, find("gommeli", lambda match: match.is_over, hand_count=1))
    told = words(ended(visitor, lost).ending)
    assert "At this table you have won 1 of 2." in told
    visitor.click("Watch it")
    assert type(visitor.window.current).__name__ == "ReplayScreen"


def test_people_who_share_the_computer_are_each_told_their_wins(visit):
    visitor = visit()
    for winner in (0, 2, 2):
        match = find("ihale", lambda m, s=winner: won_alone(m, s), hand_count=1)
        told = words(ended(visitor, match, people=[0, 2]).ending)
    assert "Wins in 3 matches at this table: Ayşe 1, Guest 2 2." in told
