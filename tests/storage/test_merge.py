"""A restore only adds. tests/data/restores has pairs of backups that release 1.1.0 wrote."""

import gzip
import json
import shutil
from datetime import date
from pathlib import Path

import pytest
from msgspec.structs import replace

from batak_desktop.engine import Rules
from batak_desktop.game.about import about_of, is_copy, with_about
from batak_desktop.game.pads.pad import Pad
from batak_desktop.game.pads.scoring import score
from batak_desktop.game.tournaments import challenges, daily
from batak_desktop.game.tournaments.codes import Challenge
from batak_desktop.game.tournaments.duels import duels_in
from batak_desktop.game.tournaments.league import League
from batak_desktop.storage.files import write_match
from tests.storage.helpers import OWN, added, carry, id_of, ids, kinds, restore, set_clock
from tests.storage.histories import another_way, play_tournament
from tools.sample_matches import new_match, played

DATA = Path(__file__).parents[1] / "data"


@pytest.fixture
def pair(archive):
    def restore_both(name):
        return [
            restore(archive, DATA / "restores" / name / f"{each}.batakbackup")
            for each in ("here", "other")
        ]

    return restore_both


@pytest.fixture
def other(archive, launch, tmp_path):
    """A second computer, with Ali under the id that he has on the first."""
    archive.profiles.rename(OWN, "Ali")
    second = launch(tmp_path / "other")
    carry(archive, second)
    return second


def counts(archive):
    results = archive.matches.results
    return {each.name: len(results(each.id).result()) for each in archive.household.profiles}


def test_a_nameless_profile_that_has_played_is_joined_to_nobody(archive, pair, launch, tmp_path):
    pair("nameless-player")
    family = launch(tmp_path / "family")
    restore(family, DATA / "restores/nameless-player/other.batakbackup")
    carry(archive, family)
    for each in (archive, family):
        assert {name: count for name, count in counts(each).items() if count} == {"": 5, "Ali": 1}
    alone = launch(None)
    restore(alone, DATA / "restores/nameless-player/here.batakbackup")
    assert archive.settings == alone.settings


def test_a_pad_with_fewer_hands_changes_nothing_however_often_it_was_written(archive, pair):
    assert added(pair("older-pad")[1]) == {}
    (pad,) = archive.documents.all(Pad).result()
    assert (len(pad.hands), score(pad).card.totals) == (3, (9, 11, 8, 11))


def test_a_match_that_went_two_ways_is_kept_both_ways(archive, pair):
    assert pair("forked-match")[1].copies == 1
    found = {is_copy(each.id): each.totals for each in archive.matches.results().result()}
    assert found == {False: (7, 1, 4, 11), True: (9, 6, 6, 12)}
    assert list(map(added, pair("forked-match"))) == [{}, {}]


def test_a_continuation_is_taken_from_a_computer_whose_clock_is_slow(archive, other, monkeypatch):
    match = new_match(OWN, rated=True, hand_count=3)
    archive.matches.save(played(match, 9)).result()
    set_clock(monkeypatch, 2001)
    other.matches.save(played(match))
    carry(other, archive)
    assert archive.matches.load(id_of(match)).result().deals == played(match).deals
    assert archive.matches.rating("strong").result() == played(match).ratings[0] != 0


@pytest.mark.parametrize("moves_there", [9, 12])
def test_giving_up_a_spare_copy_is_no_move(archive, other, moves_there):
    match = new_match(OWN, rated=True, hand_count=7)
    archive.matches.save(played(match, 9))
    other.matches.save(played(match, moves_there))
    other.matches.resign(id_of(match))
    carry(other, archive)
    (live,) = archive.matches.results().result()
    assert (live.status, live.rated, live.move_count) == ("playing", True, moves_there)
    assert archive.matches.rating("strong").result() == 0


@pytest.mark.parametrize("here", ["resigned", "finished", "live but helped there"])
def test_a_copy_moves_no_rating(archive, other, here):
    match = new_match(OWN, rated=True, hand_count=3)
    there = played(another_way(played(match, 9)))
    archive.matches.save(played(match, None if here == "finished" else 9))
    if here == "resigned":
        archive.matches.resign(id_of(match))
    if here == "live but helped there":
        there = with_about(there, replace(about_of(there), assisted=True))
    before = archive.matches.results().result(), archive.matches.rating("strong").result()
    other.matches.save(there)
    carry(other, archive)
    copy, *rest = archive.matches.results().result()
    assert (rest, archive.matches.rating("strong").result()) == before
    assert archive.matches.history().result().figures.played == (here != "live but helped there")
    assert (is_copy(copy.id), copy.totals, copy.rating_change) == (True, there.totals, None)


def test_a_file_is_taken_in_as_a_backup_is(archive, tmp_path):
    start, file = played(new_match(OWN), 9), tmp_path / "match.batak"
    archive.matches.save(played(start, 3))
    opened = []
    for state in (start, played(start, 6), another_way(start), another_way(start)):
        write_match(file, state)
        opened.append(archive.files.open_match(file).result().match)
    assert [len(each.deal.moves) for each in opened] == [12, 15, 10, 10]
    assert [is_copy(each) for each in ids(archive.matches.results().result())] == [True, False]


def test_results_in_a_backup_are_not_believed(archive, launch, tmp_path):
    honest, forged = DATA / "format2/household/home.batakbackup", tmp_path / "forged"
    head, *lines = map(json.loads, gzip.decompress(honest.read_bytes()).splitlines())
    for line in lines:
        for result in line.get("results", {}).values():
            result |= {"rating_change": 99, "won": True, "side_totals": [999, 0]}
        if line.get("kind") == "tournament_field":
            body = json.loads(line["body"])
            body["deals"] = [[[-999, moves] for _, moves in deal] for deal in body["deals"]]
            line["body"] = json.dumps(body)
        if line.get("kind") == "feats":
            line["body"] = line["body"].replace("first_bid", "king")
    forged.write_text("\n".join(map(json.dumps, [head, *lines])))
    restore(archive, honest)
    restore(fooled := launch(None), forged)
    found = [
        (
            each.matches.results().result(),
            each.matches.feats().result().shelf,
            [one.standings for one in each.matches.tournaments().result()],
        )
        for each in (archive, fooled)
    ]
    assert found[0] == found[1]


def test_a_damaged_record_replaces_nothing_and_is_said_to_be(archive, other, tmp_path, notices):
    known, unknown = new_match(OWN), played(new_match(OWN))
    archive.matches.save(known)
    for match in (played(known), unknown):
        other.matches.save(match)
    other.files.back_up(file := tmp_path / "all").result()
    whole = gzip.decompress(file.read_bytes())
    file.write_bytes(whole.replace(b"SA", b"SK"))
    restore(archive, file)
    assert [each.move_count for each in archive.matches.results().result()] == [0]
    assert kinds(notices) == ["UNREADABLE_MATCHES"]
    file.write_bytes(whole)
    restore(archive, file)
    assert archive.matches.history().result().stored == 2


def test_two_seasons_of_one_number_stand_whole_and_a_cup_stays(archive, other):
    def league(at):
        return League(at.matches.tournaments().result(), "ihalesiz")

    for at, is_good, rounds in ((other, False, 6), (archive, True, 3)):
        for _ in range(rounds):
            due = league(at).due(OWN, Rules.for_variant("ihalesiz"))
            play_tournament(at, due, is_good=is_good)
    apart = [season.standings for at in (archive, other) for season in league(at).seasons]
    assert (league(archive).cups, league(archive).division) == ([1, 0, 0, 0], 1)
    for source, target in ((other, archive), (archive, other)):
        carry(source, target)
        assert (league(target).cups, league(target).division) == ([1, 0, 0, 0], 1)
        assert all(season.standings in apart for season in league(target).seasons)
        assert [season.number for season in league(target).seasons] == [0, 0, 1]


@pytest.mark.parametrize(
    ("rounds_here", "is_good_here"), [(1, False), (2, False), (2, True)], ids=str
)
def test_a_cup_won_in_a_season_that_went_another_way_here_travels_and_counts_once(
    archive, other, launch, rounds_here, is_good_here
):
    def league(at):
        return League(at.matches.tournaments().result(), "ihalesiz")

    def play(at, deals=5, is_good=True):
        play_tournament(at, league(at).due(OWN, Rules.for_variant("ihalesiz")), deals, is_good)

    def standings(at):
        return sorted(repr(each.standings) for each in league(at).seasons if each.is_over)

    play(archive)
    carry(archive, other)
    play(archive, deals=1, is_good=False)
    for _ in range(rounds_here):
        play(archive, is_good=is_good_here)
    for _ in range(2):
        play(other)
    assert league(other).cups == [1, 0, 0, 0]
    both = sorted(standings(archive) + standings(other))
    assert added(carry(other, archive)) == {"Ali": {"tournaments": 3}}
    carry(archive, other)
    carry(archive, third := launch(None))
    for source, target in ((archive, other), (other, archive), (archive, third)):
        assert added(carry(source, target)) == {}
        assert (league(target).cups, league(target).division) == ([1, 0, 0, 0], 1)
        assert standings(target) == both


def test_the_next_season_follows_the_one_that_it_went_on_from(archive, other):
    def league(at):
        return League(at.matches.tournaments().result(), "ihalesiz")

    def play(at, rounds, is_good):
        for _ in range(rounds):
            play_tournament(at, league(at).due(OWN, Rules.for_variant("ihalesiz")), 5, is_good)

    play(archive, 1, True)
    carry(archive, other)
    play(archive, 2, False)
    play(other, 2, True)
    play(other, 1, False)
    carry(other, archive)
    won = next(each for each in league(archive).seasons if each.id != each.first_round.origin)
    assert league(archive).under_way.first_round.follows == (won.id,)


def test_of_a_days_two_attempts_the_first_finished_counts_on_both(archive, other):
    day = date(2026, 3, 10)
    for at in (other, archive):
        play_tournament(at, daily.daily(day, "ihalesiz"), is_good=at is archive)
    first, second = (
        at.matches.tournaments().result().with_seed(day.toordinal()).leads
        for at in (other, archive)
    )
    for source, target in ((other, archive), (archive, other)):
        assert added(carry(source, target)) == {"Ali": {"tournaments": 1}}
        history = target.matches.tournaments().result()
        assert daily.days_of(history)[day].leads == first != second
        assert [each.leads for each in history.attempts_at(day.toordinal())] == [first, second]


@pytest.mark.parametrize("source", ["folder", "backup"])
def test_two_computers_of_release_1_1_join_the_same_way(folder, launch, source):
    old = DATA / "format2" / "household"
    if source == "folder":
        shutil.copytree(old, folder)
    archive = launch()
    if source == "backup":
        restore(archive, old / "home.batakbackup")
    assert added(restore(archive, old / "home.batakbackup")) == {}
    assert added(restore(archive, old / "laptop.batakbackup")) == {"Ayşe": {"tournaments": 4}}
    history = archive.matches.tournaments().result()
    league = League(history, "ihalesiz")
    assert (league.cups, league.division) == ([1, 0, 0, 0], 1)
    assert sorted((s.number, len(s.rounds)) for s in league.seasons) == [(0, 3), (0, 3), (1, 1)]
    laptops, own = history.attempts_at(date(2026, 12, 1).toordinal())
    assert laptops.leads == own.rivals[0].leads != own.leads


def test_two_friends_codes_for_one_day_in_different_games_are_both_kept(archive):
    def history():
        return archive.matches.tournaments().result()

    for name, variant in (("Ali", "ihale"), ("Ece", "koz_maca")):
        day = daily.daily(date(2026, 3, 10), variant)
        code = Challenge(day.seed, day.rules, day.table, name, (1, 2, 3, 4, 5))
        taken = challenges.take_up(history(), code, archive.household, archive.documents.put)
    play_tournament(archive, taken, deals=1)
    after = history()
    listed = {each.opponent.name: after.is_spoiled(each.results) for each in duels_in(after)}
    assert listed == {"Ali": True, "Ece": False}


@pytest.mark.parametrize("same", ["id", "name"])
def test_being_the_same_person_can_be_refused(archive, other, launch, tmp_path, same):
    if same == "name":
        other = launch(tmp_path / "third")
        other.profiles.rename(other.profile, "ali")
    archive.matches.save(played(new_match(OWN)))
    for _ in range(2):
        other.matches.save(played(new_match(other.profile)))
    other.files.back_up(file := tmp_path / "all").result()
    assert archive.files.plan_restore(file).result().who == {other.profile: OWN}
    restore(archive, file, {other.profile: None})
    assert added(restore(archive, file)) == {}
    assert counts(archive) == {"Ali": 1, f"{other.household.current.name} (2)": 2}


def test_a_nameless_profile_is_joined_when_the_player_says_so(archive, launch, tmp_path):
    archive.profiles.rename(OWN, "Ali")
    laptop = launch(tmp_path / "laptop")
    laptop.matches.save(played(new_match(laptop.profile)))
    carry(laptop, archive, {laptop.profile: OWN})
    assert counts(archive) == {"Ali": 1}


def test_a_restore_leaves_settings_alone_and_backs_up_first(archive, other, folder, launch):
    other.profiles.save_settings(replace(other.settings, felt="red", player_name="Veli"))
    other.matches.save(played(new_match(OWN)))
    before = archive.settings
    carry(other, archive)
    assert archive.settings == before
    (first,) = folder.glob("backups/before-restore-*.batakbackup")
    restore(fresh := launch(None), first)
    assert (counts(fresh), counts(archive)) == ({"Ali": 0}, {"Ali": 1})


def test_a_save_is_done_while_a_restore_is_under_way(archive, other, tmp_path):
    for _ in range(60):
        other.matches.save(new_match(OWN))
    other.files.back_up(file := tmp_path / "all").result()
    shares = []

    def save_meanwhile(share):
        archive.matches.save(new_match(OWN)).result(20)
        shares.append(share)

    archive.files.restore(archive.files.plan_restore(file).result(), save_meanwhile).result()
    assert shares == sorted(set(shares)) and 0 < shares[-1] < 1
    assert counts(archive) == {"Ali": 60 + len(shares)}


def test_two_people_with_one_id_stay_apart_in_every_later_restore(archive, other, tmp_path):
    archive.files.back_up(before := tmp_path / "before").result()
    other.profiles.rename(OWN, "Can")
    for at in (archive, other):
        at.matches.save(played(new_match(OWN)))
    carry(other, archive, {OWN: None})
    other.matches.save(played(new_match(OWN)))
    assert added(carry(other, archive)) == {"Can": {"matches": 1}}
    assert archive.files.plan_restore(before).result().who == {OWN: OWN}
    assert added(carry(archive, archive)) == {}
    restore(archive, archive.profiles.remove(OWN).result())
    assert counts(archive) == {"Ali": 1, "Can": 2}
    archive.profiles.remove(OWN).result()
    other.matches.save(played(new_match(OWN)))
    carry(other, archive)
    assert counts(archive) == {"Can": 3}


def test_a_season_left_unfinished_elsewhere_does_not_send_a_promoted_player_back(archive, other):
    def due(at):
        league = League(at.matches.tournaments().result(), "ihalesiz")
        return league.due(OWN, Rules.for_variant("ihalesiz"))

    for at in (other, archive, archive, archive):
        play_tournament(at, due(at))
    carry(other, archive)
    assert (due(archive).round.season, due(archive).round.division) == (1, 1)
