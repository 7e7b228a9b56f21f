from tools.soak.monkey import Monkey


def test_a_short_spell_of_the_monkey(qapp, tmp_path):
    monkey = Monkey(tmp_path, seed=1)
    monkey.run(500)
    assert monkey.actions["play_on"] > 100 and len(monkey.places) > 3
