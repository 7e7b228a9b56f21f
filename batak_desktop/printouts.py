"""The commands that read a record. Each raises `CommandError` with its one line."""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from .engine import Match, RecordError
from .engine.position import Phase
from .game.reviews.report import as_text, report_of
from .storage.files import read_match


class CommandError(Exception):
    pass


def replay(path: Path, as_json: bool) -> None:
    match = _read(path)
    print_out(json.dumps(_results(match)) if as_json else _score_sheet(match))


def review(path: Path, seat: int, as_json: bool) -> None:

    match = _read(path)
    if seat not in range(match.rules.seats):
        raise CommandError(f"there is no seat {seat}: {path} has 0 to {match.rules.seats - 1}")
    report = report_of(match, seat)
    print_out(json.dumps(report) if as_json else as_text(report))


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Whatever goes wrong with a file becomes the command's one line."""
    try:
        yield
    except RecordError as error:
        raise CommandError(f"{path}: {error}") from error
    except OSError as error:
        raise CommandError(f"{path}: {error.strerror or error}") from error


def print_out(text: str) -> None:
    try:
        print(text, flush=True)
    except BrokenPipeError:  # As under `| head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _read(path: Path) -> Match:
    with naming(path):
        return read_match(path)


def _results(match: Match) -> dict[str, object]:
    return {
        "variant": match.rules.variant,
        "is_over": match.is_over,
        "hands": [[s.points for s in deal.scores] for deal in match.deals if deal.scores],
        "totals": match.totals,
        "places": match.places,
        "ratings": match.ratings,
    }


def _score_sheet(match: Match) -> str:
    def line(title: str, cells: Sequence[object]) -> str:
        return f"{title:<22}" + "".join(f"{cell!s:>14}" for cell in cells)

    lines = [line(match.rules.variant, [f"seat {seat}" for seat in range(match.rules.seats)])]
    number = 1
    for deal in match.deals:
        if deal.scores is None:
            state = "passed out" if deal.phase is Phase.PASSED_OUT else "unfinished"
            lines.append(f"{number:>2}  {state}")
            continue
        contract = "" if deal.declarer is None else f"{deal.contract.bid}{deal.trump} by seat "
        cells = [
            f"{score.points} ({taken}{'' if bid is None else f'/{bid}'})"
            for score, taken, bid in zip(deal.scores, deal.taken, deal.bids, strict=True)
        ]
        lines.append(line(f"{number:>2}  {contract and f'{contract}{deal.declarer}'}", cells))
        number += 1
    lines.append(line("total", match.totals))
    lines.append(line("place" if match.is_over else "place so far", match.places))
    if match.ratings:
        lines.append(line("rating", [f"{change:+g}" for change in match.ratings]))
    return "\n".join(lines)
