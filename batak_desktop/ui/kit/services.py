"""What every screen shares."""

from typing import TYPE_CHECKING

from batak_desktop.storage.archive import Archive
from batak_desktop.storage.settings import Settings

from .sound import Sounds

if TYPE_CHECKING:
    from batak_desktop.bots.process.worker import Worker


class Services:
    def __init__(self, archive: Archive, sounds: Sounds, worker: "Worker | None" = None) -> None:
        self.archive, self.sounds, self._worker = archive, sounds, worker

    @property
    def settings(self) -> Settings:
        return self.archive.settings

    @property
    def worker(self) -> "Worker":
        """Made when first needed, which the home screen never does."""
        from batak_desktop.bots.process.worker import Worker

        self._worker = self._worker or Worker()
        return self._worker

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self.sounds.close()
        self.archive.close()
