"""Draws the installer's side picture, the game's icon on felt: side_picture.py ICON OUTPUT"""

import sys

from PIL import Image

# Twice NSIS's own 164 by 314, for dense screens.
_SIZE = (328, 628)
_FELT = "#17543a"

if __name__ == "__main__":
    picture = Image.new("RGB", _SIZE, _FELT)
    with Image.open(sys.argv[1]) as icon:
        picture.paste(icon, ((picture.width - icon.width) // 2, picture.height // 6), icon)
    picture.save(sys.argv[2])
