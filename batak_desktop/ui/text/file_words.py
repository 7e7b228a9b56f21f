"""What the player is told when saving, or a file, goes wrong."""

import errno

from batak_desktop.engine import IllegalMoveError, RecordError
from batak_desktop.engine.errors import Fault, Refusal
from batak_desktop.storage.notices import Notice, NoticeKind

from .language import date, number, tr


def notice_text(notice: Notice) -> tuple[str, str]:
    """A title and its explanation."""
    play_on = tr(
        "You can play on. Saving catches up by itself as soon as it can; "
        "if you quit before then, what you have played since is lost."
    )
    match notice.kind:
        case NoticeKind.DISK_FULL:
            return tr("The disk is full"), play_on
        case NoticeKind.CANNOT_SAVE:
            where = tr("Batak cannot write to {folder}.").format(folder=notice.folder)
            return tr("Your game is not being saved"), f"{where}\n\n{play_on}"
        case NoticeKind.SAVING_AGAIN:
            return tr("Saving again"), tr("Everything you have played is now saved.")
        case NoticeKind.RECOVERED:
            return tr("Your saved games were damaged"), _recovery(notice)
        case NoticeKind.NEWER_VERSION:
            return tr("Your saved games are from a newer Batak"), tr(
                "They have been left untouched: update Batak to see them. "
                "You can play, but nothing will be saved."
            )
        case NoticeKind.SETTINGS_RESET:
            outcome = tr("They are back at their defaults. Your matches are not affected.")
            return tr("Some settings could not be read"), f"{_flaw(notice)}\n\n{outcome}"
        case NoticeKind.SETTINGS_RECOVERED:
            kept = tr("Your settings are as Batak last saved them. Your matches are not affected.")
            return tr("The settings file could not be read"), f"{_flaw(notice)}\n\n{kept}"
        case NoticeKind.UNREADABLE_MATCHES:
            return tr("Some matches cannot be read"), tr(
                "Damaged matches left out of the lists: {count}. The others are not affected."
            ).format(count=number(notice.count))


def _flaw(notice: Notice) -> str:
    if notice.names:
        text = tr("In settings.json, these have a value that they may not have: {names}.")
    elif notice.line:
        text = tr("settings.json is broken or cut short at line {line}.")
    else:
        text = tr("settings.json is empty, too large or not a file of settings.")
    cause = text.format(names=", ".join(notice.names), line=notice.line)
    return cause + " " + tr("The damaged file is kept in {folder}.").format(folder=notice.folder)


def _recovery(notice: Notice) -> str:
    if time := notice.backup_time:
        story = tr(
            "They have been rebuilt from the automatic backups, the latest of {time}, and whatever "
            "else could still be read. What you played after that time may be missing."
        ).format(time=f"{date(time)} {time.astimezone():%H:%M}")
    else:
        story = tr("There was no automatic backup, so only what could still be read is left.")
    parts = [story, tr("Matches recovered: {count}").format(count=number(notice.count))]
    if notice.folder:
        parts.append(tr("The damaged file is kept in {folder}.").format(folder=notice.folder))
    return "\n\n".join(parts)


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
