from datetime import date

import pytest
from msgspec.structs import replace

from batak_desktop.engine import Rules
from batak_desktop.game.household import Profile
from batak_desktop.game.settings import Settings
from batak_desktop.game.tournaments import challenges, daily
from batak_desktop.game.tournaments.codes import read_code, write_code
from batak_desktop.game.tournaments.duels import duels_in
from batak_desktop.game.tournaments.playing import game_of
from batak_desktop.game.tournaments.tournament import FieldPlays, Tournament
from tests.storage.helpers import added, restore, run_sql
from tools.sample_tournaments import begin_deal, finish, played_out

DAY = daily.daily(date(2026, 3, 10), "koz_maca")


def history_in(archive):
    return archive.matches.tournaments().result()


def all_of(archive):
    return [(each.tournament, each.standings, each.rivals) for each in history_in(archive)]


def code_of(archive, tournament, name=None):
    """With a name, as a friend's who had the same results."""
    sender = Profile("a friend", Settings(player_name=name)) if name else archive.household.current
    return write_code(challenges.challenge_of(history_in(archive).results_of(tournament), sender))


def take_up(archive, code):
    keep = archive.documents.put
    return challenges.take_up(history_in(archive), read_code(code), archive.household, keep)


def test_a_deal_counts_from_its_dealing_has_no_help_and_is_no_saved_game(archive):
    game = game_of(begin_deal(archive, DAY, 0), archive.matches.save)
    assert history_in(archive).unfinished[0].tournament == DAY
    assert not game.mode.allows_help
    assert archive.matches.unfinished().result() == []


def test_a_finished_deal_cannot_be_played_over(archive):
    archive.matches.save(played_out(begin_deal(archive, DAY, 0)))
    first = history_in(archive).results_of(DAY).finished
    archive.matches.save(played_out(begin_deal(archive, DAY, 0), "again"))
    assert history_in(archive).results_of(DAY).finished == first
    assert archive.matches.history().result().stored == 0


def test_a_backup_holds_it_all_and_restoring_it_twice_adds_nothing(archive, launch, tmp_path):
    early, late = tmp_path / "early.batakbackup", tmp_path / "late.batakbackup"
    begin_deal(archive, DAY, 0)
    archive.files.back_up(early).result()
    finish(archive, DAY)
    take_up(archive, code_of(archive, DAY, "Ali"))
    archive.files.back_up(late).result()
    whole, other = all_of(archive), launch(tmp_path / "other")
    assert [added(restore(other, path)) for path in (late, late, early)] == [
        {"": {"tournaments": 1}},
        {},
        {},
    ]
    assert added(restore(archive, early)) == {}
    assert all_of(other) == all_of(archive) == whole
    assert whole[0][2][0].name == "Ali"


def test_it_all_belongs_to_one_profile_and_goes_with_it(archive):
    first, second = archive.profile, archive.profiles.add("Ali").id
    finish(archive, DAY)
    code, kept = code_of(archive, DAY, "Ayşe"), all_of(archive)
    archive.profiles.switch_to(second)
    assert all_of(archive) == []
    finish(archive, take_up(archive, code), deals=1)
    archive.profiles.switch_to(first)
    archive.profiles.remove(second).result()
    assert all_of(archive) == kept
    counts = dict(run_sql(archive.folder, "SELECT kind, count(*) FROM facts GROUP BY kind"))
    assert counts == {"household": 1, "match": 5, Tournament.kind: 1, FieldPlays.kind: 1}


def test_a_challenge_gives_the_same_deals_rules_and_table_and_one_rival(archive, launch, tmp_path):
    sent = challenges.new_challenge(Rules.for_variant("ihale", must_raise=False))
    finish(archive, sent)
    code, friend = code_of(archive, sent, "ayşe nur"), launch(tmp_path / "friend")
    taken = take_up(friend, code)
    assert (take_up(friend, code.lower()), replace(taken, id=sent.id)) == (taken, sent)
    (rival,) = (each.opponent for each in duels_in(history_in(friend)))
    assert (rival.name, rival.leads) == ("Ayşe", history_in(archive).results_of(sent).leads)


def test_a_code_gives_no_second_look_at_cards(archive, launch, tmp_path):
    finish(archive, DAY)
    with pytest.raises(challenges.OwnCodeError):
        take_up(archive, code_of(archive, DAY))
    friend = launch(tmp_path / "friend")
    begin_deal(friend, daily.daily(DAY.day, "ihale"), 0)
    with pytest.raises(challenges.CardsSeenError):
        take_up(friend, code_of(archive, DAY, "Ayşe"))
