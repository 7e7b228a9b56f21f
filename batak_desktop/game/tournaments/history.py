"""All of a profile's tournaments, and the way to their housemates'."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from batak_desktop.game.players import Person
from batak_desktop.game.summary import Summary

from .challenge_notes import ChallengeNote
from .results import Housemate, Results
from .tournament import FieldPlays, Rival, Tournament


class TournamentHistory:
    """A seed is one set of cards. Of the attempts at them, the first to be finished counts."""

    def __init__(
        self,
        tournaments: Iterable[Tournament] = (),
        stored: Iterable[Summary] = (),
        fields: Iterable[FieldPlays] = (),
        rivals: Iterable[Rival] = (),
        notes: Iterable[ChallengeNote] = (),
    ) -> None:
        self.notes = tuple(notes)
        self.housemates: dict[Person, TournamentHistory] = {}
        attempts: dict[str, list[Summary]] = defaultdict(list)
        # In the order of saving, which no clock can disturb.
        saved: dict[str, int] = {}
        for number, each in enumerate(stored):
            attempts[each.event].append(each)
            saved[each.event] = number
        challengers: dict[str, list[Rival]] = defaultdict(list)
        for rival in rivals:
            challengers[rival.tournament].append(rival)
        plays = {field.id: field for field in fields}
        self._by_id = {
            one.id: Results(
                one,
                attempts[one.id],
                plays.get(one.id),
                challengers[one.key] if challengers else (),
            )
            for one in sorted(tournaments, key=lambda one: saved.get(one.id, len(saved)))
        }
        self._by_seed: dict[int, list[str]] = defaultdict(list)
        for results in map(self._among_housemates, sorted(self, key=_precedence)):
            self._by_seed[results.tournament.seed].append(results.tournament.id)

    def __iter__(self) -> Iterator[Results]:
        """Every attempt. The one last played comes last."""
        return iter(self._by_id.values())

    def attempts_at(self, seed: int) -> list[Results]:
        """The one that counts comes first."""
        return [self._by_id[name] for name in self._by_seed.get(seed, ())]

    def with_seed(self, seed: int) -> Results | None:
        return next(iter(self.attempts_at(seed)), None)

    def with_id(self, name: str) -> Results | None:
        return self._by_id.get(name)

    def at_same_table(self, tournament: Tournament) -> Results | None:
        """The first attempt with these cards, rules and opponents."""
        attempts = self.attempts_at(tournament.seed)
        key = tournament.key if attempts else ""
        return next((each for each in attempts if each.key == key), None)

    def results_of(self, tournament: Tournament) -> Results:
        """Of that attempt if it is stored, or else of the one that has its cards."""
        counted = self.with_seed(tournament.seed)
        return (
            self.with_id(tournament.id)
            or (counted if counted and counted.is_begun else self.at_same_table(tournament))
            or self._among_housemates(Results(tournament))
        )

    def housemates_at(self, seed: int) -> dict[Person, Results]:
        """Those who have seen these cards, in any game. It is not for showing their results."""
        attempts = ((player, theirs.with_seed(seed)) for player, theirs in self.housemates.items())
        return {player: results for player, results in attempts if results and results.is_begun}

    def field_played_before(self, own: Tournament) -> FieldPlays | None:
        """A field that has played these deals for a housemate need not play them again."""
        for theirs in self.housemates_at(own.seed).values():
            other = theirs.tournament
            is_alike = (other.key, other.field, other.edition) == (own.key, own.field, own.edition)
            if is_alike and theirs.plays:
                return FieldPlays(own.id, theirs.plays)
        return None

    def is_spoiled(self, results: Results) -> bool:
        """Whether it cannot be begun, since its cards have been seen in another game."""
        counted = self.with_seed(results.tournament.seed)
        return not results.is_begun and counted is not None and counted.is_begun

    @property
    def unfinished(self) -> list[Results]:
        """The one last played comes first."""
        return [each for each in self if each.is_begun and not each.is_played][::-1]

    def take(self, field: FieldPlays) -> None:
        """Whoever's in the household it is."""
        for each in (self, *self.housemates.values()):
            if (results := each.with_id(field.id)) and len(field.deals) > len(results.plays):
                each._by_id[field.id] = results.with_field(field)

    def live_with(self, household: Mapping[Person, "TournamentHistory"]) -> None:
        """Before any standings are asked for."""
        self.housemates = {player: each for player, each in household.items() if each is not self}

    def _among_housemates(self, results: Results) -> Results:
        results.find_housemates = self._housemates_in
        return results

    def _housemates_in(self, results: Results) -> Iterator[Housemate]:
        for player, theirs in self.housemates_at(results.tournament.seed).items():
            if theirs.key == results.key:
                yield theirs.as_seen_by(results, player)


def _precedence(results: Results) -> tuple[int, bool, float, str]:
    last = results.last_played
    return -len(results.finished), not last, last.timestamp() if last else 0, results.tournament.id
