"""The Game tab: the games on the cloth, and a form for the chosen one."""

from functools import partial
from typing import get_args

from PySide6.QtWidgets import QLineEdit, QWidget

from batak_desktop.engine.rules import MAX_HANDS, in_force
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.game.players import Level
from batak_desktop.ui.kit.controls.choice import ChoiceGrid
from batak_desktop.ui.kit.controls.cloth import Cloth, Form, ruling
from batak_desktop.ui.kit.controls.layouts import add, column, row
from batak_desktop.ui.kit.controls.widgets import label
from batak_desktop.ui.screens.help.game_tile import GameTile
from batak_desktop.ui.screens.help.house_words import rule_example, value_name
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import game_name, game_summary, level_name

from .controls import (
    Fields,
    Fold,
    NumberEdit,
    add_fields,
    bound,
    choice,
    choice_field,
    field,
    refusal,
    shown_when,
)
from .draft import Draft
from .house import choices
from .rule_sets import RuleSets


def rule_fields(draft: Draft) -> Fields:
    """The rules that a table settles before it sits down."""
    teams = [(False, tr("Each alone")), (True, tr("With partners"))]
    yans = [(yan, value_name("yan", yan)) for yan in choices(draft.rules, "yan")]
    yan_note = label(role="note", wrap=True)
    draft.watch(lambda: yan_note.setText(rule_example("yan", draft.rules)))
    return [
        (field(tr("House rules"), RuleSets(draft)), lambda: True),
        (Length(draft), lambda: True),
        (
            choice_field(draft, "teams", tr("Partners"), teams),
            lambda: in_force(draft.rules, "teams"),
        ),
        (
            choice_field(draft, "yan", tr("Yan: overtricks that sink you"), yans, yan_note),
            lambda: in_force(draft.rules, "yan"),
        ),
    ]


class GameSection(Cloth):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft.settings.felt)
        self._draft = draft
        name, summary = label(role="title", wrap=True), label(role="note", wrap=True)
        draft.watch(lambda: name.setText(game_name(draft.rules)))
        draft.watch(lambda: summary.setText(game_summary(draft.rules)))
        form = Form(column(name, summary, spacing=0), ruling())
        match_fields = [
            (self._rated(), lambda: draft.rules.rated),
            (self._seed_fold(), lambda: not draft.rated),
        ]
        fields = [*rule_fields(draft), *opponent_fields(draft), *match_fields]
        add_fields(draft, form.lines, fields)
        self.centrepiece = game_choice(draft)
        add(self.box, (self.centrepiece, 1), (form, 1))

    @property
    def seed(self) -> str | None:
        return None if self._draft.rated else self.seed_edit.text().strip() or None

    def _rated(self) -> QWidget:
        draft, note = self._draft, label(role="note", wrap=True)
        notes = {
            True: tr("Moves your rating. No hints and no undo."),
            False: tr("Hints and undo are allowed. Your rating stays as it is."),
        }
        draft.watch(lambda: note.setText(notes[draft.settings.rated]))
        kinds = [(False, tr("Unrated")), (True, tr("Rated"))]
        return choice_field(draft, "rated", tr("Kind of match"), kinds, note)

    def _seed_fold(self) -> Fold:
        self.seed_edit = QLineEdit()
        self.seed_edit.setAccessibleName(tr("Seed"))
        self.seed_edit.setPlaceholderText(tr("Any word, or the seed of an earlier match"))
        note = tr(
            "The same seed always deals the same cards, so you and a friend can play the same "
            "match. It is marked as assisted."
        )
        return Fold(tr("Play from a seed"), label(note, "note", wrap=True), self.seed_edit)


def game_choice(draft: Draft) -> QWidget:
    """Three rows, as around a medallion."""
    options = [(name, GameTile(name)) for name in VARIANTS]
    games = bound(draft, "variant", ChoiceGrid(tr("Game", "variant"), options, None))
    tiles = list(games.buttons.values())
    outer = round(len(tiles) / 3)
    across = max(outer, len(tiles) - 2 * outer)
    rows = column(spacing=0)
    for part in (tiles[:outer], tiles[outer:-outer], tiles[-outer:]):
        # The short rows have room for long names.
        side, share = (None, across - len(part)), 2 if len(part) == across else 3
        rows.addLayout(row(side, *((tile, share) for tile in part), side, spacing=0), 1)
    games.box.addLayout(rows)
    return games


class Length(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()

        def is_usual(count: int) -> bool:
            return count in draft.rules.game.hand_counts

        name = tr("Number of hands")
        counts = sorted({count for game in VARIANTS.values() for count in game.hand_counts})
        usual = choice(draft, "hand_count", name, [(count, str(count)) for count in counts])
        for count, each in usual.buttons.items():
            shown_when(draft, each, partial(is_usual, count))
        other = NumberEdit(draft, "hand_count", tr("Any number of hands"), is_usual)
        other.setPlaceholderText(f"1–{MAX_HANDS}")

        def mark() -> None:
            other.setProperty("role", "" if is_usual(draft.rules.hand_count) else "chosen")
            other.style().polish(other)

        draft.watch(mark)
        hands = field(name, row((usual, 1), other, spacing=4), refusal(draft, "hand_count"))
        points = row(NumberEdit(draft, "target_score", tr("Target score")), None)
        target = field(tr("Target score"), points, refusal(draft, "target_score"))
        self.setLayout(column(hands, target))
        shown_when(draft, hands, lambda: draft.rules.target_score is None)
        shown_when(draft, target, lambda: draft.rules.target_score is not None)


def opponent_fields(draft: Draft) -> Fields:
    levels = [(level, level_name(level)) for level in get_args(Level)]
    return [
        (choice_field(draft, "opponent_level", tr("Opponents"), levels), lambda: True),
        (
            choice_field(draft, "partner_level", tr("Your partner"), levels),
            lambda: draft.rules.teams,
        ),
    ]
