"""Every kind of fact that the merge must know more of than its id."""

import time

from batak_desktop.game.feats.shelf import EarnedFeats
from batak_desktop.game.pads.pad import Pad
from batak_desktop.game.puzzles.progress import PuzzleAnswer, PuzzleNote
from batak_desktop.game.reviews.judgement import JudgedHand
from batak_desktop.game.tournaments.tournament import FieldPlays, Tournament
from batak_desktop.storage.store import HOUSEHOLD, Fact, Store

from . import matches, pads, puzzles, reviews, tournaments
from .kind import Kind

_KINDS: dict[str, Kind] = {
    matches.KIND: matches.MatchKind(),
    Pad.kind: pads.PadKind(),
    Tournament.kind: tournaments.TournamentKind(),
    FieldPlays.kind: tournaments.FieldKind(),
    PuzzleNote.kind: puzzles.PuzzleKind(),
    PuzzleAnswer.kind: puzzles.AnswerKind(),
    reviews.Review.kind: reviews.ReviewKind(),
}
# These are in no backup file and are taken from none. The profiles go their own way, and the
# rest is derived.
NOT_CARRIED = (HOUSEHOLD, EarnedFeats.kind, JudgedHand.kind)
# A save may wait for this long.
_SECONDS = 0.02


def kind_of(fact: Fact) -> Kind:
    return _KINDS.get(fact.kind) or Kind()


def derive_some(store: Store) -> int:
    """Gives the number of matches that cannot be read. They are kept, and enter no list."""
    damaged, until = 0, time.monotonic() + _SECONDS
    for position, fact in store.facts("NOT is_derived LIMIT 50").items():
        store.run("UPDATE facts SET is_derived = TRUE WHERE rowid = ?", position)
        try:
            kind_of(fact).derive(store, position, fact)
        except (ValueError, RecursionError):
            damaged += fact.kind == matches.KIND
        if time.monotonic() > until:
            break
    return damaged
