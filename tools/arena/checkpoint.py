"""Keeps each deal's result, so that a long run goes on from where it stopped."""

from hashlib import sha256
from pathlib import Path

from .duplicate import Duel


class Checkpoint:
    """A file for each deal, since several processes write at once."""

    def __init__(self, folder: Path, duel: Duel) -> None:
        self._duel = duel
        self._folder = folder / sha256(repr(duel).encode()).hexdigest()[:16]
        self._folder.mkdir(parents=True, exist_ok=True)

    def lead(self, number: int) -> float:
        path = self._folder / str(number)
        if not path.exists():
            unfinished = path.with_suffix(".part")
            unfinished.write_text(repr(self._duel.lead(number)), "ascii")
            unfinished.replace(path)
        return float(path.read_text("ascii"))
