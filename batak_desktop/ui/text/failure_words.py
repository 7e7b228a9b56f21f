"""Why the bots or the coach could not think, in plain words."""

from batak_desktop.bots.process.failure import Cause, WorkerError

from .language import tr


def cause_text(error: BaseException) -> str:
    """One sentence."""
    return {
        Cause.PACKAGE: tr("NumPy, which the computer players think with, cannot be loaded."),
        Cause.FILE: tr("A file that the computer players need is missing or damaged."),
        Cause.MEMORY: tr("The computer has run out of memory."),
        Cause.STOPPED: tr("The program in which the computer players think has stopped."),
        Cause.HUNG: tr("The program in which the computer players think does not answer."),
        Cause.UNKNOWN_BOT: tr("This match has a computer player that this version does not know."),
        Cause.OTHER: tr("The computer players have met an error."),
    }[_cause(error)]


def remedy_text(error: BaseException) -> str:
    match _cause(error):
        case Cause.PACKAGE | Cause.FILE:
            return tr("Installing Batak again should mend it, and keeps your games.")
        case Cause.UNKNOWN_BOT:
            return tr("A newer version of Batak may know it.")
        case Cause.OTHER:
            return tr("The details are in errors.log, beside your saved games.")
    return tr("Closing other programs may help.")


def _cause(error: BaseException) -> Cause:
    return error.cause if isinstance(error, WorkerError) else Cause.OTHER
