"""A restore, step by step: who is who and what will be added, then its progress and its end."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QComboBox, QLabel, QProgressBar, QWidget
from shiboken6 import isValid

from batak_desktop.storage.archive import Archive
from batak_desktop.storage.facts.kind import Category
from batak_desktop.storage.restore import IncomingProfile, RestorePlan
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.layouts import block, column, holding, row, scrolling
from batak_desktop.ui.kit.controls.overlay import Overlay, tell
from batak_desktop.ui.kit.controls.widgets import ShortLabel, label, picture_label
from batak_desktop.ui.kit.futures import call_soon, when_done
from batak_desktop.ui.kit.speech import announce, name_drop_down
from batak_desktop.ui.text.language import number, tr
from batak_desktop.ui.text.profile_words import in_order, name_of, portrait

_STEPS = 100


class RestoreDialog(QObject):
    # The match or the pad that is open may move on, so it must be left first.
    begun = Signal()
    ended = Signal()

    def __init__(
        self,
        window: QWidget,
        archive: Archive,
        path: Path,
        on_error: Callable[[BaseException], object],
    ) -> None:
        super().__init__(window)
        self._window, self._archive, self._on_error = window, archive, on_error
        self._overlay: Overlay = _Working(window, tr("Reading the backup"))
        self._overlay.open()
        when_done(archive.files.plan_restore(path), self, self._ask, self._fail)

    def _ask(self, plan: RestorePlan) -> None:
        self._close_overlay()
        self._overlay = preview = Preview(self._window, self._archive, plan, self._restore)
        preview.open(preview.restore_button)

    def _restore(self, plan: RestorePlan) -> None:
        def show(share: float) -> None:
            call_soon(working, lambda: working.show_progress(share))

        def done(_: None) -> None:
            self._close_overlay()
            self.ended.emit()
            lines = [
                f"{name_of(each.ours or each.theirs)}: {_added(each)}" for each in plan.arrivals
            ]
            text = "\n".join([*lines, *_remarks(plan)]) or tr("Nothing new")
            tell(self._window, tr("The backup is restored"), text)
            self.deleteLater()

        self.begun.emit()
        self._overlay = working = _Working(self._window, tr("Restoring the backup"))
        working.open()
        when_done(self._archive.files.restore(plan, show), self, done, self._fail)

    def _fail(self, error: BaseException) -> None:
        self._close_overlay()
        self._on_error(error)
        self.deleteLater()

    def _close_overlay(self) -> None:
        if isValid(self._overlay):
            Overlay.dismiss(self._overlay)


class _Working(Overlay):
    def __init__(self, host: QWidget, title: str) -> None:
        self._bar = QProgressBar()
        self._bar.setAccessibleName(title)
        self._bar.setTextVisible(False)
        self._bar.setRange(0, 0)
        super().__init__(host, title, self._bar)

    def show_progress(self, share: float) -> None:
        self._bar.setRange(0, _STEPS)
        self._bar.setValue(round(share * _STEPS))

    def dismiss(self) -> None:
        """It goes when the work is done."""


class Preview(Overlay):
    """Nothing has changed yet."""

    def __init__(
        self,
        host: QWidget,
        archive: Archive,
        plan: RestorePlan,
        on_yes: Callable[[RestorePlan], object],
    ) -> None:
        self._archive, self._plan = archive, plan
        self.choices: dict[str, QComboBox] = {}
        self._counts: dict[str, QLabel] = {}
        people = block(*map(self._line, plan.arrivals), None, spacing=10)
        area = scrolling(people, takes_focus=False)
        self._remarks = label(role="note", wrap=True)
        promise = tr("Nothing here is removed, and a backup is made first. Check who is who:")
        parts = label(promise, wrap=True), (area, 1), self._remarks
        super().__init__(host, tr("Restore a backup"), *parts, width=620)
        self.restore_button = self.answer(tr("Restore"), lambda: on_yes(self._plan), "primary")
        self.body.addLayout(row(None, self.answer(tr("Cancel")), self.restore_button))
        self.fill_height(
            round((13 + 3 * bool(_remarks(plan)) + 4 * len(plan.arrivals)) * theme.text_size())
        )
        self._show(plan)

    def _line(self, arrival: IncomingProfile) -> QWidget:
        them, side = arrival.theirs, 3 * theme.text_size()
        choice = self.choices[them.id] = QComboBox()
        name_drop_down(choice, tr("Who is {name}?").format(name=name_of(them)))
        choice.addItem(tr("Somebody new"), None)
        for profile in in_order(self._archive.household.profiles):
            choice.addItem(tr("{name}, on this computer").format(name=name_of(profile)), profile.id)
        choice.setCurrentIndex(choice.findData(arrival.ours.id) if arrival.ours else 0)
        choice.setFixedWidth(15 * theme.text_size())
        choice.activated.connect(partial(self._plan_again, them.id))
        self._counts[them.id] = label(role="note", wrap=True)
        about = column(ShortLabel(name_of(them), "strong"), self._counts[them.id], spacing=0)
        return holding(row(picture_label(portrait(them), side, side), (about, 1), choice))

    def _plan_again(self, changed: str, _: int) -> None:
        def planned(plan: RestorePlan) -> None:
            if who == self._who:
                self._show(plan)
                announce(self, self._counts[changed].text())

        self.restore_button.setEnabled(False)
        who = self._who
        when_done(self._archive.files.plan(self._plan.contents, who), self, planned)

    @property
    def _who(self) -> dict[str, str | None]:
        return {name: choice.currentData() for name, choice in self.choices.items()}

    def _show(self, plan: RestorePlan) -> None:
        self._plan = plan
        for arrival in plan.arrivals:
            self._counts[arrival.theirs.id].setText(_added(arrival))
        self._remarks.setText("\n".join(_remarks(plan)))
        self._remarks.setVisible(bool(self._remarks.text()))
        self.restore_button.setEnabled(True)


def _added(arrival: IncomingProfile) -> str:
    texts = {
        Category.MATCHES: (tr("1 match"), tr("{count} matches")),
        Category.TOURNAMENTS: (tr("1 tournament"), tr("{count} tournaments")),
        Category.PADS: (tr("1 score pad"), tr("{count} score pads")),
        Category.PUZZLES: (tr("1 puzzle"), tr("{count} puzzles")),
    }
    parts = (
        texts[each][count > 1].format(count=number(count)) for each, count in arrival.added.items()
    )
    return ", ".join(parts) or tr("Nothing new")


def _remarks(plan: RestorePlan) -> list[str]:
    copies = tr(
        "Played on differently at the two computers: {count}. "
        "Both are kept, and the copy moves no rating or standing."
    )
    remarks = ((plan.other_pads, tr("Other score pads: {count}")), (plan.copies, copies))
    return [text.format(count=number(count)) for count, text in remarks if count]
