"""Made-up judged hands."""

from datetime import UTC, datetime, timedelta

from batak_desktop.bots import LEVELS
from batak_desktop.coach.review.kinds import Part
from batak_desktop.coach.review.outline import FORMAT, KeptDecision, ReviewOutline
from batak_desktop.coach.review.skill import shipped_marks
from batak_desktop.game.reviews.judgement import JudgedHand

START = datetime(2026, 3, 1, 12, tzinfo=UTC)


def judged(number, *decisions, variant="esli_ihale"):
    outline = ReviewOutline(FORMAT, f"{variant}{number}", variant, 40, list(decisions))
    return JudgedHand(
        f"match{number}/1", f"match{number}", 0, 1, START + timedelta(number), outline
    )


def played_like(level, count, variant="esli_ihale"):
    """Each hand has two tricks at stake, and loses just what that level loses."""
    cost = 20 * shipped_marks().shares[variant][LEVELS.index(level)]
    decisions = [KeptDecision(move, Part.DEFENDING, cost, 20) for move in range(4)]
    return [judged(number, *decisions, variant=variant) for number in range(count)]
