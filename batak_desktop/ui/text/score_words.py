"""Scores in words: the arithmetic behind each figure."""

from collections.abc import Sequence

from batak_desktop.engine import Rules
from batak_desktop.engine.scoring import Outcome, Score
from batak_desktop.engine.standings import totals_by_side

from .language import number, tr


def side_name(names: Sequence[str], seats: Sequence[int]) -> str:
    if len(seats) == 1:
        return names[seats[0]]
    return tr("{first} and {second}").format(first=names[seats[0]], second=names[seats[1]])


def side_totals_text(rules: Rules, totals: Sequence[int], names: Sequence[str]) -> list[str]:
    by_side = totals_by_side(rules, totals).items()
    return [f"{side_name(names, side)}: {number(total)}" for side, total in by_side]


def explain(rules: Rules, score: Score) -> str:
    made = tr("Bid {bid}, took {taken}: made.")
    if not rules.overtricks_count and score.taken > score.bid:
        made = tr("Bid {bid}, took {taken}: made. Overtricks do not count.")
    why = {
        Outcome.MADE: made,
        Outcome.SUNK: tr("Bid {bid}, took only {taken}: sunk."),
        Outcome.YAN: tr("Bid {bid}, took {taken}: sunk by yan {yan}."),
        Outcome.NIL_MADE: tr("Bid nil and took nothing: made."),
        Outcome.NIL_SUNK: tr("Bid nil but took {taken}: sunk."),
        Outcome.DEFENDED: tr("Defended and took {taken}."),
        Outcome.SHUT_OUT: tr("Took {taken}, needed {needed}: sunk by the contract of {bid}."),
        Outcome.COUNTED: tr("Took {taken}."),
        Outcome.QUOTA_MET: tr("Quota {bid}, took {taken}."),
        Outcome.QUOTA_MISSED: tr("Quota {bid}, took only {taken}."),
    }[score.outcome].format(
        bid=score.bid, taken=score.taken, yan=rules.yan, needed=rules.defenders_need
    )
    points = number(score.points)
    is_plain = abs(score.rate) == 1 and not score.bonus
    if is_plain or score.outcome in (Outcome.NIL_MADE, Outcome.NIL_SUNK, Outcome.COUNTED):
        return f"{why}  {number(score.points, signed=True)}"
    bonus = f" + {score.bonus}" if score.bonus else ""
    return f"{why}  {number(score.rate)} × {score.times}{bonus} = {points}"


def explain_total(parts: Sequence[int]) -> str:
    terms = "".join(f" {'−' if part < 0 else '+'} {abs(part)}" for part in parts[1:])
    return f"{number(parts[0])}{terms} = {number(sum(parts))}" if terms else number(sum(parts))
