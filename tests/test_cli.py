import json
import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from batak_desktop import __version__
from batak_desktop.cli import main
from batak_desktop.coach.review.findings import decisions_of
from batak_desktop.engine import Rules
from batak_desktop.game.reviews.report import as_text
from batak_desktop.storage.archive import Archive
from tests.storage.helpers import contents, id_of, run_sql
from tools.sample_matches import new_match, played

RECORDS = Path(__file__).parent / "data" / "records"
EXPECTED = json.loads((RECORDS / "expected.json").read_text(encoding="utf-8"))


def batak(*arguments, cwd, **environment):
    return subprocess.run(
        [sys.executable, "-m", "batak_desktop", *arguments],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        cwd=cwd,
        env=os.environ | environment,
        timeout=300,
    )


@pytest.mark.parametrize("name", EXPECTED)
def test_replay_prints_the_totals(name, capsys):
    assert main(["--lang", "tr", "replay", str(RECORDS / name), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["totals"] == EXPECTED[name]
    assert main(["replay", str(RECORDS / name)]) == 0
    total = next(line for line in capsys.readouterr().out.splitlines() if line.startswith("total"))
    assert list(map(int, total.split()[1:])) == EXPECTED[name]


@pytest.mark.parametrize("content", [None, b"", b"{", b'{"format": 1}', b"[" * 100_000], ids=type)
def test_a_bad_file_gives_one_line_and_status_1(content, tmp_path, capsys):
    path = tmp_path / "bad.batak"
    if content is not None:
        path.write_bytes(content)
    assert main(["replay", str(path)]) == 1
    printed = capsys.readouterr()
    assert (printed.out, len(printed.err.splitlines())) == ("", 1)
    assert "bad.batak" in printed.err


def test_the_version_and_a_bad_hand_count(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"batak {__version__}\n"
    with pytest.raises(SystemExit, match="2"):
        main(["watch", "--hands", "100"])
    assert "--hands: must be from 1 to 99" in capsys.readouterr().err


def test_watch_plays_by_the_house_rules_given_and_names_one_that_it_refuses(monkeypatch, capsys):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.setattr("batak_desktop.ui.shell.launch.watch", lambda rules, *_: rules)
    rules = main(["--rule", "must_raise=false", "watch", "--rule=forced_seat=dealer"])
    assert rules == Rules.for_variant("esli_ihale", must_raise=False, forced_seat="dealer")
    with pytest.raises(SystemExit, match="2"):
        main(["watch", "--variant", "ihalesiz", "--rule", "in_ones=true"])
    assert "rule 'in_ones' may not differ" in capsys.readouterr().err


def test_watch_repeats_with_its_seed_and_leaves_the_saves_alone(tmp_path):
    arguments = ["watch", "--variant=gommeli", "--hands=1", "--seed=çay", "--fast", "--exit"]
    runs = [batak(*arguments, cwd=tmp_path, BATAK_DATA_DIR=str(tmp_path / "data")) for _ in "ab"]
    assert [run.returncode for run in runs] == [0, 0], runs[0].stderr
    assert runs[0].stdout == runs[1].stdout
    assert len(runs[0].stdout.removeprefix("totals:").split()) == 3
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_with_no_screen_it_says_so(monkeypatch, capsys):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    assert main([]) == 1
    assert "no screen" in capsys.readouterr().err


def history(capsys, folder, *options):
    status = main(["history", "--data-dir", str(folder), *options])
    out, err = capsys.readouterr()
    return json.loads(out) if "--json" in options else (status, out or err)


def test_history_lists_whoever_played_last_while_the_game_is_open(tmp_path, capsys):
    with closing(Archive(tmp_path, print)) as archive:
        first, second = archive.profiles.add("Işıl"), archive.profiles.add("İlker")
        over, waiting = played(new_match(first.id)), new_match(second.id, "ihale")
        archive.matches.save(over)
        archive.matches.save(waiting).result()
        (listed,) = history(capsys, tmp_path, "--json")
        assert [listed[key] for key in ("id", "variant", "status")] == [
            id_of(waiting), "ihale", "playing"
        ]  # fmt: skip
        (listed,) = history(capsys, tmp_path, "--json", "--player", "IŞIL")
        assert (listed["status"], listed["totals"]) == ("finished", list(over.totals))
        assert f"[{over.totals[0]}]" in history(capsys, tmp_path, "--player", "ışıl")[1]
        status, message = history(capsys, tmp_path, "--player", "ILKER")
        assert status == 1 and '"Işıl"' in message and '"İlker"' in message


@pytest.mark.parametrize(("version", "count"), [(1, 6), (2, 3)])
def test_history_writes_nothing(tmp_path, capsys, version, count):
    assert history(capsys, tmp_path / "none", "--json") == list(tmp_path.iterdir()) == []
    folder = shutil.copytree(RECORDS.with_name(f"format{version}"), tmp_path / "data")
    before = contents(folder)
    assert len(history(capsys, folder, "--json")) == count
    assert contents(folder) == before


def test_history_says_why_it_cannot_read_a_database(tmp_path, capsys):
    run_sql(tmp_path, "PRAGMA user_version = 99")
    assert "later release" in history(capsys, tmp_path)[1]
    (tmp_path / "batak.sqlite").write_text("destroyed" * 99)
    assert "Start the game to recover it" in history(capsys, tmp_path)[1]


def test_review_judges_a_seats_decisions_and_names_no_level_too_early(tmp_path, capsys):
    match, path = played(new_match("me", "koz_maca", hand_count=2)), tmp_path / "random.batak"
    path.write_text(json.dumps(match.to_record()))
    assert main(["review", str(path), "--seat", "2", "--json", "--data-dir", str(tmp_path)]) == 0
    report = json.loads(capsys.readouterr().out)
    choices = [sum(each.seat == 2 for each in decisions_of(deal)) for deal in match.deals]
    assert [hand["decisions"] for hand in report["hands"]] == choices
    flagged = sum(each["cost"] for hand in report["hands"] for each in hand["mistakes"])
    assert sum(hand["cost"] for hand in report["hands"]) > flagged > 0
    assert report["level"] is None and list(tmp_path.iterdir()) == [path]
    assert "level: none can be named yet" in as_text(report)


@pytest.mark.parametrize(("name", "seat"), [("missing", "0"), ("three", "3"), ("three", "-1")])
def test_review_refuses_a_missing_file_or_seat_in_one_line(tmp_path, capsys, name, seat):
    (tmp_path / "three").write_text(json.dumps(new_match("me", "gommeli").to_record()))
    assert main(["review", str(tmp_path / name), "--seat", seat]) == 1
    out, error = capsys.readouterr()
    assert not out and error.count("\n") == 1 and name in error


RESTORES = Path(__file__).parent / "data" / "restores"


def on(folder, capsys, *arguments):
    status = main([*map(str, arguments), "--data-dir", str(folder)])
    return status, *capsys.readouterr()


def test_a_restore_prints_what_it_added_and_the_pads_are_listed(tmp_path, capsys):
    def restore(pair, name):
        return on(tmp_path, capsys, "restore", RESTORES / pair / f"{name}.batakbackup")

    assert restore("older-pad", "here") == (0, "Ali (new): 1 pad\n", "")
    assert restore("older-pad", "other") == (0, "Ali: nothing to add\n", "")
    assert restore("nameless-player", "here")[1] == "a profile with no name (new): 5 matches\n"
    (pad,) = json.loads(on(tmp_path, capsys, "history", "--pads", "--json")[1])
    assert (pad["variant"], pad["totals"]) == ("ihalesiz", [9, 11, 8, 11])
    assert "Ali 9, Ece 11" in on(tmp_path, capsys, "history", "--pads")[1]


def test_while_the_game_is_open_a_backup_works_and_a_restore_is_refused(tmp_path, capsys):
    folder, file = tmp_path / "data", tmp_path / "all.batakbackup"
    with closing(Archive(folder, print)) as game:
        game.matches.save(played(new_match(game.profile))).result()
        assert on(folder, capsys, "backup", file) == (0, f"{file}: 1 match\n", "")
        assert on(folder, capsys, "restore", file) == (
            1,
            "",
            f"batak: the game is open on {folder}\n",
        )
    assert on(tmp_path / "new", capsys, "restore", file)[0] == 0
    assert len(json.loads(on(tmp_path / "new", capsys, "history", "--json")[1])) == 1


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_file_that_will_not_do_fails_in_one_line_and_leaves_no_folder(tmp_path, capsys, command):
    status, out, err = on(tmp_path / "data", capsys, command, tmp_path / "no" / "such")
    assert (status, out, err.count("\n"), list(tmp_path.iterdir())) == (1, "", 1, [])


def test_a_backup_replaces_neither_a_good_one_with_nothing_nor_the_games_own_files(
    tmp_path, capsys
):
    folder, file = tmp_path / "data", tmp_path / "all.batakbackup"
    on(folder, capsys, "restore", RESTORES / "older-pad" / "here.batakbackup")
    on(folder, capsys, "backup", file)
    for source, target in ((tmp_path / "typo", file), (folder, folder / "batak.sqlite")):
        before = target.read_bytes()
        assert (on(source, capsys, "backup", target)[0], target.read_bytes()) == (1, before)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe otherwise")
def test_a_score_sheet_whose_reader_has_gone_ends_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "batak_desktop", "replay", min(RECORDS.glob("*.batak"))]
    ended = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (ended.returncode, ended.stderr) == (0, b"")
