"""What every screen shares."""

from dataclasses import dataclass

from batak_desktop.bots.process.worker import Worker
from batak_desktop.storage.archive import Archive
from batak_desktop.storage.settings import Settings

from .sound import Sounds


@dataclass(frozen=True)
class Services:
    archive: Archive
    worker: Worker
    sounds: Sounds

    @property
    def settings(self) -> Settings:
        return self.archive.settings

    def close(self) -> None:
        self.worker.close()
        self.sounds.close()
        self.archive.close()
