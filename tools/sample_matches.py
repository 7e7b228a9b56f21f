"""Made-up matches, for the storage tests, benchmark and soak."""

import random
from collections.abc import Iterator
from contextlib import closing
from datetime import timedelta
from itertools import islice
from pathlib import Path
from typing import Any, get_args

from msgspec.structs import replace

from batak_desktop.engine import Match, Rules
from batak_desktop.engine.position import Phase
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.game.about import About, Player, now, with_about
from batak_desktop.storage import database
from batak_desktop.storage.entry import Entry, Review, Seat
from batak_desktop.storage.household import Household, Person, Profile
from batak_desktop.storage.settings import Level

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
    players = [Player(name), *(Player(bot, level) for bot in _NAMES[: rules.seats - 1])]
    about = About.new(profile, players, rated=rated, assisted=assisted)
    return with_about(Match.start(rules, seed), about)


def shared_match(
    variant: str, people: dict[int, Profile], *, rated: bool = False, **house_rules: Any
) -> Match:
    """The first of the people starts it."""
    rules = Rules.for_variant(variant, **{"hand_count": 1, **house_rules})
    players = [Player(name, "strong") for name in ("Sevim", "Cemil", "Nermin", "Rıza")]
    for seat, profile in people.items():
        players[seat] = Player(profile.name, profile=profile.id)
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


def fill(folder: Path, count: int) -> None:
    """Stores finished matches of seven hands, a day apart or less, and reviews a tenth of them."""
    variants, levels = list(VARIANTS), get_args(Level)
    samples = [
        Entry.of(
            played(
                new_match(
                    "sample",
                    variants[n % len(variants)],
                    str(n),
                    level=levels[n % len(levels)],
                    rated=True,
                    assisted=n % 10 == 1,
                    hand_count=7,
                )
            ),
            now(),
            {"sample": Seat(0)},
        )
        for n in range(min(count, _DISTINCT))
    ]
    luck, gap = random.Random(count), timedelta(days=min(1, 2000 / max(count, 1)))
    store = database.open_store(folder)
    with closing(store.connection), store.transaction():
        household = store.people.read().joined(Household((Person("sample"),)))
        store.people.write(household)
        for n in range(count):
            sample = samples[n] if n < len(samples) else luck.choice(samples)
            summary = replace(sample.summary, id=f"{luck.getrandbits(128):032x}")
            review = Review(0, luck.uniform(0, 4), luck.uniform(3, 9), "{}")
            summary = replace(summary, date=now() - (count - n) * gap)
            record = sample.record.replace(sample.summary.id, summary.id)
            store.put(Entry({household.current.id: summary}, record))
            if n % 10 == 0:
                store.save_review(summary.id, review)
