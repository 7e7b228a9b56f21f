"""What the table shows and says of 3-5-8's exchange."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from batak_desktop.engine.cards import in_deck_order
from batak_desktop.engine.exchange import is_amnesty
from batak_desktop.game.viewpoint import Viewpoint
from batak_desktop.ui.kit.speech import sentences
from batak_desktop.ui.table.scene.banner import Moment
from batak_desktop.ui.table.scene.shot import Shot
from batak_desktop.ui.table.scene.tableau import Back
from batak_desktop.ui.text import exchange_words, table_words, words
from batak_desktop.ui.text.language import tr


def opening(seen: Viewpoint, names: Sequence[str]) -> Moment | None:
    """Who owes whom, or the amnesty, once the cards are dealt."""
    if seen.debts:
        return Moment(tr("The exchange"), exchange_words.all_owed(seen.debts, names))
    if is_amnesty(seen.rules, seen.hand_number):
        return Moment(exchange_words.amnesty(), tr("No cards are exchanged in this hand."))
    return None


def all_given(was: Viewpoint, seen: Viewpoint) -> Viewpoint:
    """With a giver's last card in its receiver's hand, and none handed back yet."""
    assert was.turn is not None
    giver, (receiver,) = was.turn, was.receivers
    # The card is known just when one of the two hands is open.
    last = tuple(swap._replace(returned=None) for swap in seen.swaps[len(was.swaps) :])
    cards = tuple(swap.given for swap in last)
    hands, sizes = list(was.hands), list(was.hand_sizes)
    sizes[giver] -= 1
    sizes[receiver] += 1
    if (hand := hands[giver]) is not None:
        hands[giver] = tuple(card for card in hand if card not in cards)
    if (hand := hands[receiver]) is not None:
        hands[receiver] = in_deck_order(hand + cards)
    return structs.replace(was, hands=tuple(hands), hand_sizes=tuple(sizes), swaps=was.swaps + last)


def handing_back(was: Viewpoint, after: Shot) -> Shot | None:
    """The cards handed back lie face up on their way to the giver. None if none is in sight."""
    assert was.turn is not None
    giver, hands = was.turn, list(after.tableau.hands)
    cards = tuple(s.returned for s in after.viewpoint.swaps if s.giver == giver and s.returned)
    if not cards:
        return None
    if isinstance(hands[giver][0], Back):
        hands[giver] = hands[giver][: -len(cards)]
    else:
        hands[giver] = tuple(card for card in hands[giver] if card not in cards)
    tableau = replace(after.tableau, hands=tuple(hands), on_show=cards)
    return replace(after, tableau=tableau, due=None, just_received=after.just_received - {*cards})


def report(was: Viewpoint, seen: Viewpoint, names: Sequence[str]) -> tuple[str, str]:
    """Of one giver's exchange, to be written and to be spoken. Cards out of sight are counted."""
    swaps = [swap for swap in seen.swaps if swap.giver == was.turn]
    unseen = [
        table_words.exchanged(debt, names)
        for debt in was.debts
        if debt.giver == was.turn and all(swap.receiver != debt.receiver for swap in swaps)
    ]
    written = " ".join([*exchange_words.swapped(swaps, names)] or unseen)
    return written, sentences((*exchange_words.swapped(swaps, names, words.card_name), *unseen))
