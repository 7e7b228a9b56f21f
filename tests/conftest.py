import os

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
