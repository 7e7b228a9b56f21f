"""Where the monkey is taken, since chance alone would seldom get it there."""

import random
from collections.abc import Callable
from typing import NamedTuple

from batak_desktop.engine import Match
from batak_desktop.game.about import about_of
from batak_desktop.game.lowering import is_lowered
from batak_desktop.game.players import levels_of
from batak_desktop.ui.kit.screen import Screen
from batak_desktop.ui.screens.history.page import HistoryPage
from batak_desktop.ui.table.puzzle import PuzzleScreen
from batak_desktop.ui.table.screen import TableScreen
from tools.sample_matches import new_match, played

from . import shortcuts
from .errands import Errands
from .player import Player


class Outing(NamedTuple):
    begin: Callable[[], object]
    weight: float
    # How many actions it lasts.
    length: int
    # How often the bots' process fails during it.
    failing: float = 0.06


def is_table(screen: Screen) -> bool:
    """One at which cards are played. A replay is away from the table."""
    return isinstance(screen, TableScreen | PuzzleScreen)


def places_of(screen: Screen) -> list[str]:
    """Its class, and what else tells this visit from others."""
    places = [type(screen).__name__]
    if isinstance(screen, HistoryPage):
        places.append(f"history: {screen.bookmark.tab}")
    if isinstance(screen, TableScreen):
        game = screen.game
        facts = {
            game.match.deal.phase.value: True,
            "against expert": "expert" in levels_of(game.about.players),
            "several people": len(game.people) > 1,
            "practice": not game.mode.is_kept,
            "lowered": is_lowered(game.match),
            "stopped": bool(screen.loop.failure),
        }
        places += (f"table: {fact}" for fact, holds in facts.items() if holds)
    return places


def to_tables(player: Player, luck: random.Random) -> list[Outing]:
    def event(almost: Callable[..., object]) -> Callable[[], None]:
        return lambda: player.tournament(almost(player.visitor.archive, player.any_variant()))  # type: ignore[arg-type]

    def careful() -> None:
        player.solo(warn_of_mistakes=True, rated=False)

    def rated_twice() -> None:
        for _ in range(2):
            player.solo("casual", variant="klasik", house_rules={}, rated=True)
            player.visitor.settle()

    def exchange() -> None:
        archive = player.visitor.archive
        match = shortcuts.at_an_exchange(archive, with_company=luck.random() < 0.4)
        player.visitor.routes.tables.open(match)

    def last_tricks() -> None:
        archive = player.visitor.archive
        match = new_match(
            archive.profile, player.any_variant(), str(luck.random()), hand_count=luck.randint(1, 2)
        )
        shortcuts.almost_a_hand(archive, match)
        player.visitor.routes.continue_match(about_of(match).id)

    return [
        Outing(player.solo, 5, 200),
        Outing(careful, 1.5, 100),
        Outing(rated_twice, 0.7, 30),
        Outing(exchange, 2, 60),
        Outing(last_tricks, 3, 70),
        Outing(lambda: player.solo("casual"), 1.5, 70, failing=1),
        Outing(player.company, 5, 250),
        Outing(lambda: player.solo("expert"), 0.4, 100),
        Outing(event(shortcuts.almost_a_day), 1, 120),
        Outing(event(shortcuts.almost_a_season), 1, 120),
        Outing(event(shortcuts.almost_a_challenge), 0.3, 120),
        Outing(event(shortcuts.almost_an_answer), 1, 120),
        Outing(player.lesson, 2, 120),
        Outing(player.puzzle, 4, 80),
    ]


def to_pages(player: Player, errands: Errands, luck: random.Random) -> list[Outing]:
    visitor = player.visitor
    routes, archive = visitor.routes, visitor.archive

    def finished() -> Match:
        if matches := archive.matches.history().result().matches:
            return archive.matches.load(luck.choice(matches).id).result()
        return played(new_match(archive.profile, player.any_variant(), str(luck.random())))

    def results() -> None:
        routes.events.results(shortcuts.almost_a_day(archive, player.any_variant()))

    def played_twice() -> None:
        routes.events.results(shortcuts.a_day_played_twice(archive))

    def challenged() -> None:
        shortcuts.a_housemates_challenge(archive, player.any_variant())
        routes.coffee_house()

    def code_in_hand() -> None:
        errands.paste(shortcuts.a_friends_code(player.any_variant()))

    def reply_in_hand() -> None:
        errands.paste(shortcuts.a_friends_reply(archive, player.any_variant()))

    def evening() -> None:
        routes.pads.open_evening(shortcuts.an_evening(archive, player.any_variant()))

    return [
        Outing(player.pad, 3, 70),
        Outing(routes.score_pad, 2, 30),
        Outing(routes.players, 3, 30),
        Outing(routes.history, 3, 30),
        Outing(routes.set_up_table, 2, 40),
        Outing(routes.settings, 1, 40),
        Outing(routes.saved_games, 1, 15),
        Outing(routes.coffee_house, 1, 15),
        Outing(routes.events.daily, 1, 25),
        Outing(routes.events.league, 1, 25),
        Outing(code_in_hand, 1.5, 25),
        Outing(challenged, 1, 25),
        Outing(results, 1, 25),
        Outing(played_twice, 0.4, 25),
        Outing(routes.puzzles.enter, 1, 25),
        Outing(lambda: routes.match_page(finished()), 1, 20),
        Outing(errands.whole_review, 0.3, 120),
        Outing(errands.skill, 0.7, 30),
        Outing(errands.own_puzzles, 0.7, 40),
        Outing(errands.back_up, 0.7, 5),
        Outing(errands.restore, 1.2, 15),
        Outing(errands.remove_and_undo, 0.5, 10),
        Outing(errands.answer, 0.7, 25),
        Outing(reply_in_hand, 0.7, 20),
        Outing(evening, 1, 40),
        Outing(
            luck.choice((routes.rules, routes.fair_deals, routes.about, routes.shortcuts)), 1, 15
        ),
    ]
