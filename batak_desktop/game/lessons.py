"""The guided hand: five scripted tricks of Klasik, and then the newcomer plays on alone."""

from batak_desktop.engine import Match
from batak_desktop.engine.moves import parse_move
from batak_desktop.storage.about import About, Player, with_about

from .game import Game
from .mode import LESSON
from .seats import Script, seats_of

_HANDS = [
    "SA S9 S4 S3 HQ H8 H5 H3 D7 CK C10 C6 C2",
    "SK S7 HA HK HJ H9 H6 DA DK D8 D4 CQ C8",
    "SQ S8 S5 S2 H10 H4 DQ D9 D5 D2 CA C9 C4",
    "SJ S10 S6 H7 H2 DJ D10 D6 D3 CJ C7 C5 C3",
]
_AUCTION = "5 8 pass pass pass H"
_TRICKS = "DA D2 D3 D7  DK D5 D6 H3  SA S7 S2 S6  S3 SK S5 S10  C8 C9 CJ CK"
SCRIPT = Script(tuple(filter(None, map(parse_move, f"{_AUCTION} {_TRICKS}".split()))))


def lesson_game(player_name: str) -> Game:
    deal = {"dealer": 3, "hands": _HANDS}
    rules = {"variant": "klasik", "hand_count": 1}
    match = Match.from_record({"format": 1, "rules": rules, "deals": [deal]})
    others = (Player(name, "casual") for name in ("Cemil", "Nermin", "Rıza"))
    about = About.new("", [Player(player_name), *others], assisted=True)
    seats = tuple(bot and SCRIPT._replace(then=bot) for bot in seats_of(about, about.id))
    return Game(with_about(match, about), mode=LESSON, seats=seats)
