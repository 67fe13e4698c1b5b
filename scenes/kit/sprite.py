"""A sprite is a cheap recipe for a picture. Its pixels are made on first use, once for each scale."""

import re
from collections.abc import Callable, Hashable
from functools import partial
from io import BytesIO

import pygame
from pygame import Surface, transform

from coldtrail import assets
from coldtrail.scenes.kit import disk_cache
from coldtrail.scenes.kit.cache import SPRITES
from coldtrail.scenes.kit.theme import BLACK, Colour, Size, faded

BLUR_PIXELS = 3  # Blurs are made this wide on a shrunken copy, then enlarged.


class Sprite(tuple[Callable[..., Surface], tuple[Hashable, ...], float]):
    """`render(scale, *args)` makes the pixels. It must be a named function, and `args` hashable.

    It is a tuple because every frame hashes a hundred of them, and tuples do that without running Python.
    """

    __slots__ = ()

    def __new__(cls, render: Callable[..., Surface], *args: Hashable, margin: float = 0) -> "Sprite":
        return tuple.__new__(cls, (render, args, margin))

    @property
    def margin(self) -> float:
        """What spills past the sprite's own box on every side, such as a shadow."""
        return self[2]

    def render(self, scale: float) -> Surface:
        return self[0](scale, *self[1])

    def surface(self, scale: float) -> Surface:
        """The cached pixels. Copy them before changing them."""
        key = (self, scale)
        return SPRITES.get(key) or SPRITES.make(key, partial(self.render, scale))

    def shelved(self, name: str) -> "Sprite":
        """Kept on disk between runs, for a slow picture that start-up waits for. A name keeps only one."""
        return Sprite(_shelved, self, name, margin=self.margin)

    def tinted(self, colour: Colour) -> "Sprite":
        """Multiplied by a colour, as under a coloured light."""
        return Sprite(_tinted, self, colour, margin=self.margin)

    def filled(self, colour: Colour) -> "Sprite":
        """The same outline in one flat colour."""
        return Sprite(_filled, self, colour, margin=self.margin)

    def greyed(self) -> "Sprite":
        return Sprite(_greyed, self, margin=self.margin)

    def mirrored(self) -> "Sprite":
        return Sprite(_mirrored, self, margin=self.margin)

    def masked(self, mask: "Sprite") -> "Sprite":
        """Cut to the outline of a white sprite, centre on centre."""
        return Sprite(_masked, self, mask, margin=mask.margin)

    def cropped(self) -> "Sprite":
        """Without its empty border, which is as slow to draw as the rest. Only its centre stays in place."""
        return Sprite(_cropped, self)

    def rotated(self, degrees: float, detail: int = 2) -> "Sprite":
        """Turned anticlockwise with smooth edges, for a resting pose. In flight use `draw(angle=)`."""
        return Sprite(_rotated, self, degrees, detail, margin=self.margin) if degrees else self

    def blurred(self, colour: Colour, blur: float, strength: int = 1) -> "Sprite":
        """Only the soft outline: a shadow or halo to draw and fade on its own."""
        return Sprite(_blurred, self, colour, blur, strength, margin=self.margin + 2 * blur)

    def shadowed(self, blur: float = 8, drop: float = 5, opacity: float = 0.6) -> "Sprite":
        shadow = self.blurred(faded(BLACK, opacity), blur)
        return Sprite(_backed, self, shadow, drop, margin=shadow.margin + drop)

    def haloed(self, colour: Colour, blur: float = 10) -> "Sprite":
        halo = self.blurred(colour, blur, strength=2)
        return Sprite(_backed, self, halo, 0, margin=halo.margin)


def art(name: str, width: float, height: float | None = None) -> Sprite:
    """`assets/svg/<name>.svg`, this wide, and no higher than `height`."""
    return Sprite(_art, name, width, height or 4 * width)


def art_part(name: str, box: tuple[float, float, float, float]) -> Sprite:
    """One region of an SVG at its own size, which spares rasterising the rest."""
    source = assets.read(f"svg/{name}.svg").decode()
    inside = source[source.index(">") + 1 : source.rindex("<")]
    return svg(box[2:], f'<g transform="translate({-box[0]} {-box[1]})">{inside}</g>')


def svg(size: Size, markup: str) -> Sprite:
    """SVG elements in layout units. Paths, dashes and gradients work; text, filters and clips do not."""
    return Sprite(_svg, size, markup)


def pixels(size: Size, scale: float) -> tuple[int, int]:
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def blank(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def padded(surface: Surface, pad: int) -> Surface:
    result = blank((surface.width + 2 * pad, surface.height + 2 * pad))
    result.blit(surface, (pad, pad))
    return result


def _art(scale: float, name: str, width: float, height: float) -> Surface:
    source = BytesIO(assets.read(f"svg/{name}.svg"))
    return pygame.image.load_sized_svg(source, pixels((width, height), scale)).convert_alpha()


def _svg(scale: float, size: Size, markup: str) -> Surface:
    width, height = pixels(size, scale)
    fit = f"scale({width / max(size[0], 0.01):f} {height / max(size[1], 0.01):f})"
    document = (
        f'<svg width="{width}" height="{height}">'
        f'<g transform="{fit}" stroke-linejoin="round" stroke-linecap="round">{markup}</g></svg>'
    )
    return pygame.image.load(BytesIO(document.encode()), "shape.svg").convert_alpha()


def _shelved(scale: float, sprite: Sprite, name: str) -> Surface:
    recipe = re.sub(r" at 0x\w+", "", repr((scale, sprite)))  # Functions are named, and move between runs.
    return disk_cache.fetch(name, recipe, partial(sprite.render, scale))


def _tinted(scale: float, sprite: Sprite, colour: Colour) -> Surface:
    surface = sprite.surface(scale).copy()
    surface.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def _flatten(surface: Surface, colour: Colour) -> Surface:
    surface.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    surface.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def _filled(scale: float, sprite: Sprite, colour: Colour) -> Surface:
    return _flatten(sprite.surface(scale).copy(), colour)


def _greyed(scale: float, sprite: Sprite) -> Surface:
    return transform.grayscale(sprite.surface(scale))


def _mirrored(scale: float, sprite: Sprite) -> Surface:
    return transform.flip(sprite.surface(scale), True, False)


def _masked(scale: float, sprite: Sprite, mask: Sprite) -> Surface:
    outline, picture = mask.surface(scale), sprite.surface(scale)
    result = blank(outline.size)
    result.blit(picture, picture.get_rect(center=result.get_rect().center))
    result.blit(outline, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return result


def _cropped(scale: float, sprite: Sprite) -> Surface:
    surface = sprite.render(scale)
    whole = surface.get_rect()
    ink = surface.get_bounding_rect().inflate(2, 2).clip(whole)
    across, down = min(ink.left, whole.w - ink.right), min(ink.top, whole.h - ink.bottom)
    return surface.subsurface(whole.inflate(-2 * across, -2 * down)).copy()


def _rotated(scale: float, sprite: Sprite, degrees: float, detail: int) -> Surface:
    turned = transform.rotozoom(padded(sprite.surface(detail * scale), 2 * detail), degrees, 1)
    return transform.smoothscale_by(turned, 1 / detail) if detail > 1 else turned


def _blurred(scale: float, sprite: Sprite, colour: Colour, blur: float, strength: int) -> Surface:
    outline = padded(sprite.surface(scale), round(2 * blur * scale))
    small = transform.smoothscale(outline, pixels(outline.size, min(1, BLUR_PIXELS / (blur * scale))))
    small = transform.box_blur(transform.box_blur(small, BLUR_PIXELS - 1), BLUR_PIXELS - 1)
    for _ in range(strength - 1):
        small.blit(small.copy(), (0, 0))
    return transform.smoothscale(_flatten(small, colour), outline.size)


def _backed(scale: float, sprite: Sprite, backing: Sprite, drop: float) -> Surface:
    behind, front = backing.render(scale), sprite.surface(scale)
    shift = round(drop * scale)
    result = blank((behind.width + 2 * shift, behind.height + 2 * shift))
    result.blit(behind, (shift, 2 * shift))
    result.blit(front, ((result.width - front.width) // 2, (result.height - front.height) // 2))
    return result
