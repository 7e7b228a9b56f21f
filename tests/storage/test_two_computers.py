"""Random histories on two computers, restored to one another in a random order."""

import os
import random
from datetime import UTC, datetime, timedelta

import pytest

from batak_desktop.game import about
from tests.storage.helpers import added, restore
from tests.storage.histories import DOINGS, PAD_DOINGS, lasting, lines_of_play

# Right, slow, and that of a dead battery.
CLOCKS = (2026, 2026, 2019, 1970)


def holds_all(lines, wanted):
    return all(any(line[: len(each)] == each for line in lines) for each in wanted)


@pytest.mark.parametrize("doings", [DOINGS, PAD_DOINGS], ids=["all", "pads"])
@pytest.mark.parametrize("seed", range(int(os.environ.get("BATAK_FUZZ", 4))))
def test_a_restore_only_adds(launch, notices, tmp_path, monkeypatch, seed, doings):
    luck, time, backups = random.Random(seed), [datetime(2026, 1, 1, tzinfo=UTC)], []
    monkeypatch.setattr(about, "_clock", lambda: time[0])
    computers = [launch(tmp_path / name) for name in "ab"]

    def back_up(archive):
        backups.append(tmp_path / f"{len(backups)}.batakbackup")
        archive.files.back_up(backups[-1]).result()
        return backups[-1]

    def take(archive, backup):
        seen, lines = lasting(archive), lines_of_play(archive)
        restore(archive, backup)
        once = lasting(archive), lines_of_play(archive), archive.household
        assert seen <= once[0]
        assert holds_all(once[1], lines)
        assert added(restore(archive, backup)) == {}
        assert (lasting(archive), lines_of_play(archive), archive.household) == once

    for _ in range(8):
        here, there = luck.sample(computers, 2)
        for _ in range(4):
            time[0] = datetime(luck.choice(CLOCKS), 1, 1, tzinfo=UTC) + timedelta(luck.random())
            luck.choice(doings)(here, luck)
            here.flush().result()
        if luck.random() < 0.6:
            take(there, luck.choice([back_up(here), backups[-1], *backups[-3:]]))
    everything = set().union(*map(lines_of_play, computers))
    for source, target in (computers, computers[::-1]):
        take(target, back_up(source))
    assert all(holds_all(lines_of_play(each), everything) for each in computers)
    assert notices == []
