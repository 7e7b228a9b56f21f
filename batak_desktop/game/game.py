"""One match in progress: who decides each move, undo, and saving."""

import random
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from typing import Self, TypeVar

from msgspec.structs import replace

from batak_desktop.bots import LEVELS
from batak_desktop.bots.process.worker import Worker
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.cards import Card
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.shuffle import fingerprint
from batak_desktop.engine.view import View
from batak_desktop.storage.about import About, Player, about_of, now, with_about
from batak_desktop.storage.archive import Archive
from batak_desktop.storage.settings import Settings

T = TypeVar("T")

PLAYER = 0
# The computer players. Their portraits are numbered from 1 in this order.
REGULARS = ("Cemil", "Nermin", "Rıza", "Sevim", "Kadir", "Leyla", "Osman")

# The key of `about` that holds a burial not yet confirmed.
_TO_BURY = "to_bury"

Save = Callable[[Match], Future[None]]


def done(result: T) -> Future[T]:
    future: Future[T] = Future()
    future.set_result(result)
    return future


class Game:
    """Without `save`, a game leaves no trace."""

    def __init__(self, match: Match, save: Save | None = None, watched: bool = False) -> None:
        self.match = match
        self.about = about_of(match)
        # Computer players have every seat.
        self.watched = watched
        self.plays_for_partner = False
        # The latest save. A bot waits for it, so a crash can lose one move at most.
        self.saving: Future[None] = done(None)
        self._save = save
        self._undone: list[Match] = []
        # Never drawn from the deal's seed.
        self._bot_seed = "watch" if watched else self.about.id

    @classmethod
    def new(
        cls,
        archive: Archive,
        rules: Rules,
        seed: str | None = None,
        rated: bool = False,
        players: Sequence[Player] = (),
    ) -> Self:
        """Unless `players` are given, some of the regulars sit down, at the chosen levels."""
        about = About.new(
            archive.profile,
            players or _players(rules, archive.settings),
            rated=rated and rules.rated and seed is None,
            assisted=seed is not None,
        )
        match = Match.start(rules, seed)
        match = match.with_about({"fingerprint": fingerprint(match.seed or "")})
        game = cls(with_about(match, about), archive.save)
        game._become(game.match)
        return game

    @classmethod
    def to_watch(cls, rules: Rules, level: str, seed: str | None) -> Self:
        players = (Player(name, level) for name in REGULARS[: rules.seats])
        return cls(with_about(Match.start(rules, seed), About.new("", players)), watched=True)

    @classmethod
    def practice(cls, match: Match) -> Self:
        """A branch that is never stored. It drops the seed, which holds the real match's future."""
        about = About.new("", about_of(match).players, assisted=True)
        return cls(with_about(match.without_seed().with_about({}), about))

    @property
    def is_kept(self) -> bool:
        return self._save is not None

    @property
    def open_seats(self) -> frozenset[int]:
        """The seats whose cards the player may see."""
        deal = self.match.deal
        seats = {PLAYER, self._seat_of_player(deal), deal.dummy}
        return frozenset(seat for seat in seats if seat is not None)

    @property
    def player_view(self) -> View:
        return self.match.view(self._seat_of_player(self.match.deal))

    @property
    def players_move(self) -> bool:
        return self._is_players(self.match.deal)

    @property
    def sits_out(self) -> bool:
        """Whether the player is the dummy and only watches the rest of this hand."""
        deal = self.match.deal
        return deal.dummy == self._seat_of_player(deal) and not deal.is_over and not self.watched

    @property
    def allows_help(self) -> bool:
        return not self.about.rated and not self.watched

    def ask_bot(self, worker: Worker) -> Future[Move]:
        seat = self.match.actor
        assert seat is not None
        level = self.about.players[seat].level
        level = level if level in LEVELS else "casual"
        return worker.choose(level, f"{self._bot_seed}/{seat}", self.match.view(seat))

    def play(self, move: Move) -> None:
        after = self.match.play(move)
        self._undone.clear()
        self._become(after)

    @property
    def left_to_bury(self) -> int:
        return self.match.rules.game.kitty_size - self.match.deal.buried_count

    @property
    def to_bury(self) -> set[Card]:
        """The cards chosen for a burial so far. The next move or undo forgets them."""
        names = str(self.match.about.get(_TO_BURY, "")).split()
        cards = [move for move in self.match.legal_moves() if isinstance(move, Card)]
        return set([card for card in cards if str(card) in names][: self.left_to_bury])

    def choose_to_bury(self, cards: Iterable[Card]) -> None:
        self._become(self.match, " ".join(map(str, sorted(cards))))

    def next_deal(self) -> None:
        self._become(self.match.next_deal())

    @property
    def can_undo(self) -> bool:
        return self._last_decision() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        move_count = self._last_decision()
        if move_count is not None:
            self._undone.append(self.match)
            self.about = replace(self.about, assisted=True)
            self._become(self.match.rewound(len(self.match.deals) - 1, move_count))

    def redo(self) -> None:
        if self._undone:
            self._become(self._undone.pop())

    def mark_assisted(self) -> None:
        if not self.about.assisted:
            self.about = replace(self.about, assisted=True)
            self._become(self.match, self.match.about.get(_TO_BURY, ""))

    def _become(self, match: Match, to_bury: str = "") -> None:
        others = {key: value for key, value in match.about.items() if key != _TO_BURY}
        match = match.with_about(others | ({_TO_BURY: to_bury} if to_bury else {}))
        if match.is_over and self.about.ended is None:
            self.about = replace(self.about, status="finished", ended=now())
        self.match = with_about(match, self.about)
        if self._save:
            self.saving = self._save(self.match)

    def _seat_of_player(self, deal: Deal) -> int:
        if self.plays_for_partner and deal.dummy == PLAYER and deal.declarer is not None:
            return deal.declarer
        return PLAYER

    def _is_players(self, deal: Deal) -> bool:
        return not self.watched and deal.actor == self._seat_of_player(deal)

    def _last_decision(self) -> int | None:
        """How many moves of this hand came before the player's last real choice."""
        deal = self.match.deal
        if deal.is_over or not self.allows_help:
            return None
        found, earlier = None, deal.restarted()
        for count, move in enumerate(deal.moves):
            # The four buried cards are one decision.
            mid_burial = earlier.phase is Phase.BURYING and earlier.buried_count > 0
            if self._is_players(earlier) and len(earlier.legal_moves()) > 1 and not mid_burial:
                found = count
            earlier = earlier.play(move)
        return found


def _players(rules: Rules, settings: Settings) -> list[Player]:
    names = random.sample(REGULARS, rules.seats)
    players = [Player(name, settings.opponent_level) for name in names]
    players[PLAYER] = Player(settings.player_name)
    if partner := rules.partner_of(PLAYER):
        players[partner] = Player(names[partner], settings.partner_level)
    return players
