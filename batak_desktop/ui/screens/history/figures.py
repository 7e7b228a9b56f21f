"""What the slate says of a history. To add a section, add its function to `SECTIONS`."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import get_args

from PySide6.QtWidgets import QWidget

from batak_desktop.engine import Match
from batak_desktop.game.history.figures import Curve, History, win_rate_span
from batak_desktop.game.history.timeline import Timeline
from batak_desktop.game.household import Profile
from batak_desktop.game.players import Level
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.layouts import Part, block, row, scrolling
from batak_desktop.ui.kit.controls.widgets import label, picture_label
from batak_desktop.ui.kit.speech import describe_by
from batak_desktop.ui.text.language import date, number, percent, rating_number, tr
from batak_desktop.ui.text.profile_words import portrait
from batak_desktop.ui.text.words import level_name, place_name, variant_name

from .charts import BarChart, Chart, LineChart, PercentChart, Series
from .latest import SHORT_HISTORY, FromRecord, Load
from .slate import ChalkedFact, ChalkedNumber, Slate, TallyMarks
from .totals import FEWEST_HANDS, totals_chart

# Fewer points show no trend, so their latest value is written out in place of a chart.
FEWEST_POINTS = 5
_FEWEST_BIDS = 10


def section(title: str, *parts: Part) -> QWidget:
    heading = [label(title, "heading", wrap=True)] if title else []
    return block(*heading, *parts, spacing=2)


def chart_section(chart: Chart, note: str = "") -> QWidget:
    notes = [label(note, "note", wrap=True)] if note else []
    return section(chart.accessibleName(), chart, *notes)


def _record(history: History, profile: Profile) -> QWidget:
    figures, side = history.figures, round(5.2 * theme.text_size())
    return section(
        "",
        row(
            picture_label(portrait(profile), side, side),
            ChalkedNumber(tr("Matches"), figures.played, figures.played),
            ChalkedNumber(tr("Won", "count"), figures.won, figures.played, theme.BRASS_LIGHT),
            ChalkedNumber(tr("In a row"), figures.streak, figures.played),
            spacing=4,
        ),
    )


def _facts(history: History) -> QWidget:
    figures = history.figures
    made = sum(contracts.made for contracts in figures.contracts.values())
    bid = made + sum(contracts.sunk for contracts in figures.contracts.values())
    average = figures.points_a_hand
    facts = [
        (tr("Win rate"), percent(figures.won / figures.played), True),
        (tr("Most wins in a row"), number(figures.best_streak), figures.best_streak > 1),
        (tr("Bids made"), _out_of(made, bid), bid),
        (tr("Nils made"), _out_of(figures.nils.made, sum(figures.nils)), sum(figures.nils)),
        (tr("Sunk by yan"), number(figures.yan_busts), figures.yan_busts),
        (
            _of_variant(tr("Points a hand"), history, figures.usual_variant),
            number(average or 0, 1),
            average is not None,
        ),
        (tr("Resigned", "count"), number(figures.resigned), figures.resigned),
    ]
    return section("", *(ChalkedFact(name, value) for name, value, applies in facts if applies))


def _places(history: History) -> QWidget | None:
    counts = history.figures.places
    if sum(counts.values()) < 2:
        return None
    places = range(1, max(len(rules.sides) for rules in history.rules) + 1)
    most = max(counts.values())
    return section(
        tr("Places"), *(TallyMarks(place_name(n), counts.get(n, 0), most) for n in places)
    )


def _win_rate(history: History) -> QWidget | None:
    played = history.figures.played
    if played < 2 * FEWEST_POINTS:
        return None
    span = win_rate_span(played)
    name = tr("Last {count} matches").format(count=number(span)) if span < played else tr("So far")
    curves = [(name, history.win_rate)]
    return _curves(history, tr("Win rate"), curves, lambda v: percent(v / 100), PercentChart)


def _ratings(history: History) -> QWidget | None:
    levels = dict.fromkeys((*get_args(Level), *history.ratings))
    curves = [
        (level_name(each), history.ratings[each]) for each in levels if each in history.ratings
    ]
    return _curves(history, tr("Klasik rating"), curves, rating_number) if curves else None


def _contracts(history: History) -> QWidget | None:
    contracts, title = history.figures.contracts, tr("Contracts by bid")
    if not contracts:
        return None
    if sum(map(sum, contracts.values())) < _FEWEST_BIDS or len(contracts) < 3:
        lines = [
            ChalkedFact(tr("bid {bid}").format(bid=bid), _out_of(each.made, sum(each)))
            for bid, each in contracts.items()
        ]
        return section(title, *lines)
    bids = range(min(contracts), max(contracts) + 1)
    made, sunk = zip(*(contracts.get(bid, (0, 0)) for bid in bids), strict=True)
    series = [Series(tr("Made", "bids"), bids, made), Series(tr("Sunk", "bids"), bids, sunk)]
    return chart_section(BarChart(title, series, str))


def _points_lost(history: History) -> QWidget | None:
    if not history.lost_play.steps:
        return None
    losses = [(tr("Bidding"), history.lost_bidding), (tr("Card play"), history.lost_play)]
    title = _of_variant(tr("Points lost a hand"), history, history.reviewed_variant)
    note = tr("By clear mistakes, in the hands that have been judged. Lower is better.")
    return _curves(history, title, losses, lambda value: number(value, 1), note=note)


# From the top of the slate down. One that has nothing to say gives None.
SECTIONS: Sequence[Callable[[History], QWidget | None]] = (
    _facts,
    _win_rate,
    _places,
    _ratings,
    _contracts,
    _points_lost,
)


def _besides_matches(timeline: Timeline) -> QWidget | None:
    counts = (
        (tr("Tournament deals"), timeline.tournament_deals),
        (tr("Score pads", "count"), timeline.pads),
        (tr("Puzzles solved"), timeline.puzzles),
    )
    facts = [ChalkedFact(name, number(count)) for name, count in counts if count]
    return section("", *facts) if facts else None


def _without_matches(timeline: Timeline, profile: Profile) -> QWidget:
    side = round(5.2 * theme.text_size())
    counts = (
        (tr("Deals", "count"), timeline.tournament_deals),
        (tr("Pads", "count"), timeline.pads),
        (tr("Puzzles", "count"), timeline.puzzles),
    )
    most = max(count for _, count in counts)
    figures = (ChalkedNumber(name, count, most) for name, count in counts)
    note = tr("Wins, streaks and ratings will be chalked up here when you play a match.")
    top = row(picture_label(portrait(profile), side, side), *figures, spacing=4)
    return section("", top, label(note, "note", wrap=True))


def overview(timeline: Timeline, profile: Profile, load: Load) -> QWidget:
    history = timeline.history
    if history.matches:
        of_matches, *more = (build(history) for build in SECTIONS)
        parts = (_record(history, profile), of_matches, _besides_matches(timeline), *more)
        sections = [*filter(None, parts)]
    else:
        sections = [_without_matches(timeline, profile)]
    chalked = block(*sections, (_spare_room(history, load), 1), spacing=theme.text_size(), margin=6)
    area = scrolling(chalked)
    area.setAccessibleName(tr("Figures"))
    describe_by(area, chalked)
    return Slate(area)


def _spare_room(history: History, load: Load) -> QWidget:
    latest = history.matches[0] if 0 < len(history.matches) <= SHORT_HISTORY else None
    if latest is None or len(latest.hands) < FEWEST_HANDS:
        return QWidget()

    def chart(match: Match) -> QWidget:
        return chart_section(totals_chart(tr("The last match"), match, latest.seat))

    return FromRecord(load(latest.id), chart, least_height=13)


def _out_of(part: int, whole: int) -> str:
    return f"{number(part)} / {number(whole)}"


def _of_variant(title: str, history: History, variant: str | None) -> str:
    """Names the variant that a figure counts, where the history shows others too."""
    mixed = any(rules.variant != variant for rules in history.rules)
    return f"{title} · {variant_name(variant)}" if variant and mixed else title


def _curves(
    history: History,
    title: str,
    curves: Sequence[tuple[str, Curve]],
    value_name: Callable[[float], str],
    kind: type[LineChart] = LineChart,
    note: str = "",
) -> QWidget:
    if max(len(curve.steps) for _, curve in curves) < FEWEST_POINTS:
        facts = (ChalkedFact(name, value_name(curve.values[-1])) for name, curve in curves)
        return section(title, *facts, *([label(note, "note", wrap=True)] if note else []))
    # Match by match, so that a month's break leaves no gap.
    shown = sorted(set().union(*(curve.steps for _, curve in curves)))

    def places(steps: list[int]) -> Sequence[int]:
        is_whole = len(steps) == len(shown)
        return range(len(shown)) if is_whole else [bisect_left(shown, step) for step in steps]

    series = [Series(name, places(curve.steps), curve.values) for name, curve in curves]
    chart = kind(title, series, lambda at: date(history.matches[-1 - shown[at]].date), value_name)
    return chart_section(chart, note)
