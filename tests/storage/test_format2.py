"""Files written in format 2. Every later release must open them; never write them anew."""

import shutil
from pathlib import Path

import pytest

from batak_desktop.storage.documents import HOUSEHOLD
from tests.storage.test_profiles import Note

DATA = Path(__file__).parents[1] / "data" / "format2"


@pytest.mark.parametrize("source", ["database", "everything.batakbackup", "batak.sqlite"])
def test_a_version_2_household_opens_whole(folder, launch, notices, source):
    if source == "database":
        shutil.copytree(DATA, folder)
    archive = launch()
    if source != "database":
        archive.restore(DATA / source).result()
    assert [profile[1:] for profile in archive.profiles] == [("Çağrı İĞNE", ""), ("Işıl", "woman")]
    assert (archive.settings.volume, list(archive.settings.saved_rules)) == (35, ["Bizim masa"])
    found = [(m.id, m.status, m.seat, m.event) for m in archive.results().result()]
    assert found == [
        ("rated", "finished", 0, ""),
        ("shared", "finished", 1, ""),
        ("deal", "finished", 0, "day"),
        ("waiting", "playing", 0, ""),
    ]
    assert archive.rating("strong").result() == archive.load("rated").result().ratings[0] != 0
    assert archive.documents(Note, HOUSEHOLD).result() == [Note("pad", "51'e")]
    assert archive.open_file(DATA / "shared.batak").result().own
    archive.switch_to(archive.profiles[1].id)
    (shared,) = archive.history().result().matches
    assert (shared.seat, shared.totals) == (3, archive.load("shared").result().totals)
    assert archive.reviews("shared", 3).result() == {0: {"kept": True}}
    assert (archive.settings.large_text, archive.documents(Note).result()) == (True, [Note("own")])
    assert notices == []
