"""The player's choices."""

from contextlib import suppress
from typing import Annotated, Any, Literal

import msgspec
from msgspec.structs import asdict

from batak_desktop.engine import Rules, RulesError
from batak_desktop.engine.variants import VariantName
from batak_desktop.game.about import clean_text

from .about import player_from
from .players import Level, Player, StoredPlayer

# The household's settings. Every other one is each person's own.
SHARED = ("geometry", "saved_rules")


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    """Change these with `msgspec.structs.replace`. A new field needs only a type and a default."""

    # Empty follows the system.
    language: Literal["", "tr", "en"] = ""
    player_name: str = ""
    # Empty is the usual one.
    portrait: Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9_-]*$", max_length=40)] = ""
    variant: VariantName = "esli_ihale"
    # By variant, the rules that differ from its defaults.
    house_rules: dict[str, dict[str, Any]] = {}
    # By the name that a table gave them: a variant, and the rules that differ from its defaults.
    saved_rules: dict[str, dict[str, Any]] = {}
    opponent_level: Level = "strong"
    partner_level: Level = "strong"
    # Who is asked to take each of the other seats, in order of play. None leaves it to the house.
    seating: tuple[Player | None, Player | None, Player | None] = (None, None, None)
    # What several people agree on.
    help_allowed: bool = True
    open_cards: bool = False
    rated: bool = False
    # As dummy.
    play_for_partner: bool = False
    sees_partner_hand: bool = False
    # Whether they have been told what an assisted match gives up.
    knows_assisted: bool = False
    speed: Literal["slow", "normal", "fast", "none"] = "normal"
    confirm_card: bool = False
    auto_play: bool = False
    warn_of_mistakes: bool = False
    sort_order: Literal["descending", "ascending"] = "descending"
    trump_first: bool = False
    four_colour: bool = False
    felt: Literal["green", "blue", "red", "charcoal"] = "green"
    card_back: Literal["cobalt", "coral", "turquoise"] = "cobalt"
    large_text: bool = False
    # None follows `large_text`.
    large_indices: bool | None = None
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 60
    muted: bool = False
    card_counter: bool = False
    # Whether the regulars remark on the play.
    talk: bool = True
    # The window's, in base64.
    geometry: Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9+/=]*$", max_length=4096)] = ""

    @property
    def has_large_indices(self) -> bool:
        return self.large_text if self.large_indices is None else self.large_indices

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
        value, kind = given[field.name], _STORED_AS.get(field.name, field.type)
        if field.name in _SIEVES and isinstance(value, dict):
            value = _SIEVES[field.name](value)
            if value != given[field.name]:
                bad.append(field.name)
        try:
            values[field.name] = msgspec.convert(value, kind, strict=False)
        except ValueError:
            bad.append(field.name)
    values["player_name"] = clean_text(values.get("player_name"))
    if seating := values.get("seating"):
        values["seating"] = tuple(each and player_from(asdict(each)) for each in seating)
    return Settings(**values), bad


def changes_between(old: Settings, new: Settings) -> dict[str, Any]:
    values = asdict(new).items()
    return {name: value for name, value in values if value != getattr(old, name)}


def _sound_house_rules(given: dict[str, Any]) -> dict[str, dict[str, Any]]:
    return {name: _sound(name, changes) for name, changes in given.items() if _allows(name, {})}


def _sound_saved_rules(given: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """A set that the engine refuses is kept, since it may be a later release's."""
    kept = {}
    for name, rules in given.items():
        with suppress(ValueError):
            msgspec.json.encode(rules)  # What cannot be written would stop every backup.
            kept[clean_text(name)] = msgspec.convert(rules, dict[str, Any])
    return kept


# Of these settings, a bad part is dropped and the rest kept.
_SIEVES = {"house_rules": _sound_house_rules, "saved_rules": _sound_saved_rules}
_STORED_AS = {"seating": tuple[StoredPlayer | None, StoredPlayer | None, StoredPlayer | None]}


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
