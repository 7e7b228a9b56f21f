import random
from functools import cache

import pytest
from msgspec.structs import replace

from batak_desktop.bots import bits
from batak_desktop.bots.solver import OverBudgetError, Solver, best_line, library, solve
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.cards import DECK, Suit
from batak_desktop.engine.contract import Contract
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.position import Phase
from batak_desktop.engine.rules import TRUMP_LEADS
from batak_desktop.engine.tricks import Play, Trick, top_trumps, trump_lead_ban
from batak_desktop.engine.variants import VARIANTS

DUTIES = ("must_raise", "must_trump", "overtrump", "raise_after_ruff", "raise_over_previous")


def ending(seed, size):
    """A few cards each under any rules, perhaps in mid-trick, often with trumps unbroken."""
    rng = random.Random(seed)
    variant = rng.choice(sorted(VARIANTS))
    house = {duty: rng.random() < (0.7 if "must" in duty else 0.5) for duty in DUTIES}
    if "akq_lead" in VARIANTS[variant].house_rules:
        house["akq_lead"] = rng.random() < 0.5
    rules = Rules.for_variant(variant, trump_lead=rng.choice(TRUMP_LEADS), **house)
    trump = rules.game.fixed_trump or rng.choice(list(Suit))
    declarer = rng.randrange(rules.seats) if rules.has_declarer else None
    # Fewer suits make longer ones, where the duty to raise bites.
    suits = rng.sample(list(Suit), rng.choice((2, 3, 4, 4)))
    cards = rng.sample([card for card in DECK if card.suit in suits], size * rules.seats)
    if rules.akq_lead and rng.random() < 0.5:
        tops = sorted(top_trumps(trump))
        cards = [card for card in cards if card not in tops]
        cards[declarer * size : declarer * size] = tops
    hands = tuple(tuple(cards[seat * size :][:size]) for seat in range(rules.seats))
    gone = Trick((Play(0, rng.choice(DECK)),), 0)
    deal = replace(
        Deal.start(rules, 0, hands),
        phase=Phase.PLAYING,
        contract=Contract(rules, (None,) * rules.seats, declarer, trump),
        turn=rng.randrange(rules.seats),
        tricks=(gone,) * (rules.trick_count - size),
    )
    for _ in range(rng.randrange(rules.seats)):
        deal = deal.play(rng.choice(deal.legal_moves()))
    side = rng.sample(range(rules.seats), rng.choice((1, 2)))
    return deal, side, rng.random() < 0.25


def brute_force(start, side, fewest):
    """Every line, played through the engine."""
    known = {}

    def more(deal):
        key = deal.hands, deal.turn, deal.trick, trump_lead_ban(deal.rules, deal.tricks, deal.trump)
        if key not in known:
            pick = max if (deal.turn in side) != fewest else min
            known[key] = pick((after(deal, card) for card in deal.legal_moves()), default=0)
        return known[key]

    def after(deal, card):
        later = deal.play(card)
        return sum(later.taken[seat] - deal.taken[seat] for seat in side) + more(later)

    return {card: after(start, card) for card in start.legal_moves()}


@cache
def opening(variant="esli_ihale", seed=0, **house):
    deal = Match.start(Rules.for_variant(variant, **house), seed=str(seed)).deal
    while deal.phase is not Phase.PLAYING:
        deal = deal.play(deal.legal_moves()[0])
    return deal


def after_tricks(deal, count):
    while len(deal.tricks) < count:
        deal = deal.play(deal.legal_moves()[0])
    return deal


def masks(deal):
    return [bits.mask(hand) for hand in deal.hands]


@pytest.mark.parametrize(("size", "count"), [(1, 20), (2, 60), (3, 150), (4, 25)])
def test_every_card_is_worth_what_brute_force_finds_under_any_rules(size, count):
    for seed in range(count):
        deal, side, fewest = ending(seed, size)
        assert solve(deal, side, fewest) == brute_force(deal, side, fewest), seed


def test_a_value_is_the_best_of_the_values_one_card_later():
    """Endings too long for brute force, where one stored answer stands for many positions."""
    for seed in range(60):
        deal, side, fewest = ending(seed, 6)
        for card, value in solve(deal, side, fewest).items():
            later = deal.play(card)
            pick = max if (later.turn in side) != fewest else min
            assert pick(solve(later, side, fewest).values()) == value, seed


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("trump_lead", TRUMP_LEADS)
def test_the_best_line_of_a_whole_hand_takes_the_tricks_promised(variant, trump_lead):
    deal = opening(variant, 1, trump_lead=trump_lead)
    side, values = deal.rules.side_of(deal.turn), solve(deal)
    assert tuple(values) == deal.legal_moves()
    for card in best_line(deal):
        deal = deal.play(card)
    assert sum(deal.taken[seat] for seat in side) == max(values.values())


def test_a_range_cuts_the_answers_and_takes_fewer_nodes():
    deal = after_tricks(opening(), 4)
    whole, narrow = Solver(deal), Solver(deal)
    exact = whole.cards(masks(deal))
    low = max(exact.values()) - 1
    cut = narrow.cards(masks(deal), within=(low, low + 1))
    assert cut == {card: max(value, low) for card, value in exact.items()}
    assert narrow.nodes < whole.nodes
    assert whole.tricks(masks(deal)) == low + 1


def test_the_nodes_needed_do_not_depend_on_what_was_solved_before():
    deal = after_tricks(opening(), 4)
    solver = Solver(deal)
    values, needed = solver.cards(masks(deal)), solver.nodes
    for before in (deal, deal.play(deal.legal_moves()[0]), opening(seed=1)):
        solve(before)
        assert solver.cards(masks(deal), budget=needed) == values
        with pytest.raises(OverBudgetError):
            solver.cards(masks(deal), budget=needed - 1)


def test_the_table_fits_in_sixteen_mebibytes():
    assert 2**20 < library.table_size() <= 16 * 2**20


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda deal, hands: Solver(deal.restarted()), "only card play"),
        (lambda deal, hands: Solver(deal, []), "a side"),
        (lambda deal, hands: Solver(deal, [4]), "a side"),
        (lambda deal, hands: Solver(deal, range(4)), "a side"),
        (lambda deal, hands: Solver(replace(deal, turn=7), [0]), "no hand"),
        (lambda deal, hands: Solver(deal).cards(hands[:3]), "must hold"),
        (lambda deal, hands: Solver(deal).cards([0, *hands[1:]]), "must hold"),
        (lambda deal, hands: Solver(deal).cards([hands[1], *hands[1:]]), "two places"),
        (lambda deal, hands: Solver(deal).cards([-hands[0], *hands[1:]]), "no card"),
        (lambda deal, hands: Solver(deal).cards([1 << 13, *hands[1:]]), "no card"),
        (lambda deal, hands: Solver(deal).cards(hands, budget=-1), "budget"),
        (lambda deal, hands: Solver(deal).cards(hands, budget=2**64), "budget"),
        (lambda deal, hands: Solver(deal).cards(hands, within=(3, 2)), "no range"),
        (lambda deal, hands: Solver(deal).cards(hands, within=(0, 14)), "no range"),
    ],
)
def test_a_bad_argument_is_named_and_never_reaches_c(ask, cause, monkeypatch):
    monkeypatch.setattr(library.Table, "answer", None)
    with pytest.raises(ValueError, match=cause):
        ask(opening(), masks(opening()))
