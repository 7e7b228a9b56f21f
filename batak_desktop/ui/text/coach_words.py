"""The coach's advice, in the player's language."""

from collections.abc import Sequence

from batak_desktop.coach.hint import Choice, Hint
from batak_desktop.coach.reasons import Reason, Why
from batak_desktop.engine.cards import Card, Suit, in_deck_order
from batak_desktop.engine.moves import PASS, Bid, Move
from batak_desktop.engine.rules import Rules
from batak_desktop.engine.variants import Scoring

from .language import number, percent, tr
from .words import SUIT_SIGNS, card_sign, move_name

# What the strip under the trick holds.
_LONGEST_LINE = 55
# These explain a pass even when the bid would probably be made.
_REASONS_TO_YIELD = (Why.PARTNERS_BID, Why.FOR_THE_PLACE)


def hint_lines(hint: Hint) -> tuple[str, str]:
    """A headline with the move and its reason, and a line of figures."""
    why = hint.reason.why if hint.reason else None
    bid = next((choice for choice in hint.choices if isinstance(choice.move, Bid)), None)
    if hint.moves == (PASS,) and bid and (bid.made or 0) >= 0.5 and why not in _REASONS_TO_YIELD:
        text = tr("Pass: {bid} may well make ({chance}), but pays no more")
        return text.format(bid=bid.move, chance=_chance(bid.made or 0)), _figures(hint)
    headline = _advice(hint, bid)
    if hint.reason:
        headline += f": {reason_text(hint.reason)}"
    return headline, "" if why is Why.ONLY_CARD else _figures(hint)


def moves_text(moves: Sequence[Move]) -> str:
    cards = in_deck_order(move for move in moves if isinstance(move, Card))
    return " ".join(map(move_name, cards or moves))


def points_text(rules: Rules, points: float) -> str:
    """Tenths matter only where a trick is worth one point."""
    return number(points, int(rules.game.scoring is Scoring.TRICKS))


def reason_text(reason: Reason) -> str:
    """A clause, to follow a colon."""
    suit = reason.suit or Suit.SPADES
    one, many = {
        Suit.SPADES: (tr("spade"), tr("spades")),
        Suit.HEARTS: (tr("heart"), tr("hearts")),
        Suit.DIAMONDS: (tr("diamond"), tr("diamonds")),
        Suit.CLUBS: (tr("club"), tr("clubs")),
    }[suit]
    texts = {
        Why.FOR_THE_PLACE: tr("play for the place"),
        Why.PARTNERS_BID: tr("your partner has the bid"),
        Why.NO_ACE: tr("you hold no ace"),
        Why.NO_LONG_SUIT: tr("no suit longer than {count}"),
        Why.NOTHING_HIGH: tr("nothing above a jack"),
        Why.LONG_SUIT: tr("you hold {count} {suits}"),
        Why.TRUMPS_HELD: tr("you hold {count} trumps"),
        Why.LONGEST_SUIT: tr("your longest suit"),
        Why.ACE_AND_KING: tr("you hold its ace and king"),
        Why.LEAVES_VOID: tr("it leaves you no {suits}"),
        Why.ONLY_CARD: tr("the only card you may play"),
        Why.ONE_MORE_SINKS: tr("one more trick sinks you"),
        Why.PARTNERS_TRICK: tr("your partner already has the trick"),
        Why.CHEAPEST_WINNER: tr("the cheapest sure winner"),
        Why.CANNOT_WIN: tr("you cannot win it; play low"),
        Why.HIGHEST_LEFT: tr("the highest {suit} left"),
        Why.NO_RIVAL_HIGHER: tr("no rival holds a higher {suit}"),
        Why.DRAWS_TRUMPS: tr("it draws a rival's trump"),
        Why.PARTNER_RUFFS: tr("your partner has no {suits} and ruffs"),
        Why.PARTNER_HAS_HIGHEST: tr("your partner holds the highest {suit}"),
        Why.ONE_HIGHER: tr("only {card} is higher in the suit"),
        Why.LAST_OF_SUIT: tr("your last {suit}, and you hold trumps"),
        Why.LOWEST_RUFF: tr("it ruffs with your lowest trump"),
        Why.LOWEST_RAISE: tr("the lowest card that raises"),
    }
    if reason.for_dummy:
        texts |= {
            Why.PARTNERS_TRICK: tr("your own card already has the trick"),
            Why.CANNOT_WIN: tr("the dummy cannot win it"),
            Why.PARTNER_RUFFS: tr("you ruff it from your own hand"),
            Why.PARTNER_HAS_HIGHEST: tr("your own hand has the highest {suit}"),
            Why.LAST_OF_SUIT: tr("the dummy's last {suit}; it has trumps"),
            Why.LOWEST_RUFF: tr("it ruffs with the dummy's lowest trump"),
        }
    return texts[reason.why].format(
        suit=one, suits=many, count=reason.number, card=card_sign(Card(suit, reason.number))
    )


def _advice(hint: Hint, bid: Choice | None) -> str:
    move = hint.moves[0]
    if isinstance(move, Card):
        text = tr("Bury {cards}") if hint.is_burial else tr("Play {cards}")
        return text.format(cards=moves_text(hint.moves))
    if isinstance(move, Suit):
        return tr("Name {suit}").format(suit=move_name(move))
    if bid is None or bid.made is None:
        return move_name(move)
    if not isinstance(move, Bid):
        text = tr("Pass ({chance} to make {bid})")
    else:
        text = (
            tr("Bid {bid} ({chance} to make)") if move.tricks else tr("Bid nil ({chance} to make)")
        )
    return text.format(bid=bid.move, chance=_chance(bid.made))


def _chance(share: float) -> str:
    # Sampled deals never prove that a bid is certain, or hopeless.
    return percent(min(max(share, 0.01), 0.99))


def _figures(hint: Hint) -> str:
    if len(hint.moves) > 1:
        own, lead = tr("Points by last card: {figures}"), tr("Lead by last card: {figures}")
    else:
        own, lead = tr("Expected points: {figures}"), tr("Lead over rivals: {figures}")
    text = lead if hint.over_rivals else own
    decimals = int(all(abs(choice.points) < 20 for choice in hint.choices))
    moves = [choice.move for choice in hint.choices]
    points = [number(choice.points, decimals, signed=True) for choice in hint.choices]
    if isinstance(moves[0], Card) and not hint.is_burial and len(points) > len(set(points)) == 1:
        text = tr("All the same: {cards} ({points})")
        return text.format(cards=" ".join(map(move_name, moves)), points=points[0])
    figures = list(map(_figure, moves, points))
    line = text.format(figures=" · ".join(figures))
    return line if len(line) <= _LONGEST_LINE else text.format(figures=" · ".join(figures[:2]))


def _figure(move: Move, points: str) -> str:
    name = SUIT_SIGNS[move] if isinstance(move, Suit) else move_name(move)
    return f"{name} ({points})"
