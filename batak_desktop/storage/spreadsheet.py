"""The history as a CSV file that Excel opens with a double click."""

import csv
import io
from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path

from .files import replacing

Cell = str | int | float | datetime | None


def write_csv(path: Path, rows: Iterable[Sequence[Cell]], decimal_comma: bool) -> None:
    """Excel expects semicolons wherever the system writes 1,5 for one and a half."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if decimal_comma else ",")
    writer.writerows([_spell(cell, decimal_comma) for cell in row] for row in rows)
    with replacing(path) as file:
        # Without the byte order mark Excel would not take it for UTF-8.
        file.write(text.getvalue().encode("utf-8-sig"))


def _spell(cell: Cell, decimal_comma: bool) -> str:
    match cell:
        case None:
            return ""
        case datetime():
            return f"{cell.astimezone():%Y-%m-%d %H:%M}"
        case float():
            return f"{round(cell, 4) + 0:.10g}".replace(".", "," if decimal_comma else ".")
        case str() if cell.lstrip().startswith(tuple("=+-@＝＋－＠")):
            return f"'{cell}"  # Or it would be run as a formula.
    return str(cell)
