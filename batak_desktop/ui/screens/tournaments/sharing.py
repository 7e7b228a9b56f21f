"""Sending a challenge: to a housemate, or as a code to be pasted into a message."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetricsF, QIcon
from PySide6.QtWidgets import QGridLayout, QWidget

from batak_desktop.game.household import Household
from batak_desktop.game.players import Person
from batak_desktop.game.tournaments.challenge_notes import CodeSent
from batak_desktop.game.tournaments.challenges import challenge_of
from batak_desktop.game.tournaments.codes import write_code
from batak_desktop.game.tournaments.results import Results
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import short_name
from batak_desktop.ui.kit.controls.layouts import add, row
from batak_desktop.ui.kit.controls.notepad import Notepad
from batak_desktop.ui.kit.controls.overlay import Overlay
from batak_desktop.ui.kit.controls.widgets import button, copy_button, label
from batak_desktop.ui.text import tournament_words
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.profile_words import portrait_of

from . import duel_words
from .live import LiveTournaments


def share(host: QWidget, results: Results, live: LiveTournaments, is_answer: bool = False) -> None:
    """It counts as sent once it is shown, since it may be copied by hand."""
    rules = results.tournament.rules
    code = write_code(challenge_of(results, live.household.current))
    title = tr("Challenge a friend")
    message = tr("Batak, five deals of {game}. My lead is {lead}. Can you beat it?")
    how = tr(
        "Your friend pastes it under Kahvehane, Challenge, plays the same cards, and gets a "
        "code to send back to you."
    )
    if is_answer:
        title = tr("Send your answer")
        message = tr("Batak, I have played your five deals of {game}. My lead is {lead}.")
        how = tr("Your friend pastes it under Kahvehane, Challenge, and sees who won.")
    message = message.format(
        game=tournament_words.game(rules),
        lead=tournament_words.lead(sum(results.leads), rules, True),
    )
    live.keep(CodeSent(results.key))
    written = label(code, "strong", wrap=True)
    written.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    slip = Notepad(label(message, wrap=True), written)
    overlay = Overlay(host, title, slip, label(how, "note", True), width=600)
    copy = copy_button(tr("Copy the message"), lambda: f"{message}\n{code}")
    copy.setProperty("role", "primary")
    overlay.open_with(None, overlay.answer(tr("Close")), main=copy)


def housemate_buttons(
    housemates: Sequence[Person], household: Household, challenge: Callable[[Person], object]
) -> QGridLayout:
    grid, metrics = QGridLayout(), QFontMetricsF(theme.font(theme.text_size()))
    grid.setSpacing(6)
    for index, housemate in enumerate(housemates):
        name = duel_words.opponent_name(housemate)
        short = short_name(name, metrics, 6 * theme.text_size())
        each = button(short, partial(challenge, housemate))
        each.setIcon(QIcon(images.picture(portrait_of(household, housemate), 96, 96)))
        each.setIconSize(QSize(1, 1) * round(1.7 * theme.text_size()))
        each.setAccessibleName(tr("Challenge {name}").format(name=name))
        grid.addWidget(each, index // 2, index % 2)
    return grid


def ask_whom(
    host: QWidget,
    housemates: Sequence[Person],
    household: Household,
    challenge: Callable[[Person], object],
    by_code: Callable[[], object],
) -> None:
    overlay = Overlay(host, tr("Whom do you challenge?"), width=600)
    faces = housemate_buttons(
        housemates, household, lambda who: overlay.then(partial(challenge, who))()
    )
    friend = overlay.answer(tr("A friend, with a code…"), by_code)
    add(overlay.body, faces, row(friend, None, overlay.answer(tr("Close"))))
    overlay.open(friend)
