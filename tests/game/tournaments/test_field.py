import queue
from concurrent.futures import Future
from contextlib import closing
from datetime import date

import pytest

from batak_desktop.bots import create_bot
from batak_desktop.bots.process.steps import finish
from batak_desktop.bots.process.worker import AtOnce, Worker, WorkerError
from batak_desktop.engine import Rules
from batak_desktop.game.regulars import regulars_at
from batak_desktop.game.seating import as_player
from batak_desktop.game.tournaments.field import Field, play_deal
from batak_desktop.game.tournaments.playing import game_of, replayed
from batak_desktop.game.tournaments.results import Results
from batak_desktop.game.tournaments.tournament import DEALS, FieldPlay, Tournament, lead_in
from batak_desktop.game.turn_loop import Due, TurnLoop
from tools.sample_tournaments import begin_deal

BEGINNERS, CASUALS = (list(map(as_player, regulars_at(level))) for level in ("beginner", "casual"))
# The two quick levels.
SMALL = Tournament.of(
    date(2026, 3, 10).toordinal(),
    Rules.for_variant("esli_ihale"),
    (BEGINNERS[0], *CASUALS[:2]),
    (BEGINNERS[1], CASUALS[2]),
)


class Counting(AtOnce):
    """Fails after so many plays."""

    def __init__(self, most=99):
        super().__init__()
        self.most, self.deals = most, []

    def submit_long(self, play, tournament, deal, member):
        if len(self.deals) == self.most:
            failed = Future()
            failed.set_exception(WorkerError("gone"))
            return failed
        self.deals.append(deal)
        return super().submit_long(play, tournament, deal, member)


def run(archive, worker):
    field = Field(worker, lambda profile, plays: archive.documents.put(plays, profile))
    field.play(archive.profile, archive.matches.tournaments().result().results_of(SMALL))
    if field._thread:
        field._thread.join()
    assert not field.is_playing
    return archive.matches.tournaments().result().results_of(SMALL).plays


@pytest.mark.parametrize("deal", range(3))
def test_a_person_who_makes_a_members_moves_meets_the_same_table(archive, deal):
    member = SMALL.field[1]
    game, bot = game_of(begin_deal(archive, SMALL, deal)), create_bot("casual", 0, member.style)
    loop = TurnLoop(game, AtOnce(), lambda: None)
    loop.start()
    while not game.match.is_over:
        loop.play(bot.choose(game.player_view)) if loop.due is Due.MOVE else loop.step()
    play = finish(play_deal(SMALL, deal, member))
    assert replayed(SMALL, deal, member, play).deal.moves == game.match.deal.moves
    assert play.lead == lead_in(game.match)


def test_a_field_that_was_stopped_invents_nothing_and_goes_on_from_its_last_deal(archive, launch):
    begin_deal(archive, SMALL, 0)
    before = run(archive, Counting(most=5))
    archive, worker = launch(), Counting()
    after = run(archive, worker)
    assert (len(before), after[:2], worker.deals) == (2, before, [2, 2, 3, 3, 4, 4])
    assert run(archive, Counting(most=0)) == after


def test_the_field_plays_in_the_bots_process_as_it_would_in_this_one():
    news = queue.SimpleQueue()
    with closing(Worker()) as worker:
        field = Field(worker, lambda _, plays: news.put(plays.deals))
        field.play("profile", Results(SMALL))
        told = [news.get(timeout=120) for _ in range(DEALS)]
        field.close()
    assert list(map(len, told)) == [1, 2, 3, 4, 5]
    assert told[-1][4] == tuple(finish(play_deal(SMALL, 4, each)) for each in SMALL.field)


def test_closing_does_not_wait_for_the_play_under_way_and_is_no_failure():
    class Busy(AtOnce):
        def submit_long(self, *_):
            news.put("asked")
            return Future()

    news = queue.SimpleQueue()
    field = Field(Busy(), lambda *_: news.put("played"), lambda *_: news.put("failed"))
    field.play("profile", Results(SMALL))
    assert news.get(timeout=60) == "asked"
    field.close()
    assert news.empty() and not field.is_playing


@pytest.mark.parametrize("moves", ["", "pass", "nonsense SA"])
def test_a_damaged_play_has_no_replay(moves):
    assert replayed(SMALL, 0, SMALL.field[0], FieldPlay(0, moves)) is None
