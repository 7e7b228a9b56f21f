"""The two lower levels: one player, who is weak in the ways that people are."""

from typing import NamedTuple

from ..engine.cards import ACE, JACK
from ..engine.moves import PASS, Move
from ..engine.position import Phase
from ..engine.view import View
from .bits import card_of, mask
from .chance import error_for
from .heuristic import card_play, rules_of_thumb
from .styles import Style

# Yan sinks a declarer so often that a hand with fewer tricks than this does better to defend.
_TO_RISK_YAN = 5.7


class Amateur(NamedTuple):
    """Plays by rules of thumb, on what it remembers. No card is chosen at random."""

    # Its count of a hand is out by up to so many tricks.
    miscount: float
    # Of the tricks before the last, it remembers only the cards of this rank and above.
    lowest_remembered: int
    # Whether it also keeps track of every trump, and of who has shown out of which suit.
    attentive: bool
    # It sees past the rule of thumb when the policy scores another card this much higher.
    # With None it never does, and needs neither NumPy nor the C libraries.
    notices: float | None

    def choose(self, view: View, seed: int | str, style: Style) -> Move:
        if view.phase is Phase.BIDDING:
            return self._call(view, style, self.miscount * error_for(view, seed))
        if view.phase is not Phase.PLAYING:
            return rules_of_thumb.choose(view, style)
        forgotten, now = self._forgotten(view), rules_of_thumb.situation_of(view)
        voids = now.voids if self.attentive else (0,) * now.seats
        now = now._replace(unseen=now.unseen | forgotten, voids=voids)
        usual = card_of(card_play.pick_card(now))
        if self.notices is None:
            return usual
        from .search.recall import ratings_from_memory

        ratings = ratings_from_memory(view, forgotten, voids)
        best = max(ratings, key=ratings.__getitem__)
        return best if ratings[best] - ratings[usual] > self.notices else usual

    def _call(self, view: View, style: Style, error: float) -> Move:
        if view.rules.has_auction and view.rules.yan is not None:
            hope = rules_of_thumb.counted(view) + error + rules_of_thumb.optimism(view, style)
            if hope < _TO_RISK_YAN:
                return PASS
        return rules_of_thumb.call(view, style, error)

    def _forgotten(self, view: View) -> int:
        return mask(
            card
            for trick in view.tricks[:-1]
            for _, card in trick.plays
            if card.rank < self.lowest_remembered
            and not (self.attentive and card.suit == view.trump)
        )


AMATEURS = {
    "beginner": Amateur(miscount=0.6, lowest_remembered=ACE, attentive=False, notices=None),
    "casual": Amateur(miscount=0.4, lowest_remembered=JACK, attentive=True, notices=10.0),
}
