import os
import random
import shutil
import sqlite3
import sys
import tempfile
import threading
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from msgspec.structs import replace

from batak_desktop.engine import RecordError
from batak_desktop.storage.archive import Archive
from batak_desktop.storage.backups import automatic
from batak_desktop.storage.backups.automatic import backups_in
from batak_desktop.storage.database import safe_store, writer
from batak_desktop.storage.store import NAME
from tests.storage.helpers import (
    OWN,
    contents,
    id_of,
    ids,
    kinds,
    run_sql,
)
from tools.sample_matches import new_match, played

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


@contextmanager
def no_file_may_grow():
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.fixture
def ordinary_users_folder():
    """No folder is read-only to root, so root steps down for the test."""
    root = os.geteuid() == 0
    if root:
        os.seteuid(65534)
    try:
        with tempfile.TemporaryDirectory(dir="/tmp") as name:
            yield Path(name)
    finally:
        if root:
            os.seteuid(0)


@posix
def test_play_goes_on_while_writes_fail_and_saving_catches_up(launch, notices):
    archive = launch()
    old, dropped, new = (new_match(OWN, rated=True, hand_count=3) for _ in range(3))
    archive.matches.save(played(old))
    archive.matches.save(dropped)
    archive = launch()
    with no_file_may_grow():
        archive.matches.save(played(new, 10))
        archive.matches.resign(id_of(dropped))
        archive.profiles.save_settings(replace(archive.settings, volume=5))
        archive.matches.save(played(new, 11))
        meanwhile = archive.matches.unfinished().result(), archive.matches.history().result()
        caught_up = archive.flush().result()
    assert (ids(meanwhile[0]), meanwhile[1].stored, caught_up) == ([id_of(new)], 2, False)
    assert archive.flush().result()
    assert kinds(notices) == ["CANNOT_SAVE", "SAVING_AGAIN"]
    archive = launch()
    assert archive.matches.load(id_of(new)).result() == played(new, 11)
    assert archive.matches.history().result() == meanwhile[1]
    assert archive.settings.volume == 5


def test_a_full_database_says_so_and_is_retried_unasked(folder, launch, monkeypatch):
    launch().close()
    full, heard, relieved = [True], [], threading.Event()
    open_store = safe_store.open_on_disk

    def cramped(*where):
        opened = open_store(*where)
        if full:
            opened.store.run("PRAGMA max_page_count = 1")
        return opened

    def hear(notice):
        heard.append(notice)
        if len(heard) == 2:
            relieved.set()

    monkeypatch.setattr(safe_store, "open_on_disk", cramped)
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.01)
    with closing(Archive(folder, hear)) as archive:
        for _ in range(20):
            archive.matches.save(new_match(OWN)).result()
        assert kinds(heard) == ["DISK_FULL"]
        full.clear()
        assert relieved.wait(20)
        assert run_sql(folder, "SELECT count(*) FROM results") == [(20,)]
    assert kinds(heard) == ["DISK_FULL", "SAVING_AGAIN"]


@posix
def test_a_read_only_folder_is_read_and_quitting_catches_up(ordinary_users_folder, notices):
    folder = ordinary_users_folder
    with closing(Archive(folder, notices.append)) as archive:
        match = new_match(archive.profile)
        archive.matches.save(played(match, 3))
    folder.chmod(0o500)
    with closing(Archive(folder, notices.append)) as archive:
        assert archive.matches.load(id_of(match)).result() == played(match, 3)
        archive.matches.save(played(match, 4))
        assert not archive.flush().result()
        folder.chmod(0o700)
    with closing(Archive(folder, notices.append)) as archive:
        assert archive.matches.load(id_of(match)).result() == played(match, 4)
    assert kinds(notices) == ["CANNOT_SAVE", "SAVING_AGAIN"]


def test_a_file_in_the_folders_place_is_left_alone(folder, launch, notices):
    folder.write_text("mine")
    archive = launch()
    archive.matches.save(new_match(OWN))
    assert len(archive.matches.unfinished().result()) == 1
    assert (kinds(notices), folder.read_text()) == (["CANNOT_SAVE"], "mine")


def test_another_programs_lock_only_delays_saving(folder, launch, notices, monkeypatch):
    monkeypatch.setattr("batak_desktop.storage.store._BUSY_SECONDS", 0.01)
    archive = launch()
    with closing(sqlite3.connect(folder / NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        archive.matches.save(new_match(OWN)).result()
    assert len(launch().matches.unfinished().result()) == 1
    assert kinds(notices) == ["CANNOT_SAVE", "SAVING_AGAIN"]


@posix
def test_a_folder_deleted_during_play_is_written_again(folder, launch):
    archive = launch()
    archive.matches.save(new_match(OWN)).result()
    shutil.rmtree(folder)
    archive.matches.save(new_match(OWN))
    again = launch()
    assert (len(again.matches.unfinished().result()), again.profile) == (2, archive.profile)


@pytest.fixture
def backed_up(launch, folder):
    """A finished match, which is in the automatic backup, and a later one that is not."""
    finished, later = played(new_match(OWN)), played(new_match(OWN), 5)
    launch().matches.save(finished)
    archive = launch()
    (backup,) = backups_in(folder)
    kept = backup.read_bytes()
    archive.matches.save(later)
    archive.close()
    backup.write_bytes(kept)  # As if the game had been killed before it could renew it.
    return finished, later


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: b"x" * len(data), lambda data: data[:5000]],
    ids=["emptied", "overwritten", "cut short"],
)
def test_a_damaged_database_is_set_aside_and_the_backup_restored(
    backed_up, folder, launch, notices, damage
):
    path = folder / NAME
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    assert ids(launch().matches.history().result().matches) == [id_of(backed_up[0])]
    launch()
    (notice,) = notices
    assert (notice.kind.name, notice.count) == ("DAMAGED", 1)
    assert notice.backup_time is not None
    assert (notice.folder / NAME).read_bytes() == damaged


def wipe_table(folder, table):
    [(page,)] = run_sql(folder, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    [(size,)] = run_sql(folder, "PRAGMA page_size")
    with (folder / NAME).open("rb+") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def test_what_was_played_since_the_backup_is_salvaged(backed_up, folder, launch, notices):
    wipe_table(folder, "results")
    archive = launch()
    (waiting,) = archive.matches.unfinished().result()
    assert archive.matches.load(waiting.id).result() == backed_up[1]
    assert (kinds(notices), notices[0].count) == (["DAMAGED"], 2)


def test_a_damaged_backup_gives_way_to_an_older_one(backed_up, folder, launch):
    (latest,) = backups_in(folder)
    shutil.copy(latest, latest.with_name("batak-2020-01-01.sqlite"))
    latest.write_bytes(latest.read_bytes()[:9000])
    (folder / NAME).unlink()
    assert launch().matches.history().result().stored == 1


def test_damage_with_no_backup_says_so_and_starts_afresh(folder, launch, notices):
    folder.mkdir()
    (folder / NAME).write_text("not a database")
    launch().matches.save(new_match(OWN))
    assert len(launch().matches.unfinished().result()) == 1
    assert [(n.kind.name, n.backup_time, n.count) for n in notices] == [("DAMAGED", None, 0)]


@pytest.mark.parametrize("version", [1, 2, 3])
def test_whatever_bytes_are_garbled_the_game_starts_and_saves(tmp_path, launch, version):
    sound = (Path(__file__).parents[1] / "data" / f"format{version}" / NAME).read_bytes()
    for seed in range(int(os.environ.get("BATAK_FUZZ", 12))):
        luck, data, folder = random.Random(seed), bytearray(sound), tmp_path / str(seed)
        for _ in range(luck.choice((1, 5, 50))):
            # Pages keep their structure at the start, and their rows at the end.
            at = (luck.randrange(len(data) // 4096) * 4096 + int(luck.gauss(0, 300))) % len(data)
            data[at] = luck.randrange(256)
        folder.mkdir()
        (folder / NAME).write_bytes(data)
        with closing(launch(folder)) as archive:
            for summary in archive.matches.history().result().matches:
                error = archive.matches.load(summary.id).exception()
                assert error is None or isinstance(error, RecordError | KeyError), seed
            match = new_match(archive.profile)
            archive.matches.save(match).result()
            assert id_of(match) in ids(archive.matches.unfinished().result()), seed
            archive.matches.rating("strong").result()
            archive.files.back_up(tmp_path / "backup").result()


def test_data_from_a_newer_version_is_left_untouched(backed_up, folder, launch, notices):
    run_sql(folder, "PRAGMA user_version = 99")
    before = contents(folder)
    archive = launch()
    archive.matches.save(played(new_match(OWN)))
    archive.profiles.save_settings(replace(archive.settings, volume=1))
    assert archive.matches.history().result().stored == 1
    archive.close()
    assert (kinds(notices), contents(folder)) == (["NEWER_VERSION"], before)


def test_damage_never_reaches_a_backup(backed_up, folder):
    wipe_table(folder, "losses")
    before = contents(folder / "backups")
    with pytest.raises(sqlite3.DatabaseError):
        automatic.make(folder, automatic.new_mark(folder))
    assert contents(folder / "backups") == before


def test_one_bad_match_does_not_hide_the_others(folder, launch, notices):
    good, mendable, lost = (played(new_match(OWN)) for _ in range(3))
    archive = launch()
    for match in (good, mendable, lost):
        archive.matches.save(match)
    archive.close()
    shutil.rmtree(folder / "backups")
    run_sql(folder, "UPDATE results SET summary = x'ff00' WHERE id != ?", id_of(good))
    run_sql(folder, "UPDATE facts SET body = '{' WHERE id = ?", id_of(lost))
    listed = launch().matches.history().result().matches
    assert set(ids(listed)) == {id_of(good), id_of(mendable)}
    assert (kinds(notices), notices[1].count) == (["DAMAGED", "UNREADABLE_MATCHES"], 1)
