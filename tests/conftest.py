import os
import random
import secrets

import pytest
from hypothesis import HealthCheck, settings

from batak_desktop.bots.process.serve import use_one_thread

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
