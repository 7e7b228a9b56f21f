"""The coach's advice, in the player's language."""

from collections.abc import Sequence

from batak_desktop.coach.explain.counting import SOUND, Count
from batak_desktop.coach.explain.hint import Choice, Hint
from batak_desktop.engine.cards import Card, Suit, in_deck_order
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import PASS, Bid, Move
from batak_desktop.engine.rules import Rules

from .language import number, percent, tr
from .reason_words import count_text, reason_parts, sentence
from .words import SUIT_SIGNS, move_name

# What the strip under the trick holds.
_LONGEST_LINE = 55


def hint_lines(hint: Hint, rules: Rules, names: Sequence[str]) -> tuple[str, str]:
    """The move with the idea behind it, and then what would happen or how the hand counts."""
    idea, detail = reason_parts(hint.reason, names) if hint.reason else ("", "")
    if hint.count:
        idea, parts = idea or _counted(hint, hint.count, rules), count_text(hint.count)
        detail = parts and tr("the count: {parts}").format(parts=parts)
    return ": ".join(filter(None, (_advice(hint), idea))), sentence(detail)


def hint_figures(hint: Hint) -> tuple[str, str]:
    """For those who ask: the move with a bid's chance, and the expected points."""
    headline, bid = _advice(hint), _best_bid(hint)
    if bid and bid.made is not None:
        text = (
            tr("{advice} ({chance} to make {bid})")
            if bid.move != hint.moves[0]
            else tr("{advice} ({chance} to make)")
        )
        headline = text.format(advice=headline, chance=_chance(bid.made), bid=bid.move)
    return headline, _figures(hint)


def line_title(card: Card, end: Deal, seat: int) -> str:
    taken = end.score_so_far(seat).taken
    text = tr("{card}: {count} trick") if taken == 1 else tr("{card}: {count} tricks")
    return text.format(card=move_name(card), count=taken)


def line_ending(end: Deal, seat: int, names: Sequence[str]) -> str:
    """A card may gain by a rival's fate alone, so that is told too."""
    score, side = end.score_so_far(seat), end.rules.side_of(seat)
    text = tr("With these cards you would take {taken} in all, and score {points}.")
    if end.rules.scores_as_pairs:
        text = tr("With these cards your side would take {taken}, and score {points}.")
    points = number(score.points, signed=score.points != 0)
    text = text.format(taken=score.taken, points=points)
    scores = enumerate(() if end.rules.scores_as_pairs else end.scores or ())
    sunk = [names[other] for other, each in scores if other not in side and each.points < 0]
    return text + " " + tr("Sunk: {names}.").format(names=", ".join(sunk)) if sunk else text


def moves_text(moves: Sequence[Move]) -> str:
    cards = in_deck_order(move for move in moves if isinstance(move, Card))
    return " ".join(map(move_name, cards or moves))


def points_text(rules: Rules, points: float) -> str:
    """Tenths matter only where a trick is worth one point."""
    return number(points, int(rules.trick_points == 1))


def _advice(hint: Hint) -> str:
    move = hint.moves[0]
    if isinstance(move, Card):
        text = tr("Bury {cards}") if hint.is_burial else tr("Play {cards}")
        return text.format(cards=moves_text(hint.moves))
    if isinstance(move, Suit):
        return tr("Name {suit}").format(suit=move_name(move))
    if isinstance(move, Bid):
        return tr("Bid {bid}").format(bid=move) if move.tricks else tr("Bid nil")
    return tr("Pass", "advice")


def _counted(hint: Hint, count: Count, rules: Rules) -> str:
    """A clause that sets the count beside the advice."""
    move, bid = hint.moves[0], _best_bid(hint)
    missing = move.tricks - count.total if isinstance(move, Bid) else 0
    if move is PASS and bid and (bid.made or 0) >= SOUND:
        text = tr("{bid} is sound too, but passing pays as much")
    elif not count.total:
        text = tr("you count no sure trick")
    elif move is PASS:
        text = tr("you count only about {total}")
    elif missing <= 0:
        text = tr("you count about {total}")
    elif rules.scores_as_pairs:
        text = tr("you count {total}, and need {missing} from your partner")
    elif rules.has_kitty:
        text = tr("you count {total}, and hope for {missing} from the kitty")
    else:
        text = tr("you count {total}, and hope for {missing} more")
    return text.format(total=count.total, missing=missing, bid=bid.move if bid else "")


def _best_bid(hint: Hint) -> Choice | None:
    return next((choice for choice in hint.choices if isinstance(choice.move, Bid)), None)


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
