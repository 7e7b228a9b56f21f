"""A face for a court card or a portrait, put together from features.py, in any mood."""

from collections.abc import Callable
from typing import NamedTuple

from batak_desktop.game.regulars import Mood
from tools.art.features import BEARDS, BROWS, EYES, JAWS, MOUSTACHES, NOSES
from tools.art.palette import INK
from tools.art.svg import both, dots, faint, line, mapped, mirrored, path, symmetric

SHADE = "#b3603a"
_CREASE = "#b27a52"
_MOUTH = "#6d1418"
_EYE_X = 9.6


class Face(NamedTuple):
    skin: str
    # Of the brows, and of the whiskers unless they have their own colour.
    hair: str
    jaw: str = "plain"
    eyes: str = "plain"
    nose: str = "straight"
    brows: str = "plain"
    brow_weight: float = 2.8
    iris: str = "#35211a"
    # A woman's lips have a colour, and her eyes lashes.
    lips: str = ""
    moustache: str = ""
    beard: str = ""
    whiskers: str = ""
    # 0 is smooth, 1 has laughter lines, and 2 is old.
    age: int = 0
    # From -1, turned to our left, to 1.
    turn: float = 0
    # How far the corners of the mouth rise at rest.
    cheer: float = 1


_Turn = Callable[[str], str]


def turned(d: str, turn: float) -> str:
    """An outline on a head that turns: its middle moves, and its edges stay."""
    return mapped(d, lambda x, y: (x + 5.5 * turn * max(0, 1 - x * x / 440), y))


def neck(skin: str) -> str:
    return (
        path("M-9.5 10V29Q-10 33 -13 35L0 42L13 35Q10 33 9.5 29V10Z", skin)
        + line(both("M9.5 10L9.5 29Q10 33 13 35"), INK, 1)
        + faint(0.25, "M-9.5 22H9.5V29Q0 38 -9.5 29Z", SHADE)
    )


def _eyes(face: Face, mood: Mood, turn: _Turn) -> str:
    if mood == "smiling":
        return line(turn(both("M4.6 1.4Q9.6 -5.4 15.2 1.2")), INK, 1.9)
    if mood == "wincing":
        squeezed = line(turn(both("M15.4 -0.6Q10 -2 4.6 1.4Q10 0.8 14.6 3.4")), INK, 1.6)
        return squeezed + line(turn("M-1.6 -9L-1.2 -4.6M1.6 -9L1.2 -4.6"), _CREASE, 0.8)
    eye = EYES[face.eyes]
    inner, outer, corner = _EYE_X - eye.half_width, _EYE_X + eye.half_width, 1 - eye.slant
    thinks = mood == "thinking"
    lid = f"M{inner} 1Q{_EYE_X - 0.5} {eye.upper - 1.2 * thinks} {outer} {corner}"
    white = f"{lid}Q{_EYE_X + 0.6} {eye.lower} {inner} 1Z"
    lash = f"L{outer + 2} {corner - 1.5}" if face.lips else ""
    across, up = (-1.9, -1.1) if thinks else (5.2 * face.turn, -0.1)
    irises = [(x + across, up) for x in (-_EYE_X, _EYE_X)]
    size = 2 * eye.iris * (0.88 if thinks else 1)
    return (
        path(turn(both(white)), "#ffffff", SHADE, 0.5)
        + dots(irises, size, face.iris)
        + (dots(irises, size / 2, INK) if face.iris != Face._field_defaults["iris"] else "")
        + dots([(x + 0.9, y - 0.7) for x, y in irises], 1.3, "#ffffff")
        + line(turn(both(lid + lash)), INK, 1.4)
    )


def _brows(face: Face, mood: Mood, turn: _Turn) -> str:
    def brow(inner: float, arch: float, outer: float) -> str:
        half = face.brow_weight / 2
        top = f"M3.6 {inner - half}Q11 {arch - 1.5 * half} 17.6 {outer}"
        return f"{top}Q11 {arch + 1.5 * half} 3.8 {inner + half}Z"

    inner, arch, outer = rest = BROWS[face.brows]
    left, right = {
        "calm": (rest, rest),
        "thinking": ((-9.5, -15.5, -8), (-5, -7.4, -6.4)),
        "smiling": ((min(inner, -7) - 1.2, arch - 2, outer - 0.6),) * 2,
        "wincing": ((-10.4, -6.4, -4.4),) * 2,
    }[mood]
    return path(turn(mirrored(brow(*left)) + brow(*right)), face.hair, face.hair, 0.6)


def _mouth(face: Face, mood: Mood, turn: _Turn) -> str:
    # A moustache pushes the mouth down, so that it can still be seen.
    drop = 1.8 if face.moustache else -1.2 if face.jaw == "child" else 0

    def placed(d: str) -> str:
        return turn(mapped(d, lambda x, y: (x, y + drop)))

    edge, width = (face.lips, 1.5) if face.lips else (_MOUTH, 0.8)
    if mood == "smiling":
        grin = placed("M-9.4 16Q0 18.4 9.4 16C7.6 27.6 -7.6 27.6 -9.4 16Z")
        teeth = placed("M-8.2 16.8Q0 19 8.2 16.8L6.8 20Q0 22.4 -6.8 20Z")
        return path(grin, _MOUTH, edge, width) + path(teeth, "#ffffff")
    if mood == "wincing":
        grit = placed("M-6 20Q0 17.4 6.6 17.6Q9 20 7.4 22.8Q0 21 -6 22.6Q-7 21.4 -6 20Z")
        return path(grit, "#ffffff", edge, width + 0.2) + line(
            placed("M-5.6 21.2Q0 19.4 7 20.2"), _CREASE, 0.6
        )
    if mood == "thinking":
        parting, lips = "M-6.4 20.6Q-2 18.8 2.6 19.4", "M-6.4 20.6Q-4 16.4 -2 17.6Q0 16.2 2.6 19.4"
        lips += "Q-1 24.4 -6.4 20.6Z"
    else:
        corner = 19.4 - 1.6 * face.cheer
        parting = f"M-7.2 {corner}Q0 {19.6 + 1.6 * face.cheer} 7.2 {corner}"
        lips = symmetric(f"M0 17.8Q2 16.4 3.6 17.4Q5.2 18.2 7 {corner}Q4.8 22.8 0 22.8")
    if face.lips:
        return path(placed(lips), face.lips) + line(placed(parting), _MOUTH, 0.7)
    lip = "M-5 22Q-2 23.8 1 21.4Z" if mood == "thinking" else "M-4.6 20.6Q0 25 4.6 20.6Z"
    return path(placed(lip), "#c9705e") + line(placed(parting), _MOUTH, 1.1)


def _creases(face: Face, mood: Mood, turn: _Turn) -> str:
    lines = ""
    if not face.moustache and (face.age or mood == "smiling"):
        lines += both("M8 11.6Q11.6 14 11.8 18" if mood != "calm" else "M7.4 12.4Q10.4 15 10.2 19")
    if face.age:
        lines += both("M16.4 2L18.4 3.4M6.6 5Q10.4 6.6 14.4 4.6")
    if face.age > 1:
        lines += "M-9 -15Q0 -17.5 9 -15M-6 -19Q0 -21 6 -19"
    return line(turn(lines), _CREASE, 0.7) if lines else ""


def _whiskers(face: Face, mood: Mood, turn: _Turn) -> tuple[str, str]:
    """The beard, which lies under the mouth, and the moustache, which lies over it."""
    colour = face.whiskers or face.hair
    beard = moustache = ""
    if face.beard:
        beard = path(turn(BEARDS[face.beard]), colour, INK, 1.1)
        if face.beard not in ("short", "close"):
            combed = turn(both("M3 29Q4 36 2 42M9 27Q11 34 7.5 42M15 22Q17 29 13.5 35"))
            beard += line(combed, "#8a7a70", 0.8)
    if face.moustache:
        curl = {"smiling": -0.014, "wincing": 0.012}.get(mood, 0)
        skew = -0.1 if mood == "thinking" else 0
        shape = mapped(MOUSTACHES[face.moustache], lambda x, y: (x, y + (curl * x + skew) * x))
        moustache = path(turn(shape), colour, INK, 0.8)
    return beard, moustache


def _nose(face: Face) -> str:
    front, aside = NOSES[face.nose]
    side = -1 if face.turn < 0 else 1
    shape = mapped(aside if face.turn else front, lambda x, y: (side * x + 5 * face.turn, y))
    soft = face.lips or face.jaw == "child"
    return path(shape, face.skin, "#8a4a30" if soft else INK, 0.95)


def head(face: Face, mood: Mood = "calm", ears: bool = True) -> str:
    def turn(d: str) -> str:
        return turned(d, face.turn)

    ear = "M19 0C23 -5 26.4 0 24.4 5.4C23.4 9 21 11.4 19 9"
    shown = mirrored(ear) if face.turn > 0 else ear if face.turn else both(ear)
    # The chin follows the turn, and the skull does not.
    jaw = mapped(JAWS[face.jaw], lambda x, y: (x + face.turn * max(0, y - 8) * 0.17, y))
    shade = "M-20 -8C-19.6 6 -18 13 -14 20Q-10 25 -5 27C-13 20 -16.6 8 -16 -14Z"
    cheeks = [(x + 3.4 * face.turn, 8.6 if mood == "smiling" else 10) for x in (-12.4, 12.4)]
    flush = (0.26 if face.lips or face.jaw == "child" else 0.16) + 0.1 * (mood == "smiling")
    beard, moustache = _whiskers(face, mood, turn)
    return (
        (path(shown, face.skin, INK, 1.1) if ears else "")
        + path(jaw, face.skin, INK, 1.2)
        + faint(0.15, mirrored(shade) if face.turn < 0 else shade, SHADE)
        + dots(cheeks, 8.4, "#e2584a", stroke_opacity=flush)
        + _creases(face, mood, turn)
        + _eyes(face, mood, turn)
        + _brows(face, mood, turn)
        + beard
        + _mouth(face, mood, turn)
        + moustache
        + _nose(face)
    )
