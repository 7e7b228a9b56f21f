from datetime import date

import pytest

from batak_desktop.engine import Rules
from batak_desktop.game.tournaments import challenges
from batak_desktop.game.tournaments.challenge_notes import CodeSent, Declined, Invitation
from batak_desktop.game.tournaments.codes import read_code, write_code
from batak_desktop.game.tournaments.daily import daily
from batak_desktop.game.tournaments.duels import (
    DuelStage,
    duels_in,
    running_scores,
    waiting_in,
    who_can_be_challenged,
)
from tests.storage.helpers import restore
from tests.storage.histories import GAME, play_tournament

DAY = date(2026, 3, 10)


def tournaments(archive):
    return archive.matches.tournaments().result()


def stages(archive):
    return [
        (each.opponent and each.opponent.name, each.stage)
        for each in duels_in(tournaments(archive))
    ]


def scores(archive):
    return [
        (each.opponent.name, *each[1:]) for each in running_scores(duels_in(tournaments(archive)))
    ]


def named(archive, name):
    archive.profiles.rename(archive.profile, name)
    return archive


def code_of(archive, tournament):
    results = tournaments(archive).results_of(tournament)
    archive.documents.put(CodeSent(results.key))
    return write_code(challenges.challenge_of(results, archive.household.current))


def paste(archive, code):
    keep = archive.documents.put
    return challenges.take_up(tournaments(archive), read_code(code), archive.household, keep)


@pytest.fixture
def challenged(archive):
    """Ali has played a day well and sent it to Ece, who is now at the screen."""
    ali, ece, day = named(archive, "Ali").profile, archive.profiles.add("Ece").id, daily(DAY, GAME)
    play_tournament(archive, day)
    archive.documents.put(Invitation(day.id), ece)
    assert stages(archive) == [("Ece", DuelStage.THEIR_TURN)]
    assert who_can_be_challenged(tournaments(archive), tournaments(archive).results_of(day)) == []
    archive.profiles.switch_to(ece)
    return ali


def test_a_housemates_challenge_waits_shows_no_result_and_counts_for_both(archive, challenged):
    (duel,) = waiting_in(tournaments(archive))
    play_tournament(archive, duel.results.tournament, deals=4, is_good=False)
    assert [each.their_lead for each in waiting_in(tournaments(archive))] == [None]
    play_tournament(archive, duel.results.tournament, is_good=False)
    assert (waiting_in(tournaments(archive)), scores(archive)) == ([], [("Ali", 0, 0, 1)])
    archive.profiles.switch_to(challenged)
    assert scores(archive) == [("Ece", 1, 0, 0)]


def test_a_declined_challenge_counts_for_nobody_unless_it_is_played_after_all(archive, challenged):
    (duel,) = waiting_in(tournaments(archive))
    archive.documents.put(Declined(duel.invitation))
    assert (stages(archive), scores(archive)) == ([("Ali", DuelStage.CALLED_OFF)], [])
    theirs = archive.matches.tournaments(challenged).result()
    assert [each.stage for each in duels_in(theirs)] == [DuelStage.CALLED_OFF]
    play_tournament(archive, duel.results.tournament)
    assert stages(archive) == [("Ali", DuelStage.LEVEL)]


def test_playing_the_cards_in_another_game_calls_a_challenge_off(archive, challenged):
    play_tournament(archive, daily(DAY, "koz_maca"), deals=1)
    assert stages(archive) == [("Ali", DuelStage.CALLED_OFF)]
    archive.profiles.switch_to(challenged)
    assert stages(archive) == [("Ece", DuelStage.CALLED_OFF)]


def test_a_challenge_goes_with_its_sender(archive, challenged):
    archive.profiles.remove(challenged).result()
    assert stages(archive) == []


def test_a_challenge_still_waits_where_a_backup_gives_both_other_ids(
    archive, challenged, launch, tmp_path
):
    archive.files.back_up(backup := tmp_path / "home.batakbackup").result()
    other = named(launch(tmp_path / "other"), "Ece")
    other.profiles.add("Ali")
    restore(other, backup)
    assert stages(other) == [("Ali", DuelStage.YOUR_TURN)]


def test_a_housemates_code_is_their_challenge_and_shows_no_result(archive):
    day = daily(DAY, GAME)
    play_tournament(named(archive, "Ali"), day)
    code = code_of(archive, day)
    archive.profiles.switch_to(archive.profiles.add("Ece").id)
    paste(archive, code)
    ((duel,), results) = waiting_in(tournaments(archive)), tournaments(archive).results_of(day)
    assert (duel.opponent.name, duel.their_lead, results.rivals) == ("Ali", None, ())


def test_a_code_is_listed_answered_and_scored_for_each_friend_of_one_name(
    archive, launch, tmp_path
):
    day = daily(DAY, GAME)
    play_tournament(named(archive, "Ayşe"), day)
    assert stages(archive) == []
    code = code_of(archive, day)
    assert stages(archive) == [(None, DuelStage.THEIR_TURN)]
    for folder, is_good in (("first", True), ("second", False)):
        friend = named(launch(tmp_path / folder), "Ali")
        taken = paste(friend, code)
        play_tournament(friend, taken, is_good=is_good)
        answer = code_of(friend, taken)
        paste(friend, code)
        assert [each.is_answer for each in tournaments(friend).results_of(taken).rivals] == [False]
        paste(archive, answer)
        paste(archive, answer)
    assert all(each.is_answer for each in tournaments(archive).results_of(day).rivals)
    assert sorted(scores(archive)) == [("Ali", 0, 1, 0), ("Ali", 1, 0, 0)]

    back = challenges.new_challenge(Rules.for_variant(GAME))
    play_tournament(named(friend, "Alişan"), back)
    play_tournament(archive, paste(archive, code_of(friend, back)), is_good=False)
    paste(archive, code_of(friend, taken))
    assert scores(archive)[0] == ("Alişan", 1, 0, 1)
