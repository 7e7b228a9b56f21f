"""Every drawing, by its path under resources/."""

from batak_desktop.game.regulars import MOODS
from tools.art import emblems, tea, trophies
from tools.art.backs import GLAZES, back
from tools.art.cards import RANKS, face, large_face
from tools.art.glyphs import GLYPHS, glyph
from tools.art.household import household
from tools.art.palette import FOUR_COLOUR
from tools.art.regulars import regulars
from tools.art.signboard import signboard
from tools.art.sitting import portrait
from tools.art.suits import OUTLINES, sign


def drawings() -> dict[str, str]:
    return {
        **{
            f"{deck}/{'four_colour/' * four_colour}{suit}{rank}.svg": draw(suit, rank, four_colour)
            for deck, draw in (("cards", face), ("cards/large", large_face))
            for four_colour, suits in ((False, OUTLINES), (True, FOUR_COLOUR))
            for suit in suits
            for rank in RANKS
        },
        **{f"backs/{name}.svg": back(name) for name in GLAZES},
        **{f"suits/{suit}.svg": sign(suit) for suit in OUTLINES},
        **{
            f"portraits/{key}-{mood}.svg": portrait(sitter, mood)
            for key, sitter in regulars().items()
            for mood in MOODS
        },
        **{f"portraits/{key}.svg": drawing for key, drawing in household().items()},
        "icons/app.svg": emblems.app_icon(),
        "icons/signboard.svg": signboard(),
        "icons/medallion.svg": emblems.medallion(),
        "icons/border.svg": emblems.border(),
        "icons/tea.svg": tea.tea(),
        **{f"tea/{level}.svg": tea.on_the_cloth(level) for level in range(tea.FULL + 1)},
        **{f"trophies/cup-{division}.svg": cup() for division, cup in enumerate(trophies.CUPS)},
        "trophies/rosette.svg": trophies.rosette(won=True),
        "trophies/rosette-empty.svg": trophies.rosette(won=False),
        **{f"icons/{name}.svg": glyph(name) for name in GLYPHS},
    }
