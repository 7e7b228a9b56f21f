"""What a screen shows is what is stored."""

from batak_desktop.game.history.timeline import Entry
from batak_desktop.game.pads.evening import evenings_of
from batak_desktop.game.pads.pad import Pad
from batak_desktop.game.pads.scoring import score
from batak_desktop.game.tournaments.results import Results
from batak_desktop.storage.archive import Archive
from batak_desktop.ui.kit.screen import Screen
from batak_desktop.ui.screens.history.ledger import Ledger
from batak_desktop.ui.screens.history.page import HistoryPage
from batak_desktop.ui.screens.home.screen import HomeScreen
from batak_desktop.ui.screens.pad.evening_screen import EveningScreen
from batak_desktop.ui.screens.pad.screen import PadScreen
from batak_desktop.ui.screens.tournaments.frame import TournamentPage
from batak_desktop.ui.table.screen import TableScreen
from batak_desktop.ui.text.language import number


def check_shown(screen: Screen, archive: Archive) -> None:
    """Once the archive's answers have reached the screen."""
    if isinstance(screen, TableScreen) and screen.game.is_stored:
        stored, shown = archive.matches.load(screen.game.about.id).result(), screen.game.match
        assert stored.deals == shown.deals, "the stored match is not the one on the table"
    elif isinstance(screen, PadScreen):
        _check_pad(screen, archive)
    elif isinstance(screen, EveningScreen):
        evenings = evenings_of(archive.documents.all(Pad).result())
        assert screen.evening in evenings, "the stored evening is not the one on the table"
    elif isinstance(screen, HomeScreen):
        waiting = len(archive.matches.unfinished().result())
        assert f"({waiting})" in screen.saved_button.text(), "the saved games are miscounted"
    elif isinstance(screen, HistoryPage):
        for ledger in filter(Ledger.isVisible, screen.findChildren(Ledger)):
            entries = archive.matches.timeline(screen.bookmark.filter()).result().entries
            listed, due = (list(map(_identity, each)) for each in (ledger.things, entries))
            assert listed == due, "the ledger is not the history"
    elif isinstance(screen, TournamentPage) and screen.is_filled:
        histories = screen.history, archive.matches.tournaments().result()
        on_page, kept = ({r.tournament.id: r.leads for r in each if r.leads} for each in histories)
        assert on_page == kept, "the Kahvehane shows other results than are stored"


def _check_pad(screen: PadScreen, archive: Archive) -> None:
    stored = next(pad for pad in archive.documents.all(Pad).result() if pad.id == screen.pad.id)
    assert stored == screen.pad, "the stored pad is not the one on the table"
    evenings = evenings_of(archive.documents.all(Pad).result())
    assert screen.evening in evenings, "the pad is shown as part of another evening"
    written = {cell.text for cell in screen.sheet.totals.cells.values()}
    assert written >= set(map(number, score(stored).card.totals)), "the pad's totals are wrong"


def _identity(entry: Entry) -> object:
    """A tournament's field may have played on since the page read it."""
    return (entry.tournament, entry.finished) if isinstance(entry, Results) else entry
