"""What hints say, and how often it comes true, on positions from every game.

`strong` plays the hands, and every real choice has the same chance of being asked about.
"""

import argparse
import random
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, islice

from PySide6.QtCore import QCoreApplication

from batak_desktop.bots import create_bot
from batak_desktop.coach.explain.advice import advise
from batak_desktop.coach.explain.forecasts import AFTER_THE_WORSE, EVENTS, comes_true_in
from batak_desktop.coach.explain.hint import Hint
from batak_desktop.coach.explain.playouts import on_real_deal
from batak_desktop.coach.explain.situation import Situation, of_suit
from batak_desktop.coach.explain.why import Odds, Purpose, Why
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.cards import Card, Suit
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.position import Phase
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.engine.view import View
from batak_desktop.ui.text.coach_words import hint_lines
from batak_desktop.ui.text.language import LANGUAGES, set_language
from batak_desktop.ui.text.words import SUIT_SIGNS, card_sign

_NAMES = ("Osman", "Cemil", "Nermin", "Rıza")
_ASKED = 0.2


def choices(seed: str, share: float = _ASKED) -> Iterator[Deal]:
    rng = random.Random(seed)
    for number in count():
        for variant in VARIANTS:
            match = Match.start(Rules.for_variant(variant), f"{seed}/{variant}/{number}")
            bot = create_bot("strong", seed)
            if match.rules.has_quotas:  # Its first hand has no exchange.
                while (seat := match.actor) is not None:
                    match = match.play(bot.choose(match.view(seat)))
                match = match.next_deal()
            while (seat := match.actor) is not None:
                if len(match.legal_moves()) > 1 and rng.random() < share:
                    yield match.deal
                match = match.play(bot.choose(match.view(seat)))


def view_of(deal: Deal) -> View:
    return View.of(deal, deal.actor or 0)


def describe(view: View) -> str:
    def spelled(hand: Sequence[Card]) -> str:
        suits = ((suit, of_suit(hand, suit)[::-1]) for suit in Suit)
        return " ".join(SUIT_SIGNS[s] + ".".join(c.rank_name for c in held) for s, held in suits)

    hands = (f"{_NAMES[seat]}: {spelled(hand)}" for seat, hand in enumerate(view.hands) if hand)
    table = [card_sign(card) for _, card in view.trick]
    table += [str(call) for _, call in view.calls if view.phase is Phase.BIDDING]
    state = f"trump {view.trump}, bids {view.bids}, taken {view.taken}".replace("None", "-")
    turn = f"{_NAMES[view.turn or 0]} after {' '.join(table)}"
    return " | ".join((view.rules.variant, state, *hands, turn))


def came_true(deal: Deal, hint: Hint) -> bool | None:
    """On the real cards, with the policy playing on. None unless it is a forecast to try."""
    card = hint.moves[0]
    if hint.reason.why in AFTER_THE_WORSE:
        if not hint.lines:
            return None
        card = hint.lines.worse[0]
    if hint.reason.why not in EVENTS or not isinstance(card, Card):
        return None
    return comes_true_in(hint.reason, on_real_deal(deal, [card]).after[card][0]) is not None


def _share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / max(whole, 1):.1%})"


def measure(seed: str, size: int, language: str | None) -> None:
    purposes: Counter[Purpose | None] = Counter()
    without: Counter[Why] = Counter()
    results: dict[Odds, list[bool]] = defaultdict(list)
    seconds = []
    for deal in islice(choices(seed), size):
        start = time.process_time()
        hint = advise(view_of(deal))
        seconds.append(time.process_time() - start)
        if language:
            print(
                describe(view_of(deal)),
                " / ".join(hint_lines(hint, deal.rules, _NAMES)),
                sep="\n    ",
            )
        if deal.phase is Phase.PLAYING:
            purposes[hint.reason.purpose] += 1
            without[hint.reason.why] += not hint.reason.purpose
        if (result := came_true(deal, hint)) is not None:
            results[hint.reason.odds].append(result)
    cards, keeps = purposes.total(), purposes[Purpose.KEEP]
    print(f"{size} hints, of which {cards} are for a card")
    print("name a purpose, keeping aside:", _share(cards - purposes[None] - keeps, cards))
    print("keep a card for now:", _share(keeps, cards))
    print("purposes:", ", ".join(f"{name} {n}" for name, n in purposes.most_common() if name))
    print("without one:", ", ".join(f"{why} {n}" for why, n in (+without).most_common()))
    for odds in Odds:
        print(f"{odds} came true:", _share(sum(results[odds]), len(results[odds])))
    print(f"processor seconds: median {statistics.median(seconds):.2f}, most {max(seconds):.2f}")


def measure_drawing(seed: str, size: int) -> None:
    """These leads are too few among all hints, so they are looked for."""

    def purposes() -> Iterator[Purpose | None]:
        for deal in choices(f"{seed}/drawing", 1):
            if deal.phase is Phase.PLAYING and not deal.trick and deal.actor == deal.declarer:
                now = Situation(view_of(deal))
                winners = [card for card in of_suit(now.legal, now.trump) if now.is_top(card)]
                if winners and any(of_suit(deal.hands[seat], now.trump) for seat in now.rivals):
                    hint = advise(now.view)
                    if hint.moves[0] in winners:
                        yield hint.reason.purpose

    drawing = [*islice(purposes(), size)].count(Purpose.DRAW_TRUMPS)
    print("a declarer's winning trumps that are said to draw trumps:", _share(drawing, size))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="report")
    parser.add_argument("--hints", type=int, default=500)
    parser.add_argument("--trump-leads", type=int, default=50)
    parser.add_argument("--read", choices=LANGUAGES, help="print every hint in this language")
    options = parser.parse_args()
    application = QCoreApplication()
    set_language(options.read or "en")
    measure(options.seed, options.hints, options.read)
    if options.trump_leads:
        measure_drawing(options.seed, options.trump_leads)
    application.shutdown()


if __name__ == "__main__":
    main()
