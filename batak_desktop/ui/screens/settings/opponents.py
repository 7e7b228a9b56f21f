"""Who sits at the table."""

from typing import get_args

from PySide6.QtWidgets import QLineEdit, QWidget

from batak_desktop.game.about import clean_text
from batak_desktop.game.settings import Level
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import LONGEST_NAME, level_name

from .controls import Fields, choice_field, field
from .draft import Draft


def opponent_fields(draft: Draft, alone: bool) -> Fields:
    """In a household, names are changed on the players' page, which keeps them apart."""
    levels = [(level, level_name(level)) for level in get_args(Level)]
    dummy = [(False, tr("I watch")), (True, tr("I play both hands"))]
    return [
        (choice_field(draft, "opponent_level", tr("Opponents"), levels), lambda: True),
        (
            choice_field(draft, "partner_level", tr("Your partner"), levels),
            lambda: draft.rules.teams,
        ),
        (
            choice_field(draft, "play_for_partner", tr("When your partner declares"), dummy),
            lambda: draft.rules.open_dummy,
        ),
        (_name(draft), lambda: alone),
    ]


def _name(draft: Draft) -> QWidget:
    edit = QLineEdit(draft.settings.player_name)
    edit.setObjectName("player_name")
    edit.setAccessibleName(tr("Your name"))
    edit.setPlaceholderText(tr("You"))
    edit.setMaxLength(LONGEST_NAME)
    edit.textEdited.connect(lambda text: draft.set("player_name", clean_text(text)))
    return field(tr("Your name"), edit)
