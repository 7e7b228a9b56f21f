"""The player's choices, and the file that keeps them."""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from ..engine import RecordError, Rules, RulesError
from ..engine.variants import VariantName
from .about import Level as Level
from .about import clean_text, new_id, now
from .files import read_json, write_json

FORMAT = 1
SETTINGS_NAME = "settings.json"


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    """Change these with `msgspec.structs.replace`. A new field needs only a type and a default."""

    # Empty follows the system.
    language: Literal["", "tr", "en"] = ""
    player_name: str = ""
    variant: VariantName = "esli_ihale"
    # By variant, the rules that differ from its defaults.
    house_rules: dict[str, dict[str, Any]] = {}
    # By the name that a table gave them: a variant, and the rules that differ from its defaults.
    saved_rules: dict[str, dict[str, Any]] = {}
    opponent_level: Level = "strong"
    partner_level: Level = "strong"
    rated: bool = False
    play_for_partner: bool = False
    speed: Literal["slow", "normal", "fast", "none"] = "normal"
    confirm_card: bool = False
    auto_play: bool = False
    sort_order: Literal["descending", "ascending"] = "descending"
    trump_first: bool = False
    four_colour: bool = False
    felt: Literal["green", "blue", "red", "charcoal"] = "green"
    card_back: Literal["cobalt", "coral", "turquoise"] = "cobalt"
    large_text: bool = False
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 60
    muted: bool = False
    card_counter: bool = False
    # The window's, in base64.
    geometry: Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9+/=]*$", max_length=4096)] = ""

    def rules(self, variant: str | None = None) -> Rules:
        variant = variant or self.variant
        return Rules.for_variant(variant, **_sound(variant, self.house_rules.get(variant)))


def settings_from(given: dict[str, Any]) -> tuple[Settings, list[str]]:
    """The settings, and the names of those that were bad and have their defaults."""
    values: dict[str, Any] = {}
    bad = []
    for field in msgspec.structs.fields(Settings):
        if field.name not in given:
            continue
        value = given[field.name]
        if field.name == "house_rules" and isinstance(value, dict):
            value = _sound_house_rules(value)
            if value != given[field.name]:
                bad.append(field.name)
        try:
            values[field.name] = msgspec.convert(value, field.type)
        except ValueError:
            bad.append(field.name)
    values["player_name"] = clean_text(values.get("player_name"))
    return Settings(**values), bad


def _sound_house_rules(given: dict[str, Any]) -> dict[str, dict[str, Any]]:
    return {name: _sound(name, changes) for name, changes in given.items() if _allows(name, {})}


def _sound(variant: str, changes: object) -> dict[str, Any]:
    """As many of the changes as the variant allows."""
    if not isinstance(changes, dict):
        return {}
    kept: dict[str, Any] = {}
    # Twice, since min_bid and forced_bid each limit the other.
    for rule, value in 2 * list(changes.items()):
        if rule != "variant" and _allows(variant, kept | {rule: value}):
            kept[rule] = value
    return kept


def _allows(variant: str, changes: dict[str, Any]) -> bool:
    try:
        Rules.from_dict({"variant": variant, **changes})
    except RulesError:
        return False
    return True


class SettingsFile:
    """Also holds the profile's id, so that starting the game never waits for the database."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._given: dict[str, Any] = {}
        # Whether the file, or a setting in it, could not be read.
        self.damaged = False
        try:
            self._given = msgspec.convert(read_json(path), dict[str, Any])
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, RecordError, msgspec.ValidationError):
            self.damaged = True
        version = self._given.get("format")
        self.is_newer = isinstance(version, int) and version > FORMAT
        self.settings, bad = settings_from(self._given)
        self.damaged = (self.damaged or bool(bad)) and not self.is_newer
        known = clean_text(self._given.get("profile"))
        self.profile = known or new_id()
        self.needs_writing = self.damaged or not known

    def write(self, settings: Settings) -> None:
        if self.is_newer:
            return
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if self.damaged and self._path.exists():
            self._set_aside()
        self.damaged = False
        self.settings = settings
        own = {"format": FORMAT, "profile": self.profile}
        write_json(self._path, self._given | own | msgspec.to_builtins(settings))

    def _set_aside(self) -> None:
        kept = self._path.with_name(f"settings-damaged-{now():%Y%m%d-%H%M%S-%f}.json")
        if self._given:
            # A copy, so that the good settings in it never leave the disk.
            write_json(kept, self._given)
        else:
            self._path.rename(kept)
