import pytest
from msgspec.structs import replace

from batak_desktop.engine import Rules
from batak_desktop.engine.position import Phase
from batak_desktop.game import Game
from batak_desktop.storage.about import about_of
from batak_desktop.storage.archive import Archive
from batak_desktop.storage.files import write_match
from tests.positions import BOT, find, my_burial, my_card, seated


@pytest.fixture
def archive():
    archive = Archive(None, lambda notice: None)
    yield archive
    archive.close()


def play_on(game, until):
    while not until():
        game.play(BOT.choose(game.match.view(game.match.actor)))


def test_a_new_game_seats_the_partner_and_the_opponents_at_their_own_levels(archive):
    archive.save_settings(
        replace(archive.settings, opponent_level="expert", partner_level="casual")
    )
    game = Game.new(archive, Rules.for_variant("esli_ihale"))
    assert [player.level for player in game.about.players] == [None, "expert", "casual", "expert"]
    assert archive.load(game.about.id).result() == game.match


def test_a_chosen_seed_is_assisted_and_never_rated(archive):
    klasik = Rules.for_variant("klasik")
    assert Game.new(archive, klasik, rated=True).about.rated
    about = Game.new(archive, klasik, "mine", rated=True).about
    assert (about.rated, about.assisted) == (False, True)
    assert not Game.new(archive, Rules.for_variant("ihale"), rated=True).about.rated


def test_undo_returns_to_the_last_decision_and_redo_comes_back():
    game = Game(seated(find("klasik", my_card)))
    decision = game.match.deal
    game.play(decision.legal_moves()[0])
    play_on(game, lambda: game.players_move)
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


def test_there_is_no_undo_in_a_rated_match_or_into_a_finished_hand():
    played = find("klasik", lambda match: len(match.deal.tricks) == 3)
    assert Game(seated(played)).can_undo
    assert not Game(seated(played, rated=True)).can_undo
    game = Game(seated(played))
    play_on(game, lambda: game.match.deal.is_over)
    assert not game.can_undo
    game.next_deal()
    assert not game.can_undo


def test_the_dummy_watches_unless_asked_to_play_both_hands():
    game = Game(seated(find("esli_ihale", lambda match: match.deal.dummy == 0)))
    assert (game.sits_out, game.players_move, game.open_seats) == (True, False, {0})
    game.plays_for_partner = True
    assert (game.sits_out, game.players_move, game.open_seats) == (False, True, {0, 2})


def test_a_bots_seed_owes_nothing_to_the_deals(archive):
    class Recorder:
        def choose(self, level, seed, view):
            return seed

    rules = Rules.for_variant("klasik")
    seeds = {Game.new(archive, rules, "same cards").ask_bot(Recorder()) for _ in range(3)}
    assert len(seeds) == 3
    assert not any("same cards" in seed for seed in seeds)


def test_a_practice_branch_gives_away_nothing_of_the_real_match(archive):
    real = Game.new(archive, Rules.for_variant("klasik"), rated=True)
    play_on(real, lambda: real.match.deal.is_over)
    branch = Game.practice(real.match)
    for game in (real, branch):
        game.next_deal()
    assert branch.match.deal.dealt != real.match.deal.dealt
    assert branch.match.seed != real.match.seed
    assert "fingerprint" not in branch.match.about


def test_a_later_copy_of_an_assisted_match_stays_assisted(archive, tmp_path):
    game = Game.new(archive, Rules.for_variant("klasik"))
    later = game.match.play("pass").with_about(
        game.match.about | {"exported": "2999-01-01T00:00:00Z"}
    )
    write_match(tmp_path / "later.batak", later)
    game.mark_assisted()
    opened = archive.open_file(tmp_path / "later.batak").result()
    assert len(opened.match.deal.moves) == 1
    assert about_of(opened.match).assisted
