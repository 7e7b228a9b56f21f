import ctypes
import os
import queue
import sys
from concurrent.futures import Future
from datetime import date

import psutil
import pytest

from batak_desktop.bots import create_bot
from batak_desktop.bots.process.worker import AtOnce, Worker, WorkerError
from batak_desktop.engine import Rules
from batak_desktop.game.regulars import regulars_at
from batak_desktop.game.seating import as_player
from batak_desktop.game.tournaments.field import Field
from batak_desktop.game.tournaments.playing import game_of, play_deal, replayed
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

    def submit_background(self, play, tournament, deal, member):
        if len(self.deals) == self.most:
            failed = Future()
            failed.set_exception(WorkerError("gone"))
            return failed
        self.deals.append(deal)
        return super().submit(play, tournament, deal, member)


def run(archive, worker):
    field = Field(lambda profile, plays: archive.documents.put(plays, profile), lambda: worker)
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
    play = play_deal(SMALL, deal, member)
    assert replayed(SMALL, deal, member, play).deal.moves == game.match.deal.moves
    assert play.lead == lead_in(game.match)


def test_a_field_that_was_stopped_invents_nothing_and_goes_on_from_its_last_deal(archive, launch):
    begin_deal(archive, SMALL, 0)
    before = run(archive, Counting(most=5))
    archive, worker = launch(), Counting()
    after = run(archive, worker)
    assert (len(before), after[:2], worker.deals) == (2, before, [2, 2, 3, 3, 4, 4])
    assert run(archive, Counting(most=0)) == after


@pytest.mark.skipif(
    sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version"),
    reason="Wine starts every process at the normal priority",
)
def test_a_process_that_gives_way_has_a_low_priority():
    worker = Worker(gives_way=True)
    try:
        worker.submit(os.getpid).result(120)
        lower = min(19, psutil.Process().nice() + 10)
        priority = psutil.Process(worker.pid).nice()
        assert priority == getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", lower)
    finally:
        worker.close()


def test_the_field_plays_in_a_process_that_ends_with_its_work(archive):
    news, worker = queue.SimpleQueue(), Worker(gives_way=True)
    field = Field(lambda _, plays: news.put((plays, worker.pid)), lambda: worker)
    field.play(archive.profile, Results(SMALL))
    child = psutil.Process(news.get(timeout=120)[1])
    field._thread.join()
    assert [len(news.get()[0].deals) for _ in range(1, DEALS)] == [2, 3, 4, 5]
    assert not psutil.wait_procs([child], 10)[1]


@pytest.mark.parametrize("moves", ["", "pass", "nonsense SA"])
def test_a_damaged_play_has_no_replay(moves):
    assert replayed(SMALL, 0, SMALL.field[0], FieldPlay(0, moves)) is None
