"""What the forms beside a pad are made of."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QPushButton, QSizePolicy, QWidget

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art.drawing import short_name
from batak_desktop.ui.kit.controls.layouts import row
from batak_desktop.ui.kit.controls.widgets import button, label
from batak_desktop.ui.text.language import tr


def form_style(size: float) -> str:
    return f"""
        QPushButton[role="call"] {{ font-size: {round(1.6 * size)}px; padding: 0; }}
        QPushButton[role="box"] {{ font-size: {round(1.5 * size)}px; font-weight: bold; padding: 0;
            background: {theme.WALNUT}; border-color: {theme.LINE}; }}
        QPushButton[role="box"][follows="true"] {{ color: {theme.MUTED}; font-weight: normal;
            border-style: dashed; }}
        QPushButton[role="box"][current="true"] {{ color: {theme.INK}; background: {theme.BRASS}; }}
        QPushButton[role="box"]:focus {{ border-color: {theme.TURQUOISE}; }}
        QPushButton[role="name"] {{ font-weight: bold; padding: 0; }}
        QPushButton[role="suit"] {{ padding: 0; background: {theme.PAPER_SHADE}; }}
        QPushButton[role="suit"][passed_over="true"] {{ background: {theme.LINE}; }}
        QPushButton[role="suit"]:checked, QPushButton[role="suit"]:hover {{
            background: {theme.BRASS_LIGHT}; }}
        QPushButton[asked="true"] {{ background: {theme.PAPER}; color: {theme.INK}; }}
        QPushButton[asked="true"]:hover {{ background: {theme.BRASS_LIGHT}; }}
        QLabel[role="exchange"] {{ color: {theme.BRASS_LIGHT}; font-size: {round(0.9 * size)}px; }}
        QLabel[refused="true"] {{ color: {theme.BAD}; font-size: {round(0.93 * size)}px; }}"""


def filling(each: QPushButton) -> QPushButton:
    each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    return each


def set_look(widget: QWidget, name: str, value: object) -> None:
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().polish(widget)


def prompt_label() -> QLabel:
    prompt = label(role="strong", wrap=True, centred=True)
    prompt.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    return prompt


def foot(*buttons: QPushButton) -> QHBoxLayout:
    for each in buttons:
        each.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
    return row(*buttons, spacing=6)


def keypad(
    figures: Iterable[int], put: Callable[[int], object], erase: Callable[[], object], rows: int
) -> tuple[dict[int, QPushButton], QGridLayout]:
    """For the mouse alone: the keyboard has digits of its own."""
    keys = {figure: button(str(figure), partial(put, figure), "call") for figure in figures}
    eraser = button("", erase, "name", "back")
    eraser.setAccessibleName(tr("Rub out"))
    eraser.setToolTip(tr("Rub out"))
    grid, across = QGridLayout(), -(-(len(keys) + 1) // rows)
    grid.setSpacing(5)
    for index, key in enumerate((*keys.values(), eraser)):
        key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        grid.addWidget(filling(key), *divmod(index, across))
    return keys, grid


class NameButton(QPushButton):
    """Shortens a long name rather than grow."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setProperty("role", "name")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(True)
        self.setCheckable(True)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange):
            shown = short_name(self.accessibleName(), QFontMetricsF(self.font()), self.width() - 6)
            self.setText(shown.replace("&", "&&"))
        return super().event(event)
