import pytest

from tests.engine.support import one_suit_each

N = None


@pytest.mark.parametrize(
    ("variant", "moves", "targets", "defenders", "to_sink"),
    [
        ("esli_ihale", "8 9", [N, N, N, N], [], N),
        ("esli_ihale", "8 9 pass pass pass", [N, 9, N, 9], [0, 2], 5),
        ("gommeli", "pass pass 9", [N, N, 9], [0, 1], 8),
        ("koz_maca", "3 0", [3, 0, N, N], [], N),
        ("ihalesiz", "", [N, N, N, N], [], N),
        ("uc_bes_sekiz", "", [8, 5, 3], [], N),
    ],
)
def test_a_contract_says_who_must_take_how_many(variant, moves, targets, defenders, to_sink):
    contract = one_suit_each(variant, moves).deal.contract
    seats = range(len(targets))
    assert [contract.target(seat) for seat in seats] == targets
    assert [seat for seat in seats if contract.defends(seat)] == defenders
    assert contract.tricks_to_sink == to_sink


def test_partners_who_bid_alone_count_their_tricks_alone():
    alone = one_suit_each("koz_maca", "3 4 1 2", teams=True).deal.contract
    together = one_suit_each("esli_ihale", "13").deal.contract
    assert (alone.target(2), alone.toward_target(2, (5, 4, 3, 1))) == (1, 3)
    assert (together.target(2), together.toward_target(2, (5, 4, 3, 1))) == (13, 8)


@pytest.mark.parametrize(("first_call", "forced"), [("4", False), ("pass", True)])
def test_a_forced_bid_is_told_from_the_same_bid_freely_made(first_call, forced):
    contract = one_suit_each("ihale", f"{first_call} pass pass pass").deal.contract
    assert (contract.declarer, contract.bid, contract.forced) == (0, 4, forced)
