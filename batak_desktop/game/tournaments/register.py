"""All of a profile's tournaments."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from batak_desktop.game.summary import Summary

from .results import Results
from .tournament import FieldPlays, Rival, Tournament


class Register:
    """A seed is one set of cards. Of the attempts at them, the first to be finished counts."""

    def __init__(
        self,
        tournaments: Iterable[Tournament] = (),
        stored: Iterable[Summary] = (),
        fields: Iterable[FieldPlays] = (),
        rivals: Iterable[Rival] = (),
    ) -> None:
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
            one.id: Results(one, attempts[one.id], plays.get(one.id), challengers[one.key])
            for one in sorted(tournaments, key=lambda one: saved.get(one.id, len(saved)))
        }
        self._by_seed: dict[int, list[str]] = defaultdict(list)
        for results in sorted(self, key=_precedence):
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

    def results_of(self, tournament: Tournament) -> Results:
        """Of that attempt if it is stored, or else of the one that has its cards."""
        return self.with_id(tournament.id) or self.with_seed(tournament.seed) or Results(tournament)

    def is_spoiled(self, results: Results) -> bool:
        """Whether it cannot be begun, since its cards have been seen in another game."""
        counted = self.with_seed(results.tournament.seed)
        return not results.is_begun and counted is not None and counted.is_begun

    @property
    def unfinished(self) -> list[Results]:
        """The one last played comes first."""
        return [each for each in self if each.is_begun and not each.is_played][::-1]

    def take(self, field: FieldPlays) -> None:
        if (results := self.with_id(field.id)) and len(field.deals) > len(results.plays):
            self._by_id[field.id] = results.with_field(field)


def _precedence(results: Results) -> tuple[int, bool, float, str]:
    last = results.last_played
    return -len(results.finished), not last, last.timestamp() if last else 0, results.tournament.id
