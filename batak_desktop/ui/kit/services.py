"""What every screen shares."""

from batak_desktop.bots.process.worker import Worker
from batak_desktop.storage.archive import Archive
from batak_desktop.storage.settings import Settings

from .sound import Sounds


class Services:
    def __init__(self, archive: Archive, sounds: Sounds, worker: Worker | None = None) -> None:
        self.archive, self.sounds, self.worker = archive, sounds, worker or Worker()

    @property
    def settings(self) -> Settings:
        return self.archive.settings

    def close(self) -> None:
        self.worker.close()
        self.sounds.close()
        self.archive.close()
