"""One match in progress: whose cards are shown, undo, and saving."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future

from msgspec.structs import replace

from batak_desktop.engine import Match
from batak_desktop.engine.cards import Card
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.view import View

from .about import about_of, now, with_about
from .mode import PRACTICE, Mode, kept_mode
from .seats import Seats, done, seats_of
from .viewpoint import Viewpoint, viewpoint_of

# The key of `about` that holds a burial not yet confirmed.
_TO_BURY = "to_bury"

Save = Callable[[Match], Future[None]]


class Game:
    """`starting` has the ways to make one. Unless given, the mode and seats are the record's."""

    def __init__(
        self,
        match: Match,
        save: Save | None = None,
        mode: Mode | None = None,
        seats: Seats | None = None,
        is_stored: bool = True,
    ) -> None:
        self.match = match
        self.about = about_of(match)
        self.mode = mode or (kept_mode(self.about) if save else PRACTICE)
        self.seats = seats or seats_of(self.about, self.about.id)
        self.people = tuple(seat for seat, decider in enumerate(self.seats) if decider is None)
        # A dummy whose partner is a bot plays both hands.
        self.plays_for_partner = False
        # The person at the screen. Where there are several, nobody until one sits down.
        self.viewer = self.you
        self.bottom = min(self.people, default=0)
        # The latest save. The table waits for it, so a crash can lose one move at most.
        self.saving: Future[None] = done(None)
        # A match leaves no trace until somebody has played in it.
        self.is_stored = is_stored and self.mode.is_kept
        self._save = save
        self._undone: list[Match] = []

    @property
    def you(self) -> int | None:
        """The seat of a person who plays alone."""
        return self.people[0] if len(self.people) == 1 else None

    @property
    def person_due(self) -> int | None:
        """The seat of the person who decides the next move, if one does."""
        return self._person_due(self.match.deal)

    @property
    def viewpoint(self) -> Viewpoint:
        return self.viewpoint_showing()

    def viewpoint_showing(self, *laid_down: int) -> Viewpoint:
        """With these seats' cards on the table, for all to see."""
        deal = self.match.deal
        lookers = () if self.viewer is None else (self.viewer,)
        shown = self.people if self.about.open_cards else lookers
        open_seats = {*shown, *(self._seat_played_by(person, deal) for person in shown)}
        if not self.people:
            open_seats = {self.bottom}
        if self.mode.shows_all:
            open_seats = set(range(len(self.seats)))
        due = self.person_due is not None
        return viewpoint_of(self.match, self.bottom, open_seats, self.you, due, laid_down)

    @property
    def player_view(self) -> View:
        """What the person at the screen decides by."""
        assert self.viewer is not None
        return self.match.view(self._seat_played_by(self.viewer, self.match.deal))

    @property
    def sits_out(self) -> bool:
        """Whether the one person is the dummy, and only watches the rest of this hand."""
        deal, you = self.match.deal, self.you
        return (
            you is not None and self._seat_played_by(you, deal) == deal.dummy and not deal.is_over
        )

    def since_last_move(self, person: int) -> int:
        """How many moves of this hand have been made since that person last made one."""
        own = [count for count, deal in self._earlier() if self._person_due(deal) == person]
        return len(self.match.deal.moves) - max(own, default=-1) - 1

    def play(self, move: Move) -> None:
        after = self.match.play(move)
        self._undone.clear()
        # A dummy may have no move to make in a whole hand.
        self.is_stored |= self.mode.is_kept and (
            self.person_due is not None or after.hands_played > 0
        )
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
        # Everybody has been looking at the score.
        self.viewer = self.you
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
        if self._save and self.is_stored:
            self.saving = self._save(self.match)

    def _seat_played_by(self, person: int, deal: Deal) -> int:
        declarer = deal.declarer
        takes_over = self.plays_for_partner and deal.dummy == person and declarer not in self.people
        return declarer if takes_over and declarer is not None else person

    def _person_due(self, deal: Deal) -> int | None:
        return next((p for p in self.people if self._seat_played_by(p, deal) == deal.actor), None)

    def _earlier(self) -> Iterator[tuple[int, Deal]]:
        """This hand as it stood before each of its moves, with the number made until then."""
        deal = self.match.deal.restarted()
        for count, move in enumerate(self.match.deal.moves):
            yield count, deal
            deal = deal.play(move)

    def _last_decision(self) -> int | None:
        """How many moves of this hand came before a person's last real choice."""
        if self.match.deal.is_over or not self.mode.allows_help:
            return None
        return max(
            (
                count
                for count, deal in self._earlier()
                if self._person_due(deal) is not None
                and len(deal.legal_moves()) > 1
                # The four buried cards are one decision.
                and not (deal.phase is Phase.BURYING and deal.buried_count)
            ),
            default=None,
        )
