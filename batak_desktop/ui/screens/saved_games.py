"""The unfinished matches: continue one, give it up, or delete it."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Protocol

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from batak_desktop.engine import Rules
from batak_desktop.engine.standings import rating_changes
from batak_desktop.game.summary import Summary
from batak_desktop.ui.kit.controls.empty_state import empty_state
from batak_desktop.ui.kit.controls.layouts import Panel, add, clear, column, discard, row
from batak_desktop.ui.kit.controls.overlay import Overlay, confirm
from batak_desktop.ui.kit.controls.page import Page
from batak_desktop.ui.kit.controls.widgets import button, icon_button, label
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.kit.speech import announce
from batak_desktop.ui.text import summary_words
from batak_desktop.ui.text.language import date, dotted, rating_number, tr
from batak_desktop.ui.text.words import game_name, hand_of

# Widgets are slow to make by the hundred.
BATCH = 20


Undo = Callable[[], object]


class Unfinished(Protocol):
    def unfinished(self) -> Future[list[Summary]]: ...
    def resign(self, match_id: str) -> object: ...
    def delete(self, match_id: str) -> Future[Undo]: ...


class SavedGamesPage(Page):
    continue_requested = Signal(str)
    new_game_requested = Signal()

    def __init__(self, matches: Unfinished) -> None:
        super().__init__(tr("Saved games"))
        self._matches = matches
        # The matches deleted here, last one last, each with what brings it back.
        self._deleted: list[tuple[Summary, Undo]] = []
        self._news = label(role="note", wrap=True)
        self.undo_button = button(tr("Undo"), self._undo, icon="undo")
        add(self.footer, (self._news, 1), self.undo_button)
        self.refresh()

    def refresh(self) -> None:
        for each in (self._news, self.undo_button):
            each.setVisible(bool(self._deleted))
        if self._deleted:
            what = summary_words.title_and_progress(self._deleted[-1][0])
            self._news.setText(tr("Deleted: {match}").format(match=what))
            self.undo_button.setAccessibleDescription(self._news.text())
        when_done(self._matches.unfinished(), self, self._show)

    def _show(self, matches: list[Summary]) -> None:
        clear(self.body)
        if matches:
            self._list = column(spacing=8)
            add(self.body, self._list, None)
            self._add(matches)
            return
        start = button(tr("New game"), self.new_game_requested.emit, "primary")
        text = tr("Every move is saved. Leave a match at any point, and it waits for you here.")
        self.body.addWidget(empty_state(tr("No unfinished matches"), text, start))
        self.offer_focus(start)

    def _add(self, matches: list[Summary]) -> None:
        panels = [self._panel(match) for match in matches[:BATCH]]
        for panel, _ in panels:
            self._list.addWidget(panel)
        if rest := matches[BATCH:]:
            more = button(tr("Show older matches"), lambda: self._add(rest))
            more.clicked.connect(lambda: discard(more))
            self._list.addWidget(more)
        self.offer_focus(panels[0][1])

    def _panel(self, match: Summary) -> tuple[Panel, QPushButton]:
        title, progress = game_name(match.rules), summary_words.progress(match)
        played = f"{date(match.date)} {match.date.astimezone():%H:%M}"
        company = summary_words.company(match) or summary_words.opponents(match)
        details = (played, company, summary_words.mark(match))
        score = summary_words.score(match)
        resume = button(tr("Continue"), lambda: self.continue_requested.emit(match.id), "primary")
        give_up = button(tr("Give up"), lambda: self._ask(match), "quiet")
        delete = icon_button("bin", tr("Delete"), lambda: self._delete(match))
        # A rated match counts from its deal, so it can only be given up.
        delete.setEnabled(not match.rated)
        for each in (resume, give_up, delete):
            each.setAccessibleDescription(f"{title}, {progress}, {score}, {played}")
        what = column(
            label(title, "heading"),
            label(dotted(*details), "note", wrap=True),
            spacing=2,
        )
        standing = column(label(score, "strong"), label(progress, "note"), spacing=2)
        return Panel(row((what, 3), (standing, 2), resume, give_up, delete)), resume

    def _ask(self, match: Summary) -> None:
        def resign() -> None:
            self._matches.resign(match.id)
            self.refresh()

        ask_to_resign(self.window(), match.rules, match.hand_number, match.rated, resign)

    def _delete(self, match: Summary) -> None:
        def deleted(undo: Undo) -> None:
            self._deleted.append((match, undo))
            self.refresh()
            announce(self, self._news.text())

        # A second click finds it gone.
        when_done(self._matches.delete(match.id), self, deleted, lambda _: self.refresh())

    def _undo(self) -> None:
        self._deleted.pop()[1]()
        self.refresh()


def ask_to_resign(
    host: QWidget, rules: Rules, hand_number: int, rated: bool, on_yes: Callable[[], object]
) -> None:
    if rated:
        text = tr("It counts as last place, and your rating falls by {points}.")
        text = text.format(points=rating_number(-rating_changes(rules, (1, 2, 3, 4))[-1]))
    else:
        text = tr("It stays in your history as resigned, and cannot be continued.")
    what = f"{game_name(rules)} · {hand_of(rules, hand_number)}"
    text = f"{what}\n\n{text}"
    confirm(host, tr("Give up this match?"), text, tr("Give up"), on_yes)


def ask_about_rated(
    host: QWidget, on_continue: Callable[[], object], on_practice: Callable[[], object]
) -> None:
    text = tr("Finish it or give it up before you start another at this level.")
    overlay = Overlay(host, tr("A rated match is waiting"), label(text, wrap=True))
    carry_on = overlay.answer(tr("Continue"), on_continue, "primary")
    overlay.open_with(None, overlay.answer(tr("Play unrated"), on_practice), main=carry_on)
