"""Who is at the screen, and which seat is at the bottom."""

from msgspec.structs import replace

from .game import Game
from .viewpoint import Viewpoint, viewpoint_of


class Viewer:
    """A table that has just been put up shows nobody's cards, unless one person plays alone."""

    def __init__(self, game: Game, sees_partner: bool = False) -> None:
        """With `sees_partner`, a dummy who plays alone among bots sees the declarer's cards."""
        self._game, self.sees_partner = game, sees_partner
        # Where there are several people, nobody until one sits down.
        self.person = game.you
        due = game.person_due
        self.bottom = min(game.people, default=0) if due is None else due

    def turn_to(self, person: int) -> None:
        """Their cards stay covered until they sit down, unless all play with open cards."""
        self.bottom = person
        self.person = person if self._game.about.open_cards else None

    def sit_down(self) -> None:
        self.person = self.bottom

    def stand_up(self) -> None:
        self.person = self._game.you

    @property
    def viewpoint(self) -> Viewpoint:
        return self.showing()

    def showing(self, *laid_down: int) -> Viewpoint:
        """With these seats' cards on the table, for all to see."""
        game = self._game
        lookers = () if self.person is None else (self.person,)
        shown = game.people if game.about.open_cards else lookers
        open_seats = {*shown, *map(game.seat_played_by, shown)}
        if self.sees_partner and game.sits_out:
            open_seats.update(game.match.rules.side_of(self.bottom))
        if not game.people:
            open_seats = {self.bottom}
        if game.mode.shows_all:
            open_seats = set(range(len(game.seats)))
        due = game.person_due is not None
        seen = viewpoint_of(game.match, self.bottom, open_seats, game.you, due, laid_down)
        # A tournament's deal is stored as a whole match, but is one hand, which nobody wins.
        return replace(seen, places=None) if game.about.event else seen
