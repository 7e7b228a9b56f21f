"""Which regular remarks on what.

Only a `Position` is read, so talk can give no card away, and the same play brings the same talk.
No regular speaks of a hand's play more than twice: of its bidding or a ruff, and of its result.
"""

import random
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from batak_desktop.engine import Rules
from batak_desktop.engine.cards import ACE
from batak_desktop.engine.moves import Bid
from batak_desktop.engine.position import Phase, Position
from batak_desktop.engine.scoring import Outcome
from batak_desktop.engine.tricks import Play

from .regulars import Mood, Regular

# By seat: the regular, or None for anyone else, into whose mouth no words are put.
Seats = Sequence[Regular | None]


class Occasion(StrEnum):
    GREETING = "greeting"
    BIDS_BOLDLY = "bids_boldly"
    HEARS_BOLD_BID = "hears_bold_bid"
    BIDS_NIL = "bids_nil"
    RUFFS_ACE = "ruffs_ace"
    ACE_RUFFED = "ace_ruffed"
    SINKS = "sinks"
    PARTNER_SINKS = "partner_sinks"
    RIVAL_SINKS = "rival_sinks"
    MAKES = "makes"
    MAKES_NIL = "makes_nil"
    PRAISES = "praises"
    CLAIMS = "claims"
    WINS = "wins"
    LOSES = "loses"


class Phrase(StrEnum):
    """What a person may say. Each value heads the regulars' answers to it."""

    GOOD_LUCK = "hears_good_luck"
    WELL_PLAYED = "hears_well_played"
    PARTNER_WHY = "hears_partner_why"
    BAD_LUCK = "hears_bad_luck"
    NO_CARDS = "hears_no_cards"
    TEAS_ON_ME = "hears_teas_on_me"


_MOODS: dict[Occasion | Phrase, Mood] = {
    Occasion.HEARS_BOLD_BID: "thinking",
    Occasion.BIDS_NIL: "calm",
    Occasion.ACE_RUFFED: "wincing",
    Occasion.SINKS: "wincing",
    Occasion.PARTNER_SINKS: "wincing",
    Occasion.LOSES: "calm",
    Phrase.PARTNER_WHY: "wincing",
    Phrase.BAD_LUCK: "calm",
    Phrase.NO_CARDS: "calm",
}

# How often each is passed over in silence. A table that remarked on everything would be tiring.
_QUIET_AT_RUFF = 0.4
_QUIET_AT_RESULT = 0.25


class Remark(NamedTuple):
    seat: int
    regular: Regular
    occasion: Occasion | Phrase

    @property
    def mood(self) -> Mood:
        """The face that goes with it."""
        return _MOODS.get(self.occasion, "smiling")


_Cue = tuple[int, Occasion]


def remark_on(before: Position, after: Position, seats: Seats) -> Remark | None:
    """What is said, if anything, about the one move that led from `before` to `after`."""
    if len(after.calls) > len(before.calls):
        return None if _notable_bid(before) else _on_bidding(after, seats)
    if before.phase is not Phase.PLAYING:
        return None
    if not after.trick and (remark := _on_result(before, after, seats)):
        return remark
    return None if _ruffed_ace(before) else _on_ruff(after, seats)


def greeting(first: Position, seats: Seats) -> Remark | None:
    return _one_of(((seat, Occasion.GREETING) for seat in range(len(seats))), seats, _luck(first))


def on_claim(seat: int, seats: Seats) -> Remark | None:
    regular = seats[seat]
    return Remark(seat, regular, Occasion.CLAIMS) if regular else None


def farewell(last: Position, places: Sequence[int], seats: Seats) -> Remark | None:
    """At the end of a match. Where everyone is level, nobody has won or lost."""
    if max(places) == 1:
        return None
    cues = [(seat, Occasion.WINS if at == 1 else Occasion.LOSES) for seat, at in enumerate(places)]
    winners = [cue for cue in cues if cue[1] is Occasion.WINS]
    return _one_of(winners, seats, _luck(last)) or _one_of(cues, seats, _luck(last))


def _luck(position: Position, *topic: object) -> random.Random:
    """Chance, drawn from what everyone has seen and heard."""
    cards = [str(play.card) for trick in position.tricks for play in trick.plays]
    return random.Random(repr((position.dealer, topic, cards)))


def _one_of(cues: Iterable[_Cue], seats: Seats, luck: random.Random) -> Remark | None:
    remarks = [Remark(seat, who, occasion) for seat, occasion in cues if (who := seats[seat])]
    return luck.choice(remarks) if remarks else None


def _rivals(rules: Rules, seat: int) -> list[int]:
    return [other for other in range(rules.seats) if other not in rules.side_of(seat)]


def _least_bold_bid(rules: Rules) -> int:
    if rules.has_own_bids:
        return 6
    usual = 10 if rules.scores_as_pairs or rules.seats == 3 else 7
    return max(usual, (rules.min_bid or 0) + 1)


def _notable_bid(position: Position) -> tuple[int, int] | None:
    """The seat and the size of the hand's first bold bid or nil."""
    for seat, call in position.calls:
        if isinstance(call, Bid) and not 0 < call.tricks < _least_bold_bid(position.rules):
            return seat, call.tricks
    return None


def _on_bidding(position: Position, seats: Seats) -> Remark | None:
    if (notable := _notable_bid(position)) is None:
        return None
    bidder, tricks = notable
    if regular := seats[bidder]:
        return Remark(bidder, regular, Occasion.BIDS_BOLDLY if tricks else Occasion.BIDS_NIL)
    if not tricks:
        return None
    cues = [(seat, Occasion.HEARS_BOLD_BID) for seat in _rivals(position.rules, bidder)]
    # Nothing played is in this draw, since the speaker is asked for again later in the hand.
    return _one_of(cues, seats, random.Random(repr((position.dealer, notable))))


def _ruffed_ace(position: Position) -> tuple[Play, Play] | None:
    """The hand's first ace to be ruffed by a rival, and the ruff."""
    for plays in (*(trick.plays for trick in position.tricks), position.trick):
        ruff = next((play for play in plays if play.card.suit == position.trump), None)
        for play in plays[: plays.index(ruff)] if ruff else ():
            is_top = play.card.rank == ACE and play.card.suit == plays[0].card.suit
            if ruff and is_top and ruff.seat in _rivals(position.rules, play.seat):
                return play, ruff
    return None


def _on_ruff(position: Position, seats: Seats) -> Remark | None:
    if (ruffed := _ruffed_ace(position)) is None:
        return None
    luck = _luck(position, "ruff")
    spoken = _on_bidding(position, seats)
    # The dummy chose neither card, and a ruff is no joy to a seat that it may sink.
    silent = {position.dummy, spoken.seat if spoken else None}
    cues = [(ruffed[0].seat, Occasion.ACE_RUFFED)]
    if not position.one_more_sinks(ruffed[1].seat):
        cues.append((ruffed[1].seat, Occasion.RUFFS_ACE))
    if luck.random() < _QUIET_AT_RUFF:
        return None
    return _one_of((cue for cue in cues if cue[0] not in silent), seats, luck)


def _on_result(before: Position, after: Position, seats: Seats) -> Remark | None:
    """At the hand's first sinking or, if it has none, at its end."""
    bidders = [seat for seat, bid in enumerate(after.bids) if bid is not None]
    nils = [seat for seat in bidders if after.bids[seat] == 0]
    sunk = [seat for seat in bidders if after.has_sunk(seat)]
    luck = _luck(after, "result")
    # A nil made is rare enough to be spoken of, whatever else has happened.
    if after.scores:
        made = [(seat, Occasion.MAKES_NIL) for seat in nils if seat not in sunk]
        if remark := _one_of(made, seats, luck):
            return remark
    if any(before.has_sunk(seat) for seat in bidders) or luck.random() < _QUIET_AT_RESULT:
        return None
    if sunk:
        cues = _cues_at_sinking(after.rules, sunk)
        # A nil that is still alive saves its breath for the end.
        return _one_of((c for c in cues if c[0] in sunk or c[0] not in nils), seats, luck)
    if not after.scores or not bidders:
        return None
    bidder = luck.choice([seat for seat in bidders if after.scores[seat].points >= 0])
    if seats[bidder]:
        return _one_of([(bidder, Occasion.MAKES)], seats, luck)
    content = [seat for seat, s in enumerate(after.scores) if s.outcome is not Outcome.SHUT_OUT]
    return _one_of(((seat, Occasion.PRAISES) for seat in content), seats, luck)


def _cues_at_sinking(rules: Rules, sunk: Sequence[int]) -> list[_Cue]:
    cues = []
    for seat in range(rules.seats):
        if seat in sunk:
            # Whoever sank is the likeliest to speak.
            cues += [(seat, Occasion.SINKS)] * 2
        elif rules.partner_of(seat) in sunk:
            cues.append((seat, Occasion.PARTNER_SINKS))
        else:
            cues.append((seat, Occasion.RIVAL_SINKS))
    return cues
