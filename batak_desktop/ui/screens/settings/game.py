"""The Game tab: what to play, and against whom."""

from functools import partial
from typing import get_args

from PySide6.QtWidgets import QBoxLayout, QLineEdit, QWidget

from batak_desktop.engine.variants import VARIANTS
from batak_desktop.storage.about import clean_text
from batak_desktop.storage.settings import Level
from batak_desktop.ui.kit.widgets import Panel, column, label
from batak_desktop.ui.screens.help.house_words import rule_example, value_name
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import LONGEST_NAME, level_name, variant_name, variant_summary

from .controls import Fold, Tile, choice, choice_field, field, shown_when, side_by_side
from .draft import Draft
from .house import YANS, HouseRules
from .pictures import variant_sign


class GameSection(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        tiles = [
            (name, Tile(variant_sign(name), variant_name(name), variant_summary(name)))
            for name in VARIANTS
        ]
        variants = choice(draft, "variant", tr("Game"), tiles)
        variants.box.setDirection(QBoxLayout.Direction.TopToBottom)
        variants.box.setSpacing(6)
        for index in range(len(tiles)):
            variants.box.setStretch(index, 1)
        self._options = Panel()
        self._options.body.setSpacing(8)
        self._options.body.setContentsMargins(16, 10, 16, 12)
        self._add_options()
        self.house_rules = HouseRules(draft)
        self.seed_fold = self._seed_fold()
        top = side_by_side(variants, self._options)
        self.setLayout(column(top, self.house_rules, self.seed_fold, None, spacing=8))
        shown_when(draft, self.seed_fold, lambda: not draft.rated)

    @property
    def seed(self) -> str | None:
        return None if self._draft.rated else self.seed_edit.text().strip() or None

    def _add_options(self) -> None:
        draft = self._draft
        levels = [(level, level_name(level)) for level in get_args(Level)]
        teams = [(False, tr("Each alone")), (True, tr("With partners"))]
        rated = [(False, tr("Practice")), (True, tr("Rated"))]
        dummy = [(False, tr("I watch")), (True, tr("I play both hands"))]
        yans = [(yan, value_name("yan", yan)) for yan in YANS]
        rated_note, yan_note = label(role="note", wrap=True), label(role="note", wrap=True)
        options = (
            (self._hands(), lambda: draft.rules.target_score is None),
            (choice_field(draft, "opponent_level", tr("Opponents"), levels), lambda: True),
            (
                choice_field(draft, "teams", tr("Partners"), teams),
                lambda: "teams" in draft.rules.game.house_rules,
            ),
            (
                choice_field(draft, "partner_level", tr("Your partner"), levels),
                lambda: draft.rules.teams,
            ),
            (
                choice_field(draft, "play_for_partner", tr("When your partner declares"), dummy),
                lambda: draft.rules.open_dummy,
            ),
            (
                choice_field(draft, "yan", tr("Yan: overtricks that sink you"), yans, yan_note),
                lambda: "yan" in draft.rules.game.house_rules,
            ),
            (
                choice_field(draft, "rated", tr("Kind of match"), rated, rated_note),
                lambda: draft.rules.rated,
            ),
            (self._name(), lambda: True),
        )
        for widget, applies in options:
            self._options.body.addWidget(widget)
            shown_when(draft, widget, applies)
        self._options.body.addStretch()
        notes = {
            True: tr("Moves your rating. No hints and no undo."),
            False: tr("Hints and undo are allowed. Your rating stays as it is."),
        }
        draft.watch(lambda: rated_note.setText(notes[draft.settings.rated]))
        draft.watch(lambda: yan_note.setText(rule_example("yan", draft.rules)))

    def _hands(self) -> QWidget:
        draft = self._draft
        # A count from the settings file stays on offer even if it is not a usual one.
        offered = {
            name: {*game.hand_counts, draft.settings.rules(name).hand_count}
            for name, game in VARIANTS.items()
        }
        counts = sorted(set().union(*offered.values()))
        name = tr("Number of hands")
        hands = choice(draft, "hand_count", name, [(count, str(count)) for count in counts])

        def is_offered(count: int) -> bool:
            return count in offered[draft.rules.variant]

        for count, each in hands.buttons.items():
            shown_when(draft, each, partial(is_offered, count))
        return field(name, hands)

    def _name(self) -> QWidget:
        edit = QLineEdit(self._draft.settings.player_name)
        edit.setObjectName("player_name")
        edit.setAccessibleName(tr("Your name"))
        edit.setPlaceholderText(tr("You"))
        edit.setMaxLength(LONGEST_NAME)
        edit.textEdited.connect(lambda text: self._draft.set("player_name", clean_text(text)))
        return field(tr("Your name"), edit)

    def _seed_fold(self) -> Fold:
        fold = Fold(tr("Play from a seed"))
        self.seed_edit = QLineEdit()
        self.seed_edit.setAccessibleName(tr("Seed"))
        self.seed_edit.setPlaceholderText(tr("Any word, or the seed of an earlier match"))
        note = tr(
            "The same seed always deals the same cards, so you and a friend can play the same "
            "match. It is marked as assisted."
        )
        fold.inside.addWidget(label(note, "note", wrap=True))
        fold.inside.addWidget(self.seed_edit)
        return fold
