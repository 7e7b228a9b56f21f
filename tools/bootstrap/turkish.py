"""A real Turkish locale on Linux, whose dotless ı and decimal comma reach into C libraries."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from batak_desktop.system_libraries import TURKISH
from tools.bootstrap import ROOT
from tools.bootstrap.system import ensure

_COMPILED = ROOT / ".venv" / "locales"
_PROBE = (
    "import locale; locale.setlocale(locale.LC_ALL, '');"
    "print(locale.localeconv()['decimal_point'], locale.nl_langinfo(locale.CODESET))"
)


def turkish_system(charset: str = "UTF-8", folder: Path = _COMPILED) -> dict[str, str]:
    """The variables that put a program under it. The system's own locales are left alone."""
    if sys.platform != "linux":
        sys.exit("A Turkish locale can be made only on Linux.")
    name = f"tr_TR.{charset}"
    if not (folder / name).exists():
        ensure([TURKISH])
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            compiled = Path(scratch, name)
            subprocess.run(["localedef", "-i", "tr_TR", "-f", charset, compiled], check=True)
            compiled.rename(folder / name)
    env = {"LOCPATH": str(folder), "LANG": name, "LC_ALL": name, "LANGUAGE": "tr"}
    # A locale that cannot be loaded is replaced by English without a word.
    seen = subprocess.run([sys.executable, "-c", _PROBE], env=os.environ | env, capture_output=True)
    if seen.stdout.decode().split() != [",", charset]:
        sys.exit(f"{folder / name} does not work as a locale. Delete it, and try again.")
    return env
