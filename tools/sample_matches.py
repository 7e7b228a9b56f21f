"""Made-up matches, for the storage tests, benchmark and soak."""

import random
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import timedelta
from itertools import islice
from pathlib import Path
from typing import Any, get_args

from msgspec.structs import replace

from batak_desktop.engine import Match, Rules
from batak_desktop.engine.position import Phase
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.game.about import About, now, with_about
from batak_desktop.game.feats.finding import with_feats
from batak_desktop.game.household import Household, Profile
from batak_desktop.game.players import BotPlayer, Level, Person, Player
from batak_desktop.game.summary import summarise
from batak_desktop.storage.database.opening import open_on_disk
from batak_desktop.storage.facts.matches import fact_of, put_result
from batak_desktop.storage.facts.reviews import Review, ReviewKind, review_id
from batak_desktop.storage.store import Fact, Store

_NAMES = ("Cemil", "Nermin", "Kemal")
_DISTINCT = 40


def new_match(
    profile: str,
    variant: str = "klasik",
    seed: str = "sample",
    *,
    name: str = "",
    level: str = "strong",
    rated: bool = False,
    assisted: bool = False,
    **house_rules: Any,
) -> Match:
    rules = Rules.for_variant(variant, **{"hand_count": 1, **house_rules})
    players: list[Player] = [
        Person(name),
        *(BotPlayer(bot, level) for bot in _NAMES[: rules.seats - 1]),
    ]
    about = About.new(profile, players, rated=rated, assisted=assisted)
    return with_about(Match.start(rules, seed), about)


def shared_match(
    variant: str, people: dict[int, Profile], *, rated: bool = False, **house_rules: Any
) -> Match:
    """The first of the people starts it."""
    rules = Rules.for_variant(variant, **{"hand_count": 1, **house_rules})
    names = ("Sevim", "Cemil", "Nermin", "Rıza")
    players: list[Player] = [BotPlayer(name, "strong") for name in names]
    for seat, profile in people.items():
        players[seat] = Person(profile.name, profile.id)
    about = About.new(next(iter(people.values())).id, players[: rules.seats], rated=rated)
    return with_about(Match.start(rules, "shared"), about)


def states(match: Match) -> Iterator[Match]:
    """Every later state to the end. The moves follow from the position, wherever it starts."""
    while not match.is_over:
        if match.actor is None:
            match = match.next_deal()
        else:
            luck = random.Random(f"{match.seed} {len(match.deals)} {len(match.deal.moves)}")
            moves = match.legal_moves()
            # Bids are kept low, so that some are made.
            if match.deal.phase is Phase.BIDDING:
                moves = (*moves[:1] * 3, *moves[:2]) if match.rules.has_auction else moves[:5]
            match = match.play(luck.choice(moves))
        yield match


def played(match: Match, moves: int | None = None) -> Match:
    """So many steps on, or at its end."""
    return [match, *islice(states(match), moves)][-1]


@contextmanager
def filling(folder: Path) -> Iterator[tuple[Store, str]]:
    """The folder's store in one transaction, and the id of its first profile."""
    folder.mkdir(parents=True, exist_ok=True)
    store = open_on_disk(folder, Household((Profile("sample"),))).store
    with closing(store), store.transaction():
        yield store, store.household().current.id


class Sample:
    """A finished match that is replayed once, however many are made from it."""

    def __init__(self, match: Match) -> None:
        self._fact = fact_of(match)
        self._result = with_feats(summarise(match, now()), match)

    def store_as(self, store: Store, profile: str, **changes: Any) -> None:
        result = replace(self._result, **changes)
        body = self._fact.body.replace(self._fact.id, result.id)
        put_result(store, profile, store.put(replace(self._fact, id=result.id, body=body)), result)


def fill(folder: Path, count: int) -> None:
    """Stores finished matches of seven hands, a day apart or less, and reviews a tenth of them."""
    variants, levels = list(VARIANTS), get_args(Level)
    luck, gap = random.Random(count), timedelta(days=min(1, 2000 / max(count, 1)))
    with filling(folder) as (store, profile):
        starts = (
            new_match(
                profile,
                variants[n % len(variants)],
                str(n),
                level=levels[n % len(levels)],
                rated=True,
                assisted=n % 10 == 1,
                hand_count=7,
            )
            for n in range(min(count, _DISTINCT))
        )
        samples = [Sample(played(start)) for start in starts]
        for n in range(count):
            sample = samples[n] if n < len(samples) else luck.choice(samples)
            name = f"{luck.getrandbits(128):032x}"
            sample.store_as(store, profile, id=name, date=now() - (count - n) * gap)
            review = Review(review_id(name, 0, 0), luck.uniform(0, 4), luck.uniform(3, 9), "{}")
            if n % 10 == 0:
                fact = Fact.of(review, "")
                ReviewKind().derive(store, store.put(fact), fact)
