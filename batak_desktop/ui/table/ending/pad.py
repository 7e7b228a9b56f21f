"""The pad that is laid on the bare cloth when a hand is over, and the ways on from it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.layouts import column, row
from batak_desktop.ui.kit.controls.notepad import Notepad
from batak_desktop.ui.kit.controls.widgets import Action, button, label, scale_text
from batak_desktop.ui.kit.speech import announce, sentences, words_in
from batak_desktop.ui.table.input.arrow_fence import ArrowFence
from batak_desktop.ui.table.scene.banner import Moment
from batak_desktop.ui.table.scene.layout import Layout

from .figures import PadFigures, Standings

# In letters' heights.
_WIDEST = 34
# So long an Enter that was meant for the cards cannot leave the final standings.
STANDINGS_MS = 2000
# Letters shrink by these steps until all of it fits.
_SHRINKING = (1, 0.93, 0.86, 0.8, 0.74)


class Ending(QWidget):
    """It covers nobody: the faces, the tricks taken and the bar stay in sight and in use."""

    def __init__(
        self, table: QWidget, verdict: Moment, figures: PadFigures, actions: Sequence[Action]
    ) -> None:
        """The last of `actions` is the main one."""
        super().__init__(table)
        self.verdict, self.figures = verdict, figures
        self._table: Layout | None = None
        self._heard: set[str] = set()
        self._links: dict[QLabel, QPushButton] = {}
        self.headline = label(verdict.headline, "title", wrap=True, centred=True)
        self.headline.setProperty("great", verdict.great)
        detail = label(verdict.detail, wrap=True, centred=True)
        self._paper = Notepad(self.headline, detail, spacing=2, margin=10)
        detail.setHidden(not verdict.detail)
        self._paper.body.addSpacing(4)
        self._paper.body.addWidget(figures, 1)
        self._paper.body.addSpacing(3)
        *others, (text, action) = actions
        self.button = button(text, action, "primary")
        ways = [*(button(*each) for each in others), self.button]
        ArrowFence(ways)
        self.setLayout(column(self._paper, row(*ways, spacing=6), spacing=6))
        self.setAccessibleName(verdict.headline)
        self._holds_keyboard = isinstance(figures, Standings)
        if self._holds_keyboard:
            QTimer.singleShot(STANDINGS_MS, self, self._hand_on_keyboard)

    def take_keyboard(self) -> None:
        # As a focus proxy the button would make Tab skip those before it.
        (self if self._holds_keyboard else self.button).setFocus()

    def _hand_on_keyboard(self) -> None:
        self._holds_keyboard = False
        if self.window().focusWidget() is self:
            self.button.setFocus()

    def read_out(self) -> None:
        """Only what is new, since notes arrive late."""
        lines = [line for line in words_in(self._paper) if line not in self._heard]
        self._heard.update(lines)
        announce(self, sentences(lines))

    def add_note(self, text: str, action: Action | None = None) -> QLabel:
        note = label(text, wrap=True)
        line = row((note, 1), spacing=6)
        self._paper.body.addLayout(line)
        if action:
            link = self._links[note] = button(*action, role="quiet")
            link.setAccessibleDescription(text)
            line.addWidget(link)
            link.show()
        note.show()
        if self._table:
            self.place(self._table)
        return note

    def rewrite_note(self, note: QLabel, text: str) -> None:
        note.setText(text)
        if link := self._links.get(note):
            link.setAccessibleDescription(text)
        if self._table:
            self.place(self._table)
        self.read_out()

    def place(self, table: Layout) -> None:
        self._table, room, whole = table, table.stage, self.layout()
        assert whole is not None
        for share in _SHRINKING:
            size = share * max(table.text, 0.85 * table.step)
            width = int(min(room.width(), _WIDEST * size / share))
            self._scale(size, width)
            least = whole.minimumHeightForWidth(width)
            if least <= room.height() and whole.minimumSize().width() <= width:
                break
        box = QRectF(0, 0, width, int(min(room.height(), whole.heightForWidth(width))))
        box.moveCenter(room.center())
        self.setGeometry(box.toRect())

    def _scale(self, size: float, width: int) -> None:
        wanted = QFontMetricsF(theme.font(2 * size, True, serif=True))
        fitting = 2 * size * (width - 3 * size) / wanted.horizontalAdvance(self.verdict.headline)
        title = round(max(1.2 * size, min(2 * size, fitting)))
        scale_text(
            self,
            size,
            f"""QLabel[role="title"] {{ font-size: {title}px; }}
            QLabel[great="true"] {{ color: {theme.WALNUT}; background: {theme.BRASS_LIGHT};
                border: 2px solid {theme.BRASS}; border-radius: {round(0.5 * size)}px; }}
            QPushButton {{ padding: {round(0.35 * size)}px {round(0.5 * size)}px; }}
            QPushButton[role="quiet"] {{ color: {theme.INK}; padding: 1px {round(0.5 * size)}px;
                background: {theme.PAPER_SHADE}; }}
            QPushButton[role="quiet"]:hover {{ background: {theme.BRASS_LIGHT}; }}""",
        )
        ink = theme.INK_RED if self.verdict.bad else theme.INK
        self.headline.setStyleSheet(f"color: {ink};")
        self.figures.scale(size)
        for each in (*self.findChildren(QLabel), *self.findChildren(QPushButton)):
            each.ensurePolished()
        self._paper.body.activate()
        self._paper.updateGeometry()
