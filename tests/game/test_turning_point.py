import pytest

from batak_desktop.engine import Rules, Scorecard
from batak_desktop.game.great_moments import turning_point


def card(*hands):
    """Each hand is the declarer, the contract and everyone's tricks."""
    made = Scorecard.start(Rules.for_variant("ihale", hand_count=len(hands)))
    for declarer, contract, taken in hands:
        made = made.add([contract if seat == declarer else None for seat in range(4)], taken)
    return made


@pytest.mark.parametrize(
    ("hands", "turn"),
    [
        ([(0, 7, [7, 2, 2, 2]), (1, 5, [4, 5, 2, 2])], (1, 0)),
        ([(0, 5, [5, 4, 2, 2]), (1, 8, [2, 8, 2, 1]), (2, 5, [2, 3, 5, 3])], (2, 1)),
        # The leader's sinking is the news, not the tricks of whoever then leads.
        ([(0, 7, [7, 3, 2, 1]), (0, 8, [5, 4, 2, 2])], (2, 0)),
        # A lead that was lost does not count.
        ([(0, 5, [5, 4, 2, 2]), (1, 6, [3, 6, 2, 2]), (0, 9, [9, 1, 2, 1])], (3, 0)),
        ([(0, 5, [5, 4, 2, 2]), (1, 5, [4, 5, 2, 2])], None),
    ],
)
def test_the_turning_hand_is_the_one_after_which_the_winner_stayed_ahead(hands, turn):
    assert turning_point(card(*hands)) == turn
