"""The window. Nothing in here is public."""

import os

# Qt would share out each small fill among threads, and wait for a core that a bot is using.
os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
