"""What may happen after one card and not after another, as a player would name it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from batak_desktop.bots.bits import mask
from batak_desktop.bots.simulator.batch import Array
from batak_desktop.engine.cards import ACE, JACK, Card, Suit
from batak_desktop.engine.scoring import Outcome
from batak_desktop.engine.standings import counted_with
from batak_desktop.engine.tricks import beats, winning_play

from .stories import Stories
from .why import Reason, Why

_BUSTS = (Outcome.YAN, Outcome.NIL_SUNK)


class Event(NamedTuple):
    reason: Reason
    # By deal: whether what the reason says comes true.
    happens: Array
    # By deal: above zero where the event tells for the better card, below where it tells against.
    edge: Array
    # How much it explains. An end without its means explains least.
    depth: float = 1.0


def _over(first: Array, second: Array) -> Array:
    return np.asarray(np.sign(first.astype(int) - second))


class Contrast:
    """`good` follows the better card and `bad` the worse, on the same deals."""

    def __init__(self, better: Card, worse: Card, good: Stories, bad: Stories) -> None:
        view = good.view
        assert view.turn is not None
        self.view, self.seat, self.leads = view, view.turn, not view.trick
        self.better, self.worse, self.good, self.bad = better, worse, good, bad
        self.ours = counted_with(view.rules, view.turn)
        self.rivals = [s for s in range(view.rules.seats) if s not in view.rules.side_of(self.seat)]
        self.our_cards = [card for seat in self.ours for card in view.hands[seat] or ()]
        self.their_cards = [*view.unseen, *(c for s in self.rivals for c in view.hands[s] or ())]
        self.plain = [suit for suit in Suit if suit != view.trump]
        self.more = _over(good.by(self.ours).sum(axis=1), bad.by(self.ours).sum(axis=1))

    def events(self) -> Iterator[Event]:
        for event in (
            *self._their_ruffs(),
            *self._our_ruffs(),
            *self._this_trick(),
            *self._cards(),
        ):
            # Such an event explains a deal only if a trick goes with it.
            yield event._replace(edge=event.edge * (event.edge * self.more > 0))
        yield Event(Reason(Why.ONE_MORE), self.more > 0, self.more, 0.2)
        yield from self._too_many()
        yield from self._other_bids()

    def _whoever(self) -> Iterator[tuple[int | None, list[int], float]]:
        """Any rival, and then each by name, which says more."""
        yield None, self.rivals, 1.0
        for seat in self.rivals:
            yield seat, [seat], 1.25

    def _their_ruffs(self) -> Iterator[Event]:
        good, bad, better, worse = self.good, self.bad, self.better, self.worse
        draws = self.leads and better.suit == self.view.trump != worse.suit
        for seat, seats, named in self._whoever():
            for card in self.our_cards:
                if card.suit in self.plain and (card == better or (draws and card.rank > JACK)):
                    why = Why.DRAW_FIRST if draws else Why.CASH_FIRST
                    ruffed = bad.ruffed(card, seats)
                    edge = _over(
                        ruffed & good.wins(card), good.ruffed(card, seats) & bad.wins(card)
                    )
                    yield Event(Reason(why, card.suit, card, seat=seat), ruffed, edge, 1.7 * named)
            for suit in self.plain if draws else ():
                ruffs = bad.ruffs(seats, suit)
                edge = _over(ruffs, good.ruffs(seats, suit))
                yield Event(Reason(Why.STOP_RUFFS, suit, seat=seat), ruffs > 0, edge, 1.2 * named)
            if self.leads and worse.suit in self.plain and worse.suit != better.suit:
                ruffs = bad.played_now(seats) & bad.trumps != 0
                edge = _over(bad.ruffs(seats, worse.suit), good.ruffs(seats, worse.suit))
                reason = Reason(Why.AVOID_RUFF, worse.suit, seat=seat)
                yield Event(reason, ruffs, np.minimum(edge, ruffs), 1.4 * named)
            if self.leads and better.suit in self.plain and self.view.trump:
                ruffs = good.played_now(seats) & good.trumps != 0
                own = (each.tricks_with(self.ours, self.view.trump) for each in (good, bad))
                reason = Reason(Why.FORCE_RUFF, better.suit, seat=seat)
                yield Event(reason, ruffs, _over(*own) * ruffs, 1.1 * named)

    def _our_ruffs(self) -> Iterator[Event]:
        better, trump = self.better, self.view.trump
        for seat in self.ours:
            for suit in self.plain:
                ruffs = self.good.ruffs([seat], suit)
                edge, happens = _over(ruffs, self.bad.ruffs([seat], suit)), ruffs > 0
                if seat != self.seat and self.leads and suit == better.suit:
                    now = self.good.played_now([seat]) & self.good.trumps != 0
                    yield Event(Reason(Why.GIVE_RUFF, suit, seat=seat), now, edge * now, 1.7)
                if suit == better.suit != self.worse.suit and (self.leads or seat == self.seat):
                    yield Event(Reason(Why.SHORTEN, suit, seat=seat), happens, edge, 1.3)
                elif self.worse.suit == trump != better.suit:
                    yield Event(Reason(Why.SAVE_TRUMPS, suit, seat=seat), happens, edge, 1.3)

    def _this_trick(self) -> Iterator[Event]:
        good, bad, better, worse = self.good, self.bad, self.better, self.worse
        won = good.by(self.ours)[:, 0]
        edge = _over(won, bad.by(self.ours)[:, 0])
        for seat, seats, named in () if self.leads else self._whoever():
            lost = bad.by(seats)[:, 0]
            tells = np.minimum(edge, lost)
            yield Event(Reason(Why.WIN_TRICK, other=worse, seat=seat), lost, tells, 1.2 * named)
            ruffs = self.view.trick[0].card.suit != worse.suit == self.view.trump
            if ruffs and self._heads(worse) and better.suit == worse.suit and better > worse:
                yield Event(Reason(Why.RUFF_HIGH, other=worse, seat=seat), lost, tells, 1.5 * named)
        for seat in set(self.ours) - {self.seat}:
            theirs = good.by([seat])[:, 0]
            tells = _over(good.by([seat]).sum(axis=1), bad.by([seat]).sum(axis=1))
            now = _over(theirs, bad.by([seat])[:, 0]) > 0
            yield Event(Reason(Why.TO_PARTNER, seat=seat), theirs, np.minimum(tells, now), 0.9)
        if bad.wins(worse).any():
            spare = won & good.wins(worse)
            yield Event(Reason(Why.ENOUGH, card=worse), good.wins(worse), self._spared(spare), 1.3)

    def _spared(self, spare: Array) -> Array:
        """Where the worse card takes a trick that was ours anyway."""
        needless = self.bad.winning[:, 0] == mask([self.worse])
        better, worse = self.better, self.worse
        cheaper = better < worse if better.suit == worse.suit else not self.leads
        return np.where(needless & cheaper, np.minimum(self.more, spare), 0)

    def _cards(self) -> Iterator[Event]:
        good, bad, better, worse = self.good, self.bad, self.better, self.worse
        theirs = good.played_now(self.rivals)
        for card in self.our_cards:
            wins = good.wins(card)
            edge = _over(wins, bad.wins(card))
            if card == better:
                waits = worse if worse.suit == card.suit and worse > card else None
                reason = Reason(Why.TAKE_NOW, card=card, other=waits)
                yield Event(reason, ~bad.wins(card), edge, 1.1)
            elif card == worse:
                yield Event(Reason(Why.KEEP, card=card), wins, edge, 1.3)
                for high in self._higher_than(worse):
                    falls = bad.winning[:, 0] == mask([high])
                    reason = Reason(Why.WOULD_FALL, card=card, other=high)
                    yield Event(reason, falls, np.minimum(edge, falls), 1.5)
            elif card.suit == worse.suit != better.suit and card > worse and 10 <= card.rank < ACE:
                why = Why.WAIT if self.leads else Why.GUARD
                if self.leads or card in (self.view.hands[self.seat] or ()):
                    yield Event(Reason(why, card.suit, card, worse), wins, edge, 1.3)
            if card not in (better, worse) and card.rank >= 10:
                yield Event(Reason(Why.MAKES_CARD, card=card), wins, edge, 0.6)
            # Nobody speaks of making a two good, or of forcing with a card that is beaten already.
            is_next = card.suit == better.suit and card != better and card.rank >= 9
            for high in self._higher_than(better) if is_next and self._heads(better) else ():
                if high > card:
                    both = wins & (theirs & mask([high]) != 0)
                    reason = Reason(Why.FORCE_OUT, card=card, other=high)
                    yield Event(reason, both, np.minimum(edge, both), 1.7)
        if self.leads and better.suit != worse.suit:
            edge = _over(*(each.tricks_with(self.ours, better.suit) for each in (good, bad)))
            if better.suit in self.plain:
                yield Event(Reason(Why.SET_UP_SUIT, better.suit), edge > 0, edge, 0.9)
        for card in self.their_cards:
            if card.suit == worse.suit:
                wins, anyway = (
                    (each.by(self.rivals) & (each.winning == mask([card]))).any(axis=1)
                    for each in (bad, good)
                )
                reason = Reason(Why.GIVES_CARD, card=card, other=worse)
                yield Event(reason, wins, _over(wins, anyway), 0.9)

    def _heads(self, card: Card) -> bool:
        trick, trump = self.view.trick, self.view.trump
        return not trick or beats(card, winning_play(trick, trump).card, trump)

    def _higher_than(self, card: Card) -> list[Card]:
        return [high for high in self.their_cards if high.suit == card.suit and high > card]

    def _too_many(self) -> Iterator[Event]:
        good, bad, better, worse = self.good, self.bad, self.better, self.worse
        bust = bad.ends(self.seat, *_BUSTS)
        # Once sunk by yan, each further trick costs more.
        edge = -self.more * (bust | good.ends(self.seat, *_BUSTS))
        yield Event(Reason(Why.TOO_MANY, other=worse), bust, edge, 0.6)
        late = bust & bad.wins(better)
        yield Event(
            Reason(Why.SHED, card=better), late, np.minimum(edge, late & ~good.wins(better)), 1.3
        )
        now = bad.by([self.seat])[:, 0]
        ducks = now & ~good.by([self.seat])[:, 0]
        yield Event(Reason(Why.DUCK, other=worse), now & bust, np.minimum(edge, ducks), 1.2)
        if worse.rank < better.rank:
            yield Event(
                Reason(Why.KEEP_LOW, other=worse), bust, np.minimum(edge, ~good.wins(worse)), 0.8
            )

    def _other_bids(self) -> Iterator[Event]:
        aims = (
            (Why.BREAK_NIL, Outcome.NIL_SUNK, 1.4),
            (Why.FEED_YAN, Outcome.YAN, 1.2),
            (Why.SHUT_OUT, Outcome.SHUT_OUT, 0.8),
            (Why.SINK, Outcome.SUNK, 0.5),
        )
        for seat in self.rivals:
            for why, outcome, depth in aims:
                if seat == self.view.declarer or not self.view.rules.scores_as_pairs:
                    good, bad = self.good.ends(seat, outcome), self.bad.ends(seat, outcome)
                    yield Event(Reason(why, seat=seat), good, _over(good, bad), depth)
        partner = self.view.rules.partner_of(self.seat)
        if partner is not None and partner not in self.ours:
            made = (Outcome.MADE, Outcome.NIL_MADE)
            good, bad = self.good.ends(partner, *made), self.bad.ends(partner, *made)
            yield Event(Reason(Why.HELP_PARTNER, seat=partner), good, _over(good, bad), 0.8)
