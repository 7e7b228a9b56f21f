from batak_desktop.bots import LEVELS
from batak_desktop.game.regulars import REGULARS, regular_named, regulars_at


def test_a_table_of_any_one_level_can_be_filled():
    assert [len(regulars_at(level)) for level in LEVELS] == [3, 3, 3, 3]


def test_no_two_regulars_share_a_name_or_a_key():
    assert len({r.name for r in REGULARS}) == len({r.key for r in REGULARS}) == 12


def test_the_names_in_stored_matches_are_still_known():
    released = ("Cemil", "Nermin", "Rıza", "Sevim", "Kadir", "Leyla", "Osman")
    assert tuple(regular_named(name).name for name in released) == released
    assert regular_named("Kemal") is None
