"""A challenge's code, ready to be pasted into a message."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from batak_desktop.game.household import Household
from batak_desktop.game.tournaments.challenges import challenge_of
from batak_desktop.game.tournaments.codes import write_code
from batak_desktop.game.tournaments.results import Results
from batak_desktop.ui.kit.controls.notepad import Notepad
from batak_desktop.ui.kit.controls.overlay import Overlay
from batak_desktop.ui.kit.controls.widgets import button, copy_button, label, row
from batak_desktop.ui.text.language import tr

from . import event_words


def share(host: QWidget, results: Results, household: Household) -> None:
    rules = results.tournament.rules
    code = write_code(challenge_of(results, household.settings.player_name))
    dare = tr("Batak, five deals of {game}. My lead is {lead}. Can you beat it?").format(
        game=event_words.game(rules), lead=event_words.lead(sum(results.leads), rules, True)
    )
    written = label(code, "strong", wrap=True)
    written.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    how = tr(
        "Your friend pastes it under Kahvehane, Challenge, and gets the same cards, rules and "
        "opponents. So can another player on this computer."
    )
    slip = Notepad(label(dare, wrap=True), written)
    overlay = Overlay(host, tr("Challenge a friend"), slip, label(how, "note", True), width=600)
    copy = copy_button(tr("Copy the message"), lambda: f"{dare}\n{code}")
    copy.setProperty("role", "primary")
    overlay.body.addLayout(row(None, button(tr("Close"), overlay.dismiss), copy))
    overlay.open(copy)
