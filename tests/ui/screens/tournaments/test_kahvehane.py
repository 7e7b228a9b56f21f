from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from batak_desktop.engine import Rules
from batak_desktop.game import about
from batak_desktop.game.tournaments.daily import daily, today
from batak_desktop.game.tournaments.league import ROUNDS, League
from batak_desktop.game.tournaments.playing import replayed
from batak_desktop.game.tournaments.tournament import DEALS, FieldPlay, FieldPlays
from batak_desktop.ui.kit.commands import Command
from batak_desktop.ui.screens.review.page import ReviewPage
from batak_desktop.ui.screens.tournaments.deal_comparison import DealComparison
from batak_desktop.ui.text.language import number, tr
from tests.ui.looks import answered, cut_off, out_of_reach, read_on_arrival, visible, words
from tools.entrant import page_of, play_deal, table_of
from tools.sample_tournaments import field_of, fill_days, finish
from tools.visitor import wait_until

GAME = "esli_ihale"


def enter(visitor, door):
    visitor.routes.coffee_house()
    page_of(visitor)
    visitor.click(tr(door))
    return page_of(visitor)


def test_a_deal_has_no_help_and_resumes_after_quitting_with_the_clock_put_back(visit, monkeypatch):
    visitor, day = visit(), daily(today(), GAME)
    finish(visitor.archive, day, deals=1)
    enter(visitor, "Deals of the day")
    visitor.click("Continue")
    table = table_of(visitor)
    visitor.wait_for_turn()
    assert table.bar.heading.text() == "Hand 2 / 5"
    visitor.take_turn(lambda legal: legal[0])
    visitor.wait_for_turn()
    assert not any(table.commands[each].isEnabled() for each in (Command.HINT, Command.UNDO))
    left, earlier = table.game.match.deal, about.now() - timedelta(400)
    monkeypatch.setattr(about, "_clock", lambda: earlier)
    visitor = visit()
    assert today() < day.day
    visitor.click("Continue")
    assert table_of(visitor).game.match.deal == left


def test_the_last_deal_leads_to_the_fields_plays_the_standings_and_the_calendar(visit, heard):
    visitor, day = visit(), daily(today(), GAME)
    finish(visitor.archive, day, deals=DEALS - 1)
    field = field_of(day)
    visitor.archive.documents.put(replace(field, deals=field.deals[:-1]))
    live = visitor.routes.events.live
    live.field.play = lambda profile, results: None
    visitor.routes.events.play(day)
    play_deal(visitor)
    assert "The others are still playing this deal." in words(visitor.table.ending)
    visitor.archive.documents.put(field)
    live.played.emit(visitor.archive.profile, field)
    answered(visitor)
    assert any(text.startswith("With these cards") for text in words(visitor.table.ending))
    assert not any("You win" in text for text in heard)
    assert " ".join(heard).count("With these cards") == 1
    assert visitor.button("Compare").accessibleDescription().startswith("With these cards")
    assert cut_off(visitor.table.ending) == []

    visitor.click("Compare")
    (slip,) = visible(visitor.window, DealComparison)
    wait_until(lambda: slip.matches)
    assert slip.lines.accessibleName() == "Deal 5 of 5"
    assert cut_off(visitor.window.overlays()[0]) == []
    member = day.field[0]
    slip.lines.go_to([line.name for line in slip.lines.things].index(member.name))
    slip.lines.setFocus()
    visitor.press(Qt.Key.Key_Return)
    assert (visitor.window.screen_name, visitor.window.current.view.names[0]) == (
        "replay",
        member.name,
    )

    visitor.press(Qt.Key.Key_Escape)
    wait_until(lambda: visitor.window.screen_name == "table" and visitor.table.ending)
    visitor.click("Standings")
    place = page_of(visitor).results.own.place
    visitor.press(Qt.Key.Key_Escape)
    calendar = page_of(visitor)
    assert f"Place {place} of 8" in calendar.month.describe(today())
    assert calendar.main_button.text() == "Standings"


def test_a_screen_reader_gets_the_slate_and_hears_the_days_news_once(visit):
    visitor = visit()
    visitor.routes.coffee_house()
    assert page_of(visitor).skill.area.accessibleDescription().startswith("How well do you play?")
    page = enter(visitor, "Deals of the day")
    assert page.main_button.accessibleDescription() == page.news.text()
    assert page.news.text() not in read_on_arrival(page)


def test_a_missed_day_can_be_played_and_tomorrow_cannot(visit):
    visitor = visit()
    page = enter(visitor, "Deals of the day")
    page.month.pointed.emit(today() + timedelta(1))
    assert page.main_button.isHidden()
    page.month.pointed.emit(yesterday := today() - timedelta(1))
    missed = daily(yesterday, GAME)
    visitor.routes.events.live.field.play = lambda profile, results: None
    visitor.click("Deal the cards")
    assert table_of(visitor).game.match.seed == missed.dealt(0).seed


def test_a_season_won_puts_a_cup_on_the_shelf(visit):
    visitor = visit()
    archive = visitor.archive
    for _ in range(ROUNDS):
        league = League(archive.matches.tournaments().result(), GAME)
        due = league.due(archive.profile, Rules.for_variant(GAME))
        finish(archive, due)
        archive.documents.put(
            FieldPlays(due.id, ((FieldPlay(-999, ""),) * len(due.field),) * DEALS)
        )
    page = enter(visitor, "Kahvehane league")
    assert page.news.text() == "The cup is yours! You go up: Casual division."
    assert page.shelf.accessibleDescription().startswith("Beginners' division: 1,")
    visitor.click("Round 2")
    assert page_of(visitor).results.tournament.round.number == 1


def test_a_code_takes_the_deals_to_another_folder_and_a_slip_in_it_is_named(visit):
    visitor, day = visit(player_name="Ayşe"), daily(today(), GAME)
    finish(visitor.archive, day)
    visitor.routes.events.results(day)
    page_of(visitor)
    visitor.click("Challenge a friend")
    visitor.click("Copy the message")
    message = QApplication.clipboard().text()

    visitor = visit(folder="a friend's")
    page = enter(visitor, "Challenge")
    for text, refusal in (
        ("merhaba", "There is no code"),
        (message[:-7], "Part of the code is missing"),
        (message[:-1] + "XY"[message.endswith("X")], "The code has a mistake"),
    ):
        QApplication.clipboard().setText(text)
        visitor.click("Paste")
        assert page.refusal.isVisible() and page.refusal.text().startswith(refusal)
    QApplication.clipboard().setText(message.lower().replace("-", " -\n"))
    visitor.click("Paste")
    page = page_of(visitor)
    assert page.results.tournament.key == day.key
    assert page.news.text().startswith("To beat: Ayşe")


@pytest.mark.parametrize(("language", "large"), [("tr", True), ("en", True), ("tr", False)])
def test_every_page_fits_the_smallest_window_and_the_keyboard(
    visit, qtbot, tmp_path, language, large
):
    (tmp_path / "data").mkdir()
    fill_days(tmp_path / "data", yesterday := today() - timedelta(1), 2)
    visitor = visit(language=language, large_text=large)
    events, day = visitor.routes.events, daily(yesterday, GAME)
    ways = events.enter, events.daily, events.league, events.challenges, lambda: events.results(day)
    for go in ways:
        go()
        page = page_of(visitor)
        answered(visitor)
        assert cut_off(page) == [], visitor.window.screen_name
        assert out_of_reach(qtbot, page) == [], visitor.window.screen_name


def test_one_review_has_every_deal_under_its_number_beside_the_experts_of_the_standings(visit):
    visitor, day = visit(), daily(today(), GAME)
    finish(visitor.archive, day, deals=3)
    results = visitor.archive.matches.tournaments().result().results_of(day)
    visitor.routes.review(visitor.archive.matches.load(results.finished[1].id).result())
    wait_until(lambda: isinstance(visitor.window.current, ReviewPage))
    page = visitor.window.current
    wait_until(lambda: page.hands.item(2, 2).text() != "…")
    experts = [each for each in day.field if each.level == "expert"]
    assert "Hand 2" in words(page) and {f"{e.name} (Expert)" for e in experts} <= {*words(page)}
    for deal, plays in enumerate(results.plays[:3]):
        theirs = replayed(day, deal, experts[0], plays[day.field.index(experts[0])])
        shown = [page.hands.item(deal, column).text() for column in (0, 2)]
        assert shown == [str(deal + 1), number(theirs.totals[0])]


def test_the_calendar_opens_at_today_in_a_month_that_begins_midweek(visit, monkeypatch):
    monkeypatch.setattr(about, "_clock", lambda: datetime(2026, 12, 20, 12, tzinfo=UTC))
    page = enter(visit(), "Deals of the day")
    assert page.day == page.month.things[page.month.currentIndex().row()] == today()
