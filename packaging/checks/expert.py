"""A hand against `expert`, played by real keys as a player would."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from checks.keyboard import keyboard_at, stored
from checks.playing import expect

_SETTINGS = {
    "variant": "klasik",
    "house_rules": {"klasik": {"hand_count": 1}},
    "opponent_level": "expert",
    "speed": "none",
}


def plays_against_expert(batak: Callable[..., str], folder: Path, display: str, what: str) -> None:
    """`batak` runs the game on that display, in `folder`, and returns what it printed."""
    data = Path(mkdtemp(prefix="ustaya karşı ", dir=folder))
    data.chmod(0o777)  # The player may be another user.
    (data / "settings.json").write_text(json.dumps(_SETTINGS), "utf-8")
    results = partial(stored, data, "SELECT summary FROM results")

    def finished() -> list[Any]:
        return [each for each in results() if each["status"] == "finished"]

    with keyboard_at(display) as keys, keys.session(partial(batak, "--data-dir", data.name)):
        keys.play_until(finished, "a hand is played to its end")
    levels = [player.get("level") for player in finished()[0]["players"]]
    expect(levels.count("expert") == 3, f"{what} plays a hand against three experts")
