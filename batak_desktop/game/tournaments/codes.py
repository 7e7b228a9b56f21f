"""A challenge as text. docs/developers/tournaments.md specifies it, and none of it may change."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from batak_desktop.engine import Rules
from batak_desktop.engine.rules import changed_rules
from batak_desktop.game.about import digest
from batak_desktop.game.players import BotPlayer

from .tournament import DEALS, FIRST_FREE_SEED, SEEDS, YEARS, for_one_deal

T = TypeVar("T")

# Format 1 has no edition and no sender. The first edition is still written in it, for 1.1.0.
FORMAT = 2
LONGEST_TEXT = 5000
PREFIX = "BATAK"
# Crockford's: no two look alike.
_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIİL", "0111")
_CHECK, _GROUP = 4, 5
_LETTERS = "abcçdefgğhıijklmnoöpqrsştuüvwxyz"
_LONGEST_NAME = 11
_LEADS = range(-1024, 1024)
_EDITIONS = range(2, 258)
_SENDERS = 2**20

# A code gives places in these lists, so they may only grow at their ends, up to their sizes.
_VARIANTS = (
    (
        "esli_ihale",
        "koz_maca",
        "ihale",
        "klasik",
        "gommeli",
        "defineli",
        "ihalesiz",
        "uc_bes_sekiz",
    ),
    16,
)
_NAMES = (
    (
        *("Sevim", "Emre", "Nermin", "Osman", "Cemil", "Gülay"),
        *("Kadir", "Zeynep", "Baran", "Leyla", "Defne", "Rıza"),
    ),
    32,
)
_LEVELS = ("beginner", "casual", "strong", "expert"), 8
_STYLES = ("wary", "steady", "bold"), 4
_RULES = (
    (
        *(
            "teams",
            "yan",
            "flat_overtrick_bonus",
            "min_bid",
            "forced_bid",
            "trump_lead",
            "akq_lead",
        ),
        *("raise_after_ruff", "overtrump", "raise_over_previous", "open_dummy", "king"),
        *("defenders_min", "blind_bury", "redeal_without_honours", "must_raise", "must_trump"),
        *("forced_seat", "in_ones", "overtricks_count", "shutout_sinks"),
        *("trump_after_kitty", "amnesty", "five_leads", "twelve_wins"),
    ),
    32,
)
_VALUES = (
    (
        *(None, False, True, *range(1, 17)),
        *("after_first_trick", "after_break", "free", "first", "dealer"),
    ),
    32,
)


class Challenge(NamedTuple):
    seed: int
    rules: Rules
    table: tuple[BotPlayer, ...]
    # The sender's, and their lead in each deal.
    name: str
    leads: tuple[int, ...]
    # Of the bots that the sender played against.
    edition: int = 1
    # Tells two friends of one name apart, and knows one who has changed theirs. 0 is unknown.
    sender: int = 0


class CodeFault(Enum):
    NO_CODE = auto()
    CUT_SHORT = auto()
    MISTYPED = auto()
    NEWER = auto()


class CodeError(ValueError):
    def __init__(self, fault: CodeFault) -> None:
        super().__init__(f"not a challenge that can be played: {fault.name}")
        self.fault = fault


def short_name(name: str) -> str:
    """What a code keeps of a name: its first word, in the Turkish alphabet."""
    small = name.replace("I", "ı").replace("İ", "i").lower().translate(str.maketrans("âîû", "aiu"))
    kept = "".join(c for c in "".join(small.split()[:1]) if c in _LETTERS)[:_LONGEST_NAME]
    return kept[:1].replace("i", "İ").upper() + kept[1:]


def sender_number(profile: str) -> int:
    return 1 + int(digest(f"batak/sender/{profile}"), 16) % (_SENDERS - 1)


def write_code(challenge: Challenge) -> str:
    number = 0
    for digit, base in reversed(list(_digits(challenge))):
        number = number * base + digit
    body = ""
    while number or (len(body) + 2 + _CHECK) % _GROUP:
        number, digit = divmod(number, len(_SIGNS))
        body += _SIGNS[digit]
    return seal(1 if challenge.edition == 1 else FORMAT, body)


def seal(version: int, body: str) -> str:
    """Every format has this frame, by which a later one is told from a slip of the finger."""
    signs = _SIGNS[version] + _SIGNS[(len(body) + 2 + _CHECK) // _GROUP] + body
    signs += _check(signs)
    return "-".join((PREFIX, *(signs[at : at + _GROUP] for at in range(0, len(signs), _GROUP))))


def read_code(text: str) -> Challenge:
    """From the code alone, or from a whole message that has it."""
    text = text[:LONGEST_TEXT].upper()
    signs = re.sub(r"[\W_]", "", text).translate(_LOOKALIKES)
    # A code begins with a digit, which tells it from the name of the game in a sentence.
    starts = [found.end() for found in re.finditer(rf"{PREFIX}(?=\d)", signs)]
    faults = []
    for start in (*reversed(starts), 0):
        try:
            return _read(*_unsealed(signs[start:]))
        except CodeError as error:
            faults.append(error.fault)
    if CodeFault.NEWER in faults:
        raise CodeError(CodeFault.NEWER)
    if not re.search(rf"{PREFIX}(-|\W*\d\w{{4}})|^\W*\d\w{{4}}\W*\w{{5}}", text):
        raise CodeError(CodeFault.NO_CODE)
    raise CodeError(faults[0] if starts or PREFIX not in text else CodeFault.MISTYPED)


def _check(signs: str) -> str:
    hashed = bytes.fromhex(digest(f"batak/challenge/{signs}"))
    return "".join(_SIGNS[byte % len(_SIGNS)] for byte in hashed[:_CHECK])


def _unsealed(signs: str) -> tuple[int, str]:
    """The format, and the body."""
    if len(signs) < 2:
        raise CodeError(CodeFault.CUT_SHORT)
    length = _GROUP * _SIGNS.find(signs[1])
    if length > len(signs):
        raise CodeError(CodeFault.CUT_SHORT)
    sealed, check = signs[: length - _CHECK], signs[length - _CHECK : length]
    if length <= _GROUP or not set(sealed) <= set(_SIGNS) or _check(sealed) != check:
        raise CodeError(CodeFault.MISTYPED)
    if not 1 <= (version := _SIGNS.index(sealed[0])) <= FORMAT:
        raise CodeError(CodeFault.NEWER)
    return version, sealed[2:]


def _digits(challenge: Challenge) -> Iterator[tuple[int, int]]:
    """Each with its base, the least significant first."""

    def place(value: object, among: tuple[Sequence[object], int]) -> tuple[int, int]:
        # By type too, or True would pass for 1.
        return [(type(each), each) for each in among[0]].index((type(value), value)), among[1]

    if challenge.edition != 1:
        yield _EDITIONS.index(challenge.edition), len(_EDITIONS)
        yield challenge.sender, _SENDERS
    yield challenge.seed, SEEDS
    yield place(challenge.rules.variant, _VARIANTS)
    changed = changed_rules(challenge.rules)
    del changed["hand_count"]
    yield len(changed), _RULES[1]
    for rule, value in changed.items():
        yield place(rule, _RULES)
        yield place(value, _VALUES)
    for player in challenge.table:
        yield place(player.name, _NAMES)
        yield place(player.level, _LEVELS)
        yield place(player.style, _STYLES)
    for lead in challenge.leads:
        yield _LEADS.index(lead), len(_LEADS)
    for letter in short_name(challenge.name).replace("I", "ı").replace("İ", "i").lower():
        yield 1 + _LETTERS.index(letter), 1 + len(_LETTERS)


def _read(version: int, body: str) -> Challenge:
    number = sum(_SIGNS.index(sign) * len(_SIGNS) ** at for at, sign in enumerate(body))

    def digit(base: int) -> int:
        nonlocal number
        number, found = divmod(number, base)
        return found

    def one_of(among: tuple[Sequence[T], int]) -> T:
        return among[0][digit(among[1])]

    edition = 1 if version == 1 else _EDITIONS[digit(len(_EDITIONS))]
    sender = 0 if version == 1 else digit(_SENDERS)
    try:
        seed, variant = digit(SEEDS), one_of(_VARIANTS)
        changed = {one_of(_RULES): one_of(_VALUES) for _ in range(digit(_RULES[1]))}
        rules = for_one_deal(Rules.for_variant(variant, **changed))
        table = tuple(
            BotPlayer(one_of(_NAMES), one_of(_LEVELS), style=one_of(_STYLES))
            for _ in range(rules.seats - 1)
        )
    except (IndexError, ValueError) as error:
        # It is as it was written, so it names a game, a rule or a regular that came later.
        raise CodeError(CodeFault.NEWER) from error
    if not seed or (seed < FIRST_FREE_SEED and date.fromordinal(seed).year not in YEARS):
        raise CodeError(CodeFault.MISTYPED)
    leads = tuple(_LEADS[digit(len(_LEADS))] for _ in range(DEALS))
    name = ""
    while number:
        name += _LETTERS[digit(1 + len(_LETTERS)) - 1]
    return Challenge(seed, rules, table, short_name(name), leads, edition, sender)
