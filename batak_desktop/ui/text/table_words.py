"""What the table says: whose move it is, what was played, and why a card is refused."""

from collections.abc import Sequence

from batak_desktop.engine import IllegalMoveError
from batak_desktop.engine.cards import Card, Suit
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.errors import Refusal
from batak_desktop.engine.moves import Move
from batak_desktop.engine.position import Phase
from batak_desktop.game import PLAYER
from batak_desktop.storage.about import About

from . import words
from .language import lower, tr


def waiting_for(deal: Deal, names: Sequence[str]) -> str:
    if deal.turn is None:
        return ""
    text = {
        Phase.BIDDING: tr("{name} is bidding"),
        Phase.NAMING_TRUMP: tr("{name} is naming trump"),
        Phase.BURYING: tr("{name} is burying"),
    }.get(deal.phase, tr("{name} to play"))
    if deal.turn == deal.dummy and deal.declarer is not None:
        return tr("{name} plays from the dummy").format(name=names[deal.declarer])
    return text.format(name=names[deal.turn])


def your_turn(deal: Deal, open_seats: frozenset[int], names: Sequence[str]) -> str:
    if deal.turn is not None and deal.turn != PLAYER:
        text = tr("Your turn: play from your partner's hand ({name})")
        return text.format(name=names[deal.turn])
    if deal.dummy is not None and deal.declarer in open_seats:
        return tr("Your turn: play from your own hand")
    return tr("Your turn") if deal.trick else tr("Your lead")


def narrate(deal: Deal, move: Move, names: Sequence[str]) -> str:
    """A move about to be made in this deal. A buried card is never named."""
    assert deal.turn is not None
    if deal.phase is Phase.BURYING:
        said = tr("buries a card")
    elif isinstance(move, Card):
        said = words.card_name(move)
    elif isinstance(move, Suit):
        said = trump_is(move)
    else:
        said = words.move_name(move)
    return f"{names[deal.turn]}: {said}"


def trump_is(suit: Suit) -> str:
    return tr("Trump: {suit}").format(suit=words.suit_name(suit))


def trick_taken(name: str | None) -> str:
    """Here and below, no name means the player."""
    return tr("{name} takes the trick").format(name=name) if name else tr("You take the trick")


def contract(bid: int | None, name: str | None) -> str:
    return (tr("Contract: {bid} · {name}") if name else tr("Your contract: {bid}")).format(
        bid=bid, name=name
    )


def forced(bid: int | None, name: str | None) -> str:
    return (tr("{name} must play {bid}.") if name else tr("You must play {bid}.")).format(
        bid=bid, name=name
    )


def third_person(about: About, names: Sequence[str], seat: int) -> str | None:
    """A seat's name, or None for the player who goes by “You”."""
    player = about.players[seat]
    return None if seat == PLAYER and player.level is None and not player.name else names[seat]


def refusal(error: IllegalMoveError, deal: Deal) -> str:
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
