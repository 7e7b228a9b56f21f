"""How readily a bot bids. A style changes calls only, never the play of the cards."""

from typing import NamedTuple


class Style(NamedTuple):
    # The levels that count their hand add this many tricks to the count.
    optimism: float
    # They bid nil with up to so many queens.
    nil_honours: int
    # What the expert will pay to bid, as a share of the prices in `search.bid_bonuses`.
    eagerness: float
    # It pays only for a bid with at least this chance of being made.
    least_chance: float


STYLE_BY_NAME = {
    "wary": Style(optimism=0.0, nil_honours=0, eagerness=0.0, least_chance=1.0),
    "steady": Style(optimism=0.2, nil_honours=1, eagerness=0.65, least_chance=0.55),
    "bold": Style(optimism=0.45, nil_honours=2, eagerness=1.0, least_chance=0.5),
}
STYLES = tuple(STYLE_BY_NAME)
WARY = STYLE_BY_NAME["wary"]
