"""What a card may be for, with the reason that a player would give first coming first.

A fact is only given where it holds. A forecast is only a candidate: `comparison` tries it on deals.
"""

from collections.abc import Iterator

from batak_desktop.engine.cards import JACK, Card, Suit
from batak_desktop.engine.position import tricks_left
from batak_desktop.engine.scoring import Outcome

from .situation import Situation, of_suit
from .why import Reason, Why

# Nobody speaks of making a lower card good.
_WORTH_NAMING = 9
_LONG_SUIT = 4


def reasons_for(now: Situation, card: Card, worse: Card | None = None) -> Iterator[Reason]:
    """The last of them is a fact, so that no card goes without a reason."""
    if len(now.legal) == 1:
        yield Reason(Why.ONLY_CARD)
        return
    draws = not now.best and card.suit == now.trump and now.rivals_may_trump
    if draws and now.is_top(card) and not now.has_enough(now.seat):
        yield from _drawing(now, card, worse)
    yield from _against_too_many(now, card, worse)
    yield from _for_other_bids(now)
    if now.has_enough(now.seat):
        yield from _ducking(now, card)
    elif draws:
        yield from _drawing(now, card, worse)
        yield from _giving_up_the_lead(now, card, worse)
    elif not now.best:
        yield from _leading(now, card)
        yield from _giving_up_the_lead(now, card, worse)
    elif now.heads(card):
        yield from _heading(now, card, worse)
    else:
        yield from _losing(now, card, worse)
    if worse:
        yield from _against_spending(now, worse)
    yield _for_nothing_else(now, card)


def _drawing(now: Situation, card: Card, worse: Card | None) -> Iterator[Reason]:
    plain = [each for each in now.our_cards if each.suit != now.trump]
    suits = sorted({each.suit for each in plain})
    for seat in (*now.rivals, None):
        for winner in sorted(filter(now.is_top, plain), reverse=True):
            yield Reason(Why.DRAW_FIRST, winner.suit, winner, seat=seat)
    for seat in now.rivals:
        for suit in suits:
            yield Reason(Why.STOP_RUFFS, suit, seat=seat)
    trumps, count = of_suit(now.our_cards, now.trump), len(now.trumps_out)
    if now.is_top(card):
        if worse and worse.suit == now.trump and not now.is_top(worse):
            yield Reason(Why.DRAW_FROM_TOP, other=worse)
        for seat in now.rivals:
            for suit in suits if now.may_hold(seat, now.trump) else ():
                if not now.may_hold(seat, suit):
                    yield Reason(Why.DRAW_FROM_VOID, suit, seat=seat)
        yield Reason(Why.DRAW_TRUMPS, count=count)
        return
    for winner in trumps:
        if now.is_top(winner) and winner not in now.hand:
            yield Reason(Why.DRAW_ACROSS, card=winner, seat=now.partner)
    for reason in _forcing(now, card):
        if reason.why is Why.FORCE_OUT:
            yield Reason(Why.DRAW_AND_FORCE, card.suit, reason.card, reason.other)
    if len(trumps) * len(now.rivals) > count:
        yield Reason(Why.DRAW_ANYWAY, count=count)
    yield from _to_partner(now, Why.CROSS, card.suit)
    yield from _forcing(now, card)


def _leading(now: Situation, card: Card) -> Iterator[Reason]:
    suit, partner = card.suit, now.partner
    if suit == now.trump:
        yield from _to_partner(now, Why.CROSS, suit)
        if now.is_top(card):
            yield Reason(Why.RUN_TRUMPS)
        return
    if partner is not None and _wants_tricks(now, partner):
        yield Reason(Why.GIVE_RUFF, suit, seat=partner)
    short = [seat for seat in now.ours if _is_short(now, seat, suit)]
    if now.is_top(card):
        yield from _deciding(now, card)
        for seat in (*now.rivals, None):
            yield Reason(Why.CASH_FIRST, suit, card, seat=seat)
        for seat in short:
            if len(of_suit(now.possible[seat], suit)) == 1:
                yield Reason(Why.CASH_TO_RUFF, suit, seat=seat)
        yield Reason(Why.CASH_EARLY if now.rivals_may_trump else Why.CASH, suit, card)
    yield from _to_partner(now, Why.CROSS, suit)
    yield from _forcing(now, card)
    if now.may_hold(now.seat, now.trump) or (
        partner is not None and now.may_hold(partner, now.trump)
    ):
        for seat in now.rivals:
            yield Reason(Why.FORCE_RUFF, suit, seat=seat)
        yield Reason(Why.FORCE_RUFF, suit)
    for seat in short:
        yield Reason(Why.SHORTEN, suit, seat=seat)
    if any(len(of_suit(now.possible[seat], suit)) >= _LONG_SUIT for seat in now.ours):
        yield Reason(Why.SET_UP_SUIT, suit)
    yield Reason(Why.WIN, card=card)


def _giving_up_the_lead(now: Situation, card: Card, worse: Card | None) -> Iterator[Reason]:
    if now.is_top(card):
        return
    if worse and worse.suit not in (card.suit, now.trump):
        for seat in (*now.rivals, None):
            yield Reason(Why.AVOID_RUFF, worse.suit, seat=seat)
    for honour in _honours_in_waiting(now):
        if honour.suit not in (card.suit, now.trump):
            yield Reason(Why.WAIT, honour.suit, honour)
    if card.rank < JACK:
        yield Reason(Why.EXIT)


def _heading(now: Situation, card: Card, worse: Card | None) -> Iterator[Reason]:
    ruffs = card.suit != now.view.trick[0].card.suit
    is_cheapest = now.is_lowest(card, filter(now.heads, now.legal))
    highest = of_suit(now.hand, card.suit)[-1]
    yield from _deciding(now, card)
    if not is_cheapest and worse and worse.suit == card.suit and worse < card:
        for seat in (*now.rivals, None):
            why = Why.RUFF_HIGH if ruffs and now.heads(worse) else Why.PLAY_HIGH
            yield Reason(why, other=worse, seat=seat)
    if ruffs:
        has_higher = not now.are_equal(card, highest)
        yield Reason(Why.RUFF_LOW if is_cheapest and has_higher else Why.RUFF, card=card)
    else:
        is_last = len(now.view.trick) == now.view.rules.seats - 1
        if now.is_top(highest) and not now.is_top(card) and not is_last:
            yield Reason(Why.FINESSE, card=card, other=highest)
        if is_cheapest and not now.are_equal(card, highest):
            yield Reason(Why.WIN_CHEAPLY, card=card)
        if now.is_top(card):
            yield Reason(Why.CASH, card.suit, card)
        yield Reason(Why.WIN, card=card)
    yield from _to_partner(now, Why.LEAVE_TO_PARTNER, card.suit)
    yield from _forcing(now, card)
    if ruffs or now.is_top(card):
        return
    if is_cheapest and highest.rank >= JACK and not now.are_equal(card, highest):
        yield Reason(Why.RAISE_LOW, card.suit, other=highest)
    elif card.rank >= _WORTH_NAMING:
        yield Reason(Why.PUSH_UP, card.suit, card)


def _losing(now: Situation, card: Card, worse: Card | None) -> Iterator[Reason]:
    led = now.view.trick[0].card.suit
    if card.suit not in (led, now.trump):
        if _is_short(now, now.seat, card.suit):
            yield Reason(Why.SHORTEN, card.suit, seat=now.seat)
        if worse and worse.suit != card.suit:
            honour = of_suit(now.hand, worse.suit)[-1]
            if honour in _honours_in_waiting(now) and not now.are_equal(honour, worse):
                yield Reason(Why.GUARD, honour.suit, honour)
        yield Reason(Why.THROW_LOSER, card=card)
        yield from _keeping_an_escape(now, card)
        return
    if not now.is_lowest(card, now.legal):
        across = of_suit(set(now.our_cards) - set(now.hand), card.suit)
        if len(across) >= len(of_suit(now.hand, card.suit)):
            yield Reason(Why.UNBLOCK, card.suit)
        yield from _keeping_an_escape(now, card)
        return
    yield from _to_partner(now, Why.LEAVE_TO_PARTNER, led)
    kept = of_suit(now.hand, card.suit)[-1]
    falling = [play.card for play in now.view.trick if play.card.suit == kept.suit]
    if kept != card and now.is_top(kept) and falling and max(falling) > kept:
        yield Reason(Why.PROMOTED, kept.suit, kept, max(falling))
    if not now.is_top(kept) and not now.are_equal(kept, card) and card.suit == led:
        yield Reason(Why.OUTLAST, kept.suit, kept)
    is_doubleton = len(of_suit(now.hand, led)) == 2
    if is_doubleton and led != now.trump and now.may_hold(now.seat, now.trump):
        yield Reason(Why.NEARLY_VOID, led, seat=now.seat)


def _keeping_an_escape(now: Situation, card: Card) -> Iterator[Reason]:
    if now.may_take(now.seat) is not None and not now.is_lowest(card, now.legal):
        yield Reason(Why.KEEP_ESCAPE, other=of_suit(now.legal, card.suit)[0])


def _deciding(now: Situation, card: Card) -> Iterator[Reason]:
    """Where the trick on the table settles somebody's bid."""
    view, declarer = now.view, now.view.declarer
    if now.needs(now.seat) == 1:
        yield Reason(Why.TAKE_TO_MAKE, card=card)
    is_defender = declarer is not None and view.contract.defends(now.seat)
    if declarer is not None and is_defender and now.needs(declarer) == tricks_left(view):
        yield Reason(Why.TAKE_TO_SINK, card=card, seat=declarer)
    before, after = (view.score_so_far(now.seat, more).outcome for more in (0, 1))
    is_late = 2 * tricks_left(view) <= view.rules.trick_count
    if is_late and before is Outcome.SHUT_OUT and after is not before:
        yield Reason(Why.TAKE_TO_ESCAPE, card=card)


def _to_partner(now: Situation, why: Why, suit: Suit) -> Iterator[Reason]:
    if now.partner is not None and _wants_tricks(now, now.partner):
        yield Reason(why, suit, seat=now.partner)


def _forcing(now: Situation, card: Card) -> Iterator[Reason]:
    """A rival must raise, and so spends a card that stood over one of ours."""
    kept = [each for each in of_suit(now.our_cards, card.suit) if each != card]
    for promoted in reversed(kept):
        above = now.out_above(promoted)
        if above and above[-1] > card and promoted.rank >= _WORTH_NAMING:
            if len(above) == 1:
                yield Reason(Why.FORCE_OUT, card.suit, promoted, above[0])
            yield Reason(Why.FORCE_HONOURS, card.suit, promoted)


def _ducking(now: Situation, card: Card) -> Iterator[Reason]:
    spare, lowest = now.may_take(now.seat) or 0, of_suit(now.legal, card.suit)[0]
    discards = bool(now.best) and card.suit not in (now.view.trick[0].card.suit, now.trump)
    if not now.are_equal(card, lowest) or (discards and card.rank >= _WORTH_NAMING):
        yield Reason(Why.UNLOAD, card=card)
    if not now.are_equal(card, lowest) and now.heads(card):
        yield Reason(Why.KEEP_LOW, other=lowest)
    if not now.heads(card) or (not now.is_top(card) and now.are_equal(card, lowest)):
        yield Reason(Why.STAY_UNDER, count=spare + 1)


def _against_too_many(now: Situation, card: Card, worse: Card | None) -> Iterator[Reason]:
    if worse and now.may_take(now.seat) is not None:
        if card.rank > worse.rank:
            yield Reason(Why.SHED, card=card)
        # For a higher card that loses anyway, `_losing` has the plainer reason.
        if now.heads(card) or worse.suit != card.suit or worse > card:
            yield Reason(Why.TOO_MANY, other=worse)


def _for_other_bids(now: Situation) -> Iterator[Reason]:
    view = now.view
    for seat in now.rivals:
        if now.may_take(seat) is not None and not view.has_sunk(seat):
            yield Reason(Why.FEED_YAN if view.contract.target(seat) else Why.BREAK_NIL, seat=seat)
        # To shut out a pair is only to take every trick, which the other reasons say better.
        if view.score_so_far(seat).outcome is Outcome.SHUT_OUT and not view.rules.scores_as_pairs:
            yield Reason(Why.SHUT_OUT, seat=seat)
    if now.partner is not None and view.rules.has_own_bids:
        yield Reason(Why.HELP_PARTNER, seat=now.partner)


def _against_spending(now: Situation, worse: Card) -> Iterator[Reason]:
    for higher in now.out_above(worse) if worse.rank >= JACK and now.heads(worse) else ():
        yield Reason(Why.WOULD_FALL, card=worse, other=higher)
    yield Reason(Why.KEEP, card=worse)
    for theirs in reversed(of_suit(now.out, worse.suit)):
        if _WORTH_NAMING <= theirs.rank < worse.rank:
            yield Reason(Why.GIVES_TRICK, card=theirs, other=worse)


def _for_nothing_else(now: Situation, card: Card) -> Reason:
    if all(now.are_equal(card, other) for other in now.legal):
        return Reason(Why.ALL_EQUAL)
    if now.best and now.is_lowest(card, now.legal):
        if not any(map(now.heads, now.legal)):
            return Reason(Why.CANNOT_WIN, other=now.best.card)
        if card.suit != now.view.trick[0].card.suit:
            if all(other.suit == now.trump for other in now.legal):
                return Reason(Why.LOWEST_RUFF)
        elif now.view.rules.must_raise and all(map(now.heads, now.legal)):
            return Reason(Why.LOWEST_RAISE)
    return Reason(Why.BEST_ON_AVERAGE)


def _honours_in_waiting(now: Situation) -> list[Card]:
    """The hand's best in each suit that has a higher one against it, from the highest."""
    honours = [card for card in now.hand if card.rank >= JACK and not now.is_top(card)]
    honours = [card for card in honours if card == of_suit(honours, card.suit)[-1]]
    return sorted(honours, key=lambda card: (-card.rank, card.suit))


def _is_short(now: Situation, seat: int, suit: Suit) -> bool:
    """Whether a hand of ours can soon ruff the suit."""
    longest = 2 if now.view.rules.seats == 4 else 3
    return 0 < len(of_suit(now.possible[seat], suit)) <= longest and now.may_hold(seat, now.trump)


def _wants_tricks(now: Situation, seat: int) -> bool:
    return not now.has_enough(seat)
