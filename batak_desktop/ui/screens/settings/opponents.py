"""How well the regulars play."""

from typing import get_args

from batak_desktop.game.players import Level
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import level_name

from .controls import Fields, choice_field
from .draft import Draft


def opponent_fields(draft: Draft) -> Fields:
    levels = [(level, level_name(level)) for level in get_args(Level)]
    return [
        (choice_field(draft, "opponent_level", tr("Opponents"), levels), lambda: True),
        (
            choice_field(draft, "partner_level", tr("Your partner"), levels),
            lambda: draft.rules.teams,
        ),
    ]
