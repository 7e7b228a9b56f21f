"""The `batak` command."""

import argparse
import io
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from . import __version__
from .bots import LEVELS
from .engine import Match, RecordError, Rules, RulesError
from .engine.position import Phase
from .engine.variants import VARIANTS

if TYPE_CHECKING:
    from .storage.summary import Summary

_COMMANDS = ("play", "watch", "replay", "history")
_OPTIONS_WITH_VALUES = (
    "--data-dir",
    "--lang",
    "--variant",
    "--hands",
    "--rule",
    "--level",
    "--seed",
    "--player",
)


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(_with_command(sys.argv[1:] if argv is None else list(argv)))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # Not every console has İ.
    if options.command == "replay":
        return _replay(options.file, options.json)
    if options.command == "history":
        return _history(options.data_dir, options.player, options.json)
    rules = None
    if options.command == "watch":
        try:
            given = {"variant": options.variant, "hand_count": options.hands}
            rules = Rules.from_dict(given | dict(options.rule))
        except RulesError as error:
            hands = error.rule == "hand_count"
            parser.error(f"argument --hands: {error.problem}" if hands else str(error))
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):
        return _fail("there is no screen: set DISPLAY, or QT_QPA_PLATFORM=offscreen")
    if argv is None:
        _restart_unless_utf8()
    try:
        from .ui.shell.launch import play, watch
    except ImportError as error:
        return _fail(f"Qt could not be loaded: {error}")
    if rules is None:
        return play(options.file, options.data_dir, options.lang)
    return watch(rules, options.level, options.seed, options.fast, options.exit, options.lang)


def _restart_unless_utf8() -> None:
    """Qt spells file names in UTF-8 whatever the locale, so Python must too. Bundles always do."""
    if sys.getfilesystemencoding() != "utf-8" and not getattr(sys, "frozen", False):
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def _parser() -> argparse.ArgumentParser:
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument(
        "--data-dir", type=Path, metavar="DIR", help="where saves are kept (or BATAK_DATA_DIR)"
    )
    shared.add_argument("--lang", choices=("tr", "en"), help="the window's language for this run")
    shared.add_argument("--version", action="version", version=f"batak {__version__}")
    parser = argparse.ArgumentParser(
        prog="batak",
        usage="batak [FILE] | batak watch ... | batak replay FILE [--json] | batak history ...",
        description="Batak, Turkey's coffee-house trick-taking game.",
        parents=[shared],
    )
    commands = parser.add_subparsers(dest="command", title="commands", prog="batak")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, parents=[shared], help=purpose, description=purpose)

    play = command("play", "open the game, or a .batak record in it (the default)")
    play.add_argument("file", nargs="?", type=Path, metavar="FILE")
    watch = command("watch", "let computer players take every seat; nothing is saved")
    watch.add_argument("--variant", choices=list(VARIANTS), default="esli_ihale")
    watch.add_argument("--hands", type=int, default=7, metavar="N")
    watch.add_argument(
        "--rule",
        action="append",
        type=_house_rule,
        default=[],
        metavar="NAME=VALUE",
        help="a house rule, such as must_raise=false; may be repeated",
    )
    watch.add_argument("--level", choices=LEVELS, default="casual")
    watch.add_argument("--seed", metavar="S")
    watch.add_argument("--fast", action="store_true", help="no animation and no pauses")
    watch.add_argument("--exit", action="store_true", help="print the totals and quit at the end")
    replay = command("replay", "check a record and print its score sheet, with no window")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--json", action="store_true")
    history = command("history", "list the stored matches, unfinished ones too, with no window")
    history.add_argument("--player", metavar="NAME", help="a profile (default: who played last)")
    history.add_argument("--json", action="store_true")
    return parser


def _house_rule(text: str) -> tuple[str, object]:
    """The value is written as in a record, but a word needs no quotes."""
    rule, _, value = text.partition("=")
    try:
        return rule, json.loads(value)
    except ValueError:
        return rule, value


def _with_command(arguments: list[str]) -> list[str]:
    """Puts the command first, so that options may stand on either side of it."""
    for index, argument in enumerate(arguments):
        if argument.startswith("-") or (index and arguments[index - 1] in _OPTIONS_WITH_VALUES):
            continue
        if argument in _COMMANDS:
            return [argument, *arguments[:index], *arguments[index + 1 :]]
        return ["play", *arguments]
    return arguments if {"-h", "--help"} & set(arguments) else ["play", *arguments]


def _fail(message: str) -> int:
    print("batak:", " ".join(message.split()), file=sys.stderr)
    return 1


def _replay(path: Path, as_json: bool) -> int:
    from .storage.files import read_match

    try:
        match = read_match(path)
    except RecordError as error:
        return _fail(f"{path}: {error}")
    except OSError as error:
        return _fail(f"{path}: {error.strerror or error}")
    print(json.dumps(_results(match)) if as_json else _score_sheet(match))
    return 0


def _history(data_dir: Path | None, player: str | None, as_json: bool) -> int:
    from .storage.folders import data_folder
    from .storage.listing import ListingError, matches_of

    try:
        matches = matches_of(data_folder(data_dir), player)
    except (ListingError, OSError) as error:
        return _fail(str(error))
    lines = map(_history_line, matches) if matches else ["no matches yet"]
    try:
        print(json.dumps(list(map(_listed, matches))) if as_json else "\n".join(lines), flush=True)
    except BrokenPipeError:  # As under `| head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _listed(match: "Summary") -> dict[str, object]:
    own = ("id", "variant", "status", "totals", "seat", "place", "rated", "assisted")
    return {name: getattr(match, name) for name in own} | {
        "date": match.date.isoformat(),
        "players": [player.name for player in match.players],
    }


def _history_line(match: "Summary") -> str:
    """The profile's own total is in brackets."""
    totals = [
        f"[{total}]" if seat == match.seat else total for seat, total in enumerate(match.totals)
    ]
    state = f"place {match.place}" if match.status == "finished" else match.status
    when = f"{match.date.astimezone():%Y-%m-%d %H:%M}"
    return f"{when}  {match.variant:<11} {state:<9}" + "".join(f"{each:>8}" for each in totals)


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
        contract = "" if deal.declarer is None else f"{deal.contract}{deal.trump} by seat "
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
