"""What a seat's plate says, read from the viewpoint."""

from dataclasses import dataclass
from enum import Enum, auto

from batak_desktop.engine.cards import ACE, Suit
from batak_desktop.engine.moves import Call
from batak_desktop.engine.position import Phase
from batak_desktop.engine.scoring import Outcome
from batak_desktop.engine.tricks import winning_play
from batak_desktop.game.regulars import Mood
from batak_desktop.game.viewpoint import Viewpoint
from batak_desktop.ui.text import words
from batak_desktop.ui.text.language import number, tr


class BidState(Enum):
    OPEN = auto()
    REACHED = auto()
    ONE_MORE_SINKS = auto()
    SUNK = auto()


@dataclass(frozen=True)
class SeatFacts:
    name: str
    total: int
    taken: int
    # The bid that this seat plays for, and the tricks toward it: the pair's in Eşli.
    bid: int | None
    toward_bid: int
    # For a defender in Eşli: the pair's tricks, and how many of them sink the declarer.
    defence: tuple[int, int] | None
    paired: bool
    standing: BidState
    call: Call | None
    deals: bool
    declares: bool
    due: bool
    is_partner: bool
    trump: Suit | None
    # Whether tricks are being counted yet.
    counting: bool
    # The bid is a quota, which nobody called.
    is_quota: bool = False

    def describe(self) -> str:
        """Everything on the plate, for a screen reader and the tooltip."""
        parts = [self.name]
        if self.is_partner:
            parts.append(tr("partner"))
        if self.due:
            parts.append(tr("to play"))
        if self.deals:
            parts.append(tr("dealer"))
        if self.declares:
            parts.append(tr("declarer"))
        if self.call is not None:
            parts.append(tr("called: {call}").format(call=words.move_name(self.call)))
        elif self.bid is not None:
            target = tr("quota: {bid}") if self.is_quota else tr("bid: {bid}")
            parts.append(target.format(bid=self.bid))
        parts.append(tr("tricks taken: {count}").format(count=self.taken))
        if self.toward_bid != self.taken:
            parts.append(tr("with partner: {count}").format(count=self.toward_bid))
        if self.defence:
            text = tr("with partner: {count} of the {needed} that sink the declarer")
            parts.append(text.format(count=self.defence[0], needed=self.defence[1]))
        if self.standing is BidState.ONE_MORE_SINKS:
            parts.append(tr("one more trick sinks"))
        elif self.standing is BidState.SUNK:
            parts.append(tr("sunk"))
        parts.append(tr("total: {points}").format(points=number(self.total)))
        return ", ".join(parts)


def seat_facts(seen: Viewpoint, seat: int, name: str, due: int | None) -> SeatFacts:
    contract = seen.contract
    bid = contract.target(seat)
    calls = [call for speaker, call in seen.calls if speaker == seat]
    before_play = (Phase.BIDDING, Phase.NAMING_TRUMP, Phase.PASSED_OUT)
    talking = seen.rules.has_calls and seen.phase in before_play
    so_far = seen.score_so_far(seat)
    if seen.has_sunk(seat):
        standing = BidState.SUNK
    elif seen.one_more_sinks(seat):
        standing = BidState.ONE_MORE_SINKS
    elif bid is not None and so_far.outcome in (Outcome.MADE, Outcome.QUOTA_MET):
        standing = BidState.REACHED
    else:
        standing = BidState.OPEN
    paired, to_sink = seen.rules.scores_as_pairs, contract.tricks_to_sink
    return SeatFacts(
        name=name,
        total=seen.totals[seat],
        taken=seen.taken[seat],
        bid=bid,
        toward_bid=seen.taken[seat] if bid is None else so_far.taken,
        defence=(so_far.taken, to_sink) if paired and contract.defends(seat) and to_sink else None,
        paired=paired,
        standing=standing,
        call=calls[-1] if calls and talking else None,
        deals=seat == seen.dealer,
        declares=seat == seen.declarer,
        due=seat == due,
        is_partner=seat == seen.rules.partner_of(seen.seat),
        trump=seen.trump,
        counting=not talking,
        is_quota=seen.rules.has_quotas,
    )


def mood_of(seen: Viewpoint, seat: int, due: int | None) -> Mood:
    """From what everybody can see, so that no face gives a card away."""
    side = seen.rules.side_of(seat)
    if seen.places:
        return "smiling" if seen.places[seat] == 1 else "wincing"
    if seen.scores:
        score = seen.scores[seat]
        if score.points < 0:
            return "wincing"
        rivals = (other for other in range(seen.rules.seats) if other not in side)
        made = score.outcome in (Outcome.MADE, Outcome.NIL_MADE, Outcome.QUOTA_MET)
        return "smiling" if made or any(map(seen.has_sunk, rivals)) else "calm"
    if due is not None and seat == seen.actor:
        return "thinking"
    if seen.has_sunk(seat):
        return "wincing"
    if not seen.trick:
        return "calm"
    best, led = winning_play(seen.trick, seen.trump), seen.trick[0].card.suit
    ruffed = best.card.suit != led
    if best.seat == seat and (ruffed or len(seen.trick) == seen.rules.seats):
        return "wincing" if seen.one_more_sinks(seat) else "smiling"
    lost_ace = (seat, (led, ACE)) in seen.trick and ruffed and best.seat not in side
    return "wincing" if lost_ace else "calm"
