"""Self-play, turned into lessons: options, and how hard to pull each one's score."""

from dataclasses import replace
from typing import Any

import numpy as np

from batak_desktop.bots.bits import mask
from batak_desktop.bots.estimates import trick_worth
from batak_desktop.bots.policy.bidding import Bidding
from batak_desktop.bots.policy.cards import card_options, rate_cards
from batak_desktop.bots.policy.declaring import Declaring
from batak_desktop.bots.policy.network import Options, Policy
from batak_desktop.bots.simulator.batch import Array, margins, points
from batak_desktop.bots.simulator.library import TABLE
from batak_desktop.bots.simulator.luck import Luck
from batak_desktop.bots.simulator.table import SimulatedTable
from batak_desktop.engine import Rules
from batak_desktop.engine.cards import DECK
from batak_desktop.engine.rules import allowed_values

Lesson = tuple[Options, Array]
Rng = np.random.Generator

_DECK = np.array([mask((card,)) for card in DECK])
_REPLAYS = 6
_TRIED = 3
_TELLING, _FAINT = 1.0, 0.05
_PLANTED_NILS, _FIT_FOR_NIL = 0.5, 1.6
# NumPy copies plain bytes many times faster than named fields.
_OPAQUE = np.dtype((np.void, TABLE.itemsize))
# The house rules that bear on a hand, and how often a table of its own changes each.
_CHANGED = {
    **dict.fromkeys(("trump_lead", "yan"), 0.75),
    **dict.fromkeys(("raise_after_ruff", "overtrump", "akq_lead", "teams", "open_dummy"), 0.5),
    **dict.fromkeys(("defenders_min", "blind_bury", "forced_seat"), 0.5),
    **dict.fromkeys(("trump_after_kitty", "five_leads"), 0.5),
    **dict.fromkeys(("must_raise", "must_trump", "raise_over_previous"), 0.3),
    **dict.fromkeys(("in_ones", "overtricks_count", "shutout_sinks"), 0.3),
}


def some_rules(variant: str, rng: Rng) -> Rules:
    """The variant's own rules two times in three, and otherwise a table's."""
    rules = Rules.for_variant(variant)
    if rng.random() < 2 / 3:
        return rules
    changes: dict[str, Any] = {}
    for rule, share in _CHANGED.items():
        if rule in rules.game.house_rules and rng.random() < share:
            values, optional = allowed_values(rules, rule)
            others = [v for v in (*values, *[None] * 2 * optional) if v != getattr(rules, rule)]
            changes[rule] = others[rng.integers(len(others))]
    if rules.min_bid and rng.random() < 0.5:
        lowest = int(np.clip(rng.normal(rules.min_bid, 2.5), 1, rules.trick_count))
        forced = (None, lowest, max(lowest - 1, 1))[rng.integers(3)]
        changes |= {"min_bid": lowest, "forced_bid": forced}
    return replace(rules, **changes)


def deal(rules: Rules, games: int, share_by_count: float, rng: Rng) -> Bidding:
    decks = rng.permuted(np.tile(_DECK, (games, 1)), axis=1)
    dealt = rules.seats * rules.trick_count
    hands = decks[:, :dealt].reshape(games, rules.seats, -1).sum(axis=2).T.copy()
    cards = hands, decks[:, dealt:].sum(axis=1)
    return Bidding.start(
        rules, 0, rules.forced_bid, cards, share_by_count, Luck(int(rng.integers(2**63)))
    )


def _rewards(declaring: Declaring, taken: Array) -> Array:
    rules = declaring.rules
    return margins(rules, points(rules, declaring.bids, taken)) / trick_worth(rules)


def card_lessons(policy: Policy, bidding: Bidding, curiosity: float, rng: Rng) -> list[Lesson]:
    """REINFORCE: each deal is played several times, and a play is judged against their mean."""
    declaring = bidding.finish(policy.calls)
    if declaring.rules.has_own_bids:
        _plant_nils(declaring, bidding.expected, rng)
    copies = np.repeat(np.arange(len(declaring.leader)), _REPLAYS)
    table, rules = declaring.table(policy).select(copies), declaring.rules
    decisions = []
    for _ in range(rules.seats * rules.trick_count):
        options, scores = rate_cards(table, policy.cards)
        noise = np.log(rng.standard_exponential(len(scores), np.float32) + 1e-20)
        chosen = options.best(scores - noise)
        decisions.append((table.games.view(_OPAQUE).copy(), options, scores, chosen))
        table.play(options.move[chosen])
    rewards = _rewards(declaring.select(copies), table.by_seat("taken"))
    rewards = rewards.reshape(len(rewards), -1, _REPLAYS)
    advantages = (rewards - rewards.mean(axis=2, keepdims=True)).reshape(len(rewards), -1)

    kept, pulls = [], []
    for games, options, scores, chosen in decisions[: -rules.seats]:
        seats = games.view(table.games.dtype)["turn"]
        chances, advantage = options.chances(scores), advantages[seats, np.arange(len(seats))]
        surprise = -np.log(chances)
        entropy = np.bincount(options.game, chances * surprise)
        pull = chances * (curiosity * surprise - (advantage + curiosity * entropy)[options.game])
        pull[chosen] += advantage
        # Most decisions teach next to nothing. Keeping those only by chance saves time, unbiased.
        odds = np.minimum(np.bincount(options.game, np.abs(pull)) / _TELLING, 1)
        telling = rng.random(len(odds)) < odds
        rows = np.flatnonzero(telling[options.game])
        kept.append(games[telling])
        pulls.append(pull[rows] / odds[options.game[rows]])
    positions = SimulatedTable(rules, np.concatenate(kept).view(table.games.dtype))
    return [_without_faint(card_options(positions), np.concatenate(pulls), rng)]


def _without_faint(options: Options, pull: Array, rng: Rng) -> Lesson:
    """Keeps the options that are hardly pulled only by chance, too."""
    odds = np.minimum(np.abs(pull) / _FAINT, 1)
    kept = np.flatnonzero(rng.random(len(odds)) < odds)
    few = Options(options.game[kept], options.move[kept], options.shared, options.own.T[kept].T)
    return few, (pull[kept] / odds[kept]).astype(np.float32)


def _plant_nils(declaring: Declaring, expected: Array, rng: Rng) -> None:
    """Nil is too rare to be learned from, for or against, unless weak hands are made to bid it."""
    games = np.flatnonzero(rng.random(len(declaring.leader)) < _PLANTED_NILS)
    weakest = expected[:, games].argmin(axis=0)
    fit = expected[weakest, games] < _FIT_FOR_NIL
    declaring.bids[weakest[fit], games[fit]] = 0


def call_lessons(policy: Policy, bidding: Bidding, rng: Rng) -> list[Lesson]:
    """At every turn of the bidding a few calls are each followed to the end of the hand."""
    turns, endings, deals = [], [], []
    while (waiting := bidding.waiting()).any():
        games = np.flatnonzero(waiting[bidding.turn])
        if len(games):
            options = bidding.options(games)
            options, scores = _shortlist(options, policy.calls.scores(options), rng)
            branch = bidding.select(games[options.game])
            branch.by_count[bidding.turn] = False
            branch.play(options.move)
            turns.append((bidding.turn, options, scores))
            endings.append(branch.finish(policy.calls))
            deals.append(games[options.game])
        bidding.play(bidding.usual_calls(policy.calls))
    arrays: dict[str, Any] = {
        name: np.concatenate([getattr(ending, name) for ending in endings], axis=-1)
        for name in ("hands", "kitty", "bids", "leader", "buried")
    }
    declaring = replace(endings[0], **arrays)
    rewards = _rewards(declaring, declaring.play_out(policy, np.concatenate(deals)))
    parts = np.split(rewards, np.cumsum([len(part) for part in deals])[:-1], axis=1)
    return [
        _regression(options, scores, part[seat])
        for (seat, options, scores), part in zip(turns, parts, strict=True)
    ]


def hand_lessons(policy: Policy, bidding: Bidding, rng: Rng) -> list[Lesson]:
    """A few trumps, or a few burials, are each followed to the end of the hand."""
    declaring = bidding.finish(policy.calls)
    stage = rng.integers(declaring.rules.game.kitty_size + 1)
    while True:
        options = declaring.options()
        scores = policy.hands.scores(options)
        if declaring.trump_named + declaring.burials == stage:
            break
        declaring.play(options.move[options.best(scores)])
    options, scores = _shortlist(options, scores, rng, 2)
    branch = declaring.select(options.game)
    branch.play(options.move)
    each = np.arange(len(scores))
    rewards = _rewards(branch, branch.play_out(policy, each))
    return [_regression(options, scores, rewards[branch.leader, each])]


def _shortlist(options: Options, scores: Array, rng: Rng, size: int = _TRIED) -> Lesson:
    """Each game's most promising options, with some luck in the choice."""
    order = np.lexsort((-scores - 0.6 * rng.gumbel(size=len(scores)), options.game))
    kept = order[np.arange(len(order)) - options.starts()[options.game] < size]
    shortlist = Options(
        options.game[kept], options.move[kept], options.shared, options.own[:, kept]
    )
    return shortlist, scores[kept]


def _regression(options: Options, scores: Array, rewards: Array) -> Lesson:
    """Only the differences between one game's options matter, which takes the deal's luck out."""
    error = rewards - scores
    mean = np.bincount(options.game, error) / np.bincount(options.game)
    return options, (error - mean[options.game]).astype(np.float32)
