"""The guided hand's table, which says what to play and why."""

from batak_desktop.engine.moves import Move
from batak_desktop.game import Game
from batak_desktop.game.lessons import SCRIPT
from batak_desktop.ui.kit.overlay import tell
from batak_desktop.ui.kit.services import Services
from batak_desktop.ui.text import words
from batak_desktop.ui.text.language import tr

from .scene.pace import SPEEDS
from .screen import TableScreen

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


class GuidedScreen(TableScreen):
    def __init__(self, game: Game, services: Services) -> None:
        pace = SPEEDS["none" if services.settings.speed == "none" else "slow"]
        super().__init__(game, services, pace, dealing=not game.match.deal.moves)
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
        move = SCRIPT.next_move(self.game.match)
        if lesson := _lessons().get(len(self.game.match.deal.moves)):
            self.turn.advise(lesson, nudge, () if move is None else (move,))

    def _objection(self, move: Move) -> bool:
        wanted = SCRIPT.next_move(self.game.match)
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
