"""The guided hand: five scripted tricks of Klasik, and then the newcomer plays on alone."""

from concurrent.futures import Future
from typing import Self

from batak_desktop.bots.process.worker import Worker
from batak_desktop.engine import Match
from batak_desktop.engine.moves import Move, parse_move
from batak_desktop.game import REGULARS, Game, done
from batak_desktop.storage.about import About, Player, with_about
from batak_desktop.storage.settings import Settings
from batak_desktop.ui.kit.overlay import tell
from batak_desktop.ui.kit.services import Services
from batak_desktop.ui.text import words
from batak_desktop.ui.text.language import tr

from .scene.pace import SPEEDS
from .screen import Exits, TableScreen

_HANDS = [
    "SA S9 S4 S3 HQ H8 H5 H3 D7 CK C10 C6 C2",
    "SK S7 HA HK HJ H9 H6 DA DK D8 D4 CQ C8",
    "SQ S8 S5 S2 H10 H4 DQ D9 D5 D2 CA C9 C4",
    "SJ S10 S6 H7 H2 DJ D10 D6 D3 CJ C7 C5 C3",
]
_AUCTION = "5 8 pass pass pass H"
_TRICKS = "DA D2 D3 D7  DK D5 D6 H3  SA S7 S2 S6  S3 SK S5 S10  C8 C9 CJ CK"
_SCRIPT = tuple(map(parse_move, f"{_AUCTION} {_TRICKS}".split()))
_DECLARER = 1


def _lessons() -> dict[int, str]:
    """By the number of moves made so far."""
    return {
        0: tr("The auction: bid the tricks you expect to take. The least is 5. Bid 5."),
        4: tr("Cemil has bid 8. You may bid more, but this hand is not worth 9. Pass."),
        9: tr("Cemil has named hearts as trump and led. You must follow suit: play your diamond."),
        13: tr("Out of diamonds, you must ruff: any trump beats the other suits. Play the ♥3."),
        14: tr("You took the trick, so you lead. Aces win early: lead the ♠A."),
        18: tr("Now lead the ♠3, and see how Cemil has to play a higher spade."),
        25: tr("You must raise: beat the highest card of the suit if you can. Play the ♣K."),
        26: tr("Now play on by yourself. Take 6 tricks between the three of you, and Cemil sinks."),
    }


class Lesson(Game):
    @classmethod
    def start(cls, settings: Settings) -> Self:
        deal = {"dealer": 3, "hands": _HANDS}
        rules = {"variant": "klasik", "hand_count": 1}
        match = Match.from_record({"format": 1, "rules": rules, "deals": [deal]})
        players = [Player(settings.player_name), *(Player(name, "casual") for name in REGULARS[:3])]
        return cls(with_about(match, About.new("", players, assisted=True)))

    @property
    def scripted_move(self) -> Move | None:
        made = len(self.match.deal.moves)
        return _SCRIPT[made] if made < len(_SCRIPT) else None

    def ask_bot(self, worker: Worker) -> Future[Move]:
        move = self.scripted_move
        return super().ask_bot(worker) if move is None else done(move)


class GuidedScreen(TableScreen):
    def __init__(self, lesson: Lesson, services: Services, exits: Exits) -> None:
        pace = SPEEDS["none" if services.settings.speed == "none" else "slow"]
        super().__init__(lesson, services, exits, pace, dealing=not lesson.match.deal.moves)
        self._lesson = lesson
        self.director.plays_forced_cards = False
        self.turn.objection = self._objection
        self.turn_opened.connect(self._teach)
        self.match_ended.connect(self._sum_up)

    def enter(self) -> None:
        super().enter()
        if not self.game.match.deal.moves:
            text = tr(
                "Everyone gets 13 cards and plays one to each trick, counter-clockwise. "
                "Aces are high.\n\n"
                "First comes the auction. The highest bidder names the trump suit and must take "
                "as many tricks as they bid, or they sink.\n\n"
                "We will play one hand together. It is not saved."
            )
            tell(self, tr("Welcome to the table"), text)

    def _teach(self, nudge: str = "") -> None:
        move = self._lesson.scripted_move
        if lesson := _lessons().get(len(self.game.match.deal.moves)):
            self.turn.advise(lesson, nudge, () if move is None else (move,))

    def _objection(self, move: Move) -> bool:
        wanted = self._lesson.scripted_move
        if wanted is None or move == wanted:
            return False
        self._teach(tr("For this lesson, choose: {move}").format(move=words.move_name(wanted)))
        return True

    def _sum_up(self) -> None:
        deal = self.game.match.deal
        if deal.has_sunk(_DECLARER):
            text = tr("Cemil bid 8 and took {taken}, so he sinks and loses 8 points.")
        else:
            text = tr("Cemil bid 8 and made it. With one trick fewer he would have lost 8 points.")
        more = tr(
            "Every other trick is worth a point to its taker, but a player who takes none sinks "
            "too.\n\nThat is Batak. The other games change the bidding and the scoring: "
            "press F1 at any table for its rules."
        )
        tell(self, tr("Sinking"), f"{text.format(taken=deal.taken[_DECLARER])} {more}")
