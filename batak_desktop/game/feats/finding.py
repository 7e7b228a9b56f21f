"""Finds the feats of one match as it is stored, and a profile's shelf from its results."""

from collections.abc import Iterable

from msgspec.structs import replace

from batak_desktop.engine import Match
from batak_desktop.engine.match import scored_deals
from batak_desktop.game.about import is_copy

from ..summary import Summary
from .catalogue import CAREER_FEATS, HAND_FEATS, MATCH_FEATS
from .shelf import Earned, EarnedFeats


def _counts(result: Summary) -> bool:
    return result.status != "playing" and not (
        result.assisted or result.absent or is_copy(result.id)
    )


def with_feats(result: Summary, match: Match) -> Summary:
    if not _counts(result):
        return result
    deals, seat = [match.deals[index] for index in scored_deals(match)], result.seat
    found: list[tuple[str, int | None]] = []
    for feat, (by_result, by_cards) in HAND_FEATS.items():
        for index, hand in enumerate(result.hands):
            if by_result(result.rules, hand) and (not by_cards or by_cards(deals[index], seat)):
                found.append((feat, index))
                break
    for feat, (by_summary, by_deals) in MATCH_FEATS.items():
        if by_summary(result) and (not by_deals or by_deals(deals, seat)):
            found.append((feat, None))
    return replace(result, feats=tuple(found))


def shelf_of(results: Iterable[Summary], before: EarnedFeats) -> EarnedFeats:
    """What was on it `before` stays, since a restore may slip a loss into a streak."""
    matches = sorted(filter(_counts, results), key=lambda match: (match.date, match.id))
    ids = {match.id for match in matches}
    earned = {feat: it for feat, it in before.earned.items() if it.match_id in ids}
    first = {feat: (match, hand) for match in reversed(matches) for feat, hand in match.feats}
    earned |= {feat: Earned(match.id, match.date, hand) for feat, (match, hand) in first.items()}
    progress = {}
    for feat, career in CAREER_FEATS.items():
        best = 0
        for match, count in zip(matches, career.progress(matches), strict=True):
            best = max(best, count)
            if count >= career.goal:
                earned[feat] = Earned(match.id, match.date)
                break
        progress[feat] = min(best, career.goal)
    return EarnedFeats(earned=earned, progress=progress)
