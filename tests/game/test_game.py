import pytest

from batak_desktop.engine import Match, Rules
from batak_desktop.engine.position import Phase
from batak_desktop.game import Game, starting
from batak_desktop.game.about import about_of
from batak_desktop.game.makers import Maker, makers_of
from batak_desktop.game.players import Person
from batak_desktop.game.seating import fill_table
from batak_desktop.game.viewer import Viewer
from batak_desktop.storage.archive import Archive
from batak_desktop.storage.files import write_match
from tests.positions import BOT, find, my_burial, my_card, seated


@pytest.fixture
def archive():
    archive = Archive(None, lambda notice: None)
    yield archive
    archive.close()


def new_game(archive, variant, seed=None, **options):
    rules = Rules.for_variant(variant)
    players = fill_table(rules, archive.settings, [Person(""), None, None, None])
    return starting.new_game(archive.matches.save, archive.profile, rules, players, seed, **options)


def play_on(game, until):
    while not until():
        game.play(BOT.choose(game.match.view(game.match.actor)))


def test_a_match_leaves_no_trace_until_a_person_has_moved(archive):
    game = new_game(archive, "koz_maca")
    play_on(game, lambda: game.person_due is not None)
    game.mark_assisted()
    assert not archive.matches.unfinished().result()
    game.play(game.match.legal_moves()[3])
    assert archive.matches.load(game.about.id).result() == game.match


def test_a_rated_match_counts_from_the_deal(archive):
    game = new_game(archive, "klasik", rated=True)
    assert archive.matches.load(game.about.id).result() == game.match


def test_a_chosen_seed_is_assisted_and_never_rated(archive):
    assert new_game(archive, "klasik", rated=True).about.rated
    about = new_game(archive, "klasik", "mine", rated=True).about
    assert (about.rated, about.assisted) == (False, True)
    assert not new_game(archive, "ihale", rated=True).about.rated


def test_a_match_of_several_people_is_never_rated_and_has_the_help_agreed(archive):
    klasik, people = Rules.for_variant("klasik"), [Person(name) for name in "ABCD"]
    for agreed in (False, True):
        game = starting.new_game(
            archive.matches.save, archive.profile, klasik, people, rated=True, help_allowed=agreed
        )
        for each in (
            game,
            starting.rematch(archive.matches.save, game),
            Game(game.match, archive.matches.save),
        ):
            assert (each.about.rated, each.mode.allows_help) == (False, agreed)
    assert starting.new_game(
        archive.matches.save, archive.profile, klasik, people, open_cards=True
    ).about.assisted


def test_undo_returns_to_the_last_decision_and_redo_comes_back():
    game = Game(seated(find("klasik", my_card)))
    decision = game.match.deal
    game.play(decision.legal_moves()[0])
    play_on(game, lambda: game.person_due == 0)
    later = game.match.deal
    game.undo()
    assert game.match.deal == decision
    assert about_of(game.match).assisted
    game.redo()
    assert game.match.deal == later
    assert about_of(game.match).assisted
    game.undo()
    game.play(decision.legal_moves()[1])
    assert not game.can_redo


def test_undo_takes_back_a_whole_burial():
    game = Game(seated(find("gommeli", my_burial)))
    play_on(game, lambda: game.match.deal.phase is Phase.PLAYING)
    game.undo()
    assert (game.match.deal.phase, game.match.deal.buried) == (Phase.BURYING, ())


def test_there_is_no_undo_in_a_rated_match_or_into_a_finished_hand(archive):
    played = find("klasik", lambda match: len(match.deal.tricks) == 3)
    assert Game(seated(played), archive.matches.save).can_undo
    assert not Game(seated(played, rated=True), archive.matches.save).can_undo
    game = Game(seated(played))
    play_on(game, lambda: game.match.deal.is_over)
    assert not game.can_undo
    game.next_deal()
    assert not game.can_undo


def test_the_dummy_watches_unless_asked_to_play_both_hands():
    game = Game(seated(find("esli_ihale", lambda match: match.deal.dummy == 0)))
    assert (game.sits_out, game.person_due, Viewer(game).viewpoint.open_seats) == (True, None, {0})
    game.play_for_partner(True)
    assert (game.sits_out, game.person_due, Viewer(game).viewpoint.open_seats) == (False, 0, {0, 2})


def test_a_bots_seed_owes_nothing_to_the_deals(archive):
    seeds = {new_game(archive, "klasik", "same cards").seats[1].seed for _ in range(3)}
    assert len(seeds) == 3
    assert not any("same cards" in seed for seed in seeds)


def test_a_practice_branch_gives_away_nothing_of_the_real_match(archive):
    real = new_game(archive, "klasik", rated=True)
    play_on(real, lambda: real.match.deal.is_over)
    branch = starting.practice_game(real.match, 2)
    assert branch.people == (2,)
    for game in (real, branch):
        game.next_deal()
    assert branch.match.deal.dealt != real.match.deal.dealt
    assert branch.match.seed != real.match.seed
    assert "fingerprint" not in branch.match.about


def test_a_later_copy_of_an_assisted_match_stays_assisted(archive, tmp_path):
    game = Game(new_game(archive, "klasik").match, archive.matches.save)
    later = game.match.play("pass").with_about(
        game.match.about | {"exported": "2999-01-01T00:00:00Z"}
    )
    write_match(tmp_path / "later.batak", later)
    game.mark_assisted()
    opened = archive.files.open_match(tmp_path / "later.batak").result()
    assert len(opened.match.deal.moves) == 1
    assert about_of(opened.match).assisted


def made_by(game, start):
    return "".join(makers_of(game.match, -1)[len(start.deal.moves) :]).replace("b", "")


def test_the_record_says_who_made_each_of_a_persons_moves():
    start = seated(find("klasik", my_card))
    game = Game(start)
    for hint, by_computer in ((False, False), (True, False), (False, True), (False, False)):
        if hint:
            game.take_hint()
        game.play(game.match.legal_moves()[0], by_computer)
        play_on(game, lambda: game.person_due == 0)
    assert made_by(game, start) == "phcp"
    makers = makers_of(Match.from_record(game.match.to_record()), -1)
    assert makers == makers_of(game.match, -1)
    assert set(makers[: len(start.deal.moves)]) == {Maker.UNKNOWN}
    assert makers.count(Maker.BOT) == len(makers) - len(start.deal.moves) - 4


def test_a_hint_is_remembered_through_undo_redo_and_a_restart():
    start = seated(find("klasik", lambda match: my_card(match, 5) and not match.deal.trick))
    game = Game(start)
    game.take_hint()
    game = Game(Match.from_record(game.match.to_record()))
    game.play(start.legal_moves()[0])
    game = Game(game.match)
    game.undo()
    assert made_by(game, start) == ""
    game.redo()
    assert made_by(game, start) == "h"
    game.undo()
    game.play(start.legal_moves()[1])
    assert made_by(game, start) == "h"


def test_a_hint_that_was_undone_marks_only_its_own_position():
    start = seated(find("klasik", lambda match: my_card(match, 5) and not match.deal.trick))
    game = Game(start)
    for card, hint, expected in ((0, True, "ph"), (1, False, "pp"), (0, False, "ph")):
        game.play(start.legal_moves()[card])
        play_on(game, lambda: game.person_due == 0)
        if hint:
            game.take_hint()
        game.play(game.match.legal_moves()[0])
        assert made_by(game, start) == expected
        while game.match.deal != start.deal:
            game.undo()


def test_one_hint_covers_a_whole_burial_and_not_the_lead():
    start = seated(find("gommeli", my_burial))
    game = Game(start)
    game.take_hint()
    play_on(game, lambda: game.match.deal.trick)
    assert made_by(game, start) == "hhhhp"


@pytest.mark.parametrize("nonsense", [None, 7, "ppp", [7], ["xyz" * 40], {"0": "p"}])
def test_a_record_that_does_not_say_who_moved_says_unknown(nonsense):
    match = find("klasik", my_card).with_about({"made_by": nonsense})
    assert makers_of(match, 0) == (Maker.UNKNOWN,) * len(match.deal.moves)
