"""The `batak` command."""

import argparse
import io
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from . import __version__, system_libraries
from .bots import LEVELS
from .engine import Rules, RulesError
from .engine.variants import VARIANTS
from .unused_modules import leave_out_numpy

_WITH_WINDOW = ("play", "watch")
_COMMANDS = (*_WITH_WINDOW, "replay", "review", "history", "backup", "restore")
_OPTIONS_WITH_VALUES = (
    "--data-dir",
    "--lang",
    "--variant",
    "--hands",
    "--rule",
    "--level",
    "--seed",
    "--player",
    "--seat",
)


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(_with_command(sys.argv[1:] if argv is None else list(argv)))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # Not every console has İ.
    if options.command not in _WITH_WINDOW:
        return _print(options)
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
        leave_out_numpy()
    try:
        # Here, since the other commands work where Qt does not.
        from .ui.shell.launch import play, watch
    except ImportError as error:
        return _fail(system_libraries.advice(os.environ) or f"Qt could not be loaded: {error}")
    if rules is None:
        return play(options.file, options.data_dir, options.lang)
    return watch(rules, options.level, options.seed, options.fast, options.exit, options.lang)


def _print(options: argparse.Namespace) -> int:
    # Here, since the window would wait for the coach that they load.
    from . import folder_commands, printouts

    try:
        if options.command == "replay":
            printouts.replay(options.file, options.json)
        elif options.command == "review":
            printouts.review(options.file, options.seat, options.json)
        elif options.command == "backup":
            folder_commands.back_up(options.data_dir, options.file)
        elif options.command == "restore":
            folder_commands.restore(options.data_dir, options.file)
        elif options.pads:
            folder_commands.pads(options.data_dir, options.player, options.json)
        else:
            folder_commands.history(options.data_dir, options.player, options.json)
    except printouts.CommandError as error:
        return _fail(str(error))
    return 0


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
        usage="batak [FILE] | batak COMMAND ...",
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
    review = command("review", "judge one seat's decisions in a record, with no window")
    review.add_argument("file", type=Path, metavar="FILE")
    review.add_argument("--seat", type=int, default=0, metavar="N", help="counted from 0")
    review.add_argument("--json", action="store_true")
    history = command("history", "list the stored matches, unfinished ones too, with no window")
    history.add_argument("--player", metavar="NAME", help="a profile (default: who played last)")
    history.add_argument("--pads", action="store_true", help="the household's score pads instead")
    history.add_argument("--json", action="store_true")
    backup = command("backup", "write everything to a .batakbackup file, with no window")
    backup.add_argument("file", type=Path, metavar="FILE")
    restore = command("restore", "add what a backup holds, with no window; it removes nothing")
    restore.add_argument("file", type=Path, metavar="FILE")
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
