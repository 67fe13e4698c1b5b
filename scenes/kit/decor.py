"""The furniture that every screen shares: panels, pills, sunbursts and portrait tokens."""

from functools import lru_cache
from math import cos, hypot, sin, tau

from pygame import FRect, Surface

from coldtrail.scenes.kit import shapes, theme
from coldtrail.scenes.kit.canvas import Anchor, Canvas, compose
from coldtrail.scenes.kit.icons import icon
from coldtrail.scenes.kit.sprite import Sprite, art, svg
from coldtrail.scenes.kit.text import text_width
from coldtrail.scenes.kit.theme import Box, Colour, Font, Point, Size, faded, mix

PANEL_RADIUS = 12
CORNER_INSET, CORNER_LENGTH = 7, 11
RAYS = 18
PORTRAIT_ZOOM = 1.13
PILL_FONT = Font("bold", 14)


def panel(c: Canvas, box: Box, title: str = "", edge: Colour = theme.EDGE, *, beside: float = 0) -> None:
    """A night-blue panel with brass corners. With a title, its content starts 56 below the top.

    The title leaves the room `beside` free at the right.
    """
    x, y, w, h = box
    c.draw(Sprite(_panel, (w, h), title, edge, beside), (x, y), "topleft")


def rule(c: Canvas, left: float, right: float, y: float, colour: Colour = theme.EDGE) -> None:
    c.rect((left, y, right - left, 1), colour)


def flourish(c: Canvas, centre: Point, reach: float) -> None:
    """A brass star between two rules."""
    x, y = centre
    rule(c, x - reach, x - 14, y, faded(theme.BRASS, 0.5))
    rule(c, x + 14, x + reach, y, faded(theme.BRASS, 0.5))
    c.draw(icon("star", 12, theme.BRASS), (x, y + 0.5))


def chosen_mark(c: Canvas, centre: Point) -> None:
    c.circle(centre, 16, theme.LAMP, theme.INK, 2.5)
    c.draw(icon("tick", 20, theme.INK), centre)


def caption(c: Canvas, words: str, at: Point, right: float, colour: Colour = theme.MUTED) -> None:
    """Spaced capitals, with a rule running on to `right`."""
    label = c.text(words, at, theme.CAPS, colour, width=round(right - at[0]))
    rule(c, round(label.right) + 12, right, at[1], faded(theme.EDGE, 0.7))


def pill(
    c: Canvas,
    words: str,
    at: Point,
    colour: Colour = theme.GOOD,
    anchor: Anchor = "center",
    *,
    solid: bool = False,
    font: Font = PILL_FONT,
    width: float | None = None,
    alpha: float = 1,
) -> FRect:
    """A rounded label: coloured words on a dark wash, or ink on `solid` colour."""
    natural = pill_width(words, font)
    size = (min(natural, width or natural), round(1.7 * font.size))
    return c.draw(compose(size, _paint_pill, size, words, colour, solid, font), at, anchor, alpha=alpha)


def pill_width(words: str, font: Font = PILL_FONT) -> int:
    return round(text_width(words, font) + 1.5 * font.size)


def sunburst(
    size: Size, colour: Colour, radius: float = 0, focus: tuple[float, float] = (0.5, 0.5)
) -> Sprite:
    """Poster rays in a rounded box, spreading from `focus` (shares of the width and height)."""
    rays = compose(size, _paint_rays, size, colour, focus)
    return rays.masked(shapes.box(size, theme.WHITE, radius)) if radius else rays


@lru_cache(maxsize=256)
def token(portrait: str, size: float, cleared: bool = False, colour: Colour | None = None) -> Sprite:
    """A round portrait whose hat breaks the ring. A cleared one is grey inside a coloured ring."""
    colour = colour or theme.PORTRAIT_COLOURS[portrait]
    return compose((size, size), _paint_token, portrait, size, cleared, colour, margin=size / 5)


def _panel(scale: float, size: Size, title: str, edge: Colour, beside: float) -> Surface:
    """Painted on the box itself, since a copy can be half a screen."""
    w, h = size
    c = Canvas(shapes.box(size, (theme.PANEL, theme.PANEL_LOW), PANEL_RADIUS, edge, 1.5).render(scale), scale)
    for x, dx in ((CORNER_INSET, 1), (w - CORNER_INSET, -1)):
        for y, dy in ((CORNER_INSET, 1), (h - CORNER_INSET, -1)):
            bend = [(0, CORNER_LENGTH), (0, 3), (1, 1), (3, 0), (CORNER_LENGTH, 0)]
            c.line([(x + dx * a, y + dy * b) for a, b in bend], faded(theme.BRASS, 0.6), 1.4)
    if title:
        c.text(title, (18, 27), Font("display", 22), theme.PAPER, width=w - 36 - beside)
        rule(c, 18, w - 18, 46)
    return c.surface


def _paint_pill(c: Canvas, size: Size, words: str, colour: Colour, solid: bool, font: Font) -> None:
    w, h = size
    fill, edge = (colour, theme.INK) if solid else (mix(theme.NIGHT, colour, 0.24), None)
    c.rect((0, 0, w, h), fill, h / 2, edge, 1.5)
    c.text(words, (w / 2, h / 2), font, theme.INK if solid else colour, "center", width=w - font.size)


def _paint_rays(c: Canvas, size: Size, colour: Colour, focus: tuple[float, float]) -> None:
    w, h = size
    x, y, reach = w * focus[0], h * focus[1], hypot(w, h)
    tips = [
        f"{x + reach * cos(i * tau / RAYS / 2):.1f} {y + reach * sin(i * tau / RAYS / 2):.1f}"
        for i in range(2 * RAYS)
    ]
    wedges = "".join(f"M{x} {y}L{a}L{b}Z" for a, b in zip(tips[::2], tips[1::2], strict=True))
    c.rect((0, 0, w, h), mix(colour, theme.INK, 0.1))
    c.draw(svg(size, f'<path d="{wedges}" {shapes.paint(faded(theme.WHITE, 0.11))}/>'), (0, 0), "topleft")
    light = mix(colour, theme.WHITE, 0.45)
    c.draw(shapes.radial((1.3 * w, 1.3 * h), faded(light, 0.6), faded(light, 0)), (x, y))


def _paint_token(c: Canvas, portrait: str, size: float, cleared: bool, colour: Colour) -> None:
    middle, ring = size / 2, max(1.2, size / 22)
    face = art(portrait, PORTRAIT_ZOOM * size * 0.92)
    c.circle((middle, middle), middle, theme.INK)
    if cleared:
        c.circle((middle, middle), middle - ring / 2, "#59637E", colour, ring)
        face = face.greyed().tinted("#B8C4E4")
    else:
        c.circle(
            (middle, middle), middle - ring / 2, (mix(colour, theme.WHITE, 0.2), colour), theme.PAPER, ring
        )
    inner, extent = middle - 1.5 * ring, 1.4 * size
    bowl = f"M0 0H{extent}V{extent / 2}h{inner - extent / 2}a{inner} {inner} 0 0 1 {-2 * inner} 0H0Z"
    raised = compose((extent, extent), _paint_at, face, (extent / 2, extent / 2 - 0.05 * size))
    c.draw(raised.masked(svg((extent, extent), f'<path d="{bowl}" fill="#fff"/>')), (middle, middle))


def _paint_at(c: Canvas, sprite: Sprite, centre: tuple[float, float]) -> None:
    c.draw(sprite, centre)
