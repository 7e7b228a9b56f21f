"""Uses what the released manual promises, and no more. The release printed manual_program.txt."""

import random
import zlib

from batak_desktop.bots import create_bot
from batak_desktop.bots.search import evaluate
from batak_desktop.bots.solver import best_line, solve
from batak_desktop.engine import IllegalMoveError, Match, RecordError, Rules, RulesError, Scorecard

VARIANTS = ("esli_ihale", "koz_maca", "ihale", "klasik", "gommeli", "defineli", "ihalesiz")

for variant in VARIANTS:
    rules, luck = Rules.for_variant(variant, hand_count=2), random.Random(variant)
    match, course = Match.start(rules, seed="any text"), []
    while not match.is_over:
        moves = [str(move) for move in match.legal_moves()]
        course.append((match.turn, match.actor, moves))
        if match.actor is None:
            match = match.next_deal()
        else:
            match = match.play(moves[int(luck.random() * min(3, len(moves)))])
    print(variant, zlib.crc32(repr(course).encode()), match.totals, match.places, match.ratings)
    card = Scorecard.start(rules)
    for hand in Match.from_record(match.to_record()).scorecard.hands:
        print(hand.bids, hand.taken, hand.declarer, [score.points for score in hand.scores])
        card = card.add(bids=list(hand.bids), taken=list(hand.taken))
    print(card.totals, card.places, card.ratings, card.is_over)

blank = Scorecard.start(Rules.for_variant("klasik"))
for error, mistake, told in (
    (RulesError, lambda: Rules.for_variant("klasik", yan=99), lambda e: "yan" in str(e)),
    (RecordError, lambda: Match.from_record({}), lambda e: bool(str(e))),
    (IllegalMoveError, lambda: match.play("SA"), lambda e: e.reason.name),
    (ValueError, lambda: blank.add([2, None, None, None], [7, 4, 2, 0]), lambda e: e.reason.name),
    (ValueError, lambda: blank.add([None, 6, 7, None], [7, 4, 2, 0]), lambda e: e.seat),
):
    try:
        mistake()
    except error as raised:
        print(error.__name__, told(raised))

# Which move a bot finds best may change.
match = Match.start(Rules.for_variant("klasik"), seed="any text")
for _ in range(45):
    match = match.play(match.legal_moves()[0])
view, legal = match.view(match.actor), match.legal_moves()
for level in ("beginner", "casual", "strong", "expert"):
    print(level, create_bot(level, seed=1, style="steady").choose(view) in legal)
print(evaluate(view, seed=1, effort=40, include=legal[:1]).best in legal)
print(sorted((str(card), tricks) for card, tricks in solve(match.deal).items()))
print(len(best_line(match.deal)))
