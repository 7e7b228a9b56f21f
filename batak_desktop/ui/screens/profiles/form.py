"""The slip of paper on which a person's name and portrait are filled in."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from batak_desktop.game.about import clean_text
from batak_desktop.game.household import Profile, name_key
from batak_desktop.game.players import MAX_NAME
from batak_desktop.game.regulars import FACES
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.cloth import Form
from batak_desktop.ui.kit.controls.layouts import column
from batak_desktop.ui.kit.controls.notepad import BALLPOINT
from batak_desktop.ui.kit.controls.widgets import label
from batak_desktop.ui.kit.speech import announce
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.profile_words import face_name, face_of

from .portraits import PortraitButton, PortraitGrid


class NameField(QWidget):
    def __init__(self, caption: str, name: str = "") -> None:
        super().__init__()
        self.edit = QLineEdit(name)
        self.edit.setMaxLength(MAX_NAME)
        self.edit.setAccessibleName(caption)
        self._refusal = label(role="refusal", wrap=True)
        self._refusal.hide()
        self.setLayout(
            column(label(caption, "strong", wrap=True), self.edit, self._refusal, spacing=3)
        )
        self.setFocusProxy(self.edit)

    @property
    def name(self) -> str:
        return clean_text(self.edit.text())

    def check(self, taken: Sequence[str]) -> bool:
        """Says what is wrong. Only someone who is alone may go without a name."""
        problem = ""
        if taken and not self.name:
            problem = tr("Write a name.")
        elif name_key(self.name) in map(name_key, taken):
            problem = tr("Somebody here has that name already.")
        if problem and problem != self._refusal.text():
            announce(self.edit, problem)
        self._refusal.setText(problem)
        self._refusal.setVisible(bool(problem))
        return not problem


class ProfileForm(Form):
    edited = Signal()

    def __init__(self, profile: Profile, caption: str) -> None:
        self.name = NameField(caption, profile.name)
        self.face = face_of(profile)
        faces = {f: PortraitButton(f"portraits/{f}", face_name(f), False, BALLPOINT) for f in FACES}
        self.faces = PortraitGrid(tr("Portrait"), faces, self.face, text=0)
        super().__init__(self.name, column(label(tr("Portrait"), "strong"), self.faces, spacing=0))
        self.lines.addStretch()
        self.name.edit.textEdited.connect(lambda _: self.edited.emit())
        self.faces.chosen.connect(self._choose)

    def fit(self) -> None:
        """The portraits take the room that the fields leave."""
        em, view, edges = theme.text_size(), self.area, self.lines.contentsMargins()
        fields = sum(each.sizeHint().height() + em for each in self.findChildren(NameField))
        width = view.width() - edges.left() - edges.right() - em
        self.faces.fit(QSize(width, view.height() - fields - 3 * em), 2 * em, 9 * em)

    def _choose(self, face: str) -> None:
        self.face = face
        self.edited.emit()
