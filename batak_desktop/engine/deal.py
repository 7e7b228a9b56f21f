"""One hand, from the deal to the last trick."""

from typing import Any, Self

from msgspec.structs import replace

from .auction import Spoken, highest_bid, next_speaker
from .cards import Card, Cards, Suit, in_deck_order
from .contract import Contract
from .errors import IllegalMoveError, Refusal
from .exchange import Debt, Swap, debt_due, hand_back, moved
from .moves import Bid, Call, Move, Pass, parse_move
from .position import Phase, Position
from .rules import Rules
from .tricks import Play, Trick, winning_play

# A hand may be thrown in twice running; the third time somebody must play it.
MAX_PASSED_OUT = 2


class Deal(Position, frozen=True, kw_only=True):
    """A hand with every card known. Bots never get one: they get a `View`."""

    dealt: tuple[Cards, ...]
    kitty: Cards
    hands: tuple[Cards, ...]
    swaps: tuple[Swap, ...] = ()
    buried: Cards = ()
    moves: tuple[Move, ...] = ()

    @classmethod
    def start(
        cls,
        rules: Rules,
        dealer: int,
        hands: tuple[Cards, ...],
        kitty: Cards = (),
        passed_out: int = 0,
        debts: tuple[Debt, ...] = (),
    ) -> Self:
        must_play = rules.forced_bid is None and passed_out >= MAX_PASSED_OUT
        deal = cls(
            rules=rules,
            dealer=dealer,
            forced_bid=rules.min_bid if must_play else rules.forced_bid,
            phase=Phase.BIDDING if rules.has_calls else Phase.PLAYING,
            turn=rules.seat_after(dealer),
            taken=(0,) * rules.seats,
            contract=Contract.as_dealt(rules, dealer),
            debts=debts,
            dealt=hands,
            kitty=kitty,
            hands=tuple(map(in_deck_order, hands)),
        )
        if debts:
            return replace(deal, phase=Phase.EXCHANGING, turn=debts[0].giver)
        if deal.declarer is not None:
            return replace(deal, **deal._to_naming_trump(deal.declarer, deal.hands))
        return deal

    def restarted(self) -> Self:
        """This hand as it was dealt."""
        fresh = self.start(self.rules, self.dealer, self.dealt, self.kitty, debts=self.debts)
        return replace(fresh, forced_bid=self.forced_bid)

    def legal_moves(self) -> tuple[Move, ...]:
        return () if self.turn is None else self.moves_with(self.hands[self.turn])

    def play(self, move: Move | str) -> Self:
        parsed = parse_move(move)
        if parsed is None:
            raise IllegalMoveError(Refusal.NOT_A_MOVE, move)
        if self.turn is None:
            raise IllegalMoveError(Refusal.HAND_OVER, str(parsed))
        if parsed not in self.legal_moves():
            reason, to_beat = self._refusal(parsed, self.hands[self.turn])
            raise IllegalMoveError(reason, str(parsed), to_beat)
        if isinstance(parsed, Suit):
            changes = self._name_trump(self.turn, parsed)
        elif not isinstance(parsed, Card):
            changes = self._call(self.turn, parsed)
        elif self.phase is Phase.EXCHANGING:
            changes = self._give(self.turn, parsed)
        elif self.phase is Phase.BURYING:
            changes = self._bury(self.turn, parsed)
        else:
            changes = self._play_card(self.turn, parsed)
        return replace(self, moves=(*self.moves, parsed), **changes)

    def _refusal(self, move: Move, hand: Cards) -> tuple[Refusal, Card | None]:
        if self.phase is Phase.NAMING_TRUMP:
            return Refusal.TRUMP_DUE, None
        if self.phase is Phase.BIDDING:
            if isinstance(move, Bid):
                too_high = move.tricks > self.rules.trick_count
                return Refusal.BID_TOO_HIGH if too_high else Refusal.BID_TOO_LOW, None
            return Refusal.MUST_BID if isinstance(move, Pass) else Refusal.CALL_DUE, None
        if not isinstance(move, Card):
            return Refusal.CARD_DUE, None
        if move not in hand:
            return Refusal.NOT_HELD, None
        broken = next(duty for duty in self.duties(hand) if move not in duty.cards)
        return broken.reason, broken.to_beat

    def _call(self, seat: int, call: Call) -> dict[str, Any]:
        calls, contract = (*self.calls, Spoken(seat, call)), self.contract
        if self.rules.has_own_bids and isinstance(call, Bid):
            contract = contract.with_bid(seat, call.tricks)
        changes = {"calls": calls, "contract": contract}
        if (speaker := next_speaker(self.rules, calls)) is not None:
            return changes | {"turn": speaker}
        if not self.rules.has_auction:
            return changes | {"turn": self.first_speaker, "phase": Phase.PLAYING}
        highest = highest_bid(calls)
        declarer, bid = highest or (self.forced_declarer, self.forced_bid)
        if bid is None:
            return changes | {"turn": None, "phase": Phase.PASSED_OUT}
        changes["contract"] = contract.declared(declarer, bid, forced=not highest)
        return changes | self._to_naming_trump(declarer, self.hands)

    def _give(self, seat: int, card: Card) -> dict[str, Any]:
        receiver, *later = self.receivers
        hands = moved(self.hands, card, seat, receiver)
        swaps = (*self.swaps, Swap(seat, receiver, card))
        if not later:
            hands, swaps = hand_back(hands, swaps)
        changes = {"hands": hands, "swaps": swaps, "given_count": len(swaps)}
        if debt := debt_due(self.debts, len(swaps)):
            return changes | {"turn": debt.giver}
        return changes | self._to_naming_trump(self.first_speaker, hands)

    def _to_naming_trump(self, declarer: int, hands: tuple[Cards, ...]) -> dict[str, Any]:
        if self.rules.kitty_before_trump:
            hands = _changed(hands, declarer, gained=self.kitty)
        return {"phase": Phase.NAMING_TRUMP, "turn": declarer, "hands": hands}

    def _name_trump(self, seat: int, trump: Suit) -> dict[str, Any]:
        contract = replace(self.contract, trump=trump)
        if not self.kitty:
            return {"contract": contract, "phase": Phase.PLAYING}
        gained = () if self.rules.blind_bury or self.kitty_taken else self.kitty
        hands = _changed(self.hands, seat, gained=gained)
        return {"contract": contract, "phase": Phase.BURYING, "hands": hands}

    def _bury(self, seat: int, card: Card) -> dict[str, Any]:
        buried = (*self.buried, card)
        done = len(buried) == len(self.kitty)
        gained = self.kitty if done and self.rules.blind_bury else ()
        return {
            "buried": buried,
            "buried_count": len(buried),
            "hands": _changed(self.hands, seat, card, gained),
            "phase": Phase.PLAYING if done else Phase.BURYING,
            "turn": self.first_leader if done else seat,
        }

    def _play_card(self, seat: int, card: Card) -> dict[str, Any]:
        hands = _changed(self.hands, seat, card)
        plays = (*self.trick, Play(seat, card))
        if len(plays) < len(hands):
            return {"hands": hands, "trick": plays, "turn": self.rules.seat_after(seat)}
        winner = winning_play(plays, self.trump).seat
        return {
            "hands": hands,
            "trick": (),
            "tricks": (*self.tricks, Trick(plays, winner)),
            "taken": tuple(n + (other == winner) for other, n in enumerate(self.taken)),
            "turn": winner if hands[winner] else None,
            "phase": Phase.PLAYING if hands[winner] else Phase.FINISHED,
        }


def _changed(
    hands: tuple[Cards, ...], seat: int, lost: Card | None = None, gained: Cards = ()
) -> tuple[Cards, ...]:
    hand = tuple(card for card in hands[seat] if card != lost)
    if gained:
        hand = in_deck_order(hand + gained)
    return (*hands[:seat], hand, *hands[seat + 1 :])
