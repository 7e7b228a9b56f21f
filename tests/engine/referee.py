"""A second, plain reading of the rules, which shares no logic with the engine."""


def legal_cards(deal):
    rules, trump, hand = deal.rules, deal.trump, deal.hands[deal.turn]
    trick = [play.card for play in deal.trick]
    trumps = [card for card in hand if card.suit == trump]
    if not trick:
        gone = [play.card.suit for each in deal.tricks for play in each.plays]
        allowed = {"free": True, "after_first_trick": gone, "after_break": trump in gone}
        top_three = deal.turn == deal.declarer and sum(card.rank >= 12 for card in trumps) == 3
        if allowed[rules.trump_lead] or (rules.akq_lead and top_three) or len(trumps) == len(hand):
            return set(hand)
        return set(hand) - set(trumps)
    led = trick[0].suit
    following = [card for card in hand if card.suit == led]
    if following:
        ruffed = led != trump and trump in [card.suit for card in trick]
        pool, must_beat = following, rules.raise_after_ruff or not ruffed
    elif trumps:
        pool, must_beat = trumps, rules.overtrump
    else:
        return set(hand)
    rivals = [trick[-1]] if rules.raise_over_previous else trick
    bar = max([0, *(card.rank for card in rivals if card.suit == pool[0].suit)])
    return {card for card in pool if must_beat and card.rank > bar} or set(pool)


def tricks_taken(deal):
    taken = [0] * deal.rules.seats
    for trick in deal.tricks:
        led = trick.plays[0].card.suit
        strengths = [(c.suit == deal.trump, c.suit == led, c.rank, seat) for seat, c in trick.plays]
        taken[max(strengths)[-1]] += 1
    return taken


def points(deal):
    rules, taken, contract = deal.rules, tricks_taken(deal), deal.contract
    result = []
    for seat, tricks in enumerate(taken):
        declares = seat == deal.declarer
        if rules.variant == "koz_maca":
            result.append(_bid_points(rules, dict(deal.calls)[seat].tricks, tricks))
        elif rules.variant == "ihale" and declares:
            result.append(_bid_points(rules, contract, tricks))
        elif rules.variant == "ihale":
            result.append(10 * (tricks or -contract))
        elif rules.variant == "esli_ihale":
            pair = tricks + taken[seat - 2]
            needed = contract if seat % 2 == deal.declarer % 2 else rules.defenders_min
            result.append(10 * (pair if pair >= needed else -contract))
        else:
            result.append(tricks if tricks >= (contract if declares else 1) else -contract)
    return result


def _bid_points(rules, bid, tricks):
    if bid == 0:
        return -50 if tricks else 50
    if tricks <= bid:
        return 10 * bid if tricks == bid else -10 * bid
    if rules.yan and tricks >= bid + rules.yan:
        return -10 * tricks
    return 10 * bid + (rules.yan - 1 if rules.yan and rules.flat_overtrick_bonus else tricks - bid)
