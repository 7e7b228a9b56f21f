"""Plays tournaments in the real window, for the tests, the benchmark and the screenshots."""

from batak_desktop.bots import create_bot
from batak_desktop.game.tournaments.tournament import DEALS
from batak_desktop.ui.screens.tournaments.frame import TournamentPage
from batak_desktop.ui.table.screen import TableScreen
from batak_desktop.ui.text.language import tr

from .visitor import Visitor, wait_until


def page_of(visitor: Visitor) -> TournamentPage:
    """Once the archive has answered it."""
    window = visitor.window
    wait_until(lambda: isinstance(window.current, TournamentPage) and window.current.is_filled)
    assert isinstance(window.current, TournamentPage)
    return window.current


def table_of(visitor: Visitor) -> TableScreen:
    """Once a deal that is not over lies on it."""
    window = visitor.window
    wait_until(lambda: window.current.game and not window.current.game.match.is_over)
    return visitor.table


def play_deal(visitor: Visitor, level: str = "casual") -> None:
    """By mouse, up to the pad that ends it."""
    game, bot = table_of(visitor).game, create_bot(level, 1)
    while visitor.wait_for_turn():
        wanted = bot.choose(game.player_view)
        visitor.take_turn(lambda legal: wanted if wanted in legal else legal[0])  # noqa: B023
    wait_until(lambda: visitor.table.ending)


def play_through(visitor: Visitor, level: str = "casual", first: int = 0) -> TournamentPage:
    """From the table of deal `first` to the final standings."""
    for deal in range(first, DEALS):
        play_deal(visitor, level)
        visitor.click(tr("Next deal") if deal < DEALS - 1 else tr("Standings"))
    page = page_of(visitor)
    wait_until(lambda: all(each.is_final for each in page.history if each.is_played), 300)
    return page
