"""Files written in format 2. Every later release must open them; never write them anew."""

import shutil
from pathlib import Path

import pytest

from tests.storage.helpers import Note, SharedNote, restore

DATA = Path(__file__).parents[1] / "data" / "format2"


@pytest.mark.parametrize("source", ["database", "everything.batakbackup", "batak.sqlite"])
def test_a_version_2_household_opens_whole(folder, launch, notices, source):
    if source == "database":
        shutil.copytree(DATA, folder)
    archive = launch()
    if source != "database":
        restore(archive, DATA / source)
    assert [(profile.name, profile.portrait) for profile in archive.household.profiles] == [
        ("Çağrı İĞNE", ""),
        ("Işıl", "woman"),
    ]
    assert (archive.settings.volume, list(archive.settings.saved_rules)) == (35, ["Bizim masa"])
    found = [(m.id, m.status, m.seat, m.event) for m in archive.matches.results().result()]
    assert found == [
        ("rated", "finished", 0, ""),
        ("shared", "finished", 1, ""),
        ("deal", "finished", 0, "day"),
        ("waiting", "playing", 0, ""),
    ]
    assert (
        archive.matches.rating("strong").result()
        == archive.matches.load("rated").result().ratings[0]
        != 0
    )
    assert archive.documents.all(SharedNote).result() == [SharedNote("pad", "51'e")]
    assert archive.files.open_match(DATA / "shared.batak").result().own
    archive.profiles.switch_to(archive.household.profiles[1].id)
    (shared,) = archive.matches.history().result().matches
    assert (shared.seat, shared.totals) == (3, archive.matches.load("shared").result().totals)
    # No verdict is believed from a file.
    kept = {0: {"kept": True}} if source == "database" else {}
    assert archive.reviews.of("shared", 3).result() == kept
    assert (archive.settings.large_text, archive.documents.all(Note).result()) == (
        True,
        [Note("own")],
    )
    assert notices == []
