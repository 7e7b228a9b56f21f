"""Tournaments and codes from a release whose bots answered differently."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from batak_desktop.bots import EDITION
from batak_desktop.game.tournaments.challenges import challenge_of
from batak_desktop.game.tournaments.codes import read_code, write_code
from batak_desktop.game.tournaments.daily import daily, today
from batak_desktop.ui.text.language import tr
from tests.game.tournaments.test_codes import SENT
from tests.ui.looks import cut_off
from tools.entrant import page_of
from tools.sample_tournaments import finish


def paste(visitor, code):
    visitor.routes.events.challenges()
    page_of(visitor)
    QApplication.clipboard().setText(code)
    visitor.click(tr("Paste"))
    return page_of(visitor)


@pytest.mark.parametrize(
    ("edition", "says"), [(1, "has changed since"), (EDITION, ""), (EDITION + 1, "later version")]
)
def test_any_editions_code_deals_its_cards_and_the_page_says_if_the_table_differs(
    visit, edition, says
):
    page = paste(visit(), write_code(SENT._replace(edition=edition)))
    assert (page.results.tournament.seed, page.results.tournament.edition) == (SENT.seed, EDITION)
    to_beat, _, note = page.news.text().partition("\n")
    assert to_beat.startswith("To beat: Işıl") and says in note and bool(note) == bool(says)


def test_the_note_fits_the_smallest_window(visit):
    assert cut_off(paste(visit(language="tr", large_text=True), write_code(SENT))) == []


def test_an_earlier_editions_tournament_is_finished_and_its_code_claims_no_later_table(visit):
    visitor, day = visit(), replace(daily(today(), "esli_ihale"), edition=1)
    finish(visitor.archive, day, deals=2)
    visitor.routes.events.results(day)
    assert "changed since you began" in page_of(visitor).news.text()
    finish(visitor.archive, day)
    results = visitor.archive.matches.tournaments().result().results_of(day)
    assert results.is_played
    assert (
        read_code(write_code(challenge_of(results, visitor.archive.household.current))).edition == 1
    )
