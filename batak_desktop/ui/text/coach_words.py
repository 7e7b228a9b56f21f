"""The coach's advice, in the player's language."""

from collections import Counter
from collections.abc import Iterator, Sequence

from batak_desktop.coach.explain.hint import Hint, WeighedMove
from batak_desktop.coach.explain.plan import Plan, Source
from batak_desktop.engine.cards import Card, Suit, in_deck_order
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import Bid, Move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.rules import Rules

from .language import number, tr
from .reason_words import (
    chance_text,
    count_text,
    reason_parts,
    reason_text,
    ruffed_suit,
    sentence,
    suit_as_source,
)
from .words import SUIT_SIGNS, move_name

# What the strip under the trick holds.
_LONGEST_LINE = 55


def hint_lines(hint: Hint, rules: Rules, names: Sequence[str]) -> tuple[str, str]:
    """The move with what it is for, and then why, with the count or the plan."""
    aim, cause = reason_parts(hint.reason, names)
    more = [sentence(cause)]
    if hint.count and hint.count.total:
        more.append(sentence(tr("the count: {parts}").format(parts=count_text(hint.count))))
    more += [reason_text(note, names) for note in hint.notes]
    more += _plan(hint.plan, rules) if hint.plan else ()
    return f"{_advice(hint)}: {aim}", " ".join(filter(None, more))


def warning_lines(hint: Hint, rules: Rules, names: Sequence[str]) -> tuple[str, str]:
    """Before a serious mistake: what to do in its place, and why."""
    advice, cause = hint_lines(hint, rules, names)
    warning = tr("Wait: that looks like a serious mistake")
    return warning, " ".join(filter(None, (sentence(advice), cause)))


def hint_figures(hint: Hint) -> tuple[str, str]:
    """For those who ask: the move with a bid's chance, and the expected points."""
    headline, bid = _advice(hint), _best_bid(hint)
    if bid and bid.made is not None:
        text = (
            tr("{advice} ({chance} to make {bid})")
            if bid.move != hint.moves[0]
            else tr("{advice} ({chance} to make)")
        )
        headline = text.format(advice=headline, chance=chance_text(bid.made), bid=bid.move)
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
    points = number(score.points, signed=True)
    text = text.format(taken=score.taken, points=points)
    scores = enumerate(() if end.rules.scores_as_pairs else end.scores or ())
    sunk = [names[other] for other, each in scores if other not in side and each.sank]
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
        if hint.phase is Phase.EXCHANGING:  # Their order says who gets which.
            return tr("Give {cards}").format(cards=" ".join(map(move_name, hint.moves)))
        text = tr("Bury {cards}") if hint.phase is Phase.BURYING else tr("Play {cards}")
        return text.format(cards=moves_text(hint.moves))
    if isinstance(move, Suit):
        return tr("Name {suit}").format(suit=move_name(move))
    if isinstance(move, Bid):
        return tr("Bid {bid}").format(bid=move) if move.tricks else tr("Bid nil")
    return tr("Pass", "advice")


def _plan(plan: Plan, rules: Rules) -> Iterator[str]:
    """Sentences, none of which ends in a number."""
    sure, more = count_text(plan.sure), plan.needed - plan.sure.total
    if plan.defends:
        text = tr("Plan: the defence needs {needed} more to sink the bid.")
        yield text.format(needed=plan.needed)
        if sure:
            yield tr("You can count on {parts}.").format(parts=sure)
    elif not sure:
        yield tr("Plan: you need {needed}, with none to count on.").format(needed=plan.needed)
    else:
        text = tr("Plan: {count} to count on ({parts}), and {more} more to find.")
        if more <= 0:
            text = tr("Plan: {count} to count on ({parts}), which is enough.")
        yield text.format(count=plan.sure.total, parts=sure, more=more)
    if plan.sources:
        counts = Counter(plan.sources).items()
        parts = ", ".join(_source(source, count, plan.sure.trump) for source, count in counts)
        text = tr("look for another {parts}") if sure else tr("look for {parts}")
        yield sentence(text.format(parts=parts))
    if plan.defends and not (sure or plan.sources):
        yield tr("Your own cards promise none of them.")
    elif plan.missing:
        others = tr("The rest must come from the other defenders.")
        if rules.teams:
            others = tr("The rest must come from your partner.")
        yield others if plan.defends else tr("The rest will take luck.")
    if plan.yan_at:
        own = tr("Taking {count} sinks you by yan.")
        other = tr("Taking {count} sinks the declarer by yan.")
        yield (other if plan.defends else own).format(count=plan.yan_at)


def _source(source: Source, count: int, trump: Suit) -> str:
    text = tr("{count} in trumps") if source.suit == trump else tr("{count} in {suits}", "plain")
    if source.by_ruffing:
        text = tr("{count} by ruffing {onto}")
    return text.format(
        count=count, suits=suit_as_source(source.suit), onto=ruffed_suit(source.suit)
    )


def _best_bid(hint: Hint) -> WeighedMove | None:
    return next((choice for choice in hint.choices if isinstance(choice.move, Bid)), None)


def _figures(hint: Hint) -> str:
    if len(hint.moves) > 1:
        own, lead = tr("Points by last card: {figures}"), tr("Lead by last card: {figures}")
    else:
        own, lead = tr("Expected points: {figures}"), tr("Lead over rivals: {figures}")
    text = lead if hint.over_rivals else own
    decimals = int(all(abs(choice.points) < 20 for choice in hint.choices))
    moves = [choice.move for choice in hint.choices]
    points = [number(choice.points, decimals, signed=True) for choice in hint.choices]
    if hint.phase is Phase.PLAYING and len(points) > len(set(points)) == 1:
        text = tr("All the same: {cards} ({points})")
        return text.format(cards=" ".join(map(move_name, moves)), points=points[0])
    figures = list(map(_figure, moves, points))
    line = text.format(figures=" · ".join(figures))
    return line if len(line) <= _LONGEST_LINE else text.format(figures=" · ".join(figures[:2]))


def _figure(move: Move, points: str) -> str:
    name = SUIT_SIGNS[move] if isinstance(move, Suit) else move_name(move)
    return f"{name} ({points})"
