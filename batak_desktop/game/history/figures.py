"""The history's figures. Each is worked out afresh from the stored results."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import accumulate, chain
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct

from batak_desktop.engine import Rules
from batak_desktop.engine.scoring import Outcome
from batak_desktop.game.about import is_copy
from batak_desktop.game.summary import Summary


def win_rate_span(played: int) -> int:
    """The win rate at each match is that of the last so many: more, in a long history."""
    return min(played, max(20, played // 100 * 10))


class Filter(Struct, frozen=True):
    """None lets everything through."""

    variant: str | None = None
    level: str | None = None
    since: datetime | None = None
    with_assisted: bool = True

    def admits(self, match: Summary) -> bool:
        return (
            self.variant in (None, match.variant)
            and (self.level is None or self.level == match.level)
            and (self.since is None or match.date >= self.since)
            and (self.with_assisted or not match.assisted)
        )

    def admits_without_bots(self, when: datetime | None, variant: str | None = None) -> bool:
        """A score pad, or a puzzle, which is of no one game."""
        return (
            self.variant in (None, variant)
            and self.level is None
            and (self.since is None or (when is not None and when >= self.since))
        )


class Curve(Struct, frozen=True):
    """A value after some of a history's matches, which `steps` counts from 0 for the earliest."""

    steps: list[int] = []
    values: list[float] = []


class Loss(NamedTuple):
    """The mean points lost a hand, over the reviewed hands of one match."""

    bidding: float
    play: float


class Contracts(NamedTuple):
    made: int
    # Yan busts too.
    sunk: int


class Figures(Struct, frozen=True):
    """A resigned match is played and not won. A copy is listed, and enters no figure."""

    played: int
    won: int
    resigned: int
    places: dict[int, int]
    streak: int
    best_streak: int
    # Points have another scale in each variant, so the mean counts the most played one alone.
    usual_variant: str | None
    points_a_hand: float | None
    # By bid, without nils.
    contracts: dict[int, Contracts]
    nils: Contracts
    yan_busts: int


class History(Struct, frozen=True):
    # Latest first.
    matches: list[Summary]
    # How many matches have ended, whatever the filter.
    stored: int
    # Each set of rules that the matches were played by.
    rules: list[Rules]
    figures: Figures
    win_rate: Curve
    # By opponents' level. Matches outside the filter still count towards a rating.
    ratings: dict[str, Curve]
    # Points lost count the most reviewed variant alone.
    reviewed_variant: str | None
    lost_bidding: Curve
    lost_play: Curve


def history_of(ended: Sequence[Summary], losses: Mapping[str, Loss], wanted: Filter) -> History:
    ended = sorted(ended, key=attrgetter("date"))
    matches = [match for match in ended if wanted.admits(match)]
    variant = _commonest_variant([match for match in matches if match.id in losses])
    reviewed = [step for step, m in enumerate(matches) if m.id in losses and m.variant == variant]
    lost = [losses[matches[step].id] for step in reviewed]
    return History(
        matches=matches[::-1],
        stored=len(ended),
        rules=[match.rules for match in {(m.variant, m.house_rules): m for m in matches}.values()],
        figures=_figures([match for match in matches if not is_copy(match.id)]),
        win_rate=_win_rate(matches),
        ratings=_ratings(ended, wanted),
        reviewed_variant=variant,
        lost_bidding=_smoothed(reviewed, [loss.bidding for loss in lost]),
        lost_play=_smoothed(reviewed, [loss.play for loss in lost]),
    )


def _commonest_variant(matches: Sequence[Summary]) -> str | None:
    """Of equals, the one played last."""
    counts = Counter(match.variant for match in reversed(matches))
    return max(counts, key=counts.__getitem__, default=None)


def _figures(matches: Sequence[Summary]) -> Figures:
    streak = best_streak = 0
    for match in matches:
        streak = streak + 1 if match.won else 0
        best_streak = max(best_streak, streak)
    hands = Counter(chain.from_iterable(match.hands for match in matches))
    by_bid: Counter[tuple[Outcome, int]] = Counter()
    for hand, count in hands.items():
        by_bid[hand.outcome, hand.bid] += count
    own_bids = (Outcome.MADE, Outcome.SUNK, Outcome.YAN)
    variant = _commonest_variant([match for match in matches if match.hands])
    points = [hand.points for match in matches if match.variant == variant for hand in match.hands]
    return Figures(
        played=len(matches),
        won=sum(match.won for match in matches),
        resigned=sum(match.status == "resigned" for match in matches),
        places=dict(sorted(Counter(match.place for match in matches if match.place).items())),
        streak=streak,
        best_streak=best_streak,
        usual_variant=variant,
        points_a_hand=sum(points) / len(points) if points else None,
        contracts={
            bid: Contracts(
                by_bid[Outcome.MADE, bid], by_bid[Outcome.SUNK, bid] + by_bid[Outcome.YAN, bid]
            )
            for bid in sorted({bid for outcome, bid in by_bid if outcome in own_bids})
        },
        nils=Contracts(by_bid[Outcome.NIL_MADE, 0], by_bid[Outcome.NIL_SUNK, 0]),
        yan_busts=sum(count for (outcome, _), count in by_bid.items() if outcome is Outcome.YAN),
    )


def _win_rate(matches: Sequence[Summary]) -> Curve:
    steps = [step for step, match in enumerate(matches) if not is_copy(match.id)]
    wins = [100 * matches[step].won for step in steps]
    return Curve(steps, _running_means(wins, win_rate_span(len(wins))))


def _smoothed(steps: list[int], values: Sequence[float]) -> Curve:
    """Hundreds of single matches would hide the trend."""
    return Curve(steps, _running_means(values, max(1, len(values) // 20)))


def _running_means(values: Sequence[float], span: int) -> list[float]:
    sums = [0, *accumulate(values)]
    return [(sums[n] - sums[max(0, n - span)]) / min(n, span) for n in range(1, len(sums))]


def _ratings(ended: Sequence[Summary], wanted: Filter) -> dict[str, Curve]:
    rating: defaultdict[str, float] = defaultdict(float)
    curves: defaultdict[str, Curve] = defaultdict(Curve)
    step = 0
    for match in ended:
        shown = wanted.admits(match)
        if match.rating_change is not None and (level := match.level):
            rating[level] += match.rating_change
            if shown:
                curves[level].steps.append(step)
                curves[level].values.append(rating[level])
        step += shown
    return dict(curves)
