import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from batak_desktop.game.about import about_of
from batak_desktop.game.tournaments.daily import daily, today
from batak_desktop.game.tournaments.tournament import DEALS
from batak_desktop.ui.text.language import tr
from tests.storage.histories import GAME, play_tournament
from tests.ui.looks import answered, cut_off, out_of_reach
from tools.entrant import page_of, table_of
from tools.visitor import wait_until


def at_home(visit, **settings):
    """Ali, with Ece as his housemate. No field is set going."""
    visitor = visit(player_name="Ali", variant=GAME, **settings)
    visitor.routes.events.live.field.play = lambda profile, results: None
    return visitor, visitor.archive.profile, visitor.archive.profiles.add("Ece", "woman").id


def told(ranking):
    return [ranking.lines.describe(line) for line in ranking.lines.things]


def home_news(visitor, profile):
    visitor.routes.switch_to(profile)
    answered(visitor)
    return visitor.window.current.coffee_house_button.accessibleDescription()


def test_one_click_challenges_a_housemate_and_it_waits_on_their_home_screen(visit):
    visitor, ali, ece = at_home(visit)
    visitor.routes.events.challenges()
    page_of(visitor)
    twice = visitor.button("Challenge Ece")
    twice.click()
    twice.click()
    cards = table_of(visitor).game.match.seed
    (sent,) = visitor.archive.matches.tournaments().result()
    play_tournament(visitor.archive, sent.tournament)
    assert "challenges" not in home_news(visitor, ali)

    assert home_news(visitor, ece).startswith("Ali challenges you")
    visitor.click("Kahvehane")
    page_of(visitor)
    visitor.click("Deal the cards")
    assert table_of(visitor).game.match.seed == cards
    (taken,) = visitor.archive.matches.tournaments().result()
    assert len(taken.plays) == DEALS
    play_tournament(visitor.archive, taken.tournament, is_good=False)
    assert "challenges" not in home_news(visitor, ece)
    visitor.routes.events.challenges()
    page = page_of(visitor)
    assert told(page.earlier)[0].startswith("Ali beat you")
    assert told(page.scores) == ["Ali, You 0, Level 0, They 1"]


def test_a_day_is_sent_from_its_standings_and_can_be_declined(visit):
    (visitor, _, ece), day = at_home(visit), daily(today(), GAME)
    play_tournament(visitor.archive, day)
    visitor.routes.events.results(day)
    page = page_of(visitor)
    visitor.click("Challenge a friend")
    visitor.click("Challenge Ece")
    answered(visitor)
    assert page.news.text() == "Waiting for Ece"
    assert "Ali challenges you" in home_news(visitor, ece)
    visitor.click("Kahvehane")
    page_of(visitor)
    visitor.click("Decline")
    assert "challenges" not in home_news(visitor, ece)


def test_a_housemates_play_opens_deal_by_deal_as_one_plays_it_oneself(visit):
    (visitor, _, ece), day = at_home(visit), daily(today(), "koz_maca")
    play_tournament(visitor.archive, day)
    visitor.routes.switch_to(ece)
    visitor.routes.coffee_house()
    board = page_of(visitor).household
    answered(visitor)
    assert "Ali, Today has played" in told(board)
    assert board.isAncestorOf(board.parentWidget().childAt(board.geometry().center()))
    visitor.routes.events.daily()
    page = page_of(visitor)
    assert page.games.currentData() == "koz_maca" and "Before you: Ali" in page.news.text()
    assert "Ali, has played" in told(page.standings)

    play_tournament(visitor.archive, own := daily(today(), "koz_maca"), deals=1, is_good=False)
    visitor.routes.events.results(own)
    page = page_of(visitor)
    visitor.click("2")
    answered(visitor)
    assert told(page.comparison) == []
    visitor.click("1")
    wait_until(lambda: told(page.comparison))
    page.comparison.lines.go_to([line.name for line in page.comparison.lines.things].index("Ali"))
    page.comparison.lines.setFocus()
    visitor.press(Qt.Key.Key_Return)
    assert about_of(visitor.window.current.position.match).id == day.match_id(0)


def test_a_sent_code_is_listed_and_its_answer_says_who_won(visit):
    def pasted():
        visitor.routes.events.challenges()
        page_of(visitor)
        visitor.click("Paste")
        return page_of(visitor)

    visitor, day = visit(player_name="Ayşe"), daily(today(), GAME)
    play_tournament(visitor.archive, day)
    visitor.routes.events.results(day)
    page_of(visitor)
    visitor.click("Challenge a friend")
    visitor.click("Copy the message")
    visitor.press(Qt.Key.Key_Escape)
    visitor.routes.events.challenges()
    assert told(page_of(visitor).earlier)[0].startswith("Sent; no answer yet")

    visitor = visit(folder="a friend's", player_name="Can")
    play_tournament(visitor.archive, daily(today(), GAME), is_good=False)
    assert pasted().news.text().startswith("Ayşe beat you")
    visitor.click("Send your answer")
    visitor.click("Copy the message")
    assert QApplication.clipboard().text().startswith("Batak, I have played your five deals")
    answered(visitor)
    assert page_of(visitor).main_button.text() == "Done"

    visitor = visit(player_name="Ayşe")
    page = pasted()
    assert page.news.text().startswith("You beat Can") and page.main_button.text() == "Done"


@pytest.mark.parametrize("language", ["tr", "en"])
def test_a_households_pages_fit_the_smallest_window_in_large_text(visit, qtbot, language):
    def check():
        page = page_of(visitor)
        answered(visitor)
        missed = [each for each in out_of_reach(qtbot, page) if each.isEnabled()]
        assert cut_off(page) == missed == [], visitor.window.screen_name

    visitor, _, ece = at_home(visit, language=language, large_text=True)
    archive, events, day = visitor.archive, visitor.routes.events, daily(today(), GAME)
    for name in ("W" * 24, "Can", "Işıl"):
        archive.profiles.add(name)
    play_tournament(archive, day)
    events.results(day)
    page_of(visitor)
    visitor.click(tr("Challenge a friend"))
    assert cut_off(visitor.window.overlays()[0]) == []
    visitor.click(tr("Challenge {name}").format(name="Ece"))
    visitor.routes.switch_to(ece)
    visitor.choose(language=language, large_text=True)
    own = daily(today(), GAME)
    for _ in ("before playing", "after"):
        for go in (events.enter, events.daily, events.challenges, lambda: events.results(own)):
            go()
            check()
        play_tournament(archive, own)
