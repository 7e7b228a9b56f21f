"""Everyone who plays on this computer, on the cloth, and a form for the one who is chosen."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtWidgets import QScrollArea

from batak_desktop.game.household import Household, Profile
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.cloth import Cloth
from batak_desktop.ui.kit.controls.layouts import block, row, scrolling
from batak_desktop.ui.kit.controls.page import Page
from batak_desktop.ui.kit.controls.widgets import button, label
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.profile_words import in_order, name_of, portrait

from .form import NameField, ProfileForm
from .portraits import PortraitButton, PortraitGrid

NEW = "new"


@dataclass
class ProfilesBookmark:
    """Outlasts the page, which is built anew for each person."""

    chosen: str = ""


class ProfileEdits(Protocol):
    def add(self, name: str, portrait: str) -> Profile: ...
    def rename(self, profile: str, name: str, portrait: str) -> None: ...


class ProfilesPage(Page):
    rebuild_requested = Signal()
    switch_requested = Signal(str)
    removal_requested = Signal(str)

    def __init__(
        self,
        household: Callable[[], Household],
        edits: ProfileEdits,
        bookmark: ProfilesBookmark,
        may_remove: bool,
    ) -> None:
        super().__init__(tr("Players"), width=1600, scrolls=False)
        self._now, self._edits, self._bookmark = household, edits, bookmark
        self._adding = bookmark.chosen == NEW
        self._profile = self._chosen()
        self._others = [each for each in household().profiles if each.id != self._profile.id]
        caption = tr("The new player's name") if self._adding else tr("Name")
        self.form = ProfileForm(self._profile, caption)
        self._people = self._gathering()
        felt = household().settings.felt
        self.body.addWidget(Cloth(felt, (self._on_the_cloth(), 6), (self.form, 5)))
        self.body.setContentsMargins(0, 0, 0, 0)
        if self._adding:
            self._offer_to_add()
        else:
            self._offer_to_change(may_remove)
        # A stray key must rename nobody, so only a new player's name has the cursor.
        self.setFocusProxy(
            self.form.name if self._adding else self._people.buttons[self._profile.id]
        )

    def _chosen(self) -> Profile:
        if self._adding:
            return Profile("")
        return self._now().find(self._bookmark.chosen) or self._now().profiles[0]

    def _gathering(self) -> PortraitGrid:
        portraits = {
            each.id: PortraitButton(portrait(each), name_of(each))
            for each in in_order(self._now().profiles)
        }
        portraits[NEW] = PortraitButton("icons/plus", tr("New player"))
        people = PortraitGrid(tr("Players"), portraits, self._profile.id or NEW, theme.text_size())
        people.chosen.connect(self._choose)
        return people

    def _on_the_cloth(self) -> QScrollArea:
        text = tr("Each player has their own games, history, rating and settings.")
        self._note = label(text, wrap=True)
        self._note.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self._note.setContentsMargins(theme.SPACE, 0, theme.SPACE, 0)
        self._area = scrolling(block(None, self._people, self._note, None), takes_focus=False)
        for area in (self._area, self.form.area):
            area.viewport().installEventFilter(self)
        return self._area

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            em = theme.text_size()
            width = self._area.width() - em
            height = self._area.height() - self._note.heightForWidth(width) - 2 * em
            self._people.fit(QSize(width, height), 3 * em, 10 * em)
            self.form.fit()
        return False

    def _choose(self, chosen: str) -> None:
        self._bookmark.chosen = chosen
        self.rebuild_requested.emit()

    def _offer_to_add(self) -> None:
        # Until now they were alone, and were never asked.
        first = self._now().profiles[0]
        self._own_name = None if first.name else NameField(tr("And your own name?"))
        if self._own_name:
            self.form.lines.insertWidget(1, self._own_name)
            self.setTabOrder(self.form.name.edit, self._own_name.edit)
            self._own_name.edit.returnPressed.connect(self._add)
        self.form.name.edit.returnPressed.connect(self._name_entered)
        self._people.buttons[NEW].clicked.connect(lambda: self.form.name.setFocus())
        self.footer.addLayout(row(None, button(tr("Add the player"), self._add, "primary")))

    def _name_entered(self) -> None:
        if self._own_name and self.form.name.name and not self._own_name.name:
            self._own_name.setFocus()
        else:
            self._add()

    def _add(self) -> None:
        taken = [each.name for each in self._others]
        for field in filter(None, (self.form.name, self._own_name)):
            if not field.check(taken):
                field.setFocus()
                return
            taken.append(field.name)
        if self._own_name:
            first = self._others[0]
            self._edits.rename(first.id, self._own_name.name, first.portrait)
        added = self._edits.add(self.form.name.name, self.form.face)
        self._bookmark.chosen = added.id
        self.rebuild_requested.emit()

    def _offer_to_change(self, may_remove: bool) -> None:
        self.form.edited.connect(self._change)
        if not self._others:
            return
        playing = self._profile.id == self._now().current.id
        play = button(tr("Play as this player"), self._switch, "primary")
        remove = button(tr("Remove this player…"), self._ask_to_remove, "quiet", "bin")
        remove.setEnabled(may_remove)
        self.footer.addLayout(
            row(remove, None, label(tr("Playing now"), "note") if playing else play)
        )

    def _change(self) -> None:
        """A name that will not do leaves the one that they came with."""
        field = self.form.name
        sound = field.check([each.name for each in self._others])
        name = field.name if sound else self._profile.name
        self._edits.rename(self._profile.id, name, self.form.face)
        changed = self._now().profile(self._profile.id)
        self._people.portraits[changed.id].dress(portrait(changed), name_of(changed))

    def _switch(self) -> None:
        self.switch_requested.emit(self._profile.id)

    def _ask_to_remove(self) -> None:
        self.removal_requested.emit(self._profile.id)
