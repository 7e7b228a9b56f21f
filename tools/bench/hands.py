"""Plays saved matches of ten hands by mouse, while tools.bench.window reads the memory."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtWidgets import QApplication

from batak_desktop.bots.heuristic import rules_of_thumb
from batak_desktop.game.reviews.judgement import JudgedHand
from batak_desktop.ui.shell import background_judge
from batak_desktop.ui.table.scene.pace import INSTANT, SPEEDS
from batak_desktop.unused_modules import leave_out_numpy
from tools.visitor import Visitor, pause, wait_until

# Seconds. The dummy waits for a whole hand.
PATIENCE = 300


@contextmanager
def started(level: str) -> Iterator[Visitor]:
    """As the `batak` command starts, at 1280×800."""
    leave_out_numpy()
    QApplication(["bench", "-style", "fusion"])
    with tempfile.TemporaryDirectory() as folder:
        visitor = Visitor(
            Path(folder), (1280, 800), language="en", opponent_level=level, partner_level=level
        )
        visitor.batak.show()
        visitor.window.update()
        pause(1000)
        try:
            yield visitor
        finally:
            visitor.quit()


def take_turns(visitor: Visitor, most: int) -> None:
    """By rules of thumb, until the hand ends."""
    for _ in range(most):
        while not (visitor.table.turn.is_open or visitor.table.ending):
            pause(25)  # Looking more often would be most of the run's work.
        if not visitor.wait_for_turn(PATIENCE):
            return
        move = rules_of_thumb.choose(visitor.table.game.player_view)
        visitor.take_turn(lambda _: move)  # noqa: B023


def play(visitor: Visitor, hands: int) -> Iterator[int]:
    """Gives each hand's number while it is being judged."""
    SPEEDS["none"] = INSTANT  # Even that speed leaves time to see each trick.
    background_judge.PAUSE_MS = 0
    visitor.choose(speed="none", house_rules={"esli_ihale": {"hand_count": 10}})
    for hand in range(1, hands + 1):
        if hand % 10 == 1:
            visitor.routes.home()
            visitor.routes.new_game()
        else:
            visitor.table.onward()[-1][1]()
        take_turns(visitor, 99)
        wait_until(lambda: visitor.table.ending)
        pause(200)
        yield hand
        while visitor.batak.services.judge.waiting:
            pause(100)
    judged = len(visitor.archive.documents.all(JudgedHand).result())
    print(f"{judged} hands were judged", file=sys.stderr)


if __name__ == "__main__":
    with started(sys.argv[2]) as player:
        for number in play(player, int(sys.argv[1])):
            print(number, flush=True)
        sys.stdin.read()  # The last hand's memory may not have been read yet.
