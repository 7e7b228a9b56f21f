"""A score pad in words, and as the lines of its sheet."""

from typing import NamedTuple

from batak_desktop.engine import Rules
from batak_desktop.engine.errors import Impossible, ScorecardError
from batak_desktop.engine.exchange import is_amnesty
from batak_desktop.engine.scorecard import ScoredHand
from batak_desktop.engine.standings import side_total
from batak_desktop.game.about import Player
from batak_desktop.game.pads.entry import Box, HandEntry, Row, columns_of
from batak_desktop.game.pads.pad import Pad
from batak_desktop.game.pads.scoring import ScoredPad, score_hand
from batak_desktop.ui.kit.sheet.lines import Cell, Line, Mark, hand_cells, total_lines
from batak_desktop.ui.kit.speech import sentences
from batak_desktop.ui.text.exchange_words import to_give
from batak_desktop.ui.text.language import date, number, tr
from batak_desktop.ui.text.score_words import side_name
from batak_desktop.ui.text.words import game_name, match_length, seat_names


class SheetLines(NamedTuple):
    names: list[str]
    hands: list[Line]
    totals: list[Line]


def names_of(pad: Pad) -> tuple[str, ...]:
    players = [Player(player.name or nameless(seat)) for seat, player in enumerate(pad.players)]
    return seat_names(players, len(players))


def nameless(seat: int) -> str:
    return tr("Player {number}").format(number=seat + 1)


def title(rules: Rules) -> str:
    return f"{game_name(rules)} · {match_length(rules)}"


def dates(pad: Pad) -> str:
    return " – ".join(dict.fromkeys(map(date, (pad.started, pad.changed))))


def verdict(scored: ScoredPad) -> str:
    names, leaders = names_of(scored.pad), scored.leaders
    if not scored.is_over:
        return tr("Hands played: {count}").format(count=len(scored.card.hands))
    if len(leaders) == len(scored.card.rules.sides):
        return tr("All level")
    winners = ", ".join(side_name(names, side) for side in leaders)
    return (tr("{name} won") if len(leaders) == 1 else tr("Level at the top: {name}")).format(
        name=winners
    )


def ending(scored: ScoredPad) -> str:
    """Whatever is unusual in how it ended."""
    card, notes = scored.card, []
    if card.king is not None:
        twelve = tr("{name} took twelve tricks or more.")
        text = twelve if card.rules.twelve_wins else tr("{name} made a king.")
        notes.append(text.format(name=names_of(scored.pad)[card.king]))
    if scored.uncounted:
        text = tr("The match ended with hand {number}. What is struck out after it does not count.")
        notes.append(text.format(number=len(card.hands)))
    elif scored.pad.stopped and not card.is_over:
        notes.append(tr("The table got up after hand {number}.").format(number=len(card.hands)))
    return " ".join(notes)


def spoken(scored: ScoredPad) -> str:
    """How it stands, for those who cannot see the totals."""
    card, names = scored.card, names_of(scored.pad)
    totals = (
        f"{side_name(names, side)}: {number(side_total(card.rules, card.totals, side[0]))}"
        for side in card.rules.sides
    )
    dealer = tr("{name} deals").format(name=names[scored.dealer])
    state = (verdict(scored), ending(scored)) if scored.is_over else (dealer, *exchange(scored))
    return sentences([*totals, *state])


def exchange(scored: ScoredPad) -> list[str]:
    """Who gives how many cards to whom before the next hand, in the order of giving."""
    card, names = scored.card, names_of(scored.pad)
    if not (card.rules.has_quotas and card.hands):
        return []
    if is_amnesty(card.rules, len(card.hands) + 1):
        return [tr("The next hand is an amnesty: no cards are exchanged.")]
    debts = card.debts(scored.dealer)
    return [to_give(debt, names) for debt in debts] or [tr("Nobody owes a card.")]


def question(entry: HandEntry, names: tuple[str, ...], box: Box) -> str:
    if box.row is Row.DECLARER:
        return tr("Who won the auction?")
    if box.row is Row.TAKEN:
        name = side_name(names, entry.columns[box.column])
        return tr("How many tricks did {name} take?").format(name=name)
    seat = entry.draft.declarer if entry.rules.has_auction else entry.columns[box.column][0]
    if seat is None:
        return tr("What is the contract?")
    return tr("What did {name} bid?").format(name=names[seat])


def refusal(error: ScorecardError) -> str:
    contract = (
        tr("The contract cannot be {given}: it is from {least} to {most}, or {forced} if all pass.")
        if error.forced
        else tr("The contract cannot be {given}: it is from {least} to {most}.")
    )
    text = {
        Impossible.WRONG_SUM: tr("The tricks add up to {given}, but a hand has {most}."),
        Impossible.BAD_CONTRACT: contract,
        Impossible.NOT_FORCED: tr(
            "If all pass, {given} is left to another player. Is the right name shown as dealer?"
        ),
        Impossible.MATCH_OVER: tr("The match is over."),
    }.get(error.reason, tr("{given} is too many: a hand has {most} tricks."))
    return text.format(given=error.given, least=error.least, most=error.most, forced=error.forced)


def sheet_lines(scored: ScoredPad) -> SheetLines:
    card, rules, names = scored.card, scored.card.rules, names_of(scored.pad)
    hands = [
        _line(rules, names, n, hand) for n, hand in enumerate((*card.hands, *scored.uncounted), 1)
    ]
    uncounted = tr("After the end of the match, so it does not count.")
    for index in range(len(card.hands), len(hands)):
        hands[index] = tuple(c._replace(mark=Mark.STRUCK, why=uncounted) for c in hands[index])
    *above, (margin, *deciding) = total_lines(
        rules, [hand.scores for hand in card.hands], card.totals, card.places
    )
    noted = (
        cell._replace(aside=_to_go(scored, side[0]))
        for cell, side in zip(deciding, rules.sides, strict=True)
    )
    heads = [side_name(names, seats) for seats in columns_of(rules)]
    return SheetLines(heads, hands, [*above, (margin, *noted)])


def draft_line(scored: ScoredPad, entry: HandEntry) -> Line:
    """The hand under way: its bids, and its points as soon as they follow."""
    rules, names, count = entry.rules, names_of(scored.pad), len(scored.card.hands) + 1
    if entry.missing is None and entry.refusal is None:
        line = _line(rules, names, count, score_hand(rules, entry.hand))
        return tuple(cell._replace(mark=Mark.PENCILLED) for cell in line)

    def note(seats: tuple[int, ...]) -> str:
        for seat in seats:
            if (bid := entry.hand.bids[seat]) is not None and rules.has_quotas:
                return tr("quota: {bid}").format(bid=bid)
            if bid is not None:
                return tr("bid {bid}").format(bid=bid) if bid else tr("Nil")
        return ""

    return (Cell(str(count)), *(Cell(aside=note(seats)) for seats in entry.columns))


def _line(rules: Rules, names: tuple[str, ...], count: int, hand: ScoredHand) -> Line:
    why = ""
    if hand.declarer is not None:
        text = tr("Declarer: {name}. Contract: {bid}.")
        why = text.format(name=names[hand.declarer], bid=hand.bids[hand.declarer])
    return (Cell(str(count), why=why), *hand_cells(rules, names, hand.bids, hand.scores))


def _to_go(scored: ScoredPad, seat: int) -> str:
    rules = scored.card.rules
    if rules.target_score is None or scored.is_over:
        return ""
    left = rules.target_score - side_total(rules, scored.card.totals, seat)
    return tr("{points} to go").format(points=number(left)) if left > 0 else ""
