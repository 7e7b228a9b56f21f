"""What each feat asks for. A stored result decides most, so few hands are ever replayed."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from batak_desktop.game.players import BotPlayer
from batak_desktop.game.summary import HandResult, Summary

from ...engine import Rules
from ...engine.cards import ACE, Card
from ...engine.deal import Deal
from ...engine.scoring import Outcome
from ...engine.standings import places
from ...engine.tricks import Trick
from ..regulars import REGULARS

# A shorter match, such as a tournament's single deal, is no win to boast of.
SHORTEST_MATCH = 3
_LONG_MATCH = 5


class HandFeat(NamedTuple):
    """`by_cards`, given the hand and the seat, is asked only where `by_result` holds."""

    by_result: Callable[[Rules, HandResult], bool]
    by_cards: Callable[[Deal, int], bool] | None = None


class MatchFeat(NamedTuple):
    by_result: Callable[[Summary], bool]
    by_cards: Callable[[Sequence[Deal], int], bool] | None = None


class CareerFeat(NamedTuple):
    """`progress` gives the count so far after each of the matches, earliest first."""

    goal: int
    progress: Callable[[Sequence[Summary]], Iterator[int]]


def _made(rules: Rules, hand: HandResult) -> bool:
    return hand.outcome is Outcome.MADE


def _made_contract(rules: Rules, hand: HandResult) -> bool:
    return hand.outcome is Outcome.MADE and rules.has_auction


def _made_alone(rules: Rules, hand: HandResult) -> bool:
    return _made_contract(rules, hand) and not rules.teams


def _made_nil(rules: Rules, hand: HandResult) -> bool:
    return hand.outcome is Outcome.NIL_MADE


def _defended(rules: Rules, hand: HandResult) -> bool:
    return hand.outcome in (Outcome.DEFENDED, Outcome.SHUT_OUT) and hand.taken > 0


def _held(deal: Deal, seat: int) -> list[Card]:
    """What the seat played with, so after any burying."""
    return [play.card for trick in deal.tricks for play in trick.plays if play.seat == seat]


def _has_ace(deal: Deal, seat: int) -> bool:
    return any(card.rank == ACE for card in _held(deal, seat))


def _short_by(deal: Deal) -> int:
    """How many tricks the declarer's side lacks."""
    score = deal.score_so_far(deal.declarer or 0)
    return score.bid - score.taken


def _was_forced(deal: Deal, seat: int) -> bool:
    return deal.declarer == seat and deal.contract.forced


def _shut_out_two(deal: Deal, seat: int) -> bool:
    return sum(score.taken == 0 for score in deal.scores or ()) >= 2


def _ruffed_two_aces(deal: Deal, seat: int) -> bool:
    def ruffed_an_ace(trick: Trick) -> bool:
        ace, own = Card(trick.plays[0].card.suit, ACE), deal.rules.side_of(seat)
        return trick.winner == seat and any(
            p.card == ace and p.seat not in own for p in trick.plays
        )

    return seat != deal.dummy and sum(map(ruffed_an_ace, deal.tricks)) >= 2


def _ended_with_the_two(deal: Deal, seat: int) -> bool:
    last = _held(deal, seat)[-1]
    is_the_two = (last.suit, last.rank) == (deal.trump, 2)
    return is_the_two and seat != deal.dummy and deal.tricks[-1].winner == seat


def _had_few_trumps(deal: Deal, seat: int) -> bool:
    return sum(card.suit == deal.trump for card in _held(deal, seat)) <= 3


def _needed_the_last_four(deal: Deal, seat: int) -> bool:
    own = deal.rules.side_of(seat)
    return deal.declarer == seat and all(trick.winner in own for trick in deal.tricks[-4:])


def _won(match: Summary) -> bool:
    return match.won and len(match.hands) >= SHORTEST_MATCH


def _never_sank(match: Summary) -> bool:
    made = sum(hand.outcome in (Outcome.MADE, Outcome.NIL_MADE) for hand in match.hands)
    return made >= 3 and len(match.hands) >= 7 and all(hand.points >= 0 for hand in match.hands)


def _three_running(match: Summary) -> bool:
    made = [_made_contract(match.rules, hand) for hand in match.hands]
    return any(all(made[start : start + 3]) for start in range(len(made) - 2))


def _bid_exactly(match: Summary) -> bool:
    is_whole = match.status == "finished" and len(match.hands) >= _LONG_MATCH
    return is_whole and match.rules.has_own_bids and all(h.taken == h.bid for h in match.hands)


def _came_from_last(deals: Sequence[Deal], seat: int) -> bool:
    rules = deals[0].rules
    totals = [sum(d.score_so_far(n).points for d in deals[:-1]) for n in range(rules.seats)]
    return places(rules, totals)[seat] == len(rules.sides)


def _lead(match: Summary) -> int:
    return match.side_totals[0] - max(match.side_totals[1:])


def _wins(matches: Sequence[Summary]) -> Iterator[int]:
    return accumulate(int(_won(match)) for match in matches)


def _streak(matches: Sequence[Summary]) -> Iterator[int]:
    streak = 0
    for match in matches:
        if match.status == "resigned" or len(match.hands) >= SHORTEST_MATCH:
            streak = streak + 1 if match.won else 0
        yield streak


def _different(
    found_in: Callable[[Summary], set[str]],
) -> Callable[[Sequence[Summary]], Iterator[int]]:
    def progress(matches: Sequence[Summary]) -> Iterator[int]:
        found: set[str] = set()
        for match in matches:
            if _won(match):
                found |= found_in(match)
            yield len(found)

    return progress


_REGULARS = {regular.name for regular in REGULARS}


def _rival_bots(match: Summary) -> list[BotPlayer]:
    own = match.rules.side_of(match.seat)
    return [p for n, p in enumerate(match.players) if isinstance(p, BotPlayer) and n not in own]


def _regulars_against(match: Summary) -> set[str]:
    return _REGULARS & {bot.name for bot in _rival_bots(match)}


# Stored shelves know a feat by its key, so a key never changes. Each list runs from easy to hard.
HAND_FEATS = {
    "first_bid": HandFeat(lambda r, h: _made(r, h) or _made_nil(r, h)),
    "forced": HandFeat(
        lambda r, h: _made_contract(r, h) and h.bid <= (r.min_bid or 0), _was_forced
    ),
    "nil": HandFeat(_made_nil),
    "two_aces": HandFeat(lambda r, h: h.taken >= 2, _ruffed_two_aces),
    "last_nail": HandFeat(_defended, lambda d, s: _short_by(d) == 1 and d.tricks[-1].winner == s),
    "last_breath": HandFeat(
        lambda r, h: _made_contract(r, h) and h.taken == h.bid, _needed_the_last_four
    ),
    "outplayed": HandFeat(
        lambda r, h: _defended(r, h) and not r.teams and h.taken >= 5,
        lambda d, s: d.taken[s] > d.taken[d.declarer or 0],
    ),
    "sank_ten": HandFeat(
        lambda r, h: _defended(r, h) and h.bid >= 10, lambda d, s: d.has_sunk(d.declarer or 0)
    ),
    "trump_two": HandFeat(lambda r, h: h.taken >= 1, _ended_with_the_two),
    "no_ace": HandFeat(_made_contract, lambda d, s: d.declarer == s and not _has_ace(d, s)),
    "few_trumps": HandFeat(_made_alone, _had_few_trumps),
    "pair_eleven": HandFeat(lambda r, h: _made(r, h) and r.scores_as_pairs and h.bid >= 11),
    "spade_seven": HandFeat(lambda r, h: _made(r, h) and r.has_own_bids and h.bid >= 7),
    "plain_eight": HandFeat(lambda r, h: h.outcome is Outcome.COUNTED and h.taken >= 8),
    "blind_kitty": HandFeat(
        lambda r, h: _made(r, h) and r.blind_bury and h.bid >= r.trick_count - 4
    ),
    "nil_with_ace": HandFeat(_made_nil, _has_ace),
    "two_shut_out": HandFeat(_made_alone, _shut_out_two),
    "ten_alone": HandFeat(lambda r, h: _made_alone(r, h) and h.bid >= r.trick_count - 3),
    "sweep": HandFeat(lambda r, h: h.taken == r.trick_count),
    "king": HandFeat(lambda r, h: _made(r, h) and h.bid == r.trick_count),
}
MATCH_FEATS = {
    "first_win": MatchFeat(_won),
    "three_running": MatchFeat(_three_running),
    "whisker": MatchFeat(lambda m: _won(m) and 0 < _lead(m) <= m.rules.trick_points),
    "fifty_one": MatchFeat(
        lambda m: _won(m) and m.rules.scores_as_pairs and m.rules.target_score == 51
    ),
    "comeback": MatchFeat(lambda m: m.won and len(m.hands) >= _LONG_MATCH, _came_from_last),
    "never_sank": MatchFeat(lambda m: m.won and _never_sank(m)),
    "experts": MatchFeat(lambda m: _won(m) and {b.level for b in _rival_bots(m)} == {"expert"}),
    "all_in_the_red": MatchFeat(
        lambda m: _won(m) and max(m.side_totals[1:]) < 0 < m.side_totals[0]
    ),
    "two_nils": MatchFeat(lambda m: sum(h.outcome is Outcome.NIL_MADE for h in m.hands) >= 2),
    "exact": MatchFeat(_bid_exactly),
}
CAREER_FEATS = {
    "ten_wins": CareerFeat(10, _wins),
    "streak": CareerFeat(5, _streak),
    # A number of its own, so that a new game takes the feat from nobody.
    "every_game": CareerFeat(7, _different(lambda match: {match.variant})),
    "every_regular": CareerFeat(len(REGULARS), _different(_regulars_against)),
    "hundred_wins": CareerFeat(100, _wins),
    "thousand_hands": CareerFeat(1000, lambda matches: accumulate(len(m.hands) for m in matches)),
}
