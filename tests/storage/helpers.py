import sqlite3
from contextlib import closing
from datetime import UTC, datetime

from batak_desktop.game import about
from batak_desktop.game.about import about_of
from batak_desktop.game.document import Document

# The first profile of the folder that a test is given.
OWN = "0f" * 16


class Note(Document, frozen=True):
    kind = "note"
    text: str = ""


class SharedNote(Note, frozen=True):
    is_shared = True


def id_of(match):
    return about_of(match).id


def ids(summaries):
    return [summary.id for summary in summaries]


def kinds(notices):
    return [notice.kind.name for notice in notices]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def run_sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / "batak.sqlite")) as connection, connection:
        return connection.execute(statement, values).fetchall()


def restore(archive, path, who=None):
    plan = archive.files.plan_restore(path).result()
    if who is not None:
        plan = archive.files.plan(plan.contents, who).result()
    archive.files.restore(plan).result()
    return plan


def added(plan):
    """By the name in the backup."""
    return {
        each.theirs.name: {heading.name.lower(): count for heading, count in each.added.items()}
        for each in plan.arrivals
        if each.added
    }


def carry(source, target, who=None):
    path = (source.folder or target.folder).parent / "carried.batakbackup"
    source.files.back_up(path).result()
    return restore(target, path, who)


def set_clock(monkeypatch, year, day=1):
    monkeypatch.setattr(about, "_clock", lambda: datetime(year, 1, day, tzinfo=UTC))
