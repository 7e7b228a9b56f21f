"""Deals from a seed, the same on every system, as docs/developers/fair-deals.md specifies."""

import hashlib
import secrets
from collections.abc import Iterator
from itertools import count, islice

from .cards import DECK, JACK, Cards, in_deck_order
from .rules import Rules


def new_seed() -> str:
    return secrets.token_hex(32)


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).digest()


def _draw(label: str, seed: str, choices: int) -> int:
    # With 256 bits, the bias of the remainder is under 2^-250.
    return int.from_bytes(_digest(f"batak/{label}/{seed}")) % choices


def fingerprint(seed: str) -> str:
    """Commits to a seed without giving it away."""
    return _digest(f"batak/fingerprint/{seed}").hex()[:32]


def first_dealer(seed: str, seats: int) -> int:
    return _draw("dealer", seed, seats)


def shuffled_deck(seed: str, hand_number: int, attempt: int) -> Cards:
    deck = list(DECK)
    for last in range(len(deck) - 1, 0, -1):
        other = _draw(f"shuffle/{hand_number}/{attempt}/{last}", seed, last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    return tuple(deck)


def has_honours_enough(rules: Rules, hands: tuple[Cards, ...]) -> bool:
    """False for a deal that the table shuffles again for want of honours."""
    return not rules.redeal_without_honours or all(
        any(card.rank >= JACK for card in hand) for hand in hands
    )


def deal_cards(
    rules: Rules, seed: str, hand_number: int, passed_out: int
) -> tuple[tuple[Cards, ...], Cards]:
    """The hands and the kitty, once this hand has been passed out so many times."""

    def attempts() -> Iterator[tuple[tuple[Cards, ...], Cards]]:
        size = rules.trick_count
        for attempt in count():
            deck = shuffled_deck(seed, hand_number, attempt)
            hands = tuple(in_deck_order(deck[seat * size :][:size]) for seat in range(rules.seats))
            if has_honours_enough(rules, hands):
                yield hands, in_deck_order(deck[rules.seats * size :])

    return next(islice(attempts(), passed_out, None))
