"""Writing on a score pad, correcting it, and undoing either."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from batak_desktop.engine import Rules
from batak_desktop.engine.rules import MAX_HANDS, short_form
from batak_desktop.game.about import now
from batak_desktop.game.players import Person

from .pad import MAX_ADJUSTMENTS, Adjustment, HandDraft, Pad, PadHand, PadLine
from .scoring import score, score_hand


class OtherGameError(ValueError):
    """The game needs other figures than those that the pad has."""


def _figures_of(rules: Rules) -> tuple[object, ...]:
    return (
        rules.seats,
        rules.trick_count,
        rules.game.calls,
        rules.game.quotas,
        rules.scores_as_pairs,
    )


class PadEditor:
    """A pad being written on. Every change is saved, and can be undone.

    A change that the engine refuses raises `ScorecardError`, and changes nothing.
    """

    def __init__(self, pad: Pad, save: Callable[[Pad], object]) -> None:
        self.scored = score(pad)
        self._save = save
        self._earlier: list[Pad] = []
        self._undone: list[Pad] = []

    @property
    def pad(self) -> Pad:
        return self.scored.pad

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def can_insert(self) -> bool:
        return len(self.pad.hands) < MAX_HANDS

    @property
    def can_adjust(self) -> bool:
        return len(self.pad.lines) - len(self.pad.hands) < MAX_ADJUSTMENTS

    def keep_draft(self, draft: HandDraft) -> None:
        """No step of its own for undo."""
        if draft != self.pad.draft:
            self._adopt(replace(self.pad, draft=draft))

    def add(self, hand: PadHand) -> None:
        self.scored.card.add(hand.bids, hand.taken)
        self._change(lines=(*self.pad.lines, hand), draft=HandDraft())

    def adjust(self, adjustment: Adjustment) -> None:
        """It goes before any lines that do not count, or it would not count either."""
        self.insert(self.scored.counted, adjustment)

    def insert(self, index: int, line: PadLine) -> None:
        self._put(index, index, line)

    def correct(self, index: int, line: PadLine) -> None:
        self._put(index, index + 1, line)

    def remove(self, index: int) -> None:
        self._put(index, index + 1)

    def hand_deal_to(self, seat: int) -> None:
        card = self.scored.card
        self._change(first_dealer=(seat - len(card.hands)) % card.rules.seats)

    def set_stopped(self, stopped: bool) -> None:
        self._change(stopped=stopped)

    def rearrange(self, rules: Rules, players: Sequence[Person]) -> None:
        """Other names or house rules, for the hands already written too."""
        pad, old = self.pad, self.scored.card.rules
        if pad.lines and _figures_of(rules) != _figures_of(old):
            raise OtherGameError
        for hand in pad.hands:
            score_hand(rules, hand)
        same_form = (rules.variant, rules.teams) == (old.variant, old.teams)
        self._change(
            table_rules=short_form(rules),
            players=tuple(players),
            first_dealer=pad.first_dealer % rules.seats,
            draft=pad.draft if same_form else HandDraft(),
        )

    def undo(self) -> None:
        self._step(self._earlier, self._undone)

    def redo(self) -> None:
        self._step(self._undone, self._earlier)

    def _put(self, start: int, end: int, *lines: PadLine) -> None:
        self._change(lines=(*self.pad.lines[:start], *lines, *self.pad.lines[end:]))

    def _step(self, source: list[Pad], other: list[Pad]) -> None:
        if source:
            other.append(self.pad)
            self._adopt(source.pop())

    def _change(self, **changes: Any) -> None:
        changed = replace(self.pad, **changes)
        if changed != self.pad:
            self._earlier.append(self.pad)
            self._undone.clear()
            self._adopt(changed)

    def _adopt(self, pad: Pad) -> None:
        scored = score(pad)
        self.scored = scored._replace(pad=replace(pad, changed=now(), is_over=scored.is_over))
        self._save(self.pad)
