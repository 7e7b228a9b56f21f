"""Where the player's data lives. Nothing here creates a folder."""

import os
from pathlib import Path

import platformdirs

_APP = "batak-desktop"


def _chosen(override: Path | None) -> Path | None:
    given = override or os.environ.get("BATAK_DATA_DIR")
    # Unlike Path.expanduser, this leaves a name such as "~games" alone.
    return Path(os.path.expanduser(given)).absolute() if given else None  # noqa: PTH111


def data_folder(override: Path | None = None) -> Path:
    return _chosen(override) or platformdirs.user_data_path(_APP, appauthor=False)


def log_folder(override: Path | None = None) -> Path:
    chosen = _chosen(override)
    return chosen / "logs" if chosen else platformdirs.user_log_path(_APP, appauthor=False)
