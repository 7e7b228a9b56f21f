from PySide6.QtWidgets import QLineEdit

from batak_desktop.ui.kit.controls.layouts import scroll_area_of, scroll_to


def choose(visitor, name):
    candidate = visitor.button(name)
    scroll_to(scroll_area_of(candidate), candidate)
    visitor.click(candidate)


def test_a_couple_sits_down_against_a_chosen_regular(visit):
    visitor = visit()
    visitor.archive.profiles.add("<b>Işıl</b>", "woman")
    visitor.routes.set_up_table("seats")
    choose(visitor, "<b>Işıl</b>")
    choose(visitor, "Hints and undo")
    visitor.click("On your right · Casual: A regular")
    choose(visitor, "Rıza · Expert, bids steadily")
    visitor.click("On your left · Casual: A regular")
    choose(visitor, "Guest")
    visitor.click("Deal the cards")
    game = visitor.table.game
    assert [player.name for player in game.about.players] == ["", "Rıza", "<b>Işıl</b>", "Guest"]
    assert (game.people, list(game.about.kept)) == ((0, 2, 3), [0, 2])
    assert not game.mode.allows_help

    visitor = visit()
    visitor.click("New game")
    game = visitor.table.game
    assert (game.people, game.about.players[1].name, game.mode.allows_help) == ((0,), "Rıza", True)


def test_a_typed_seed_reaches_the_table(visit):
    visitor = visit()
    visitor.routes.set_up_table("game")
    edits = visitor.window.findChildren(QLineEdit)
    next(edit for edit in edits if edit.accessibleName() == "Seed").setText("kahve")
    visitor.click("Deal the cards")
    assert visitor.table.game.match.seed == "kahve"
