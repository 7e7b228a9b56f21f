"""Set up whatever is missing, then open the game: python3 tools/play.py [batak arguments]"""

import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.bootstrap.environment import hand_over, prepare
from tools.bootstrap.system import ensure_qt_can_start

WINDOWLESS = {"backup", "history", "replay", "restore", "review", "--version", "--help", "-h"}

if __name__ == "__main__":
    if WINDOWLESS.isdisjoint(sys.argv[1:]):
        ensure_qt_can_start(os.environ)
    hand_over([str(prepare()), "-P", "-m", "batak_desktop", *sys.argv[1:]])
