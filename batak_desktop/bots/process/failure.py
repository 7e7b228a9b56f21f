"""Why the bots' process gave no answer."""

from enum import Enum, auto


class FailureCause(Enum):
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

    def __init__(self, details: str, cause: FailureCause = FailureCause.OTHER) -> None:
        super().__init__(details)
        self.cause = cause


def cause_of(error: Exception) -> FailureCause:
    """Of an error that a job has raised."""
    kinds = {
        ImportError: FailureCause.PACKAGE,
        OSError: FailureCause.FILE,
        MemoryError: FailureCause.MEMORY,
    }
    return next(
        (cause for kind, cause in kinds.items() if isinstance(error, kind)), FailureCause.OTHER
    )
