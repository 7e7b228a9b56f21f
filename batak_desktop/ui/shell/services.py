"""What works behind the screens: the archive, the sounds, the bots and the judge."""

from batak_desktop.bots.process.worker import Worker
from batak_desktop.game.household import Household
from batak_desktop.game.settings import Settings
from batak_desktop.storage.archive import Archive
from batak_desktop.ui.kit.services import KeptReviews, TableRecords
from batak_desktop.ui.kit.sound import Sounds

from .background_judge import BackgroundJudge


class AppServices:
    def __init__(self, archive: Archive, sounds: Sounds, worker: Worker | None = None) -> None:
        self.archive, self.sounds, self.worker = archive, sounds, worker or Worker()
        self.records: TableRecords = archive.matches
        self.reviews: KeptReviews = archive.reviews
        self.judge = BackgroundJudge(archive, self.worker)

    @property
    def household(self) -> Household:
        return self.archive.household

    @property
    def settings(self) -> Settings:
        return self.archive.settings

    def close(self) -> None:
        self.judge.close()
        self.worker.close()
        self.sounds.close()
        self.archive.close()
