"""What the tally says: the trump, the contract, and how each side stands."""

from typing import NamedTuple

from batak_desktop.engine.auction import highest_bid
from batak_desktop.engine.cards import Suit
from batak_desktop.engine.exchange import debt_due, is_amnesty
from batak_desktop.engine.position import Phase
from batak_desktop.engine.scoring import Outcome
from batak_desktop.engine.standings import side_total
from batak_desktop.game.viewpoint import Viewpoint
from batak_desktop.ui.kit.speech import sentences
from batak_desktop.ui.text import table_words
from batak_desktop.ui.text.exchange_words import amnesty, owed
from batak_desktop.ui.text.language import number, tr

from .company import Company
from .seat_facts import BidState


class SideFacts(NamedTuple):
    title: str
    total: int
    leads: bool
    # For a pair that plays a contract or defends against one.
    taken: int | None = None
    contract: int | None = None
    needs: str = ""
    standing: BidState = BidState.OPEN


class TallyFacts(NamedTuple):
    trump: Suit | None
    heading: str
    contract: str
    sides: tuple[SideFacts, ...]

    def describe(self) -> str:
        said = [self.heading, self.contract]
        for side in self.sides:
            taken = "" if side.taken is None else tr("tricks taken: {count}")
            total = tr("total: {points}").format(points=number(side.total))
            parts = (taken.format(count=side.taken), side.needs, total)
            said.append(f"{side.title}: " + ", ".join(filter(None, parts)))
        return sentences(said)


def tally_facts(seen: Viewpoint, company: Company) -> TallyFacts:
    rules = seen.rules
    totals = {side: side_total(rules, seen.totals, side[0]) for side in company.sides(rules)}
    sides = []
    for side, total in totals.items():
        leads = total == max(totals.values()) > min(totals.values())
        facts = SideFacts(company.title(side), total, leads)
        if rules.scores_as_pairs:
            facts = _in_play(facts, seen, side, side == company.ours)
        elif seen.phase is Phase.PLAYING and seen.score_so_far(side[0]).outcome is Outcome.SHUT_OUT:
            facts = facts._replace(needs=tr("needs a trick"))
        sides.append(facts)
    heading = tr("No trump yet") if seen.trump is None else table_words.trump_is(seen.trump)
    return TallyFacts(seen.trump, heading, _contract(seen, company), tuple(sides))


def _contract(seen: Viewpoint, company: Company) -> str:
    rules = seen.rules
    if seen.phase is Phase.EXCHANGING and (debt := debt_due(seen.debts, seen.given_count)):
        return owed(debt, company.names)
    if seen.declarer is not None:
        declarer = table_words.third_person(company.names, seen.declarer)
        declared = table_words.declared(seen.contract, declarer)
        is_forgiven = is_amnesty(rules, seen.hand_number)
        return f"{amnesty()} · {declared}" if is_forgiven else declared
    if not rules.has_calls:
        return tr("No bids: each trick scores")
    if rules.has_own_bids:
        bid = sum(bid or 0 for bid in seen.bids)
        return tr("Tricks bid: {count} of {total}").format(count=bid, total=rules.trick_count)
    if (highest := highest_bid(seen.calls)) is None:
        return tr("Nobody has bid")
    seat, call = highest
    return tr("Highest bid: {bid} · {name}").format(bid=call, name=company.names[seat])


def _in_play(facts: SideFacts, seen: Viewpoint, side: tuple[int, ...], ours: bool) -> SideFacts:
    # Under “Us” and “Them”, a Turkish verb says who.
    went_down = tr("sunk", "we") if ours else tr("sunk", "they")
    made_it = tr("made", "we") if ours else tr("made", "they")
    sank_them = tr("sank them", "we") if ours else tr("sank them", "they")
    contract = seen.contract
    if seen.declarer is None or contract.tricks_to_sink is None:
        return facts
    taken = contract.toward_target(side[0], seen.taken)
    sunk, made = seen.has_sunk(seen.declarer), seen.score_so_far(seen.declarer).points >= 0
    if (target := contract.target(side[0])) is not None:
        facts = facts._replace(taken=taken, contract=target)
        if sunk:
            return facts._replace(needs=went_down, standing=BidState.SUNK)
        if made:
            return facts._replace(needs=made_it, standing=BidState.REACHED)
        return facts._replace(needs=tr("{count} more to make").format(count=target - taken))
    facts = facts._replace(taken=taken)
    if sunk:
        return facts._replace(needs=sank_them, standing=BidState.REACHED)
    if not made:
        short = contract.tricks_to_sink - taken
        return facts._replace(needs=tr("{count} more to sink").format(count=short))
    if seen.score_so_far(side[0]).outcome is not Outcome.SHUT_OUT:
        return facts
    if seen.is_over:
        return facts._replace(needs=went_down, standing=BidState.SUNK)
    short = seen.rules.defenders_need - taken
    return facts._replace(needs=tr("{count} more to be safe").format(count=short))
