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
    hand_over([str(python), "-m", "pytest", "-n", "logical", "--maxprocesses=4", *arguments])
