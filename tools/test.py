"""Set up whatever is missing, then run the tests.

python3 tools/test.py [--turkish] [pytest arguments]
"""

import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.bootstrap import ROOT
from tools.bootstrap.environment import hand_over, prepare
from tools.bootstrap.system import ensure_qt_can_start
from tools.bootstrap.turkish import turkish_system

if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    # The tests start hundreds of processes, and each would compile NumPy and the game anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if sys.platform == "win32":
        # Offscreen, Qt does not ask Windows for its fonts.
        os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["SYSTEMROOT"], "Fonts")))
    ensure_qt_can_start(os.environ)
    python = prepare("dev")
    arguments = sys.argv[1:]
    if "--turkish" in arguments:
        arguments.remove("--turkish")
        os.environ.update(turkish_system())
    os.chdir(ROOT)
    cores = ("-n", "logical", "--maxprocesses=4", "--dist=worksteal")
    hand_over([str(python), "-m", "pytest", *cores, *arguments])
