"""Nothing runs while the game waits for the player, and with no animation nothing ever moves."""

import pytest
from PySide6.QtCore import QAbstractAnimation, QTimer

from tests.positions import find, my_call, my_card, sit
from tools.visitor import wait_until

WAITS = {
    "a call": my_call,
    "a card": lambda match: my_card(match) and match.deal.dummy == 1,
    "the next hand": lambda match: match.deal.scores,
    "another match": lambda match: match.is_over,
}


def running(widget):
    timers = [each for each in widget.findChildren(QTimer) if each.isActive()]
    animations = widget.findChildren(QAbstractAnimation)
    return timers + [each for each in animations if each.state() is not each.State.Stopped]


@pytest.mark.parametrize("waits_for", WAITS)
def test_every_timer_stops_while_the_table_waits(visit, waits_for):
    visitor = visit(speed="fast", card_counter=True)
    table = sit(visitor, find("esli_ihale", WAITS[waits_for], hand_count=2))
    assert running(table)
    # The window's look at the date is the one timer that never stops.
    visitor.window._date_check.stop()
    wait_until(lambda: table.animator.at_rest and not running(visitor.window))
    assert table.turn.is_open or table.ending


def test_with_no_animation_no_card_flies_and_no_pen_writes(visit):
    visitor = visit()
    table = sit(visitor, find("ihale", lambda match: len(match.deal.tricks) == 9))
    moved = []
    table.view.laid_out.connect(lambda: moved.append(table.view.motion.moving))
    while visitor.wait_for_turn():
        visitor.take_turn(lambda legal: legal[0])
    assert len(moved) > 12
    assert not any(moved)
    assert not running(table.ending)
