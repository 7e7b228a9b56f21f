"""The folded list of house rules."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QSpinBox, QWidget

from batak_desktop.engine.rules import FORCED_SEATS, TRUMP_LEADS, standard_rules
from batak_desktop.engine.variants import PRESETS, RuleValue
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.widgets import Choice, button, column, divider, label, row
from batak_desktop.ui.screens.help.card_row import show_cards_in
from batak_desktop.ui.screens.help.house_words import (
    differences,
    preset_name,
    rule_example,
    rule_names,
    value_name,
)
from batak_desktop.ui.text.language import tr

from .controls import Fold, Line, Switch, shown_when, switch
from .draft import STANDARD, Draft

YANS = (1, 2, 3, None)
_LARGEST_TARGET = 99_999


def house_summary(draft: Draft) -> str:
    if draft.preset is None:
        return tr("{count} changed").format(count=len(differences(draft.rules)))
    return _preset_title(draft.preset)


def _preset_title(preset: str) -> str:
    return tr("Standard") if preset == STANDARD else preset_name(preset)


class _Picker(QComboBox):
    def __init__(self, draft: Draft, rule: str, values: Callable[[], Sequence[RuleValue]]) -> None:
        super().__init__()
        self._draft, self._rule, self._values = draft, rule, values
        self._shown: Sequence[RuleValue] = ()
        self.setObjectName(rule)
        self.setAccessibleName(rule_names()[rule])
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMinimumWidth(6 * theme.text_size())
        self.activated.connect(lambda index: draft.set(rule, self._shown[index]))
        draft.watch(self._show)

    def _show(self) -> None:
        if (values := self._values()) != self._shown:
            self._shown = values
            self.clear()
            self.addItems([value_name(self._rule, value) for value in values])
        value = self._draft.get(self._rule)
        self.setCurrentIndex(values.index(value) if value in values else -1)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling the page past a rule must not change it."""
        event.ignore()


class _Target(QSpinBox):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self.setAccessibleName(tr("Target score"))
        self.setRange(1, _LARGEST_TARGET)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.valueChanged.connect(lambda value: draft.set("target_score", value))
        self.switch = Switch(rule_names()["target_score"])
        self.switch.setObjectName("target_score")
        self.switch.clicked.connect(self._flip)

    def _flip(self, on: bool) -> None:
        usual = 51 if self._draft.rules.trick_points == 1 else 500
        self._draft.set("target_score", usual if on else None)

    def show_target(self) -> None:
        target = self._draft.rules.target_score
        self.switch.setChecked(target is not None)
        self.setVisible(target is not None)
        if target not in (None, self.value()):
            with QSignalBlocker(self):
                self.setValue(min(target or 1, _LARGEST_TARGET))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class RuleLine(QWidget):
    """One house rule. While it differs from the standard it says so, and can be reset."""

    def __init__(self, draft: Draft, rule: str, parent: QWidget) -> None:
        super().__init__(parent)
        self._draft, self._rule = draft, rule
        name = rule_names()[rule]
        self.reset = button(tr("Reset"), self._reset, "quiet", "undo")
        self.reset.setAccessibleName(tr("Reset: {rule}").format(rule=name))
        controls = self._controls(name)
        self.line = Line(name, name, self.reset, *controls)
        self.mark = label(role="note", wrap=True)
        self.mark.setStyleSheet(f"color: {theme.BRASS};")
        self.line.words.addWidget(self.mark)
        self.setLayout(column(divider(), self.line, spacing=10))
        if isinstance(controls[0], _Target):
            draft.watch(controls[0].show_target)
        draft.watch(self._show)

    def _controls(self, name: str) -> list[QWidget]:
        draft = self._draft
        if self._rule == "target_score":
            target = _Target(draft)
            return [target, target.switch]
        values: dict[str, Callable[[], Sequence[RuleValue]]] = {
            "trump_lead": lambda: TRUMP_LEADS,
            "forced_seat": lambda: FORCED_SEATS,
            "yan": lambda: YANS,
            "defenders_min": lambda: (1, 2),
            "min_bid": lambda: range(1, draft.rules.trick_count + 1),
            "forced_bid": lambda: (None, *range(1, (draft.rules.min_bid or 0) + 1)),
        }
        if self._rule in values:
            return [_Picker(draft, self._rule, values[self._rule])]
        return [switch(draft, self._rule, name)]

    def _reset(self) -> None:
        if self.reset.hasFocus():
            self.line.control.setFocus()
        self._draft.set(self._rule, standard_rules(self._draft.rules.variant)[self._rule])

    def _show(self) -> None:
        rules, rule = self._draft.rules, self._rule
        self.setVisible(rule in rules.game.house_rules)
        if self.isHidden():
            return
        standard = standard_rules(rules.variant)[rule]
        differs = getattr(rules, rule) != standard
        mark = tr("Changed. Standard: {value}").format(value=value_name(rule, standard))
        example = rule_example(rule, rules)
        show_cards_in(self.line.note, example)
        self.line.control.setAccessibleDescription(f"{example} {mark}" if differs else example)
        self.mark.setText(f"● {mark}")
        self.mark.setVisible(differs)
        self.reset.setVisible(differs)


class HouseRules(Fold):
    def __init__(self, draft: Draft) -> None:
        super().__init__(tr("House rules"))
        names = dict.fromkeys([STANDARD, *(name for each in PRESETS.values() for name in each)])
        presets = Choice(tr("Preset"), [(name, _preset_title(name)) for name in names], None)
        presets.setObjectName("preset")
        presets.chosen.connect(lambda name: draft.set_rules(draft.presets[name]))
        note = tr("Each game remembers its own rules. In the examples, spades are trump.")
        top = row(presets)
        top.insertWidget(0, label(note, "note", wrap=True), 1)
        self.inside.addLayout(top)
        self.lines = {rule: RuleLine(draft, rule, self.content) for rule in rule_names()}
        for line in self.lines.values():
            self.inside.addWidget(line)
        for name, each in presets.buttons.items():
            shown_when(draft, each, lambda name=name: name in draft.presets)  # type: ignore[misc]
        draft.watch(lambda: presets.set_value(draft.preset))
        draft.watch(lambda: self.set_summary(house_summary(draft)))
