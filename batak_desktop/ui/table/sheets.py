"""What the table lays over itself: the score sheet, the final standing and the last trick."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QWidget

from batak_desktop.engine.standings import side_total
from batak_desktop.engine.tricks import Trick
from batak_desktop.game import Game
from batak_desktop.storage.archive import Archive
from batak_desktop.ui.kit import art, theme
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.kit.overlay import Overlay
from batak_desktop.ui.kit.score_sheet import ScoreSheet
from batak_desktop.ui.kit.speech import sentences
from batak_desktop.ui.kit.widgets import (
    Panel,
    ShortLabel,
    button,
    column,
    label,
    picture_label,
    row,
)
from batak_desktop.ui.text import spoken_words, table_words, words
from batak_desktop.ui.text.language import number, rating_number, tr
from batak_desktop.ui.text.score_words import side_name

Action = tuple[str, Callable[[], object]]
_CENTRE = Qt.AlignmentFlag.AlignCenter


def show_score_sheet(
    host: QWidget,
    game: Game,
    archive: Archive,
    names: Sequence[str],
    actions: Sequence[Action],
    on_replay: Callable[[int], object] | None,
) -> Overlay:
    """The last of `actions` is the main one."""
    match, sheet = game.match, ScoreSheet(game.match)
    overlay = Overlay(host, _headline(game, names), width=760)
    if match.is_over:
        overlay.body.addLayout(_standing(game, names))
        if match.ratings and game.you is not None:
            overlay.body.addWidget(_rating(game, archive, match.ratings[game.you]))
    # At the end of a match the standing gives the totals.
    totals = () if match.is_over else spoken_words.totals(game.viewpoint, names)
    sheet.setAccessibleDescription(sentences((*spoken_words.sides(game.viewpoint, names), *totals)))
    overlay.body.addWidget(sheet)
    buttons = row()
    if on_replay and sheet.chosen_deal is not None:
        replay = overlay.then(lambda: on_replay(sheet.chosen_deal or 0))
        sheet.hand_chosen.connect(replay)
        buttons.addWidget(button(tr("Replay hand"), replay))
    buttons.addStretch()
    for index, (text, action) in enumerate(actions, 1):
        main = button(text, overlay.then(action), "primary" if index == len(actions) else "")
        buttons.addWidget(main)
    overlay.body.addLayout(buttons)
    overlay.body.setSpacing(8)
    overlay.open(main)
    return overlay


def _headline(game: Game, names: Sequence[str]) -> str:
    match = game.match
    if not match.is_over:
        return " · ".join((tr("Score sheet"), words.hand_of(match.rules, match.hand_number)))
    winners = [seat for seat, place in enumerate(match.places) if place == 1]
    if len(winners) > len(match.rules.sides[0]):
        return tr("The match is over: first place is shared")
    if game.you in winners:
        return tr("You won the match!")
    return tr("The match is over. Winner: {name}").format(name=side_name(names, winners))


def _standing(game: Game, names: Sequence[str]) -> QHBoxLayout:
    match, line = game.match, row(spacing=6)
    for side in sorted(match.rules.sides, key=lambda side: match.places[side[0]]):
        place, name = match.places[side[0]], ShortLabel()
        name.say(side_name(names, side))
        total = label(number(side_total(match.rules, match.totals, side[0])), "strong")
        size = theme.text_size() + 5
        crown = [picture_label("icons/crown", size, size, theme.BRASS)] if place == 1 else []
        tile = Panel()
        tile.setStyleSheet(f"Panel {{ background: {theme.RAISED}; }}")
        tile.body.setContentsMargins(10, 5, 10, 5)
        words_line = row(*crown, label(words.place_name(place), "heading"), spacing=6)
        words_line.addWidget(name, 1)
        words_line.addWidget(total)
        tile.body.addLayout(words_line)
        line.addWidget(tile, 1)
    return line


def _rating(game: Game, archive: Archive, change: float) -> QLabel:
    signed = rating_number(change, signed=True)
    if not game.about.rated:
        text = tr("Practice: your rating stays. Rated, this result would give {change}.")
        return label(text.format(change=signed), "note", wrap=True)
    line = label(tr("Rating: {change}").format(change=signed), "strong", wrap=True)
    level = game.about.level or ""

    def complete(rating: float) -> None:
        text = tr("Rating: {change}. Now {rating} at the {level} level.")
        line.setText(
            text.format(change=signed, rating=rating_number(rating), level=words.level_name(level))
        )

    when_done(archive.rating(level), line, complete)
    return line


def show_last_trick(
    host: QWidget, trick: Trick, names: Sequence[str], four_colour: bool
) -> Overlay:
    """In the order played, with the winner framed."""
    cards, width = row(spacing=6), 7 * theme.text_size()
    for seat, card in trick.plays:
        won = seat == trick.winner
        face = picture_label(art.card_name(card, four_colour), width, round(art.CARD_RATIO * width))
        face.setAccessibleName(f"{names[seat]}: {words.card_name(card)}")
        name = ShortLabel(names[seat], "strong" if won else "note")
        name.setAlignment(_CENTRE)
        slot = QFrame()
        slot.setAccessibleDescription(face.accessibleName())
        slot.setProperty("role", "floating" if won else "")
        slot.setLayout(column(face, name, spacing=4, margin=8))
        cards.addWidget(slot, 0, _CENTRE)
    taken = table_words.trick_taken(table_words.third_person(names, trick.winner))
    overlay = Overlay(host, tr("Last trick"), cards, width=560)
    close = button(tr("Close"), overlay.dismiss, "primary")
    overlay.body.addLayout(row(label(taken), None, close))
    overlay.open(close)
    return overlay
