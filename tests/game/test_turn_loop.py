"""Whole matches with no Qt, for people in any seats."""

import random
from concurrent.futures import Future

import pytest
from msgspec import Struct, structs

from batak_desktop.bots.process.worker import AtOnce
from batak_desktop.coach.claims.sweep import find_sweep
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.cards import DECK, Card
from batak_desktop.engine.position import Phase
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.game import Game
from batak_desktop.game.about import about_of
from batak_desktop.game.seats import done
from batak_desktop.game.turn_loop import Claimed, Due, Moved, TurnLoop
from tests.positions import BOT, find, my_card, seated, step


def loop_for(match, people, save=None, worker=None, **agreed):
    game = Game(seated(match, people=people, **agreed), save)
    loop = TurnLoop(game, worker or AtOnce(), lambda: None)
    loop.start()
    return loop


def go_on(loop):
    """One step of an evening in which everybody plays as the casual level does."""
    match loop.due:
        case Due.MOVE:
            return loop.play(BOT.choose(loop.game.player_view))
        case Due.HANDOVER:
            return loop.sit_down()
        case Due.SCORE:
            return loop.next_deal()
    assert loop.is_ready
    return loop.step()


def start(variant, seed="evening", **rules):
    return Match.start(Rules.for_variant(variant, **{"hand_count": 2} | rules), seed)


def test_people_in_seats_1_and_3_play_a_match_with_undo():
    saved = []
    loop = loop_for(start("esli_ihale"), (1, 3), lambda match: done(saved.append(match)))
    game, moved, undone = loop.game, set(), set()
    while not game.match.is_over:
        if loop.due is Due.MOVE and len(game.match.legal_moves()) > 1:
            person, before = loop.viewer.person, game.match.deal
            assert loop.viewer.viewpoint.seat == person
            go_on(loop)
            moved.add(person)
            while loop.due is Due.STEP:
                go_on(loop)
            if person not in undone:
                undone.add(person)
                loop.undo()
                assert (game.match.deal, game.person_due) == (before, person)
        else:
            go_on(loop)
    assert moved == undone == {1, 3}
    assert saved[-1] == game.match
    assert (game.about.status, game.about.assisted) == ("finished", True)


def cards_in(value):
    if isinstance(value, Card):
        yield value
    elif isinstance(value, Struct | tuple):
        for part in structs.astuple(value) if isinstance(value, Struct) else value:
            yield from cards_in(part)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("people", [(0,), (2,), (0, 2), (1, 2), (0, 1, 2)])
def test_no_viewpoint_ever_holds_a_card_that_its_seat_may_not_see(variant, people):
    loop, rng = loop_for(start(variant, str(people)), people), random.Random(1)
    game, most_seen = loop.game, 0
    while not game.match.is_over:
        undoing = game.can_undo and rng.random() < 0.02
        earlier = game.match
        change, *claimed = loop.undo() if undoing else go_on(loop)
        if claimed:
            continue
        hidden_from = (
            range(game.match.rules.seats) if loop.viewer.person is None else [loop.viewer.person]
        )
        pictures = [(game.match, change.after)]
        if isinstance(change, Moved):
            pictures += [(earlier, change.before), (game.match, change.move)]
        for match, picture in pictures:
            hidden = {card for seat in hidden_from for card in match.view(seat).unseen}
            if loop.viewer.person is not None:
                hidden -= set(cards_in(match.view(loop.viewer.person).swaps))
            assert not hidden & set(cards_in(picture))
        assert loop.viewer.person in (None, change.after.seat)
        most_seen = max(most_seen, len(set(cards_in(change.after))))
    assert most_seen > len(DECK) / 2


def covers(loop):
    """For each handover of one hand, the position and the person who had last moved."""
    last = None
    while loop.due is not Due.SCORE:
        if loop.due is Due.HANDOVER:
            yield loop.game.match.deal, loop.viewer.bottom, last
        elif loop.due is Due.MOVE:
            last = loop.viewer.person
        go_on(loop)


@pytest.mark.parametrize("variant", ["esli_ihale", "gommeli"])
def test_there_is_no_cover_for_the_same_person_a_dummy_or_the_last_trick(variant):
    found = list(covers(loop_for(start(variant), range(start(variant).rules.seats))))
    assert len(found) > 20
    for deal, person, last in found:
        assert person not in (last, deal.dummy)
        assert len(deal.tricks) < deal.rules.trick_count - 1


def test_one_person_and_open_cards_need_no_cover():
    assert not list(covers(loop_for(start("klasik"), [2])))
    loop = loop_for(start("klasik"), [0, 1], open_cards=True)
    assert loop.viewer.viewpoint.open_seats == {0, 1}
    assert not list(covers(loop))


def test_each_deal_and_a_continued_match_begin_with_every_hand_hidden():
    loop = loop_for(find("klasik", my_card), [0, 2])
    assert (loop.due, loop.viewer.viewpoint.open_seats) == (Due.HANDOVER, set())
    list(covers(loop))
    (dealt,) = loop.next_deal()
    assert not set(cards_in(dealt))


def test_another_persons_forced_card_never_plays_itself():
    loop = loop_for(find("klasik", lambda m: my_card(m, 1) and not my_card(m, 2)), [0, 2])
    loop.plays_forced_cards = True
    assert loop.due is Due.HANDOVER
    loop.sit_down()
    assert loop.due is Due.STEP


def test_a_bot_waits_for_the_save():
    saving = Future()
    match = find("klasik", lambda match: my_card(match) and not match.deal.trick)
    loop = loop_for(match, [0], lambda match: saving)
    go_on(loop)
    assert (loop.due, loop.is_ready) == (Due.STEP, False)
    saving.set_result(None)
    assert loop.is_ready


def test_a_card_that_plays_itself_waits_for_the_save_too():
    saving, wakes = Future(), []
    game = Game(seated(find("klasik", my_card), people=[0]), lambda match: saving)
    loop = TurnLoop(game, AtOnce(), lambda: wakes.append(loop.is_ready))
    game.mark_assisted()
    loop.finish_hand()
    assert (loop.due, loop.is_ready) == (Due.STEP, False)
    saving.set_result(None)
    assert wakes[-1] and not any(wakes[:-1])


def test_a_bots_late_answer_is_dropped():
    answers = []

    class Slow(AtOnce):
        def choose(self, *question):
            answers.append(Future())
            answers[-1].set_running_or_notify_cancel()
            return answers[-1]

    match = find("klasik", lambda match: my_card(match) and not match.deal.trick)
    loop = loop_for(match, [0], worker=Slow())
    loop.play(match.legal_moves()[0])
    stale = loop.game.match.legal_moves()[0]
    loop.undo()
    loop.play(match.legal_moves()[1])
    answers[0].set_result(stale)
    assert not loop.is_ready
    answers[1].set_result(loop.game.match.legal_moves()[-1])
    assert loop.step()[0].move == answers[1].result()


def test_a_regular_claims_by_showing_only_their_own_cards_and_it_cannot_be_undone():
    def sure(match):
        sweep = match.actor == 1 and not match.deal.trick and find_sweep(match.view(1))
        return sweep and sweep.is_best and sweep.tricks > 2

    match = find("gommeli", sure)
    loop = loop_for(match, [0])
    claim, *moves = loop.step()
    assert isinstance(claim, Claimed)
    assert claim.after.hands == (*match.deal.hands[:2], None)
    assert not set(cards_in((claim, *moves))) & set(match.deal.buried)
    assert all(move.is_claimed for move in moves)
    assert loop.game.match.deal.taken[1] == match.deal.taken[1] + len(match.deal.hands[1])
    assert (loop.due, loop.game.can_undo) == (Due.SCORE, False)


def test_a_passed_out_hand_is_dealt_again():
    match = find("klasik", lambda m: m.deal.phase is Phase.PASSED_OUT, min_bid=9, forced_bid=None)
    loop = loop_for(match, [1])
    go_on(loop)
    assert len(loop.game.match.deals) == len(match.deals) + 1


def test_one_of_two_people_leaves_only_their_own_hand_to_the_computer():
    start = find("klasik", my_card)
    loop = loop_for(start, [0, 2])
    loop.sit_down()
    loop.finish_hand()
    asked = set()
    while loop.due is not Due.SCORE:
        assert not loop.skipping
        if loop.due is Due.MOVE:
            asked.add(loop.viewer.person)
        go_on(loop)
    assert asked == {2}
    loop.next_deal()
    assert {person for _, person, _ in covers(loop)} == {0, 2}


def test_undo_takes_back_a_hand_that_is_being_finished():
    loop = loop_for(find("klasik", my_card), [0])
    chosen = loop.game.match.deal
    go_on(loop)
    loop.finish_hand()
    for _ in range(8):
        loop.step()
    loop.undo()
    assert (loop.game.match.deal, loop.due, loop.skipping) == (chosen, Due.MOVE, False)


def test_a_hand_sunk_by_yan_is_not_dead_since_each_trick_costs_more():
    def sunk(outcome):
        def wanted(m):
            return my_card(m) and m.deal.has_sunk(0) and m.deal.score_so_far(0).outcome == outcome

        return Game(seated(find("koz_maca", wanted, yan=1)))

    assert (sunk("sunk").is_dead_hand, sunk("yan").is_dead_hand) == (True, False)


@pytest.mark.parametrize("event", ["", "a day"])
def test_a_claim_that_cannot_be_looked_for_stops_only_a_tournament(event):
    class NoSolver(AtOnce):
        def submit(self, function, *arguments):
            if function is not find_sweep:
                return super().submit(function, *arguments)
            failed = Future()
            failed.set_exception(OSError("no library"))
            return failed

    match = find("klasik", lambda m: m.actor == 1 and m.deal.tricks and not m.deal.trick)
    loop = loop_for(match, [0], worker=NoSolver(), event=event)
    assert (loop.is_ready, bool(loop.failure), loop.game.may_lower) == (
        not event,
        bool(event),
        not event,
    )


def test_undo_passes_over_a_card_that_was_no_choice():
    def then_forced(match):
        if not my_card(match) or len(match.deal.tricks) > 9:
            return False
        later = step(match)
        while later.actor != 0:
            later = step(later)
        return len(later.legal_moves()) == 1

    start = find("klasik", then_forced)
    game = Game(seated(start))
    while len(game.match.deal.hands[0]) > len(start.deal.hands[0]) - 2:
        game.play(BOT.choose(game.player_view))
    game.undo()
    assert game.match.deal == start.deal


def test_a_tournaments_deal_has_no_help_and_no_dummy_who_sits_out():
    match = find("esli_ihale", lambda match: match.deal.dummy == 0)
    game = Game(seated(match, event="a day"), lambda match: done(None))
    assert (game.mode.allows_help, game.person_due) == (False, 0)


def test_a_match_in_which_the_dummy_only_watched_is_stored_with_the_time_of_its_end():
    saved = []
    match = seated(find("esli_ihale", lambda match: match.deal.dummy == 0, hand_count=1))
    game = Game(match, lambda match: done(saved.append(match)), is_stored=False)
    while not game.match.is_over:
        game.play(BOT.choose(game.player_view))
    assert [about_of(each).ended is not None for each in saved] == [True]


def test_a_regular_does_not_claim_tricks_that_would_sink_it():
    def sure_but_unwanted(match):
        late = match.actor == 1 and 8 < len(match.deal.tricks) < 12 and not match.deal.trick
        return late and (sweep := find_sweep(match.view(1))) and not sweep.is_best

    (change,) = loop_for(find("koz_maca", sure_but_unwanted, yan=1), [0]).step()
    assert isinstance(change, Moved)
