"""How readily a bot bids."""

STYLES = ("wary", "steady", "bold")
