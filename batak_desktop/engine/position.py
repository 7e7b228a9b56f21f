"""What everyone at the table knows about the hand in play."""

from enum import Enum

from msgspec import Struct

from .auction import Spoken, legal_calls
from .cards import Cards, Suit
from .contract import Bids, Contract
from .exchange import Debt
from .moves import Move
from .rules import Rules
from .scoring import Outcome, Score
from .tricks import Duty, Play, Trick, following_duties, leading_duties


class Phase(Enum):
    BIDDING = "bidding"
    EXCHANGING = "exchanging"
    NAMING_TRUMP = "naming_trump"
    BURYING = "burying"
    PLAYING = "playing"
    FINISHED = "finished"
    PASSED_OUT = "passed_out"


class Position(Struct, frozen=True, kw_only=True):
    """The public half of a `Deal`, and of a `View`."""

    rules: Rules
    dealer: int
    # What `forced_declarer` must play if all pass. None throws the deal in.
    forced_bid: int | None
    phase: Phase
    turn: int | None
    taken: tuple[int, ...]
    contract: Contract
    calls: tuple[Spoken, ...] = ()
    # The exchange in its order, and how many of its cards have been given.
    debts: tuple[Debt, ...] = ()
    given_count: int = 0
    buried_count: int = 0
    tricks: tuple[Trick, ...] = ()
    trick: tuple[Play, ...] = ()

    @property
    def declarer(self) -> int | None:
        return self.contract.declarer

    @property
    def trump(self) -> Suit | None:
        return self.contract.trump

    @property
    def bids(self) -> Bids:
        return self.contract.bids

    @property
    def first_speaker(self) -> int:
        return self.rules.seat_after(self.dealer)

    @property
    def forced_declarer(self) -> int:
        return self.rules.forced_declarer(self.dealer)

    @property
    def first_leader(self) -> int:
        """The seat that leads to the first trick, once the calls are over."""
        declarer = self.declarer
        return self.first_speaker if declarer is None else self.rules.first_leader(declarer)

    @property
    def receivers(self) -> tuple[int, ...]:
        """Where each card goes that the seat whose turn it is has yet to give."""
        order = [debt for debt in self.debts for _ in range(debt.cards)][self.given_count :]
        return tuple(debt.receiver for debt in order if debt.giver == self.turn)

    @property
    def cards_to_part_with(self) -> int:
        """How many more the seat whose turn it is must give or bury, one after another."""
        if self.phase is Phase.BURYING:
            return self.rules.game.kitty_size - self.buried_count
        return len(self.receivers)

    @property
    def is_mid_decision(self) -> bool:
        """Whether the move due goes with the one before: a burial, or a gift, is chosen whole."""
        if self.phase is Phase.EXCHANGING:
            return len(self.receivers) < sum(d.cards for d in self.debts if d.giver == self.turn)
        return self.phase is Phase.BURYING and self.buried_count > 0

    @property
    def move_count(self) -> int:
        named = self.declarer is not None and self.trump is not None
        cards = len(self.tricks) * self.rules.seats + len(self.trick)
        return len(self.calls) + self.given_count + named + self.buried_count + cards

    @property
    def is_over(self) -> bool:
        return self.turn is None

    @property
    def dummy(self) -> int | None:
        """The seat whose cards lie face up, once they do."""
        if self.rules.open_dummy and self.declarer is not None and self.trump is not None:
            return self.rules.partner_of(self.declarer)
        return None

    @property
    def actor(self) -> int | None:
        """The seat that decides the move due: the declarer when the dummy is to play."""
        return self.declarer if self.turn is not None and self.turn == self.dummy else self.turn

    @property
    def kitty_taken(self) -> bool:
        size = self.rules.game.kitty_size
        if not size or self.trump is None:
            return self.phase is Phase.NAMING_TRUMP and self.rules.kitty_before_trump
        return self.buried_count == size or not self.rules.blind_bury

    @property
    def scores(self) -> tuple[Score, ...] | None:
        """Each seat's score, once the hand has been played out."""
        if self.phase is not Phase.FINISHED:
            return None
        return self.contract.scores(self.taken)

    def score_so_far(self, seat: int, more_tricks: int = 0) -> Score:
        """What a seat would score if it took just so many more tricks."""
        taken = [n + more_tricks * (other == seat) for other, n in enumerate(self.taken)]
        return self.contract.score(seat, taken)

    def one_more_sinks(self, seat: int) -> bool:
        """Whether the next trick that this seat takes breaks its nil or sinks it by yan."""
        busts = (Outcome.YAN, Outcome.NIL_SUNK)
        return (
            self.phase is Phase.PLAYING
            and self.score_so_far(seat).outcome not in busts
            and self.score_so_far(seat, 1).outcome in busts
        )

    def has_sunk(self, seat: int) -> bool:
        """Whether this seat's bid, or its pair's, is lost whatever happens next."""
        if self.phase not in (Phase.PLAYING, Phase.FINISHED):
            return False
        lost = (Outcome.SUNK, Outcome.YAN, Outcome.NIL_SUNK)
        left = tricks_left(self)
        return all(self.score_so_far(seat, more).outcome in lost for more in range(left + 1))

    def duties(self, hand: Cards) -> list[Duty]:
        """What narrows this hand for the seat to play, from the widest duty to the narrowest."""
        if self.phase is not Phase.PLAYING or self.trump is None:
            return []
        if self.trick:
            return following_duties(self.rules, hand, self.trick, self.trump)
        return leading_duties(self.rules, hand, self.tricks, self.trump, self.turn == self.declarer)

    def moves_with(self, hand: Cards) -> tuple[Move, ...]:
        """The legal moves of the seat whose turn it is, if it holds this hand."""
        match self.phase:
            case Phase.BIDDING:
                return legal_calls(self.rules, self.calls)
            case Phase.NAMING_TRUMP:
                return tuple(Suit)
            case Phase.EXCHANGING | Phase.BURYING | Phase.PLAYING:
                duties = self.duties(hand)
                return duties[-1].cards if duties else hand
        return ()


def tricks_left(position: Position) -> int:
    """The one on the table included."""
    return position.rules.trick_count - len(position.tricks)
