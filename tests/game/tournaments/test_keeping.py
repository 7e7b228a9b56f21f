from datetime import date

import pytest

from batak_desktop.engine import Rules
from batak_desktop.game.tournaments import challenges, daily
from batak_desktop.game.tournaments.codes import read_code, write_code
from batak_desktop.game.tournaments.playing import begin_deal, game_of
from batak_desktop.game.tournaments.register import read_register
from batak_desktop.game.tournaments.tournament import FieldPlays, Rival, Tournament
from tools.sample_tournaments import finish, played_out

DAY = daily.daily(date(2026, 3, 10), "koz_maca")


def register_in(archive):
    return read_register(archive).result()


def all_of(archive):
    return [(each.tournament, each.standings, each.rivals) for each in register_in(archive)]


def code_of(archive, tournament, name):
    return write_code(challenges.challenge_of(register_in(archive).results_of(tournament), name))


def take_up(archive, code):
    return challenges.take_up(archive, register_in(archive), read_code(code))


def test_a_deal_counts_from_its_dealing_has_no_help_and_is_no_saved_game(archive):
    game = game_of(begin_deal(archive, DAY, 0), archive.save)
    assert register_in(archive).unfinished[0].tournament == DAY
    assert not game.mode.allows_help
    assert archive.unfinished().result() == []


def test_a_finished_deal_cannot_be_played_over(archive):
    archive.save(played_out(begin_deal(archive, DAY, 0)))
    first = register_in(archive).results_of(DAY).finished
    archive.save(played_out(begin_deal(archive, DAY, 0), "again"))
    assert register_in(archive).results_of(DAY).finished == first
    assert archive.history().result().stored == 0


def test_a_backup_holds_it_all_and_restoring_it_twice_adds_nothing(archive, launch, tmp_path):
    early, late = tmp_path / "early.batakbackup", tmp_path / "late.batakbackup"
    begin_deal(archive, DAY, 0)
    archive.back_up(early).result()
    finish(archive, DAY)
    take_up(archive, code_of(archive, DAY, "Ali"))
    archive.back_up(late).result()
    whole, other = all_of(archive), launch(tmp_path / "other")
    assert [other.restore(path).result().added for path in (late, late, early)] == [5, 0, 0]
    assert archive.restore(early).result().added == 0
    assert all_of(other) == all_of(archive) == whole
    assert whole[0][2][0].name == "Ali"


def test_it_all_belongs_to_one_profile_and_goes_with_it(archive):
    first, second = archive.profile, archive.add_profile("Ali").id
    finish(archive, DAY)
    code, kept = code_of(archive, DAY, "Ayşe"), all_of(archive)
    archive.switch_to(second)
    assert all_of(archive) == []
    finish(archive, take_up(archive, code), deals=1)
    archive.switch_to(first)
    archive.remove_profile(second).result()
    assert all_of(archive) == kept
    rows = archive._read(
        lambda store, _: store.connection.execute(
            "SELECT (SELECT count(*) FROM records), count(*)"
            " FROM documents WHERE kind IN (?, ?, ?)",
            (Tournament.kind, FieldPlays.kind, Rival.kind),
        ).fetchone()
    )
    assert rows.result() == (5, 2)


def test_a_challenge_gives_the_same_deals_rules_and_table_and_one_rival(archive, launch, tmp_path):
    sent = challenges.new_challenge(Rules.for_variant("ihale", must_raise=False))
    finish(archive, sent)
    code, friend = code_of(archive, sent, "ayşe nur"), launch(tmp_path / "friend")
    assert take_up(friend, code) == take_up(friend, code.lower()) == sent
    ((rival,),) = (each.rivals for each in challenges.challenges_in(register_in(friend)))
    assert (rival.name, rival.leads) == ("Ayşe", register_in(archive).results_of(sent).leads)


def test_a_code_gives_no_second_look_at_cards(archive, launch, tmp_path):
    finish(archive, DAY)
    with pytest.raises(challenges.OwnCodeError):
        take_up(archive, code_of(archive, DAY, ""))
    friend = launch(tmp_path / "friend")
    begin_deal(friend, daily.daily(DAY.day, "ihale"), 0)
    with pytest.raises(challenges.CardsSeenError):
        take_up(friend, code_of(archive, DAY, "Ayşe"))
