import re
import sys
from itertools import combinations, product

import pytest
from PIL import Image, ImageChops, ImageColor, ImageDraw
from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtSvg import QSvgRenderer

from batak_desktop.assets import asset
from batak_desktop.game.regulars import FACES, MOODS, REGULARS
from tools.art.__main__ import main
from tools.art.cards import RANKS, corner_index
from tools.art.catalogue import drawings
from tools.art.glyphs import GLYPHS
from tools.art.palette import FOUR_COLOUR, PAPER, TWO_COLOUR
from tools.art.raster import ICON_SIZES, render
from tools.art.svg import document

DRAWINGS = drawings()
PORTRAITS = [name for name in DRAWINGS if name.startswith("portraits/")]
FOLDERS = ("cards", "backs", "suits", "portraits", "icons", "tea", "trophies")


def on_paper(drawing, height):
    image = render(drawing, height)
    return Image.alpha_composite(Image.new("RGBA", image.size, PAPER), image).convert("RGB")


def largest_difference(one, other):
    return max(high for _, high in ImageChops.difference(one, other).getextrema())


def share_changed(one, other):
    levels = ImageChops.difference(one, other).convert("L").histogram()
    return sum(levels[40:]) / sum(levels)


def count_blots(image):
    ink = image.convert("L").point(lambda level: 255 * (level < 190))
    count = 0
    while (place := ink.tobytes().find(255)) >= 0:
        ImageDraw.floodfill(ink, (place % ink.width, place // ink.width), 0)
        count += 1
    return count


def luminance(colour):
    levels = [level / 255 for level in ImageColor.getrgb(colour)]
    r, g, b = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def test_the_committed_drawings_are_what_the_generator_draws():
    committed = {
        file.relative_to(asset()).as_posix(): file.read_text(encoding="utf-8")
        for folder in FOLDERS
        for file in asset(folder).rglob("*.svg")
    }
    assert committed.keys() == DRAWINGS.keys()
    assert [name for name in DRAWINGS if committed[name] != DRAWINGS[name]] == []


def test_qt_draws_every_drawing_without_complaint():
    complaints = []
    previous = qInstallMessageHandler(lambda _kind, _context, text: complaints.append(text))
    try:
        for name, drawing in DRAWINGS.items():
            assert QSvgRenderer(str(asset(name))).isValid(), name
            assert render(drawing, 48).getbbox(), name
    finally:
        qInstallMessageHandler(previous)
    assert complaints == []


def test_no_drawing_needs_a_font_or_what_qt_draws_wrongly():
    used = {tag for drawing in DRAWINGS.values() for tag in re.findall(r"<(\w+)", drawing)}
    assert not used & {"text", "clipPath", "filter", "mask", "symbol", "use", "image"}


def test_no_two_cards_are_alike():
    cards = [drawing for name, drawing in DRAWINGS.items() if name.startswith("cards/")]
    assert len(set(cards)) == 2 * (52 + 26)


@pytest.mark.parametrize("suit", "SHDC")
def test_a_number_card_shows_that_many_separate_pips(suit):
    for rank in range(2, 11):
        between_indices = on_paper(DRAWINGS[f"cards/{suit}{rank}.svg"], 175).crop((30, 5, 95, 170))
        assert count_blots(between_indices) == rank


def test_every_index_lies_alone_in_the_corner_that_an_overlapped_hand_shows():
    inside_edge = (7, 7, 60, 112)
    for suit, rank in product("SHDC", RANKS):
        index = document(250, 350, corner_index(suit, rank, TWO_COLOUR[suit]))
        left, top, right, bottom = render(index, 350).getbbox()
        assert min(left, top) >= 7 and right <= 60 and bottom <= 112, (suit, rank)
        card = on_paper(DRAWINGS[f"cards/{suit}{rank}.svg"], 350).crop(inside_edge)
        assert largest_difference(card, on_paper(index, 350).crop(inside_edge)) < 8, (suit, rank)


def test_a_large_index_is_half_again_as_tall_and_fits_an_overlapped_hand():
    def index(name, width):
        corner = on_paper(DRAWINGS[name], 350).crop((5, 5, width, 175))
        return ImageChops.difference(corner, Image.new("RGB", corner.size, PAPER)).convert("L")

    for suit, rank in product("SHDC", RANKS):
        ink = index(f"cards/large/{suit}{rank}.svg", 66).point(lambda level: 255 * (level > 90))
        _, top, right, bottom = ink.getbbox()
        plain = render(document(250, 350, corner_index(suit, rank, "#000")), 350).getbbox()
        assert bottom - top >= 1.5 * (plain[3] - plain[1]) and right < ink.width, (suit, rank)


def test_a_back_looks_the_same_either_way_up():
    for name in ("cobalt", "coral", "turquoise"):
        back = on_paper(DRAWINGS[f"backs/{name}.svg"], 350).reduce(5)
        assert largest_difference(back, back.rotate(180)) < 16, name


def test_every_suit_colour_meets_wcag_aa_on_the_card():
    for colour in (*TWO_COLOUR.values(), *FOUR_COLOUR.values()):
        assert (luminance(PAPER) + 0.05) / (luminance(colour) + 0.05) >= 4.5


def test_art_that_the_game_recolours_is_black_alone():
    names = [f"suits/{suit}" for suit in "SHDC"] + [f"icons/{n}" for n in (*GLYPHS, "medallion")]
    for name in names:
        paints = set(re.findall(r'(?:fill|stroke)="([^"]+)"', DRAWINGS[f"{name}.svg"]))
        assert paints - {"none"} == {"#000000"}, name


def test_a_portrait_stays_inside_its_circle():
    for name in PORTRAITS:
        outside = render(DRAWINGS[name], 200).getchannel("A")
        ImageDraw.Draw(outside).ellipse((-2, -2, 201, 201), fill=0)
        assert outside.getbbox() is None, name


def test_every_regular_has_a_portrait_in_each_mood_and_people_have_theirs():
    wanted = {f"{regular.portrait(mood)}.svg" for regular in REGULARS for mood in MOODS}
    assert set(PORTRAITS) == wanted | {f"portraits/{face}.svg" for face in FACES}


def test_a_regulars_moods_differ_even_at_the_smallest_size():
    for regular in REGULARS:
        moods = [on_paper(DRAWINGS[f"{regular.portrait(mood)}.svg"], 48) for mood in MOODS]
        for one, other in combinations(moods, 2):
            assert share_changed(one, other) > 0.05, regular.name


def test_no_two_courts_share_a_face():
    courts = [DRAWINGS[f"cards/{suit}{rank}.svg"] for suit, rank in product("SHDC", "JQK")]
    faces = [on_paper(court, 350).crop((107, 78, 143, 118)) for court in courts]
    assert min(share_changed(*pair) for pair in combinations(faces, 2)) > 0.2


def test_the_app_icon_comes_in_every_size_and_format():
    for size in ICON_SIZES:
        with Image.open(asset("icons", f"app-{size}.png")) as icon:
            assert icon.size == (size, size)
    with Image.open(asset("icons", "app.ico")) as icon:
        assert {(16, 16), (32, 32), (48, 48), (256, 256)} <= icon.info["sizes"]
    with Image.open(asset("icons", "app.icns")) as icon:
        assert icon.size == (1024, 1024)


def test_the_contact_sheet_shows_the_chosen_drawings(tmp_path, monkeypatch):
    sheet = tmp_path / "sheet.png"
    monkeypatch.setattr(sys, "argv", ["art", "--sheet", str(sheet), "--only", "cards/four*/C2*"])
    main()
    with Image.open(sheet) as image:
        colours = {colour[:3] for _, colour in image.getcolors(1 << 16)}
    assert ImageColor.getrgb(FOUR_COLOUR["C"]) in colours
    assert ImageColor.getrgb(FOUR_COLOUR["D"]) not in colours
