"""The compiled playouts.c, and the shapes of what it is handed."""

import ctypes
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from batak_desktop.bots import native
from batak_desktop.engine.rules import Rules

from .batch import Array

TABLE_FEATURES, SUIT_FEATURES, CARD_FEATURES = 93, 40, 38
WIDE, NARROW, MOST_CARDS = 64, 32, 16

TABLE = np.dtype(
    [
        *((name, np.int64, 4) for name in ("hands", "barred")),
        *((name, np.int64) for name in ("live", "buried", "trick", "led", "beating")),
        *((name, np.int64) for name in ("raising", "overtrumping")),
        *((name, np.int8, 4) for name in ("bids", "taken")),
        *((name, np.int8) for name in ("turn", "place", "winner", "tricks_left")),
    ],
    align=True,
)
NETWORK = np.dtype(
    [
        ("base", np.int16, WIDE),
        ("first", np.int16, (TABLE_FEATURES + SUIT_FEATURES + CARD_FEATURES, WIDE)),
        ("hidden", np.float32, (WIDE, NARROW)),
        ("output", np.float32, NARROW),
        ("vectors", np.int32),
    ]
)
_AS_THEY_ARE = (
    "seats teams scores_as_pairs open_dummy akq_lead must_raise must_trump overtrump "
    "raise_after_ruff raise_over_previous trick_count"
)
_NO_YAN = 20


def call(name: str, rules: Rules, tables: Array, *arguments: Array | int | float) -> int:
    """Runs a function of playouts.c on these tables. Arrays are passed by their address."""
    function = getattr(_library(), f"batak_{name}")
    function.restype = ctypes.c_int64
    return int(function(*map(_for_c, (_numbers(rules), tables, len(tables), *arguments))))


@cache
def widest_vectors() -> int:
    return int(_library().batak_widest_vectors())


def _for_c(value: Array | int | float) -> object:
    if not isinstance(value, np.ndarray):
        return ctypes.c_double(value) if isinstance(value, float) else ctypes.c_int64(value)
    if not value.flags.c_contiguous:
        raise ValueError("C takes only contiguous arrays")
    return ctypes.c_void_p(value.ctypes.data)


@lru_cache(maxsize=8)
def _numbers(rules: Rules) -> Array:
    numbers = (
        *(getattr(rules, name) for name in _AS_THEY_ARE.split()),
        rules.trump_lead == "after_first_trick",
        rules.trump_lead == "after_break",
        rules.yan or _NO_YAN,
        rules.defenders_need,
    )
    return np.array(numbers, np.int32)


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(native.library_of(Path(__file__).with_name("playouts.c"))))
