"""What format 3 added. Once released, the files in format3/ are never written anew."""

import shutil
from pathlib import Path

import pytest

from batak_desktop.engine.position import Phase
from batak_desktop.game.lowering import is_lowered
from batak_desktop.game.pads.evening import evenings_of
from batak_desktop.game.pads.pad import Adjustment, Pad
from batak_desktop.game.pads.scoring import score
from batak_desktop.game.puzzles.progress import PuzzleAnswer
from batak_desktop.game.tournaments.challenge_notes import NOTE_KINDS
from tests.storage.helpers import restore, run_sql

DATA = Path(__file__).parents[1] / "data" / "format3" / "additions"


@pytest.mark.parametrize("source", ["folder", "everything.batakbackup", "batak.sqlite"])
def test_all_that_is_new_in_it_opens(folder, launch, notices, source):
    if source == "folder":
        shutil.copytree(DATA, folder)
    archive = launch()
    if source != "folder":
        restore(archive, DATA / source)
    settings, documents = archive.settings, archive.documents
    assert [each.name for each in archive.household.profiles] == ["Işıl", "Ömer"]
    assert settings.warn_of_mistakes and settings.large_indices and settings.sees_partner_hand
    exchanging, lowered = (archive.matches.load(each).result() for each in ("exchange", "lowered"))
    assert (exchanging.deal.phase, len(exchanging.deal.moves)) == (Phase.EXCHANGING, 1)
    assert is_lowered(lowered) and lowered.is_over
    assert archive.matches.history().result().reviewed_variant == "klasik"
    ((first, second),) = evenings_of(documents.all(Pad).result())[0]
    assert (first.lines[0].trump, first.lines[1]) == ("H", Adjustment(1, -10, "Geç kaldı"))
    assert (score(first).card.totals, second.draft.declarer) == ((7, -8, 2, 2), 2)
    assert [each.is_right for each in documents.all(PuzzleAnswer).result()] == [True]
    assert [len(documents.all(kind).result()) for kind in NOTE_KINDS] == [1, 1, 1]
    (challenge,) = archive.matches.tournaments().result()
    assert challenge.is_final and challenge.tournament.edition == 2
    assert [(each.name, each.is_answer) for each in challenge.rivals] == [("Ali", True)]
    assert notices == []


@pytest.mark.parametrize("sample", [DATA, DATA.parent])
def test_the_tables_change_only_with_the_format(folder, launch, tmp_path, sample):
    launch().close()
    kept = shutil.copytree(sample, tmp_path / "sample")
    for question in ("PRAGMA user_version", "SELECT sql FROM sqlite_master ORDER BY name"):
        assert run_sql(folder, question) == run_sql(kept, question)
