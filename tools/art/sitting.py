"""A portrait in its brass ring. Everything stays inside the circle, since Qt cannot clip."""

from typing import NamedTuple

from batak_desktop.game.regulars import Mood
from tools.art.faces import Face, head, neck
from tools.art.palette import BRASS, CREAM, INK
from tools.art.svg import at, both, circle, document, dots, group, line, outlined, path, symmetric

_SHOULDERS = "M16 84C23 78 36 77 41 74H59C64 77 77 78 84 84A48.2 48.2 0 0 1 16 84Z"
# The head leans, and a hand comes up, so that a mood shows even where the features are too small.
_TILTS = {"calm": 0, "thinking": 7, "smiling": -9, "wincing": 5}


class Sitter(NamedTuple):
    """`dress` is on the shoulders; `behind` them, `under` the face and `over` it move with it."""

    face: Face
    wall: str
    coat: str
    dress: str
    over: str
    behind: str = ""
    ears: bool = True
    under: str = ""


def roundel(wall: str, *picture: str) -> str:
    return document(
        100,
        100,
        circle(50, 50, 49, wall),
        dots([(50, 48)], 76, CREAM, stroke_opacity=0.13),
        *picture,
        circle(50, 50, 48.5, "none", BRASS, 3),
    )


def collar(skin: str, shirt: str, tie: str = "") -> str:
    knot = path(symmetric("M0 37L3 39L2 42L3.5 49L0 49"), tie, INK, 0.6) if tie else ""
    return (
        path(symmetric("M0 28L14 28L8 49L0 49"), shirt, INK, 0.8)
        + neck(skin)
        + knot
        + path(both("M0 38L10.5 27L15 31L9 43Z"), shirt, INK, 0.8)
    )


def round_neck(skin: str, trim: str) -> str:
    return neck(skin) + line("M-13 33Q0 48 13 33", trim, 3)


def _hand_on_chin(skin: str, sleeve: str) -> str:
    fist = "M44 80C43 75 49 74 53 76L61 75C68 74 70 80 68 86L65 92L52 93C48 89 44 85 44 80Z"
    finger = "M63 78L66.4 62"
    return (
        line(finger, INK, 6.6)
        + path(fist, skin, INK, 1)
        + line(finger, skin, 4.6)
        + line("M45 81.4Q51 79.6 56 81M47.4 86Q52 84.4 56.6 85.6M53 76Q57 76 60.4 77.6", INK, 0.7)
        + path("M50 92L67 89L68.6 94.4A48.2 48.2 0 0 1 50 98.2Z", sleeve, INK, 1)
    )


def _hand_on_brow(skin: str, sleeve: str) -> str:
    palm = "M68 27C75 26 81 32 82 40L86 50L77 54L73 44C68 41 64 36 64 32Z"
    fingers = ("M72 28.6L62 21.6", "M70 31L56.6 24", "M68 34L54.6 28.4", "M68 37.6L57 33.4")
    return (
        path(palm, skin, INK, 1)
        + "".join(outlined(finger, skin, 3.6, INK, 0.8) for finger in fingers)
        + path("M68.6 27.6C75 27 80 32 81 40L74 43.6L66 38.4Q64.6 32 68.6 27.6Z", skin)
        + path("M74 53L88 47Q93 56 95.3 66.5A48.2 48.2 0 0 1 79.7 88Q79 68 74 53Z", sleeve, INK, 1)
        + line("M75.6 57.4L89.6 51.4", INK, 0.7)
    )


def portrait(sitter: Sitter, mood: Mood = "calm") -> str:
    def leaning(*parts: str) -> str:
        lean = group(*parts, transform=f"rotate({_TILTS[mood]} 0 8)")
        return at(50, 47, lean, scale=1.02) if any(parts) else ""

    gesture = {"thinking": _hand_on_chin, "wincing": _hand_on_brow}.get(mood)
    return roundel(
        sitter.wall,
        leaning(sitter.behind),
        path(_SHOULDERS, sitter.coat, INK, 1),
        at(50, 47, sitter.dress, scale=1.02),
        leaning(sitter.under, head(sitter.face, mood, sitter.ears), sitter.over),
        gesture(sitter.face.skin, sitter.coat) if gesture else "",
    )
