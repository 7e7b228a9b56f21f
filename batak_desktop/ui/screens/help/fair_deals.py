"""Shows that a match's deals were fixed before its first bid, and says what that leaves open."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QVBoxLayout

from batak_desktop.engine import Match
from batak_desktop.engine.shuffle import fingerprint
from batak_desktop.game.about import about_of, clean_text
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.layouts import Panel, Part, add, column, row
from batak_desktop.ui.kit.controls.widgets import button, copy_button, label, picture_label
from batak_desktop.ui.text.language import tr

from .reading import ReadingPage


class FairDealsPage(ReadingPage):
    # Carries the rules and the seed.
    play_seed_requested = Signal(object, object)

    def __init__(self, match: Match | None) -> None:
        super().__init__(tr("Fair deals"))
        if match is not None:
            self.body.addWidget(Panel(*self._this_match(match)))
        for title, *paragraphs in _explanation():
            texts = (label(text, wrap=True) for text in paragraphs)
            add(self.body, Panel(column(label(title, "heading", wrap=True), *texts, spacing=6)))
        self.body.addStretch()

    def _this_match(self, match: Match) -> Iterator[Part]:
        yield label(tr("This match"), "heading")
        if (seed := match.seed) is None:
            text = tr("This match was recorded without a seed, so its deals cannot be checked.")
            yield label(text, wrap=True)
            return
        kept = clean_text(match.about.get("fingerprint"))
        yield _code(tr("Fingerprint"), kept or fingerprint(seed))
        if about_of(match).status == "playing":
            text = tr(
                "The seed stays hidden until the match is over, since it gives away every card."
            )
            yield label(text, "note", wrap=True)
            return
        yield _code(tr("Seed"), seed)
        again = partial(self.play_seed_requested.emit, match.rules, seed)
        play = button(tr("Play these cards again"), again, icon="play")
        yield add(_verdict(*_checked(match, seed, kept)), play)


def _checked(match: Match, seed: str, kept: str) -> tuple[bool, str]:
    """`kept` is the fingerprint from the start, if there is one."""
    if kept and kept != fingerprint(seed):
        return False, tr("The seed does not fit the fingerprint kept from the start.")
    if not match.follows_seed():
        return False, tr("The cards of this match are not those that its seed gives.")
    if kept:
        return True, tr("Checked: the seed fits the fingerprint, and every deal follows from it.")
    return True, tr(
        "Checked: every deal follows from the seed. No fingerprint was kept from the "
        "start, so compare this one with your own note."
    )


def _code(name: str, value: str) -> QVBoxLayout:
    text = QLineEdit(value)
    text.setReadOnly(True)
    text.setCursorPosition(0)
    text.setAccessibleName(name)
    copy = copy_button(tr("Copy"), lambda: value)
    copy.setAccessibleDescription(name)
    return column(row(label(name, "strong"), None, copy), text, spacing=4)


def _verdict(sound: bool, text: str) -> QHBoxLayout:
    icon, colour = ("check", theme.GOOD) if sound else ("warning", theme.BAD)
    words = label(text, wrap=True)
    words.setStyleSheet(f"color: {colour};")
    return row(picture_label(f"icons/{icon}", 28, 28, colour), (words, 1))


def _explanation() -> list[tuple[str, ...]]:
    return [
        (
            tr("How the cards are dealt"),
            tr(
                "Before a match begins, the game draws one very long random number: the seed. "
                "Every deal of the match is worked out from it. The score and your opponents' "
                "level play no part."
            ),
            tr(
                "Every seed has a fingerprint of its own. You see the fingerprint from the start, "
                "and the seed once the match is over. No other seed would fit it."
            ),
        ),
        (
            tr("What this proves"),
            tr(
                "Note the fingerprint when the match begins. If it is the same at the end and the "
                "check succeeds, every deal was fixed before the first bid. None was changed "
                "because you were winning or losing."
            ),
            tr(
                "You need not take the game's word for it: its manual prints a short program "
                "that repeats the check."
            ),
        ),
        (
            tr("What it does not prove"),
            tr(
                "That the seed was drawn at random. To be sure that nobody picked it, type a seed "
                "of your own under Set up a table."
            ),
            tr(
                "That the computer players do not see your cards. They are given only what their "
                "own seat can see, but it takes the source code to show that, not the fingerprint."
            ),
            tr("That everyone gets equally good cards. A fair shuffle has runs of bad luck too."),
        ),
    ]
