"""How long a match is: one of the usual numbers of hands, any other, or a target score."""

from functools import partial

from PySide6.QtWidgets import QWidget

from batak_desktop.engine.rules import MAX_HANDS
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.ui.kit.controls.widgets import column, row
from batak_desktop.ui.text.language import tr

from .controls import NumberEdit, choice, field, refusal, shown_when
from .draft import Draft


class Length(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()

        def is_usual(count: int) -> bool:
            return count in draft.rules.game.hand_counts

        name = tr("Number of hands")
        counts = sorted({count for game in VARIANTS.values() for count in game.hand_counts})
        usual = choice(draft, "hand_count", name, [(count, str(count)) for count in counts])
        for count, each in usual.buttons.items():
            shown_when(draft, each, partial(is_usual, count))
        other = NumberEdit(draft, "hand_count", tr("Any number of hands"), is_usual)
        other.setPlaceholderText(f"1–{MAX_HANDS}")

        def mark() -> None:
            other.setProperty("role", "" if is_usual(draft.rules.hand_count) else "chosen")
            other.style().polish(other)

        draft.watch(mark)
        hands = field(name, row((usual, 1), other, spacing=4), refusal(draft, "hand_count"))
        points = row(NumberEdit(draft, "target_score", tr("Target score")), None)
        target = field(tr("Target score"), points, refusal(draft, "target_score"))
        self.setLayout(column(hands, target))
        shown_when(draft, hands, lambda: draft.rules.target_score is None)
        shown_when(draft, target, lambda: draft.rules.target_score is not None)
