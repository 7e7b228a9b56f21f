"""Who has won how many matches, by person and by pair, with real cards and on the screen."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent

from batak_desktop.game.history.wins import Venue, Wins
from batak_desktop.game.household import name_key
from batak_desktop.game.players import Person
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.cloth import Cloth
from batak_desktop.ui.kit.controls.notepad import Notepad
from batak_desktop.ui.kit.sheet.lines import Cell, Line
from batak_desktop.ui.kit.sheet.ruled_sheet import RuledTable
from batak_desktop.ui.text.language import number, tr
from batak_desktop.ui.text.score_words import side_name

# In letters' heights.
_NARROWEST = 28
_LINE = 2.4


class WinsBoard(Cloth):
    def __init__(self, felt: str, wins: Sequence[Wins]) -> None:
        super().__init__(felt)
        self._profile_names = {name_key(p.name) for each in wins for p in each.people if p.profile}
        self.tables: list[RuledTable] = []
        for size, heading in ((1, tr("Person")), (2, tr("Pair"))):
            if lines := [self._line(each) for each in wins if len(each.people) == size]:
                table = RuledTable(heading, 1 + len(Venue), is_ruled=True)
                table.setHorizontalHeaderLabels([heading, *map(_venue_name, Venue)])
                table.write(lines)
                self.tables.append(table)
                self.box.addWidget(Notepad(table, margin=8), 1)
        self.setFocusProxy(self.tables[0])

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, least = self.width() / len(self.tables), theme.text_size()
        size = max(least, min(width / _NARROWEST, 1.5 * least))
        for table in self.tables:
            table.text_size = size
            table.horizontalHeader().resizeSection(0, round(0.34 * width))
            table.horizontalHeader().setFixedHeight(round(_LINE * size))
            table.verticalHeader().setDefaultSectionSize(round(_LINE * size))

    def _line(self, wins: Wins) -> Line:
        name = side_name([*map(self._name, wins.people)], range(len(wins.people)))

        def cell(venue: Venue) -> Cell:
            won, played = number(wins.won[venue]), number(wins.played[venue])
            text = tr("{name}, {where}: won {won} of {played}")
            why = text.format(name=name, where=_venue_name(venue), won=won, played=played)
            out_of = f"/ {played}"
            return Cell(won, out_of, why, brief=out_of) if wins.played[venue] else Cell(why=why)

        return (Cell(name, why=name, is_name=True), *map(cell, Venue))

    def _name(self, player: Person) -> str:
        if not player.profile and name_key(player.name) in self._profile_names:
            return tr("{name} (guest)").format(name=player.name)
        return player.name or tr("No name")


def _venue_name(venue: Venue) -> str:
    return {
        Venue.REAL_CARDS: tr("Real cards"),
        Venue.TOGETHER: tr("Screen, together"),
        Venue.ALONE: tr("Screen, alone"),
    }[venue]
