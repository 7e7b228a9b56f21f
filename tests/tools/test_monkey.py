from tools.soak.monkey import Monkey


def test_a_short_spell_of_the_monkey(qapp, tmp_path):
    monkey = Monkey(tmp_path, seed=1)
    monkey.run(1500)
    assert monkey.done["play_on"] > 500
