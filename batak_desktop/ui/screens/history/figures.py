"""The history's figures and charts."""

from collections.abc import Callable, Sequence
from typing import get_args

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QProgressBar, QWidget

from batak_desktop.engine import Rules
from batak_desktop.storage.history import Curve, Figures, History, win_rate_span
from batak_desktop.storage.settings import Level
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.widgets import Panel, column, label, row
from batak_desktop.ui.text.language import date, number, percent, rating_number, tr
from batak_desktop.ui.text.words import level_name, place_name, variant_name

from .charts import BarChart, Chart, LineChart, PercentChart, Series

_NOTHING = "–"


def overview(history: History) -> QWidget:
    grid = QGridLayout()
    grid.setSpacing(theme.SPACE)
    panels = _panels(history)
    for index, panel in enumerate(panels):
        alone = index == len(panels) - 1 and index % 2 == 0
        grid.addWidget(panel, index // 2, index % 2, 1, 2 if alone else 1)
    for side in (0, 1):
        grid.setColumnStretch(side, 1)
    layout = column(row(*_tiles(history)), grid)
    layout.setStretch(1, 1)
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def _tiles(history: History) -> list[Panel]:
    figures = history.figures
    average = figures.points_a_hand
    hands = tr("Hands: {count}").format(count=number(figures.hands))
    made = sum(contracts.made for contracts in figures.contracts.values())
    bid = made + sum(contracts.sunk for contracts in figures.contracts.values())
    return [
        _tile(
            tr("Matches"),
            number(figures.played),
            tr("{count} resigned").format(count=number(figures.resigned)),
        ),
        _tile(tr("Won", "count"), number(figures.won), percent(figures.won / figures.played)),
        _tile(
            tr("Winning streak"),
            number(figures.streak),
            tr("Best: {count}").format(count=number(figures.best_streak)),
        ),
        _tile(
            tr("Bids made"),
            percent(made / bid) if bid else _NOTHING,
            f"{number(made)} / {number(bid)}",
        ),
        _tile(
            tr("Points a hand"),
            _NOTHING if average is None else number(average, 1),
            _which(history, figures.usual_variant) or hands,
        ),
    ]


def _which(history: History, variant: str | None) -> str:
    """The name of the variant that a figure counts, where the history shows others too."""
    mixed = any(rules.variant != variant for rules in history.rules)
    return variant_name(variant) if variant and mixed else ""


def _tile(name: str, value: str, note: str) -> Panel:
    lines = label(name, "note", wrap=True), label(value, "figure"), label(note, "note", wrap=True)
    for line in lines:
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    panel = Panel(*lines)
    panel.setAccessibleName(f"{name}: {value}, {note}")
    panel.body.setSpacing(0)
    panel.body.setContentsMargins(6, 8, 6, 8)
    return panel


def chart_panel(chart: Chart, note: str = "") -> Panel:
    panel = Panel(label(chart.accessibleName(), "heading", wrap=True), chart)
    if note:
        panel.body.addWidget(label(note, "note", wrap=True))
    panel.body.setStretch(1, 1)
    panel.body.setSpacing(4)
    return panel


def _panels(history: History) -> list[Panel]:
    def lines(
        title: str,
        curves: Sequence[tuple[str, Curve]],
        value_name: Callable[[float], str],
        kind: type[LineChart] = LineChart,
    ) -> Chart:
        # Match by match, so that a month's break leaves no gap.
        shown = sorted({step for _, curve in curves for step in curve.steps})
        places = {step: place for place, step in enumerate(shown)}
        series = [Series(name, [places[s] for s in c.steps], c.values) for name, c in curves]
        return kind(
            title, series, lambda at: date(history.matches[-1 - shown[at]].date), value_name
        )

    figures = history.figures
    span = win_rate_span(figures.played)
    recent = tr("Last {count} matches").format(count=number(span))
    win_rate = [(recent if span < figures.played else tr("So far"), history.win_rate)]
    panels = [
        chart_panel(lines(tr("Win rate"), win_rate, lambda v: percent(v / 100), PercentChart))
    ]
    if history.ratings:
        levels = dict.fromkeys((*get_args(Level), *history.ratings))
        ratings = [
            (level_name(each), history.ratings[each]) for each in levels if each in history.ratings
        ]
        panels.append(chart_panel(lines(tr("Klasik rating"), ratings, rating_number)))
    if figures.contracts:
        panels.append(chart_panel(_contracts(figures)))
    panels.append(_tallies(figures, history.rules))
    if history.lost_play.steps:
        losses = [(tr("Bidding"), history.lost_bidding), (tr("Card play"), history.lost_play)]
        title = filter(None, (tr("Points lost a hand"), _which(history, history.reviewed_variant)))
        chart = lines(" · ".join(title), losses, lambda value: number(value, 1))
        panels.append(chart_panel(chart, tr("From the hands you have reviewed. Lower is better.")))
    return panels


def _contracts(figures: Figures) -> Chart:
    bids = range(min(figures.contracts), max(figures.contracts) + 1)
    made, sunk = zip(*(figures.contracts.get(bid, (0, 0)) for bid in bids), strict=True)
    series = [Series(tr("Made", "bids"), bids, made), Series(tr("Sunk", "bids"), bids, sunk)]
    return BarChart(tr("Contracts by bid"), series, str)


def _tallies(figures: Figures, games: Sequence[Rules]) -> Panel:
    placed = sum(figures.places.values())
    grid = QGridLayout()
    grid.setHorizontalSpacing(theme.SPACE)
    grid.setColumnStretch(1, 1)
    right = Qt.AlignmentFlag.AlignRight
    for place in range(1, max(len(rules.sides) for rules in games) + 1):
        count = figures.places.get(place, 0)
        bar = QProgressBar()
        bar.setRange(0, max(placed, 1))
        bar.setValue(count)
        bar.setTextVisible(False)
        bar.setAccessibleName(place_name(place))
        grid.addWidget(label(place_name(place)), place, 0)
        grid.addWidget(bar, place, 1)
        grid.addWidget(label(number(count), "strong"), place, 2, right)
    nils = f"{number(figures.nils.made)} / {number(sum(figures.nils))}"
    panel = Panel(label(tr("Places"), "heading"), grid, None)
    for name, tally, applies in (
        (tr("Nils made"), nils, any(not rules.has_auction for rules in games)),
        (tr("Sunk by yan"), number(figures.yan_busts), any(rules.yan for rules in games)),
    ):
        if applies:
            panel.body.addLayout(row(label(name), None, label(tally, "strong")))
    panel.body.setSpacing(6)
    return panel
