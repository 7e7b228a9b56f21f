"""As much of a hand's review as skill and puzzles need: each decision's cost and kind."""

from typing import Annotated

from msgspec import Meta, Struct

from .kinds import MistakeKind, Part

# Raise it when the judge changes, and every hand is judged again.
FORMAT = 3

# No decision can swing more.
Cost = Annotated[float, Meta(ge=0, le=1000)]


class KeptDecision(Struct, omit_defaults=True, gc=False):
    move_count: int
    part: Part
    cost: Cost = 0.0
    stake: Cost = 0.0
    is_helped: bool = False
    # For a mistake: its kind, and the right cards if it makes a puzzle.
    kind: MistakeKind | None = None
    answers: str = ""


class ReviewOutline(Struct):
    format: int
    # The hand's `digest`.
    deal: str
    variant: str
    trick_worth: Annotated[float, Meta(gt=0)]
    decisions: list[KeptDecision]
