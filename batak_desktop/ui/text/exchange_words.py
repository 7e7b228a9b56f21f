"""3-5-8's exchange in words: who owes whom, and which cards changed hands."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

from batak_desktop.engine.cards import Card
from batak_desktop.engine.exchange import Debt, Swap

from .language import tr
from .table_words import third_person
from .words import card_sign

Names = Sequence[str]


def owed(debt: Debt, names: Names) -> str:
    giver, receiver = third_person(names, debt.giver), third_person(names, debt.receiver)
    if giver is None:
        text = tr("{receiver} owes you {count}")
    elif receiver is None:
        text = tr("You owe {giver} {count}")
    else:
        text = tr("{receiver} owes {giver} {count}")
    return text.format(giver=giver, receiver=receiver, count=debt.cards)


def all_owed(debts: Iterable[Debt], names: Names) -> str:
    return " · ".join(owed(debt, names) for debt in debts)


def to_give(debt: Debt, names: Names) -> str:
    """For a table with real cards, where nobody is “you”."""
    text = tr("{giver} gives {receiver} {count} cards")
    if debt.cards == 1:
        text = tr("{giver} gives {receiver} one card")
    return text.format(giver=names[debt.giver], receiver=names[debt.receiver], count=debt.cards)


def amnesty() -> str:
    return tr("Amnesty")


def swapped(
    swaps: Iterable[Swap], names: Names, name_card: Callable[[Card], str] = card_sign
) -> Iterator[str]:
    """A sentence for each two seats whose cards have come back."""
    answered = (swap for swap in swaps if swap.returned)
    for seats, group in groupby(answered, key=lambda swap: (swap.giver, swap.receiver)):
        giver, receiver = (third_person(names, seat) for seat in seats)
        if giver is None:
            text = tr("You gave {receiver} {given}, and got {returned}.")
        elif receiver is None:
            text = tr("{giver} gave you {given}, and took {returned}.")
        else:
            text = tr("{giver} gave {receiver} {given}, and got {returned}.")
        own = list(group)
        given = ", ".join(name_card(swap.given) for swap in own)
        returned = ", ".join(name_card(swap.returned) for swap in own if swap.returned)
        yield text.format(giver=giver, receiver=receiver, given=given, returned=returned)


def chosen_for(receivers: Sequence[int], chosen: Sequence[Card], names: Names) -> str:
    """Which of the cards chosen so far go to whom."""

    def share(receiver: int) -> str:
        cards = [card_sign(c) for to, c in zip(receivers, chosen, strict=False) if to == receiver]
        return " ".join(
            (f"{names[receiver]}:", *cards, *"?" * (receivers.count(receiver) - len(cards)))
        )

    return " · ".join(map(share, dict.fromkeys(receivers)))
