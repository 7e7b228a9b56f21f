"""Why the bots' process gave no answer."""

from enum import Enum, auto


class Cause(Enum):
    # NumPy, or another package.
    PACKAGE = auto()
    # A C library or a file of weights.
    FILE = auto()
    MEMORY = auto()
    # The process died, or would not start.
    STOPPED = auto()
    HUNG = auto()
    # A record names a level or a style that this version does not have.
    UNKNOWN_BOT = auto()
    OTHER = auto()


class WorkerError(RuntimeError):
    """Its message has the details, for the log."""

    def __init__(self, details: str, cause: Cause = Cause.OTHER) -> None:
        super().__init__(details)
        self.cause = cause


def cause_of(error: Exception) -> Cause:
    """Of an error that a job has raised."""
    kinds = {ImportError: Cause.PACKAGE, OSError: Cause.FILE, MemoryError: Cause.MEMORY}
    return next((cause for kind, cause in kinds.items() if isinstance(error, kind)), Cause.OTHER)
