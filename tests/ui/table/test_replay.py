from PySide6.QtCore import Qt

from tests.positions import find, seated, sit
from tools.soak.table_checks import check_cards
from tools.visitor import wait_until

Key = Qt.Key


def test_a_finished_hand_replays_face_up_and_the_hand_in_play_does_not(visit):
    visitor = visit()
    match = find("gommeli", lambda m: m.hands_played == 2 and m.actor == 0)
    table = sit(visitor, match)
    visitor.press(Key.Key_S)
    visitor.click("Replay hand")
    screen = visitor.window.current
    assert screen.position.deal_index == 1
    assert all(item.place.face_up for item in screen.view.cards.values())
    moves = match.deals[1].moves
    for count in range(1, len(moves) + 1):
        visitor.press(Key.Key_Right)
        assert screen.view.shot.viewpoint.hands == match.rewound(1, count).deal.hands
        check_cards(screen.view)
    visitor.press(Key.Key_PageDown)
    assert screen.position.deal_index == 1
    screen.slider.setValue(9)
    assert screen.view.shot.viewpoint.hands == match.rewound(1, 9).deal.hands
    visitor.press(Key.Key_P)
    wait_until(lambda: screen.position.move_count > 10)
    visitor.press(Key.Key_Escape)
    assert visitor.table.game is table.game


def test_a_replay_turns_to_put_any_seat_at_the_bottom_and_is_tried_from_there(visit):
    visitor = visit()
    match = seated(find("esli_ihale", lambda m: m.is_over, hand_count=1))
    visitor.routes.replay(match, 0, 12)
    view = visitor.window.current.view
    for seat in (1, 2, 3):
        visitor.press(Key.Key_R)
        assert view.table.seats[seat] is view.table.bottom
        check_cards(view)
    visitor.click("Try from here")
    assert visitor.table.game.people == (3,)
    assert visitor.table.view.table.seats[3] is visitor.table.view.table.bottom


def test_trying_again_branches_into_practice_and_leaves_the_record_alone(visit):
    visitor = visit()
    match = seated(find("klasik", lambda m: m.is_over, hand_count=1), visitor.archive.profile)
    visitor.archive.matches.save(match)
    count = next(n for n in range(20, 40) if match.rewound(0, n).actor == 0)
    visitor.routes.replay(match, 0, count)
    visitor.click("Try from here")
    assert visitor.table.game.match.deal.moves == match.deal.moves[:count]
    while visitor.wait_for_turn():
        visitor.take_turn(lambda legal: legal[-1])
    visitor.click("Close")
    assert visitor.window.current.position.move_count == count
    (stored,) = visitor.archive.matches.history().result().matches
    assert visitor.archive.matches.load(stored.id).result().deal == match.deal
