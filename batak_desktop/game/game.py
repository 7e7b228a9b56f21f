"""One match in progress: its turns, undo and saving."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future

from msgspec.structs import replace

from batak_desktop.engine import Match
from batak_desktop.engine.cards import Card, Cards
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import Move, parse_move
from batak_desktop.engine.position import Phase, tricks_left
from batak_desktop.engine.view import View

from .about import about_of, now, with_about
from .lowering import is_lowered, lowered
from .makers import Maker, has_hint, makers_of, with_makers
from .mode import PRACTICE, Mode, kept_mode
from .players import Person
from .seats import Seats, done, replaced, seats_of

# The key of `about` that holds a burial or a gift not yet confirmed.
_CHOSEN = "to_bury"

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
        self.people = tuple(seat for seat, who in enumerate(self.seats) if isinstance(who, Person))
        # The latest save. The table waits for it, so a crash can lose one move at most.
        self.saving: Future[None] = done(None)
        # A match leaves no trace until somebody has played in it.
        self.is_stored = is_stored and self.mode.is_kept
        self._save = save
        self._wants_both_hands = False
        self._undone: list[Match] = []
        # A hint is not forgotten by undoing the moves that led to it.
        self._hinted: set[Deal] = set()

    @property
    def you(self) -> int | None:
        """The seat of a person who plays alone."""
        return self.people[0] if len(self.people) == 1 else None

    @property
    def person_due(self) -> int | None:
        """The seat of the person who decides the next move, if one does."""
        return self._person_due(self.match.deal)

    @property
    def player_view(self) -> View:
        """What the player who is due, a person or a bot, decides by."""
        assert self.match.actor is not None
        view = self.match.view(self.match.actor)
        return replace(view, hands=self.match.deal.hands) if self.mode.shows_all else view

    @property
    def plays_for_partner(self) -> bool:
        """Whether a dummy whose partner is a bot plays both hands. In a tournament all do."""
        return self._wants_both_hands or bool(self.about.event)

    def play_for_partner(self, wanted: bool) -> None:
        self._wants_both_hands = wanted

    def seat_played_by(self, person: int) -> int:
        return self._seat_played_by(person, self.match.deal)

    @property
    def sits_out(self) -> bool:
        """Whether the one person is the dummy, and only watches the rest of this hand."""
        deal, you = self.match.deal, self.you
        return you is not None and self.seat_played_by(you) == deal.dummy and not deal.is_over

    @property
    def is_dead_hand(self) -> bool:
        """Whether the person who is due scores the same, however many more tricks they take."""
        deal, person = self.match.deal, self.person_due
        if person is None or deal.phase is not Phase.PLAYING:
            return False
        tricks = range(tricks_left(deal) + 1)
        return len({deal.score_so_far(person, more).points for more in tricks}) == 1

    def since_last_move(self, person: int) -> int:
        """How many moves of this hand have been made since that person last made one."""
        own = [count for count, deal in self._earlier() if self._person_due(deal) == person]
        return len(self.match.deal.moves) - max(own, default=-1) - 1

    def play(self, move: Move, by_computer: bool = False) -> None:
        """`by_computer` says that, if the move is a person's, they did not choose it."""
        maker = Maker.AFTER_HINT if self._is_hinted(self.match) else Maker.PERSON
        if self.person_due is None:
            maker = Maker.BOT
        elif by_computer:
            maker = Maker.COMPUTER
        after = with_makers(self.match.play(move), (*makers_of(self.match, -1), maker))
        self._undone.clear()
        # A dummy may have no move to make in a whole hand.
        self.is_stored |= self.mode.is_kept and (maker is not Maker.BOT or after.hands_played > 0)
        # One hint gives a whole burial or gift.
        if maker is Maker.AFTER_HINT and after.deal.is_mid_decision:
            self._hinted.add(after.deal)
        self._become(after)

    @property
    def chosen(self) -> Cards:
        """The cards picked so far to bury or give, in order. A move or an undo forgets them."""
        named = dict.fromkeys(map(parse_move, str(self.match.about.get(_CHOSEN, "")).split()))
        cards = [m for m in named if isinstance(m, Card) and m in self.match.legal_moves()]
        return tuple(cards[: self.match.deal.cards_to_part_with])

    def choose(self, cards: Iterable[Card]) -> None:
        self._become(self.match, cards)

    def next_deal(self) -> None:
        self._hinted.clear()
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
            makers = makers_of(self.match, -1)
            earlier = self.match.rewound(len(self.match.deals) - 1, move_count)
            if makers[move_count] is Maker.AFTER_HINT:
                self._hinted.add(earlier.deal)
            self._become(with_makers(earlier, makers[:move_count]))

    def redo(self) -> None:
        if self._undone:
            self._become(self._undone.pop())

    def return_to(self, match: Match) -> None:
        """A puzzle's way back, which is no undo."""
        self._become(match)

    def take_hint(self) -> None:
        """The person who is due has been given a hint for this move."""
        self._hinted.add(self.match.deal)
        self.about = replace(self.about, assisted=True)
        self._become(self.match, self.chosen)

    def mark_assisted(self) -> None:
        if not self.about.assisted:
            self.about = replace(self.about, assisted=True)
            self._become(self.match, self.chosen)

    @property
    def may_lower(self) -> bool:
        """A tournament's table is the same for all, and a puzzle's is perfect."""
        return not (self.about.event or self.mode.shows_all or is_lowered(self.match))

    def lower(self) -> None:
        match = lowered(self.match)
        self.about = about_of(match)
        self.seats = tuple(map(replaced, self.seats, seats_of(self.about, self.about.id)))
        self._undone.clear()
        self._become(match)

    def _is_hinted(self, match: Match) -> bool:
        return match.deal in self._hinted or has_hint(match)

    def _become(self, match: Match, cards: Iterable[Card] = ()) -> None:
        chosen = " ".join(map(str, cards))
        others = {key: value for key, value in match.about.items() if key != _CHOSEN}
        match = match.with_about(others | ({_CHOSEN: chosen} if chosen else {}))
        if self._is_hinted(match):
            match = with_makers(match, (*makers_of(match, -1), Maker.AFTER_HINT))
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
        makers = makers_of(self.match, -1)
        return max(
            (
                count
                for count, deal in self._earlier()
                if self._person_due(deal) is not None
                and makers[count] not in (Maker.BOT, Maker.COMPUTER)
                and len(deal.legal_moves()) > 1
                and not deal.is_mid_decision
            ),
            default=None,
        )
