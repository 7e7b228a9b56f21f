"""The rules of any game, with pictures, as this table plays it."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QVBoxLayout, QWidget

from batak_desktop.engine.rules import Rules
from batak_desktop.game.settings import Settings
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.controls.choice import Choice
from batak_desktop.ui.kit.controls.cloth import Cloth, Columns, Form, ruling
from batak_desktop.ui.kit.controls.layouts import (
    Part,
    block,
    clear,
    column,
    holding,
    row,
    scroll_to,
)
from batak_desktop.ui.kit.controls.notepad import BALLPOINT
from batak_desktop.ui.kit.controls.widgets import label
from batak_desktop.ui.text.language import number, tr
from batak_desktop.ui.text.words import card_name, game_name, game_summary, target_name

from . import topics
from .card_row import CardRow, show_cards_in
from .examples import Example
from .game_tile import game_list
from .house_words import differences, rule_example, rule_names, value_name
from .reading import ReadingPage
from .score_cases import Cases, arithmetic, score_cases

_COLUMN = 30


class RulesPage(ReadingPage):
    """It opens at `rules`. Any other game is shown as `settings` have it, and changes nothing."""

    def __init__(self, rules: Rules, settings: Settings | None = None) -> None:
        self._form = Form()
        super().__init__(tr("Rules"), 1600, self._form.area)
        self.match_rules = self._opened_at = rules
        self._settings = settings or Settings()
        self.games = game_list(rules.variant)
        self.games.chosen.connect(self._open)
        self.tabs = Choice(tr("Rules"), list(_chapter_names(rules).items()), "basics")
        for name, tab in self.tabs.buttons.items():
            tab.clicked.connect(lambda _, name=name: self._turn_to(name))
        self.header.addWidget(self.tabs)
        self.body.addWidget(Cloth(self._settings.felt, (self.games, 1), (self._form, 4)))
        self._open(rules.variant)
        self.area.verticalScrollBar().valueChanged.connect(self._follow)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """In the list of games the arrows choose."""
        return watched.parent() is not self.games and super().eventFilter(watched, event)

    def _open(self, variant: str) -> None:
        same = variant == self._opened_at.variant
        self._rules = rules = self._opened_at if same else self._settings.rules(variant)
        key = tr("In these examples spades are trump. A tick marks each card you may play.")
        contents = {
            "basics": [*map(self._topic, topics.basics(rules))],
            "bidding": [*map(self._topic, topics.bidding(rules))],
            "play": [*map(self._topic, topics.play(rules))],
            "scoring": [
                *map(self._score_table, score_cases(rules)),
                *map(self._topic, topics.rating(rules)),
            ],
        }
        clear(self._form.lines)
        self.chapters: dict[str, QWidget] = {}
        for name, title in _chapter_names(rules).items():
            self.tabs.buttons[name].setText(title)
            self.tabs.buttons[name].setVisible(bool(contents[name]))
            if not contents[name]:
                continue
            head: list[Part] = [label(title, "title"), ruling(2, BALLPOINT)]
            if name == "basics":
                head = [label(game_name(rules), "title", True), head[1], *self._overview()]
            elif name == "play":
                head.append(label(key, "note", wrap=True))
            chapter = block(column(*head, spacing=4), Columns(_COLUMN, *contents[name]))
            chapter.setContentsMargins(0, 0, 0, theme.text_size())
            self.chapters[name] = chapter
            self._form.lines.addWidget(chapter)
            chapter.show()
        self._form.lines.addStretch(1)
        self._turn_to("basics")

    def _turn_to(self, chapter: str) -> None:
        scroll_to(self.area, None if chapter == "basics" else self.chapters[chapter])
        self.tabs.set_value(chapter)

    def _follow(self, scrolled: int) -> None:
        """The tab that is down names the chapter being read."""
        at_end = scrolled == self.area.verticalScrollBar().maximum()
        line = scrolled + self.area.height() * (1 if at_end else 0.25)
        reached = [name for name, chapter in self.chapters.items() if chapter.y() <= line]
        self.tabs.set_value(reached[-1] if reached else "basics")

    def _overview(self) -> Iterator[Part]:
        rules, changed = self._rules, differences(self._rules)
        yield label(game_summary(rules), wrap=True)
        if not changed:
            yield label(tr("Played by the standard rules."), "note", wrap=True)
        for rule in changed:
            example = label(role="note", wrap=True)
            show_cards_in(example, rule_example(rule, rules))
            yield column(*self._marks([rule]), example, spacing=0)

    def _marks(self, bearing: Sequence[str]) -> Iterator[QLabel]:
        for rule in differences(self._rules):
            if rule in bearing:
                value = value_name(rule, getattr(self._rules, rule))
                text = tr("House rule: {rule} ({value})").format(
                    rule=rule_names()[rule], value=value
                )
                yield label(f"● {text}", "mark", wrap=True)

    def _topic(self, topic: topics.Topic) -> QWidget:
        words = column(
            label(topic.title, "heading", wrap=True),
            *(label(sentence, wrap=True) for sentence in topic.sentences),
            *self._marks(topic.rules),
            None,
            spacing=6,
        )
        box = row((words, 1))
        if topic.cards:
            box.addLayout(_captioned(tr("From the highest down"), CardRow(topic.cards)))
        if topic.example:
            box.addWidget(self._picture(topic.example))
        return block(box)

    def _picture(self, example: Example) -> QWidget:
        box = row(spacing=theme.text_size() // 2)
        picture = holding(box)
        if not example.hand:
            box.addLayout(
                _captioned(tr("The ticked card wins"), CardRow(example.trick, example.winner))
            )
            spoken = tr("{card} takes the trick.").format(card=card_name(*example.winner))
        else:
            legal = example.legal(self._rules)
            if example.trick:
                box.addLayout(_captioned(tr("Played"), CardRow(example.trick)))
            held = tr("Your hand") if example.trick else tr("Your hand, at the first lead")
            box.addLayout(_captioned(held, CardRow(example.hand, legal)))
            spoken = tr("You may play: {cards}").format(cards=", ".join(map(card_name, legal)))
        picture.setAccessibleName(spoken)
        return picture

    def _score_table(self, group: Cases) -> QWidget:
        grid = QGridLayout()
        grid.setHorizontalSpacing(theme.SPACE)
        grid.setVerticalSpacing(10)
        grid.setColumnStretch(0, 1)
        grid.setColumnMinimumWidth(3, 9 * theme.text_size())
        grid.addWidget(label(group.title, "heading", wrap=True), 0, 0)
        target = target_name(self._rules)
        centre, right = Qt.AlignmentFlag.AlignCenter, Qt.AlignmentFlag.AlignRight
        aligns = (centre, centre, right | Qt.AlignmentFlag.AlignVCenter)
        for place, text in enumerate((target, tr("Taken"), tr("Points"))):
            grid.addWidget(label(text, "note"), 0, place + 1, aligns[place])
        for line, (name, rule, score) in enumerate(group.cases, 1):
            words = column(
                label(name, "strong", wrap=True), label(rule, "note", wrap=True), spacing=0
            )
            grid.addLayout(words, line, 0)
            points = label(arithmetic(score), "strong")
            ink = theme.INK_RED if score.points < 0 else theme.INK_GREEN
            points.setStyleSheet(f"color: {ink};")
            cells = label(number(score.bid) if target else ""), label(number(score.taken)), points
            for place, cell in enumerate(cells):
                grid.addWidget(cell, line, place + 1, aligns[place])
        return block(grid, *self._marks(group.rules))


def _chapter_names(rules: Rules) -> dict[str, str]:
    bidding = tr("Bidding") if rules.has_auction else tr("Bidding", "Koz Maça")
    return {
        "basics": tr("Basics"),
        "bidding": tr("The quotas") if rules.has_quotas else bidding,
        "play": tr("Card play", "rules"),
        "scoring": tr("Scoring"),
    }


def _captioned(caption: str, cards: CardRow) -> QVBoxLayout:
    return column(label(caption, "note", wrap=True), cards, None, spacing=4)
