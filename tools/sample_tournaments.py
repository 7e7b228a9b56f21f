"""Made-up tournaments, for the tests, the benchmark and the screenshots."""

import random
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path

from msgspec.structs import replace

from batak_desktop.bots import create_bot
from batak_desktop.engine import Match
from batak_desktop.game.tournaments.daily import daily
from batak_desktop.game.tournaments.playing import attempt_at
from batak_desktop.game.tournaments.tournament import (
    DEALS,
    SEAT,
    FieldPlay,
    FieldPlays,
    Tournament,
    lead_in,
)
from batak_desktop.storage.archive import Archive
from batak_desktop.storage.store import Fact
from tools.sample_matches import Sample, filling

_DISTINCT_DAYS = 6


def played_out(match: Match, seed: str = "") -> Match:
    """By the two quick levels: with a seed, the person's seat is a beginner's."""
    casual, own = create_bot("casual", 0), create_bot("beginner" if seed else "casual", seed)
    while (actor := match.actor) is not None:
        match = match.play((own if actor == SEAT else casual).choose(match.view(actor)))
    return match


def field_of(tournament: Tournament) -> FieldPlays:
    """Two plays of each deal, shared out among the members."""
    deals = []
    for deal in range(DEALS):
        ends = [played_out(tournament.dealt(deal), seed) for seed in ("field", "")]
        plays = [FieldPlay(lead_in(end), " ".join(map(str, end.deal.moves))) for end in ends]
        deals.append(tuple(plays[member.level != "beginner"] for member in tournament.field))
    return FieldPlays(tournament.id, tuple(deals))


def begin_deal(archive: Archive, tournament: Tournament, deal: int) -> Match:
    match = attempt_at(archive.profile, archive.settings.player_name, tournament, deal)
    archive.matches.save(match, tournament)
    return match


def finish(archive: Archive, tournament: Tournament, deals: int = DEALS) -> None:
    """The person plays so many deals, and the field all of them."""
    for deal in range(deals):
        archive.matches.save(played_out(begin_deal(archive, tournament, deal)))
    archive.documents.put(field_of(tournament))


def fill_days(folder: Path, last: date, count: int, variant: str = "esli_ihale") -> None:
    """Only the latest few can be replayed: the others borrow their cards, with leads by lot."""
    luck = random.Random(count)
    with filling(folder) as (store, profile):
        days = [last - timedelta(back) for back in range(count)]
        samples = []
        for tournament in (daily(day, variant) for day in days[:_DISTINCT_DAYS]):
            ends = (played_out(attempt_at(profile, "", tournament, n)) for n in range(DEALS))
            samples.append((list(map(Sample, ends)), field_of(tournament)))
        for back, day in reversed(list(enumerate(days))):
            tournament, (entries, field) = daily(day, variant), samples[back % len(samples)]
            if back >= len(samples):
                deals = tuple(
                    tuple(replace(p, lead=p.lead + 10 * luck.randint(-2, 2)) for p in plays)
                    for plays in field.deals
                )
                field = replace(field, deals=deals)
            for document in (tournament, replace(field, id=tournament.id)):
                store.put(Fact.of(document, profile))
            when = datetime.combine(day, time(12), UTC)
            for deal, entry in enumerate(entries):
                name = tournament.match_id(deal)
                entry.store_as(store, profile, id=name, event=tournament.id, date=when)
