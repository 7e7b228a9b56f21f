import pytest
from PySide6.QtCore import Qt

from batak_desktop.engine import Rules
from batak_desktop.engine.contract import Contract
from batak_desktop.ui.kit.sheet.score_sheet import ScoreSheet
from batak_desktop.ui.text.score_words import explain, explain_total
from tests.positions import find, seated


@pytest.mark.parametrize(
    ("variant", "bid", "taken", "seat", "expected"),
    [
        ("koz_maca", 7, 8, 0, "Bid 7, took 8: made.  10 × 7 + 1 = 71"),
        ("koz_maca", 7, 9, 0, "Bid 7, took 9: sunk by yan 2.  −10 × 9 = −90"),
        ("koz_maca", 9, 7, 0, "Bid 9, took only 7: sunk.  −10 × 9 = −90"),
        ("koz_maca", 0, 0, 0, "Bid nil and took nothing: made.  +50"),
        ("koz_maca", 0, 2, 0, "Bid nil but took 2: sunk.  −50"),
        ("klasik", 7, 6, 1, "Defended and took 7.  +7"),
        ("ihale", 6, 7, 2, "Took 0, needed 1: sunk by the contract of 6.  −10 × 6 = −60"),
    ],
)
def test_a_score_explains_its_arithmetic(variant, bid, taken, seat, expected):
    rules = Rules.for_variant(variant)
    declarer = 0 if rules.has_auction else None
    scores = Contract(rules, (bid, 1, 1, 1), declarer).scores([taken, 13 - taken, 0, 0])
    assert explain(rules, scores[seat]) == expected


def test_a_total_explains_its_sum():
    assert explain_total([-80, 100, -30]) == "−80 + 100 − 30 = −10"


@pytest.mark.parametrize(
    ("variant", "columns"), [("esli_ihale", 2), ("koz_maca", 4), ("gommeli", 3)]
)
def test_the_sheet_shows_and_explains_every_figure(qtbot, variant, columns):
    match = seated(find(variant, lambda match: match.hands_played == 3))
    sheet = ScoreSheet(match)
    qtbot.addWidget(sheet)
    assert (sheet.hands.rowCount(), sheet.hands.columnCount()) == (3, 1 + columns)
    for seat in range(columns):
        cells = [
            *(sheet.hands.item(row, seat + 1) for row in range(3)),
            sheet.totals.item(0, seat + 1),
        ]
        points = [*(deal.scores[seat].points for deal in match.deals), match.totals[seat]]
        assert [cell.text() for cell in cells] == [str(n).replace("-", "−") for n in points]
        for cell in cells:
            cell.tableWidget().setCurrentItem(cell)
            why = cell.data(Qt.ItemDataRole.AccessibleDescriptionRole)
            assert why.endswith(cell.text())
            assert sheet.explanation.text() == why
