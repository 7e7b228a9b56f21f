import subprocess
import sys
import threading
from contextlib import closing

import pytest
from msgspec.structs import replace

from batak_desktop.engine import Match, Rules
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.game.about import about_of, with_about
from batak_desktop.storage.archive import Archive
from batak_desktop.storage.database import safe_store
from batak_desktop.storage.folders import data_folder, log_folder
from tests.storage.helpers import OWN, id_of, ids, kinds
from tools.sample_matches import new_match, played, states
from tools.soak.storage import soak


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_match_continues_from_the_very_same_position(launch, notices, variant):
    archive = launch()
    match = played(new_match(archive.profile, variant, hand_count=3), 70)
    archive.matches.save(match)
    archive = launch()
    (waiting,) = archive.matches.unfinished().result()
    assert (waiting.rules, waiting.hand_number, waiting.totals) == (match.rules, 2, match.totals)
    assert archive.matches.load(waiting.id).result() == match
    assert notices == []


def test_several_matches_wait_and_the_last_played_comes_first(archive):
    first, second = new_match(OWN), new_match(OWN, "ihale")
    for match in (first, second, played(first, 1)):
        archive.matches.save(match).result()
        threading.Event().wait(0.02)  # Longer than a tick of Windows' clock.
    assert ids(archive.matches.unfinished().result()) == [id_of(first), id_of(second)]


def test_an_undone_move_stays_undone(archive):
    match = new_match(OWN)
    archive.matches.save(played(match, 9))
    archive.matches.save(played(match, 5))
    assert archive.matches.load(id_of(match)).result() == played(match, 5)


def test_a_finished_match_counts_once_however_often_it_is_saved(archive):
    match = new_match(OWN, rated=True, hand_count=3)
    end = played(match)
    for state in (*states(match), end, played(match, 5)):
        archive.matches.save(state)
    assert archive.matches.unfinished().result() == []
    assert archive.matches.history().result().figures.played == 1
    assert archive.matches.rating("strong").result() == end.ratings[0] != 0


def test_a_resigned_rated_match_takes_last_place_even_from_the_lead(archive):
    matches = (played(new_match(OWN, seed=str(n), rated=True, hand_count=5), 70) for n in range(99))
    match = next(match for match in matches if match.places[0] == 1)
    archive.matches.save(match)
    archive.matches.resign(id_of(match))
    archive.matches.resign(id_of(match))
    archive.matches.save(played(match, 1))
    (summary,) = archive.matches.history().result().matches
    assert (summary.status, summary.place, summary.won) == ("resigned", 4, False)
    assert archive.matches.rating("strong").result() == -5
    assert about_of(archive.matches.load(summary.id).result()).status == "resigned"


def test_practice_moves_no_rating_and_each_level_has_its_own(archive):
    for level, rated in (("casual", True), ("expert", False)):
        match = new_match(OWN, level=level, rated=rated, hand_count=3)
        archive.matches.save(match)
        archive.matches.resign(id_of(match))
    ratings = [archive.matches.rating(level).result() for level in ("casual", "strong", "expert")]
    assert ratings == [-3, 0, 0]


def test_an_assisted_match_stays_assisted(archive):
    match = new_match(OWN)
    archive.matches.save(with_about(match, replace(about_of(match), assisted=True)))
    archive.matches.save(played(match))
    assert about_of(archive.matches.load(id_of(match)).result()).assisted


def test_reviews_are_kept_and_the_latest_of_a_hand_wins(launch):
    archive = launch()
    for deal, data in ((0, {"old": 1}), (2, {"name": "İ"}), (0, {"new": [1.5]})):
        archive.reviews.save("m", deal, data, 1, 2)
    archive.reviews.save("", 0, {}, 1, 2)
    archive = launch()
    assert archive.reviews.of("m").result() == {0: {"new": [1.5]}, 2: {"name": "İ"}}
    assert archive.reviews.of("").result() == {}


def test_mistaken_requests_fail_clearly_and_the_writer_goes_on(archive, notices):
    with pytest.raises(ValueError, match="an id"):
        archive.matches.save(Match.start(Rules.for_variant("ihale")))
    with pytest.raises(ValueError, match="ordinary numbers"):
        archive.reviews.save("m", 0, {}, float("nan"), 0)
    assert isinstance(archive.matches.load("unknown").exception(), KeyError)
    assert archive.matches.unfinished().result() == notices == []
    archive.close()
    assert "closed" in str(archive.matches.unfinished().exception())


def test_no_call_waits_for_the_database(folder, monkeypatch):
    gate = threading.Event()
    really_open = safe_store.open_on_disk
    monkeypatch.setattr(safe_store, "open_on_disk", lambda *at: gate.wait(20) and really_open(*at))
    archive = Archive(folder, print)
    archive.profiles.save_settings(archive.settings)
    futures = archive.matches.save(new_match(archive.profile)), archive.matches.unfinished()
    assert not any(future.done() for future in futures)
    gate.set()
    archive.close()
    assert len(futures[1].result()) == 1


def test_with_no_folder_everything_works_and_no_file_is_made(launch, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BATAK_DATA_DIR", str(tmp_path))
    archive = launch(None)
    archive.matches.save(played(new_match(archive.profile)))
    archive.profiles.save_settings(replace(archive.settings, muted=True))
    assert archive.matches.history().result().figures.played == 1
    archive.close()
    assert list(tmp_path.iterdir()) == []


def test_a_process_that_ends_without_closing_loses_nothing(folder, launch, pytestconfig):
    script = """if True:
        import pathlib, sys
        from batak_desktop.storage.archive import Archive
        from tools.sample_matches import new_match, states
        archive = Archive(pathlib.Path(sys.argv[1]), print)
        for state in list(states(new_match(archive.profile))):
            archive.matches.save(state)
        assert not {"numpy", "PySide6"} & set(sys.modules)
    """
    command = [sys.executable, "-c", script, str(folder)]
    ended = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, check=True)
    assert ended.stderr == b""
    assert launch().matches.history().result().figures.played == 1


def test_a_killed_process_loses_no_save_that_was_done(tmp_path):
    tally = soak(tmp_path, kills=8)
    assert tally["while playing"] + tally["while starting"] == 8


def test_the_data_folder_is_the_option_then_the_variable_then_the_systems(tmp_path, monkeypatch):
    monkeypatch.setenv("BATAK_DATA_DIR", str(tmp_path / "variable"))
    assert data_folder(tmp_path / "option") == tmp_path / "option"
    assert data_folder() == log_folder().parent == tmp_path / "variable"
    monkeypatch.setenv("BATAK_DATA_DIR", "")
    assert data_folder().name == "batak-desktop"
    assert list(tmp_path.iterdir()) == []


def test_an_unfinished_match_can_be_deleted_and_undo_puts_it_back_in_its_place(archive, launch):
    first, second, third = (played(new_match(OWN), 5) for _ in range(3))
    for match in (first, second, third):
        archive.matches.save(match)
    before = archive.matches.unfinished().result()
    archive.matches.delete(id_of(second)).result()()
    assert archive.matches.unfinished().result() == before
    archive.matches.delete(id_of(second))
    assert ids(launch().matches.results().result()) == [id_of(first), id_of(third)]


def test_neither_a_rated_nor_an_ended_match_can_be_deleted(archive):
    for match in (new_match(OWN, rated=True), played(new_match(OWN))):
        archive.matches.save(match)
        assert isinstance(archive.matches.delete(id_of(match)).exception(), KeyError)
    assert len(archive.matches.results().result()) == 2


def test_every_commit_waits_for_the_disk(archive):
    def settings(store):
        return [store.run(f"PRAGMA {name}")[0][0] for name in ("synchronous", "fullfsync")]

    assert archive._writer.read(settings).result() == [2, 1]


def test_a_second_archive_on_a_folder_writes_nothing_until_the_first_is_closed(folder, archive):
    heard = []
    with closing(Archive(folder, heard.append)) as second:
        second.matches.save(new_match(OWN))
        assert not second.flush().result()
        assert archive.matches.unfinished().result() == []
        archive.close()
        assert second.flush().result()
    assert kinds(heard) == ["CANNOT_SAVE", "SAVING_AGAIN"]


def test_a_list_that_was_read_before_shows_every_change_since(archive):
    def listed():
        return [(each.id, each.status) for each in archive.matches.results().result()]

    first, second = (played(new_match(archive.profile, seed=seed), 3) for seed in "ab")
    archive.matches.save(first)
    archive.matches.save(second)
    assert listed() == [(id_of(first), "playing"), (id_of(second), "playing")]
    undo = archive.matches.delete(id_of(first)).result()
    assert listed() == [(id_of(second), "playing")]

    archive.matches.resign(id_of(second))
    undo()
    assert listed() == [(id_of(first), "playing"), (id_of(second), "resigned")]
