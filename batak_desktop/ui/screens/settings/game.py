"""The Game tab: the games on the cloth, and a form for the chosen one."""

from PySide6.QtWidgets import QLineEdit, QWidget

from batak_desktop.engine.rules import in_force
from batak_desktop.ui.kit.controls.cloth import Cloth, Form, ruling
from batak_desktop.ui.kit.controls.widgets import add, column, label
from batak_desktop.ui.screens.help.house_words import rule_example, value_name
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import game_name, game_summary

from .controls import Fields, Fold, add_fields, choice_field, field
from .draft import Draft
from .games import game_choice
from .house import choices
from .length import Length
from .opponents import opponent_fields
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
