"""Smooth shapes as sprites. A fill is a colour, or a pair of colours running from top to bottom."""

from functools import lru_cache

import pygame
from pygame import Color, Surface, transform

from scenes.kit.sprite import Sprite, blank, pixels, svg
from scenes.kit.theme import Colour, Size

Fill = Colour | tuple[Colour, Colour] | None
GLOW_STEPS = 48


def paint(fill: Colour | None = None, stroke: Colour | None = None, width: float = 1, dash: str = "") -> str:
    """SVG attributes for a fill and an outline. `dash` is lengths on and off, such as "6 5"."""
    attributes = f'fill="{fill[:7]}" fill-opacity="{_opacity(fill)}"' if fill else 'fill="none"'
    if stroke:
        attributes += f' stroke="{stroke[:7]}" stroke-opacity="{_opacity(stroke)}" stroke-width="{width}"'
    return attributes + (f' stroke-dasharray="{dash}"' if dash else "")


@lru_cache(maxsize=1024)
def box(
    size: Size, fill: Fill, radius: float = 0, stroke: Colour | None = None, width: float = 1, dash: str = ""
) -> Sprite:
    """A rounded rectangle whose outline lies inside `size`."""
    if not radius and not stroke and fill:
        return gradient(size, *fill) if isinstance(fill, tuple) else Sprite(_flat, size, fill)
    inset = width / 2 if stroke else 0
    w, h = size[0] - 2 * inset, size[1] - 2 * inset
    rounding = max(0, min(radius - inset, w / 2, h / 2))
    outline = f'<rect x="{inset}" y="{inset}" width="{w}" height="{h}" rx="{rounding}"'
    if not isinstance(fill, tuple):
        return svg(size, f"{outline} {paint(fill, stroke, width, dash)}/>")
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour[:7]}" stop-opacity="{_opacity(colour)}"/>'
        for offset, colour in enumerate(fill)
    )
    return svg(
        size,
        f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{size[1]}">{stops}'
        f'</linearGradient>{outline} fill="url(#g)"/>{outline} {paint(None, stroke, width, dash)}/>',
    )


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


def _flat(scale: float, size: Size, colour: Colour) -> Surface:
    surface = blank(pixels(size, scale))
    surface.fill(colour)
    return surface


def _gradient(scale: float, size: Size, colours: tuple[Colour, ...], across: bool) -> Surface:
    width, height = pixels(size, scale)
    length = width if across else height
    strip = blank((length, 1) if across else (1, length))
    stops = [Color(colour) for colour in (*colours, colours[-1])]
    for i in range(length):
        stop, share = divmod(i / length * (len(colours) - 1), 1)
        strip.set_at((i, 0) if across else (0, i), stops[int(stop)].lerp(stops[int(stop) + 1], share))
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
