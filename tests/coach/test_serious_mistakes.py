from batak_desktop.coach.explain.why import Why
from batak_desktop.coach.serious_mistakes import instead_of, suspects
from batak_desktop.engine.moves import PASS, Bid
from tests.bots.helpers import position
from tests.engine.support import cards


def test_a_card_that_throws_a_trick_away_is_stopped_with_the_better_card_and_its_reason():
    hands = ["S3", "SA", "S4", "SK S2 H2 H3 H4 D2 D3 D4 D5 C2 C3 C4 C5"]
    view = position("ihalesiz", hands, "S3 SA S4", trump_lead="free")
    assert suspects(view) == set(cards("SK"))
    hint = instead_of(view, cards("SK"))
    assert hint.moves == cards("S2") and hint.reason.card == cards("SK")[0] and hint.lines
    assert instead_of(view, cards("S2")) is None


def test_a_hopeless_bid_is_stopped_with_its_chance():
    view = position("klasik", ["S2 S3 S4 H2 H3 H4 D2 D3 D4 C2 C3 C4 C5", "", "", ""], "")
    assert Bid(11) in suspects(view) and PASS not in suspects(view)
    hint = instead_of(view, [Bid(11)])
    assert hint.moves == (PASS,) and hint.reason.why is Why.TOO_WEAK
    assert [(note.bid, note.chance) for note in hint.notes] == [(11, 0)]


def test_burying_the_top_trumps_is_stopped():
    hands = ["SA SK SQ SJ S10 S2 HA HK H4 H3 H2 DA D4 D3 D2 C2", "", ""]
    view = position("gommeli", hands, "8 pass pass S", kitty="C3 C9 D8 H7")
    assert suspects(view) == set(view.hand)
    assert instead_of(view, cards("SA SK SQ SJ")).reason.why is Why.KEEPS_TRUMPS
