"""The regulars' own words, from resources/regulars/, where each is written in both languages."""

import random
import tomllib
from functools import cache

from batak_desktop.assets import asset
from batak_desktop.game.regulars import Regular
from batak_desktop.game.talk import Remark

from .language import current_language

# In Turkish, and in English.
_Line = tuple[str, str]
# Sayings that belong to the whole coffee house.
_ANYONE = "anyone"


@cache
def script(key: str) -> dict[str, list[_Line]]:
    tables = tomllib.loads(asset("regulars", f"{key}.toml").read_text(encoding="utf-8"))
    return {heading: list(lines.items()) for heading, lines in tables.items()}


def _spoken(line: _Line) -> str:
    return line[0] if current_language() == "tr" else line[1]


def trade_of(regular: Regular) -> str:
    """What they do, and where they are from."""
    return _spoken(script(regular.key)["trade"][0])


def about(regular: Regular) -> str:
    return _spoken(script(regular.key)["about"][0])


class LinePicker:
    """Remembers what has been said, so that no line comes again until the others have been used."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)
        self._said: list[_Line] = []

    def words_for(self, remark: Remark) -> str:
        own = script(remark.regular.key)[remark.occasion]
        common = script(_ANYONE)[remark.occasion]
        for lines in (own, common):
            if fresh := [line for line in lines if line not in self._said]:
                line = self._random.choice(fresh)
                break
        else:
            line = min(own + common, key=self._said.index)
            self._said.remove(line)
        self._said.append(line)
        return _spoken(line)


# One for as long as the game is open, so that a new match does not start the lines afresh.
words_for = LinePicker().words_for
