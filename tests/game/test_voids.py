from itertools import combinations

import pytest

from batak_desktop.engine import Match, Rules
from batak_desktop.engine.cards import Suit
from batak_desktop.engine.inference import ruled_out, shown_voids
from batak_desktop.game.voids import proven_voids
from tests.positions import step


def layouts(cards, sizes, barred):
    """Every way to give the seats their number of these cards. The rest lie aside."""
    if not sizes:
        yield {}
        return
    (seat, size), *others = sizes
    for hand in combinations(cards - barred[seat], size):
        for rest in layouts(cards - set(hand), others, barred):
            yield {seat: hand} | rest


@pytest.mark.parametrize("variant", ["klasik", "esli_ihale", "gommeli"])
def test_the_voids_listed_are_those_of_every_way_that_the_cards_may_lie(variant):
    unshown = 0
    for seed in range(8):
        match = Match.start(Rules.for_variant(variant), f"voids {seed}")
        while len(match.deal.tricks) < match.rules.trick_count - 3:
            match = step(match)
        while not match.deal.is_over:
            view = match.view(0)
            sizes = [(s, n) for s, n in enumerate(view.hand_sizes) if n and view.hands[s] is None]
            ways = list(layouts(set(view.unseen), sizes, ruled_out(view)))
            for seat, _ in sizes:
                voids = set(Suit) - {card.suit for way in ways for card in way[seat]}
                assert set(proven_voids(view).get(seat, ())) == voids
                unshown += bool(voids - set(shown_voids(view)[seat]))
            match = step(match)
    assert unshown
