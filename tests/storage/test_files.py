import errno
import json
import os
import sys
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from batak_desktop.engine import Match, RecordError
from batak_desktop.engine.errors import Fault
from batak_desktop.game.about import About, about_of, now, with_about
from batak_desktop.game.players import Person
from batak_desktop.game.summary import Summary, summarise
from batak_desktop.storage.facts.matches import fact_of, match_in
from batak_desktop.storage.files import (
    MAX_BYTES,
    MAX_DEPTH,
    decoded,
    parse_json,
    read_match,
    write_match,
)
from tests.storage.helpers import OWN
from tools.sample_matches import new_match, played

MATCH = played(new_match(OWN, "gommeli", name="Çağrı İĞNE", hand_count=2))
TEXT = json.dumps(MATCH.to_record(), ensure_ascii=False, indent=2)
EXAMPLES = settings(max_examples=int(os.environ.get("BATAK_FUZZ", 60)))

junk = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(st.characters(codec=None, exclude_categories=()))
    | st.sampled_from(["SA", "pass", "klasik", "resigned", "0001-01-01T00:00:00+09:00"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=5,
)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "Çağrı.batak"


def refusal(file, text):
    file.write_text(text, "utf-8")
    with pytest.raises(RecordError) as caught:
        read_match(file)
    return caught.value


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1254"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_record_reads_the_same_however_it_was_saved(file, encoding, newline):
    write_match(file, MATCH)
    file.write_bytes(file.read_text("utf-8").replace("\n", newline).encode(encoding))
    assert read_match(file) == MATCH


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1254"])
def test_a_record_with_turkish_letters_typed_in_it_opens(file, encoding):
    file.write_bytes(TEXT.encode(encoding))
    assert read_match(file) == MATCH and about_of(MATCH).players[0].name == "Çağrı İĞNE"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1254"])
@pytest.mark.parametrize("name", ["Ülkü", "Ömür", "Gül", "İ", "Şükrü"])
def test_one_short_name_keeps_its_letters_in_any_record(name, encoding):
    for path in (Path(__file__).parents[1] / "data" / "records").glob("*.batak"):
        text = json.dumps(json.loads(path.read_bytes()) | {"about": name}, ensure_ascii=False)
        assert decoded(text.encode(encoding)) == text


def test_a_record_typed_by_hand_reads_like_a_clean_one(file):
    record = MATCH.to_record()
    record["rules"]["variant"] = " Gommeli "
    for deal in record["deals"]:
        deal["hands"] = [f" {hand.lower().replace(' ', '   ')} " for hand in deal["hands"]]
        deal["moves"] = deal["moves"].swapcase().replace(" ", " WRAP ")
    text = json.dumps(record).replace("WRAP", "\n\t\xa0").replace("]", ",\n]")
    file.write_text(text, "utf-8")
    assert read_match(file) == MATCH


def test_an_impossible_record_is_refused_naming_hand_and_move(file):
    def spoilt(key, change):
        record = MATCH.to_record()
        record["deals"][1][key] = change(record["deals"][1][key])
        error = refusal(file, json.dumps(record))
        return error.fault, error.hand, error.move

    moves = len(MATCH.deal.moves)
    assert spoilt("hands", lambda hands: [hands[0], *hands[:2]]) == (Fault.BAD_DEAL, 2, None)
    assert spoilt("moves", lambda text: f"{text} SA") == (Fault.BAD_MOVE, 2, moves + 1)
    not_held = f" {MATCH.deal.moves[-2]}"
    assert spoilt("moves", lambda text: text.rpartition(" ")[0] + not_held)[1:] == (2, moves)


def test_a_record_cut_short_anywhere_is_refused():
    for length in range(0, len(TEXT), 7):
        with pytest.raises(RecordError):
            parse_json(decoded(TEXT.encode()[:length]))


@pytest.mark.parametrize(
    ("text", "fault", "words"),
    [
        (" " * (MAX_BYTES + 1), Fault.TOO_LARGE, "4 MiB"),
        ("[" * 10**6, Fault.TOO_LARGE, "32 deep"),
        ('{"a":' * (MAX_DEPTH + 1) + "0" + "}" * (MAX_DEPTH + 1), Fault.TOO_LARGE, "32 deep"),
        ('"' + '\\"' * 10**5, Fault.MALFORMED, "line 1"),
        ('{"format": 1, "format": 1}', Fault.MALFORMED, "'format' is given twice"),
        ('{"format": ' + "9" * 10**5 + "}", Fault.MALFORMED, "out of range"),
        ('{"about": [NaN]}', Fault.MALFORMED, "out of range"),
        ('{"about": [1e999]}', Fault.MALFORMED, "out of range"),
        ('{\n"format": 1,\n"seed": "a",,}', Fault.MALFORMED, "line 3"),
        ('{"format": 2}', Fault.NEWER_FORMAT, "format 1"),
        ("", Fault.MALFORMED, "empty"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_file_past_a_limit_is_refused_with_its_cause(file, text, fault, words):
    error = refusal(file, text)
    assert error.fault is fault
    assert words in str(error)


def test_brackets_in_a_name_are_not_nesting_and_any_about_round_trips(file):
    match = MATCH.with_about({"name": '\\"' + "[" * 100 + ",]", "half a pair": "\ud800"})
    write_match(file, match)
    assert read_match(file) == match


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")
def test_pipes_and_folders_are_neither_read_nor_replaced(file, tmp_path):
    os.mkfifo(file)
    for path, cause in ((file, "ordinary file"), (tmp_path, os.strerror(errno.EISDIR))):
        with pytest.raises(OSError, match=cause):
            read_match(path)
        with pytest.raises(OSError, match="ordinary file"):
            write_match(path, MATCH)
    assert file.is_fifo()


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")
def test_writing_follows_a_link_keeps_permissions_and_takes_the_longest_name(file, tmp_path):
    target = tmp_path / ("x" * 255)
    target.touch(0o600)
    file.symlink_to(target)
    write_match(file, MATCH)
    assert (read_match(target), target.stat().st_mode & 0o777) == (MATCH, 0o600)
    assert set(tmp_path.iterdir()) == {file, target}


def read_or_refuse(data):
    """Whatever is accepted can be summarised, stored and read back."""
    try:
        match = Match.from_record(parse_json(decoded(data)))
    except RecordError as error:
        assert len(str(error).encode().splitlines()) == 1
        assert len(str(error)) < 300
    else:
        result = summarise(match, now())
        assert match_in(fact_of(match)) == match
        assert msgspec.json.decode(msgspec.json.encode(result), type=Summary) == result


@EXAMPLES
@given(st.lists(st.tuples(st.integers(0, len(TEXT)), st.integers(0, 4), st.binary(max_size=4))))
def test_garbled_bytes_are_read_or_refused_in_one_line(edits):
    data = bytearray(TEXT.encode())
    for at, length, filling in edits[:3]:
        data[at : at + length] = filling
    read_or_refuse(bytes(data))


def places_in(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


@EXAMPLES
@given(st.data(), junk)
def test_junk_in_any_place_is_read_or_refused_in_one_line(data, value):
    record = json.loads(TEXT)
    places = list(places_in(record))
    holder, key = places[data.draw(st.integers(0, len(places) - 1))]
    if isinstance(holder, dict) and isinstance(value, str) and data.draw(st.booleans()):
        holder[value] = holder.pop(key)
    else:
        holder[key] = value
    read_or_refuse(json.dumps(record).encode())


def test_a_record_with_no_about_has_a_blank_one_that_believes_the_cards():
    bare = MATCH.with_about({"status": "resigned", "rated": True, "players": [7, {"name": "a\nb"}]})
    players = (Person(""), Person("a b"), Person(""))
    assert about_of(bare) == About("", "", players, status="finished")


def test_unknown_keys_of_about_are_kept():
    match = MATCH.with_about({"club": "Moda", "players": [{"name": "A", "elo": 9}]})
    about = with_about(match, replace(about_of(match), assisted=True)).about
    assert (about["club"], about["players"][0]["elo"], about["assisted"]) == ("Moda", 9, True)


@pytest.mark.parametrize("text", ["a,]", "[" * 40, 'a",}', "a\\", '\\",]'])
def test_spare_commas_go_but_text_that_looks_like_them_stays(text):
    assert parse_json(f"[{json.dumps(text)},\n]") == [text]
