import os
import random
import secrets
from datetime import UTC, datetime

import pytest
from hypothesis import HealthCheck, settings

from batak_desktop.bots.process.serve import use_one_thread
from batak_desktop.game import about

use_one_thread()
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def same_luck_every_run(request, monkeypatch):
    """New ids, deals and the bots' seeds, so that a test which passes once always does."""
    luck = random.Random(request.node.nodeid)
    random.seed(luck.random())
    monkeypatch.setattr(secrets, "token_hex", lambda size: luck.randbytes(size).hex())
    monkeypatch.setattr(secrets, "randbelow", luck.randrange)


@pytest.fixture(autouse=True)
def same_day_every_run(monkeypatch):
    """The day's deals and its puzzle follow the date, which must not turn during a test either."""
    ahead = datetime.now(UTC) - datetime(2026, 12, 16, 12).astimezone()
    monkeypatch.setattr(about, "_clock", lambda: datetime.now(UTC) - ahead)
