"""What a backup would add, and adding it."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from batak_desktop.game.household import Household, Profile

from . import merge
from .contents import Contents
from .database.writer import Writer
from .facts.kind import Category
from .facts.kinds import kind_of
from .seasons import kept_whole
from .store import Fact, Store
from .who_is_who import Who, joined, proposed

# So many facts at a time, so that a save never waits for long.
_BATCH = 25


class IncomingProfile(NamedTuple):
    """A profile of the backup's."""

    theirs: Profile
    # Who they are here. None is somebody new.
    ours: Profile | None
    added: dict[Category, int]


class RestorePlan(NamedTuple):
    contents: Contents
    arrivals: list[IncomingProfile]
    # Pads at which none of them sat.
    other_pads: int
    # Matches and pads that went another way there, and are kept beside ours.
    copies: int

    @property
    def who(self) -> Who:
        return {each.theirs.id: each.ours.id if each.ours else None for each in self.arrivals}


def plan(writer: Writer, contents: Contents, who: Who | None = None) -> RestorePlan:
    """Changes nothing. Unless it is said who is who, that is proposed."""
    contents = contents._replace(facts=[*contents.doubtful, *contents.facts], doubtful=())
    here = writer.read(Store.household).result()
    is_unused = writer.read(merge.is_unused).result()
    coming = merge.newcomers(here, contents, is_unused)
    who = proposed(here, coming) if who is None else who
    after, renamed = joined(here, coming, who, is_unused)
    added: defaultdict[tuple[str, Category], set[str]] = defaultdict(set)
    copies = 0
    for batch in _batches(_to_take(writer, contents, after, renamed)):
        decisions = writer.read(partial(_decide, facts=batch)).result()
        for fact, decision in zip(batch, decisions, strict=True):
            shown = decision.fact or fact
            if counted := kind_of(shown).counted_as(shown):
                copies += decision.is_copy
                seated = {
                    each.id for each in map(after.find, kind_of(shown).profiles(shown)) if each
                }
                # Someone who comes back finds the matches that others have kept.
                back = {each for each in seated if not (here.find(each) or renamed)}
                for profile in (seated or {""}) if decision.fact else back:
                    added[profile, counted[0]].add(counted[1])

    def arrival(them: Profile) -> IncomingProfile:
        own = after.id_of(renamed.get(them.id, them.id))
        counts = {each: len(added[own, each]) for each in Category if added[own, each]}
        return IncomingProfile(them, here.find(who.get(them.id) or ""), counts)

    arrivals = list(map(arrival, coming.profiles))
    return RestorePlan(
        contents._replace(household=coming), arrivals, len(added["", Category.PADS]), copies
    )


def carry_out(writer: Writer, chosen: RestorePlan, on_progress: Callable[[float], object]) -> None:
    coming, who = chosen.contents.household, chosen.who
    renamed = writer.write(lambda store: merge.join(store, coming, who)).result()
    facts = _to_take(writer, chosen.contents, writer.household, renamed)
    moved: dict[str, str] = {}
    for number, batch in enumerate(_batches(facts)):
        on_progress(number * _BATCH / len(facts))
        writer.write(partial(merge.take, facts=batch, moved=moved)).result()
        writer.read(Store.underived).result()


def _to_take(
    writer: Writer, contents: Contents, household: Household, renamed: dict[str, str]
) -> list[Fact]:
    facts = merge.as_ours(contents, household, renamed)
    return writer.read(partial(kept_whole, facts=facts)).result()


def _decide(store: Store, facts: list[Fact]) -> list[merge.MergeStep]:
    return [merge.decide(store, fact) for fact in facts]


def _batches(facts: list[Fact]) -> Iterator[list[Fact]]:
    return (facts[start : start + _BATCH] for start in range(0, len(facts), _BATCH))
