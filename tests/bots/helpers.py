"""Tables, deals and positions for the bots' tests."""

import random

from batak_desktop.engine import Match, Rules
from batak_desktop.engine.cards import DECK
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import parse_move
from batak_desktop.engine.rules import FORCED_SEATS, TRUMP_LEADS
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.engine.view import View


def house_rules(variant, rng):
    """Any combination that the variant allows."""
    standard = Rules.for_variant(variant)
    lowest = rng.randint(1, standard.trick_count)
    choices = {
        "trump_lead": TRUMP_LEADS,
        "yan": (None, 1, 2, 3),
        "min_bid": (lowest,),
        "forced_bid": (None, rng.randint(1, lowest)),
        "defenders_min": (1, 2),
        "hand_count": (1, 2, 7),
        "forced_seat": FORCED_SEATS,
        "must_raise": (True, True, False),
        "must_trump": (True, True, False),
        "target_score": (None, None, 10, 150),
    }
    rules = sorted(VARIANTS[variant].house_rules)
    return Rules.for_variant(
        variant, **{rule: rng.choice(choices.get(rule, (False, True))) for rule in rules}
    )


def random_deal(rules, seed):
    """Every position of one hand played at random, up to its end."""
    rng = random.Random(seed)
    deals = [Match.start(rules, seed=str(seed)).deal]
    while not deals[-1].is_over:
        moves = deals[-1].legal_moves()
        modest = deals[-1].phase.value == "bidding" and rules.has_auction
        deals.append(deals[-1].play(rng.choice(moves[:3] if modest else moves)))
    return deals


def position(variant, hands, moves, hand_number=1, totals=(), kitty="", **changes):
    """The view of the seat to move. Seat 0 speaks first; short hands share the spare cards."""
    rules = Rules.for_variant(variant, **changes)
    held = [[parse_move(card) for card in hand.split()] for hand in hands]
    face_down = tuple(map(parse_move, kitty.split()))
    spare = [card for card in DECK if card not in face_down and not any(card in h for h in held)]
    while spare:
        min(held, key=len).append(spare.pop())
    deal = Deal.start(rules, rules.seats - 1, tuple(map(tuple, held)), face_down)
    for move in moves.split():
        deal = deal.play(move)
    return View.of(deal, deal.actor, hand_number, totals)
