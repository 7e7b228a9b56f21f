"""Results with whatever leads a test needs, and no cards."""

from datetime import UTC, datetime, timedelta

from batak_desktop.game.players import Person, StoredPlayer
from batak_desktop.game.summary import Summary
from batak_desktop.game.tournaments.history import TournamentHistory
from batak_desktop.game.tournaments.tournament import DEALS, FieldPlay, FieldPlays

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)


def attempt(tournament, deal, lead, status="finished", later=0):
    """In a game of two sides."""
    return Summary(
        id=tournament.match_id(deal),
        variant=tournament.rules.variant,
        house_rules="{}",
        status=status,
        stored_players=tuple(map(StoredPlayer.of, (Person(""), *tournament.table))),
        date=NOON + timedelta(minutes=later),
        hand_number=1,
        move_count=56,
        totals=(lead, 0, lead, 0),
        side_totals=(lead, 0),
        place=None,
        won=False,
        rating_change=None,
        rated=False,
        assisted=False,
        hands=(),
        event=tournament.id,
    )


def field(tournament, leads=None, deals=DEALS):
    """Unless given, the members lead by 10, 20, 30 and so on, in every deal."""
    leads = leads or [10 * (n + 1) for n in range(len(tournament.field))]
    return FieldPlays(tournament.id, (tuple(FieldPlay(lead, "") for lead in leads),) * deals)


def household_of(**histories):
    """By name. Each is made to live with the others."""
    everybody = {Person(name, name): each for name, each in histories.items()}
    for each in everybody.values():
        each.live_with(everybody)
    return histories.values()


def partly(tournament, lead, deals):
    stored = [attempt(tournament, deal, lead) for deal in range(deals)]
    return TournamentHistory([tournament], stored, [field(tournament)])


def history_with(*played):
    """Each is a tournament, and the person's lead in every deal of it."""
    stored = [attempt(each, deal, lead) for each, lead in played for deal in range(DEALS)]
    return TournamentHistory(
        [each for each, _ in played], stored, [field(each) for each, _ in played]
    )
