import sys

from msgspec.structs import replace

from batak_desktop.game.tournaments.daily import daily, today
from batak_desktop.game.tournaments.tournament import DEALS
from batak_desktop.ui.screens.tournaments import live
from tests.ui.looks import words
from tools.entrant import page_of
from tools.sample_tournaments import field_of, finish
from tools.soak.shortcuts import quick_field
from tools.visitor import wait_until


@quick_field
def test_a_field_that_fails_says_so_and_is_tried_again_by_itself(visit, monkeypatch):
    visitor, day, python = visit(), daily(today(), "esli_ihale"), sys.executable
    monkeypatch.setattr(live, "RETRY_MS", 100)
    monkeypatch.setattr(sys, "executable", "no such program")
    monkeypatch.setattr(
        "tools.sample_tournaments.field_of", lambda t: replace(field_of(t), deals=())
    )
    finish(visitor.archive, day, DEALS)
    visitor.routes.coffee_house()
    page_of(visitor)
    visitor.click("Deals of the day")
    page = page_of(visitor)
    wait_until(lambda: "The others could not play" in " ".join(words(page)))
    assert not page.history.results_of(day).plays
    monkeypatch.setattr(sys, "executable", python)
    wait_until(lambda: page.history.results_of(day).is_final)
    assert "could not" not in " ".join(words(page))
