"""The House rules tab: every rule that applies, by the part of the game that it bears on."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from batak_desktop.engine.rules import Rules, allowed_values, in_force, standard_rules
from batak_desktop.engine.variants import RuleValue
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.cloth import Cloth, Columns, Form, ruling
from batak_desktop.ui.kit.controls.layouts import column, row
from batak_desktop.ui.kit.controls.widgets import label
from batak_desktop.ui.screens.help.card_row import show_cards_in
from batak_desktop.ui.screens.help.game_tile import game_list
from batak_desktop.ui.screens.help.house_words import (
    rule_example,
    rule_groups,
    rule_names,
    value_name,
)
from batak_desktop.ui.text.language import tr

from .controls import (
    NumberEdit,
    RulePicker,
    SettingLine,
    Switch,
    bound,
    group,
    ink_button,
    refusal,
    shown_when,
    switch,
)
from .draft import Draft
from .rule_sets import RuleSets, SavingButtons


def choices(rules: Rules, rule: str) -> tuple[RuleValue, ...]:
    """What is offered for a rule. A forced bid that is too high is refused when it is picked."""
    if rules.has_auction:
        rules = replace(rules, min_bid=rules.trick_count)
    values, optional = allowed_values(rules, rule)
    return (*values, None) if optional else tuple(values)


class RuleLine(QWidget):
    """One house rule. While it differs from the standard it says so, and can be reset."""

    def __init__(self, draft: Draft, rule: str, name: str) -> None:
        super().__init__()
        self._draft, self._rule = draft, rule
        self.line = SettingLine(name, name, *self._controls(name))
        for number in self.line.findChildren(NumberEdit):
            shown_when(draft, number, lambda: draft.get(rule))
        self.mark = label(role="mark", wrap=True)
        self.reset = ink_button(tr("Reset"), self._reset, "undo")
        self.reset.setAccessibleName(tr("Reset: {rule}").format(rule=name))
        change = row((self.mark, 1), self.reset)
        words = column(self.line, change, refusal(draft, rule), spacing=0)
        self.setLayout(column(words, ruling(), spacing=theme.text_size() // 2))
        draft.watch(self._show)

    def _controls(self, name: str) -> list[QWidget]:
        draft, rule = self._draft, self._rule
        if isinstance(draft.get(rule), bool):
            return [switch(draft, rule, name)]
        if rule == "target_score":
            return _target(draft, name)

        def options() -> dict[RuleValue, str]:
            return {value: value_name(rule, value) for value in choices(draft.rules, rule)}

        return [RulePicker(draft, rule, name, options)]

    def _reset(self) -> None:
        if self.reset.hasFocus():
            self.line.control.setFocus()
        self._draft.set(self._rule, standard_rules(self._draft.rules.variant)[self._rule])

    def _show(self) -> None:
        rules, rule = self._draft.rules, self._rule
        if not in_force(rules, rule):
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


def _target(draft: Draft, name: str) -> list[QWidget]:
    def flip(on: bool) -> None:
        # İhale's declarer scores in tens even where the others score in ones.
        in_ones = draft.rules.trick_points == 1 and not in_force(draft.rules, "yan")
        draft.set("target_score", (51 if in_ones else 500) if on else None)

    points, to_target = NumberEdit(draft, "target_score", tr("Target score")), Switch(name)
    to_target.setObjectName("target_score")
    to_target.clicked.connect(flip)
    draft.watch(lambda: to_target.setChecked(draft.rules.target_score is not None))
    return [points, to_target]


class HouseRules(Columns):
    """To be put on a `Form`."""

    def __init__(self, draft: Draft) -> None:
        self.lines = {rule: RuleLine(draft, rule, name) for rule, name in rule_names().items()}
        groups = {
            group(title, *(self.lines[rule] for rule in rules)): rules
            for title, rules in rule_groups().items()
        }
        super().__init__(29, *groups)

        def show() -> None:
            for rule, line in self.lines.items():
                line.setVisible(in_force(draft.rules, rule))
            for part, rules in groups.items():
                part.setVisible(any(in_force(draft.rules, rule) for rule in rules))

        draft.watch(show)
        # Only with the game, so that no rule leaves its column from under the pointer.
        self._variant = draft.rules.variant
        draft.watch(lambda: self._rearrange_for(draft.rules.variant))

    def _rearrange_for(self, variant: str) -> None:
        if variant != self._variant:
            self._variant = variant
            self.arrange()


def house_section(draft: Draft) -> Cloth:
    note = tr("Each game remembers its own rules. In the examples, spades are trump.")
    top = row((label(note, "note", wrap=True), 1), SavingButtons(draft))
    games = bound(draft, "variant", game_list(draft.rules.variant))
    form = Form(RuleSets(draft), top, HouseRules(draft), None)
    return Cloth(draft.settings.felt, (games, 1), (form, 4))
