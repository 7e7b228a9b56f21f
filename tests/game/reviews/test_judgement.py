from msgspec.structs import replace

from batak_desktop.game.about import now
from batak_desktop.game.reviews import judgement
from batak_desktop.game.reviews.judgement import JudgedHand, in_order, outdated
from batak_desktop.game.summary import summarise
from batak_desktop.storage.archive import Archive
from tests.game.reviews.support import judged
from tests.storage.helpers import restore
from tools.sample_matches import new_match


def by_an_earlier_judge(hand):
    return replace(hand, outline=replace(hand.outline, format=1))


def test_a_hand_counts_once_though_its_match_has_a_copy_and_only_by_todays_judge():
    first, second, third = map(judged, range(3))
    copy = replace(first, id="match0~1/1", match_id="match0~1")
    counted = in_order([by_an_earlier_judge(third), second, copy, first])
    assert [each.outline for each in counted] == [first.outline, second.outline]


def test_judgements_are_dropped_with_their_match_their_judge_or_their_age(monkeypatch):
    monkeypatch.setattr(judgement, "KEPT", 2)
    oldest, kept, also_kept, stale, orphan = map(judged, range(5))
    stale, other_game = by_an_earlier_judge(stale), judged(0, variant="klasik")
    results = [replace(summarise(new_match("p"), now()), id=f"match{n}") for n in range(4)]
    stored = [oldest, kept, also_kept, stale, orphan, other_game]
    assert outdated(results, stored) == [orphan, stale, oldest]


def test_no_backup_carries_a_judgement(tmp_path):
    here, there = (Archive(tmp_path / name, print) for name in ("here", "there"))
    here.matches.save(new_match(here.profile))
    here.documents.put(judged(0))
    here.files.back_up(tmp_path / "all.batakbackup").result()
    here.close()
    restore(there, tmp_path / "all.batakbackup")
    assert there.matches.unfinished().result() and not there.documents.all(JudgedHand).result()
    there.close()
