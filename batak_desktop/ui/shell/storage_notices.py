"""Tells the player what has happened to their saved games."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from batak_desktop.storage.notices import Notice, NoticeKind
from batak_desktop.ui.kit.controls.notice import show_notice
from batak_desktop.ui.kit.controls.overlay import tell
from batak_desktop.ui.text.language import date, number, tr

# So many records take long enough to be worth a word.
_MANY = 200


class StorageNotices(QObject):
    # Profiles or matches may have come back.
    recovered = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        # The disk has refused a save and not yet caught up.
        self.is_behind = False
        self._hundreds_left = 0

    def show(self, notice: Notice) -> None:
        kind = notice.kind
        if kind in (NoticeKind.DISK_FULL, NoticeKind.CANNOT_SAVE, NoticeKind.SAVING_AGAIN):
            self.is_behind = kind is not NoticeKind.SAVING_AGAIN
        if kind in (NoticeKind.DAMAGED, NoticeKind.BROUGHT_BACK):
            self.recovered.emit()
        if kind is NoticeKind.DERIVING:
            if notice.count >= _MANY and notice.count // 100 != self._hundreds_left:
                self._hundreds_left = notice.count // 100
                show_notice(self._window, ". ".join(notice_text(notice)))
        elif kind is NoticeKind.SAVING_AGAIN:
            show_notice(self._window, ". ".join(notice_text(notice)))
        else:
            tell(self._window, *notice_text(notice))


def notice_text(notice: Notice) -> tuple[str, str]:
    """A title and its explanation."""
    count = number(notice.count)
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
        case NoticeKind.DAMAGED:
            return tr("Your saved games were damaged"), _recovery(notice)
        case NoticeKind.BROUGHT_BACK:
            text = tr(
                "The file of saved games was missing, or older than its automatic backups. "
                "All that they hold is back."
            )
            found = tr("Matches recovered: {count}").format(count=count)
            return tr("Your saved games have been brought back"), f"{text}\n\n{found}"
        case NoticeKind.NEWER_VERSION:
            return tr("Your saved games are from a newer Batak"), tr(
                "They have been left untouched: update Batak to see them. "
                "You can play, but nothing will be saved."
            )
        case NoticeKind.BAD_SETTINGS:
            return tr("Some settings could not be read"), _bad_settings(notice)
        case NoticeKind.UNREADABLE_MATCHES:
            return tr("Some matches cannot be read"), tr(
                "Damaged matches left out of the lists: {count}. The others are not affected."
            ).format(count=count)
        case NoticeKind.DERIVING:
            return tr("Reading your history"), tr("Records left: {count}").format(count=count)


def _bad_settings(notice: Notice) -> str:
    if notice.names:
        text = tr("These had a value that they may not have, and are at their defaults: {names}.")
    else:
        text = tr("settings.json was broken. Look through Settings once.")
    kept = tr("The old file is kept in {folder}. Your matches are not affected.")
    return f"{text}\n\n{kept}".format(names=", ".join(notice.names), folder=notice.folder)


def _recovery(notice: Notice) -> str:
    if time := notice.backup_time:
        story = tr(
            "They have been rebuilt from the automatic backups, the latest of {time}, and whatever "
            "else could still be read. What you played after that time may be missing."
        ).format(time=f"{date(time)} {time.astimezone():%H:%M}")
    else:
        story = tr("There was no automatic backup, so only what could still be read is left.")
    count = tr("Matches recovered: {count}").format(count=number(notice.count))
    kept = tr("The damaged file is kept in {folder}.").format(folder=notice.folder)
    return f"{story}\n\n{count}\n\n{kept}"
