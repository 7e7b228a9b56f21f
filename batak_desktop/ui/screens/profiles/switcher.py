"""The home screen's row of people, for a household of two or more."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from batak_desktop.game.household import Profile
from batak_desktop.ui.kit.controls.layouts import row
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.profile_words import in_order, name_of, portrait

from .portraits import PortraitButton

_GAP = 6


class ProfileSwitcher(QWidget):
    """`profiles` has whoever is playing first, and then those who played most recently."""

    def __init__(
        self,
        profiles: Sequence[Profile],
        on_switch: Callable[[str], object],
        on_more: Callable[[], object],
    ) -> None:
        super().__init__()
        self.setAccessibleName(tr("Who is playing?"))
        self._profiles = profiles
        self.buttons: dict[str, PortraitButton] = {}
        for profile in in_order(profiles):
            each = PortraitButton(portrait(profile), name_of(profile))
            each.setCheckable(True)
            each.setChecked(profile == profiles[0])
            each.setAccessibleDescription(tr("Who is playing?"))
            each.clicked.connect(partial(lambda chosen, *_: on_switch(chosen), profile.id))
            self.buttons[profile.id] = each
        self._more = PortraitButton("icons/people", tr("Others"))
        self._more.clicked.connect(lambda: on_more())
        self.setLayout(row(None, *self.buttons.values(), self._more, None, spacing=_GAP))

    def fit(self, width: int, text: float) -> None:
        """Those for whom there is no room are behind the last button."""
        side, text = 3.2 * text, 0.93 * text
        size = PortraitButton.size_at(side, text)
        room = max(2, (width + _GAP) // (size.width() + _GAP))
        crowded = len(self._profiles) > room
        for index, profile in enumerate(self._profiles):
            self.buttons[profile.id].setHidden(crowded and index >= room - 1)
        self._more.setVisible(crowded)
        for each in (*self.buttons.values(), self._more):
            each.scale(side, text)
        self.setFixedSize(width, size.height())
