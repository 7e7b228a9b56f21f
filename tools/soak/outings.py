"""Where the monkey is taken, since chance alone would seldom get it there."""

import random
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QApplication

from batak_desktop.engine import Match
from batak_desktop.ui.kit.screen import Screen
from batak_desktop.ui.screens.review.page import ReviewPage
from batak_desktop.ui.screens.tournaments.table import DealScreen
from batak_desktop.ui.table.lesson import LessonScreen
from batak_desktop.ui.table.puzzle import PuzzleScreen
from batak_desktop.ui.table.screen import TableScreen
from tools.sample_matches import new_match, played
from tools.visitor import wait_until

from . import shortcuts
from .player import Player


class Outing(NamedTuple):
    begin: Callable[[], object]
    weight: float
    # How many actions it lasts.
    length: int


def is_table(screen: Screen) -> bool:
    """One at which cards are played. A replay is away from the table."""
    return isinstance(screen, TableScreen | PuzzleScreen)


def place_of(screen: Screen, name: str) -> str:
    """`name` is the window's for it, which is the same for most tables."""
    if isinstance(screen, LessonScreen):
        return "lesson"
    if isinstance(screen, DealScreen):
        return "tournament deal"
    if not isinstance(screen, TableScreen) or name == "practice":
        return name
    if any(player.level == "expert" for player in screen.game.about.players):
        return "against expert"
    return "several people" if len(screen.game.people) > 1 else "solo"


def to_tables(player: Player) -> list[Outing]:
    def event(almost: Callable[..., object]) -> Callable[[], None]:
        return lambda: player.tournament(almost(player.visitor.archive, player.any_variant()))  # type: ignore[arg-type]

    return [
        Outing(player.solo, 6, 200),
        Outing(player.company, 5, 250),
        Outing(lambda: player.solo("expert"), 1, 120),
        Outing(event(shortcuts.almost_a_day), 1, 120),
        Outing(event(shortcuts.almost_a_season), 1, 120),
        Outing(event(shortcuts.almost_a_challenge), 0.3, 120),
        Outing(event(shortcuts.almost_an_answer), 1, 120),
        Outing(player.lesson, 2, 120),
        Outing(player.puzzle, 4, 80),
    ]


def to_pages(player: Player, luck: random.Random) -> list[Outing]:
    visitor = player.visitor
    routes, archive = visitor.routes, visitor.archive

    def finished() -> Match:
        if matches := archive.matches.history().result().matches:
            return archive.matches.load(luck.choice(matches).id).result()
        return played(new_match(archive.profile, player.any_variant(), str(luck.random())))

    def whole_review() -> None:
        routes.review(played(new_match("", player.any_variant(), str(luck.random()))))
        page = visitor.window.current
        assert isinstance(page, ReviewPage)
        wait_until(lambda: page.reviewer.is_complete, 300)

    def results() -> None:
        routes.events.results(shortcuts.almost_a_day(archive, player.any_variant()))

    def challenged() -> None:
        shortcuts.a_housemates_challenge(archive, player.any_variant())
        routes.coffee_house()

    def code_in_hand() -> None:
        QApplication.clipboard().setText(shortcuts.a_friends_code(player.any_variant()))
        routes.events.challenges()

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
        Outing(routes.puzzles.enter, 1, 25),
        Outing(lambda: routes.match_page(finished()), 1, 20),
        Outing(whole_review, 0.3, 120),
        Outing(luck.choice((routes.rules, routes.fair_deals, routes.about)), 1, 15),
    ]
