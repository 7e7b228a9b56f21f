"""What the table lays over itself: the score sheet, the last trick, the auction, a stoppage."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from batak_desktop.bots.process.worker import PLAIN_LEVEL
from batak_desktop.engine import Match
from batak_desktop.engine.tricks import Trick
from batak_desktop.game.viewpoint import Viewpoint
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import CENTRE
from batak_desktop.ui.kit.controls.layouts import column, floating, row
from batak_desktop.ui.kit.controls.overlay import Overlay
from batak_desktop.ui.kit.controls.widgets import ShortLabel, copy_button, label, picture_label
from batak_desktop.ui.kit.sheet.score_sheet import ScoreSheet
from batak_desktop.ui.kit.speech import sentences
from batak_desktop.ui.text import spoken_words, table_words, words
from batak_desktop.ui.text.failure_words import cause_text, remedy_text
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import level_name


def show_score_sheet(
    host: QWidget,
    match: Match,
    seen: Viewpoint,
    names: Sequence[str],
    on_replay: Callable[[int], object] | None,
) -> Overlay:
    sheet = ScoreSheet(match)
    title = " · ".join((tr("Score sheet"), words.hand_of(match.rules, match.hand_number)))
    overlay = Overlay(host, title, sheet, width=760)
    sheet.setAccessibleDescription(sentences(spoken_words.score(seen, names)))
    overlay.body.setSpacing(8)
    if not on_replay or sheet.chosen_deal is None:
        return overlay.open_to_read(None)
    replay = overlay.answer(tr("Replay hand"), lambda: on_replay(sheet.chosen_deal or 0))
    sheet.hand_chosen.connect(replay.click)
    return overlay.open_to_read(replay, None)


def show_last_trick(
    host: QWidget, trick: Trick, names: Sequence[str], four_colour: bool
) -> Overlay:
    """In the order played, with the winner framed."""
    cards, width = row(spacing=6), 7 * theme.text_size()
    for seat, card in trick.plays:
        won = seat == trick.winner
        face = picture_label(
            images.card_name(card, four_colour), width, round(images.CARD_RATIO * width)
        )
        face.setAccessibleName(f"{names[seat]}: {words.card_name(card)}")
        name = ShortLabel(names[seat], "strong" if won else "note", centred=True)
        slot = floating(column(face, name, spacing=4, margin=8), is_framed=won)
        slot.setAccessibleDescription(face.accessibleName())
        cards.addWidget(slot, 0, CENTRE)
    taken = table_words.trick_taken(table_words.third_person(names, trick.winner))
    return Overlay(host, tr("Last trick"), cards, width=560).open_to_read(label(taken), None)


def show_auction(host: QWidget, seen: Viewpoint, names: Sequence[str]) -> Overlay:
    """A column for each seat, in order of speaking."""
    columns, seats = row(spacing=6), seen.rules.seats
    for seat in ((seen.first_speaker + step) % seats for step in range(seats)):
        calls = [words.move_name(call) for speaker, call in seen.calls if speaker == seat]
        name = ShortLabel(names[seat], "strong" if seat == seen.declarer else "note", centred=True)
        said = label("\n".join(calls) or "–", "heading")
        said.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        lines = column(name, said, spacing=4, margin=8)
        lines.setAlignment(Qt.AlignmentFlag.AlignTop)
        columns.addWidget(floating(lines, is_framed=seat == seen.declarer), 1)
    outcome = ""
    if seen.declarer is not None:
        declarer = table_words.third_person(names, seen.declarer)
        outcome = table_words.declared(seen.contract, declarer)
        if seen.contract.forced:
            outcome = table_words.forced(seen.contract.bid, declarer)
    return Overlay(host, tr("Who bid what"), columns, width=520).open_to_read(label(outcome), None)


def show_stoppage(
    host: QWidget,
    error: BaseException,
    try_again: Callable[[], object],
    go_lower: Callable[[], object] | None = None,
) -> None:
    cause = label(f"{cause_text(error)} {remedy_text(error)}", wrap=True)
    comfort = label(tr("The game waits at this move, and nothing is lost."), wrap=True)
    overlay = Overlay(host, tr("The computer cannot play"), cause, comfort, width=560)
    if go_lower:
        text = tr("Go on at the {level} level").format(level=level_name(PLAIN_LEVEL))
        terms = label(tr("The match's record then says so, and no rating counts it."), "note", True)
        overlay.body.addLayout(row((terms, 1), overlay.answer(text, go_lower)))
    copy = copy_button(tr("Copy the details"), lambda: str(error))
    again = overlay.answer(tr("Try again"), try_again, "primary")
    overlay.open_with(copy, None, overlay.answer(tr("Close")), main=again)
