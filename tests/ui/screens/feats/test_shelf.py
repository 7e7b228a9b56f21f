from PySide6.QtCore import Qt

from batak_desktop.game.feats.catalogue import CAREER_FEATS, HAND_FEATS, MATCH_FEATS
from batak_desktop.ui.screens.feats.feat_words import feat_words, news_text
from batak_desktop.ui.screens.feats.shelf import FeatShelf
from tests.positions import find, seated, sit, step
from tests.ui.looks import answered, cut_off, visible, words
from tools.visitor import wait_until


def made_only_the_second(match):
    scores = [deal.scores[0] for deal in match.deals if deal.scores]
    return [score.outcome == "made" for score in scores] == [False, True]


def notices(visitor):
    visitor.settle()
    answered(visitor)
    return [text for text in words(visitor.window) if text.startswith("New on your shelf")]


def test_every_feat_has_its_own_words_and_a_plate_that_can_be_drawn(qtbot):
    named = feat_words()
    assert sorted(named) == sorted(HAND_FEATS | MATCH_FEATS | CAREER_FEATS)
    assert len({told.name for told in named.values()}) == len(named)
    plates = FeatShelf()
    qtbot.addWidget(plates)
    plates.resize(1600, 1600)
    assert not plates.grab().isNull()


def test_several_feats_at_once_make_one_notice():
    assert news_text(["king", "first_bid", "sweep"]).endswith(": King, and 2 more")


def test_a_feat_is_noticed_when_its_match_ends_and_leads_to_its_hand(visit, heard):
    visitor = visit()
    over = find("koz_maca", made_only_the_second, hand_count=2)
    last_card = over.rewound(1, len(over.deal.moves) - 4)
    while last_card.actor != 0:
        last_card = step(last_card)
    sit(visitor, last_card)
    wait_until(lambda: notices(visitor))
    assert len(notices(visitor)) == 1
    for line in ("first match", "New on your shelf"):
        assert " ".join(heard).count(line) == 1
    assert cut_off(visitor.table.ending) == []
    visitor.click("See it")
    assert visitor.window.screen_name == "replay"
    assert visitor.window.current.view.shot.viewpoint.hand_number == 2


def test_an_old_match_fills_the_shelf_without_a_notice_and_a_plate_leads_to_its_hand(visit):
    visitor = visit()
    match = seated(find("koz_maca", made_only_the_second, hand_count=2), visitor.archive.profile)
    visitor.archive.matches.save(match)
    visitor.routes.history()
    visitor.click("Feats")
    assert notices(visitor) == []
    (plates,) = visible(visitor.window, FeatShelf)
    assert "Earned" in plates.describe("first_bid")
    assert "Not yet. 2 / 1,000" in plates.describe("thousand_hands")
    asked = []
    visitor.window.current.replay_requested.connect(lambda _, index: asked.append(index))
    plates.setFocus()
    visitor.press(Qt.Key.Key_Return)
    answered(visitor)
    assert (visitor.window.screen_name, asked) == ("replay", [1])
