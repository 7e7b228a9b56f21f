"""The record of a match, as plain data. docs/developers/record-format.md describes it."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

import msgspec

from .cards import Card, Cards
from .deal import MAX_PASSED_OUT, Deal
from .errors import Fault, RecordError, RulesError, brief
from .moves import PASS, parse_move
from .rules import MAX_HANDS, Rules, changed_rules
from .shuffle import has_honours_enough

T = TypeVar("T")

FORMAT = 1
MAX_DEALS = MAX_HANDS * (MAX_PASSED_OUT + 1)
_MOST_WORDS = 100  # More than any hand has cards or moves, so the first extra one is still named.
# The game and the rules that every reader of format 1 knows: the first fields of `Rules`.
_ALWAYS_WRITTEN = 19


class _Version(msgspec.Struct):
    format: int


class _Deal(msgspec.Struct):
    dealer: int
    hands: list[str]
    kitty: str | None = None
    moves: str = ""


class _Record(msgspec.Struct):
    rules: dict[str, Any]
    deals: list[Any]
    seed: str | None = None
    about: Any = None


class DealEntry(NamedTuple):
    """A deal whose cards have been checked. Its moves have not."""

    dealer: int
    hands: tuple[Cards, ...]
    kitty: Cards
    moves: Sequence[str]


def write(
    rules: Rules, seed: str | None, deals: Sequence[Deal], about: dict[str, Any]
) -> dict[str, Any]:
    record: dict[str, Any] = {"format": FORMAT, "rules": _write_rules(rules)}
    if seed is not None:
        record["seed"] = seed
    if about:
        record["about"] = about
    record["deals"] = [
        {"dealer": deal.dealer, "hands": [_spell(hand) for hand in deal.dealt]}
        | ({"kitty": _spell(deal.kitty)} if deal.kitty else {})
        | {"moves": _spell(deal.moves)}
        for deal in deals
    ]
    return record


def read(data: Mapping[str, Any]) -> tuple[Rules, str | None, list[DealEntry], str]:
    """The rules, the seed, the deals, and `about` as JSON text."""
    version = _convert(data, _Version).format
    if version != FORMAT:
        fault = Fault.NEWER_FORMAT if version > FORMAT else Fault.MALFORMED
        raise RecordError(f"this version reads format {FORMAT}, not {brief(version)}", fault)
    record = _convert(data, _Record)
    if len(record.deals) > MAX_DEALS:
        raise RecordError(f"no match has more than {MAX_DEALS} deals", Fault.TOO_LARGE)
    rules = _read_rules(record.rules)
    deals = [_read_deal(rules, deal, hand) for hand, deal in enumerate(record.deals, 1)]
    try:
        about = json.dumps(record.about if isinstance(record.about, dict) else {})
    except (TypeError, ValueError, RecursionError) as error:
        raise RecordError("'about' is not plain JSON data") from error
    return rules, record.seed, deals, about


def _spell(items: Sequence[object]) -> str:
    return " ".join(map(str, items))


def _words(text: str) -> list[str]:
    words = text.split(maxsplit=_MOST_WORDS)[:_MOST_WORDS]
    return [PASS.value if word.lower() == PASS.value else word[:20].upper() for word in words]


def _convert(data: object, shape: type[T], hand: int | None = None) -> T:
    try:
        return msgspec.convert(data, shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise RecordError(f"not a Batak record: {error}", Fault.MALFORMED, hand) from error


def _write_rules(rules: Rules) -> dict[str, Any]:
    """Later rules are written only where they differ, since an older reader refuses them."""
    return dict(list(rules.to_dict().items())[:_ALWAYS_WRITTEN]) | changed_rules(rules)


def _read_rules(given: dict[str, Any]) -> Rules:
    # "İhale".lower() keeps the dot as a mark of its own.
    values: dict[str, Any] = {
        rule: value.strip().replace("İ", "i").lower() if isinstance(value, str) else value
        for rule, value in given.items()
    }
    try:
        return Rules.from_dict(values)
    except RulesError as error:
        raise RecordError(str(error), Fault.BAD_RULE, subject=error.rule[:40]) from error


def _read_deal(rules: Rules, data: object, hand: int) -> DealEntry:
    deal = _convert(data, _Deal, hand)
    seen: set[Card] = set()

    def refuse(message: str, subject: str = "") -> RecordError:
        return RecordError(message, Fault.BAD_DEAL, hand, subject=subject)

    def cards(text: str, owner: str, size: int) -> Cards:
        found = []
        for word in _words(text):
            card = parse_move(word)
            if not isinstance(card, Card):
                raise refuse(f"{brief(word)} is not a card", word)
            if card in seen:
                raise refuse(f"{card} is dealt twice", word)
            seen.add(card)
            found.append(card)
        if len(found) != size:
            raise refuse(f"{owner} has {len(found)} cards, not {size}")
        return tuple(found)

    if not 0 <= deal.dealer < rules.seats:
        raise refuse(f"the dealer must be a seat from 0 to {rules.seats - 1}")
    if len(deal.hands) != rules.seats:
        raise refuse(f"{rules.variant} deals to {rules.seats} seats, not {len(deal.hands)}")
    hands = tuple(cards(text, f"seat {s}", rules.trick_count) for s, text in enumerate(deal.hands))
    kitty = cards(deal.kitty or "", "the kitty", rules.game.kitty_size)
    if not has_honours_enough(rules, hands):
        raise refuse("a seat has no honour, so redeal_without_honours cancels this deal")
    return DealEntry(deal.dealer, hands, kitty, _words(deal.moves))
