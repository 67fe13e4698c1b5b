"""Smooth shapes as sprites. A fill is a colour, or a pair of colours running from top to bottom."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import ceil

import pygame
from pygame import Color, Surface, Vector2, transform

from coldtrail.scenes.kit.sprite import Sprite, blank, pixels, svg
from coldtrail.scenes.kit.theme import WHITE, Colour, Point, Size

Fill = Colour | tuple[Colour, Colour] | None
GLOW_STEPS = 48


def paint(fill: Colour | None = None, stroke: Colour | None = None, width: float = 1) -> str:
    """SVG attributes for a fill and an outline."""
    inside = f'fill="{fill[:7]}" fill-opacity="{_opacity(fill)}"' if fill else 'fill="none"'
    if not stroke:
        return inside
    return f'{inside} stroke="{stroke[:7]}" stroke-opacity="{_opacity(stroke)}" stroke-width="{width}"'


def figure(
    points: Sequence[Point],
    fill: Colour | None,
    stroke: Colour | None,
    width: float = 1,
    dash: str = "",
    closed: bool = True,
) -> str:
    """SVG for a polygon or a line. `dash` is the lengths on and off, such as "6 5"."""
    corners = " ".join(f"{x:.2f},{y:.2f}" for x, y in points)
    shape = f'<{"polygon" if closed else "polyline"} points="{corners}"'
    if not dash:
        return f"{shape} {paint(fill, stroke, width)}/>"
    dashes = _dashes([Vector2(point) for point in (*points, *points[:closed])], dash, closed)
    return f'{shape} {paint(fill)}/><path d="{dashes}" {paint(None, stroke, width)}/>'


@lru_cache(maxsize=1024)
def box(
    size: Size, fill: Fill, radius: float = 0, stroke: Colour | None = None, width: float = 1, dash: str = ""
) -> Sprite:
    """A rounded rectangle whose outline lies inside `size`."""
    radius, width = min(radius, size[0] / 2, size[1] / 2), width if stroke else 0
    if dash:
        return svg(size, figure(_rounded_corners(size, radius, width / 2), _top(fill), stroke, width, dash))
    return Sprite(_box, size, fill, radius, stroke, width)


def disc(radius: float, fill: Fill, stroke: Colour | None = None, width: float = 1, dash: str = "") -> Sprite:
    return box((2 * radius, 2 * radius), fill, radius, stroke, width, dash)


def gradient(size: Size, *colours: Colour, across: bool = False) -> Sprite:
    """Evenly spaced colours from top to bottom, or from left to right."""
    return Sprite(_gradient, size, colours, across)


def radial(size: Size, centre: Colour, rim: Colour) -> Sprite:
    """An oval blend that is `rim` from the edge outwards: a pool of light or a vignette."""
    return Sprite(_radial, size, centre, rim)


def _opacity(colour: Colour) -> float:
    return round(Color(colour).a / 255, 3)


def _dashes(points: list[Vector2], dash: str, closed: bool) -> str:
    """Cut here, because SDL's own dashes sometimes throw out a long spike."""
    on, off = map(float, dash.split())
    marks = [0.0, *accumulate(a.distance_to(b) for a, b in pairwise(points))]
    count = max(1, round(marks[-1] / (on + off)))
    pitch = marks[-1] / count if closed else on + off

    def place(distance: float) -> str:
        leg = min(bisect_right(marks, distance), len(marks) - 1)
        x, y = points[leg - 1].move_towards(points[leg], distance - marks[leg - 1])
        return f"{x:.2f} {y:.2f}"

    starts = (i * pitch for i in range(count if closed else ceil(marks[-1] / pitch)))
    return "".join(
        "M"
        + "L".join(map(place, (start, *(mark for mark in marks if start < mark < start + on), start + on)))
        for start in starts
    )


def _rounded_corners(size: Size, radius: float, inset: float) -> list[Point]:
    w, h = size
    centres = ((w - radius, h - radius), (radius, h - radius), (radius, radius), (w - radius, radius))
    spoke = Vector2(max(0, radius - inset), 0)
    return [
        spoke.rotate(90 * turn + angle) + centre
        for turn, centre in enumerate(centres)
        for angle in range(0, 91, 10)
    ]


def _top(fill: Fill) -> Colour | None:
    return fill[0] if isinstance(fill, tuple) else fill


def _rounded(size: Size, radius: float, width: float, style: str) -> str:
    w, h = size[0] - width, size[1] - width
    rounding = max(0, min(radius - width / 2, w / 2, h / 2))
    return f'<rect x="{width / 2}" y="{width / 2}" width="{w}" height="{h}" rx="{rounding}" {style}/>'


def _box(scale: float, size: Size, fill: Fill, radius: float, stroke: Colour | None, width: float) -> Surface:
    extent, radius, width = pixels(size, scale), radius * scale, width * scale
    # Rasterising is slow, so only the corners are; the middle row and column are then repeated.
    corner = ceil(max(radius, width)) + 1
    narrow = (min(extent[0], 2 * corner + 1), extent[1])

    def column(style: str) -> Surface:
        small = (narrow[0], min(extent[1], 2 * corner + 1))
        return _heightened(svg(small, _rounded(small, radius, width, style)).surface(1), corner, extent[1])

    if not isinstance(fill, tuple):
        return _widened(column(paint(fill, stroke, width)), corner, extent[0])
    surface = _gradient(1, narrow, fill, across=False)
    if radius:
        surface.blit(column(paint(WHITE)), special_flags=pygame.BLEND_RGBA_MULT)
    if stroke:
        surface.blit(column(paint(None, stroke, width)))
    return _widened(surface, corner, extent[0])


def _heightened(surface: Surface, corner: int, height: int) -> Surface:
    if surface.height == height:
        return surface
    width = surface.width
    tall = blank((width, height))
    middle = transform.scale(surface.subsurface(0, corner, width, 1), (width, height - 2 * corner))
    tall.blit(surface, (0, 0), (0, 0, width, corner))
    tall.blit(middle, (0, corner))
    tall.blit(surface, (0, height - corner), (0, corner + 1, width, corner))
    return tall


def _widened(surface: Surface, corner: int, width: int) -> Surface:
    if surface.width == width:
        return surface
    height = surface.height
    wide = transform.scale(surface.subsurface(corner, 0, 1, height), (width, height))
    for source, target in ((0, 0), (corner + 1, width - corner)):
        wide.fill(0, (target, 0, corner, height))
        wide.blit(surface, (target, 0), (source, 0, corner, height))
    return wide


def _gradient(scale: float, size: Size, colours: tuple[Colour, ...], across: bool) -> Surface:
    width, height = pixels(size, scale)
    stops = blank((len(colours), 1) if across else (1, len(colours)))
    for i, colour in enumerate(colours):
        stops.set_at((i, 0) if across else (0, i), colour)
    strip = transform.smoothscale(stops, (width, 1) if across else (1, height))
    return transform.scale(strip, (width, height))


@lru_cache(maxsize=32)
def _small_radial(centre: Colour, rim: Colour) -> Surface:
    surface = blank((2 * GLOW_STEPS + 1, 2 * GLOW_STEPS + 1))
    surface.fill(rim)
    for radius in range(GLOW_STEPS, 0, -1):
        share = (1 - (radius / GLOW_STEPS) ** 2) ** 3
        pygame.draw.circle(surface, Color(rim).lerp(centre, share), (GLOW_STEPS, GLOW_STEPS), radius)
    return transform.box_blur(surface, 1)


def _radial(scale: float, size: Size, centre: Colour, rim: Colour) -> Surface:
    return transform.smoothscale(_small_radial(centre, rim), pixels(size, scale))
