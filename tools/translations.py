"""Refreshes the Qt Linguist files from the source and compiles them.

python -m tools.translations
"""

import subprocess
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TRANSLATIONS = ROOT / "resources" / "translations"


def _qt_tool(name: str, *arguments: object) -> None:
    # Not by its pyside6- script, which breaks when the checkout is moved.
    program = Path(sysconfig.get_path("platlib"), "PySide6", name)
    subprocess.run([program, "-silent", *map(str, arguments)], cwd=ROOT, check=True)


def extract(catalogue: Path) -> None:
    # Relative, since Windows allows a command 32,767 characters.
    sources = sorted(path.relative_to(ROOT) for path in (ROOT / "batak_desktop").rglob("*.py"))
    _qt_tool("lupdate", *sources, "-locations", "none", "-no-obsolete", "-ts", catalogue)


def compile_catalogue(catalogue: Path) -> None:
    _qt_tool("lrelease", catalogue, "-qm", catalogue.with_suffix(".qm"))


if __name__ == "__main__":
    for each in TRANSLATIONS.glob("*.ts"):
        extract(each)
        compile_catalogue(each)
