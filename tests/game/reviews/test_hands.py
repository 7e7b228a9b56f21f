import pytest
from msgspec.structs import replace

from batak_desktop.coach.review.findings import decisions_of
from batak_desktop.engine import Match, Rules
from batak_desktop.game.about import About, with_about
from batak_desktop.game.makers import Maker, with_makers
from batak_desktop.game.players import BotPlayer, Person
from batak_desktop.game.reviews.hands import finished_hands
from tests.engine.support import played, played_out

BOT = BotPlayer("Cemil", "casual")


def partner_declares(**about):
    start = Match.start(Rules.for_variant("esli_ihale", hand_count=1), "dummy")
    while start.deal.contract.declarer is None:
        start = start.play("8" if start.actor == 2 else "pass")
    return with_about(
        played_out(start), replace(About.new("me", (Person(""), *[BOT] * 3)), **about)
    )


def made_by(match, cards_by):
    """The person made the calls of seat 0, and `cards_by` played the declarer's cards."""
    deal, makers = match.deal.restarted(), []
    for move in match.deal.moves:
        is_card = deal.actor == 2 and deal.dummy is not None
        makers.append(cards_by if is_card else Maker.PERSON if deal.actor == 0 else Maker.BOT)
        deal = deal.play(move)
    return with_makers(match, tuple(makers))


def cards_of(match, seat):
    return [each for each in finished_hands(match, seat)[0].decisions if each.in_play]


@pytest.mark.parametrize(
    ("maker", "persons", "partners"),
    [
        (Maker.PERSON, True, False),
        (Maker.AFTER_HINT, True, False),
        (Maker.BOT, False, True),
        (Maker.COMPUTER, False, False),
    ],
)
def test_the_declarers_cards_are_judged_as_those_of_whoever_chose_them(maker, persons, partners):
    match = made_by(partner_declares(), maker)
    declarers = [each for each in decisions_of(match.deal) if each.in_play and each.seat == 2]
    counts = [len(cards_of(match, seat)) for seat in (0, 2)]
    assert counts == [len(declarers) * persons, len(declarers) * partners]
    assert all(each.is_helped == (maker is Maker.AFTER_HINT) for each in cards_of(match, 0))


def test_in_an_older_record_the_person_played_for_their_partner_only_in_a_tournament():
    assert cards_of(partner_declares(event="daily"), 0) and not cards_of(partner_declares(), 0)


@pytest.mark.parametrize(
    ("about", "is_recorded", "is_helped"),
    [
        ({}, False, False),
        ({"assisted": True}, False, True),
        ({"assisted": True}, True, False),
        ({"open_cards": True}, True, True),
    ],
)
def test_a_move_counts_as_helped_unless_the_record_rules_that_out(about, is_recorded, is_helped):
    match = partner_declares(**about)
    match = made_by(match, Maker.BOT) if is_recorded else match
    assert {each.is_helped for each in finished_hands(match, 0)[0].decisions} == {is_helped}


def test_hands_are_numbered_past_a_passed_out_deal_with_the_totals_before_them():
    start = Match.start(Rules.for_variant("klasik", forced_bid=None), "hands")
    match = played(start, "pass pass pass pass")
    while match.hands_played < 2:
        due = match.actor is not None
        match = match.play(match.legal_moves()[-1]) if due else match.next_deal()
    first, second = finished_hands(match.next_deal(), 0)
    assert [(hand.deal_index, hand.number) for hand in (first, second)] == [(1, 1), (2, 2)]
    assert second.totals == tuple(score.points for score in first.deal.scores)
