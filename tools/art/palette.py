"""The colours of the coffee house."""

WALNUT = "#2a1a12"
FELT = "#1d5c43"
CREAM = "#f6eedb"
BRASS = "#d9b35f"
COBALT = "#1d3f8f"
TURQUOISE = "#2aa6a0"
CORAL = "#c23b2e"

PAPER = "#fffdf7"
INK = "#231a1c"
GOLD = "#edbd4c"
OLD_GOLD = "#a87c2a"
NAVY = "#14285e"
LEAF = "#2f8a57"
SKIN, OLIVE, TAN, UMBER = "#f6d5b0", "#edc298", "#e2ac7e", "#cf9668"
STEEL = "#dde5ea"
# Art that the game recolours is drawn in this colour alone.
STENCIL = "#000000"

TWO_COLOUR = {"S": "#17151a", "H": "#c4161c", "D": "#c4161c", "C": "#17151a"}
FOUR_COLOUR = {"D": "#0f52c4", "C": "#0b7533"}
