"""What each sentence of a reason means, judged on whole deals with every card known."""

from batak_desktop.coach.explain.why import Why
from batak_desktop.engine.cards import JACK
from batak_desktop.engine.scoring import Outcome
from batak_desktop.engine.standings import counted_with
from batak_desktop.engine.tricks import Play, winning_play

BUSTS = (Outcome.YAN, Outcome.NIL_SUNK)


def of_suit(hand, suit):
    return sorted(card for card in hand if card.suit == suit)


def winning(trick):
    return dict(trick.plays)[trick.winner]


def rivals(deal):
    return [seat for seat in range(deal.rules.seats) if seat not in deal.rules.side_of(deal.turn)]


def players_seats(deal):
    return {deal.actor, deal.dummy} - {None} if deal.actor == deal.declarer else {deal.actor}


def heads(deal, card):
    return winning_play((*deal.trick, Play(9, card)), deal.trump).seat == 9


def wants_no_more(deal):
    seat, left = deal.turn, len(deal.hands[deal.turn])
    points = [deal.score_so_far(seat, more).points for more in range(left + 1)]
    return deal.taken[seat] >= deal.bids[seat] and points != sorted(points)


def facts_hold(deal, card, reason):
    """All that the reason states outright, also where it makes a forecast besides."""
    seat, legal, trump, suit = deal.turn, deal.legal_moves(), deal.trump, reason.suit
    hand, ours = deal.hands[seat], players_seats(deal)
    held = [c for s in ours for c in deal.hands[s]]
    out = [c for s, cards in enumerate(deal.hands) if s not in ours for c in cards]
    # A defender cannot tell a buried trump from one in a hand.
    unknown = () if seat == deal.declarer else deal.buried
    trumps_out = of_suit(out, trump)
    counts_trumps = len(trumps_out) <= reason.count <= len(of_suit((*out, *unknown), trump))
    leads_trump = not deal.trick and card.suit == trump
    ruffs = bool(deal.trick) and card.suit == trump != deal.trick[0].card.suit

    def above(low):
        return [c for c in of_suit(out, low.suit) if c > low]

    def is_lowest(among):
        lowest = of_suit(among, card.suit)[0]
        return not any(lowest < c < card for c in (*out, *dict(deal.trick).values()))

    if reason.is_void and of_suit(deal.hands[reason.seat], suit):
        return False
    match reason.why:
        case Why.DRAW_TRUMPS:
            return leads_trump and counts_trumps and not above(card)
        case Why.DRAW_FROM_TOP:
            return leads_trump and not above(card)
        case Why.DRAW_ANYWAY:
            return leads_trump and counts_trumps
        case Why.DRAW_FROM_VOID:
            return leads_trump and not of_suit(deal.hands[reason.seat], suit)
        case Why.DRAW_FIRST | Why.STOP_RUFFS | Why.DRAW_ACROSS:
            return leads_trump and reason.card in (None, *held)
        case Why.RUN_TRUMPS:
            return leads_trump and not any(of_suit(deal.hands[s], trump) for s in rivals(deal))
        case Why.CASH | Why.CASH_EARLY | Why.CASH_FIRST | Why.CASH_TO_RUFF:
            return suit == card.suit and not above(card) and heads(deal, card)
        case Why.TAKE_TO_MAKE:
            return deal.score_so_far(seat).taken + 1 == deal.contract.target(seat)
        case Why.TAKE_TO_ESCAPE:
            return deal.score_so_far(seat).points < 0 < deal.score_so_far(seat, 1).points
        case Why.TAKE_TO_SINK:
            best = deal.score_so_far(reason.seat, len(hand) - 1)
            return best.outcome is Outcome.SUNK and not deal.has_sunk(reason.seat)
        case Why.FINESSE:
            return reason.other in hand and reason.other > card
        case Why.WIN_CHEAPLY | Why.RUFF_LOW:
            winners = [each for each in legal if heads(deal, each)]
            return is_lowest(winners) and ruffs == (reason.why is Why.RUFF_LOW)
        case Why.RUFF | Why.RUFF_HIGH:
            return ruffs
        case Why.FORCE_OUT | Why.DRAW_AND_FORCE:
            return reason.card in held and set(above(reason.card)) <= {reason.other}
        case Why.SHORTEN:
            own = deal.hands[reason.seat]
            return suit == card.suit and len(of_suit(own, suit)) <= 3 and of_suit(own, trump)
        case Why.NEARLY_VOID:
            is_short = suit == card.suit != trump and len(of_suit(hand, suit)) == 2
            return is_short and is_lowest(legal) and of_suit(hand, trump)
        case Why.RAISE_LOW:
            winners = [each for each in legal if heads(deal, each)]
            return not ruffs and is_lowest(winners) and card < reason.other in hand
        case Why.SET_UP_SUIT:
            return any(len(of_suit(deal.hands[s], suit)) >= 4 for s in ours)
        case Why.PROMOTED:
            falls = reason.other in dict(deal.trick).values()
            return falls and reason.card in hand and not above(reason.card) and is_lowest(legal)
        case Why.OUTLAST:
            return reason.card in hand and is_lowest(legal)
        case Why.EXIT:
            return not deal.trick and card.rank < JACK
        case Why.WAIT | Why.AVOID_RUFF:
            return not deal.trick and suit not in (card.suit, trump)
        case Why.GUARD | Why.THROW_LOSER:
            return card.suit not in (trump, deal.trick[0].card.suit) and reason.card in hand
        case Why.STAY_UNDER:
            last, next_ = (deal.score_so_far(seat, reason.count - n) for n in (1, 0))
            return wants_no_more(deal) and next_.outcome in BUSTS and next_.points < last.points
        case Why.UNLOAD:
            return wants_no_more(deal)
        case Why.KEEP_LOW:
            return wants_no_more(deal) and reason.other in hand and reason.other < card
        case Why.KEEP_ESCAPE:
            can_bust = deal.score_so_far(seat, len(hand)).outcome in BUSTS
            lowest = of_suit(legal, card.suit)[0]
            return can_bust and not heads(deal, card) and reason.other == lowest < card
        case Why.ONLY_CARD:
            return legal == (card,)
        case Why.ALL_EQUAL:
            between = (min(legal) < each < max(legal) for each in out)
            return len({each.suit for each in legal}) == 1 and not any(between)
        case Why.CANNOT_WIN:
            best = winning_play(deal.trick, trump).card
            return best == reason.other and not any(heads(deal, each) for each in legal)
        case Why.LOWEST_RUFF:
            return ruffs and is_lowest(legal) and all(each.suit == trump for each in legal)
        case Why.LOWEST_RAISE:
            return not ruffs and is_lowest(legal) and all(heads(deal, each) for each in legal)
    return True


def happens_in_this_trick(deal, reason, trick):
    """None for a forecast of later tricks."""
    named = rivals(deal) if reason.seat is None else [reason.seat]
    match reason.why:
        case (
            Why.CASH | Why.CASH_EARLY | Why.WIN | Why.WIN_CHEAPLY | Why.FINESSE | Why.RUFF
            | Why.RUFF_LOW | Why.DRAW_ACROSS | Why.TAKE_TO_MAKE | Why.TAKE_TO_SINK
            | Why.TAKE_TO_ESCAPE
        ):  # fmt: skip
            return winning(trick) == reason.card
        case Why.CROSS | Why.LEAVE_TO_PARTNER | Why.EXIT | Why.PLAY_HIGH | Why.DRAW_FROM_TOP:
            return trick.winner in named
        case Why.RUFF_HIGH:
            return trick.winner in named and winning(trick) > reason.other
        case Why.GIVE_RUFF | Why.FORCE_RUFF | Why.AVOID_RUFF:
            is_led = trick.plays[0].card.suit == reason.suit != deal.trump
            return is_led and trick.winner in named and winning(trick).suit == deal.trump
        case Why.FORCE_OUT | Why.DRAW_AND_FORCE:
            falls = any(s in named and c == reason.other for s, c in trick.plays)
            return falls and reason.card not in dict(trick.plays).values()
        case Why.PUSH_UP | Why.RAISE_LOW:
            won = winning(trick)
            return trick.winner in named and won.rank >= JACK and won.suit == reason.suit
        case Why.UNLOAD:
            return trick.winner != deal.turn
        case Why.WOULD_FALL:
            return trick.winner in named and winning(trick) == reason.other


def happens(deal, reason, end):
    """`end` is the hand played out after the card that the forecast speaks of."""
    tricks, card = end.tricks[len(deal.tricks) :], reason.card
    if (now := happens_in_this_trick(deal, reason, tricks[0])) is not None:
        return now
    named = rivals(deal) if reason.seat is None else [reason.seat]
    ruffs = [t for t in tricks if t.plays[0].card.suit == reason.suit != winning(t).suit]
    ruffs = [trick for trick in ruffs if trick.winner in named]
    wins, bust = card in map(winning, tricks), end.scores[deal.turn].outcome in BUSTS
    match reason.why:
        case Why.WAIT | Why.GUARD | Why.KEEP | Why.OUTLAST:
            return wins
        case Why.THROW_LOSER:
            return not wins
        case Why.SHORTEN | Why.NEARLY_VOID | Why.CASH_TO_RUFF | Why.STOP_RUFFS:
            return bool(ruffs)
        case Why.DRAW_FIRST | Why.CASH_FIRST:
            return any(card == of_suit(dict(t.plays).values(), card.suit)[-1] for t in ruffs)
        case Why.SET_UP_SUIT | Why.UNBLOCK:
            ours = [
                winning(t) for t in tricks[1:] if t.winner in counted_with(deal.rules, deal.turn)
            ]
            return any(each.rank < JACK for each in of_suit(ours, reason.suit))
        case Why.FORCE_HONOURS:
            fallen = [c for s, c in tricks[0].plays if s in named and (s, c) not in deal.trick]
            return wins and any(each > card for each in of_suit(fallen, card.suit))
        case Why.GIVES_TRICK:
            return any(winning(trick) == card and trick.winner in named for trick in tricks)
        case Why.SHED:
            return wins and bust
        case Why.TOO_MANY:
            return bust
    outcomes = {
        Why.BREAK_NIL: [Outcome.NIL_SUNK],
        Why.FEED_YAN: [Outcome.YAN],
        Why.SHUT_OUT: [Outcome.SHUT_OUT],
        Why.HELP_PARTNER: [Outcome.MADE, Outcome.NIL_MADE],
    }
    return end.scores[reason.seat].outcome in outcomes[reason.why]
