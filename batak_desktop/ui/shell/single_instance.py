"""One game for each data folder. A second launch hands its file to the first."""

import ctypes
import hashlib
import os
import sys
import time
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from batak_desktop.storage.database.lock import FolderInUseError, FolderLock

# How long a second launch gives the first to start listening, or to finish quitting.
PATIENCE_SECONDS = 3.0
_STEP_MS = 100
_LONGEST_PATH = 2**17
_END = b"\0"
_ASFW_ANY = -1


class SingleInstance(QObject):
    # With the file that the second launch was given, or None.
    summoned = Signal(object)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        # Hashed, since a socket's name is short and a folder's may not be.
        spelling = os.fsencode(os.path.normcase(os.path.realpath(folder)))
        self._name = f"batak-{hashlib.sha256(spelling).hexdigest()[:20]}"
        self.lock = FolderLock(folder)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer)
        if app := QCoreApplication.instance():
            # A launch that comes while this game is quitting must wait for the lock instead.
            app.aboutToQuit.connect(self._stop_listening)

    def claim(self, file: Path | None = None) -> bool:
        """False if the game is running already. It has then been summoned, with the file.

        Raises `FolderInUseError` if it is running and cannot be reached.
        """
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._summon(file):
            try:
                self.lock.take()
            except FolderInUseError:
                if time.monotonic() > deadline:
                    raise
                time.sleep(_STEP_MS / 1000)
                continue
            except OSError:
                pass  # The archive says so, and writes nothing until it has the lock.
            QLocalServer.removeServer(self._name)
            self._server.listen(self._name)
            return True
        return False

    def release(self) -> None:
        self._stop_listening()
        self.lock.release()

    def _stop_listening(self) -> None:
        self._server.close()

    def _summon(self, file: Path | None) -> bool:
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(_STEP_MS):
            return False
        if sys.platform == "win32":
            # Windows lets a window come forward only with the leave of the one in front.
            ctypes.windll.user32.AllowSetForegroundWindow(_ASFW_ANY)
        socket.write((os.fsencode(file.absolute()) if file else b"") + _END)
        socket.waitForBytesWritten(round(PATIENCE_SECONDS * 1000))
        socket.disconnectFromServer()
        return True

    def _answer(self) -> None:
        while self._server.hasPendingConnections():
            self._listen_to(self._server.nextPendingConnection())

    def _listen_to(self, socket: QLocalSocket) -> None:
        heard = bytearray()

        def read() -> None:
            more = socket.readAll().data()
            heard.extend(more)
            if more and heard.endswith(_END):
                name = os.fsdecode(bytes(heard).partition(_END)[0])
                self.summoned.emit(Path(name) if name else None)
            elif len(heard) > _LONGEST_PATH:
                socket.abort()

        socket.readyRead.connect(read)
        socket.disconnected.connect(socket.deleteLater)
        read()
