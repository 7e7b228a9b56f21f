"""Small positions and results that show a rule at work. The engine answers each of them."""

from typing import NamedTuple

from batak_desktop.engine.cards import DECK, Cards, Suit
from batak_desktop.engine.contract import Contract
from batak_desktop.engine.rules import Rules
from batak_desktop.engine.scoring import Score
from batak_desktop.engine.tricks import Play, following_duties, leading_duties, winning_play

TRUMP = Suit.SPADES
_BY_NAME = {str(card): card for card in DECK}


def cards(names: str) -> Cards:
    return tuple(_BY_NAME[name] for name in names.split())


class Example(NamedTuple):
    """The cards on the table, and the hand that is due."""

    trick: Cards
    hand: Cards = ()

    @property
    def plays(self) -> list[Play]:
        return [Play(seat, card) for seat, card in enumerate(self.trick)]

    @property
    def winner(self) -> Cards:
        return (winning_play(self.plays, TRUMP).card,)

    def legal(self, rules: Rules) -> Cards:
        """With nothing on the table, this is the first lead of the hand."""
        if self.trick:
            duties = following_duties(rules, self.hand, self.plays, TRUMP)
        else:
            duties = leading_duties(rules, self.hand, (), TRUMP, rules.has_declarer)
        return duties[-1].cards if duties else self.hand


FIRST_LEAD = Example((), cards("SK S5 H9 C4"))
TOP_TRUMPS = Example((), cards("SA SK SQ H9"))
RAISE = Example(cards("D9"), cards("DK DJ D4 C7"))
MAY_DUCK = Example(cards("H8"), cards("HA H3"))
MAY_DISCARD = Example(cards("H9"), cards("S3 D5"))
LOW_CARD_LAST = Example(cards("CK C3"), cards("C5 C2"))
RUFF = Example(cards("HA"), cards("S8 S3 DQ C7"))
LOW_RUFF_LAST = Example(cards("D8 S9 S3"), cards("S5 S2"))
SECOND_RUFF = Example(cards("D8 S4"), cards("S6 S2"))


def after_ruff(rules: Rules) -> Example:
    return Example(cards("H7 S4 H9")[: rules.seats - 1], cards("H10 H6"))


def bidder_score(rules: Rules, bid: int, taken: int) -> Score:
    return _score(rules, bid, taken, 0)


def defender_score(rules: Rules, contract: int, taken: int) -> Score:
    return _score(rules, contract, taken, 1)


def _score(rules: Rules, bid: int, taken: int, seat: int) -> Score:
    contract = Contract.as_dealt(rules, rules.seats - 1)
    contract = contract.declared(0, bid) if rules.has_declarer else contract.with_bid(0, bid)
    return contract.score(seat, [taken if other == seat else 0 for other in range(rules.seats)])
