from tools.soak import reach
from tools.soak.monkey import Monkey


def test_a_short_spell_of_the_monkey(qapp, tmp_path):
    monkey = Monkey(tmp_path, seed=1)
    monkey.run(700)
    assert monkey.actions["play_on"] > 100 and len(monkey.places) > 3


def test_the_screens_and_labels_to_reach_are_read_from_the_source(qapp):
    assert {"TableScreen", "OwnPuzzleScreen", "LeaguePage"} <= reach.screens()
    assert not {"Page", "TournamentPage"} & reach.screens()
    assert {"Finish it for me", "Play it anyway", "Tear it up", "Next hand"} <= reach.labels()
    assert reach.labels_shown_as("Vazgeç") == reach.labels_shown_as("Cancel") == {"Cancel"}
