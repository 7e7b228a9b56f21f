import csv
import gzip
import sys
from datetime import datetime

import pytest
from msgspec.structs import replace

from batak_desktop.engine import RecordError
from batak_desktop.engine.errors import Fault
from batak_desktop.game.about import about_of
from batak_desktop.storage import spreadsheet
from batak_desktop.storage.backups import backup_file
from batak_desktop.storage.files import read_match, write_match
from batak_desktop.storage.spreadsheet import Dialect, system_dialect, write_csv
from tests.storage.helpers import OWN, added, id_of, restore
from tools.sample_matches import new_match, played


@pytest.fixture
def file(tmp_path):
    return tmp_path / "=1+1 ğ.batak"


def test_a_backup_moves_everything_to_a_new_computer_once(archive, launch, tmp_path, file):
    finished = played(new_match(archive.profile, rated=True, hand_count=3))
    waiting = played(new_match(archive.profile, "gommeli"), 9)
    archive.matches.save(finished)
    archive.matches.save(waiting)
    archive.reviews.save(id_of(finished), 1, {"a": 1}, 2, 3)
    archive.profiles.save_settings(replace(archive.settings, felt="red", geometry="AAAA"))
    assert archive.files.back_up(file).result() == 2
    new = launch(tmp_path / "new")
    assert added(restore(new, file)) == {"": {"matches": 2}}
    assert (new.settings.felt, new.settings.geometry) == ("red", "")
    new.profiles.save_settings(replace(new.settings, felt="blue"))
    assert added(restore(new, file)) == {}
    new = launch(tmp_path / "new")
    assert new.settings.felt == "blue"
    assert new.matches.history().result() == archive.matches.history().result()
    assert new.matches.rating("strong").result() == finished.ratings[0]
    assert new.reviews.of(id_of(finished)).result() == {}
    write_match(file, waiting)
    assert new.files.open_match(file).result() == (waiting, True)


def test_a_match_finished_on_another_computer_comes_back_finished(archive, launch, tmp_path, file):
    match = new_match(archive.profile)
    archive.matches.save(match)
    archive.files.back_up(file).result()
    other = launch(tmp_path / "other")
    restore(other, file)
    other.matches.save(played(match))
    other.files.back_up(file).result()
    assert added(restore(archive, file)) == {"": {"matches": 1}}
    assert (archive.matches.unfinished().result(), archive.matches.history().result().stored) == (
        [],
        1,
    )


def test_someone_elses_match_is_only_viewed(archive, file):
    match = played(new_match("a friend", rated=True))
    write_match(file, match)
    assert archive.files.open_match(file).result() == (match, False)
    assert (
        archive.matches.history().result().stored,
        archive.matches.rating("strong").result(),
    ) == (0, 0)


def test_ones_own_match_enters_the_history_once(archive, file):
    write_match(file, played(new_match(archive.profile)))
    assert all(archive.files.open_match(file).result().own for _ in range(2))
    assert archive.matches.history().result().stored == 1


def repacked(change):
    return lambda data: gzip.compress(change(gzip.decompress(data)))


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda data: b"", Fault.MALFORMED),
        (lambda data: data[:-5], Fault.MALFORMED),
        (lambda data: data[:300] + b"??" + data[302:], Fault.MALFORMED),
        (lambda data: b'{"format": 1}', Fault.MALFORMED),
        (repacked(lambda text: b"".join(text.splitlines(True)[:-1])), Fault.MALFORMED),
        (repacked(lambda text: text.replace(b'"kind"', b'"sort"')), Fault.MALFORMED),
        (repacked(lambda text: text + text.splitlines(True)[-1]), Fault.MALFORMED),
        (repacked(lambda text: text.replace(b'backup":3', b'backup":4')), Fault.NEWER_FORMAT),
        (repacked(lambda text: text.replace(b'facts":2', b'facts":1000001')), Fault.TOO_LARGE),
        (repacked(lambda text: text + b" " * 2**17), Fault.TOO_LARGE),
        (repacked(lambda text: b"\n" * 2**16 + text), Fault.MALFORMED),
    ],
)
def test_a_bad_backup_is_refused_whole(archive, launch, file, monkeypatch, spoil, fault):
    monkeypatch.setattr(backup_file, "MAX_UNPACKED", 2**17)
    for _ in range(2):
        archive.matches.save(new_match(OWN))
    archive.files.back_up(file).result()
    file.write_bytes(spoil(file.read_bytes()))
    new = launch(None)
    with pytest.raises(RecordError) as refusal:
        restore(new, file)
    assert (refusal.value.fault, new.matches.unfinished().result()) == (fault, [])


@pytest.mark.parametrize(
    ("dialect", "line"),
    [
        (Dialect(";", ","), "Çağrı İĞNE;-90;-1,5;0;;2026-03-04 05:06"),
        (Dialect(",", "."), "Çağrı İĞNE,-90,-1.5,0,,2026-03-04 05:06"),
    ],
)
def test_the_csv_is_spelt_as_excel_expects_in_each_region(file, dialect, line):
    when = datetime(2026, 3, 4, 5, 6).astimezone()
    write_csv(file, [["Çağrı İĞNE", -90, -1.5, -0.0, None, when]], dialect)
    assert file.read_bytes() == b"\xef\xbb\xbf" + line.encode() + b"\r\n"


@pytest.mark.parametrize(
    ("listed", "decimal_mark", "separator"),
    [(";", ".", ";"), ("|", ",", "|"), (",", ",", ";"), ("", ",", ";"), ("", ".", ",")],
)
def test_the_separator_is_the_systems_own(monkeypatch, listed, decimal_mark, separator):
    monkeypatch.setattr(spreadsheet, "_list_separator", lambda: listed)
    assert system_dialect(decimal_mark) == (separator, decimal_mark)


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has the setting")
def test_windows_gives_its_list_separator():
    assert spreadsheet._list_separator() in (",", ";")


def test_names_stay_text_in_the_database_and_the_csv(archive, file):
    plain = ["<b>x</b>", 'a;b,"c"', "ğ" * 200, "x'); DROP TABLE matches; --"]
    formulas = ["=1+1", "+1", "-1", "@SUM(A1)"]
    for name in plain + formulas:
        archive.matches.save(played(new_match(OWN, name=name)))
    matches = archive.matches.history().result().matches
    write_csv(file, [["name"], *([match.player.name] for match in matches)], Dialect(";", ","))
    with file.open(encoding="utf-8-sig", newline="") as text:
        cells = {cell for (cell,) in csv.reader(text, delimiter=";")}
    assert cells == {"name", *plain, *(f"'{name}" for name in formulas)}


@pytest.mark.parametrize("tail", [b"\n", b'{"kind":"","id":"","owner":"","saved":"","body":""}\n'])
def test_surplus_lines_are_refused_before_they_are_all_read(archive, file, tail):
    archive.files.back_up(file).result()
    packed = gzip.compress(gzip.decompress(file.read_bytes()) + tail * 10**5)
    # Whoever read to the end would find the file cut short, and say that instead.
    file.write_bytes(packed[:-8])
    with pytest.raises(RecordError, match=r"blank lines|has more"):
        restore(archive, file)


def test_a_backup_reads_the_same_however_an_editor_saved_it(archive, launch, file):
    archive.matches.save(played(new_match(OWN, name="Çağrı")))
    archive.files.back_up(file).result()
    text = gzip.decompress(file.read_bytes()).decode()
    file.write_bytes(f"\n{text}".replace("\n", "\r\n\r\n").encode("utf-16"))
    new = launch(None)
    restore(new, file)
    assert new.matches.results().result() == archive.matches.results().result()


def test_the_export_of_a_live_match_says_assisted(archive, file):
    for is_live in (True, False):
        archive.files.export_match(file, new_match(OWN), is_live).result()
        assert about_of(read_match(file)).assisted == is_live
