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
        if not rules.must_raise:
            return set(following)
    elif trumps and rules.must_trump:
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


def declarer_and_contract(deal, thrown_in):
    """`thrown_in` is how many deals running were passed out before this one."""
    rules = deal.rules
    if rules.variant in ("koz_maca", "ihalesiz"):
        return None, None
    if rules.variant == "uc_bes_sekiz":
        return (deal.dealer + 1) % 3, 8
    bids = [(call.tricks, seat) for seat, call in deal.calls if str(call) != "pass"]
    if bids:
        return max(bids)[::-1]
    if rules.forced_bid is None and thrown_in < 2:
        return None, None
    seat = deal.dealer if rules.forced_seat == "dealer" else (deal.dealer + 1) % len(deal.hands)
    return seat, rules.forced_bid or rules.min_bid


def points(deal):
    rules, taken, contract = deal.rules, tricks_taken(deal), deal.contract.bid
    if rules.variant == "ihalesiz":
        return taken
    if rules.variant == "uc_bes_sekiz":
        return [taken[seat] - _quota(deal, seat) for seat in range(3)]
    paired = rules.variant == "esli_ihale"
    unit = 10 if rules.variant in ("ihale", "esli_ihale") and not rules.in_ones else 1
    result = []
    for seat, own in enumerate(taken):
        declares = seat % 2 == deal.declarer % 2 if paired else seat == deal.declarer
        tricks = own + taken[seat - 2] if paired else own
        if rules.variant == "koz_maca":
            result.append(_bid_points(rules, dict(deal.calls)[seat].tricks, tricks))
        elif rules.variant == "ihale" and declares:
            result.append(_bid_points(rules, contract, tricks))
        elif declares:
            counted = tricks if rules.overtricks_count else contract
            result.append(unit * (counted if tricks >= contract else -contract))
        else:
            safe = tricks >= rules.defenders_min or not rules.shutout_sinks
            result.append(unit * (tricks if safe else -contract))
    return result


def standing(rules, hands):
    """Whether the match is over, and the places. Each hand is (points, the seat with a king)."""
    totals, due = [0] * rules.seats, False
    for number, (scored, _) in enumerate(hands, 1):
        totals = [total + more for total, more in zip(totals, scored, strict=True)]
        if rules.variant == "koz_maca" and rules.teams:
            sides = [totals[0] + totals[2], totals[1] + totals[3]]
        else:
            sides = totals[:2] if rules.teams else list(totals)
        due |= (
            max(sides) >= rules.target_score if rules.target_score else number == rules.hand_count
        )
    king = hands[-1][1]
    if king is not None:
        sides[king % len(sides)] = float("inf")
    ranked = sorted(sides, reverse=True)
    places = [ranked.index(sides[seat % len(sides)]) + 1 for seat in range(rules.seats)]
    plays_on = rules.extra_hand_on_tie and ranked[0] == ranked[1]
    return king is not None or len(hands) == 99 or (due and not plays_on), places


def king(deal):
    taken, seat = tricks_taken(deal), deal.declarer
    if deal.rules.twelve_wins and max(taken) >= 12:
        return taken.index(max(taken))
    if not deal.rules.king or deal.contract.bid != len(deal.tricks):
        return None
    side = taken[seat] + (taken[seat - 2] if deal.rules.teams else 0)
    return seat if side == deal.contract.bid else None


def before_the_lead(deal, hand_number, last_points):
    """Follows a finished deal up to its first lead: each move's seat and the hands that it saw,
    then the leader and the hands. And by seat, the cards that it saw change hands."""
    rules, moves = deal.rules, list(deal.moves[len(deal.calls) :])
    hands, steps = [set(hand) for hand in deal.dealt], []
    shown = [set() for _ in hands]

    def take(seat):
        steps.append((seat, [set(hand) for hand in hands]))
        return moves.pop(0)

    if rules.variant == "uc_bes_sekiz" and hand_number > 1:
        forgiven = rules.amnesty and hand_number in range(1, 100, 3)
        owed = [0, 0, 0] if forgiven else list(last_points)
        by_quota = [(deal.dealer + step) % 3 for step in (1, 2, 3)]
        for giver in by_quota:
            given = []
            while owed[giver] > 0:
                receiver = next(seat for seat in by_quota if owed[seat] < 0)
                owed[giver], owed[receiver] = owed[giver] - 1, owed[receiver] + 1
                card = take(giver)
                hands[giver].remove(card)
                hands[receiver].add(card)
                given.append((receiver, card))
            for receiver, card in given:
                best = sorted(c for c in hands[receiver] if c.suit == card.suit)[-1]
                hands[receiver].remove(best)
                hands[giver].add(best)
                shown[giver] |= {card, best}
                shown[receiver] |= {card, best}
    leader = (deal.dealer + 1) % len(hands)
    if (declarer := deal.declarer) is not None:
        if rules.trump_after_kitty and not rules.blind_bury:
            hands[declarer] |= set(deal.kitty)
        take(declarer)
        if not rules.blind_bury:
            hands[declarer] |= set(deal.kitty)
        for _ in deal.kitty:
            hands[declarer].remove(take(declarer))
        hands[declarer] |= set(deal.kitty) if rules.blind_bury else set()
        leader = (deal.dealer + 2) % 3 if rules.five_leads else declarer
    take(leader)
    return steps, shown


def _quota(deal, seat):
    return {0: 3, 1: 8, 2: 5}[(seat - deal.dealer) % 3]


def _bid_points(rules, bid, tricks):
    if bid == 0:
        return -50 if tricks else 50
    if tricks <= bid:
        return 10 * bid if tricks == bid else -10 * bid
    if rules.yan and tricks >= bid + rules.yan:
        return -10 * tricks
    return 10 * bid + (rules.yan - 1 if rules.yan and rules.flat_overtrick_bonus else tricks - bid)
