"""The Table and General tabs: how the game looks, moves and sounds."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QPushButton, QSlider, QVBoxLayout, QWidget

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.widgets import Panel, column, divider, label, row
from batak_desktop.ui.text.language import LANGUAGES, percent, tr

from .controls import Line, choice, choice_field, side_by_side, switch_line
from .draft import Draft
from .pictures import TablePreview, back_swatch, felt_swatch


def table_section(draft: Draft) -> QWidget:
    felts = {"green": tr("Green"), "blue": tr("Blue"), "red": tr("Red"), "charcoal": tr("Charcoal")}
    backs = {"cobalt": tr("Cobalt"), "coral": tr("Coral"), "turquoise": tr("Turquoise")}
    orders = [("descending", tr("High to low")), ("ascending", tr("Low to high"))]
    speeds = [
        ("slow", tr("Slow")),
        ("normal", tr("Normal")),
        ("fast", tr("Fast")),
        ("none", tr("Instant")),
    ]
    cloth = Panel(
        TablePreview(draft),
        _swatches(draft, "felt", tr("Cloth"), felts, felt_swatch),
        _swatches(draft, "card_back", tr("Card back"), backs, back_swatch),
    )
    hand = Panel(
        switch_line(draft, "four_colour", tr("Four colours"), tr("Blue diamonds and green clubs.")),
        divider(),
        switch_line(
            draft, "trump_first", tr("Trump first"), tr("Trumps go to the left of your hand.")
        ),
        divider(),
        choice_field(draft, "sort_order", tr("Order in a suit"), orders),
        divider(),
        choice_field(draft, "speed", tr("Speed of play"), speeds),
        divider(),
        switch_line(
            draft,
            "card_counter",
            tr("Card counter"),
            tr("Shows which cards have gone and who is out of a suit."),
        ),
        None,
    )
    play = Panel(
        switch_line(
            draft,
            "confirm_card",
            tr("Confirm with a second click"),
            tr("The first click lifts a card and the second plays it."),
        ),
        divider(),
        switch_line(
            draft,
            "auto_play",
            tr("Play a forced card for me"),
            tr("When only one card is allowed, it is played without a click."),
        ),
    )
    section = QWidget()
    section.setLayout(column(side_by_side(cloth, hand), play, None))
    return section


def _swatches(
    draft: Draft,
    key: str,
    name: str,
    colours: dict[str, str],
    swatch: Callable[[str, str], QPushButton],
) -> QVBoxLayout:
    """The chosen colour is also named, for those who cannot tell them apart."""
    chosen = label(role="note")
    draft.watch(lambda: chosen.setText(colours[draft.get(key)]))
    options = [(colour, swatch(colour, text)) for colour, text in colours.items()]
    return column(
        row(label(name, "strong"), None, chosen), choice(draft, key, name, options), spacing=4
    )


class _Volume(QSlider):
    def __init__(self, draft: Draft) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setObjectName("volume")
        self.setAccessibleName(tr("Volume"))
        self.setRange(0, 100)
        self.setSingleStep(5)
        self.setFixedWidth(18 * theme.text_size())
        self.setValue(draft.settings.volume)
        self.valueChanged.connect(lambda value: draft.set("volume", value))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def general_section(draft: Draft) -> QWidget:
    languages = [("", tr("Automatic")), *LANGUAGES.items()]
    level = label()
    draft.watch(lambda: level.setText(percent(draft.settings.volume / 100)))
    reading = Panel(
        Line(
            tr("Language"),
            tr("Automatic follows your computer."),
            choice(draft, "language", tr("Language"), languages),
        ),
        divider(),
        switch_line(draft, "large_text", tr("Large text"), tr("Bigger letters on every screen.")),
    )
    sound = Panel(
        Line(tr("Volume"), "", level, _Volume(draft)),
        divider(),
        switch_line(draft, "muted", tr("Mute"), tr("Turns every sound off.")),
    )
    section = QWidget()
    section.setLayout(column(reading, sound, None))
    return section
