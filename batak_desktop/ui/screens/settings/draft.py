"""The settings while they are being changed. Every control reads and writes through this."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace as replace_rules
from typing import Any, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from batak_desktop.engine import Rules, RulesError
from batak_desktop.engine.rules import changed_rules, in_force, short_form
from batak_desktop.engine.variants import PRESETS
from batak_desktop.game.settings import Settings
from batak_desktop.ui.screens.help.house_words import differences, preset_name
from batak_desktop.ui.text.language import alphabetical, tr

STANDARD = "standard"


class RuleSet(NamedTuple):
    """A preset's key, or the name under which a table saved its rules."""

    name: str
    saved: bool = False

    @property
    def title(self) -> str:
        return self.name if self.saved else preset_name(self.name)


class Draft(QObject):
    changed = Signal(object)

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        # The rule that the engine has just refused, until the next change.
        self.refused: str | None = None
        self._last_chosen: RuleSet | None = None
        self._watchers: list[Callable[[], object]] = []
        self._take(settings)

    @property
    def rated(self) -> bool:
        return self.settings.rated and self.rules.rated

    @property
    def rule_set(self) -> RuleSet | None:
        """The one in use. Of several that are alike: the last chosen, else a saved one."""
        now = _meaning(self.rules)
        alike = [each for each, rules in self.rule_sets.items() if _meaning(rules) == now]
        return max(alike, key=lambda each: (each == self._last_chosen, each.saved), default=None)

    @property
    def house_summary(self) -> str:
        """Empty under the standard rules."""
        if (chosen := self.rule_set) == RuleSet(STANDARD):
            return ""
        changed = tr("{count} changed").format(count=len(differences(self.rules)))
        return tr("House rules: {summary}").format(summary=chosen.title if chosen else changed)

    def watch(self, show: Callable[[], object]) -> None:
        """Calls `show` now and after every change."""
        self._watchers.append(show)
        show()

    def get(self, key: str) -> Any:
        """A setting, or a rule of the chosen variant."""
        return getattr(self.settings if hasattr(self.settings, key) else self.rules, key)

    def set(self, key: str, value: object) -> None:
        if hasattr(self.settings, key):
            self._adopt(replace(self.settings, **{key: value}))
        else:
            self.set_rules({key: value})

    def set_rules(self, changes: Mapping[str, Any]) -> None:
        values = {**self.rules.to_dict(), **changes}
        # A lower opening bid takes the forced bid down with it.
        if "min_bid" in changes and values["forced_bid"]:
            values["forced_bid"] = min(values["forced_bid"], values["min_bid"])
        try:
            rules = Rules.from_dict(values)
        except RulesError as error:
            self._adopt(self.settings, error.rule)
        else:
            self._play_by(rules)

    def choose(self, rule_set: RuleSet) -> None:
        self._last_chosen = rule_set
        self._play_by(self.rule_sets[rule_set])

    def save_as(self, name: str) -> None:
        self._last_chosen = RuleSet(name, saved=True)
        self.set("saved_rules", {**self.settings.saved_rules, name: short_form(self.rules)})

    def rename(self, old: str, new: str) -> None:
        self._last_chosen = RuleSet(new, saved=True)
        saved = self.settings.saved_rules.items()
        self.set("saved_rules", {new if name == old else name: own for name, own in saved})

    def forget(self, name: str) -> None:
        saved = self.settings.saved_rules.items()
        self.set("saved_rules", {other: own for other, own in saved if other != name})

    def _play_by(self, rules: Rules) -> None:
        tables = {**self.settings.house_rules, rules.variant: changed_rules(rules)}
        house_rules = {variant: own for variant, own in tables.items() if own}
        self._adopt(replace(self.settings, variant=rules.variant, house_rules=house_rules))

    def _adopt(self, settings: Settings, refused: str | None = None) -> None:
        differs = settings != self.settings
        self.refused = refused
        self._take(settings)
        for show in self._watchers:
            show()
        if differs:
            self.changed.emit(settings)

    def _take(self, settings: Settings) -> None:
        self.settings, self.rules = settings, settings.rules()
        # A preset leaves the length and the partners as they are.
        standard = Rules.for_variant(
            settings.variant, hand_count=self.rules.hand_count, teams=self.rules.teams
        )
        presets: dict[str, Any] = {STANDARD: {}, **PRESETS.get(settings.variant, {})}
        self.rule_sets = {
            RuleSet(name): replace_rules(standard, **changes) for name, changes in presets.items()
        }
        for name in sorted(settings.saved_rules, key=alphabetical):
            # Rules from a later release stay in the file, but cannot be offered.
            with suppress(RulesError):
                self.rule_sets[RuleSet(name, True)] = Rules.from_dict(settings.saved_rules[name])


def _meaning(rules: Rules) -> tuple[str, dict[str, Any]]:
    changes = changed_rules(rules).items()
    return rules.variant, {rule: value for rule, value in changes if in_force(rules, rule)}
