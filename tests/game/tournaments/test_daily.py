import time
from datetime import UTC, date, datetime, timedelta

import pytest

from batak_desktop.engine.variants import VARIANTS
from batak_desktop.game import about
from batak_desktop.game.tournaments import daily
from batak_desktop.game.tournaments.tournament import YEARS
from tools.sample_tournaments import finish

TODAY = date(2026, 3, 10)


def test_a_days_cards_and_company_are_the_same_on_every_computer():
    day = daily.daily(TODAY, "esli_ihale")
    assert [each.name for each in day.table] == ["Cemil", "Zeynep", "Baran"]
    assert (
        " ".join(map(str, sorted(day.dealt(0).view(0).hand)))
        == "C3 C4 C6 C10 D2 D6 H2 H9 S3 S7 S10 SQ SA"
    )


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_field_is_seven_regulars_of_all_levels_who_are_not_at_the_table(variant):
    day = daily.daily(TODAY, variant)
    assert len({each.name for each in day.field} - {each.name for each in day.table}) == 7
    assert len({each.level for each in day.field}) == 4


@pytest.mark.parametrize(
    ("ago", "streak"),
    [
        ([], (0, 0)),
        ([0, 1, 2], (3, 3)),
        ([1, 2], (2, 2)),
        ([2, 3, 4], (0, 3)),
        ([0, 2, 3], (1, 2)),
        # After a journey west, and after a day on which the clock was a year fast.
        ([-1, 0, 1], (3, 3)),
        ([-365, 0, 1], (2, 2)),
    ],
)
def test_the_streak_is_of_dates_whenever_they_were_played(ago, streak):
    assert daily.streak_of({TODAY - timedelta(n) for n in ago}, TODAY) == streak


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the zone cannot be set")
def test_the_day_turns_at_the_local_midnight(monkeypatch):
    monkeypatch.setattr(about, "_clock", lambda: datetime(2026, 3, 10, 21, 30, tzinfo=UTC))
    days = []
    for zone in ("TRT-3", "CET-1"):
        with monkeypatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            days.append(daily.today().day)
    time.tzset()
    assert days == [11, 10]


@pytest.mark.parametrize("year", [1, 1970, 9999])
def test_a_wrong_clock_loses_nothing(archive, monkeypatch, year):
    finish(archive, daily.daily(TODAY, "koz_maca"), deals=1)
    before = archive.matches.tournaments().result().with_seed(TODAY.toordinal())
    monkeypatch.setattr(about, "_clock", lambda: datetime(year, 6, 1, tzinfo=UTC))
    finish(archive, before.tournament)
    history = archive.matches.tournaments().result()
    assert daily.today().year in YEARS
    assert daily.days_of(history)[TODAY].leads[:1] == before.leads
    assert daily.streak_in(history, TODAY) == (1, 1)
