import sqlite3
from contextlib import closing

from batak_desktop.game.about import about_of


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
