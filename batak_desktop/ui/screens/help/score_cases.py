"""Every way that a hand can score under these rules, each with a result that the engine scores."""

from typing import NamedTuple

from batak_desktop.engine.rules import Rules
from batak_desktop.engine.scoring import Score
from batak_desktop.engine.variants import Scoring
from batak_desktop.ui.text.language import number, tr

from .examples import bidder_score, defender_score


class Case(NamedTuple):
    name: str
    rule: str
    score: Score


class Cases(NamedTuple):
    title: str
    cases: list[Case]
    # The house rules that bear on them.
    rules: tuple[str, ...] = ()


def arithmetic(score: Score) -> str:
    points = number(score.points, signed=True)
    if score.times <= 1 or abs(score.rate) == 1:
        return points
    bonus = f" + {score.bonus}" if score.bonus else ""
    return f"{number(score.rate)} × {score.times}{bonus} = {points}"


def score_cases(rules: Rules) -> list[Cases]:
    if rules.trick_points == 1:
        each, lost = tr("1 for each trick taken"), tr("Minus the bid")
    else:
        each, lost = tr("10 for each trick taken"), tr("Minus 10 times the bid")
    if rules.has_quotas:
        cases = [
            Case(tr("Over the quota"), tr("1 for each trick over"), bidder_score(rules, 8, 10)),
            Case(tr("Exactly the quota"), tr("No points either way"), bidder_score(rules, 5, 5)),
            Case(
                tr("Under the quota"), tr("Minus 1 for each trick short"), bidder_score(rules, 3, 1)
            ),
        ]
        return [Cases(tr("Every player"), cases)]
    if not rules.has_calls:
        counted = Case(tr("Any number of tricks"), each, bidder_score(rules, 0, 4))
        return [Cases(tr("Every player"), [counted])]
    yan = ("yan", "flat_overtrick_bonus")
    if rules.has_own_bids:
        nil = [
            Case(tr("Nil made"), tr("A fixed reward"), bidder_score(rules, 0, 0)),
            Case(tr("Nil broken"), tr("A fixed penalty"), bidder_score(rules, 0, 1)),
        ]
        return [Cases(tr("Every player"), _bid_cases(rules, 5) + nil, yan)]
    bid, pairs = max(rules.min_bid or 0, 2), rules.scores_as_pairs
    declarer = tr("The declaring pair") if pairs else tr("The declarer")
    if rules.game.scoring is Scoring.DECLARER_BID:
        declaring = Cases(declarer, _bid_cases(rules, bid), yan)
    else:
        made = each if rules.overtricks_count else tr("Only the tricks bid count")
        over = min(bid + 1, rules.trick_count)
        cases = [
            Case(tr("The bid or more"), made, bidder_score(rules, bid, over)),
            Case(tr("Fewer than the bid"), lost, bidder_score(rules, bid, bid - 1)),
        ]
        declaring = Cases(declarer, cases, ("overtricks_count", "in_ones"))
    if not rules.defenders_need:
        enough, short, lost = tr("At least one trick"), tr("No trick"), tr("Nothing is lost")
    elif rules.defenders_need == 1:
        enough, short = tr("At least one trick"), tr("No trick")
    else:
        enough, short = tr("At least two tricks"), tr("Fewer than two tricks")
    too_few = max(rules.defenders_need - 1, 0)
    defending = [
        Case(enough, each, defender_score(rules, bid, max(min(3, rules.trick_count - bid), 2))),
        Case(short, lost, defender_score(rules, bid, too_few)),
    ]
    others = tr("The other pair") if pairs else tr("Each of the others")
    return [declaring, Cases(others, defending, ("in_ones", "shutout_sinks", "defenders_min"))]


def _bid_cases(rules: Rules, bid: int) -> list[Case]:
    cases = [(tr("Exactly the bid"), tr("10 times the bid"), bid)]
    per_trick = tr("10 times the bid, plus 1 for each overtrick")
    if rules.yan is None:
        cases.append((tr("More than the bid"), per_trick, bid + 2))
    else:
        flat = tr("10 times the bid, plus {bonus}").format(bonus=rules.yan - 1)
        few = {2: tr("One over the bid"), 3: tr("One or two over the bid")}
        if rules.yan in few:
            cases.append(
                (few[rules.yan], flat if rules.flat_overtrick_bonus else per_trick, bid + 1)
            )
        sunk = tr("{yan} or more over: sunk by yan").format(yan=rules.yan)
        cases.append((sunk, tr("Minus 10 for each trick taken"), bid + rules.yan))
    cases.append((tr("Fewer than the bid"), tr("Minus 10 times the bid"), bid - 1))
    return [
        Case(name, rule, bidder_score(rules, bid, taken))
        for name, rule, taken in cases
        if taken <= rules.trick_count
    ]
