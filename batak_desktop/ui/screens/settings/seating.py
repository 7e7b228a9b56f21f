"""The Seats tab: the seats on the cloth, and a list of who may take the chosen one."""

from concurrent.futures import Future

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QPushButton, QWidget

from batak_desktop.game.about import clean_text
from batak_desktop.game.history.companions import Companion
from batak_desktop.game.household import Household
from batak_desktop.game.players import BotPlayer, Person, Player, people_among
from batak_desktop.game.regulars import REGULARS, regular_named
from batak_desktop.game.seating import as_player, chosen_seats
from batak_desktop.ui.kit.controls.choice import ChoiceGrid
from batak_desktop.ui.kit.controls.cloth import Cloth, Form
from batak_desktop.ui.kit.controls.layouts import add, block, column, row, scroll_to
from batak_desktop.ui.kit.controls.widgets import label
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.text import regulars as regulars_words
from batak_desktop.ui.text.language import alphabetical, tr
from batak_desktop.ui.text.names import player_name
from batak_desktop.ui.text.profile_words import portrait_of
from batak_desktop.ui.text.words import LONGEST_NAME, level_name

from .controls import field, ink_button, shown_when, switch_line
from .draft import Draft
from .faces import Candidate, SeatTile

# By the number of seats, each one's row and column on the cloth.
_CELLS = {4: ((4, 1), (2, 2), (0, 1), (2, 0)), 3: ((4, 1), (1, 2), (1, 0))}


def seats_in(draft: Draft, household: Household) -> list[Player | None]:
    return chosen_seats(draft.rules, draft.settings, household.current.id, household.find)


class SeatingSection(Cloth):
    new_profile_requested = Signal()

    def __init__(
        self,
        draft: Draft,
        household: Household,
        companions: Future[list[Companion]],
        parent: QWidget | None,
    ) -> None:
        super().__init__(draft.settings.felt)
        self.setParent(parent)
        self._draft, self._household = draft, household
        self._seat = draft.rules.partner_of(0) or 1
        self._tiles = [SeatTile() for _ in _CELLS[4]]
        self._tiles[0].setEnabled(False)
        self.seats = ChoiceGrid(tr("Seats"), list(enumerate(self._tiles))[1:], self._seat)
        self.seats.chosen.connect(self._choose_seat)
        self._grid = QGridLayout()
        self.seats.box.addLayout(self._grid)
        self.centrepiece = self.seats
        self._title = label(role="heading", wrap=True)
        newcomer = ink_button(tr("New player"), self.new_profile_requested.emit, "plus")
        teaching = tr("No cover between turns, for teaching. The match counts as assisted.")
        agreed = block(
            switch_line(draft, "help_allowed", tr("Hints and undo")),
            switch_line(draft, "open_cards", tr("Open cards"), teaching),
        )
        self._form = Form(agreed, row((self._title, 1), newcomer))
        add(self.box, (self.seats, 1), (self._form, 1))
        # Last, since every new parent makes Qt style all of them again.
        self._list_candidates()
        draft.watch(self._show)
        shown_when(draft, agreed, self._has_company)
        when_done(companions, self, self._show_records)

    def _has_company(self) -> bool:
        return bool(people_among(self._seated[1:]))

    @property
    def _seated(self) -> list[Player | None]:
        return seats_in(self._draft, self._household)

    def _list_candidates(self) -> None:
        others = sorted(self._household.profiles[1:], key=lambda each: alphabetical(each.name))
        people = [Person(each.name, each.id) for each in others]
        self._guest = Person(tr("Guest"))
        players = [None, *people, self._guest, *map(as_player, REGULARS)]
        options = [(player, self._candidate(player)) for player in players]
        self.candidates = ChoiceGrid(tr("Who sits here?"), options, None)
        self.candidates.chosen.connect(self._seat_player)
        self.guest_name = QLineEdit()
        self.guest_name.setAccessibleName(tr("The guest's name"))
        self.guest_name.setMaxLength(LONGEST_NAME)
        self.guest_name.textEdited.connect(
            lambda name: self._wish(Person(clean_text(name) or self._guest.name))
        )
        self._naming = field(tr("The guest's name"), self.guest_name)
        self.candidates.box.addLayout(column(*self.candidates.buttons.values(), spacing=4))
        add(self._form.lines, self._naming, self.candidates)

    def _candidate(self, player: Player | None) -> QPushButton:
        portrait = self._portrait(player)
        if player is None:
            return Candidate(portrait, tr("Anyone"), tr("The house seats one of the regulars."))
        if regular := isinstance(player, BotPlayer) and regular_named(player.name):
            styles = {"bold": tr("bids boldly"), "steady": tr("bids steadily")}
            style = styles.get(regular.style, tr("bids warily"))
            return Candidate(
                portrait,
                f"{player_name(player)} · {level_name(regular.level)}, {style}",
                f"{regulars_words.trade_of(regular)}. {regulars_words.about(regular)}",
            )
        kept = tr("Plays at this computer, and the match goes into their history.")
        return Candidate(
            portrait,
            player.name or tr("You"),
            kept if player.profile else tr("Plays at this computer."),
        )

    def _portrait(self, player: Player | None) -> str:
        return portrait_of(self._household, player) if player else ""

    def _show_records(self, companions: list[Companion]) -> None:
        records = {each.profile or each.name: each for each in companions}
        for player, line in self.candidates.buttons.items():
            key = player.name if isinstance(player, BotPlayer) else player and player.profile
            if (record := records.get(key or "")) and isinstance(line, Candidate):
                tallies = (
                    (tr("Together: won {won} of {played}"), record.together),
                    (tr("Against: won {won} of {played}"), record.against),
                )
                lines = (text.format(**tally._asdict()) for text, tally in tallies if tally.played)
                line.add_line(" · ".join(lines))

    def _choose_seat(self, seat: int) -> None:
        self._seat = seat
        self._show()

    def _seat_player(self, player: Player | None) -> None:
        if player == self._guest:
            taken = {each.name for each in self._seated if each}
            names = (f"{player.name} {number}".removesuffix(" 1") for number in range(1, 6))
            player = Person(next(name for name in names if name not in taken))
        self._wish(player)
        if isinstance(player, Person):
            scroll_to(self._form.area)

    def _wish(self, player: Player | None) -> None:
        """Whoever is asked for gets up from any other seat."""
        earlier = self._draft.settings.seating
        is_known = isinstance(player, BotPlayer) or (player and player.profile)
        wishes = [None if is_known and each == player else each for each in earlier]
        wishes[self._seat - 1] = player
        self._draft.set("seating", tuple(wishes))

    def _show(self) -> None:
        rules, settings, seated = self._draft.rules, self._draft.settings, self._seated
        self._seat = min(self._seat, rules.seats - 1)
        roles = [tr("You"), tr("On your right"), tr("Opposite you"), tr("On your left")]
        if rules.seats == 3:
            del roles[2]
        elif rules.teams:
            roles[2] = tr("Your partner")
        for seat, tile in enumerate(self._tiles):
            self._grid.removeWidget(tile)
            if seat < rules.seats:
                self._grid.addWidget(tile, *_CELLS[rules.seats][seat], 3, 1)
                player, is_partner = seated[seat], seat == rules.partner_of(0)
                level = settings.partner_level if is_partner else settings.opponent_level
                if player:
                    tile.display(self._portrait(player), player_name(player), roles[seat])
                else:
                    tile.display("", tr("A regular"), f"{roles[seat]} · {level_name(level)}")
            tile.setVisible(seat < rules.seats)
        player = seated[self._seat]
        is_guest = isinstance(player, Person) and not player.profile
        self.seats.set_value(self._seat)
        self.candidates.set_value(self._guest if is_guest else player)
        self._title.setText(roles[self._seat])
        self._naming.setVisible(is_guest)
        if player and is_guest and not self.guest_name.hasFocus():
            self.guest_name.setText(player.name)
