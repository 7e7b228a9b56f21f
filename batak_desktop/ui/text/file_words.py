"""What the player is told when a file cannot be read or written."""

import errno

from batak_desktop.engine import IllegalMoveError, RecordError
from batak_desktop.engine.errors import Fault, Refusal

from .language import tr


def error_text(error: BaseException) -> str:
    """Why a file or a stored match could not be read or written."""
    if isinstance(error, RecordError):
        return _record_text(error)
    if isinstance(error, KeyError):
        return tr("This match is no longer among your saved games.")
    if not isinstance(error, OSError):
        return tr("Something went wrong: {error}").format(error=error)
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return tr("There is no room left on the disk.")
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return tr("Access was refused. The file may be read-only, or open in another program.")
    if error.errno in (errno.ENOENT, errno.ENOTDIR):
        return tr("The file, or its folder, is not there.")
    if error.errno == errno.EEXIST:
        return tr("The game keeps its own data under that name. Choose another.")
    if error.errno in (errno.EISDIR, errno.EINVAL):
        return tr("This is not an ordinary file.")
    return tr("Something went wrong: {error}").format(error=error.strerror or error)


def _record_text(error: RecordError) -> str:
    text = {
        Fault.MALFORMED: tr("This is not a Batak file of the right kind, or part of it is lost."),
        Fault.TOO_LARGE: tr("The file is too large or too deeply nested to be one of Batak's."),
        Fault.NEWER_FORMAT: tr("The file is from a newer Batak. Update the game to open it."),
        Fault.BAD_RULE: tr("The rule “{subject}” is unknown, or has a value that it may not have."),
        Fault.BAD_DEAL: tr("Hand {hand} cannot have been dealt like this."),
        Fault.BAD_MOVE: tr("Hand {hand}, move {move}: “{subject}” cannot be played."),
    }[error.fault]
    cause = error.__cause__
    if error.fault is Fault.BAD_DEAL and error.subject:
        text = tr("Hand {hand}: “{subject}” is not a card, or is dealt twice.")
    elif error.fault is Fault.MALFORMED and error.hand:
        text = tr("Hand {hand} is incomplete or wrongly written.")
    elif error.fault is Fault.MALFORMED and hasattr(cause, "lineno"):
        text = tr("This is not a Batak file, or it is broken or cut short at line {line}.")
    text = text.format(
        hand=error.hand, move=error.move, subject=error.subject, line=getattr(cause, "lineno", 0)
    )
    return f"{text} {_reason(cause.reason)}" if isinstance(cause, IllegalMoveError) else text


def _reason(refusal: Refusal) -> str:
    return {
        Refusal.NOT_A_MOVE: tr("It is not a move."),
        Refusal.NOT_HELD: tr("The player does not hold that card."),
        Refusal.HAND_OVER: tr("The hand was already over."),
        Refusal.MATCH_OVER: tr("The match was already over."),
        Refusal.HAND_UNFINISHED: tr("The hand before it is not finished."),
    }.get(refusal, tr("The rules do not allow it there."))
