"""The little of SVG that QtSvg draws faithfully, as functions that return markup."""

import re
from collections.abc import Callable, Iterable
from itertools import pairwise
from math import fsum

Point = tuple[float, float]
Curve = tuple[Point, Point, Point, Point]


def number(value: float) -> str:
    # Adding zero turns -0.0 into 0.0, so that every platform writes the same file.
    return f"{round(value, 3) + 0.0:g}"


def element(name: str, *children: str, **attributes: str | float) -> str:
    text = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
        if value != ""
    )
    return f"<{name}{text}>\n{''.join(children)}</{name}>\n" if children else f"<{name}{text}/>\n"


def document(width: int, height: int, *children: str) -> str:
    return element(
        "svg",
        group(*children, stroke_linecap="round", stroke_linejoin="round"),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
    )


def group(*children: str, **attributes: str | float) -> str:
    return element("g", *children, **attributes)


def _paint(fill: str, stroke: str, width: float) -> dict[str, str | float]:
    return {"fill": fill, "stroke": stroke, "stroke_width": width} if stroke else {"fill": fill}


def path(d: str, fill: str, stroke: str = "", width: float = 1, **more: str | float) -> str:
    return element("path", d=d, **_paint(fill, stroke, width), **more)


def line(d: str, colour: str, width: float = 1, **more: str | float) -> str:
    return path(d, "none", colour, width, **more)


def circle(x: float, y: float, r: float, fill: str, stroke: str = "", width: float = 1) -> str:
    return element("circle", cx=x, cy=y, r=r, **_paint(fill, stroke, width))


def ellipse(
    x: float, y: float, rx: float, ry: float, fill: str, stroke: str = "", width: float = 1
) -> str:
    return element("ellipse", cx=x, cy=y, rx=rx, ry=ry, **_paint(fill, stroke, width))


def panel(
    size: Point, inset: float, radius: float, fill: str, stroke: str = "", width: float = 1
) -> str:
    """A rounded rectangle, `inset` in from each edge of a page of `size`."""
    return element(
        "rect",
        x=inset,
        y=inset,
        width=size[0] - 2 * inset,
        height=size[1] - 2 * inset,
        rx=radius,
        **_paint(fill, stroke, width),
    )


def gradient(name: str, start: Point, end: Point, *stops: tuple[float, str]) -> str:
    colours = (element("stop", offset=offset, stop_color=colour) for offset, colour in stops)
    ends = {"x1": start[0], "y1": start[1], "x2": end[0], "y2": end[1]}
    return element(
        "defs", element("linearGradient", *colours, id=name, gradientUnits="userSpaceOnUse", **ends)
    )


def at(x: float, y: float, *children: str, scale: float = 1, angle: float = 0) -> str:
    steps = [f"translate({number(x)} {number(y)})"]
    if angle:
        steps.append(f"rotate({number(angle)})")
    if scale != 1:
        steps.append(f"scale({number(scale)})")
    return group(*children, transform=" ".join(steps))


def faint(opacity: float, d: str, fill: str) -> str:
    return path(d, fill, fill_opacity=opacity)


def flipped(*children: str) -> str:
    return group(*children, transform="scale(-1 1)")


def paired(*children: str) -> str:
    """The drawing and its mirror image in x = 0."""
    return "".join(children) + flipped(*children)


def around(count: int, *children: str, start: float = 0) -> str:
    """The drawing repeated about the origin."""
    angles = (start + 360 * step / count for step in range(count))
    return "".join(group(*children, transform=f"rotate({number(a)})") for a in angles)


def coordinates(points: Iterable[Point]) -> str:
    return " ".join(f"{number(round(x, 2))} {number(round(y, 2))}" for x, y in points)


def symmetric(half: str) -> str:
    """Close an outline from its right half: absolute M, L, Q and C, from x = 0 back to x = 0."""
    steps = []
    for command, text in re.findall(r"([MLQC])([^MLQC]+)", half):
        values = [-float(value) for value in re.findall(r"-?[\d.]+", text)]
        steps.append((command, [(x, -y) for x, y in zip(values[::2], values[1::2], strict=True)]))
    back = [
        command + coordinates([*reversed(points[:-1]), before[-1]])
        for (_, before), (command, points) in pairwise(steps)
    ]
    return half + "".join(reversed(back)) + "Z"


def along(curve: Curve, t: float) -> Point:
    # Products and fsum round alike on every platform and Python; powers and sum do not.
    u = 1 - t
    weights = (u * u * u, 3 * t * u * u, 3 * t * t * u, t * t * t)
    return (
        fsum(w * x for w, (x, _) in zip(weights, curve, strict=True)),
        fsum(w * y for w, (_, y) in zip(weights, curve, strict=True)),
    )


def dots(points: Iterable[Point], size: float, colour: str, **more: str | float) -> str:
    """Many dots as one stroke, which Qt reads far faster than as many circles."""
    return line("".join(f"M{coordinates([point])}h.01" for point in points), colour, size, **more)


def spaced(curve: Curve, count: int) -> list[Point]:
    return [along(curve, step / (count - 1)) for step in range(count)]


def mapped(d: str, move: Callable[[float, float], Point]) -> str:
    """An outline of absolute M, L, Q, C and Z, with every point moved."""

    def moved(step: re.Match[str]) -> str:
        values = [float(value) for value in re.findall(r"-?[\d.]+", step[2])]
        return step[1] + coordinates(map(move, values[::2], values[1::2]))

    return re.sub(r"([MLQC])([^MLQCZ]+)", moved, d)


def mirrored(d: str) -> str:
    return mapped(d, lambda x, y: (-x, y))


def both(d: str) -> str:
    """An outline and its mirror image as one, which Qt draws faster than `paired` ones."""
    return d + mirrored(d)


def outlined(d: str, colour: str, width: float, edge: str, edge_width: float = 1.1) -> str:
    """A thick line with an edge: a shaft, a finger, a plait."""
    return line(d, edge, width + 2 * edge_width) + line(d, colour, width)
