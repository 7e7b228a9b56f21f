"""The settings while they are being changed. Every control reads and writes through this."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from batak_desktop.engine.rules import Rules, standard_rules
from batak_desktop.engine.variants import PRESETS
from batak_desktop.storage.settings import Settings
from batak_desktop.ui.screens.help.house_words import rule_names

STANDARD = "standard"


class Draft(QObject):
    changed = Signal(object)

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.settings = settings
        self.rules = settings.rules()
        self._watchers: list[Callable[[], object]] = []

    @property
    def rated(self) -> bool:
        return self.settings.rated and self.rules.rated

    @property
    def presets(self) -> dict[str, dict[str, Any]]:
        """The value of every house rule under each of this variant's presets."""
        standard = standard_rules(self.rules.variant)
        house = {rule: standard[rule] for rule in rule_names()}
        named = {STANDARD: {}, **PRESETS.get(self.rules.variant, {})}
        return {name: {**house, **changes} for name, changes in named.items()}

    @property
    def preset(self) -> str | None:
        now = self.rules.to_dict().items()
        return next((name for name, rules in self.presets.items() if rules.items() <= now), None)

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
        # The two bids limit each other, so the one that was not touched gives way.
        if values["forced_bid"] and values["forced_bid"] > values["min_bid"]:
            if "min_bid" in changes:
                values["forced_bid"] = values["min_bid"]
            else:
                values["min_bid"] = values["forced_bid"]
        rules = Rules.from_dict(values)
        standard = standard_rules(rules.variant)
        own = {rule: values[rule] for rule in standard if values[rule] != standard[rule]}
        tables = {**self.settings.house_rules, rules.variant: own}
        self._adopt(replace(self.settings, house_rules={v: r for v, r in tables.items() if r}))

    def _adopt(self, settings: Settings) -> None:
        if settings == self.settings:
            return
        self.settings, self.rules = settings, settings.rules()
        for show in self._watchers:
            show()
        self.changed.emit(settings)
