import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QComboBox, QScrollArea

from batak_desktop.engine import Rules
from batak_desktop.engine.standings import side_total
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.game.about import About, about_of, now, with_about
from batak_desktop.game.history.figures import Filter, history_of
from batak_desktop.game.history.timeline import timeline_of
from batak_desktop.game.household import Household
from batak_desktop.game.pads.editor import PadEditor
from batak_desktop.game.pads.keeping import new_pad
from batak_desktop.game.pads.pad import PadHand
from batak_desktop.game.players import BotPlayer, Person
from batak_desktop.game.puzzles.progress import Progress, Result
from batak_desktop.game.puzzles.puzzle import collection
from batak_desktop.game.regulars import REGULARS
from batak_desktop.game.summary import summarise
from batak_desktop.game.tournaments.daily import daily, today
from batak_desktop.ui.kit.controls.choice import Choice
from batak_desktop.ui.kit.sheet.score_sheet import ScoreSheet
from batak_desktop.ui.kit.speech import words_in
from batak_desktop.ui.screens.history.charts import Chart, Series, outline, ticks
from batak_desktop.ui.screens.history.company import PortraitWall
from batak_desktop.ui.screens.history.ledger import Ledger
from batak_desktop.ui.screens.history.match_page import MatchPage
from batak_desktop.ui.screens.history.slate import Slate
from batak_desktop.ui.screens.history.totals import running_totals
from batak_desktop.ui.text.language import rating_number
from tests.storage.helpers import run_sql
from tests.storage.histories import play_tournament
from tests.ui.looks import answered, cut_off, out_of_reach, visible, words
from tools.sample_matches import fill, new_match, played

Key = Qt.Key


def at_history(visitor, *matches):
    for match in matches:
        visitor.archive.matches.save(match)
    visitor.routes.history()
    answered(visitor)
    return visitor.window.current


def chalked(page):
    (slate,) = visible(page, Slate) or [None]
    return list(words_in(slate.findChild(QScrollArea).widget())) if slate else []


def test_an_empty_history_invites_a_first_match(visit):
    visitor = visit()
    assert visible(at_history(visitor), QComboBox) == []
    visitor.press(Key.Key_Return)
    assert visitor.window.screen_name == "table"


def test_filters_narrow_the_figures_and_can_be_cleared(visit):
    visitor = visit()
    matches = new_match("p"), new_match("p", "ihale"), new_match("p", "ihale", assisted=True)
    page = at_history(visitor, *map(played, matches))

    def after(change):
        change()
        answered(visitor)
        return [name for name in chalked(page) if name.startswith("Matches:")]

    game, level, _ = visible(page, QComboBox)
    assert after(lambda: game.setCurrentText("İhale")) == ["Matches: 2"]
    assert after(lambda: visitor.click("Assisted too")) == ["Matches: 1"]
    assert after(lambda: level.setCurrentText("Expert")) == []
    assert after(lambda: visitor.click("Show everything")) == ["Matches: 3"]


def test_the_keyboard_opens_a_match_and_comes_back_to_its_row(visit, tmp_path):
    fill(tmp_path / "data", 3)
    visitor = visit()
    at_history(visitor)
    visitor.press(Key.Key_End)
    visitor.press(Key.Key_Return)
    answered(visitor)
    assert visitor.window.current.title.text() == "Eşli İhale (Açmalı)"
    visitor.press(Key.Key_Escape)
    answered(visitor)
    assert QApplication.focusWidget().currentIndex().row() == 2


def test_a_long_list_spells_out_only_a_few_rows(qtbot, monkeypatch):
    spelt = []
    for method in ("draw", "describe"):
        monkeypatch.setattr(Ledger, method, lambda *given: spelt.append(given) or "")
    table = Ledger([summarise(played(new_match("p")), now())] * 10_000, Household())
    qtbot.addWidget(table)
    table.show()
    table.grab()
    first = table.model().rowCount()
    table.scrollToBottom()
    assert first < table.model().rowCount() < 1_000
    qtbot.keyClick(table, Key.Key_Z)
    qtbot.keyClick(table, Key.Key_End)
    table.grab()
    assert table.currentIndex().row() == 9_999
    assert 0 < len(spelt) < 500


def test_a_match_that_has_gone_says_so_when_opened(visit, tmp_path):
    visitor = visit()
    page = at_history(visitor, played(new_match("p")))
    run_sql(tmp_path / "data", "DELETE FROM facts WHERE kind = 'match'")
    (table,) = visible(page, Ledger)
    visitor.click(table.viewport().mapTo(visitor.window, QPoint(20, 10)))
    answered(visitor)
    assert "The match cannot be opened" in words(visitor.window.overlays()[0])


def test_the_charts_show_ratings_and_points_lost_and_are_read_by_arrow_keys(visit):
    visitor = visit()
    matches = [played(new_match("p", seed=seed, rated=True, hand_count=3)) for seed in "abcde"]
    for lost, match in enumerate(matches, 1):
        visitor.archive.reviews.save(about_of(match).id, 0, {}, lost, 2.5 * lost)
    charts = {c.accessibleName(): c for c in visible(at_history(visitor, *matches), Chart)}
    rating = sum(match.ratings[0] for match in matches)
    assert charts["Klasik rating"].accessibleDescription() == f"Strong {rating_number(rating)}"
    losses = charts["Points lost a hand"]
    assert losses.accessibleDescription() == "Bidding 5.0, Card play 12.5"
    losses.setFocus()
    visitor.press(Key.Key_Home)
    assert losses.accessibleDescription().endswith("Bidding 1.0, Card play 2.5")


@pytest.mark.parametrize("language", ["en", "tr"])
def test_everything_fits_the_smallest_window_in_large_text(visit, qtbot, tmp_path, language):
    fill(tmp_path / "data", 5)
    visitor = visit(language=language, large_text=True)

    def check():
        answered(visitor)
        page = visitor.window.current
        assert not page.grab().isNull()
        assert page.minimumSizeHint().width() <= page.width() == 900
        assert cut_off(page) == out_of_reach(qtbot, page) == []

    at_history(visitor)
    check()
    for tab in list(visible(visitor.window, Choice)[0].buttons.values())[1:]:
        visitor.click(tab)
        check()
    for match in (played(new_match("p", "esli_ihale", name="W" * 200)), new_match("p")):
        visitor.routes.match_page(match, own=False)
        check()
    visitor.archive.matches.save(
        played(new_match("p", "koz_maca", hand_count=3, assisted=True), 70)
    )
    visitor.routes.saved_games()
    check()


def test_a_match_page_leads_to_its_replay_and_calls_no_stranger_you(visit):
    visitor = visit()
    visitor.routes.match_page(played(new_match("a friend", hand_count=2)), own=False)
    assert isinstance(visitor.window.current, MatchPage)
    (chart,) = visible(visitor.window.current, Chart)
    assert chart.accessibleDescription().startswith("Player ")
    visitor.press(Key.Key_Return)
    assert visitor.window.screen_name == "replay"


@pytest.mark.parametrize("variant", VARIANTS)
def test_running_totals_go_from_nought_to_each_sides_total(variant):
    match = played(new_match("p", variant, hand_count=2))
    ends = [(line.values[0], line.values[-1]) for line in running_totals(match, 0)]
    assert ends == [(0, side_total(match.rules, match.totals, s[0])) for s in match.rules.sides]


def test_one_match_fills_the_page_with_its_own_sheet_and_no_chart_of_one_point(visit):
    visitor = visit(size=(1280, 800))
    match = played(new_match("p", rated=True, hand_count=3))
    page = at_history(visitor, match)
    answered(visitor)
    assert [chart.accessibleName() for chart in visible(page, Chart)] == ["The last match"]
    assert [sheet.hands.rowCount() for sheet in visible(page, ScoreSheet)] == [3]
    assert f"Strong: {rating_number(match.ratings[0])}" in chalked(page)


def test_a_shared_match_is_told_from_each_profiles_own_seat(visit):
    visitor = visit(player_name="Ayşe")
    archive = visitor.archive
    archive.profiles.add("Ali", "man")
    ids = {profile.name: profile.id for profile in archive.household.profiles}
    ayse, ali = (Person(name, ids[name]) for name in ("Ayşe", "Ali"))
    table = [ayse, ali, BotPlayer("Cemil", "casual"), BotPlayer("Nermin", "casual")]
    match = with_about(played(new_match("p", "esli_ihale")), About.new(ids["Ayşe"], table))
    archive.matches.save(match)
    for seat, rival, partner in ((0, "Ali", "Cemil"), (1, "Ayşe", "Nermin")):
        archive.profiles.switch_to(table[seat].profile)
        won = int(match.places[seat] == 1)
        page = at_history(visitor)
        assert f"Won: {won}" in chalked(page)
        visitor.click("Company")
        answered(visitor)
        (wall,) = visible(page, PortraitWall)
        told = [wall.describe(each) for each in wall.things]
        assert len(told) == 1 + len(REGULARS)
        assert told[0] == f"{rival}. As rivals: {won} won, {1 - won} lost"
        assert f"{partner}. As partners: {won} won, {1 - won} lost" in told
        asked = []
        visitor.routes.match_page(match)
        page = visitor.window.current
        page.review_requested.disconnect()
        page.review_requested.connect(lambda _, whose, asked=asked: asked.append(whose))
        page.replay_requested.connect(lambda _, __, whose, asked=asked: asked.append(whose))
        for way in ("Review", "Replay"):
            visitor.button(way).click()
        assert asked == [seat, seat]


def test_a_long_curve_is_thinned_but_keeps_its_ends_and_peaks():
    values = [n % 7 for n in range(10_000)]
    values[4321], values[77] = 99, -99
    points = outline(Series("", range(10_000), values))
    assert len(points) < 250
    assert {(0, 0), (77, -99), (4321, 99), (9_999, 3)} <= set(points)


def test_a_scale_has_round_marks():
    assert ticks(0, 1.05) == [0, 1]
    assert ticks(-90, 860) == [0, 200, 400, 600, 800]
    assert ticks(-23, 22) == [-20, -10, 0, 10, 20]


def evening_without_a_match(visitor):
    """A day's deals, two pads with a housemate, and three puzzles."""
    archive, day = visitor.archive, daily(today(), "ihalesiz")
    ece = archive.profiles.add("Ece")
    play_tournament(archive, day)
    people = [Person("Ali", archive.profile), Person("Ece", ece.id), *map(Person, "AB")]
    for taken in ((6, 4, 2, 1), (7, 3, 2, 1)):
        pad = new_pad(Rules.for_variant("ihalesiz", hand_count=1), people, archive.profile)
        PadEditor(pad, archive.documents.put).add(PadHand((None,) * 4, taken))
    progress = Progress((), archive.documents.put)
    for puzzle, result in zip(collection(), (*[Result.SOLVED] * 3, Result.MISSED), strict=False):
        progress.note(puzzle, result)
    return day


def test_the_history_opens_on_tournaments_pads_and_puzzles_and_leads_to_each(visit):
    visitor = visit(player_name="Ali")
    evening_without_a_match(visitor)
    page = at_history(visitor)
    assert {"Deals: 5", "Pads: 2", "Puzzles: 3"} <= set(chalked(page))
    opened = []
    for place in range(4):
        (ledger,) = visible(visitor.window, Ledger)
        ledger.go_to(place)
        ledger.setFocus()
        title = ledger.describe(ledger.things[place]).split(", ")[1]
        visitor.press(Key.Key_Return)
        answered(visitor)
        opened.append((title, visitor.window.screen_name))
        visitor.press(Key.Key_Escape)
        answered(visitor)
    pad = ("İhalesiz", "pad")
    assert opened == [("Puzzles", "puzzles"), pad, pad, ("Deals of the day", "tournament")]


def test_the_company_counts_a_tournaments_table_and_the_pads(visit):
    visitor = visit(player_name="Ali")
    day = evening_without_a_match(visitor)
    companions = visitor.archive.matches.companions().result()
    met = {each.name: each.against for each in companions}
    assert met.pop("Ece") == (2, 2, 0)
    assert {name: each.played for name, each in met.items()} == {p.name: 1 for p in day.table}


def test_puzzles_from_a_release_that_noted_no_time_are_given_none():
    solved = {"a": None, "b": None, "c": now()}
    timeline = timeline_of(history_of([], {}, Filter()), [], [], solved, Filter())
    assert timeline.entries == [(solved["c"], 1), (None, 2)]
