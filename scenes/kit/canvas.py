"""Draws in layout units, sharp at any scale."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from math import ceil, floor, inf
from typing import Literal, TypeVarTuple

import pygame
from pygame import FRect, Rect, Surface, transform

from coldtrail.scenes.kit import shapes, text, theme
from coldtrail.scenes.kit.cache import POSES
from coldtrail.scenes.kit.shapes import Fill
from coldtrail.scenes.kit.sprite import Sprite, blank, padded, pixels, svg
from coldtrail.scenes.kit.theme import Box, Colour, Font, Point, Size

Anchor = Literal[
    "topleft", "midtop", "topright", "midleft", "center", "midright", "bottomleft", "midbottom", "bottomright"
]
ANCHORS: dict[Anchor, tuple[float, float]] = {
    "topleft": (0, 0),
    "midtop": (0.5, 0),
    "topright": (1, 0),
    "midleft": (0, 0.5),
    "center": (0.5, 0.5),
    "midright": (1, 0.5),
    "bottomleft": (0, 1),
    "midbottom": (0.5, 1),
    "bottomright": (1, 1),
}
ADD, MULTIPLY = pygame.BLEND_RGB_ADD, pygame.BLEND_RGB_MULT
GLOW_LEVELS, VEIL_STRIP = 32, 100
Args = TypeVarTuple("Args")


class Canvas:
    """Inside `compose` and `layer`, but not in a scene's `draw`, `surface` may be painted in pixels."""

    def __init__(self, surface: Surface, scale: float) -> None:
        self.surface = surface
        self.scale = scale
        self._clip: tuple[int, int, int, int] | None = None
        self._x = self._y = 0.0
        self._smooth_turns = inf  # The area that may still be turned the slow way.
        self.whole = FRect(theme.SCREEN)
        """The window in layout units. One of another shape than 16:9 reaches past the layout."""

    def draw(
        self,
        sprite: Sprite,
        at: Point,
        anchor: Anchor = "center",
        *,
        alpha: float = 1,
        angle: float = 0,
        zoom: float = 1,
        squeeze: float = 1,
        blend: int = 0,
    ) -> FRect:
        """Place a sprite and return its box. It turns (anticlockwise), zooms and narrows about its centre."""
        scale = self.scale
        surface = sprite.surface(scale)
        across, down = ANCHORS[anchor]
        width, height = surface.size
        spill = 2 * sprite[2]
        w, h = width / scale - spill, height / scale - spill
        x, y = at[0] - across * w, at[1] - down * h
        if alpha > 0 and zoom > 0:
            if angle or zoom != 1 or squeeze != 1:
                surface = self._pose(surface, round(angle, 1), round(zoom, 3), round(abs(squeeze), 2))
                width, height = surface.size
            left = floor((x + self._x + w / 2) * scale - width / 2 + 0.501)
            top = floor((y + self._y + h / 2) * scale - height / 2 + 0.501)
            self.put(surface, left, top, 255 if alpha >= 1 else int(255 * alpha), blend)
        return FRect(x, y, w, h)

    def layer(
        self, paint: Callable[["Canvas", *Args], object], *args: *Args, alpha: float = 1, wide: bool = False
    ) -> None:
        """A whole opaque screen, painted once for each `args`. The cheapest way to start a frame.

        A `wide` one is painted over all of `whole`. Any other has its edges drawn out to the window's.
        """
        box = self.whole if wide else FRect(theme.SCREEN)
        self.draw(spread(box, paint, *args), box.topleft, "topleft", alpha=alpha)

    def repeat(self, paint: Callable[["Canvas", *Args], object], *args: *Args) -> None:
        """`paint(self, *args)`, or without calling it the same again if the last frame had equal `args`.

        Unlike `compose` it costs nothing when `args` change, so it suits groups that are still for a while.
        Groups may lie within groups.
        """
        paint(self, *args)

    def unhurried(self, paint: Callable[["Canvas", *Args], object], *args: *Args) -> None:
        """As `repeat`, but a frame that is running late may show what the last one did.

        It suits a panel of words, which are slow to set. It does not suit a piece in motion, or a secret.
        """
        self.repeat(paint, *args)

    def ahead(self, paint: Callable[["Canvas"], object]) -> None:
        """Paint this unseen once the frame is shown, which makes pictures that the next one needs."""

    def text(
        self,
        words: str,
        at: Point,
        font: Font = theme.BODY,
        colour: Colour = theme.TEXT,
        anchor: Anchor = "midleft",
        *,
        width: float | None = None,
        alpha: float = 1,
    ) -> FRect:
        """One line of anything at all, fitted to `width` (see `text.plain`)."""
        return self.draw(text.plain(words, font, colour, width), at, anchor, alpha=alpha)

    def rich(
        self,
        markup: str,
        at: Point,
        font: Font = theme.BODY,
        colour: Colour = theme.TEXT,
        anchor: Anchor = "midleft",
        *,
        width: float | None = None,
        height: float | None = None,
        alpha: float = 1,
    ) -> FRect:
        """Our own sentence (see `text.rich`), fitted to its room and aligned as it is anchored."""
        align = text.ALIGNMENTS[ANCHORS[anchor][0]]
        return self.draw(text.rich(markup, font, colour, width, align, height), at, anchor, alpha=alpha)

    def rect(
        self,
        box: Box,
        fill: Fill,
        radius: float = 0,
        stroke: Colour | None = None,
        width: float = 1,
        *,
        dash: str = "",
        alpha: float = 1,
    ) -> None:
        x, y, w, h = box
        if w > 0 and h > 0:
            self.draw(shapes.box((w, h), fill, radius, stroke, width, dash), (x, y), "topleft", alpha=alpha)

    def circle(
        self,
        centre: Point,
        radius: float,
        fill: Fill,
        stroke: Colour | None = None,
        width: float = 1,
        *,
        dash: str = "",
        alpha: float = 1,
    ) -> None:
        self.draw(shapes.disc(radius, fill, stroke, width, dash), centre, alpha=alpha)

    def line(
        self, points: Sequence[Point], colour: Colour, width: float = 1, *, dash: str = "", alpha: float = 1
    ) -> None:
        self.draw(*_figure(_frozen(points), None, colour, width, dash, False), "topleft", alpha=alpha)

    def polygon(
        self,
        points: Sequence[Point],
        fill: Colour | None,
        stroke: Colour | None = None,
        width: float = 1,
        *,
        alpha: float = 1,
    ) -> None:
        self.draw(*_figure(_frozen(points), fill, stroke, width, "", True), "topleft", alpha=alpha)

    def glow(self, centre: Point, radius: float, colour: Colour, strength: float = 1) -> None:
        """Add light to what is already drawn. It needs an opaque ground."""
        self.draw(_light(radius, colour, round(strength * GLOW_LEVELS)), centre, blend=ADD)

    def veil(self, opacity: float, box: Box = theme.SCREEN) -> None:
        """Darken what is already drawn."""
        box = self.whole if box == theme.SCREEN else box
        x, y, w, h = box
        # In strips, since a whole screen of one colour would crowd the art out of the cache.
        strip = shapes.box((w, VEIL_STRIP), theme.BARS).surface(self.scale)
        left, top = round((x + self._x) * self.scale), round((y + self._y) * self.scale)
        with self.clipped(box):
            for row in range(top, top + ceil(h * self.scale), strip.height):
                self.put(strip, left, row, round(255 * min(1, max(0, opacity))))

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        x, y, w, h = box
        before = self._clip
        area = Rect([round(side * self.scale) for side in (x + self._x, y + self._y, w, h)])
        area = area.clip(before) if before else area
        self._clip = (area.x, area.y, area.w, area.h)
        yield
        self._clip = before

    @contextmanager
    def shifted(self, dx: float, dy: float) -> Iterator[None]:
        """Move everything drawn inside: a shake, or a panel sliding in."""
        before = self._x, self._y
        self._x, self._y = self._x + dx, self._y + dy
        yield
        self._x, self._y = before

    def put(self, surface: Surface, left: int, top: int, alpha: int = 255, blend: int = 0) -> None:
        """Place finished pixels, which must not change afterwards."""
        self.surface.set_clip(self._clip)
        stamp(self.surface, surface, left, top, alpha, blend)

    def _pose(self, surface: Surface, angle: float, zoom: float, squeeze: float) -> Surface:
        key = (surface, angle, zoom, squeeze)
        if posed := POSES.get(key):
            return posed
        if angle and self._smooth_turns <= 0:
            size = pixels((surface.width * squeeze, surface.height), zoom)
            return transform.rotate(transform.scale(surface, size), angle)
        if angle and zoom != 1 and squeeze == 1:  # Turning is the slow half, and may be the same next frame.
            surface, angle = self._pose(surface, angle, 1, 1), 0
        if squeeze != 1 or not angle:
            surface = transform.smoothscale(surface, pixels((surface.width * squeeze, surface.height), zoom))
            zoom = 1
        if angle:
            surface = transform.rotozoom(padded(surface, 2), angle, zoom)
            self._smooth_turns -= surface.width * surface.height / self.scale**2
        return POSES.keep(key, surface)


Paint = Callable[[Canvas], object]


def compose(
    size: Size,
    paint: Callable[[Canvas, *Args], object],
    *args: *Args,
    margin: float = 0,
    opaque: bool = False,
) -> Sprite:
    """A sprite painted by `paint(canvas, *args)`, once for each `args` and scale.

    `paint` is a named function, never a fresh lambda, and all that it shows must be in the hashable `args`.
    It may paint up to `margin` outside the box from (0, 0) to `size`.
    """
    return Sprite(_composed, size, paint, args, margin, opaque, margin=margin)


def spread(whole: Box, paint: Callable[[Canvas, *Args], object], *args: *Args) -> Sprite:
    """An opaque sprite as large as the window, painted in layout units by one who covers `c.whole`."""
    x, y, w, h = whole
    return Sprite(_spread, (x, y, w, h), paint, args)


def stamp(target: Surface, surface: Surface, left: int, top: int, alpha: int, blend: int) -> None:
    if alpha == 255:
        target.blit(surface, (left, top), None, blend)
        return
    before = surface.get_alpha()
    surface.set_alpha(alpha)
    target.blit(surface, (left, top), None, blend)
    surface.set_alpha(before)


@lru_cache(maxsize=GLOW_LEVELS)
def _light(radius: float, colour: Colour, level: int) -> Sprite:
    light = theme.mix(theme.BLACK, colour, level / GLOW_LEVELS)
    return shapes.radial((2 * radius, 2 * radius), light, theme.BLACK)


def _frozen(points: Sequence[Point]) -> tuple[tuple[float, float], ...]:
    return tuple((point[0], point[1]) for point in points)


@lru_cache(maxsize=256)
def _figure(
    points: tuple[tuple[float, float], ...],
    fill: Colour | None,
    stroke: Colour | None,
    width: float,
    dash: str,
    closed: bool,
) -> tuple[Sprite, Point]:
    """The sprite and its top left corner. The same shape elsewhere is the same sprite."""
    left, top = min(x for x, _ in points) - width, min(y for _, y in points) - width
    moved = [(round(x - left, 1), round(y - top, 1)) for x, y in points]
    size = (max(x for x, _ in moved) + width, max(y for _, y in moved) + width)
    return svg(size, shapes.figure(moved, fill, stroke, width, dash, closed)), (left, top)


def _composed(
    scale: float, size: Size, paint: Callable[..., object], args: tuple[object], margin: float, opaque: bool
) -> Surface:
    extent = pixels((size[0] + 2 * margin, size[1] + 2 * margin), scale)
    canvas = Canvas(Surface(extent) if opaque else blank(extent), scale)
    with canvas.shifted(margin, margin):
        paint(canvas, *args)
    canvas.surface.set_clip(None)
    return canvas.surface


def _spread(scale: float, whole: Box, paint: Callable[..., object], args: tuple[object]) -> Surface:
    canvas = Canvas(Surface(pixels((whole[2], whole[3]), scale)), scale)
    canvas.whole = FRect(whole)
    with canvas.shifted(-whole[0], -whole[1]):
        paint(canvas, *args)
    canvas.surface.set_clip(None)
    return canvas.surface
