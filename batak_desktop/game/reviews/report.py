"""What `batak review` prints. It judges in this process, and so loads NumPy."""

from typing import Any

from batak_desktop.bots.process.serve import use_one_thread
from batak_desktop.coach.review.findings import Finding
from batak_desktop.coach.review.hands import run
from batak_desktop.coach.review.kept import outline
from batak_desktop.coach.review.skill import cost_of, skill_of
from batak_desktop.engine import Match

from .hands import finished_hands


def report_of(match: Match, seat: int) -> dict[str, Any]:
    use_one_thread()
    reviews = {hand.number: run(hand.review()) for hand in finished_hands(match, seat)}
    skill = skill_of(match.rules.variant, (cost_of(outline(each)) for each in reviews.values()))
    hands = [
        {
            "hand": number,
            "decisions": len(review.judged),
            "cost": round(review.cost, 2),
            "mistakes": list(map(_mistake, review.mistakes)),
        }
        for number, review in reviews.items()
    ]
    level = skill.level if skill else None
    return {"variant": match.rules.variant, "seat": seat, "hands": hands, "level": level}


def as_text(report: dict[str, Any]) -> str:
    lines = [f"{report['variant']}, seat {report['seat']}", "hand  decisions     cost"]
    for hand in report["hands"]:
        lines.append(f"{hand['hand']:>4}{hand['decisions']:>11}{hand['cost']:>9.2f}")
        lines += (
            f"      move {each['move']}: {each['made']}, where {each['better']} "
            f"was better by {each['cost']:.2f}"
            for each in hand["mistakes"]
        )
    return "\n".join([*lines, f"level: {report['level'] or 'none can be named yet'}"])


def _mistake(finding: Finding) -> dict[str, object]:
    return {
        "move": finding.decision.move_count + 1,
        "made": " ".join(map(str, finding.worse)),
        "better": " ".join(map(str, finding.better)),
        "cost": round(finding.cost, 2),
        "kind": finding.kind,
    }
