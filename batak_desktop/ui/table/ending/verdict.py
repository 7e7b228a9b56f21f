"""Who made it or sank, and by how much."""

from collections.abc import Sequence

from batak_desktop.engine import Rules
from batak_desktop.engine.contract import Contract
from batak_desktop.engine.scoring import Outcome, Score
from batak_desktop.engine.standings import counted_with
from batak_desktop.game.great_moments import GreatMoment, MomentKind
from batak_desktop.ui.kit.speech import sentences
from batak_desktop.ui.table.scene.banner import Moment
from batak_desktop.ui.table.scene.company import Company
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.score_words import side_name
from batak_desktop.ui.text.table_words import third_person, trick_taken


def great_words(moment: GreatMoment, rules: Rules, company: Company) -> Moment:
    headline = {
        MomentKind.ALL_TRICKS: tr("All {count} tricks!").format(count=rules.trick_count),
        MomentKind.NIL: tr("Nil made!"),
        MomentKind.SUNK_ON_LAST_CARD: tr("Sunk on the last card!"),
        MomentKind.COMEBACK: tr("What a comeback!"),
    }[moment.kind]
    names = ", ".join(company.names[seat] for seat in moment.seats)
    if moment.kind is MomentKind.SUNK_ON_LAST_CARD:
        names = trick_taken(third_person(company.names, moment.seats[0]))
    return Moment(headline, names, great=True)


def headed_by(
    verdict: Moment, moment: GreatMoment | None, rules: Rules, company: Company
) -> Moment:
    """With the great moment, if there was one, at its head."""
    if moment is None:
        return verdict
    great = great_words(moment, rules, company)
    # Of several nils, or another seat's, the verdict would not say whose it was.
    headline = (
        f"{great.detail}: {great.headline}" if moment.kind is MomentKind.NIL else great.headline
    )
    return Moment(headline, sentences(verdict[:2]), verdict.bad, great=True)


def hand_verdict(
    contract: Contract, scores: Sequence[Score], company: Company, you: int | None
) -> Moment:
    """The contract's fate, unless the player's own is the greater news."""
    rules, declarer = contract.rules, contract.declarer
    seats = range(rules.seats)
    if rules.has_quotas:
        seat = max(seats, key=lambda seat: scores[seat].points) if you is None else you
        return Moment(fate(rules, scores, seat, company), bad=scores[seat].points < 0)
    sunk = [seat for seat in seats if scores[seat].sank]
    if not rules.has_calls:
        seat = max(seats, key=lambda seat: scores[seat].taken) if you is None else you
    elif you is not None and (declarer is None or you in sunk):
        seat = you
    elif declarer is not None:
        seat = declarer
    elif sunk:
        seat = sunk[0]
    else:
        return Moment(tr("Nobody sank"))
    told = counted_with(rules, seat)
    others = ", ".join(company.names[other] for other in sunk if other not in told)
    also = tr("Also sunk: {names}.") if seat in sunk else tr("Sunk: {names}.")
    detail = [margin(contract, scores[seat]), also.format(names=others) if others else ""]
    if declarer is not None and declarer not in (*told, *sunk):
        detail.insert(1, f"{fate(rules, scores, declarer, company)}.")
    return Moment(fate(rules, scores, seat, company), " ".join(filter(None, detail)), you in sunk)


def _against_quota(score: Score, name: str | None) -> str:
    if score.points > 0:
        text = tr("{name} took {count} over") if name else tr("You took {count} over")
    elif score.points < 0:
        text = tr("{name} fell {count} short") if name else tr("You fell {count} short")
    else:
        text = tr("{name} met the quota") if name else tr("You met your quota")
    return text.format(name=name, count=abs(score.points))


def fate(rules: Rules, scores: Sequence[Score], seat: int, company: Company) -> str:
    score, name = scores[seat], third_person(company.names, seat)
    if rules.has_quotas:
        return _against_quota(score, name)
    sank = score.sank
    if score.outcome in (Outcome.COUNTED, Outcome.DEFENDED):
        text = tr("{name} took {count}") if name else tr("You took {count}")
        if rules.scores_as_pairs:
            text, name = tr("{name} took {count}"), side_name(company.names, rules.side_of(seat))
    elif not rules.scores_as_pairs:
        if name:
            text = tr("{name} sank") if sank else tr("{name} made it")
        else:
            text = tr("You sank") if sank else tr("You made it")
    elif company.ours is None:
        text = tr("{name} sank") if sank else tr("{name} made it")
        name = side_name(company.names, rules.side_of(seat))
    elif seat in company.ours:
        text = tr("We sank") if sank else tr("We made it")
    else:
        text = tr("They sank") if sank else tr("They made it")
    return text.format(name=name, count=score.taken)


def margin(contract: Contract, score: Score) -> str:
    made = tr("{bid}, took {taken}: {count} to spare.")
    text = {
        Outcome.MADE: made if score.taken > score.bid else tr("{bid}, and took exactly {taken}."),
        Outcome.SUNK: tr("{bid}, took {taken}: {count} short."),
        Outcome.YAN: tr("{bid}, took {taken}: {count} over, and sunk by yan."),
        Outcome.NIL_MADE: tr("Bid nil, and took nothing."),
        Outcome.NIL_SUNK: tr("Bid nil, but took {taken}."),
        Outcome.SHUT_OUT: tr("A defender needs {needed}, and took {taken}."),
    }.get(score.outcome, "")
    bid = (
        tr("Forced to {tricks}")
        if contract.forced
        else tr("Bid {tricks}", "before the tricks taken")
    )
    return text.format(
        bid=bid.format(tricks=score.bid),
        taken=score.taken,
        count=abs(score.taken - score.bid),
        needed=contract.rules.defenders_need,
    )
