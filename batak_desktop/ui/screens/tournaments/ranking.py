"""A ruled list on paper: a line for each player, with their face and their figures in ballpoint."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.art import images
from batak_desktop.ui.kit.art.drawing import CENTRE, draw_box, fits, what_fits, write
from batak_desktop.ui.kit.art.handwriting import can_write, pen_figure
from batak_desktop.ui.kit.controls.cloth import FOCUS_INK
from batak_desktop.ui.kit.controls.gallery import Gallery
from batak_desktop.ui.kit.controls.layouts import row
from batak_desktop.ui.kit.controls.notepad import BALLPOINT, RULING, Notepad, ink_for
from batak_desktop.ui.kit.controls.widgets import ShortLabel, label
from batak_desktop.ui.text.language import tr

_HIGHLIGHTER = QColor(242, 205, 110, 110)
# In letters' heights: what a line keeps for its place, face and name.
_NAME_ROOM = 11


class FigureColumn(NamedTuple):
    """A column of figures. Its width is in letters' heights."""

    name: str
    width: float = 3
    # It is left out of a narrow list.
    is_detail: bool = False
    # What a screen reader calls it, if not by its name.
    spoken: str = ""


class RankingLine(NamedTuple):
    picture: str
    name: str
    note: str = ""
    figures: tuple[str, ...] = ()
    place: int | None = None
    is_marked: bool = False
    is_bold: bool = False
    # 1 for an arrow up, -1 for one down.
    move: int = 0
    on_chosen: Callable[[], object] | None = None


def _slots(heads: Sequence[FigureColumn], box: QRectF) -> dict[int, QRectF]:
    """By the number of each column that there is room for."""
    size, right, slots = theme.text_size(), box.right(), {}
    roomy = box.width() >= size * (_NAME_ROOM + sum(head.width for head in heads))
    for index, head in reversed(list(enumerate(heads))):
        if roomy or not head.is_detail:
            right -= head.width * size
            slots[index] = QRectF(right, box.top(), head.width * size, box.height())
    return slots


class RankingList(Gallery[RankingLine]):
    air = 0
    focus_colour = FOCUS_INK

    def __init__(self, name: str) -> None:
        super().__init__(name, (), 500, 1.45)
        self.heads: Sequence[FigureColumn] = ()
        self.chosen.connect(lambda line: line.on_chosen and line.on_chosen())

    def fill(self, heads: Sequence[FigureColumn], lines: Sequence[RankingLine]) -> None:
        self.heads, count, self.things = heads, len(self.things), lines
        if len(lines) != count:
            self.show_things(lines)
        pressable = any(line.on_chosen for line in lines)
        shapes = Qt.CursorShape
        self.viewport().setCursor(shapes.PointingHandCursor if pressable else shapes.ArrowCursor)
        self.viewport().update()

    def describe(self, line: RankingLine) -> str:
        figures = zip(self.heads, line.figures, strict=False)
        said = [f"{head.spoken or head.name} {figure}" for head, figure in figures if figure]
        fate = {1: tr("goes up"), -1: tr("goes down")}.get(line.move, "")
        return ", ".join(filter(None, (str(line.place or ""), line.name, line.note, *said, fate)))

    def draw(self, painter: QPainter, box: QRectF, line: RankingLine) -> None:
        size, slots = theme.text_size(), _slots(self.heads, box)
        if line.is_marked:
            draw_box(painter, box.adjusted(0, 1, 0, -2), 4, _HIGHLIGHTER)
        painter.fillRect(QRectF(box.left(), box.bottom() - 1, box.width(), 1), QColor(RULING))
        tall = min(0.52 * box.height(), 1.15 * size)
        for index, figure in enumerate(line.figures):
            if index in slots and can_write(figure):
                height = tall * (0.78 if self.heads[index].is_detail else 1)
                within = slots[index].adjusted(0.2 * size, 0, -0.2 * size, 0)
                pen_figure(painter, within, figure, height, ink_for(figure))
            elif index in slots:
                write(painter, slots[index], figure, theme.font(size), BALLPOINT, CENTRE)
        rest = QRectF(box)
        rest.setRight(min((slot.left() for slot in slots.values()), default=box.right()) - 4)
        if any(each.place for each in self.things):
            place = QRectF(rest.left(), rest.top(), 1.4 * size, rest.height())
            font = theme.font(size, bold=True, serif=True)
            write(painter, place, str(line.place or ""), font, theme.INK, CENTRE)
            rest.setLeft(place.right())
        side = round(min(0.86 * box.height(), 0.16 * box.width()))
        narrow = 0.75 if line.picture.startswith("trophies/") else 1
        ink_of_icon = theme.INK_MUTED if line.picture.startswith("icons/") else None
        if line.picture:
            left, top = rest.left() + 3 + (1 - narrow) * side / 2, box.center().y() - side / 2
            images.put(painter, line.picture, left, top, round(narrow * side), side, ink_of_icon)
        rest.setLeft(rest.left() + side + 0.6 * size)
        if line.move:
            _arrow(painter, QPointF(rest.right() - size / 2, rest.center().y()), line.move)
            rest.setRight(rest.right() - 1.2 * size)
        _name_and_note(painter, rest, line)


def _arrow(painter: QPainter, centre: QPointF, way: int) -> None:
    half = 0.33 * theme.text_size()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.INK_GREEN if way > 0 else theme.INK_RED))
    corners = ((0, -way), (1.1, way), (-1.1, way))
    painter.drawPolygon([centre + QPointF(*corner) * half for corner in corners])


def _name_and_note(painter: QPainter, box: QRectF, line: RankingLine) -> None:
    size = min(max(box.height() / 3.4, theme.text_size()), 1.25 * theme.text_size())
    name, note = theme.font(size, bold=line.is_marked or line.is_bold), theme.font(0.88 * size)
    if not fits(line.name, name, box.width()):
        name = theme.font(0.9 * size)

    def write_note(room: QRectF) -> None:
        write(painter, room, what_fits(line.note, note, room.width()), note, theme.INK_MUTED)

    if line.note and box.height() >= 2.4 * size:
        upper = QRectF(box.left(), box.center().y() - 1.2 * size, box.width(), 1.25 * size)
        write(painter, upper, line.name, name, theme.INK)
        write_note(upper.translated(0, 1.1 * size))
        return
    has_room = line.note and fits(line.name, name, 0.7 * box.width())
    own = QRectF(box.left(), box.top(), box.width() * (0.7 if has_room else 1), box.height())
    taken = max(write(painter, own, line.name, name, theme.INK) + size / 2, 4.4 * size)
    if has_room and box.width() - taken > 2 * size:
        write_note(box.adjusted(taken, 0, 0, 0))


class _ColumnHeadings(QWidget):
    def __init__(self, lines: RankingList) -> None:
        super().__init__()
        self._lines, self.caption = lines, ""
        self.setFixedHeight(round(1.3 * theme.text_size()))

    def paintEvent(self, event: QPaintEvent) -> None:
        heads = self._lines.heads
        box = QRectF(0, 0, self._lines.gridSize().width(), self.height() - 2)
        font, slots = theme.font(0.85 * theme.text_size()), _slots(heads, box)
        with QPainter(self) as painter:
            for index, slot in slots.items():
                write(painter, slot, heads[index].name, font, theme.INK_MUTED, CENTRE)
            painter.fillRect(QRectF(0, box.bottom(), box.width(), 1.5), QColor(theme.INK))
            box.setRight(min((slot.left() for slot in slots.values()), default=box.right()))
            write(painter, box, self.caption, font, theme.INK_MUTED)


class RankingSheet(Notepad):
    """Add controls to `top`, beside its heading."""

    def __init__(self, title: str, fills: bool = False) -> None:
        """A list that `fills` the paper is a whole field, to which nothing will be added."""
        self.title, self.lines = ShortLabel(title, "heading"), RankingList(title)
        self.lines.growth = 4 if fills else 2.3
        self.title.setStyleSheet(f"color: {BALLPOINT};")
        self._heads, self._footnote = _ColumnHeadings(self.lines), ShortLabel(role="note")
        self.remark = label(role="note", wrap=True, centred=True)
        self.top = row((self.title, 1), spacing=4)
        parts = self.top, self._heads, (self.lines, 1), (self.remark, 1), self._footnote
        super().__init__(*parts, spacing=2, margin=9)
        self.remark.hide()
        self._footnote.hide()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def fill(
        self,
        heads: Sequence[FigureColumn],
        lines: Sequence[RankingLine],
        caption: str = "",
        remark: str = "",
    ) -> None:
        """The caption stands over the names, and the remark in place of a list that is empty."""
        self.lines.fill(heads, lines)
        self.lines.setVisible(bool(lines))
        self.lines.setAccessibleName(self.title.accessibleName())
        self.lines.setAccessibleDescription(caption)
        self.remark.setText(remark)
        self.remark.setVisible(not lines)
        self._heads.caption = caption
        self._heads.setVisible(bool(lines and heads))
        self._heads.update()

    def say_beneath(self, note: str) -> None:
        self._footnote.say(note)
        self._footnote.show()
