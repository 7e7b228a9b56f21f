"""What is told of a finished match."""

from collections.abc import Sequence

from batak_desktop.engine import Match
from batak_desktop.engine.standings import side_total
from batak_desktop.game.great_moments import TurningPoint
from batak_desktop.game.history.companions import TableRecord
from batak_desktop.ui.table.scene.banner import Moment
from batak_desktop.ui.table.scene.company import Company
from batak_desktop.ui.text import words
from batak_desktop.ui.text.language import number, rating_number, tr
from batak_desktop.ui.text.score_words import side_name
from batak_desktop.ui.text.table_words import third_person

from .verdict import fate


def match_verdict(match: Match, company: Company) -> Moment:
    rules, places = match.rules, match.places
    first, second, *_ = sorted(rules.sides, key=lambda side: places[side[0]])
    if places[second[0]] == 1:
        return Moment(tr("First place is shared"))
    if first == company.ours:
        headline = tr("We won the match!")
    elif company.ours is not None:
        headline = tr("They won the match")
    elif len(first) == 1 and third_person(company.names, first[0]) is None:
        headline = tr("You won the match!")
    else:
        headline = tr("{name} won the match").format(name=side_name(company.names, first))
    lead = side_total(rules, match.totals, first[0]) - side_total(rules, match.totals, second[0])
    detail = tr("By a single point.") if lead == 1 else tr("By {count} points.")
    if match.scorecard.king is not None:
        twelve = tr("By taking twelve tricks or more.")
        detail = twelve if rules.twelve_wins else tr("By a king: every trick, bid and taken.")
    return Moment(headline, detail.format(count=number(lead)))


def turning_text(match: Match, turn: TurningPoint, company: Company) -> str:
    hand = match.scorecard.hands[turn.hand_number - 1]
    seat = turn.seat
    # A defender's part in it is better told as the contract's fate.
    if hand.declarer is not None and hand.scores[hand.declarer].sank:
        seat = hand.declarer
    text = tr("Hand {number} turned it: {what}.")
    if turn.hand_number == 1:
        text = tr("The lead never changed after the first hand: {what}.")
    what = fate(match.rules, hand.scores, seat, company)
    return text.format(number=turn.hand_number, what=what)


def record_text(record: TableRecord, people: Sequence[int], names: Sequence[str]) -> str:
    if record.played <= 1:
        return tr("Your first match at this table.")
    if len(people) == 1:
        text, wins = tr("At this table you have won {won} of {played}."), record.wins[people[0]]
        if not wins:
            text = tr("At this table you have played {played}, and not won yet.")
        return text.format(won=number(wins), played=number(record.played))
    each = ", ".join(f"{names[seat]} {number(record.wins[seat])}" for seat in people)
    text = tr("Wins in {played} matches at this table: {wins}.")
    return text.format(played=number(record.played), wins=each)


def rating_text(change: float, level: str | None, now: float) -> str:
    """With no level, the match was not rated."""
    text = tr("Rating: {change}. Now {rating} at the {level} level.")
    if level is None:
        text = tr("Rated, this result would give {change}.")
    return text.format(
        change=rating_number(change, signed=True),
        rating=rating_number(now),
        level=words.level_name(level or ""),
    )
