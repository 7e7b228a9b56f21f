"""What a reason says is checked on whole deals, through the engine."""

import random

from batak_desktop.bots import create_bot
from batak_desktop.coach.explain.advice import advise
from batak_desktop.coach.explain.comparison import (
    LIKELY,
    event_of,
    explain_card,
    real_lines,
    worded,
)
from batak_desktop.coach.explain.events import Contrast
from batak_desktop.coach.explain.stories import on_likely_deals, on_real_deal
from batak_desktop.coach.explain.why import Odds, Why
from batak_desktop.coach.review.findings import Mark
from batak_desktop.coach.review.judging import judge
from batak_desktop.engine import Rules
from batak_desktop.engine.cards import Suit
from batak_desktop.engine.position import Phase
from batak_desktop.engine.scoring import Outcome
from batak_desktop.engine.standings import counted_with
from batak_desktop.engine.variants import VARIANTS
from tests.bots.helpers import house_rules, position
from tests.coach.support import actors_view, played_by, reshuffled, trick_endings
from tests.engine.support import cards

BUSTS = (Outcome.YAN, Outcome.NIL_SUNK)
AFTER_THE_WORSE = {
    *(Why.DRAW_FIRST, Why.STOP_RUFFS, Why.CASH_FIRST, Why.TAKE_NOW, Why.AVOID_RUFF, Why.RUFF_HIGH),
    *(
        Why.WIN_TRICK,
        Why.WOULD_FALL,
        Why.GIVES_CARD,
        Why.SHED,
        Why.DUCK,
        Why.KEEP_LOW,
        Why.TOO_MANY,
    ),
}


def choices(tables, seeds):
    """Positions with two cards of different suits or far apart, from hands that `casual` plays."""
    for seed in seeds:
        for rules in tables(random.Random(seed)):
            deals = [match.deal for match in played_by(create_bot("casual"), rules, seed)]
            for deal in deals[: next(n for n, each in enumerate(deals) if each.is_over)]:
                if deal.phase is Phase.PLAYING and len(legal := deal.legal_moves()) > 1:
                    yield deal, *random.Random(len(deal.moves)).sample(legal, 2)


def standard(rng):
    yield from (Rules.for_variant(variant, hand_count=1) for variant in ("esli_ihale", "koz_maca"))


def any_rules(rng):
    yield from standard(rng)
    yield Rules.for_variant("koz_maca", hand_count=1, teams=True)
    for variant in rng.sample(sorted(VARIANTS), 2):
        yield Rules.from_dict(
            house_rules(variant, rng).to_dict() | {"hand_count": 1, "target_score": None}
        )


def on_the_real_deal(deal, better, worse):
    after = on_real_deal(deal, (better, worse)).after
    return Contrast(better, worse, after[better], after[worse])


def in_this_trick(deal, reason, trick):
    """None for a reason that speaks of later tricks."""
    named = [reason.seat] if reason.seat is not None else rivals(deal)
    match reason.why:
        case Why.AVOID_RUFF | Why.FORCE_RUFF | Why.GIVE_RUFF:
            return trick.plays[0].card.suit == reason.suit and any(
                seat in named and card.suit == deal.trump for seat, card in trick.plays
            )
        case Why.WIN_TRICK | Why.TO_PARTNER:
            return trick.winner in named
        case Why.RUFF_HIGH:
            return trick.winner in named and winning(trick) > reason.other
        case Why.WOULD_FALL:
            return winning(trick) == reason.other


def rivals(deal):
    return [seat for seat in range(deal.rules.seats) if seat not in deal.rules.side_of(deal.turn)]


def winning(trick):
    return dict(trick.plays)[trick.winner]


def comes_true(deal, reason, good, bad):
    end = bad if reason.why in AFTER_THE_WORSE else good
    tricks, seat, card = end.tricks[len(deal.tricks) :], deal.turn, reason.card
    if (now := in_this_trick(deal, reason, tricks[0])) is not None:
        return now
    named = [reason.seat] if reason.seat is not None else rivals(deal)
    ruffs = [t for t in tricks if t.plays[0].card.suit == reason.suit != winning(t).suit]
    ruffs = [trick for trick in ruffs if trick.winner in named]
    wins, bust = card in map(winning, tricks), end.scores[seat].outcome in BUSTS
    match reason.why:
        case Why.DRAW_FIRST | Why.CASH_FIRST:
            return any(card == max(c for _, c in t.plays if c.suit == card.suit) for t in ruffs)
        case Why.STOP_RUFFS | Why.SHORTEN | Why.SAVE_TRUMPS:
            return bool(ruffs)
        case Why.KEEP | Why.ENOUGH | Why.GUARD | Why.WAIT | Why.MAKES_CARD:
            return wins
        case Why.TAKE_NOW:
            return not wins
        case Why.GIVES_CARD:
            return any(winning(trick) == card and trick.winner in named for trick in tricks)
        case Why.FORCE_OUT:
            return wins and any(s in named and c == reason.other for s, c in tricks[0].plays)
        case Why.SET_UP_SUIT:
            ours = counted_with(deal.rules, seat)
            more, fewer = (
                sum(t.winner in ours and winning(t).suit == reason.suit for t in each.tricks)
                for each in (good, bad)
            )
            return more > fewer
        case Why.ONE_MORE:
            return good.score_so_far(seat).taken > bad.score_so_far(seat).taken
        case Why.SHED:
            return wins and bust
        case Why.DUCK:
            return tricks[0].winner == seat and bust
        case Why.KEEP_LOW | Why.TOO_MANY:
            return bust
    outcomes = {
        Why.BREAK_NIL: [Outcome.NIL_SUNK],
        Why.FEED_YAN: [Outcome.YAN],
        Why.SHUT_OUT: [Outcome.SHUT_OUT],
        Why.SINK: [Outcome.SUNK],
        Why.HELP_PARTNER: [Outcome.MADE, Outcome.NIL_MADE],
    }
    return end.scores[reason.seat].outcome in outcomes[reason.why]


def after(deal, line):
    for card in line:
        deal = deal.play(card)
    return deal


def test_an_event_is_counted_exactly_when_the_engine_shows_it(seeds=(1,)):
    seen = set()
    for deal, better, worse in choices(any_rules, seeds):
        contrast = on_the_real_deal(deal, better, worse)
        good, bad = (after(deal, stories.line(0)) for stories in (contrast.good, contrast.bad))
        for reason, happens, *_ in contrast.events():
            assert happens[0] == comes_true(deal, reason, good, bad), (reason, better, worse, deal)
            seen.update([reason.why] * int(happens[0]))
    assert len(seen) >= 20, seen


def test_what_is_said_as_fact_holds_on_other_deals_whatever_is_played(seeds=(2,)):
    facts = set()
    for deal, better, worse in choices(any_rules, seeds):
        telling = on_likely_deals(actors_view(deal), (better, worse), 2, 0)
        contrast = Contrast(better, worse, telling.after[better], telling.after[worse])
        events = (event for event in contrast.events() if event.happens.all())
        reasons = [worded(contrast, event, telling.weights) for event in events]
        said = [reason for reason in reasons if reason.is_out or reason.odds is Odds.CERTAIN]
        for twin in (deal, *reshuffled(deal, deal.actor, 1, swaps=3)) if said else ():
            for reason in said:
                held = twin.hands[reason.seat or 0]
                assert not reason.is_out or reason.suit not in {card.suit for card in held}
                if reason.odds is Odds.CERTAIN:
                    facts.add(reason.why)
                    ends = trick_endings(
                        twin.play(worse if reason.why in AFTER_THE_WORSE else better)
                    )
                    assert all(in_this_trick(twin, reason, end) for end in ends), (reason, twin)
    assert {Why.AVOID_RUFF, Why.WIN_TRICK} <= facts


def test_what_is_called_likely_mostly_happens_on_the_real_deal_and_the_possible_less_often():
    results = {odds: [] for odds in Odds}
    for deal, *pair in choices(standard, [3, 4]):
        for better, worse in (pair, pair[::-1]):
            reason, lines = explain_card(actors_view(deal), better, [worse], deals=40)
            if reason and reason.why is not Why.SWEEP:
                event = event_of(on_the_real_deal(deal, better, worse), reason)
                results[reason.odds].append(bool(event and event.happens[0]))
                assert comes_true(deal, reason, *lines.ends(actors_view(deal))), reason
                break
    likely, possible = results[Odds.LIKELY], results[Odds.POSSIBLE]
    assert min(len(likely), len(possible)) >= 10 and all(results[Odds.CERTAIN])
    assert 0 < sum(possible) / len(possible) < LIKELY <= sum(likely) / len(likely)


# Seat 1 has ruffed a diamond, and seat 0 is back on lead with the top trumps and the ace.
RUFFER = (
    "SA SK SQ SJ S10 S9 HA H2 DA DK C2 C3 C4",
    "S2 S3 S4 H3 H4 H5 H6 H7 C5 C6 C7 C8 C9",
    "S5 S6 H8 H9 H10 D2 D3 D4 D5 D6 D7 C10 CJ",
    "S7 S8 HJ HQ HK D8 D9 D10 DJ DQ CQ CK CA",
)
OPENING = "7 pass pass pass S DK S2 D2 D8 H3 H8 HJ HA"


def test_drawing_trumps_is_explained_by_the_rival_who_would_ruff_the_ace():
    view = position("klasik", RUFFER, OPENING)
    better = judge(view, cards("DA")).verdict.instead
    verdict, hint = explain_card(view, better[0], cards("DA")), advise(view, 600)
    for lines in (verdict.lines, hint.lines):
        assert lines.better[0].suit is Suit.SPADES and lines.hands[0] == view.hand
    reason = verdict.reason
    assert (reason.why, reason.seat, reason.card) == (Why.DRAW_FIRST, 1, *cards("DA"))
    assert reason.is_out and reason.odds is Odds.LIKELY


def test_the_real_cards_are_shown_only_if_they_bear_the_reason_out():
    view = position("klasik", RUFFER, OPENING)
    better, worse = cards("S9 DA")
    reason, lines = explain_card(view, better, [worse])
    real = lines.start(view)
    assert real_lines(real, better, worse, reason).is_real and not lines.is_real
    assert real_lines(real, worse, better, None) is None


def test_a_card_that_is_clearly_better_than_the_natural_one_is_praised(monkeypatch):
    view = position("klasik", RUFFER, OPENING)
    monkeypatch.setattr("batak_desktop.coach.review.judging.natural_card", lambda _: cards("DA")[0])
    verdict = judge(view, cards("SA")).verdict
    assert (verdict.mark, verdict.instead) == (Mark.GOOD, cards("DA"))
    monkeypatch.setattr("batak_desktop.coach.review.judging.natural_card", lambda _: cards("SK")[0])
    assert judge(view, cards("SA")).verdict is None
