"""Taking facts in, from a backup, a file, a damaged database or an older release. It only adds.

It decides by what the facts hold, never by a clock or a count of writes.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from batak_desktop.game.about import copy_id, is_copy
from batak_desktop.game.household import Household, Profile

from .contents import Contents
from .facts import matches, reviews
from .facts.kinds import NOT_CARRIED, kind_of
from .seasons import kept_whole
from .store import Fact, Store
from .who_is_who import Who, joined, proposed


class MergeStep(NamedTuple):
    # The id under which its moves are here, or will be.
    id: str
    # What is to be written, if anything.
    fact: Fact | None = None
    # The position of the unfinished fact that moves on.
    replaces: int | None = None
    # It has gone another way than what is here.
    is_copy: bool = False


class Added(NamedTuple):
    matches: int
    anything: bool


def decide(store: Store, coming: Fact, is_own: bool = False) -> MergeStep:
    """A fact that `is_own` is from this folder's backups, so giving up there counts here too."""
    kind = kind_of(coming)
    versions = kind.versions(store, coming)
    if not any(is_copy(coming.id) or each.id == coming.id for each in versions.values()):
        return MergeStep(coming.id, coming)
    for here in versions.values():
        if here.body == coming.body:
            return MergeStep(here.id)
    if (moves := _moves(coming)) is None:
        return MergeStep(coming.id)
    lines = {position: _moves(here) for position, here in versions.items()}
    for position, line in lines.items():
        here = versions[position]
        goes_on = (
            is_own and here.id == coming.id and line is not None and moves[: len(line)] == line
        )
        if goes_on and kind.has_ended(coming) and not kind.has_ended(here):
            return MergeStep(here.id, coming, position)
        if line is not None and line[: len(moves)] == moves:
            return MergeStep(here.id)
    for position, line in lines.items():
        here = versions[position]
        if line is None and here.id == coming.id:
            return MergeStep(here.id, coming, position)
        if line is not None and moves[: len(line)] == line and (on := kind.moved_on(here, coming)):
            return MergeStep(here.id, on, position)
    name = copy_id(coming.id, coming.body)
    return MergeStep(name, kind.as_copy(coming, name), is_copy=True)


def _moves(fact: Fact) -> Sequence[object] | None:
    try:
        return kind_of(fact).moves(fact)
    except (ValueError, RecursionError):
        return None


def take(
    store: Store, facts: Iterable[Fact], moved: dict[str, str], is_own: bool = False
) -> list[MergeStep]:
    """`moved` gathers the ids that matches have here, so that their reviews can follow."""
    decisions = []
    for fact in facts:
        if not is_own:
            fact = kind_of(fact).as_carried(fact)
        if fact.kind == reviews.Review.kind:
            match_id = reviews.match_of(fact)
            fact = reviews.for_match(fact, moved.get(match_id, match_id))
        decisions.append(decision := decide(store, fact, is_own))
        if fact.kind == matches.KIND:
            moved[fact.id] = decision.id
        if decision.fact:
            position = store.before_all() if decision.replaces is None else decision.replaces
            store.put(decision.fact, position, is_derived=False)
    return decisions


def newcomers(here: Household, contents: Contents, is_unused: bool) -> Household:
    """The profiles that come in, with one for whatever would otherwise be nobody's."""
    coming, used = contents.household, set[str]()
    for fact in _carried(contents):
        ids = kind_of(fact).profiles(fact)
        is_personal = fact.owner or fact.kind == matches.KIND
        if ids and is_personal and not any(here.find(each) or coming.find(each) for each in ids):
            coming = coming.with_profile(Profile(ids[0]))
        used.update(map(coming.id_of, ids))
    if is_unused:
        return coming
    # Somebody who has no name and has never played is nobody yet.
    return Household.of(coming.profile(p.id) for p in coming.profiles if p.name or p.id in used)


def join(store: Store, coming: Household, who: Who) -> dict[str, str]:
    """Gives the ids that must change in what comes in."""
    before = store.household()
    after, renamed = joined(before, coming, who, is_unused(store))
    store.put_household(after)
    for name in (each for profile in after.profiles for each in profile.ids):
        if not before.find(name):
            # They may have a seat in a match that is here already.
            sat = "UPDATE facts SET is_derived = FALSE WHERE kind = ? AND instr(body, ?)"
            store.run(sat, matches.KIND, name)
    return renamed


def as_ours(contents: Contents, household: Household, renamed: dict[str, str]) -> list[Fact]:
    """The facts under our profiles' ids, in the order in which they are to be taken."""
    facts = []
    for fact in _carried(contents):
        if renamed and renamed.keys() & kind_of(fact).profiles(fact):
            fact = kind_of(fact).renamed(fact, renamed)
        facts.append(replace(fact, owner=household.id_of(fact.owner)))
    # Each goes before all others, so the latest is taken first. What refers to a fact follows it.
    facts.reverse()
    return sorted(facts, key=lambda fact: (kind_of(fact).turn, is_copy(fact.id)))


def merge_all(store: Store, sources: Iterable[Contents]) -> Added:
    """A folder's own databases and backups. What is damaged comes after all that is sound."""
    sound = list(sources)
    doubtful = [Contents(Household(), list(each.doubtful)) for each in sound if each.doubtful]
    written: list[Fact] = []
    for contents in sound:
        # Known first, since a damaged source may have facts of profiles that only the next has.
        named = Household.of(each for each in contents.household.profiles if each.name)
        join(store, named, proposed(store.household(), named))
    for contents in sound + doubtful:
        coming = newcomers(store.household(), contents, is_unused(store))
        renamed = join(store, coming, proposed(store.household(), coming))
        facts = kept_whole(store, as_ours(contents, store.household(), renamed))
        decisions = take(store, facts, {}, is_own=True)
        written += (each.fact for each in decisions if each.fact)
    added = {fact.id for fact in written if fact.kind == matches.KIND}
    return Added(len(added), bool(written))


def _carried(contents: Contents) -> list[Fact]:
    return [fact for fact in contents.facts if fact.kind not in NOT_CARRIED]


def is_unused(store: Store) -> bool:
    """Whether its one profile has no name and has never played."""
    profiles = store.household().profiles
    others = ", ".join("?" * len(NOT_CARRIED))
    played = store.run(f"SELECT 1 FROM facts WHERE kind NOT IN ({others}) LIMIT 1", *NOT_CARRIED)
    return len(profiles) == 1 and not (profiles[0].name or played)
