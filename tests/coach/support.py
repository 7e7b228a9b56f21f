"""Positions for the coach's tests, and the deals that a seat cannot tell from them."""

import random
from itertools import combinations

from msgspec.structs import replace

from batak_desktop.coach.review.findings import HandReview, Judgement, MoveVerdict
from batak_desktop.engine import IllegalMoveError, Match, Rules
from batak_desktop.engine.cards import DECK, Suit, in_deck_order
from batak_desktop.engine.contract import Contract
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.position import Phase
from batak_desktop.engine.tricks import Play, Trick
from batak_desktop.engine.view import View
from tests.engine.support import cards


def ending(variant, *hands, turn=0, declarer=0, bid=8, taken=None, moves="", **house):
    """The last tricks of a hand with spades as trump. Seat 0 has played every card gone."""
    rules = Rules.for_variant(variant, **house)
    held = tuple(in_deck_order(cards(hand)) for hand in hands)
    gone = [card for card in DECK if all(card not in hand for hand in held)]
    played = rules.trick_count - len(held[0])
    bids = tuple(bid if seat == declarer else None for seat in range(rules.seats))
    deal = replace(
        Deal.start(rules, rules.seats - 1, held),
        phase=Phase.PLAYING,
        contract=Contract(rules, bids, declarer, Suit.SPADES),
        turn=turn,
        taken=taken or (0,) * rules.seats,
        tricks=tuple(Trick(tuple(Play(0, c) for c in gone[n::played]), 0) for n in range(played)),
    )
    for move in moves.split():
        deal = deal.play(move)
    return deal


def actors_view(deal):
    return View.of(deal, deal.actor)


def trick_endings(deal):
    """Every way in which the trick on the table may be completed."""
    if not deal.trick:
        return [deal.tricks[-1]]
    return [end for move in deal.legal_moves() for end in trick_endings(deal.play(move))]


def played_by(bot, rules, seed):
    """Every state of a match that this bot plays from all seats."""
    states = [Match.start(rules, seed=str(seed))]
    while not (match := states[-1]).is_over:
        due = match.actor is not None
        states.append(match.play(bot.choose(match.view(match.actor))) if due else match.next_deal())
    return states


def with_hidden(deal, seat, hands, face_down):
    """The deal with these cards in the hidden places, or None if its moves would be illegal."""
    view = View.of(deal, seat)
    plays = [*(play for trick in deal.tricks for play in trick.plays), *deal.trick]
    dealt, kitty, moves = list(deal.dealt), deal.kitty, list(deal.moves)
    for other, hand in hands.items():
        dealt[other] = (*hand, *(card for who, card in plays if who == other))
    if face_down:
        kitty = tuple(face_down)
        if deal.kitty_taken and deal.rules.blind_bury:
            whole = dealt[deal.declarer]
            dealt[deal.declarer], kitty = (*whole[4:], *face_down), whole[:4]
        if deal.buried:
            start = moves.index(deal.buried[0])
            moves[start : start + len(deal.buried)] = face_down
    twin = replace(
        Deal.start(deal.rules, deal.dealer, tuple(dealt), kitty), forced_bid=deal.forced_bid
    )
    try:
        for move in moves:
            twin = twin.play(move)
    except IllegalMoveError:
        return None
    assert View.of(twin, seat) == view
    return twin


def fitting_deals(deal, seat):
    """Every deal that fits the seat's view, as the engine finds by replaying each candidate."""
    view = View.of(deal, seat)
    hidden = [other for other, hand in enumerate(view.hands) if hand is None]

    def share(seats, pool):
        if not seats:
            yield {}, pool
            return
        for hand in combinations(pool, view.hand_sizes[seats[0]]):
            for rest, left in share(seats[1:], [card for card in pool if card not in hand]):
                yield {seats[0]: hand, **rest}, left

    twins = (with_hidden(deal, seat, *each) for each in share(hidden, list(view.unseen)))
    return [twin for twin in twins if twin]


def reshuffled(deal, seat, seed, swaps=12):
    """Deals that fit the seat's view, each a swap of two hidden cards away from the last."""
    view, rng = View.of(deal, seat), random.Random(seed)
    hidden = [other for other, hand in enumerate(view.hands) if hand is None]
    order = [card for other in hidden for card in deal.hands[other]]
    order += [card for card in view.unseen if card not in order]
    for _ in range(swaps if len(order) > 1 else 0):
        trial, (a, b) = order.copy(), rng.sample(range(len(order)), 2)
        trial[a], trial[b] = trial[b], trial[a]
        pool = iter(trial)
        hands = {other: [next(pool) for _ in deal.hands[other]] for other in hidden}
        if twin := with_hidden(deal, seat, hands, list(pool)):
            order = trial
            yield twin


def sample_review(hand):
    """Made up: the first decision of each phase could have been bettered."""
    firsts = {each.before.phase: each for each in hand.decisions[::-1]}.values()

    def judgement(decision):
        if decision not in firsts:
            return Judgement(0, 1)
        others = [move for move in decision.before.legal_moves() if move not in decision.made]
        cost = 30 if decision.in_play else 12.5
        return Judgement(cost, 1, MoveVerdict(tuple(others[-len(decision.made) :]), cost))

    judged = tuple((each, judgement(each)) for each in hand.decisions)
    return HandReview(hand.deal, hand.seat, judged, expert=hand.deal)
