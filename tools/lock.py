"""Brings uv.lock in step with pyproject.toml, and writes requirements/ from it.

python3 tools/lock.py [arguments for uv lock]

Set-up installs those files with pip, which unlike uv obeys the index that a user has chosen.
"""

import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.bootstrap import ROOT
from tools.bootstrap.environment import prepare

# The first holds the game's own dependencies too.
_GROUPS = {"setup": "--group", "dev": "--only-group", "build": "--only-group"}

if __name__ == "__main__":
    uv = [str(prepare("build")), "-m", "uv"]
    subprocess.run([*uv, "lock", *sys.argv[1:]], cwd=ROOT, check=True)
    export = [*uv, "export", "-q", "--frozen", "--no-default-groups", "--no-emit-project"]
    for group, choice in _GROUPS.items():
        file = f"requirements/{group}.txt"
        subprocess.run([*export, "--no-annotate", choice, group, "-o", file], cwd=ROOT, check=True)
