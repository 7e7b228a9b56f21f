"""The commands on a data folder. Each raises `CommandError` with its one line."""

import json
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from .game.about import is_copy
from .game.household import Household, Profile, name_key
from .game.pads.pad import Pad
from .game.pads.scoring import score
from .game.summary import Summary
from .printouts import CommandError, naming, print_out
from .storage.archive import Archive
from .storage.backups.backup_file import read_backup
from .storage.database.lock import FolderLock
from .storage.database.opening import household_at
from .storage.facts.kind import Category
from .storage.folders import data_folder
from .storage.notices import Notice, NoticeKind
from .storage.restore import IncomingProfile

_REMARKS = {
    NoticeKind.DAMAGED: "the database was damaged, and has been rebuilt with {count} matches",
    NoticeKind.BROUGHT_BACK: "the database was missing or old. Matches brought back: {count}",
    NoticeKind.BAD_SETTINGS: "some of settings.json made no sense, and is at its defaults",
    NoticeKind.UNREADABLE_MATCHES: "damaged matches that are left out of the lists: {count}",
}


def history(data_dir: Path | None, player: str | None, as_json: bool) -> None:
    with _opened(data_folder(data_dir)) as archive:
        last = archive.matches.last_to_play().result()
        profile = last if player is None else _named(archive.household, player).id
        found = archive.matches.results(profile).result()
    matches = sorted((each for each in found if not each.event), key=lambda each: each.date)[::-1]
    lines = map(_match_line, matches) if matches else ["no matches yet"]
    print_out(json.dumps(list(map(_match_listed, matches))) if as_json else "\n".join(lines))


def pads(data_dir: Path | None, player: str | None, as_json: bool) -> None:
    with _opened(data_folder(data_dir)) as archive:
        found = sorted(archive.documents.all(Pad).result(), key=lambda pad: pad.started)[::-1]
        if player is not None:
            ids = set(_named(archive.household, player).ids)
            found = [pad for pad in found if ids.intersection(pad.profiles)]
    lines = map(_pad_line, found) if found else ["no pads yet"]
    print_out(json.dumps(list(map(_pad_listed, found))) if as_json else "\n".join(lines))


def back_up(data_dir: Path | None, path: Path) -> None:
    folder = data_folder(data_dir)
    # A mistyped folder, or a drive that is not plugged in, must not cost the last good backup.
    if not household_at(folder).profiles and (path.exists() or folder.is_file()):
        raise CommandError(f"nothing is saved in {folder}, so {path} is left as it is")
    with _opened(folder) as archive, naming(path):
        count = archive.files.back_up(path).result()
    print_out(f"{path}: {_amount(count, Category.MATCHES)}")


def restore(data_dir: Path | None, path: Path) -> None:
    folder = data_folder(data_dir)
    with naming(path):
        contents = read_backup(path)
    lock = FolderLock(folder)
    try:
        lock.take()
    except OSError as error:
        raise CommandError(error) from error
    with _opened(folder, lock) as archive, naming(folder):
        plan = archive.files.plan(contents).result()
        archive.files.restore(plan, _show_progress).result()
    lines = list(map(_arrival_line, plan.arrivals))
    if plan.other_pads:
        lines.append(f"the household: {_amount(plan.other_pads, Category.PADS)}")
    if plan.copies:
        lines.append(f"kept as copies, since they went another way here: {plan.copies}")
    print_out("\n".join(lines) or "nothing to add")


@contextmanager
def _opened(folder: Path, lock: FolderLock | None = None) -> Iterator[Archive]:
    """Without the lock it writes nothing, so the game may be open."""

    def check() -> None:
        archive.flush().result()
        kinds = {notice.kind for notice in notices}
        if NoticeKind.NEWER_VERSION in kinds:
            raise CommandError(f"{folder} is from a later release of Batak")
        if NoticeKind.DAMAGED in kinds and not lock:
            raise CommandError(f"the database in {folder} is damaged. Start the game to recover it")
        if NoticeKind.DISK_FULL in kinds:
            raise CommandError(f"there is no room left in {folder}")
        if NoticeKind.CANNOT_SAVE in kinds:
            raise CommandError(f"the database in {folder} cannot be used just now")

    notices: list[Notice] = []
    with closing(Archive(folder, notices.append, lock, read_only=not lock)) as archive:
        check()
        yield archive
        check()
    for notice in notices:
        if remark := _REMARKS.get(notice.kind):
            print("batak:", remark.format(count=notice.count), file=sys.stderr)


def _named(household: Household, name: str) -> Profile:
    for profile in sorted(household.profiles, key=lambda profile: profile.name != name):
        if name_key(profile.name) == name_key(name):
            return profile
    names = ", ".join(f'"{profile.name}"' for profile in household.profiles)
    raise CommandError(f'no profile is named "{name}"; the profiles are {names}')


def _show_progress(share: float) -> None:
    if sys.stderr.isatty():
        print(f"{share:.0%}", end="\r", file=sys.stderr)


def _amount(count: int, heading: Category) -> str:
    many = heading.name.lower()
    one = "match" if heading is Category.MATCHES else many.removesuffix("s")
    return f"{count} {one if count == 1 else many}"


def _arrival_line(arrival: IncomingProfile) -> str:
    name = (arrival.ours or arrival.theirs).name or "a profile with no name"
    added = ", ".join(_amount(count, heading) for heading, count in arrival.added.items())
    return f"{name}{'' if arrival.ours else ' (new)'}: {added or 'nothing to add'}"


def _match_listed(match: Summary) -> dict[str, object]:
    own = ("id", "variant", "status", "totals", "seat", "place", "rated", "assisted")
    return {name: getattr(match, name) for name in own} | {
        "date": match.date.isoformat(),
        "players": [player.name for player in match.players],
        "copy": is_copy(match.id),
    }


def _match_line(match: Summary) -> str:
    """The profile's own total is in brackets."""
    totals = [
        f"[{total}]" if seat == match.seat else total for seat, total in enumerate(match.totals)
    ]
    state = f"place {match.place}" if match.status == "finished" else match.status
    when = f"{match.date.astimezone():%Y-%m-%d %H:%M}"
    figures = "".join(f"{each:>8}" for each in totals)
    return f"{when}  {match.variant:<11} {state:<9}{figures}{'  copy' * is_copy(match.id)}"


def _pad_listed(pad: Pad) -> dict[str, object]:
    card = score(pad).card
    return {
        "id": pad.id,
        "variant": pad.rules.variant,
        "status": "finished" if pad.is_over else "playing",
        "totals": card.totals,
        "players": [player.name for player in pad.players],
        "hands": len(card.hands),
        "evening": pad.evening_id,
        "date": pad.started.isoformat(),
        "copy": is_copy(pad.id),
    }


def _pad_line(pad: Pad) -> str:
    totals = zip(pad.players, score(pad).card.totals, strict=True)
    figures = ", ".join(f"{player.name} {total}" for player, total in totals)
    when = f"{pad.started.astimezone():%Y-%m-%d %H:%M}"
    state = "finished" if pad.is_over else "playing"
    return f"{when}  {pad.rules.variant:<11} {state:<9} {figures}{'  copy' * is_copy(pad.id)}"
