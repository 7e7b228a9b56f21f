"""Goes through a profile's matches for the feats that are not on its shelf yet."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property

from ...engine import Rules
from ...engine import record as records
from ...engine.deal import Deal
from ...engine.moves import PASS
from ...storage.summary import Summary
from .catalogue import CAREER_FEATS, FEATS, HAND_FEATS, MATCH_FEATS
from .shelf import Earned, Shelf


class _Replay:
    """A record's counted hands, each played through only when it is asked for."""

    def __init__(self, text: Callable[[], str], rest: Callable[[], object]) -> None:
        self._text, self._rest = text, rest
        self._played: dict[int, Deal] = {}

    @cached_property
    def _hands(self) -> tuple[Rules, list[tuple[records.DealEntry, int]]]:
        """Each with the number of deals that were thrown in just before it."""
        rules, _, entries, _ = records.read(json.loads(self._text()))
        hands, thrown_in = [], 0
        for entry in entries:
            if set(entry.moves) == {PASS.value}:
                thrown_in += 1
            else:
                hands.append((entry, thrown_in))
                thrown_in = 0
        return rules, hands

    def hand(self, index: int) -> Deal:
        if index not in self._played:
            rules, hands = self._hands
            entry, thrown_in = hands[index]
            deal = Deal.start(rules, entry.dealer, entry.hands, entry.kitty, thrown_in)
            for move in entry.moves:
                self._rest()
                deal = deal.play(move)
            self._played[index] = deal
        return self._played[index]


class Search:
    """`rest` is called all along the way, and may sleep, or raise to stop the search."""

    def __init__(
        self,
        shelf: Shelf,
        results: Iterable[Summary],
        record_of: Callable[[str], str],
        rest: Callable[[], object] = lambda: None,
    ) -> None:
        counted = (m for m in results if m.status != "playing" and not (m.assisted or m.absent))
        self.matches = sorted(counted, key=lambda match: (match.date, match.id))
        self._record_of, self._rest = record_of, rest
        ids = {match.id for match in self.matches}
        self._earned = {feat: it for feat, it in shelf.earned.items() if it.match_id in ids}
        self._progress = dict(shelf.progress)
        self._searched = shelf.searched if shelf.mark == self._mark(shelf.searched) else 0

    @property
    def shelf(self) -> Shelf:
        return Shelf(
            earned=dict(self._earned),
            progress=dict(self._progress),
            searched=self._searched,
            mark=self._mark(self._searched),
        )

    def by_results(self) -> None:
        """The quick part, which replays nothing."""
        for feat, career in CAREER_FEATS.items():
            best = 0
            for match, count in zip(self.matches, career.progress(self.matches), strict=True):
                self._rest()
                best = max(best, count)
                if count >= career.goal:
                    self._earned[feat] = Earned(match.id, match.date)
                    break
            self._progress[feat] = min(best, career.goal)
        for match in self.matches[self._searched :]:
            self._look(match, None)

    def by_cards_of(self, match: Summary) -> None:
        # A damaged record has no more to give than its stored result.
        with suppress(ValueError, LookupError, RecursionError):
            self._look(match, _Replay(lambda: self._record_of(match.id), self._rest))

    def by_cards(self) -> Iterator[None]:
        """Yields after each match. Call `by_results` first."""
        for match in self.matches[self._searched :]:
            self.by_cards_of(match)
            self._searched += 1
            yield

    def _look(self, match: Summary, replay: _Replay | None) -> None:
        """With a replay, for the feats that need the cards; without, for the others."""
        self._rest()
        rules, seat = match.rules, match.seat
        for feat, (by_result, by_cards) in HAND_FEATS.items():
            if bool(by_cards) == bool(replay) and self._is_open(feat, match):
                for index, hand in enumerate(match.hands):
                    if by_result(rules, hand) and (
                        not (by_cards and replay) or by_cards(replay.hand(index), seat)
                    ):
                        self._earned[feat] = Earned(match.id, match.date, index)
                        break
        for feat, (by_summary, by_deals) in MATCH_FEATS.items():
            if bool(by_deals) == bool(replay) and self._is_open(feat, match) and by_summary(match):
                deals = [replay.hand(index) for index in range(len(match.hands))] if replay else []
                if not by_deals or by_deals(deals, seat):
                    self._earned[feat] = Earned(match.id, match.date)

    def _is_open(self, feat: str, match: Summary) -> bool:
        return feat not in self._earned or match.date < self._earned[feat].date

    def _mark(self, count: int) -> str:
        names: Sequence[str] = [*FEATS, str(count), *(match.id for match in self.matches[:count])]
        return hashlib.sha256(" ".join(names).encode()).hexdigest()[:16]
