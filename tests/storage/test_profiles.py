import shutil

import pytest
from msgspec.structs import replace

from batak_desktop.engine import Match, Rules
from batak_desktop.game.about import About, about_of, with_about
from batak_desktop.game.history.companions import Companion, Tally
from batak_desktop.game.household import name_key
from batak_desktop.game.players import BotPlayer, Person
from batak_desktop.storage.files import write_match
from tests.storage.helpers import OWN, Note, SharedNote, added, id_of, ids, restore
from tools.sample_matches import new_match, played, shared_match


@pytest.fixture
def couple(archive):
    archive.profiles.rename(archive.profile, "Işıl")
    return archive.household.profiles[0], archive.profiles.add("İlker", "cat")


def test_each_has_their_own_settings_and_the_household_shares_the_rest(archive, couple, launch):
    rules = {"Bizim masa": {"variant": "ihale"}}
    archive.profiles.save_settings(replace(archive.settings, large_text=True, geometry="AAAA"))
    archive.profiles.switch_to(couple[1].id)
    assert (archive.settings.large_text, archive.settings.geometry) == (False, "AAAA")
    archive.profiles.save_settings(replace(archive.settings, variant="klasik", saved_rules=rules))
    archive = launch()
    assert (ids(archive.household.profiles), archive.settings.variant) == (
        ids(couple[::-1]),
        "klasik",
    )
    archive.profiles.switch_to(couple[0].id)
    settings = archive.settings
    assert (settings.large_text, settings.variant, settings.saved_rules) == (
        True,
        "esli_ihale",
        rules,
    )


def test_a_request_is_answered_for_whoever_was_playing_when_it_was_made(archive, couple):
    archive.matches.save(played(new_match(archive.profile, rated=True, hand_count=3)))
    asked = archive.matches.history(), archive.matches.rating("strong")
    archive.profiles.switch_to(couple[1].id)
    assert asked[0].result().stored == 1 and asked[1].result() != 0
    assert (
        archive.matches.history().result().stored,
        archive.matches.rating("strong").result(),
    ) == (0, 0)


def test_a_shared_match_is_in_each_history_from_that_persons_seat(archive, couple):
    match = played(shared_match("ihale", {1: couple[0], 2: couple[1]}))
    archive.matches.save(match)
    for seat in (1, 2):
        archive.reviews.save(id_of(match), 0, {"seat": seat}, 0, seat, seat)
    for seat, profile in enumerate(couple, 1):
        archive.profiles.switch_to(profile.id)
        history = archive.matches.history().result()
        (own,) = history.matches
        assert (own.player.name, own.place) == (profile.name, match.places[seat])
        assert own.side_totals == match.totals[seat:] + match.totals[:seat]
        assert own.hands[0].points == match.totals[seat]
        assert history.lost_play.values == [seat]
        assert archive.reviews.of(own.id, seat).result() == {0: {"seat": seat}}


def test_a_rated_match_given_up_from_any_seat_is_last_place(archive, couple):
    match = shared_match("klasik", {2: couple[0]}, rated=True, hand_count=3)
    archive.matches.save(match)
    archive.matches.resign(id_of(match))
    assert archive.matches.rating("strong").result() == -3


def test_a_match_started_for_guests_can_be_continued_and_enters_no_history(archive):
    players = [
        Person("Dede"),
        BotPlayer("Cemil", "casual"),
        Person("Nine"),
        BotPlayer("Rıza", "casual"),
    ]
    start = Match.start(Rules.for_variant("ihale", hand_count=1), "guests")
    match = with_about(start, About.new(archive.profile, players))
    archive.matches.save(match)
    assert ids(archive.matches.unfinished().result()) == [id_of(match)]
    archive.matches.save(played(match))
    assert archive.matches.results().result() == archive.matches.history().result().matches == []


def test_a_tournaments_deal_is_kept_apart(archive, launch, tmp_path):
    waiting, over = (new_match(archive.profile) for _ in range(2))
    for match in (waiting, played(over)):
        archive.matches.save(with_about(match, replace(about_of(match), event="day 1")))
    archive.files.back_up(tmp_path / "all").result()
    new = launch(None)
    restore(new, tmp_path / "all")
    for each in (archive, new):
        assert (each.matches.unfinished().result(), each.matches.history().result().stored) == (
            [],
            0,
        )
        assert ids(each.matches.results().result()) == [id_of(waiting), id_of(over)]
        assert each.matches.load(id_of(over)).result().is_over


def test_the_record_with_and_against_each_person_and_regular(archive, couple):
    partners = played(shared_match("esli_ihale", {0: couple[0], 2: couple[1]}))
    rivals = played(shared_match("esli_ihale", {0: couple[1], 1: couple[0]}))
    archive.matches.save(partners)
    archive.matches.save(rivals)

    def tally(*places):
        return Tally(len(places), places.count(1), places.count(2))

    first, second = partners.places[0], rivals.places[1]
    found = {each.name: each for each in archive.matches.companions().result()}
    assert found["İlker"] == Companion("İlker", couple[1].id, tally(first), tally(second))
    assert found["Rıza"] == Companion("Rıza", "", tally(second), tally(first))
    assert "Işıl" not in found


def test_removing_a_profile_leaves_shared_matches_and_a_backup_that_undoes_it(
    archive, couple, launch
):
    stays, goes = couple
    shared, own = played(shared_match("ihale", {0: goes, 1: stays})), new_match(goes.id)
    archive.profiles.switch_to(goes.id)
    archive.matches.save(shared)
    archive.matches.save(own, Note("n"))
    assert archive.profiles.belongings(goes.id).result() == (1, 1, 1)
    backup = archive.profiles.remove(goes.id).result()
    archive = launch()
    assert (archive.household.profiles, archive.household.find(goes.id)) == ((stays,), None)
    assert ids(archive.matches.results().result()) == [id_of(shared)]
    assert isinstance(archive.matches.load(id_of(own)).exception(), KeyError)
    assert "last profile" in str(archive.profiles.remove(stays.id).exception())
    assert added(restore(archive, backup)) == {"İlker": {"matches": 2}}
    archive.profiles.switch_to(goes.id)
    assert {(m.id, m.seat) for m in archive.matches.results().result()} == {
        (id_of(shared), 0),
        (id_of(own), 0),
    }
    assert archive.documents.all(Note).result() == [Note("n")]


def test_nobody_is_removed_unless_the_backup_could_be_written(archive, couple, folder):
    archive.flush().result()
    shutil.rmtree(folder / "backups")
    (folder / "backups").write_text("in the way")
    assert isinstance(archive.profiles.remove(couple[1].id).exception(), OSError)
    assert archive.household.profiles == couple


def test_a_backup_carries_the_whole_household_once(archive, couple, launch, tmp_path):
    match = played(shared_match("esli_ihale", {0: couple[0], 2: couple[1]}))
    archive.matches.save(match, Note("own"))
    archive.documents.put(SharedNote("pad", "ğ"))
    archive.profiles.save_settings(replace(archive.settings, saved_rules={"a": {}, "b": {}}))
    archive.files.back_up(tmp_path / "all").result()
    new = launch(tmp_path / "new")
    new.profiles.save_settings(replace(new.settings, saved_rules={"b": {"variant": "ihale"}}))
    assert added(restore(new, tmp_path / "all")) == {each.name: {"matches": 1} for each in couple}
    assert added(restore(new, tmp_path / "all")) == {}
    new = launch(tmp_path / "new")
    assert [profile.name for profile in new.household.profiles] == ["Işıl", "İlker"]
    assert new.settings.saved_rules == {"a": {}, "b": {"variant": "ihale"}, "b (2)": {}}
    assert new.household.find(couple[0].id) == new.household.profiles[0]
    assert new.documents.all(Note).result() == [Note("own")]
    assert new.documents.all(SharedNote).result() == [SharedNote("pad", "ğ")]
    write_match(tmp_path / "match", match)
    assert new.files.open_match(tmp_path / "match").result().own
    for profile in new.household.profiles:
        new.profiles.switch_to(profile.id)
        assert ids(new.matches.history().result().matches) == [id_of(match)]


@pytest.mark.parametrize(("name", "count"), [("IŞIL", 2), ("ilker", 2), ("ILKER", 3)])
def test_a_restored_person_is_recognised_by_name(archive, couple, launch, tmp_path, name, count):
    other = launch(None)
    other.profiles.rename(other.profile, name)
    other.files.back_up(tmp_path / "one").result()
    restore(archive, tmp_path / "one")
    assert len(archive.household.profiles) == count


def test_names_match_however_the_dot_was_typed():
    assert name_key("I\N{COMBINING DOT ABOVE}LKER  ") == name_key("ilker") != name_key("ılker")


def test_a_match_and_its_documents_are_saved_together_or_not_at_all(archive, monkeypatch):
    monkeypatch.setattr("batak_desktop.storage.saved_matches.put", lambda *_: 1 / 0)
    assert archive.matches.save(new_match(archive.profile), Note("n")).exception()
    assert archive.documents.all(Note).result() == []


def test_saves_that_wait_for_the_disk_reach_it_in_order(folder, launch):
    folder.write_text("in the way")
    archive, match = launch(), new_match(OWN)
    archive.matches.save(played(match, 1))
    archive.matches.save(played(match, 2), Note("n"))
    archive.matches.save(played(match, 3)).result()
    folder.unlink()
    archive = launch()
    assert archive.matches.load(id_of(match)).result() == played(match, 3)
    assert archive.documents.all(Note).result() == [Note("n")]


def test_on_a_new_computer_each_keeps_their_seat_and_their_record_at_the_table(
    archive, couple, launch, tmp_path
):
    before = played(shared_match("ihale", {0: couple[1], 2: couple[0]}))
    archive.matches.save(before)
    archive.files.back_up(tmp_path / "all").result()
    new = launch(tmp_path / "new")
    new.profiles.rename(new.profile, "Işıl")
    restore(new, tmp_path / "all")
    assert new.profile != couple[0].id
    since = played(shared_match("ihale", {0: couple[1], 2: new.household.profiles[0]}))
    new.matches.save(since)
    for match in (before, since):
        assert new.matches.record_at(about_of(match).players).result().played == 2
        assert new.household.own_seat(match) == 2
    assert new.household.own_seat(new_match("a stranger")) is None
