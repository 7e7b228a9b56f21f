"""Files written by release 1.0.0. Every later release must open them; never write them anew."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from batak_desktop.engine import Rules
from batak_desktop.game.about import Player, about_of
from batak_desktop.storage.files import read_match
from tests.storage.helpers import id_of, ids, run_sql
from tools.sample_matches import new_match, played

DATA = Path(__file__).parents[1] / "data" / "format1"
TOTALS = {
    "klasik": (14, 3, 2, 2),
    "koz_maca": (-60, -20, 21, -10),
    "ihale": (50, 91, 0, 60),
    "gommeli": (10, 9, 2),
    "klasik-resigned": (0, 0, 0, 0),
}
DIE_WHILE_MIGRATING = """if True:
    import os, pathlib, sys
    from batak_desktop.storage import database, store
    def watched(connection):
        connection.set_trace_callback(lambda sql: "DROP TABLE old_reviews" in sql and os._exit(9))
        connection.execute("PRAGMA cache_size = 1")  # So that half the work reaches the disk.
        return prepare(connection)
    prepare, store.prepare = store.prepare, watched
    database.open_store(pathlib.Path(sys.argv[1]))
"""


@pytest.mark.parametrize("source", ["database", "backup", "automatic backup", "killed"])
def test_a_version_1_installation_opens_whole(folder, launch, notices, source):
    if "backup" not in source:
        shutil.copytree(DATA, folder)
    if source == "killed":
        ended = subprocess.run([sys.executable, "-c", DIE_WHILE_MIGRATING, folder], check=False)
        assert ended.returncode == 9
    archive = launch()
    if source == "backup":
        archive.restore(DATA / "everything.batakbackup").result()
    if source == "automatic backup":
        archive.restore(DATA / "batak.sqlite").result()
    assert len(archive.profiles) == 1
    history = archive.history().result()
    assert {match.id: match.totals for match in history.matches} == TOTALS
    assert {name: archive.load(name).result().totals for name in TOTALS} == TOTALS
    assert (history.figures.places, history.figures.yan_busts) == ({1: 2, 3: 1, 4: 2}, 1)
    assert [match.id for match in history.matches if match.assisted] == ["ihale"]
    assert archive.rating("strong").result() == 3 - 5
    assert archive.reviews("klasik").result() == {1: {"kept": True}}
    (waiting,) = archive.unfinished().result()
    match = archive.load(waiting.id).result()
    assert (match.totals, match.hand_number, len(match.deal.moves)) == ((70, -80, 70, -80), 2, 17)
    assert archive.open_file(DATA / "klasik.batak").result().own
    assert notices == []
    if source == "automatic backup":
        return  # It holds no settings.
    settings = archive.settings
    assert (settings.language, settings.player_name, settings.volume) == ("tr", "Çağrı İĞNE", 35)
    assert settings.rules() == Rules.for_variant("ihale", yan=None, hand_count=5)


def test_a_version_1_player_keeps_their_matches_whatever_id_the_settings_give(folder, launch):
    shutil.copytree(DATA, folder)
    (folder / "settings.json").write_text('{"format": 1, "profile": "later", "player_name": "A"}')
    archive = launch()
    assert (archive.profiles, archive.history().result().stored) == ((("later", "A", ""),), 5)
    assert archive.open_file(DATA / "klasik.batak").result().own


def test_with_no_backup_the_copy_from_before_the_migration_is_recovered(folder, launch):
    shutil.copytree(DATA, folder)
    launch().close()
    (folder / "batak.sqlite").write_bytes(b"gone")
    assert {match.id for match in launch().history().result().matches} == set(TOTALS)


def test_damage_from_before_the_checksums_is_mended_as_they_are_made(folder, launch):
    shutil.copytree(DATA, folder)
    (folder / "backups").mkdir()
    shutil.copy(DATA / "batak.sqlite", folder / "backups" / "batak-2020-01-01.sqlite")
    run_sql(folder, "UPDATE records SET record = replace(record, 'SA', 'SK') WHERE id = 'ihale'")
    assert launch().load("ihale").result().totals == TOTALS["ihale"]


def test_a_version_1_match_with_no_move_by_its_player_comes_last_and_leaves_no_trace(archive):
    begun, untouched = played(new_match("p"), 5), new_match("p")
    players = [{"name": "", "level": None}, *[{"name": "Cemil", "level": "strong"}] * 3]
    untouched = untouched.with_about({"id": "old", "profile": "", "players": players})
    archive.save(begun)
    archive.save(untouched)
    assert ids(archive.unfinished().result()) == [id_of(begun), "old"]
    archive.resign("old")
    assert ids(archive.results().result()) == [id_of(begun)]


def test_a_format_1_record_opens():
    match = read_match(DATA / "klasik.batak")
    about = about_of(match)
    assert (match.totals, match.ratings) == (TOTALS["klasik"], (3, 1, -2, -2))
    assert about.players[0] == Player("Çağrı İĞNE", profile=about.profile)
    assert (about.kept, about.level, about.rated) == ({0: about.profile}, "strong", True)
    assert match.follows_seed()


def test_the_manuals_example_is_a_record(pytestconfig, tmp_path):
    manual = (pytestconfig.rootpath / "docs" / "record-format.md").read_text("utf-8")
    (tmp_path / "example.batak").write_text(manual.split("```json")[1].split("```")[0], "utf-8")
    assert read_match(tmp_path / "example.batak").deal.taken == (1, 0, 0, 0)
