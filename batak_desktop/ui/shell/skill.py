"""The page of skill, and the ways from it to practice and to another table."""

from batak_desktop.engine import Match
from batak_desktop.game import seating
from batak_desktop.game.players import Level
from batak_desktop.game.puzzles.selection import TOPIC_FOR
from batak_desktop.game.reviews.hands import finished_hands
from batak_desktop.game.reviews.judgement import JudgedHand
from batak_desktop.game.reviews.skills import Habit, Mistake, skills_in
from batak_desktop.game.starting import practice_game
from batak_desktop.ui.kit.controls.notice import show_notice
from batak_desktop.ui.kit.controls.overlay import cannot_open
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.screens.history.filters import HistoryBookmark
from batak_desktop.ui.screens.history.skill_page import SkillPage
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import level_name

from .places import Places


def page_of(routes: Places, bookmark: HistoryBookmark) -> SkillPage:
    def display(hands: list[JudgedHand], due: list[Mistake]) -> None:
        page.display(skills_in(hands), seating.opponents_level(services.settings), len(due))

    def remember(variant: str) -> None:
        bookmark.skill_variant = variant

    def change_table(level: Level) -> None:
        routes.preferences.change(seating.with_opponents_at(services.settings, level))
        text = tr("From your next match, your opponents' level is {level}.")
        show_notice(routes.window, text.format(level=level_name(level)))
        routes.puzzles.own.read(page, display)

    page, services = SkillPage(bookmark.skill_variant), routes.services
    judge = services.judge
    page.game_chosen.connect(remember)
    page.table_requested.connect(change_table)
    page.practice_requested.connect(lambda habit: _practise(routes, habit))
    page.own_puzzles_requested.connect(routes.puzzles.own.begin)
    page.new_game_requested.connect(routes.new_game)
    page.show_judging(judge.waiting, judge.error)
    judge.watch(page, lambda: page.show_judging(judge.waiting, judge.error))
    routes.puzzles.own.follow(page, display)
    judge.catch_up(services.archive.profile)
    return page


def _practise(routes: Places, habit: Habit) -> None:
    """Where no puzzle teaches it, the costliest such decision is played again."""

    def sit_down(match: Match) -> None:
        index = finished_hands(match, hand.seat)[hand.number - 1].deal_index
        routes.tables.sit_down(practice_game(match.rewound(index, decision.move_count), hand.seat))

    if habit.kind in TOPIC_FOR:
        routes.puzzles.practise(habit.kind)
        return
    hand, decision = habit.costliest
    match = routes.services.archive.matches.load(hand.match_id)
    when_done(match, routes.window.current, sit_down, cannot_open(routes.window))
