"""A match's finished hands, each with the decisions that one seat's player made in it."""

from batak_desktop.coach.review.findings import Decision, decisions_of
from batak_desktop.coach.review.hands import Hand
from batak_desktop.coach.review.kept import digest
from batak_desktop.engine import Match
from batak_desktop.game.about import About, about_of
from batak_desktop.game.makers import Maker, makers_of


def finished_hands(match: Match, seat: int) -> list[Hand]:
    hands: list[Hand] = []
    about, totals = about_of(match), (0,) * match.rules.seats
    for index, deal in enumerate(match.deals):
        if scores := deal.scores:
            makers = makers_of(match, index)
            decisions = tuple(
                each._replace(is_helped=_is_helped(about, makers[each.move_count]))
                for each in decisions_of(deal)
                if _chooser(about, each, makers[each.move_count]) == seat
            )
            hands.append(Hand(index, len(hands) + 1, deal, seat, totals, decisions))
            totals = tuple(t + score.points for t, score in zip(totals, scores, strict=True))
    return hands


def review_key(match: Match) -> str:
    """What its reviews are kept under. A record with no id is known by its first hand."""
    return about_of(match).id or digest(match.deals[0])


def _chooser(about: About, decision: Decision, maker: Maker) -> int | None:
    """The seat of the player who made it: a dummy may have played for a bot that declared."""
    if maker is Maker.COMPUTER:
        return None
    dummy = decision.before.dummy
    if dummy not in about.people or decision.seat in about.people:
        return decision.seat
    # A tournament has always had the person play both hands.
    by_person = bool(about.event) if maker is Maker.UNKNOWN else maker is not Maker.BOT
    return dummy if by_person and decision.seat == decision.before.declarer else decision.seat


def _is_helped(about: About, maker: Maker) -> bool:
    """An older record says only that there was help somewhere in the match."""
    if maker is Maker.BOT:
        return False
    return (
        maker is Maker.AFTER_HINT or about.open_cards or (maker is Maker.UNKNOWN and about.assisted)
    )
