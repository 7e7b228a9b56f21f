"""The window. Nothing in here is public."""

import builtins
import os

# Qt would share out each small fill among threads, and wait for a core that a bot is using.
os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")

# PySide6 hooks every later import and reads each module's source, looking for a `__feature__`
# switch that we never use. That was a tenth of the start-up.
_plain_import = builtins.__import__
_plain_import("PySide6")
builtins.__import__ = _plain_import
