from contextlib import closing

import pytest

from batak_desktop.game.about import about_of
from batak_desktop.storage.archive import Archive
from tools.sample_matches import new_match, played
from tools.soak.kills import Killer, check_kept
from tools.soak.victim import Report, digest


def test_a_killed_window_leaves_its_pad(tmp_path):
    killer = Killer(tmp_path, seed=2)
    killer.kill("pad")
    killer.finish()
    assert killer.events["writes"] > 1


def test_only_the_last_move_may_be_lost():
    with closing(Archive(None, print)) as archive:
        match = new_match(archive.profile)
        key, states = f"match  {about_of(match).id}", [played(match, n) for n in (1, 2, 3)]
        reports = [Report(act, key, digest(state), False) for act, state in enumerate(states)]
        archive.matches.save(states[0])
        assert not check_kept(archive, reports[:1], {})
        assert check_kept(archive, reports[:2], {})
        with pytest.raises(AssertionError, match="more than the last move"):
            check_kept(archive, reports, {})
