"""Who may hold what, as far as one seat can tell."""

from batak_desktop.engine.cards import Card
from batak_desktop.engine.inference import ruled_out
from batak_desktop.engine.view import View


def possible_cards(view: View) -> tuple[frozenset[Card], ...]:
    """By seat: an open hand itself, or every card that a hidden one may hold."""
    unseen = frozenset(view.unseen)
    return tuple(
        frozenset(hand) if hand is not None else unseen - barred if size else frozenset()
        for hand, barred, size in zip(view.hands, ruled_out(view), view.hand_sizes, strict=True)
    )
