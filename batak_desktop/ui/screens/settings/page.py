"""The Settings page: how the game looks, plays and sounds, for whoever is playing."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QPushButton, QSlider, QVBoxLayout, QWidget

from batak_desktop.game.settings import Settings
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.cloth import Cloth, Form
from batak_desktop.ui.kit.controls.layouts import column, row, scroll_area_of
from batak_desktop.ui.kit.controls.page import Page
from batak_desktop.ui.kit.controls.tab_order import order_tabs
from batak_desktop.ui.kit.controls.widgets import ShortLabel, button, label
from batak_desktop.ui.screens.files import Files
from batak_desktop.ui.text.language import LANGUAGES, percent, tr
from batak_desktop.ui.text.words import game_name

from .controls import SettingLine, Switch, choice, choice_field, group, switch_line
from .draft import Draft
from .pictures import TablePreview, back_swatch, felt_swatch


class SettingsPage(Page):
    """To rebuild the page in place, pass on the old page's `focus`."""

    changed = Signal(object)
    players_requested = Signal()
    table_setup_requested = Signal()

    def __init__(self, settings: Settings, files: Files, focus: str = "") -> None:
        super().__init__(tr("Settings"), width=1600, scrolls=False)
        self._focus = focus
        draft = Draft(settings, self)
        draft.changed.connect(self.changed)
        groups = (_general(draft), None, _hand(draft), None, _play(draft), None)
        cloth = _with_preview(draft, Form(*groups, self._elsewhere(draft), None, _backups(files)))
        draft.watch(lambda: cloth.set_felt(draft.settings.felt))
        self.body.addWidget(cloth)
        order_tabs(self)

    @property
    def focus(self) -> str:
        """The setting that holds the keyboard, if any."""
        holder: QWidget | None = self.focusWidget()
        while holder and self.isAncestorOf(holder) and not hasattr(Settings, holder.objectName()):
            holder = holder.parentWidget()
        return holder.objectName() if holder and self.isAncestorOf(holder) else ""

    def enter(self) -> None:
        if self._focus and (control := self.findChild(QWidget, self._focus)):
            down = [each for each in control.findChildren(QPushButton) if each.isChecked()]
            self.offer_focus(down[0] if down else control)
            if area := scroll_area_of(control):
                area.ensureWidgetVisible(control)

    def _elsewhere(self, draft: Draft) -> QWidget:
        """The settings that have a page to themselves."""
        players = button(tr("Players"), self.players_requested.emit)
        table = button(tr("Set up a table"), self.table_setup_requested.emit)
        return group(
            tr("You and your table"),
            SettingLine(tr("Name and portrait"), draft.settings.player_name, players),
            SettingLine(tr("Game, opponents and rules"), game_name(draft.rules), table),
        )


def _with_preview(draft: Draft, form: Form) -> Cloth:
    felts = {"green": tr("Green"), "blue": tr("Blue"), "red": tr("Red"), "charcoal": tr("Charcoal")}
    backs = {"cobalt": tr("Cobalt"), "coral": tr("Coral"), "turquoise": tr("Turquoise")}
    cloths = _swatches(draft, "felt", tr("Cloth"), felts, felt_swatch)
    cards = _swatches(draft, "card_back", tr("Card back"), backs, back_swatch)
    preview, swatches = TablePreview(draft), row((cloths, len(felts)), (cards, len(backs)))
    cloth = Cloth(draft.settings.felt, (column(preview, swatches), 1), (form, 1))
    cloth.centrepiece = preview
    return cloth


def _general(draft: Draft) -> QWidget:
    languages = [("", tr("Automatic")), *LANGUAGES.items()]
    level = label()
    draft.watch(lambda: level.setText(percent(draft.settings.volume / 100)))
    return group(
        tr("General"),
        choice_field(draft, "language", tr("Language"), languages),
        switch_line(draft, "large_text", tr("Large text"), tr("Bigger letters on every screen.")),
        SettingLine(tr("Volume"), "", level, _Volume(draft)),
        switch_line(draft, "muted", tr("Mute")),
    )


def _hand(draft: Draft) -> QWidget:
    orders = [("descending", tr("High to low")), ("ascending", tr("Low to high"))]
    # Until it is chosen by itself, it goes with large text.
    large = Switch(tr("Large indices"))
    large.setObjectName("large_indices")
    large.clicked.connect(lambda on: draft.set("large_indices", on))
    draft.watch(lambda: large.setChecked(draft.settings.has_large_indices))
    return group(
        tr("Your hand"),
        SettingLine(
            tr("Large indices"), tr("Bigger ranks and suits in the cards' corners."), large
        ),
        switch_line(draft, "four_colour", tr("Four colours"), tr("Blue diamonds and green clubs.")),
        switch_line(
            draft, "trump_first", tr("Trump first"), tr("Trumps go to the left of your hand.")
        ),
        choice_field(draft, "sort_order", tr("Order in a suit"), orders),
    )


def _play(draft: Draft) -> QWidget:
    speeds = [
        ("slow", tr("Slow")),
        ("normal", tr("Normal")),
        ("fast", tr("Fast")),
        ("none", tr("Instant")),
    ]
    dummy = [(False, tr("I watch")), (True, tr("I play both hands"))]
    switches = {
        "sees_partner_hand": (tr("Show my partner's hand"), tr("While you watch as the dummy.")),
        "talk": (tr("Table talk"), tr("The regulars remark on the play now and then.")),
        "card_counter": (
            tr("Card counter"),
            tr("Shows which cards have gone and who is out of a suit."),
        ),
        "confirm_card": (
            tr("Confirm with a second click"),
            tr("The first click lifts a card and the second plays it."),
        ),
        "auto_play": (
            tr("Play a forced card for me"),
            tr("When only one card is allowed, it is played without a click."),
        ),
        "warn_of_mistakes": (
            tr("Warn me of serious mistakes"),
            tr("Says why, and lets you go on. A warning counts as a hint."),
        ),
    }
    return group(
        tr("The play"),
        choice_field(draft, "speed", tr("Speed of play"), speeds),
        choice_field(draft, "play_for_partner", tr("When your partner declares"), dummy),
        *(switch_line(draft, key, *words) for key, words in switches.items()),
    )


def _backups(files: Files) -> QWidget:
    whole = tr("Everybody's games, history and settings in one file.")
    adds = tr("Adds what a backup holds, and removes nothing.")
    return group(
        tr("Backups"),
        SettingLine(tr("Back up everything"), whole, button(tr("Back up…"), files.back_up)),
        SettingLine(tr("Restore a backup"), adds, button(tr("Restore…"), files.restore)),
    )


def _swatches(
    draft: Draft,
    key: str,
    name: str,
    colours: dict[str, str],
    swatch: Callable[[str, str], QPushButton],
) -> QVBoxLayout:
    """The chosen colour is also named, for those who cannot tell them apart."""
    title = ShortLabel(name, "strong")
    draft.watch(lambda: title.say(f"{name}: {colours[draft.get(key)]}", colours[draft.get(key)]))
    options = [(colour, swatch(colour, text)) for colour, text in colours.items()]
    return column(title, choice(draft, key, name, options), spacing=4)


class _Volume(QSlider):
    def __init__(self, draft: Draft) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setObjectName("volume")
        self.setAccessibleName(tr("Volume"))
        self.setRange(0, 100)
        self.setSingleStep(5)
        self.setFixedWidth(9 * theme.text_size())
        self.setValue(draft.settings.volume)
        self.valueChanged.connect(lambda value: draft.set("volume", value))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
