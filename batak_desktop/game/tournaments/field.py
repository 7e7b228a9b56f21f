"""Has the field play in the bots' process, between the table's own moves."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future

from batak_desktop.bots import create_bot
from batak_desktop.bots.process.steps import Steps
from batak_desktop.bots.process.worker import AtOnce, Worker
from batak_desktop.game.players import BotPlayer, Person

from ..turn_loop import Due, TurnLoop
from .playing import game_of, seated
from .results import Results
from .tournament import DEALS, FieldPlay, FieldPlays, Tournament, lead_in

_log = logging.getLogger(__name__)

# A profile, and the id of one of its tournaments.
_Key = tuple[str, str]


def play_deal(
    tournament: Tournament, deal: int, member: BotPlayer, seed: str = "field"
) -> Steps[FieldPlay]:
    """A move at each step. It loads NumPy, so it is not for the window's process."""
    assert member.level is not None
    bot = create_bot(member.level, f"{seed}/{member.name}", member.style or "wary")
    game = game_of(seated(tournament, deal, Person(member.name)))
    loop = TurnLoop(game, AtOnce(), lambda: None)
    loop.start()
    while not game.match.is_over:
        yield
        if loop.due is Due.MOVE:
            loop.play(bot.choose(game.player_view))
        else:
            loop.step()
    return FieldPlay(lead_in(game.match), " ".join(map(str, game.match.deal.moves)))


class Field:
    def __init__(
        self,
        worker: Worker,
        on_played: Callable[[str, FieldPlays], object],
        on_failed: Callable[[Tournament, Exception], object] = lambda *_: None,
    ) -> None:
        """`on_played` gets a profile and the plays so far, on another thread, after each deal."""
        self._worker, self._on_played, self._on_failed = worker, on_played, on_failed
        self._lock = threading.Lock()
        self._waiting: dict[_Key, Tournament] = {}
        # By tournament. What a page last read may be behind.
        self._deals: dict[str, tuple[tuple[FieldPlay, ...], ...]] = {}
        self._asked: Future[FieldPlay] | None = None
        self._thread: threading.Thread | None = None
        self.is_playing = False

    def play(self, profile: str, results: Results) -> None:
        """Whatever is left of this tournament, before any other."""
        if len(results.plays) == DEALS:
            return
        key = profile, results.tournament.id
        with self._lock:
            self._deals[key[1]] = max(results.plays, self._deals.get(key[1], ()), key=len)
            self._waiting.pop(key, None)
            self._waiting[key] = results.tournament
            if not self.is_playing:
                self.is_playing = True
                self._thread = threading.Thread(target=self._run, name="field", daemon=True)
                self._thread.start()

    def close(self) -> None:
        """Before the archive is closed. Only the deal under way has to be played again."""
        with self._lock:
            self._waiting.clear()
            if self._asked:
                self._asked.cancel()
        if self._thread:
            self._thread.join()

    def _run(self) -> None:
        while job := self._next():
            key, tournament = job
            try:
                is_over = self._play_a_deal(key[0], tournament)
            except Exception as error:
                # No score is made up. It stays where it is until `play` is asked again.
                with self._lock:
                    is_wanted = self._waiting.pop(key, None)
                if is_wanted:
                    _log.warning("The field could not play: %s", error)
                    self._on_failed(tournament, error)
            else:
                if is_over:
                    with self._lock:
                        self._waiting.pop(key, None)

    def _next(self) -> tuple[_Key, Tournament] | None:
        with self._lock:
            if not self._waiting:
                self.is_playing = False
            return next(reversed(self._waiting.items()), None)

    def _play_a_deal(self, profile: str, tournament: Tournament) -> bool:
        """Whether nothing is left to play."""
        deals = self._deals[tournament.id]
        if len(deals) < DEALS:
            plays = (self._play_of(member, tournament, len(deals)) for member in tournament.field)
            self._deals[tournament.id] = deals = (*deals, tuple(plays))
        self._on_played(profile, FieldPlays(tournament.id, deals))
        return len(deals) == DEALS

    def _play_of(self, member: BotPlayer, tournament: Tournament, deal: int) -> FieldPlay:
        with self._lock:
            if not self._waiting:
                raise CancelledError
            self._asked = asked = self._worker.submit_long(play_deal, tournament, deal, member)
        return asked.result()
