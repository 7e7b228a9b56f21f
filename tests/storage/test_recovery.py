"""Backups that can be trusted, whatever the clock and the disk do."""

import gzip
import shutil
import sys
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from batak_desktop.storage import files
from batak_desktop.storage.backups.automatic import backups_in
from batak_desktop.storage.store import NAME
from tests.storage import helpers
from tests.storage.helpers import (
    OWN,
    Note,
    SharedNote,
    added,
    id_of,
    ids,
    kinds,
    restore,
    run_sql,
)
from tools.sample_matches import new_match, played


@pytest.fixture
def set_clock(monkeypatch):
    return partial(helpers.set_clock, monkeypatch)


def finish_one(launch):
    archive = launch()
    match = played(new_match(archive.profile))
    archive.matches.save(match)
    archive.close()
    return match


def test_recovery_takes_every_match_of_every_backup(folder, launch, notices, set_clock):
    set_clock(2090)
    matches = [finish_one(launch)]
    for day in range(1, 5):
        set_clock(2026, day)
        matches.append(finish_one(launch))
    names = [path.stem[6:] for path in backups_in(folder)]
    assert names == ["2026-01-04", "2026-01-03", "2026-01-02", "2090-01-01"]
    for path in backups_in(folder)[:3]:
        shutil.copy(path, folder / NAME)
        run_sql(folder, "UPDATE facts SET body = '' WHERE id = ?", id_of(matches[0]))
        shutil.copy(folder / NAME, path)
    (folder / NAME).write_text("destroyed")
    archive = launch()
    assert [archive.matches.load(id_of(match)).result() for match in matches] == matches
    assert (kinds(notices), notices[0].count) == (["DAMAGED"], 5)


def test_recovery_gives_each_profile_its_own(folder, launch):
    archive = launch()
    second = archive.profiles.add("İlker")
    archive.documents.put(SharedNote("pad"))
    archive.matches.save(played(new_match(second.id)))
    archive.close()
    (folder / NAME).unlink()
    again = launch()
    assert (again.household.profiles, again.matches.history().result().stored) == (
        archive.household.profiles,
        0,
    )
    assert again.documents.all(SharedNote).result() == [SharedNote("pad")]
    again.profiles.switch_to(second.id)
    assert again.matches.history().result().stored == 1


@pytest.mark.parametrize("year", [1, 1970, 9999])
def test_no_date_costs_a_match_or_takes_over_continue(launch, notices, set_clock, year):
    earlier, later = new_match(OWN), new_match(OWN)
    launch().matches.save(earlier)
    set_clock(year)
    finished = finish_one(launch)
    archive = launch()
    archive.matches.save(later)
    assert ids(archive.matches.history().result().matches) == [id_of(finished)]
    set_clock(2026)
    assert ids(archive.matches.unfinished().result()) == [id_of(later), id_of(earlier)]
    archive.matches.save(earlier)
    assert (ids(archive.matches.unfinished().result())[0], notices) == (id_of(earlier), [])


@pytest.mark.parametrize(
    "spoil",
    [
        "UPDATE facts SET body = replace(body, 'Cemil', 'Cemal')",
        "UPDATE facts SET body = replace(body, 'SA', 'SK')",
        "UPDATE results SET summary = replace(summary, '\"rated\":false', '\"rated\":true')",
        "UPDATE facts SET body = replace(body, '51', '57') WHERE kind = 'note'",
    ],
    ids=["name", "card", "result", "document"],
)
def test_a_changed_byte_is_mended_before_the_last_good_copy_goes(folder, launch, spoil):
    launch().documents.put(Note("n", "51"))
    match = finish_one(launch)
    before = launch().matches.results().result()
    run_sql(folder, spoil)
    finish_one(launch)
    (folder / NAME).unlink()
    archive = launch()
    assert archive.matches.load(id_of(match)).result() == match
    assert before[0] in archive.matches.results().result()
    assert archive.documents.all(Note).result() == [Note("n", "51")]


def test_a_changed_record_is_mended_as_it_is_opened(folder, launch):
    match = finish_one(launch)
    run_sql(folder, "UPDATE facts SET body = replace(body, 'SA', 'SK')")
    assert launch().matches.load(id_of(match)).result() == match


def test_a_changed_record_is_mended_before_it_is_given_up(folder, launch):
    archive = launch()
    match = played(new_match(archive.profile), 9)
    archive.matches.save(match)
    finish_one(launch)
    run_sql(folder, "UPDATE facts SET body = replace(body, 'SA', 'SK')")
    archive = launch()
    archive.matches.resign(id_of(match))
    assert archive.matches.load(id_of(match)).result().deals == match.deals


@pytest.mark.parametrize("changed", ["'52'", "'\"'"])
def test_a_changed_document_is_mended_as_it_is_read(folder, launch, changed):
    notes = [Note("b", "51"), Note("a", "51")]
    for note in notes:
        launch().documents.put(note)
    archive = launch()
    run_sql(folder, f"UPDATE facts SET body = replace(body, '51', {changed}) WHERE kind = 'note'")
    assert set(archive.documents.all(Note).result()) == set(notes)


def test_a_record_that_is_past_mending_stops_no_backup(folder, launch):
    finish_one(launch)
    shutil.rmtree(folder / "backups")
    run_sql(folder, "UPDATE facts SET body = '{' WHERE kind = 'match'")
    match = finish_one(launch)
    (folder / NAME).unlink()
    assert launch().matches.load(id_of(match)).result() == match


def test_an_evening_of_documents_alone_is_in_the_days_backup(folder, launch):
    finish_one(launch)
    archive = launch()
    archive.documents.put(Note("pad"))
    archive.close()
    (folder / NAME).unlink()
    assert launch().documents.all(Note).result() == [Note("pad")]


@pytest.mark.parametrize("kind", ["automatic", "unpacked"])
def test_restore_takes_the_games_own_backups_and_unpacked_ones(folder, launch, tmp_path, kind):
    match, file = finish_one(launch), tmp_path / "all.batakbackup"
    launch().files.back_up(file).result()
    file.write_bytes(gzip.decompress(file.read_bytes()))
    if kind == "automatic":
        (file,) = backups_in(folder)
    new = launch(None)
    assert [added(restore(new, file)) for _ in range(2)] == [{"": {"matches": 1}}, {}]
    assert ids(new.matches.history().result().matches) == [id_of(match)]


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
    assert (kinds(notices), archive.profile.encode() in before) == (["CANNOT_SAVE"], True)
    assert archive.matches.history().result().stored > 0
    archive.profiles.save_settings(replace(archive.settings, felt="blue"))
    assert not archive.flush().result()
    held.clear()
    assert file.read_bytes() == before
    settings = launch().settings
    assert (settings.player_name, settings.volume, settings.felt) == ("Çağrı İĞNE", 35, "blue")


def test_a_mac_is_asked_to_empty_the_drives_cache(tmp_path, monkeypatch):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, command: asked.append(command))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    files.write_match(tmp_path / "file", new_match(OWN))
    assert asked == [51]


@pytest.mark.parametrize("how", ["put back", "deleted", "put back during play"])
def test_what_the_backups_hold_comes_back_with_a_notice(folder, launch, notices, how):
    if how == "put back during play" and sys.platform == "win32":
        pytest.skip("Windows lets nobody replace an open file")
    matches = [finish_one(launch)]
    older = (folder / NAME).read_bytes()
    matches += [finish_one(launch) for _ in range(3)]
    archive = launch()
    if how != "put back during play":
        archive.close()
    (folder / NAME).unlink()
    if how != "deleted":
        (folder / NAME).write_bytes(older)
    if how == "put back during play":
        archive.documents.put(Note("next"))
    matches.append(finish_one(launch))
    assert [(n.kind.name, n.count) for n in notices] == [("BROUGHT_BACK", 3 + (how == "deleted"))]
    fresh = launch(None)
    restore(fresh, backups_in(folder)[0])
    for each in (launch(), fresh):
        assert set(ids(each.matches.results().result())) == set(map(id_of, matches))


def test_what_the_player_removed_stays_removed(folder, launch, notices, set_clock):
    set_clock(2026, 1)
    archive = launch()
    gone, undone, deleted = archive.profiles.add("Gone"), new_match(OWN), new_match(OWN)
    for match in (played(new_match(gone.id)), played(undone, 9), deleted):
        archive.matches.save(match)
    archive.close()
    set_clock(2026, 2)
    archive = launch()
    archive.profiles.remove(gone.id).result()
    archive.matches.delete(id_of(deleted))
    archive.matches.save(played(undone, 4))
    for loses_the_database in (False, True):
        archive.close()
        if loses_the_database:
            (folder / NAME).unlink()
        archive = launch()
        assert len(archive.household.profiles) == 1
        assert [each.move_count for each in archive.matches.results().result()] == [4]
    assert kinds(notices) == ["BROUGHT_BACK"]


def test_a_backup_that_has_not_been_taken_in_is_not_replaced(folder, launch, tmp_path):
    other = launch(tmp_path / "other")
    other.matches.save(theirs := played(new_match(other.profile)))
    other.close()
    archive = launch()
    shutil.copytree(tmp_path / "other" / "backups", folder / "backups", dirs_exist_ok=True)
    archive.matches.save(played(new_match(OWN)))
    assert launch().matches.load(id_of(theirs)).result() == theirs


def test_an_older_database_undoes_neither_giving_up_nor_a_new_name(folder, launch, notices):
    archive, match = launch(), played(new_match(OWN, rated=True, hand_count=7), 5)
    archive.matches.save(match)
    archive.close()
    older = (folder / NAME).read_bytes()
    archive = launch()
    archive.matches.resign(id_of(match))
    archive.profiles.rename(OWN, "Ali")
    archive.close()
    (folder / NAME).write_bytes(older)
    archive = launch()
    assert (archive.matches.rating("strong").result(), archive.household.current.name) == (
        -7,
        "Ali",
    )
    assert kinds(notices) == ["BROUGHT_BACK"]


def test_the_database_from_before_the_upgrade_can_be_put_back_too(folder, launch, notices):
    shutil.copytree(Path(__file__).parents[1] / "data" / "format1", folder)
    match = finish_one(launch)
    shutil.copy(folder / "batak-version-1.sqlite", folder / NAME)
    archive = launch()
    assert archive.matches.load(id_of(match)).result() == match
    assert (archive.household.current.name, kinds(notices)) == ("Çağrı İĞNE", ["BROUGHT_BACK"])
