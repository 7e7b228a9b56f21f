"""A household as release 1.1.0 stored it. seen.json is what that release showed of it."""

import json
import shutil
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from batak_desktop.game.pads.pad import Pad
from batak_desktop.game.pads.scoring import score
from batak_desktop.game.players import BotPlayer, Person
from batak_desktop.game.puzzles.progress import PuzzleNote
from batak_desktop.game.tournaments.league import League
from batak_desktop.storage.archive import Archive
from tests.storage.helpers import contents, kinds, restore, run_sql
from tests.storage.test_faults import no_file_may_grow, ordinary_users_folder, posix  # noqa: F401
from tools.sample_matches import new_match, played

DATA = Path(__file__).parents[1] / "data"
OLD = DATA / "format2" / "household"
SEEN = json.loads((OLD / "seen.json").read_bytes())
OLD_FILES = {name: (OLD / name).read_bytes() for name in ("batak.sqlite", "settings.json")}
# Dies before it opens or renames its nth file.
DIE = """if True:
    import os, pathlib, sys
    from batak_desktop.storage import archive
    left = int(sys.argv[2])
    def step():
        global left
        left -= 1
        if left < 0:
            os._exit(9)
    sys.addaudithook(lambda event, _: event in ("os.rename", "sqlite3.connect") and step())
    archive.Archive(pathlib.Path(sys.argv[1]), lambda notice: None).flush().result()
"""


@pytest.fixture
def old(folder):
    return shutil.copytree(OLD, folder, ignore=shutil.ignore_patterns("*.batakbackup"))


def assert_whole(archive):
    assert [each.name for each in archive.household.profiles] == list(SEEN)
    for profile in archive.household.profiles[::-1]:
        archive.profiles.switch_to(profile.id)
        seen, history = SEEN[profile.name], archive.matches.tournaments().result()
        league, results = League(history, "ihalesiz"), archive.matches.results().result()
        assert seen | {"feats": []} == {
            "matches": {each.id: [each.status, *each.totals] for each in results if not each.event},
            "rating": archive.matches.rating("strong").result(),
            "cups": league.cups,
            "division": league.division,
            "tournaments": sorted(
                [
                    each.tournament.seed,
                    list(each.leads),
                    [standing.points for standing in each.standings],
                    [rival.name for rival in each.rivals],
                ]
                for each in history
            ),
            "feats": [],
            "puzzles": sorted(note.id for note in archive.documents.all(PuzzleNote).result()),
        }
        assert set(seen["feats"]) <= set(archive.matches.feats().result().shelf.earned)
    (pad,) = archive.documents.all(Pad).result()
    assert [each.name for each in pad.players] == ["Ayşe", "Ali", "Dede", "Nine"]
    assert (len(pad.hands), score(pad).card.totals) == (3, (9, 11, 8, 11))


@pytest.mark.parametrize("source", ["folder", "edited in Notepad", "backup"])
@pytest.mark.parametrize("release", ["format1", "format2"])
def test_every_setting_of_a_release_is_kept(folder, launch, notices, release, source):
    """None of those in the samples has its default."""
    sample = DATA / release / "settings"
    given = json.loads((sample / "settings.json").read_bytes())
    if source != "backup":
        shutil.copytree(sample, folder)
    if source == "edited in Notepad":
        (folder / "settings.json").write_text(json.dumps(given, ensure_ascii=False), "cp1254")
    archive = launch()
    if source == "backup":
        restore(archive, sample / "settings.batakbackup")
        del given["geometry"]  # Another computer's window.
    kept = json.loads(json.dumps(archive.household.current.written()))
    if "seating" in given:
        assert archive.settings.seating == (
            Person("Şükrü"),
            BotPlayer("Nermin", "casual", style="wary"),
            None,
        )
    names = given.keys() - {"format", "profile", "aliases", "others", "seating"}
    assert {name: kept[name] for name in names} == {name: given[name] for name in names}
    assert len(names) >= 20 and notices == []


def test_the_folder_opens_whole_and_the_old_files_are_kept(old, launch, notices):
    assert_whole(launch())
    assert (run_sql(old, "PRAGMA user_version"), notices) == ([(3,)], [])
    assert (old / "settings-before-upgrade.json").read_bytes() == (
        OLD / "settings.json"
    ).read_bytes()
    restore(again := launch(None), old / "batak-version-2.sqlite")
    assert_whole(again)


@pytest.mark.parametrize(
    "source",
    [
        "format2/household/home.batakbackup",
        "format3/everything.batakbackup",
        "format3/batak.sqlite",
    ],
)
def test_its_backups_open_whole(archive, source):
    restore(archive, DATA / source)
    assert_whole(archive)


def test_a_folder_in_format_3_opens_whole(folder, launch, notices):
    shutil.copytree(DATA / "format3", folder)
    assert_whole(launch())
    assert notices == []


def test_a_kill_at_any_step_of_the_upgrade_loses_nothing(old, launch, notices):
    for step in range(8, 60):
        ended = subprocess.run([sys.executable, "-c", DIE, old, str(step)], check=False)
        if (old / "settings-before-upgrade.json").exists():
            break
        assert ended.returncode == 9
        if (old / "batak-new.sqlite").exists():
            assert_whole(launch(shutil.copytree(old, old.with_name(str(step)))))
    assert_whole(launch())
    assert notices == []


@posix
def test_on_a_full_disk_the_upgrade_waits_and_play_goes_on(old, launch, notices):
    with no_file_may_grow():
        archive = launch()
        assert_whole(archive)
        archive.matches.save(match := played(new_match(archive.profile), 3)).result()
    archive = launch()
    assert archive.matches.load(match.about["id"]).result() == match
    archive.matches.delete(match.about["id"])
    assert_whole(archive)
    assert kinds(notices)[1:] == ["SAVING_AGAIN"]


@posix
def test_a_read_only_folder_is_shown_whole_and_left_as_it_is(ordinary_users_folder):  # noqa: F811
    folder, heard = ordinary_users_folder, []
    for name, data in OLD_FILES.items():
        (folder / name).write_bytes(data)
    before = contents(folder)
    folder.chmod(0o500)
    with closing(Archive(folder, heard.append)) as archive:
        assert_whole(archive)
    folder.chmod(0o700)
    assert (contents(folder), kinds(heard)[0]) == (before, "CANNOT_SAVE")


def test_the_upgrade_waits_while_the_older_release_is_open(old, launch, notices):
    with closing(sqlite3.connect(old / "batak.sqlite")) as older:
        older.execute("SELECT count(*) FROM records").fetchall()
        archive = launch()
        assert_whole(archive)
        assert kinds(notices) == ["CANNOT_SAVE"]
    assert archive.flush().result()
    assert run_sql(old, "PRAGMA user_version") == [(3,)]


def test_old_backups_give_lost_matches_back_but_not_what_was_removed(old, launch):
    (old / "backups").mkdir()
    # As the table writes it. The sample was played without one.
    run_sql(old, "UPDATE records SET record = replace(record, 'playing', 'finished')")
    with closing(sqlite3.connect(old / "batak.sqlite")) as connection, connection:
        connection.create_function("crc", 1, lambda text: zlib.crc32(text.encode()))
        connection.execute("UPDATE records SET checksum = crc(record)")
    shutil.copy(old / "batak.sqlite", old / "backups" / "batak-2026-12-01.sqlite")
    lost = next(
        name for name, (status, *_) in SEEN["Ayşe"]["matches"].items() if status == "finished"
    )
    run_sql(old, "DELETE FROM records WHERE id = ?", lost)
    run_sql(old, "DELETE FROM documents WHERE kind = 'pad'")
    archive = launch()
    assert archive.matches.load(lost).result().is_over
    assert archive.documents.all(Pad).result() == []
