"""Backups that can be trusted, whatever the clock and the disk do."""

import gzip
import shutil
import sys
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from batak_desktop.game import about
from batak_desktop.storage import database, files
from batak_desktop.storage.documents import HOUSEHOLD
from tests.storage.helpers import id_of, ids, kinds, run_sql
from tests.storage.test_profiles import Note
from tools.sample_matches import new_match, played


@pytest.fixture
def set_clock(monkeypatch):
    def set_to(year, day=1):
        time = datetime(year, 1, day, tzinfo=UTC)
        monkeypatch.setattr(about, "_clock", lambda: time)

    return set_to


def finish_one(launch):
    archive = launch()
    match = played(new_match(archive.profile))
    archive.save(match)
    archive.close()
    return match


def test_recovery_takes_every_match_of_every_backup(folder, launch, notices, set_clock):
    set_clock(2090)
    matches = [finish_one(launch)]
    for day in range(1, 5):
        set_clock(2026, day)
        matches.append(finish_one(launch))
    names = [path.stem[6:] for path in database.backups(folder)]
    assert names == ["2026-01-04", "2026-01-03", "2026-01-02", "2090-01-01"]
    for path in database.backups(folder)[:3]:
        shutil.copy(path, folder / database.NAME)
        run_sql(folder, "UPDATE records SET record = '' WHERE id = ?", id_of(matches[0]))
        shutil.copy(folder / database.NAME, path)
    (folder / database.NAME).write_text("destroyed")
    archive = launch()
    assert [archive.load(id_of(match)).result() for match in matches] == matches
    assert (kinds(notices), notices[0].count) == (["RECOVERED"], 5)


def test_recovery_gives_each_profile_its_own_even_without_the_settings(folder, launch):
    archive = launch()
    second = archive.add_profile("İlker")
    archive.put(Note("pad"), HOUSEHOLD)
    archive.save(played(new_match(second.id)))
    archive.close()
    for name in (database.NAME, "settings.json"):
        (folder / name).unlink()
    again = launch()
    assert (again.profiles, again.history().result().stored) == (archive.profiles, 0)
    assert again.documents(Note, HOUSEHOLD).result() == [Note("pad")]
    again.switch_to(second.id)
    assert again.history().result().stored == 1


@pytest.mark.parametrize("year", [1, 1970, 9999])
def test_no_date_costs_a_match_or_takes_over_continue(launch, notices, set_clock, year):
    earlier, later = new_match("p"), new_match("p")
    launch().save(earlier)
    set_clock(year)
    finished = finish_one(launch)
    archive = launch()
    archive.save(later)
    assert ids(archive.history().result().matches) == [id_of(finished)]
    set_clock(2026)
    assert ids(archive.unfinished().result()) == [id_of(later), id_of(earlier)]
    archive.save(earlier)
    assert (ids(archive.unfinished().result())[0], notices) == (id_of(earlier), [])


@pytest.mark.parametrize(
    "spoil",
    [
        "UPDATE records SET record = replace(record, 'Cemil', 'Cemal')",
        "UPDATE records SET record = replace(record, 'SA', 'SK')",
        "UPDATE results SET summary = replace(summary, '\"rated\":false', '\"rated\":true')",
        "UPDATE documents SET body = replace(body, '51', '57')",
    ],
    ids=["name", "card", "result", "document"],
)
def test_a_changed_byte_is_mended_before_the_last_good_copy_goes(folder, launch, spoil):
    launch().put(Note("n", "51"))
    match = finish_one(launch)
    before = launch().results().result()
    run_sql(folder, spoil)
    finish_one(launch)
    (folder / database.NAME).unlink()
    archive = launch()
    assert archive.load(id_of(match)).result() == match
    assert before[0] in archive.results().result()
    assert archive.documents(Note).result() == [Note("n", "51")]


def test_a_changed_record_is_mended_as_it_is_opened(folder, launch):
    match = finish_one(launch)
    run_sql(folder, "UPDATE records SET record = replace(record, 'SA', 'SK')")
    assert launch().load(id_of(match)).result() == match


def test_a_changed_record_is_mended_before_it_is_given_up(folder, launch):
    archive = launch()
    match = played(new_match(archive.profile), 9)
    archive.save(match)
    finish_one(launch)
    run_sql(folder, "UPDATE records SET record = replace(record, 'SA', 'SK')")
    archive = launch()
    archive.resign(id_of(match))
    assert archive.load(id_of(match)).result().deals == match.deals


@pytest.mark.parametrize("changed", ["'52'", "'\"'"])
def test_a_changed_document_is_mended_as_it_is_read(folder, launch, changed):
    notes = [Note("b", "51"), Note("a", "51")]
    for note in notes:
        launch().put(note)
    archive = launch()
    run_sql(folder, f"UPDATE documents SET body = replace(body, '51', {changed})")
    assert archive.document(Note, "b").result() == notes[0]
    assert set(archive.documents(Note).result()) == set(notes)


def test_a_backup_brings_back_settings_that_were_lost_but_undoes_no_choice(archive, tmp_path):
    usual, backup = archive.settings, tmp_path / "b.batakbackup"
    chosen = replace(usual, player_name="Işıl", saved_rules={"Bizim": {"variant": "ihale"}})
    archive.save_settings(chosen)
    archive.back_up(backup).result()
    archive.save_settings(usual)
    assert archive.restore(backup).result().settings_changed
    assert archive.settings == chosen
    archive.save_settings(replace(chosen, volume=5))
    assert not archive.restore(backup).result().settings_changed
    assert archive.settings.volume == 5


def test_a_record_that_is_past_mending_stops_no_backup(folder, launch):
    finish_one(launch)
    shutil.rmtree(folder / "backups")
    run_sql(folder, "UPDATE records SET record = '{'")
    match = finish_one(launch)
    (folder / database.NAME).unlink()
    assert launch().load(id_of(match)).result() == match


def test_an_evening_of_documents_alone_is_in_the_days_backup(folder, launch):
    finish_one(launch)
    archive = launch()
    archive.put(Note("pad"))
    archive.close()
    (folder / database.NAME).unlink()
    assert launch().documents(Note).result() == [Note("pad")]


@pytest.mark.parametrize("kind", ["automatic", "unpacked"])
def test_restore_takes_the_games_own_backups_and_unpacked_ones(folder, launch, tmp_path, kind):
    match, file = finish_one(launch), tmp_path / "all.batakbackup"
    launch().back_up(file).result()
    file.write_bytes(gzip.decompress(file.read_bytes()))
    if kind == "automatic":
        (file,) = database.backups(folder)
    new = launch(None)
    assert [new.restore(file).result().added for _ in range(2)] == [1, 0]
    assert ids(new.history().result().matches) == [id_of(match)]


def test_a_missing_comma_costs_neither_the_profiles_nor_their_settings(folder, launch, notices):
    archive = launch()
    archive.switch_to(archive.add_profile("İlker").id)
    archive.save_settings(replace(archive.settings, felt="red"))
    archive.close()
    file = folder / "settings.json"
    file.write_bytes(file.read_bytes().replace(b",", b"", 1))
    for _ in range(2):
        again = launch()
        assert (again.profiles, again.settings) == (archive.profiles, archive.settings)
    assert kinds(notices) == ["SETTINGS_RECOVERED"]


@pytest.mark.parametrize("version", [1, 2])
def test_settings_that_another_program_holds_are_waited_for(
    folder, launch, notices, monkeypatch, version
):
    shutil.copytree(Path(__file__).parents[1] / "data" / f"format{version}", folder)
    file, held = folder / "settings.json", [True]
    before, really_open = file.read_bytes(), Path.open

    def refuse(path, *how, **named):
        if held and path == file:
            raise PermissionError(13, "in use by another process")
        return really_open(path, *how, **named)

    monkeypatch.setattr(Path, "open", refuse)
    archive = launch()
    assert (notices, archive.profile.encode() in before) == ([], True)
    assert archive.history().result().stored > 0
    archive.save_settings(replace(archive.settings, felt="blue"))
    assert not archive.flush().result()
    held.clear()
    assert file.read_bytes() == before
    settings = launch().settings
    assert (settings.player_name, settings.volume, settings.felt) == ("Çağrı İĞNE", 35, "blue")
    assert list(folder.glob("settings-damaged-*")) == []


def test_a_mac_is_asked_to_empty_the_drives_cache(folder, tmp_path, monkeypatch):
    store = database.open_store(folder)
    assert store.connection.execute("PRAGMA checkpoint_fullfsync").fetchone() == (1,)
    store.connection.close()
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, command: asked.append(command))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    files.write_json(tmp_path / "file", {})
    assert asked == [51]
