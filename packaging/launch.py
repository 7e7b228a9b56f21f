"""Where every bundle starts."""

import os
import sys

from batak_desktop.bots.process.serve import serve_if_asked


def _shield_other_programs() -> None:
    """Keep our Qt out of the file manager that "open the data folder" starts: KDE's would crash.

    The loader has read its path already, and a bot worker sets its own up afresh.
    """
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ.pop("QT_PLUGIN_PATH", None)
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


if __name__ == "__main__":
    serve_if_asked()
    if sys.platform == "linux":
        _shield_other_programs()

    from batak_desktop.cli import main

    sys.exit(main())
