"""Who sits at a tournament's table, and who makes up its field."""

import random
from collections.abc import Sequence

from batak_desktop.bots import LEVELS
from batak_desktop.engine import Rules
from batak_desktop.game.players import BotPlayer

from ..regulars import REGULARS
from ..seating import as_player

# The same levels sit at every table, so that all results measure one thing. The second is the
# partner, where there is one.
_TABLE = ("casual", "strong", "strong")
# How many of each level, weakest first.
OPEN_FIELD = (2, 2, 1, 2)


def _in_drawn_order(lot: int) -> list[BotPlayer]:
    # Of Python's generator, only `random` is promised to stay the same.
    chance = random.Random(lot)
    return sorted(map(as_player, REGULARS), key=lambda _: chance.random())


def draw_table(lot: int, rules: Rules) -> list[BotPlayer]:
    waiting, table = _in_drawn_order(lot), []
    for level in _TABLE[: rules.seats - 1]:
        table.append(next(each for each in waiting if each.level == level))
        waiting.remove(table[-1])
    return table


def draw_field(lot: int, table: Sequence[BotPlayer], counts: Sequence[int]) -> list[BotPlayer]:
    seated = {each.name for each in table}
    waiting = [each for each in _in_drawn_order(lot) if each.name not in seated]
    return [
        member
        for level, count in zip(LEVELS, counts, strict=True)
        for member in [each for each in waiting if each.level == level][:count]
    ]
