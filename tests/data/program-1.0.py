"""Written for release 1.0.0, which printed program-1.0.txt. Never change either."""

import random
import sys
import zlib
from collections import defaultdict

from batak_desktop.bots import LEVELS, Bot, create_bot
from batak_desktop.bots.search import evaluate
from batak_desktop.engine import IllegalMoveError, Match, RecordError, Rules, RulesError

VARIANTS = ("esli_ihale", "koz_maca", "ihale", "klasik", "gommeli")
MATCH = "about actor hand_number hands_played is_over king places ratings seed totals turn"
RULES = """akq_lead blind_bury defenders_min extra_hand_on_tie flat_overtrick_bonus forced_bid
    hand_count has_auction king min_bid open_dummy overtrump raise_after_ruff raise_over_previous
    rated redeal_without_honours seats sides target_score teams trick_count trump_lead variant
    yan"""
POSITION = """actor bids buried buried_count calls contract dealer declarer dummy
    first_speaker forced_bid hands is_over kitty kitty_taken phase scores taken trick tricks trump
    turn"""
VIEW = f"{POSITION} hand hand_number hand_sizes played seat totals unseen"

# For each name, a checksum of every value that it has had.
sums = defaultdict(int)


def spelt(value):
    if isinstance(value, set | frozenset):
        return sorted(map(str, value))
    return [spelt(each) for each in value] if isinstance(value, tuple | list) else str(value)


def note(name, value):
    sums[name] = zlib.crc32(repr(spelt(value)).encode(), sums[name])


def look(kind, thing, names):
    for name in names.split():
        note(f"{kind}.{name}", getattr(thing, name))


def study(match):
    look("Match", match, MATCH)
    look("Deal", match.deal, f"{POSITION} dealt moves")
    note("Match.legal_moves", match.legal_moves())
    for seat in range(match.rules.seats):
        view = match.view(seat)
        look("View", view, VIEW)
        note("View.legal_moves", view.legal_moves())
        note("View.duties", view.duties(view.hand))
        if view.tricks:
            look("View", view, "tricks_to_sink")
            for name in ("has_sunk", "one_more_sinks", "score_so_far"):
                note(f"View.{name}", getattr(view, name)(seat))
    try:
        match.play("SA")
    except IllegalMoveError as error:
        note("IllegalMoveError", (error.reason.name, error.move, error.to_beat))


for variant in VARIANTS:
    rules, luck = Rules.for_variant(variant, hand_count=1), random.Random(variant)
    look("Rules", rules, RULES)
    look("Variant", rules.game, "fixed_trump hand_counts kitty_size rated scoring seats")
    note("Rules by seat", [rules.partner_of(1), rules.seat_after(1), rules.side_of(1)])
    assert Rules.from_dict(rules.to_dict()) == rules
    match = Match.start(rules, seed="any text").with_about({"note": "çay"})
    while not match.is_over:
        study(match)
        moves = match.legal_moves()[:3]
        if match.actor is None:
            match = match.next_deal()
        else:
            match = match.play(str(moves[int(luck.random() * len(moves))]))
    study(match)
    assert Match.from_record(match.to_record()).totals == match.totals
    assert match.follows_seed() and match.without_seed().seed is None
    print(variant, match.totals, match.places, match.ratings, match.rewound(0, 2).deal.calls[1][0])

for name, checksum in sorted(sums.items()):
    print(name, checksum)

for error, mistake in (
    (RulesError, lambda: Rules.for_variant("klasik", yan=99)),
    (RecordError, lambda: Match.from_record({})),
):
    try:
        mistake()
        sys.exit(f"no {error.__name__}")
    except error as raised:
        print(error.__name__, getattr(raised, "rule", None) or raised.fault.name)

# Which move a bot finds best may change.
view = match.rewound(len(match.deals) - 1, len(match.deal.moves) - 8)
view = view.view(view.actor)
for level in LEVELS:
    bot = create_bot(level, seed=1)
    print(level, isinstance(bot, Bot), bot.choose(view) in view.legal_moves())
first = view.legal_moves()[0]
evaluation = evaluate(view, seed=1, effort=40, include=[first])
estimate = evaluation.of(first)
print(first in estimate.equals, evaluation.best in view.legal_moves())
print(len(evaluation.gap(evaluation.best, first)))
print(len(estimate.samples) == len(evaluation.weights), estimate._fields, evaluation._fields)
