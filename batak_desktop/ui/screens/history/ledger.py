"""Every match that has ended, a line each in a ruled book."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from batak_desktop.game.about import Player
from batak_desktop.game.summary import Summary
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.handwriting import pen_figure
from batak_desktop.ui.kit.art.painted import CENTRE, write
from batak_desktop.ui.kit.controls.gallery import Gallery
from batak_desktop.ui.kit.controls.notepad import MARGIN_LINE, RULING, ink_for
from batak_desktop.ui.text import summary_words
from batak_desktop.ui.text.language import date, number, tr

# All in letters' heights.
_LINE = 3.3
_MARGIN = 4.2
_TOTAL = 4.8
_RESULT = 7.6
_FACE = 2.5
_ROOM_FOR_FACES = 36
_ONE_TO_A_LINE = 1000


def _company(match: Summary) -> str:
    """The people at the table, the bots' level, and what kind of match it was."""
    people = [p.name for n, p in enumerate(match.players) if p.is_person and n != match.seat]
    facts = ", ".join(people), summary_words.opponents(match), summary_words.mark(match)
    return " · ".join(filter(None, facts))


class Ledger(Gallery[Summary]):
    air = 0
    focus_colour = theme.INK_MUTED

    def __init__(self, matches: Sequence[Summary], portrait_of: Callable[[Player], str]) -> None:
        super().__init__(tr("Matches"), matches, _ONE_TO_A_LINE, _LINE)
        self._portrait_of = portrait_of

    def describe(self, match: Summary) -> str:
        told = summary_words.title, summary_words.result, summary_words.score, _company
        return ", ".join(filter(None, (date(match.date), *(tell(match) for tell in told))))

    def draw(self, painter: QPainter, box: QRectF, match: Summary) -> None:
        size = theme.text_size()

        def two_lines(left: float, right: float) -> tuple[QRectF, QRectF]:
            upper = QRectF(left, box.top() + 0.3 * size, right - left, 1.4 * size)
            return upper, upper.translated(0, 1.35 * size)

        small, day = theme.font(size - 2), match.date.astimezone()
        upper, lower = two_lines(box.left(), box.left() + _MARGIN * size - 3)
        month = QLocale().monthName(day.month, QLocale.FormatType.ShortFormat)
        write(painter, upper, f"{day.day} {month}", theme.font(size - 1), theme.INK, CENTRE)
        write(painter, lower, str(day.year), small, theme.INK_MUTED, CENTRE)

        right = box.right() - min(_RESULT * size, 0.24 * box.width())
        upper, lower = two_lines(right, box.right() - 0.6 * size)
        ink = theme.INK_GREEN if match.won else theme.INK_MUTED
        write(painter, upper, summary_words.result(match), theme.font(size, match.won), ink)
        own, *others = map(number, match.side_totals)
        if len(others) == 1:
            others = [": ".join((tr("Them"), *others))]
        write(painter, lower, " · ".join(others), small, theme.INK_MUTED)
        right -= _TOTAL * size
        total = QRectF(right + 4, box.top(), (_TOTAL - 1.2) * size, box.height())
        pen_figure(painter, total, own, 1.3 * size, ink_for(own))

        if box.width() > _ROOM_FOR_FACES * size:
            right = self._draw_faces(painter, right, box.center().y(), match)
        upper, lower = two_lines(box.left() + (_MARGIN + 0.6) * size, right)
        title = theme.font(size, bold=True, serif=True)
        write(painter, upper, summary_words.title(match), title, theme.INK)
        write(painter, lower, _company(match), small, theme.INK_MUTED)

    def _draw_faces(self, painter: QPainter, right: float, middle: float, match: Summary) -> float:
        """Returns their left edge."""
        side, density = round(_FACE * theme.text_size()), self.devicePixelRatioF()
        for seat, player in enumerate(match.players):
            if seat != match.seat:
                right -= 0.85 * side
                face = images.picture(self._portrait_of(player), side, side, None, density)
                painter.drawPixmap(round(right - 0.3 * side), round(middle - side / 2), face)
        return right - 0.4 * side

    def paintEvent(self, event: QPaintEvent) -> None:
        """The ruling runs to the foot of the page, written on or not."""
        page, step = self.viewport().rect(), self.gridSize().height()
        with QPainter(self.viewport()) as painter:
            for y in range(-self.verticalOffset() % step - 1, page.height(), step):
                painter.fillRect(0, y, page.width(), 1, QColor(RULING))
            margin = round(_MARGIN * theme.text_size())
            painter.fillRect(margin, 0, 2, page.height(), QColor(MARGIN_LINE))
        super().paintEvent(event)
