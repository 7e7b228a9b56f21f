"""Who sits at the table: their names and faces, and what the two sides are called."""

from collections.abc import Callable
from typing import NamedTuple

from batak_desktop.engine import Rules
from batak_desktop.game.about import About
from batak_desktop.game.household import Profile
from batak_desktop.game.players import Person, Player
from batak_desktop.game.regulars import FACES, Mood, Regular, regular_named
from batak_desktop.ui.text import words
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.profile_words import face_of

ProfileOf = Callable[[str], Profile | None]


class Company(NamedTuple):
    names: tuple[str, ...]
    regulars: tuple[Regular | None, ...]
    # The picture of whoever is no regular.
    faces: tuple[str, ...]
    # The pair in which all the people play, if there is one.
    ours: tuple[int, ...] | None

    def portrait(self, seat: int, mood: Mood = "calm") -> str:
        regular = self.regulars[seat]
        return regular.portrait(mood) if regular else f"portraits/{self.faces[seat]}"

    def sides(self, rules: Rules) -> list[tuple[int, ...]]:
        """Ours first. The order stays when the table is turned."""
        return sorted(rules.sides, key=lambda side: side != self.ours)

    def title(self, side: tuple[int, ...]) -> str:
        """With people on both sides, or on neither, nobody is “us”."""
        if self.ours is None:
            return "–".join(self.names[seat] for seat in side)
        return tr("Us") if side == self.ours else tr("Them")


def company_of(about: About, rules: Rules, profile_of: ProfileOf) -> Company:
    players, with_people = about.players, {rules.side_of(seat) for seat in about.people}

    def face(player: Player) -> str:
        profile = profile_of(player.profile)
        return face_of(profile) if profile else FACES[0]

    return Company(
        words.seat_names(about.players),
        tuple(
            None if isinstance(player, Person) else regular_named(player.name) for player in players
        ),
        tuple(map(face, players)),
        with_people.pop() if rules.teams and len(with_people) == 1 else None,
    )
