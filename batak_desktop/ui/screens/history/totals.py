"""How one match's totals ran, hand by hand."""

from itertools import accumulate

from batak_desktop.engine import Match
from batak_desktop.engine.standings import side_total
from batak_desktop.game.about import about_of
from batak_desktop.ui.text.score_words import side_name
from batak_desktop.ui.text.words import seat_names

from .charts import LineChart, Series

FEWEST_HANDS = 2


def running_totals(match: Match, seat: int) -> list[Series]:
    """For each side, that of `seat` first, from nought before the first hand."""
    rules = match.rules
    names = seat_names(about_of(match).players)
    hands = [[score.points for score in scores] for deal in match.deals if (scores := deal.scores)]
    return [
        Series(
            side_name(names, side),
            range(len(hands) + 1),
            list(accumulate((side_total(rules, hand, side[0]) for hand in hands), initial=0)),
        )
        for side in sorted(rules.sides, key=lambda side: seat not in side)
    ]


def totals_chart(title: str, match: Match, seat: int) -> LineChart:
    return LineChart(title, running_totals(match, seat), str)
