"""Checks that hold for every page: nothing cut off, and everything within the keyboard's reach."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QSlider,
    QWidget,
)

from batak_desktop.ui.kit.controls.choice import Choice

SMALLEST = (900, 500)
CONTROLS = (QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit, QSlider)


def shown(qtbot, page, size=SMALLEST):
    qtbot.addWidget(page)
    page.setFixedSize(*size)
    with qtbot.waitActive(page):
        page.show()
        page.activateWindow()
    page.enter()
    settle()
    return page


def settle():
    for _ in range(4):
        QApplication.processEvents()


def visible(page, kind=QWidget):
    return [each for each in page.findChildren(kind) if each.isVisible()]


def words(page):
    return [spoken_name(each) for each in visible(page, QLabel)]


def spoken_name(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def read_on_arrival(page):
    """Orca reads each label of three words or more that has no relation to anything."""
    loose = (each for each in visible(page, QLabel) if each.buddy() is None)
    return [name for name in map(spoken_name, loose) if len(name.split()) >= 3]


def cut_off(page):
    """The names of the labels and controls that have less room than they need."""
    settle()
    faults = []
    for area in visible(page, QScrollArea):
        if area.widget().width() > area.viewport().width():
            faults.append("the page is wider than the window")
    for each in visible(page):
        if not isinstance(each, (QLabel, QAbstractButton, QComboBox)):
            continue
        need = each.minimumSizeHint().boundedTo(each.maximumSize())
        if each.hasHeightForWidth():
            need.setHeight(each.heightForWidth(each.width()))
        place = QRect(each.mapTo(each.parentWidget(), QPoint()), each.size())
        fits = need.width() <= each.width() and need.height() <= each.height()
        if not fits or not each.parentWidget().rect().contains(place):
            faults.append(spoken_name(each))
    return faults


def tab_stops(qtbot, page):
    """What Tab visits, in order, until it comes round again. Each must be in view."""
    stops = []
    page.back_button.setFocus()
    while (holder := QApplication.focusWidget()) not in stops:
        assert not holder.visibleRegion().isEmpty(), spoken_name(holder)
        stops.append(holder)
        qtbot.keyClick(holder, Qt.Key.Key_Tab)
    return stops


def out_of_reach(qtbot, page):
    """Controls that Tab misses, or that have no name. Arrow keys move within a `Choice`."""

    def stop(widget):
        inner = isinstance(widget.parentWidget(), Choice | QAbstractSpinBox | QComboBox)
        return widget.parentWidget() if inner else widget

    reached = set(map(stop, tab_stops(qtbot, page)))
    controls = [stop(each) for each in visible(page) if isinstance(each, CONTROLS)]
    named = (each for each in controls if each in reached)
    return [each for each in controls if each not in reached] + [
        each for each in named if not (each.accessibleName() or spoken_name(each))
    ]


def answered(visitor):
    """Waits for the archive's answers, and for the widgets that they bring to be shown."""
    visitor.settle()
    settle()
