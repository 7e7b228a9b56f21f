"""A head seen from the side, facing right, as large as one from faces.py."""

from tools.art.faces import SHADE, Face
from tools.art.hair import lock
from tools.art.palette import INK
from tools.art.svg import dots, line, path

_NOSES = {
    "straight": "Q22 3 26.4 9.5Q25 12.6 19.6 13",
    "hawk": "C25 -1 28.6 7 27.4 13Q23 12 19.6 13.4",
    "fine": "Q20 4 24.2 9Q23.6 12 19.4 12.6",
}
_BEARD = "M-3 4L1 3C3 12 7 17 13 21L19.6 22.4C25 30 26 42 24 53C16 46 4 44 -3 32C-7 24 -6 12 -3 4Z"
_MOUSTACHES = {
    "handlebar": "M21 14C16 11.6 12 16 7 15Q3 14 2.6 9.6C-1 19 8 22.6 21.6 18Z",
    "drooping": "M21 14C14 12.6 8 17 7 29C12 22 15 20 22 18.6Z",
}


def profile(face: Face) -> str:
    outline = "M-19 -8C-19 -22 -10 -27 1 -27C12 -27 18.6 -20 18.8 -8L18 -3" + _NOSES[face.nose]
    outline += "L20.6 17L18.6 19.4L19.8 21.4Q17.6 23 18.6 26C18 31 10 31 2 27C-4 24 -8 20 -10 14"
    nape = "M-21 -20L4 -20C4 -10 2 -2 1.6 6L-2 6L-8 2C-8 10 -10 16 -14 18C-21 10 -23 -6 -21 -20Z"
    brow = f"M17.6 -7.4Q11 -11 4.6 -5.4Q11 {face.brow_weight * 1.5 - 11} 17.4 -6.4Z"
    lips = path("M20.6 16.6L19 19.2L20 21.4Q17 22.6 13.6 18.4Z", face.lips) if face.lips else ""
    return (
        path(outline + "Q-19 6 -19 -8Z", face.skin, INK, 1.2)
        + dots([(8, 10)], 9, "#e2584a", stroke_opacity=0.25)
        + lock(nape, face.hair, "M-16 -8Q-17 4 -14 11")
        + (lock(_BEARD, face.hair, "M2 22Q5 34 13 42M10 26Q13 36 19 44") if face.beard else "")
        + path("M-2 1C-4 -5 -11 -3 -9.6 4C-9 9 -5 12 -2.4 9", face.skin, INK, 1)
        + path("M6.4 0.4Q11 -4 15.4 -1.4L14.8 2.4Q10 3 6.4 0.4Z", "#ffffff", SHADE, 0.5)
        + dots([(13, 0.2)], 4.2, face.iris)
        + line("M5.4 0Q11 -4 16 -1.6", INK, 1.4)
        + path(brow, face.hair, face.hair, 0.8)
        + lips
        + line("M22 11Q19 11.6 18.6 9M18.6 19.4L13.6 18.4M-4.6 2Q-7 1 -6.4 5", INK, 0.8)
        + (lock(_MOUSTACHES[face.moustache], face.hair) if face.moustache else "")
    )
