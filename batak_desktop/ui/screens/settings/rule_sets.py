"""Whole sets of rules in one click: the presets, and those that a table has saved."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QSizePolicy, QWidget

from batak_desktop.game.about import clean_text
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.choice import ChoiceGrid
from batak_desktop.ui.kit.controls.layouts import clear, column, row
from batak_desktop.ui.kit.controls.overlay import Overlay, confirm
from batak_desktop.ui.kit.controls.tab_order import order_tabs
from batak_desktop.ui.kit.controls.widgets import label, plain_tip
from batak_desktop.ui.text.language import lower, tr
from batak_desktop.ui.text.words import LONGEST_NAME, game_name, match_length

from .controls import ink_button, shown_when
from .draft import Draft, RuleSet


class RuleSets(QWidget):
    """The game's presets, then the saved rules of every game, in rows."""

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self._offered: tuple[list[RuleSet], int] | None = None
        self._box = column()
        self.setLayout(self._box)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        draft.watch(self._show)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show()

    def _show(self) -> None:
        sets = self._draft.rule_sets
        ems = self.width() // theme.text_size()
        across = max(2, ems // 14, min(len(sets), ems // 8))
        had_keyboard = any(each.hasFocus() for each in self.findChildren(QWidget))
        if self._offered != (list(sets), across):
            self._offered = list(sets), across
            self._build(across)
        chosen = self._draft.rule_set
        self._choice.set_value(chosen)
        if had_keyboard and chosen:
            self._choice.buttons[chosen].setFocus()
        room = self.width() // across - 2 * theme.text_size() - 4
        for each, rules in sets.items():
            shown, about = self._choice.buttons[each], f"{game_name(rules)}, {match_length(rules)}"
            title = shown.fontMetrics().elidedText(each.title, Qt.TextElideMode.ElideRight, room)
            shown.setText(title.replace("&", "&&"))
            shown.setAccessibleName(each.title)
            if each.saved:
                shown.setAccessibleDescription(about)
                shown.setToolTip(plain_tip(f"{each.title}: {about}"))

    def _build(self, across: int) -> None:
        clear(self._box)
        self._choice = ChoiceGrid(tr("House rules"), [(s, "") for s in self._draft.rule_sets], None)
        self._choice.setObjectName("rule_set")
        self._choice.chosen.connect(self._draft.choose)
        grid = QGridLayout()
        grid.setSpacing(4)
        for place in range(across):
            grid.setColumnStretch(place, 1)
        for index, each in enumerate(self._choice.buttons.values()):
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            grid.addWidget(each, *divmod(index, across))
        self._choice.box.addLayout(grid)
        self._box.addWidget(self._choice)
        self._choice.show()
        order_tabs(self)


class SavingButtons(QWidget):
    """Saves the rules as they stand; renames or deletes the saved ones that are in use."""

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self._save = ink_button(tr("Save these rules"), self._ask_to_save, "plus")
        rename = ink_button(tr("Rename"), self._ask_to_rename, "pencil")
        delete = ink_button(tr("Delete"), self._ask_to_delete, "bin")
        self.setLayout(row(self._save, rename, delete, spacing=0))
        for each in (rename, delete):
            shown_when(draft, each, lambda: self._in_use)
        shown_when(draft, self._save, lambda: not self._in_use)
        self._rename = rename

    @property
    def _in_use(self) -> str:
        chosen = self._draft.rule_set
        return chosen.name if chosen and chosen.saved else ""

    def _ask_to_save(self) -> None:
        def save(name: str) -> None:
            self._draft.save_as(name)
            self._rename.setFocus()

        _NameDialog(self, self._draft, tr("Save these rules"), "", save)

    def _ask_to_rename(self) -> None:
        old = self._in_use
        _NameDialog(self, self._draft, tr("Rename"), old, lambda new: self._draft.rename(old, new))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self._draft.forget(name)
            (self._rename if self._in_use else self._save).setFocus()

        name = self._in_use
        text = tr("“{name}” is taken off the list. The rules stay set as they are.")
        confirm(
            self.window(), tr("Delete saved rules"), text.format(name=name), tr("Delete"), delete
        )


class _NameDialog(Overlay):
    def __init__(
        self, opener: QWidget, draft: Draft, title: str, old: str, on_named: Callable[[str], None]
    ) -> None:
        self._draft, self._old, self._name = draft, old, old
        self._edit = QLineEdit(old)
        self._edit.setAccessibleName(tr("Name of the rules"))
        self._edit.setPlaceholderText(tr("Our table"))
        self._edit.setMaxLength(LONGEST_NAME)
        self._note = label(role="note", wrap=True)
        super().__init__(opener.window(), title, self._edit, self._note)
        self._agree = self.answer("", lambda: on_named(self._name), "primary")
        self.body.addLayout(row(None, self.answer(tr("Cancel")), self._agree))
        self._edit.textChanged.connect(self._check)
        self._edit.returnPressed.connect(self._agree.click)
        self._check()
        self._edit.selectAll()
        self.open(self._edit)

    def _check(self) -> None:
        typed = " ".join(clean_text(self._edit.text()).split())
        presets = (each.title for each in self._draft.rule_sets if not each.saved)
        saved = [name for name in self._draft.settings.saved_rules if name != self._old]
        same = next((name for name in (*saved, *presets) if lower(name) == lower(typed)), None)
        replaces = same in saved and not self._old
        self._name = same or typed
        if replaces:
            note = tr("These rules will take the place of those saved under this name.")
        elif same:
            note = tr("That name is in use.")
        else:
            note = tr("The game, its length and its rules are kept, for everyone who plays here.")
        self._note.setText(note)
        self._edit.setAccessibleDescription(note)
        self._agree.setText(tr("Replace") if replaces else tr("Save"))
        self._agree.setEnabled(bool(typed) and (replaces or not same))
