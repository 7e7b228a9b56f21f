"""The lessons: a few scripted tricks each, and then the newcomer plays on alone."""

from typing import NamedTuple

from batak_desktop.engine import Match
from batak_desktop.engine.moves import parse_move

from .about import About, with_about
from .game import Game
from .mode import LESSON
from .players import BotPlayer, Person
from .seats import Script, seats_of


class Lesson(NamedTuple):
    name: str
    variant: str
    dealer: int
    # The newcomer's first.
    hands: tuple[str, ...]
    moves: str

    @property
    def script(self) -> Script:
        return Script(tuple(filter(None, map(parse_move, self.moves.split()))))


LESSONS = (
    Lesson(
        "duties",
        "ihalesiz",
        0,
        (
            "SA S9 S4 S3 HQ H8 H5 H3 D7 CK C10 C6 C2",
            "SK S7 HA HK HJ H9 H6 DA DK D8 D4 CQ C8",
            "SQ S8 S5 S2 H10 H4 DQ D9 D5 D2 CA C9 C4",
            "SJ S10 S6 H7 H2 DJ D10 D6 D3 CJ C7 C5 C3",
        ),
        "DA D2 D3 D7  C8 C9 CJ CK  H3 HA H4 H2  DK D5 D6 S3  SA S7 S2 S6",
    ),
    Lesson(
        "bidding",
        "klasik",
        3,
        (
            "HA HK HQ H7 H4 SA S5 S3 CA C8 C6 C2 D7",
            "HJ H5 SK SQ S7 DA DK DQ DJ D9 D4 CK C9",
            "H10 H8 H2 SJ S9 S6 S2 D10 D5 D2 CQ C7 C3",
            "H9 H6 H3 S10 S8 S4 D8 D6 D3 CJ C10 C5 C4",
        ),
        "5 6 pass pass 7 pass H  HA H5 H2 H3  HK HJ H8 H6  HQ D4 H10 H9",
    ),
    Lesson(
        "dummy",
        "esli_ihale",
        3,
        (
            "SA SK SQ S7 S4 HA H6 H3 DA D8 D5 C9 C4",
            "SJ S5 HK HQ H9 H4 DK DJ D9 D4 CQ C8 C3",
            "S10 S8 S3 H10 H7 H5 H2 D2 CA CK C7 C6 C2",
            "S9 S6 S2 HJ H8 DQ D10 D7 D6 D3 CJ C10 C5",
        ),
        "8 pass pass pass S  DA D4 D2 D3  D5 D9 S3 D10  H2 H8 HA H4",
    ),
)


def lesson_game(lesson: Lesson, player_name: str) -> Game:
    deal = {"dealer": lesson.dealer, "hands": list(lesson.hands)}
    rules = {"variant": lesson.variant, "hand_count": 1}
    match = Match.from_record({"format": 1, "rules": rules, "deals": [deal]})
    others = (BotPlayer(name, "casual") for name in ("Cemil", "Gülay", "Osman"))
    about = About.new("", [Person(player_name), *others], assisted=True)
    seats = tuple(
        who if isinstance(who, Person) else lesson.script._replace(then=who)
        for who in seats_of(about, about.id)
    )
    return Game(with_about(match, about), mode=LESSON, seats=seats)
