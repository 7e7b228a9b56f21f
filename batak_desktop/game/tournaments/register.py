"""All of a profile's tournaments, read from the archive."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import Future

from batak_desktop.storage.archive import Archive
from batak_desktop.storage.summary import Summary

from .results import Results
from .tournament import FieldPlays, Rival, Tournament


class Register:
    """A seed is one set of cards, so it has one tournament: the first to be played through."""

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
        self._by_seed: dict[int, Results] = {}
        for one in sorted(tournaments, key=lambda one: saved.get(one.id, len(saved))):
            results = Results(one, attempts[one.id], plays.get(one.id), challengers[one.id])
            other = self._by_seed.get(one.seed)
            if other is None or precedence(results) < precedence(other):
                self._by_seed[one.seed] = results

    def __iter__(self) -> Iterator[Results]:
        """The one last played comes last."""
        return iter(self._by_seed.values())

    def with_seed(self, seed: int) -> Results | None:
        return self._by_seed.get(seed)

    def with_id(self, name: str) -> Results | None:
        return next((each for each in self if each.tournament.id == name), None)

    def results_of(self, tournament: Tournament) -> Results:
        """Of the tournament that has those cards, if there is one already."""
        return self.with_seed(tournament.seed) or Results(tournament)

    @property
    def unfinished(self) -> list[Results]:
        """The one last played comes first."""
        return [each for each in self if each.is_begun and not each.is_played][::-1]

    def take(self, field: FieldPlays) -> None:
        for seed, results in self._by_seed.items():
            if results.tournament.id == field.id and len(field.deals) > len(results.plays):
                self._by_seed[seed] = results.with_field(field)


def precedence(results: Results) -> tuple[int, bool, float, str]:
    """Of two that stand for one thing after a restore, the lower counts."""
    last = results.last_played
    return -len(results.finished), not last, last.timestamp() if last else 0, results.tournament.id


def read_register(archive: Archive) -> Future[Register]:
    whole: Future[Register] = Future()
    parts = (
        archive.documents(Tournament),
        archive.event_results(),
        archive.documents(FieldPlays),
        archive.documents(Rival),
    )

    def gather(_: object) -> None:
        try:
            whole.set_result(Register(*(part.result() for part in parts)))  # type: ignore[arg-type]
        except Exception as error:
            whole.set_exception(error)

    whole.set_running_or_notify_cancel()
    # The archive answers in order.
    parts[-1].add_done_callback(gather)
    return whole
