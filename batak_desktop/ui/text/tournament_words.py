"""Tournaments in words."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from batak_desktop.bots import LEVELS
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.rules import changed_rules
from batak_desktop.engine.scoring import Outcome
from batak_desktop.game.about import about_of
from batak_desktop.game.tournaments.codes import CodeFault
from batak_desktop.game.tournaments.league import Season
from batak_desktop.game.tournaments.results import Housemate, Results
from batak_desktop.game.tournaments.tournament import DEALS, SEAT, Tournament, in_points

from .failure_words import cause_text
from .language import number, percent, tr
from .words import SUIT_SIGNS, game_name, level_name, seat_names


def day_name(day: date, form: str = "d MMMM yyyy") -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), form)


def weekday_and_date(day: date) -> str:
    return day_name(day, tr("dddd d MMMM", "a date, in the letters of QLocale"))


def division_name(division: int) -> str:
    names = tr("Beginners' division"), tr("Casual division"), tr("Strong division")
    return (*names, tr("Experts' division"))[division]


def division_sign(division: int) -> str:
    """On a cup's plate."""
    return level_name(LEVELS[division])


def season_name(season: int) -> str:
    return tr("Season {number}").format(number=season + 1)


def round_name(league_round: int) -> str:
    return tr("Round {number}").format(number=league_round + 1)


def deal_name(deal: int) -> str:
    return tr("Deal {number} of {count}").format(number=deal + 1, count=DEALS)


def kind(tournament: Tournament) -> str:
    if tournament.day:
        return tr("Deals of the day")
    return tr("Kahvehane league") if tournament.round else tr("Challenge")


def title(tournament: Tournament) -> str:
    if tournament.day:
        return " · ".join((tr("Deals of the day"), day_name(tournament.day, "d MMM yyyy")))
    if at := tournament.round:
        return f"{season_name(at.season)} · {round_name(at.number)}"
    return tr("Challenge")


def game(rules: Rules) -> str:
    if changed_rules(rules).keys() <= {"hand_count", "teams", "open_dummy"}:
        return game_name(rules)
    return tr("{game}, house rules").format(game=game_name(rules))


def place(place: int, entrants: int) -> str:
    return tr("Place {place} of {count}").format(place=place, count=entrants)


def lead(value: int, rules: Rules, signed: bool = False) -> str:
    points = in_points(value, rules)
    return number(points, int(rules.trick_points == 1 and len(rules.sides) > 2), signed)


def waiting(error: BaseException | None) -> str:
    return tr("The others could not play") if error else tr("The others are still playing")


def waiting_on_deal(error: BaseException | None) -> str:
    if error is None:
        return tr("The others are still playing this deal.")
    text = tr("The others could not play this deal, and will try again shortly.")
    return f"{text} {cause_text(error)}"


def progress(results: Results) -> str:
    if results.is_final:
        own = results.own
        return f"{place(own.place, len(results.entrants))} · {percent(own.share)}"
    if results.is_played:
        return waiting(results.field_error)
    return deal_name(len(results.finished)) if results.is_begun else tr("Not played yet")


def on_deal(results: Results, deal: int) -> str:
    points, entrants = results.points_on(deal), len(results.entrants)
    own = tr("With these cards: {points} points of {most}.")
    overall = tr("Overall: {place}").format(place=place(results.own.place, entrants))
    return f"{own.format(points=points[0], most=2 * (entrants - 1))}\n{overall}."


def scoring() -> str:
    return tr(
        "The lead is your score less your rivals'. You get 2 points for each player whose lead "
        "you beat, and 1 for a tie."
    )


def season_verdict(season: Season) -> str:
    where = place(season.own.place, len(season.standings))
    move = season.move_from(season.own.place)
    fate = {
        1: tr("You go up: {division}."),
        0: tr("You stay: {division}."),
        -1: tr("You go down: {division}."),
    }[move].format(division=division_name(season.division + move))
    return " ".join((tr("The cup is yours!") if season.has_cup else f"{where}.", fate))


def housemate_progress(housemate: Housemate) -> str:
    """All that may be said of their result before the person has played."""
    return (
        tr("has played") if housemate.deals_played == DEALS else deal_name(housemate.deals_played)
    )


def outcome(match: Match) -> str:
    """What came of a deal for the first seat, in a few words."""
    deal = match.deal
    assert deal.scores is not None
    own = deal.scores[SEAT]
    took = tr("took {count}").format(count=own.taken)
    if match.rules.has_quotas:
        return tr("quota: {bid}").format(bid=own.bid) + f" · {took}"
    if not match.rules.has_calls:
        return took
    if deal.declarer is None or deal.trump is None:
        called = tr("bid {bid}").format(bid=own.bid) if own.bid else tr("Nil")
        return f"{called} · {took}"
    score, players = deal.scores[deal.declarer], about_of(match).players
    who = "" if deal.declarer == SEAT else seat_names(players)[deal.declarer]
    text = tr("{contract} made") if score.outcome is Outcome.MADE else tr("{contract} sunk")
    contract = f"{who} {score.bid}{SUIT_SIGNS[deal.trump]}".strip()
    return f"{took} · {text.format(contract=contract)}"


def code_fault(fault: CodeFault) -> str:
    return {
        CodeFault.NO_CODE: tr("There is no code in that. A code begins with BATAK-."),
        CodeFault.CUT_SHORT: tr("Part of the code is missing. Copy all of it, and paste it again."),
        CodeFault.MISTYPED: tr("The code has a mistake in it. Check it, or copy and paste it."),
        CodeFault.NEWER: tr(
            "This code is from a later version of Batak. Update the game to play it."
        ),
    }[fault]


def cards_seen() -> str:
    return tr("You have had these cards already, in another game or at another table.")
