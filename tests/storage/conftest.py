import sys

import pytest

from batak_desktop.storage.archive import Archive
from batak_desktop.storage.notices import NoticeKind
from tests.storage.helpers import OWN


@pytest.fixture
def folder(tmp_path):
    """Named with all that means something in a URI, as far as the system allows."""
    return tmp_path / f"Çağrı İĞNE #1 {'' if sys.platform == 'win32' else '?'}x=%41"


@pytest.fixture
def notices():
    return []


@pytest.fixture
def launch(folder, notices, monkeypatch):
    """Starts the game anew, after quitting the one that had the folder."""
    running = {}

    def hear(notice):
        if notice.kind is not NoticeKind.DERIVING:
            notices.append(notice)

    def start(where=folder):
        if where in running:
            running[where].close()
        with monkeypatch.context() as patch:
            if where == folder:
                patch.setattr("batak_desktop.storage.archive.new_id", lambda: OWN)
            running[where] = Archive(where, hear)
        running[where].flush().result()
        return running[where]

    yield start
    for archive in running.values():
        archive.close()


@pytest.fixture
def archive(launch):
    return launch()
