from PySide6.QtWidgets import QAbstractButton

from batak_desktop.engine.cards import DECK
from batak_desktop.game.puzzles.progress import PuzzleNote
from batak_desktop.game.regulars import regulars_at
from batak_desktop.game.seating import as_player
from batak_desktop.game.tournaments.daily import daily, today
from batak_desktop.ui.kit.art import images
from tests.positions import find, my_card, sit
from tests.ui.looks import answered, cut_off, spoken_name, visible
from tools.sample_tournaments import finish


def home_of(visitor):
    visitor.routes.home()
    answered(visitor)
    return visitor.window.current


def controls(visitor):
    return {spoken_name(each) for each in visible(home_of(visitor), QAbstractButton)}


def test_languages_and_lessons_leave_home_after_the_first_match(visit):
    visitor = visit()
    always = {"New game", "Set up a table", "Play together", "Kahvehane"}
    always |= {"Score pad", "History", "Settings", "Menu"}
    assert controls(visitor) == always | {"Learn to play", "Türkçe", "English"}
    sit(visitor, find("klasik", my_card))
    assert controls(visitor) == always | {"Continue"}
    sit(visitor, find("ihale", my_card))
    assert controls(visitor) == always | {"Continue", "Saved games (2)"}


def test_continue_names_the_company_and_new_game_the_saved_rules(visit):
    rules = {"hand_count": 5, "must_raise": False}
    visitor = visit(
        size=(900, 500),
        large_text=True,
        variant="klasik",
        house_rules={"klasik": rules},
        saved_rules={"Friday": {"variant": "klasik", **rules}},
    )
    for variant in ("ihale", "klasik"):
        sit(visitor, find(variant, my_card))
    home = home_of(visitor)
    assert home.continue_button.accessibleDescription().endswith("With Cemil, Nermin, Rıza")
    assert home.new_button.accessibleDescription().endswith("House rules: Friday")
    assert cut_off(home) == [] and home.height() == 500


def test_new_game_names_the_level_of_those_who_will_really_sit_down(visit):
    beginners = tuple(map(as_player, regulars_at("beginner")))
    visitor = visit(opponent_level="expert", seating=beginners)
    assert home_of(visitor).new_button.accessibleDescription().endswith("Beginner")
    visitor.click("New game")
    assert visitor.table.game.about.level == "beginner"


def test_home_says_what_is_left_of_today(visit):
    visitor = visit()

    def said():
        return home_of(visitor).coffee_house_button.accessibleDescription()

    assert said() == "Today's deals and puzzle are waiting"
    finish(visitor.archive, daily(today(), "esli_ihale"))
    assert said() == "Today's puzzle is waiting"
    visitor.archive.documents.put(PuzzleNote(f"day/{today()}"))
    assert "waiting" not in said()


def test_playing_together_leads_to_the_seats_and_on_to_a_new_player(visit):
    visitor = visit()
    visitor.click("Play together")
    visitor.click("New player")
    assert visitor.window.focusWidget() is visitor.window.current.form.name.edit
    visitor.click("Back")
    assert visitor.window.current.section == "seats"


def test_large_indices_come_with_large_text_or_alone(visit):
    ace, visitor = DECK[0], visit()
    for large_text, large_indices, is_large in (
        (True, None, True),
        (True, False, False),
        (False, True, True),
        (False, None, False),
    ):
        visitor.choose(large_text=large_text, large_indices=large_indices)
        assert ("large" in images.card_name(ace)) == is_large
