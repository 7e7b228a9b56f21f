"""The history as a CSV file that Excel opens with a double click."""

import csv
import ctypes
import io
import sys
from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from .files import replacing

Cell = str | int | float | datetime | None


class Dialect(NamedTuple):
    separator: str
    decimal_mark: str


def system_dialect(decimal_mark: str) -> Dialect:
    """Excel goes by the list separator, which only Windows has as a setting of its own."""
    separator = _list_separator()
    if len(separator) != 1 or separator in (decimal_mark, '"'):
        separator = ";" if decimal_mark == "," else ","
    return Dialect(separator, decimal_mark)


def _list_separator() -> str:
    if sys.platform != "win32":
        return ""

    text, locale_slist = ctypes.create_unicode_buffer(8), 0x0C
    ctypes.windll.kernel32.GetLocaleInfoEx(None, locale_slist, text, len(text))
    return text.value


def write_csv(path: Path, rows: Iterable[Sequence[Cell]], dialect: Dialect) -> None:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=dialect.separator)
    writer.writerows([_spell(cell, dialect.decimal_mark) for cell in row] for row in rows)
    with replacing(path) as file:
        # Without the byte order mark Excel would not take it for UTF-8.
        file.write(text.getvalue().encode("utf-8-sig"))


def _spell(cell: Cell, decimal_mark: str) -> str:
    match cell:
        case None:
            return ""
        case datetime():
            return f"{cell.astimezone():%Y-%m-%d %H:%M}"
        case float():
            return f"{round(cell, 4) + 0:.10g}".replace(".", decimal_mark)
        case str() if cell.lstrip().startswith(tuple("=+-@＝＋－＠")):
            return f"'{cell}"  # Or it would be run as a formula.
    return str(cell)
