"""Long ways through the window, of which chance alone would take only the first step."""

import random
from functools import partial

from PySide6.QtWidgets import QApplication

from batak_desktop.game.reviews.judgement import JudgedHand
from batak_desktop.ui.screens.history.filters import HistoryBookmark
from batak_desktop.ui.screens.profiles.portraits import PortraitButton
from batak_desktop.ui.screens.review.page import ReviewPage
from tools.sample_matches import new_match, played
from tools.visitor import wait_until

from . import shortcuts
from .gestures import Gestures
from .player import Player


class Errands:
    def __init__(self, player: Player, gestures: Gestures, luck: random.Random) -> None:
        self._player, self._by, self._luck = player, gestures, luck
        self._visitor = visitor = player.visitor
        self._window, self._routes, self._archive = visitor.window, visitor.routes, visitor.archive

    def _press(self, *texts: str) -> None:
        for text in texts:
            wait_until(partial(self._by.named, text), 20)
            self._by.use(self._by.named(text)[0])

    def back_up(self) -> None:
        self._routes.settings()
        self._press("Back up…")
        self._by.answer_popups(carefully=True)
        self._press("OK")

    def restore(self) -> None:
        """Half the time, the monkey is left to say who is who."""
        self._routes.settings()
        self._press("Restore…")
        self._by.answer_popups(carefully=True)
        wait_until(lambda: self._by.named("Restore"))
        if self._luck.random() < 0.5:
            self._press("Restore", "OK")

    def remove_and_undo(self) -> None:
        self._routes.players()
        if self._luck.random() < 0.7:
            self._by.use(self._luck.choice(self._window.current.findChildren(PortraitButton)[:-1]))
        archive, before = self._archive, self._archive.household
        self._press("Remove this player…", "Remove", "Undo")
        wait_until(lambda: len(archive.household.profiles) == len(before.profiles), 20)
        for each in before.profiles:
            was, now = before.profile(each.id), archive.household.profile(each.id)
            assert now == was, f"undoing a removal has made {was} into {now}"

    def whole_review(self) -> None:
        self._routes.review(played(new_match("", self._player.any_variant(), self._seed())))
        page = self._window.current
        assert isinstance(page, ReviewPage)
        wait_until(lambda: page.reviewer.is_complete, 300)

    def skill(self) -> None:
        archive, judge = self._archive, self._routes.services.judge
        match = played(new_match(archive.profile, self._player.any_variant(), self._seed()))
        archive.matches.save(match)
        judge.catch_up(archive.profile)
        self._visitor.settle()
        wait_until(lambda: not judge.waiting, 300)
        if (hands := archive.documents.all(JudgedHand).result()) and len(hands) < 20:
            shortcuts.judged_many_times(archive, self._luck.choice(hands))
        self._routes.records.history(HistoryBookmark("skill"))

    def own_puzzles(self) -> None:
        self.skill()
        self._routes.puzzles.own.begin()
        self._visitor.settle()

    def paste(self, code: str) -> None:
        QApplication.clipboard().setText(code)
        self._routes.events.challenges()
        self._visitor.settle()
        if self._luck.random() < 0.7:
            self._press("Paste")

    def answer(self) -> None:
        """A friend's challenge is played through, and its reply is due."""
        played = shortcuts.an_answer(self._archive, self._player.any_variant())
        self._routes.events.results(played)

    def _seed(self) -> str:
        return str(self._luck.random())
