"""A pad as the lines of a sheet, which the screen, the picture and the PDF all show."""

from typing import NamedTuple

from batak_desktop.engine import Rules
from batak_desktop.engine.standings import side_total
from batak_desktop.game.about import clean_text
from batak_desktop.game.pads.entry import HandEntry, columns_of
from batak_desktop.game.pads.pad import Adjustment, PadHand
from batak_desktop.game.pads.scoring import ScoredPad, score_hand
from batak_desktop.ui.kit.sheet.lines import (
    Cell,
    Line,
    Mark,
    contract_cell,
    hand_cells,
    total_lines,
)
from batak_desktop.ui.kit.speech import sentences
from batak_desktop.ui.text.language import number, tr
from batak_desktop.ui.text.score_words import side_name
from batak_desktop.ui.text.words import SUIT_SIGNS

from . import pad_words

Names = tuple[str, ...]


class SheetLines(NamedTuple):
    names: list[str]
    rows: list[Line]
    totals: list[Line]
    # For each row, the index of what it shows: a line of a pad, or a match of an evening.
    sources: list[int]
    # In letters' heights.
    margin: float


def sheet_of(scored: ScoredPad, wins: dict[int, int] | None = None) -> SheetLines:
    """`wins` are the matches that each seat has won this evening."""
    pad, card, names = scored.pad, scored.card, pad_words.names_of(scored.pad)
    rules, columns = card.rules, columns_of(card.rules)
    rows, sources, points = [], [], []
    uncounted = tr("After the end of the match, so it does not count.")
    for index, line in enumerate(pad.lines):
        if isinstance(line, PadHand):
            own = [_hand_row(rules, names, pad.hands_before(index) + 1, line)]
        else:
            own = _adjustment_rows(rules, names, line)
        if index >= scored.counted:
            own = [tuple(c._replace(mark=Mark.STRUCK, why=uncounted) for c in row) for row in own]
        else:
            after = scored.running_totals[index]
            before = scored.running_totals[index - 1] if index else (0,) * rules.seats
            points.append([new - old for new, old in zip(after, before, strict=True)])
            own[0] = _with_totals(own[0], [after[seats[0]] for seats in columns])
        rows += own
        sources += [index] * len(own)
    *above, (margin, *deciding) = total_lines(rules, points, card.totals, card.places)
    noted = (
        cell._replace(aside=_under_total(scored, side[0], (wins or {}).get(side[0])))
        for cell, side in zip(deciding, rules.sides, strict=True)
    )
    heads = [side_name(names, seats) for seats in columns]
    width = 6.2 if rules.has_declarer else 5
    return SheetLines(heads, rows, [*above, (margin, *noted)], sources, width)


def draft_row(scored: ScoredPad, entry: HandEntry, count: int) -> Line:
    """A hand that is being typed: its bids, and its points as soon as they follow."""
    rules, names, hand = entry.rules, pad_words.names_of(scored.pad), entry.hand
    if entry.missing is None and entry.refusal is None:
        row = _hand_row(rules, names, count, hand)
        return tuple(cell._replace(mark=Mark.PENCILLED) for cell in row)

    def note(seats: tuple[int, ...]) -> str:
        for seat in seats:
            if (bid := hand.bids[seat]) is not None and rules.has_quotas:
                return tr("quota: {bid}").format(bid=bid)
            if bid is not None:
                return tr("bid {bid}").format(bid=bid) if bid else tr("Nil")
        return ""

    trump = SUIT_SIGNS[hand.trump] if hand.trump else ""
    return (Cell(str(count), trump), *(Cell(aside=note(seats)) for seats in entry.columns))


def _hand_row(rules: Rules, names: Names, count: int, hand: PadHand) -> Line:
    scored, margin = score_hand(rules, hand), Cell(str(count))
    if scored.declarer is not None:
        name, bid = names[scored.declarer], hand.bids[scored.declarer]
        margin = contract_cell(count, name, bid, hand.trump)._replace(extra=name)
    return (margin, *hand_cells(rules, names, hand.bids, scored.scores))


def _adjustment_rows(rules: Rules, names: Names, line: Adjustment) -> list[Line]:
    """Its note has a row of its own, where there is room for all of it."""
    columns, note = columns_of(rules), clean_text(line.note)
    kind = tr("Penalty") if line.is_penalty else tr("Correction")
    own, points = next(seats for seats in columns if line.seat in seats), number(line.points)
    why = sentences((f"{kind}, {side_name(names, own)}: {points}", note))
    cells = (Cell(points, why=why) if seats == own else Cell() for seats in columns)
    noted = (Cell(), Cell(aside=note, why=why, span=len(columns)))
    return [(Cell(kind, why=why), *cells), *([noted] if note else [])]


def _with_totals(row: Line, totals: list[int]) -> Line:
    def with_total(cell: Cell, total: str) -> Cell:
        told = tr("Total so far: {points}").format(points=total)
        return cell._replace(extra=total, why=sentences((cell.why, told))) if cell.text else cell

    return (row[0], *map(with_total, row[1:], map(number, totals)))


def _under_total(scored: ScoredPad, seat: int, wins: int | None) -> str:
    rules, notes = scored.card.rules, []
    if wins is not None:
        notes.append(tr("won: {count}", "matches").format(count=wins))
    if rules.target_score is not None and not scored.is_over:
        left = rules.target_score - side_total(rules, scored.card.totals, seat)
        notes += [tr("{points} to go").format(points=number(left))] * (left > 0)
    return " · ".join(notes)
