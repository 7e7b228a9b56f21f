"""Every challenge of a profile's, sent or received, and its running score against each opponent."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from batak_desktop.game.players import Person

from .challenge_notes import CodeSent, Declined, Invitation
from .challenges import same_deals
from .history import TournamentHistory
from .results import Results
from .tournament import DEALS, Rival

# A housemate, or a friend's result from a code.
Opponent = Person | Rival


class DuelStage(Enum):
    YOUR_TURN = auto()
    THEIR_TURN = auto()
    # Declined, or one of the two has had the cards in another game.
    CALLED_OFF = auto()
    WON = auto()
    LEVEL = auto()
    LOST = auto()


class Duel(NamedTuple):
    # The person's attempt, which may not have been begun or stored.
    results: Results
    # None until somebody has answered the code.
    opponent: Opponent | None
    stage: DuelStage
    # Over the five deals. A housemate's is known only once both have played them.
    their_lead: int | None = None
    # The id of the invitation, if a housemate sent it to the person.
    invitation: str = ""
    is_code_sent: bool = False


class RunningScore(NamedTuple):
    opponent: Opponent
    won: int
    level: int
    lost: int


def duels_in(history: TournamentHistory) -> list[Duel]:
    """Those that wait for the person first, and then the one last played."""
    with_housemates = {
        (d.opponent, d.results.key): d for d in (*_sent(history), *received(history))
    }
    duels = [*with_housemates.values(), *_by_code(history, {key for _, key in with_housemates})]
    order = {each.tournament.id: place for place, each in enumerate(history)}
    duels.sort(
        key=lambda d: (d.stage is DuelStage.YOUR_TURN, order.get(d.results.tournament.id, -1))
    )
    return duels[::-1]


def received(history: TournamentHistory) -> Iterator[Duel]:
    for note in history.notes:
        for sender, theirs in history.housemates.items():
            if isinstance(note, Invitation) and (sent := theirs.with_id(note.id)):
                own = history.results_of(same_deals(sent.tournament))
                is_off = own.key != sent.key or _has_declined(history, note, own)
                yield _with_housemate(own, sender, is_off)._replace(invitation=note.id)


def waiting_in(history: TournamentHistory) -> list[Duel]:
    """The housemates' challenges that the person has still to play through."""
    return [each for each in received(history) if each.stage is DuelStage.YOUR_TURN]


def who_can_be_challenged(history: TournamentHistory, results: Results) -> list[Person]:
    """Not a housemate who has seen the cards, or a known result could be picked to win by."""
    seen = history.housemates_at(results.tournament.seed)
    return [
        player
        for player, theirs in history.housemates.items()
        if player not in seen and Invitation(results.tournament.id) not in theirs.notes
    ]


def running_scores(duels: Iterable[Duel]) -> list[RunningScore]:
    """Most played first. A friend goes by the name in the first of these duels."""
    stages: defaultdict[object, Counter[DuelStage]] = defaultdict(Counter)
    opponents: dict[object, Opponent] = {}
    for duel in duels:
        if duel.opponent and duel.stage in (DuelStage.WON, DuelStage.LEVEL, DuelStage.LOST):
            opponents.setdefault(who := identity_of(duel.opponent), duel.opponent)
            stages[who][duel.stage] += 1
    return [
        RunningScore(opponents[who], its[DuelStage.WON], its[DuelStage.LEVEL], its[DuelStage.LOST])
        for who, its in sorted(stages.items(), key=lambda item: -item[1].total())
    ]


def identity_of(opponent: Opponent) -> object:
    return opponent.friend if isinstance(opponent, Rival) else opponent


def _sent(history: TournamentHistory) -> Iterator[Duel]:
    for receiver, theirs in history.housemates.items():
        for note in theirs.notes:
            if isinstance(note, Invitation) and (own := history.with_id(note.id)):
                its = theirs.with_seed(own.tournament.seed)
                is_other_game = its is not None and its.is_begun and its.key != own.key
                is_off = is_other_game or _has_declined(theirs, note, its)
                yield _with_housemate(
                    history.at_same_table(own.tournament) or own, receiver, is_off
                )


def _has_declined(history: TournamentHistory, note: Invitation, own: Results | None) -> bool:
    """To play the deals after all takes it back."""
    return Declined(note.id) in history.notes and not (own and own.is_begun)


def _with_housemate(own: Results, housemate: Person, is_off: bool) -> Duel:
    if is_off:
        return Duel(own, housemate, DuelStage.CALLED_OFF)
    leads = next((each.leads for each in own.housemates if each.player == housemate), ())
    return _against(own, housemate, sum(leads) if len(leads) == DEALS else None)


def _by_code(history: TournamentHistory, with_housemates: set[str]) -> Iterator[Duel]:
    sent = {note.id for note in history.notes if isinstance(note, CodeSent)}
    for own in history:
        tournament = own.tournament
        is_only_a_challenge = not (tournament.day or tournament.round)
        if not (own.rivals or sent or is_only_a_challenge) or own is not history.at_same_table(
            tournament
        ):
            continue
        yield from (_against(own, rival, sum(rival.leads)) for rival in own.rivals)
        is_unanswered = own.key in sent or (is_only_a_challenge and own.key not in with_housemates)
        if is_unanswered and not own.rivals:
            yield _against(own, None, None)._replace(is_code_sent=own.key in sent)


def _against(own: Results, opponent: Opponent | None, their_lead: int | None) -> Duel:
    stage = DuelStage.THEIR_TURN if own.is_played else DuelStage.YOUR_TURN
    if own.is_played and their_lead is not None:
        ahead = sum(own.leads) - their_lead
        stage = DuelStage.WON if ahead > 0 else DuelStage.LOST if ahead < 0 else DuelStage.LEVEL
    return Duel(own, opponent, stage, their_lead)
