"""Why the bots or the coach could not think, in plain words."""

from batak_desktop.bots.process.failure import FailureCause, WorkerError

from .language import tr


def cause_text(error: BaseException) -> str:
    """One sentence."""
    return {
        FailureCause.PACKAGE: tr("NumPy, which the computer players think with, cannot be loaded."),
        FailureCause.FILE: tr("A file that the computer players need is missing or damaged."),
        FailureCause.MEMORY: tr("The computer has run out of memory."),
        FailureCause.STOPPED: tr("The program in which the computer players think has stopped."),
        FailureCause.HUNG: tr("The program in which the computer players think does not answer."),
        FailureCause.UNKNOWN_BOT: tr(
            "This match has a computer player that this version does not know."
        ),
        FailureCause.OTHER: tr("The computer players have met an error."),
    }[_cause(error)]


def remedy_text(error: BaseException) -> str:
    match _cause(error):
        case FailureCause.PACKAGE | FailureCause.FILE:
            return tr("Installing Batak again should mend it, and keeps your games.")
        case FailureCause.UNKNOWN_BOT:
            return tr("A newer version of Batak may know it.")
        case FailureCause.OTHER:
            return tr("The details are in the game's log, errors.log.")
    return tr("Closing other programs may help.")


def _cause(error: BaseException) -> FailureCause:
    return error.cause if isinstance(error, WorkerError) else FailureCause.OTHER
