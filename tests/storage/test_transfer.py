import csv
import gzip
import sys
from datetime import datetime

import pytest
from msgspec.structs import replace

from batak_desktop.engine import RecordError
from batak_desktop.engine.errors import Fault
from batak_desktop.game.about import about_of
from batak_desktop.storage import backup, spreadsheet
from batak_desktop.storage.files import read_match, write_match
from batak_desktop.storage.spreadsheet import Dialect, system_dialect, write_csv
from tests.storage.helpers import id_of, run_sql
from tools.sample_matches import new_match, played


@pytest.fixture
def file(tmp_path):
    return tmp_path / "=1+1 ğ.batak"


def test_a_backup_moves_everything_to_a_new_computer_once(archive, launch, tmp_path, file):
    finished = played(new_match(archive.profile, rated=True, hand_count=3))
    waiting = played(new_match(archive.profile, "gommeli"), 9)
    archive.save(finished)
    archive.save(waiting)
    archive.save_review(id_of(finished), 1, {"a": 1}, 2, 3)
    archive.save_settings(replace(archive.settings, felt="red", geometry="AAAA"))
    assert archive.back_up(file).result() == 2
    new = launch(tmp_path / "new")
    assert new.restore(file).result() == (2, 0, True, ())
    assert (new.settings.felt, new.settings.geometry) == ("red", "")
    new.save_settings(replace(new.settings, felt="blue"))
    assert new.restore(file).result() == (0, 2, False, ())
    new = launch(tmp_path / "new")
    assert new.settings.felt == "blue"
    assert new.history().result() == archive.history().result()
    assert new.rating("strong").result() == finished.ratings[0]
    assert new.reviews(id_of(finished)).result() == {1: {"a": 1}}
    write_match(file, waiting)
    assert new.open_file(file).result() == (waiting, True)


@pytest.mark.parametrize("road", ["backup", "file"])
@pytest.mark.parametrize("since", ["played on", "undone", "finished", "resigned"])
def test_an_older_copy_never_overwrites_a_later_state(archive, file, road, since):
    start = new_match(archive.profile)
    archive.save(played(start, 10))
    if road == "backup":
        archive.back_up(file).result()
    else:
        archive.export_match(file, played(start, 10)).result()
    if since == "resigned":
        archive.resign(id_of(start))
    else:
        archive.save(played(start, {"played on": 20, "undone": 6, "finished": None}[since]))
    before = archive.load(id_of(start)).result()
    (archive.restore if road == "backup" else archive.open_file)(file).result()
    assert archive.load(id_of(start)).result() == before


def test_a_match_finished_on_another_computer_comes_back_finished(archive, launch, tmp_path, file):
    match = new_match(archive.profile)
    archive.save(match)
    archive.back_up(file).result()
    other = launch(tmp_path / "other")
    other.restore(file)
    other.save(played(match))
    other.back_up(file).result()
    assert archive.restore(file).result() == (1, 0, False, ())
    assert (archive.unfinished().result(), archive.history().result().stored) == ([], 1)


def test_a_backup_mends_a_damaged_record(archive, folder, file):
    match = played(new_match("p"))
    archive.save(match)
    archive.back_up(file).result()
    run_sql(folder, "UPDATE records SET record = '{'")
    assert archive.restore(file).result().added == 1
    assert archive.load(id_of(match)).result() == match


def test_someone_elses_match_is_only_viewed(archive, file):
    match = played(new_match("a friend", rated=True))
    write_match(file, match)
    assert archive.open_file(file).result() == (match, False)
    assert (archive.history().result().stored, archive.rating("strong").result()) == (0, 0)


def test_ones_own_match_enters_the_history_once(archive, file):
    write_match(file, played(new_match(archive.profile)))
    assert all(archive.open_file(file).result().own for _ in range(2))
    assert archive.history().result().stored == 1


def test_an_export_marks_a_match_as_assisted_only_before_its_end(archive, file, tmp_path):
    waiting, finished = new_match("p"), played(new_match("p"))
    archive.save(waiting)
    assert isinstance(archive.export_match(tmp_path / "no" / "x", waiting).exception(), OSError)
    assert not archive.unfinished().result()[0].assisted
    for match in (waiting, finished):
        archive.save(match)
        archive.export_match(file, match).result()
        for copy in (read_match(file), archive.load(id_of(match)).result()):
            assert about_of(copy).assisted == (match is waiting)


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
        (repacked(lambda text: text.replace(b'"klasik"', b'"poker"')), Fault.MALFORMED),
        (repacked(lambda text: text.replace(b'count\\":1}', b'count\\":0}')), Fault.MALFORMED),
        (repacked(lambda text: text.replace(b'backup":2', b'backup":3')), Fault.NEWER_FORMAT),
        (repacked(lambda text: text + b" " * 2**17), Fault.TOO_LARGE),
        # Before a line of it is read.
        (repacked(lambda text: b"junk\n" + b"\n" * 2**17), Fault.TOO_LARGE),
        (lambda data: b"junk\n" + b"\n" * 2**17, Fault.TOO_LARGE),
    ],
)
def test_a_bad_backup_is_refused_whole(archive, launch, file, monkeypatch, spoil, fault):
    monkeypatch.setattr(backup, "MAX_UNPACKED", 2**17)
    for _ in range(2):
        archive.save(new_match("p"))
    archive.back_up(file).result()
    file.write_bytes(spoil(file.read_bytes()))
    new = launch(None)
    with pytest.raises(RecordError) as refusal:
        new.restore(file).result()
    assert (refusal.value.fault, new.unfinished().result()) == (fault, [])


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
        archive.save(played(new_match("p", name=name)))
    archive.export_csv(
        file, ["name"], lambda match: [match.players[0].name], Dialect(";", ",")
    ).result()
    with file.open(encoding="utf-8-sig", newline="") as text:
        cells = {cell for (cell,) in csv.reader(text, delimiter=";")}
    assert cells == {"name", *plain, *(f"'{name}" for name in formulas)}
