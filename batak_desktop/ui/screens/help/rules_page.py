"""The rules of one match, with pictures."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QVBoxLayout, QWidget

from batak_desktop.engine.rules import Rules
from batak_desktop.ui.kit import theme
from batak_desktop.ui.kit.widgets import Choice, Panel, clear, column, label, row, scroll_to
from batak_desktop.ui.text.language import number, tr
from batak_desktop.ui.text.words import card_name, game_name, variant_summary

from . import topics
from .card_row import CardRow, show_cards_in
from .examples import Example
from .house_words import differences, rule_example, rule_names, value_name
from .reading import ReadingPage
from .score_cases import Cases, arithmetic, score_cases


class RulesPage(ReadingPage):
    def __init__(self, rules: Rules) -> None:
        super().__init__(tr("Rules"))
        self._rules = rules
        chapters = [
            ("basics", tr("Basics")),
            ("bidding", tr("Bidding") if rules.has_auction else tr("Bidding", "Koz Maça")),
            ("play", tr("Card play", "rules")),
            ("scoring", tr("Scoring")),
        ]
        self.tabs = Choice(tr("Rules"), chapters, "basics")
        self.tabs.chosen.connect(self._open)
        self.header.addWidget(self.tabs)
        self._open("basics")

    def _open(self, chapter: str) -> None:
        clear(self.body)
        for part in self._chapter(chapter):
            self.body.addWidget(part)
            part.show()
        self.body.addStretch(1)
        scroll_to(self.area)

    def _chapter(self, chapter: str) -> Iterator[QWidget]:
        rules = self._rules
        if chapter == "basics":
            yield self._overview()
            yield from map(self._topic, topics.basics(rules))
        elif chapter == "bidding":
            yield from map(self._topic, topics.bidding(rules))
        elif chapter == "play":
            key = tr("In these examples spades are trump. A tick marks each card you may play.")
            yield label(key, "note", wrap=True)
            yield from map(self._topic, topics.play(rules))
        else:
            yield from map(self._score_table, score_cases(rules))
            yield from map(self._topic, topics.rating(rules))

    def _overview(self) -> Panel:
        rules = self._rules
        panel = Panel(label(game_name(rules), "figure", wrap=True))
        panel.body.setSpacing(6)
        changed = differences(rules)
        if "open_dummy" not in changed:
            panel.body.addWidget(label(variant_summary(rules.variant), wrap=True))
        if not changed:
            panel.body.addWidget(label(tr("Played by the standard rules."), "note", wrap=True))
        for rule in changed:
            example = label(role="note", wrap=True)
            show_cards_in(example, rule_example(rule, rules))
            panel.body.addSpacing(4)
            panel.body.addLayout(column(*self._marks([rule]), example, spacing=2))
        return panel

    def _marks(self, bearing: Sequence[str]) -> Iterator[QLabel]:
        for rule in differences(self._rules):
            if rule in bearing:
                value = value_name(rule, getattr(self._rules, rule))
                text = tr("House rule: {rule} ({value})").format(
                    rule=rule_names()[rule], value=value
                )
                mark = label(f"● {text}", "note", wrap=True)
                mark.setStyleSheet(f"color: {theme.BRASS_LIGHT};")
                yield mark

    def _topic(self, topic: topics.Topic) -> Panel:
        words = column(
            label(topic.title, "heading", wrap=True),
            *(label(sentence, wrap=True) for sentence in topic.sentences),
            *self._marks(topic.rules),
            None,
            spacing=6,
        )
        box = row(spacing=2 * theme.SPACE)
        box.addLayout(words, 1)
        if topic.cards:
            box.addLayout(_captioned(tr("From the highest down"), CardRow(topic.cards)))
        if topic.example:
            box.addWidget(self._picture(topic.example))
        return Panel(box)

    def _picture(self, example: Example) -> QWidget:
        picture = QWidget()
        picture.setFixedWidth(21 * theme.text_size() + 40)
        box = row(spacing=theme.text_size() + 5)
        picture.setLayout(box)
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
        box.addStretch()
        picture.setAccessibleName(spoken)
        return picture

    def _score_table(self, group: Cases) -> Panel:
        grid = QGridLayout()
        grid.setHorizontalSpacing(2 * theme.SPACE)
        grid.setVerticalSpacing(10)
        grid.setColumnStretch(0, 1)
        grid.setColumnMinimumWidth(3, 9 * theme.text_size())
        grid.addWidget(label(group.title, "heading", wrap=True), 0, 0)
        centre, right = Qt.AlignmentFlag.AlignCenter, Qt.AlignmentFlag.AlignRight
        aligns = (centre, centre, right | Qt.AlignmentFlag.AlignVCenter)
        bid = tr("Bid", "auction") if self._rules.has_auction else tr("Bid", "Koz Maça")
        for place, text in enumerate((bid, tr("Taken"), tr("Points"))):
            grid.addWidget(label(text, "note"), 0, place + 1, aligns[place])
        for line, (name, rule, score) in enumerate(group.cases, 1):
            words = column(
                label(name, "strong", wrap=True), label(rule, "note", wrap=True), spacing=0
            )
            grid.addLayout(words, line, 0)
            points = label(arithmetic(score), "strong")
            points.setStyleSheet(f"color: {theme.GOOD if score.points > 0 else theme.BAD};")
            for place, cell in enumerate(
                (label(number(score.bid)), label(number(score.taken)), points)
            ):
                grid.addWidget(cell, line, place + 1, aligns[place])
        return Panel(grid, *self._marks(group.rules))


def _captioned(caption: str, cards: CardRow) -> QVBoxLayout:
    return column(label(caption, "note"), cards, None, spacing=4)
