"""Files written by release 1.0.0. Every later release must open them; never write them anew."""

import shutil
from pathlib import Path

import pytest

from batak_desktop.engine import Rules
from batak_desktop.game.about import about_of
from batak_desktop.game.players import Person
from batak_desktop.storage.files import read_match
from tests.storage.helpers import restore, run_sql

DATA = Path(__file__).parents[1] / "data" / "format1"
TOTALS = {
    "klasik": (14, 3, 2, 2),
    "koz_maca": (-60, -20, 21, -10),
    "ihale": (50, 91, 0, 60),
    "gommeli": (10, 9, 2),
    "klasik-resigned": (0, 0, 0, 0),
}


@pytest.mark.parametrize("source", ["database", "backup", "automatic backup"])
def test_a_version_1_installation_opens_whole(folder, launch, notices, source):
    if "backup" not in source:
        shutil.copytree(DATA, folder)
    archive = launch()
    if source == "backup":
        restore(archive, DATA / "everything.batakbackup")
    if source == "automatic backup":
        restore(archive, DATA / "batak.sqlite")
    assert len(archive.household.profiles) == 1
    history = archive.matches.history().result()
    assert {match.id: match.totals for match in history.matches} == TOTALS
    assert {name: archive.matches.load(name).result().totals for name in TOTALS} == TOTALS
    assert (history.figures.places, history.figures.yan_busts) == ({1: 2, 3: 1, 4: 2}, 1)
    assert [match.id for match in history.matches if match.assisted] == ["ihale"]
    assert archive.matches.rating("strong").result() == 3 - 5
    # No verdict is believed from a file.
    assert archive.reviews.of("klasik").result() == (
        {} if "backup" in source else {1: {"kept": True}}
    )
    assert history.reviewed_variant == "klasik" and history.lost_play.steps
    (waiting,) = archive.matches.unfinished().result()
    match = archive.matches.load(waiting.id).result()
    assert (match.totals, match.hand_number, len(match.deal.moves)) == ((70, -80, 70, -80), 2, 17)
    assert archive.files.open_match(DATA / "klasik.batak").result().own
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
    assert [(each.id, each.name) for each in archive.household.profiles] == [("later", "A")]
    assert archive.matches.history().result().stored == 5
    assert archive.files.open_match(DATA / "klasik.batak").result().own


def test_with_no_backup_the_copy_from_before_the_migration_is_recovered(folder, launch):
    shutil.copytree(DATA, folder)
    launch().close()
    (folder / "batak.sqlite").write_bytes(b"gone")
    assert {match.id for match in launch().matches.history().result().matches} == set(TOTALS)


def test_damage_from_before_the_checksums_is_mended_as_they_are_made(folder, launch):
    shutil.copytree(DATA, folder)
    (folder / "backups").mkdir()
    shutil.copy(DATA / "batak.sqlite", folder / "backups" / "batak-2020-01-01.sqlite")
    run_sql(folder, "UPDATE records SET record = replace(record, 'SA', 'SK') WHERE id = 'ihale'")
    assert launch().matches.load("ihale").result().totals == TOTALS["ihale"]


def test_a_format_1_record_opens():
    match = read_match(DATA / "klasik.batak")
    about = about_of(match)
    assert (match.totals, match.ratings) == (TOTALS["klasik"], (3, 1, -2, -2))
    assert about.players[0] == Person("Çağrı İĞNE", profile=about.profile)
    assert (about.kept, about.level, about.rated) == ({0: about.profile}, "strong", True)
    assert match.follows_seed()


def test_the_manuals_example_is_a_record(pytestconfig, tmp_path):
    manual = (pytestconfig.rootpath / "docs/developers/record-format.md").read_text("utf-8")
    (tmp_path / "example.batak").write_text(manual.split("```json")[1].split("```")[0], "utf-8")
    assert read_match(tmp_path / "example.batak").deal.taken == (1, 0, 0, 0)
