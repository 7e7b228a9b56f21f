"""Keeping the score of a table with real cards. The engine's `Scorecard` does the arithmetic."""

import random
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from batak_desktop.engine import Rules, Scorecard
from batak_desktop.engine.rules import short_form
from batak_desktop.engine.scorecard import ScoredHand
from batak_desktop.game.about import new_id, now
from batak_desktop.game.household import Household, name_key

from .pad import Jotting, Pad, PadHand, Sitter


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


def new_pad(
    rules: Rules, sitters: Sequence[Sitter], keeper: str, first_dealer: int | None = None
) -> Pad:
    """With no first dealer, one is drawn by lot."""
    dealer = random.randrange(rules.seats) if first_dealer is None else first_dealer
    return Pad(new_id(), short_form(rules), tuple(sitters), keeper, dealer, now(), now())


def scored(rules: Rules, hand: PadHand) -> ScoredHand:
    """One hand by itself. Raises `ScorecardError`."""
    return Scorecard.start(rules).add(hand.bids, hand.taken).hands[0]


class Reckoning(NamedTuple):
    """How a pad stands."""

    pad: Pad
    card: Scorecard
    # The hands that a correction has left beyond the end of the match.
    uncounted: tuple[ScoredHand, ...]

    @property
    def is_over(self) -> bool:
        return self.card.is_over or self.pad.stopped

    @property
    def dealer(self) -> int:
        """Of the next hand."""
        return (self.pad.first_dealer + len(self.card.hands)) % self.card.rules.seats

    @property
    def leaders(self) -> list[tuple[int, ...]]:
        return [side for side in self.card.rules.sides if self.card.places[side[0]] == 1]


def reckon(pad: Pad) -> Reckoning:
    card = Scorecard.start(pad.rules)
    for hand in pad.hands:
        if card.is_over:
            break
        card = card.add(hand.bids, hand.taken)
    later = pad.hands[len(card.hands) :]
    return Reckoning(pad, card, tuple(scored(card.rules, hand) for hand in later))


def rematch(pad: Pad) -> Pad:
    """The same people and rules, and the deal goes on round the table."""
    return new_pad(pad.rules, pad.sitters, pad.keeper, reckon(pad).dealer)


class OpenPad:
    """A pad being written on. Every change is saved, and can be undone.

    A change that the engine refuses raises `ScorecardError`, and changes nothing.
    """

    def __init__(self, pad: Pad, save: Callable[[Pad], object]) -> None:
        self.now = reckon(pad)
        self._save = save
        self._earlier: list[Pad] = []
        self._undone: list[Pad] = []

    @property
    def pad(self) -> Pad:
        return self.now.pad

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def jot(self, jotting: Jotting) -> None:
        """No step of its own for undo."""
        if jotting != self.pad.jotting:
            self._adopt(replace(self.pad, jotting=jotting))

    def add(self, hand: PadHand) -> None:
        self.now.card.add(hand.bids, hand.taken)
        self._change(hands=(*self.pad.hands, hand), jotting=Jotting())

    def correct(self, index: int, hand: PadHand) -> None:
        scored(self.now.card.rules, hand)
        hands = self.pad.hands
        self._change(hands=(*hands[:index], hand, *hands[index + 1 :]))

    def remove(self, index: int) -> None:
        self._change(hands=self.pad.hands[:index] + self.pad.hands[index + 1 :])

    def hand_deal_to(self, seat: int) -> None:
        card = self.now.card
        self._change(first_dealer=(seat - len(card.hands)) % card.rules.seats)

    def set_stopped(self, stopped: bool) -> None:
        self._change(stopped=stopped)

    def rearrange(self, rules: Rules, sitters: Sequence[Sitter]) -> None:
        """Other names or house rules, for the hands already written too."""
        pad, old = self.pad, self.now.card.rules
        if pad.hands and _figures_of(rules) != _figures_of(old):
            raise OtherGameError
        for hand in pad.hands:
            scored(rules, hand)
        same_form = (rules.variant, rules.teams) == (old.variant, old.teams)
        self._change(
            table_rules=short_form(rules),
            sitters=tuple(sitters),
            first_dealer=pad.first_dealer % rules.seats,
            jotting=pad.jotting if same_form else Jotting(),
        )

    def undo(self) -> None:
        self._step(self._earlier, self._undone)

    def redo(self) -> None:
        self._step(self._undone, self._earlier)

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
        stands = reckon(pad)
        self.now = stands._replace(pad=replace(pad, changed=now(), is_over=stands.is_over))
        self._save(self.pad)


def finished_pads_of(household: Household, pads: Iterable[Pad]) -> list[Pad]:
    """Those that the current profile sat at or kept, and those whose people have all gone."""

    def is_own(pad: Pad) -> bool:
        people = {profile.id for profile in map(household.find, pad.profiles) if profile}
        return not people or household.current.id in people

    own = [pad for pad in pads if pad.is_over and is_own(pad)]
    return sorted(own, key=lambda pad: pad.started, reverse=True)


def known_sitters(household: Household, pads: Iterable[Pad]) -> list[Sitter]:
    """The profiles, then the guests of these pads."""
    guests = (Sitter(sitter.name) for pad in pads for sitter in pad.sitters)
    known: dict[str, Sitter] = {}
    for sitter in (*(Sitter(each.name, each.id) for each in household.profiles), *guests):
        if sitter.name:
            known.setdefault(name_key(sitter.name), sitter)
    return list(known.values())
