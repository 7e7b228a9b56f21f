"""All that the profile has played, a line each in a ruled book."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from batak_desktop.game.history.timeline import Entry, PuzzleDay, date_of
from batak_desktop.game.household import Household
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import CENTRE, fits, what_fits, write
from batak_desktop.ui.kit.art.handwriting import pen_figure
from batak_desktop.ui.kit.controls.gallery import Gallery
from batak_desktop.ui.kit.controls.notepad import MARGIN_LINE, ink_for, rule_page
from batak_desktop.ui.text.language import date, tr

from .ledger_lines import line_of

# All in letters' heights.
_LINE = 3.3
_MARGIN = 4.2
_TOTAL = 4.8
_RESULT = 7.6
_FACE = 2.5
_ROOM_FOR_FACES = 36
_ONE_TO_A_LINE = 1000


class Ledger(Gallery[Entry]):
    air = 0
    focus_colour = theme.INK_MUTED

    def __init__(self, entries: Sequence[Entry], household: Household) -> None:
        super().__init__(tr("All that you have played"), entries, _ONE_TO_A_LINE, _LINE)
        self._household = household

    def describe(self, entry: Entry) -> str:
        line, when = line_of(entry, self._household), date_of(entry)
        is_score = line.total and not isinstance(entry, PuzzleDay)
        total = ": ".join((tr("Score"), line.total)) if is_score else line.total
        told = line.title, line.result, total, line.others, line.note
        return ", ".join(filter(None, (date(when) if when else "", *told)))

    def draw(self, painter: QPainter, box: QRectF, entry: Entry) -> None:
        size, line = theme.text_size(), line_of(entry, self._household)

        def two_lines(left: float, right: float) -> tuple[QRectF, QRectF]:
            upper = QRectF(left, box.top() + 0.3 * size, right - left, 1.4 * size)
            return upper, upper.translated(0, 1.35 * size)

        small = theme.font(size - 2)
        if when := date_of(entry):
            day = when.astimezone()
            upper, lower = two_lines(box.left(), box.left() + _MARGIN * size - 3)
            month = QLocale().monthName(day.month, QLocale.FormatType.ShortFormat)
            write(painter, upper, f"{day.day} {month}", theme.font(size - 1), theme.INK, CENTRE)
            write(painter, lower, str(day.year), small, theme.INK_MUTED, CENTRE)

        right = box.right() - min(_RESULT * size, 0.24 * box.width())
        upper, lower = two_lines(right, box.right() - 0.6 * size)
        ink = theme.INK_GREEN if line.is_win else theme.INK_MUTED
        write(painter, upper, line.result, theme.font(size, line.is_win), ink)
        lower.setRight(box.right())
        # A score that has lost its end would be another score.
        ways = (line.others, line.others.replace(" · ", " "))
        others = next((each for each in ways if fits(each, small, lower.width())), "")
        write(painter, lower, others, small, theme.INK_MUTED)
        right -= _TOTAL * size
        if line.total:
            total = QRectF(right + 4, box.top(), (_TOTAL - 1.2) * size, box.height())
            pen_figure(painter, total, line.total, 1.3 * size, ink_for(line.total))

        if box.width() > _ROOM_FOR_FACES * size:
            right = self._draw_faces(painter, right, box.center().y(), line.faces)
        upper, lower = two_lines(box.left() + (_MARGIN + 0.6) * size, right)
        write(painter, upper, line.title, theme.font(size, bold=True, serif=True), theme.INK)
        write(painter, lower, what_fits(line.note, small, lower.width()), small, theme.INK_MUTED)

    def _draw_faces(
        self, painter: QPainter, right: float, middle: float, faces: Sequence[str]
    ) -> float:
        """Returns their left edge."""
        side = round(_FACE * theme.text_size())
        for name in faces:
            right -= 0.85 * side
            images.put(painter, name, right - 0.3 * side, middle - side / 2, side, side)
        return right - 0.4 * side

    def paintEvent(self, event: QPaintEvent) -> None:
        page, step = self.viewport().rect(), self.gridSize().height()
        with QPainter(self.viewport()) as painter:
            rule_page(painter, page, step, self.verticalOffset())
            margin = round(_MARGIN * theme.text_size())
            painter.fillRect(margin, 0, 2, page.height(), QColor(MARGIN_LINE))
        super().paintEvent(event)
