"""Files written by release 1.0.0. Every later release must open them; never write them anew."""

import shutil
from pathlib import Path

import pytest

from batak_desktop.engine import Rules
from batak_desktop.storage.about import Player, about_of
from batak_desktop.storage.files import read_match

DATA = Path(__file__).parents[1] / "data" / "format1"
TOTALS = {
    "klasik": (14, 3, 2, 2),
    "koz_maca": (-60, -20, 21, -10),
    "ihale": (50, 91, 0, 60),
    "gommeli": (10, 9, 2),
    "klasik-resigned": (0, 0, 0, 0),
}


@pytest.mark.parametrize("source", ["database", "backup"])
def test_a_version_1_installation_opens_whole(folder, launch, notices, source):
    if source == "database":
        shutil.copytree(DATA, folder)
    archive = launch()
    if source == "backup":
        archive.restore(DATA / "everything.batakbackup").result()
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
    settings = archive.settings
    assert (settings.language, settings.player_name, settings.volume) == ("tr", "Çağrı İĞNE", 35)
    assert settings.rules() == Rules.for_variant("ihale", yan=None, hand_count=5)
    assert archive.open_file(DATA / "klasik.batak").result().own
    assert notices == []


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
