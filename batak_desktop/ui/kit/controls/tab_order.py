"""The order in which Tab visits a page."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QComboBox,
    QLayout,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from batak_desktop.ui.kit.controls.page import Page


def tab_through(*stops: QWidget) -> None:
    for before, after in pairwise(stops):
        QWidget.setTabOrder(before, after)


def order_tabs(part: QWidget | None) -> None:
    """Makes Tab follow the layout of this part's page, whatever order it was built in."""
    while part and not isinstance(part, Page):
        part = part.parentWidget()
    # Qt will not order a button that takes no focus, as those of a choice that are up.
    policies = {stop: stop.focusPolicy() for stop in _tab_stops(part)}
    for stop in policies:
        stop.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    tab_through(*policies)
    for stop, policy in policies.items():
        stop.setFocusPolicy(policy)


def _tab_stops(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QScrollArea):
        yield from _tab_stops(part.widget())
    elif isinstance(part, QLayout):
        for index in range(part.count()):
            if item := part.itemAt(index):
                yield from _tab_stops(item.widget() or item.layout())
    elif isinstance(part, QAbstractButton | QAbstractSlider | QComboBox | QLineEdit):
        yield part
    elif part:
        yield from _tab_stops(part.layout())
