"""The twelve regulars of the coffee house. What they say is in resources/regulars/."""

from typing import Literal, NamedTuple, get_args

Mood = Literal["calm", "thinking", "smiling", "wincing"]
MOODS: tuple[Mood, ...] = get_args(Mood)
# What people choose from: resources/portraits/NAME.svg. The first is the default, and a guest's.
FACES = (
    *("tea", "woman", "man", "scarf", "moustache", "bob"),
    *("beard", "grandmother", "grandfather", "girl", "boy", "cat"),
)


class Regular(NamedTuple):
    """Stored matches know a regular by `name`, so it never changes. `key` names their files."""

    name: str
    key: str
    level: str
    style: str
    # What they are called beside a person who has their name.
    fuller_name: str

    def portrait(self, mood: Mood = "calm") -> str:
        """The name of the picture, under resources/."""
        return f"portraits/{self.key}-{mood}"


# Three at each level, so that a table of any one level can be filled.
REGULARS = (
    Regular("Sevim", "sevim", "beginner", "bold", "Mimar Sevim"),
    Regular("Emre", "emre", "beginner", "steady", "Berber Emre"),
    Regular("Nermin", "nermin", "beginner", "wary", "Mantıcı Nermin"),
    Regular("Osman", "osman", "casual", "bold", "Maraşlı Osman"),
    Regular("Cemil", "cemil", "casual", "steady", "Sivaslı Cemil"),
    Regular("Gülay", "gulay", "casual", "wary", "Eczacı Gülay"),
    Regular("Kadir", "kadir", "strong", "bold", "Kadir Kaptan"),
    Regular("Zeynep", "zeynep", "strong", "bold", "İzmirli Zeynep"),
    Regular("Baran", "baran", "strong", "steady", "Bakırcı Baran"),
    Regular("Leyla", "leyla", "expert", "bold", "Leyla Hanım"),
    Regular("Defne", "defne", "expert", "bold", "Aşçı Defne"),
    Regular("Rıza", "riza", "expert", "steady", "Rıza Hoca"),
)


def regular_named(name: str) -> Regular | None:
    return next((regular for regular in REGULARS if regular.name == name), None)


def regulars_at(level: str) -> tuple[Regular, ...]:
    return tuple(regular for regular in REGULARS if regular.level == level)
