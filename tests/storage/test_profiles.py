import pytest
from msgspec.structs import replace

from batak_desktop.engine import Match, Rules
from batak_desktop.game.about import About, Player, about_of, with_about
from batak_desktop.storage.companions import Companion, Tally
from batak_desktop.storage.documents import HOUSEHOLD, Document, Documents
from batak_desktop.storage.files import write_match
from batak_desktop.storage.household import Profile, name_key
from tests.storage.helpers import id_of, ids
from tools.sample_matches import new_match, played, shared_match


class Note(Document, frozen=True):
    kind = "note"
    text: str = ""


@pytest.fixture
def couple(archive):
    archive.change_profile(Profile(archive.profile, "Işıl"))
    return archive.profiles[0], archive.add_profile("İlker", "cat")


def test_each_has_their_own_settings_and_the_household_shares_the_rest(archive, couple, launch):
    rules = {"Bizim masa": {"variant": "ihale"}}
    archive.save_settings(replace(archive.settings, large_text=True, geometry="AAAA"))
    archive.switch_to(couple[1].id)
    assert (archive.settings.large_text, archive.settings.geometry) == (False, "AAAA")
    archive.save_settings(replace(archive.settings, variant="klasik", saved_rules=rules))
    archive = launch()
    assert (archive.profiles, archive.settings.variant) == (couple[::-1], "klasik")
    archive.switch_to(couple[0].id)
    settings = archive.settings
    assert (settings.large_text, settings.variant, settings.saved_rules) == (
        True,
        "esli_ihale",
        rules,
    )


def test_a_request_is_answered_for_whoever_was_playing_when_it_was_made(archive, couple):
    archive.save(played(new_match(archive.profile, rated=True, hand_count=3)))
    asked = archive.history(), archive.rating("strong")
    archive.switch_to(couple[1].id)
    assert asked[0].result().stored == 1 and asked[1].result() != 0
    assert (archive.history().result().stored, archive.rating("strong").result()) == (0, 0)


def test_a_shared_match_is_in_each_history_from_that_persons_seat(archive, couple):
    match = played(shared_match("ihale", {1: couple[0], 2: couple[1]}))
    archive.save(match)
    for seat in (1, 2):
        archive.save_review(id_of(match), 0, {"seat": seat}, 0, seat, seat)
    for seat, profile in enumerate(couple, 1):
        archive.switch_to(profile.id)
        history = archive.history().result()
        (own,) = history.matches
        assert (own.player.name, own.place) == (profile.name, match.places[seat])
        assert own.side_totals == match.totals[seat:] + match.totals[:seat]
        assert own.hands[0].points == match.totals[seat]
        assert history.lost_play.values == [seat]
        assert archive.reviews(own.id, seat).result() == {0: {"seat": seat}}


def test_a_rated_match_given_up_from_any_seat_is_last_place(archive, couple):
    match = shared_match("klasik", {2: couple[0]}, rated=True, hand_count=3)
    archive.save(match)
    archive.resign(id_of(match))
    assert archive.rating("strong").result() == -3


def test_a_match_started_for_guests_can_be_continued_and_enters_no_history(archive):
    players = [Player("Dede"), Player("Cemil", "casual"), Player("Nine"), Player("Rıza", "casual")]
    start = Match.start(Rules.for_variant("ihale", hand_count=1), "guests")
    match = with_about(start, About.new(archive.profile, players))
    archive.save(match)
    assert ids(archive.unfinished().result()) == [id_of(match)]
    archive.save(played(match))
    assert archive.results().result() == archive.history().result().matches == []


def test_a_tournaments_deal_is_kept_apart(archive, launch, tmp_path):
    waiting, over = (new_match(archive.profile) for _ in range(2))
    for match in (waiting, played(over)):
        archive.save(with_about(match, replace(about_of(match), event="day 1")))
    archive.back_up(tmp_path / "all").result()
    new = launch(None)
    new.restore(tmp_path / "all")
    for each in (archive, new):
        assert (each.unfinished().result(), each.history().result().stored) == ([], 0)
        assert ids(each.results("day 1").result()) == [id_of(waiting), id_of(over)]
        assert each.load(id_of(over)).result().is_over


def test_the_record_with_and_against_each_person_and_regular(archive, couple):
    partners = played(shared_match("esli_ihale", {0: couple[0], 2: couple[1]}))
    rivals = played(shared_match("esli_ihale", {0: couple[1], 1: couple[0]}))
    archive.save(partners)
    archive.save(rivals)

    def tally(*places):
        return Tally(len(places), places.count(1), places.count(2))

    first, second = partners.places[0], rivals.places[1]
    found = {each.name: each for each in archive.companions().result()}
    assert found["İlker"] == Companion("İlker", couple[1].id, tally(first), tally(second))
    assert found["Rıza"] == Companion("Rıza", "", tally(second), tally(first))
    assert "Işıl" not in found


def test_removing_a_profile_leaves_shared_matches_and_a_backup_that_undoes_it(
    archive, couple, launch
):
    stays, goes = couple
    shared, own = played(shared_match("ihale", {0: goes, 1: stays})), new_match(goes.id)
    archive.switch_to(goes.id)
    archive.save(shared)
    archive.save(own, Note("n"))
    assert archive.belongings(goes.id).result() == (1, 1, 1)
    backup = archive.remove_profile(goes.id).result()
    archive = launch()
    assert (archive.profiles, archive.profile_of(goes.id)) == ((stays,), None)
    assert ids(archive.results().result()) == [id_of(shared)]
    assert isinstance(archive.load(id_of(own)).exception(), KeyError)
    assert "last profile" in str(archive.remove_profile(stays.id).exception())
    assert archive.restore(backup).result() == (2, 0, False, (goes,))
    archive.switch_to(goes.id)
    assert {(m.id, m.seat) for m in archive.results().result()} == {
        (id_of(shared), 0),
        (id_of(own), 0),
    }
    assert archive.documents(Note).result() == [Note("n")]


def test_nobody_is_removed_unless_the_backup_could_be_written(archive, couple, folder):
    (folder / "backups").write_text("in the way")
    assert isinstance(archive.remove_profile(couple[1].id).exception(), OSError)
    assert archive.profiles == couple


def test_a_backup_carries_the_whole_household_once(archive, couple, launch, tmp_path):
    match = played(shared_match("esli_ihale", {0: couple[0], 2: couple[1]}))
    archive.save(match, Note("own"))
    archive.put(Note("pad", "ğ"), HOUSEHOLD)
    archive.save_settings(replace(archive.settings, saved_rules={"a": {}, "b": {}}))
    archive.back_up(tmp_path / "all").result()
    new = launch(tmp_path / "new")
    new.save_settings(replace(new.settings, saved_rules={"b": {"variant": "ihale"}}))
    assert new.restore(tmp_path / "all").result() == (1, 0, True, couple[1:])
    assert new.restore(tmp_path / "all").result() == (0, 1, False, ())
    new = launch(tmp_path / "new")
    assert [profile.name for profile in new.profiles] == ["Işıl", "İlker"]
    assert new.settings.saved_rules == {"a": {}, "b": {"variant": "ihale"}}
    assert new.profile_of(couple[0].id) == new.profiles[0]
    assert new.documents(Note).result() == [Note("own")]
    assert new.documents(Note, HOUSEHOLD).result() == [Note("pad", "ğ")]
    write_match(tmp_path / "match", match)
    assert new.open_file(tmp_path / "match").result().own
    for profile in new.profiles:
        new.switch_to(profile.id)
        assert ids(new.history().result().matches) == [id_of(match)]


@pytest.mark.parametrize(("name", "count"), [("IŞIL", 2), ("ilker", 2), ("ILKER", 3)])
def test_a_restored_person_is_recognised_by_name(archive, couple, launch, tmp_path, name, count):
    other = launch(None)
    other.change_profile(Profile(other.profile, name))
    other.back_up(tmp_path / "one").result()
    archive.restore(tmp_path / "one").result()
    assert len(archive.profiles) == count


def test_names_match_however_the_dot_was_typed():
    assert name_key("I\N{COMBINING DOT ABOVE}LKER  ") == name_key("ilker") != name_key("ılker")


def test_the_copy_of_a_document_that_was_written_more_often_wins(archive, launch, tmp_path):
    other = launch(None)
    for each, texts in ((archive, "ab"), (other, "xyz")):
        for text in texts:
            each.put(Note("n", text), HOUSEHOLD)
    for source, target in ((archive, other), (other, archive)):
        source.back_up(tmp_path / "copy").result()
        target.restore(tmp_path / "copy")
        assert target.document(Note, "n", HOUSEHOLD).result() == Note("n", "z")
    archive.discard(Note, "n", HOUSEHOLD)
    assert archive.document(Note, "n", HOUSEHOLD).result() is None


def test_a_match_and_its_documents_are_saved_together_or_not_at_all(archive, monkeypatch):
    monkeypatch.setattr(Documents, "write", lambda *_: 1 / 0)
    assert archive.save(new_match(archive.profile), Note("n")).exception()
    assert archive.unfinished().result() == []


def test_saves_that_wait_for_the_disk_reach_it_in_order(folder, launch):
    folder.write_text("in the way")
    archive, match = launch(), new_match("p")
    archive.save(played(match, 1))
    archive.save(played(match, 2), Note("n"))
    archive.save(played(match, 3)).result()
    folder.unlink()
    archive = launch()
    assert archive.load(id_of(match)).result() == played(match, 3)
    assert archive.documents(Note).result() == [Note("n")]


def test_on_a_new_computer_each_keeps_their_seat_and_their_record_at_the_table(
    archive, couple, launch, tmp_path
):
    before = played(shared_match("ihale", {0: couple[1], 2: couple[0]}))
    archive.save(before)
    archive.back_up(tmp_path / "all").result()
    new = launch(tmp_path / "new")
    new.change_profile(Profile(new.profile, "Işıl"))
    new.restore(tmp_path / "all").result()
    assert new.profile != couple[0].id
    since = played(shared_match("ihale", {0: couple[1], 2: new.profiles[0]}))
    new.save(since)
    for match in (before, since):
        assert new.record_at(about_of(match).players).result().played == 2
        assert new.own_seat(match) == 2
    assert new.own_seat(new_match("a stranger")) is None
