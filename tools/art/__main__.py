"""Redraw the art in resources/, or lay it out on a contact sheet."""

import argparse
from fnmatch import fnmatchcase
from pathlib import Path

from tools.art.catalogue import drawings
from tools.art.raster import contact_sheet, write_app_icons

RESOURCES = Path(__file__).parents[2] / "resources"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument("--sheet", type=Path, metavar="PNG", help="write only a contact sheet")
    parser.add_argument("--only", nargs="+", default=["*"], metavar="GLOB", help="e.g. 'cards/?K*'")
    parser.add_argument("--height", type=int, default=210, help="of the sheet's large drawings")
    options = parser.parse_args()
    chosen = {
        name: drawing
        for name, drawing in drawings().items()
        if any(fnmatchcase(name, pattern) for pattern in options.only)
    }
    if not chosen:
        parser.error(f"no drawing matches {' '.join(options.only)}")
    if options.sheet:
        contact_sheet(list(chosen.values()), options.height).save(options.sheet)
        return
    for name, drawing in chosen.items():
        file = RESOURCES / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(drawing, encoding="utf-8", newline="\n")
        if name == "icons/app.svg":
            write_app_icons(drawing, file.parent)


if __name__ == "__main__":
    main()
