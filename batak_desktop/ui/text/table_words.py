"""What the table says: whose move it is, what was played, and why a card is refused."""

from collections.abc import Sequence

from batak_desktop.engine import IllegalMoveError
from batak_desktop.engine.cards import Card, Suit
from batak_desktop.engine.contract import Contract
from batak_desktop.engine.errors import Refusal
from batak_desktop.engine.exchange import Debt
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase, Position
from batak_desktop.engine.scoring import Outcome
from batak_desktop.game.viewpoint import Viewpoint

from . import words
from .language import dotted, lower, tr


def waiting_for(deal: Position, names: Sequence[str]) -> str:
    if deal.turn is None:
        return ""
    text = {
        Phase.BIDDING: tr("{name} is bidding"),
        Phase.EXCHANGING: tr("{name} is choosing cards to give"),
        Phase.NAMING_TRUMP: tr("{name} is naming trump"),
        Phase.BURYING: tr("{name} is burying"),
    }.get(deal.phase, tr("{name} to play"))
    if deal.turn == deal.dummy and deal.declarer is not None:
        return tr("{name} plays from the dummy").format(name=names[deal.declarer])
    return text.format(name=names[deal.turn])


def your_turn(deal: Viewpoint) -> str:
    if deal.turn is not None and deal.turn != deal.seat:
        return tr("Your turn: play from your partner's hand")
    if deal.dummy is not None and deal.declarer in deal.rules.side_of(deal.seat):
        return tr("Your turn: play from your own hand")
    return tr("Your turn") if deal.trick else tr("Your lead")


def danger(deal: Position, seat: int) -> str:
    """What would sink this seat, other than a bid that it can see."""
    if deal.one_more_sinks(seat):
        return tr("One more trick sinks you")
    so_far = deal.score_so_far(seat)
    if so_far.outcome is not Outcome.SHUT_OUT:
        return ""
    if deal.rules.defenders_need == 1:
        return tr("With no trick you sink")
    return tr("With fewer than {count} tricks you sink").format(count=deal.rules.defenders_need)


def narrate(deal: Position, move: Move | None, names: Sequence[str]) -> str:
    """A move about to be made in this deal. A buried card is never named."""
    assert deal.turn is not None
    if deal.phase is Phase.EXCHANGING:
        # A replay has the card, and a table in play is not told it.
        text = tr("gives {card}") if isinstance(move, Card) else tr("gives a card")
        said = text.format(card=words.card_name(move) if isinstance(move, Card) else "")
    elif move is None or deal.phase is Phase.BURYING:
        said = tr("buries a card")
    elif isinstance(move, Card):
        said = words.card_name(move)
    elif isinstance(move, Suit):
        said = trump_is(move)
    else:
        said = words.move_name(move)
    return f"{names[deal.turn]}: {said}"


def recap(position: Position, names: Sequence[str], moves: int, aloud: bool = False) -> list[str]:
    """The last so many moves: a line for the auction, and one for each trick."""
    card_name = words.card_name if aloud else words.card_sign
    said = [f"{names[seat]}: {words.move_name(call)}" for seat, call in position.calls]
    for debt in position.debts:
        said += [*[""] * (debt.cards - 1), exchanged(debt, names).rstrip(".")]
    del said[len(position.calls) + position.given_count :]
    if position.declarer is not None and position.trump is not None:
        said += [trump_is(position.trump), *[""] * position.buried_count]
    rounds: list[tuple[list[str], str]] = [(said, "")]
    for plays, winner in (*position.tricks, (position.trick, None)):
        cards = [f"{names[seat]}: {card_name(card)}" for seat, card in plays]
        rounds.append((cards, "" if winner is None else trick_taken(third_person(names, winner))))
    lines: list[str] = []
    for made, ending in reversed(rounds):
        if moves >= 0 and (line := [*made[max(0, len(made) - moves) :], ending]) and any(line):
            lines.insert(0, dotted(*line))
        moves -= len(made)
    return lines


def exchanged(debt: Debt, names: Sequence[str]) -> str:
    """For those who did not see the cards."""
    text = tr("Cards exchanged by {giver} and {receiver}: {count}.")
    return text.format(giver=names[debt.giver], receiver=names[debt.receiver], count=debt.cards)


def trump_is(suit: Suit) -> str:
    return tr("Trump: {suit}").format(suit=words.suit_name(suit))


def trick_taken(name: str | None) -> str:
    """Here and below, no name means the player."""
    return tr("{name} takes the trick").format(name=name) if name else tr("You take the trick")


def declared(contract: Contract, name: str | None) -> str:
    """Who names trump, and for how many."""
    if contract.rules.has_quotas:
        return tr("{name} is the 8").format(name=name) if name else tr("You are the 8")
    text = tr("Contract: {bid} · {name}") if name else tr("Your contract: {bid}")
    return text.format(bid=contract.bid, name=name)


def forced(bid: int | None, name: str | None) -> str:
    text = tr("{name} must play {bid}.") if name else tr("You must play {bid}.")
    return text.format(bid=bid, name=name)


def third_person(names: Sequence[str], seat: int) -> str | None:
    """A seat's name, or None for the player who goes by “You”."""
    return None if names[seat] == tr("You") else names[seat]


def refusal(error: IllegalMoveError, deal: Position) -> str:
    text = {
        Refusal.MUST_FOLLOW: tr("You still hold {led}, so you must follow suit."),
        Refusal.MUST_RAISE: tr("You can beat the {card}, so you must raise."),
        Refusal.MUST_RUFF: tr("You have no {led} but you hold a trump, so you must ruff."),
        Refusal.MUST_OVERTRUMP: tr("You hold a trump above the {card}, so you must overtrump."),
        Refusal.TRUMP_ON_FIRST_TRICK: tr("Trump may not be led to the first trick."),
        Refusal.TRUMP_NOT_BROKEN: tr("Trump may not be led until one has been played."),
    }.get(error.reason, tr("You may not play that card now."))
    return text.format(
        led=lower(words.suit_name(deal.trick[0].card.suit)) if deal.trick else "",
        card=words.card_sign(error.to_beat) if error.to_beat else "",
    )
