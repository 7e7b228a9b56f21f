"""Bitmaps of the drawings, made with the renderer that the game uses."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from tools.art.palette import FELT

ICON_SIZES = (16, 32, 48, 64, 128, 256, 512)
_SHEET_WIDTH = 2200
_GAP = 12


def render(drawing: str, height: int) -> Image.Image:
    renderer = QSvgRenderer(drawing.encode())
    box = renderer.viewBoxF()
    size = (round(height * box.width() / box.height()), height)
    image = QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        renderer.render(painter)
    image.convertTo(QImage.Format.Format_RGBA8888)
    return Image.frombytes("RGBA", size, bytes(image.constBits()))


def write_app_icons(drawing: str, folder: Path) -> None:
    icons = {size: render(drawing, size) for size in ICON_SIZES}
    for size, icon in icons.items():
        icon.save(folder / f"app-{size}.png", optimize=True)
    bitmaps = list(icons.values())
    sizes = [(size, size) for size in ICON_SIZES if size <= 256]
    icons[256].save(folder / "app.ico", sizes=sizes, append_images=bitmaps)
    render(drawing, 1024).save(folder / "app.icns", append_images=bitmaps)


def contact_sheet(drawings: list[str], height: int) -> Image.Image:
    """The drawings at `height`, again at the smallest card size, and overlapped as in a hand."""
    placed = []
    y = _GAP
    for size, shown in ((height, 1.0), (84, 1.0), (168, 0.25)):
        x = _GAP
        for drawing in drawings:
            image = render(drawing, size)
            if x + image.width > _SHEET_WIDTH:
                x, y = _GAP, y + size + _GAP
            placed.append((image, (x, y)))
            x += image.width + _GAP if shown == 1 else round(image.width * shown)
        y += size + _GAP
    sheet = Image.new("RGBA", (_SHEET_WIDTH, y), FELT)
    for image, corner in placed:
        sheet.alpha_composite(image, corner)
    return sheet
