"""Whitechapel itself: the dark streets, painted once, and the patches of light laid over them."""

from functools import cache
from itertools import product
from math import ceil

from pygame import Vector2

from coldtrail.game.jack.board import ALL, COORDINATES, KINDS, NEIGHBOURS, STREETS, Hex, hexes
from coldtrail.scenes.jack import layout
from coldtrail.scenes.jack.layout import BOARD, CENTRES, GATES, HEX_HEIGHT, RADIUS
from coldtrail.scenes.kit import shapes, theme
from coldtrail.scenes.kit.canvas import ADD, MULTIPLY, Canvas, compose
from coldtrail.scenes.kit.sprite import Sprite, art, svg
from coldtrail.scenes.kit.theme import Colour, faded

TILE = 100
POOL = 300
DARK, BEAM = "#46598F", "#FFDF94"
NEAR_LAMP, FAR_FROM_LAMP, GLOW = "#FFEE9C", "#E8892C", "#FFA02E"
KERB, GUTTER = "#62769F", "#0A0E1E"


@cache
def hexagon(
    radius: float, fill: Colour | None, stroke: Colour | None = None, width: float = 1, dash: str = ""
) -> Sprite:
    side = 2 * (radius + width)
    corners = layout.corners((side / 2, side / 2), radius)
    return svg((side, side), shapes.figure(corners, fill, stroke, width, dash))


def paint_ground(c: Canvas) -> None:
    c.surface.fill(theme.NIGHT)
    _paint_outskirts(c)
    for rim in (hexagon(RADIUS + 6, KERB), hexagon(RADIUS + 4, GUTTER)):
        for centre in CENTRES:
            c.draw(rim, centre)
    for at in ALL:
        c.draw(_tile(at), CENTRES[at])


@cache
def pool(post: Hex) -> Sprite:
    """The light of one lamp, centred on its post."""
    return compose((POOL, POOL), _paint_pool, post).cropped()


@cache
def beam_tile(at: Hex) -> Sprite:
    return _bright(at).tinted(BEAM)


@cache
def beam(facing: str, length: int) -> tuple[Sprite, Vector2]:
    """The lantern's shaft over this many hexes, and where its centre lies from Watson's."""
    ahead = layout.heading(facing)
    near, far = 30 * ahead, (length + 0.48) * HEX_HEIGHT * ahead
    aside = ahead.rotate(90)
    middle = (near + far) / 2
    size = (round(abs(far.x - near.x)) + 60, round(abs(far.y - near.y)) + 60)
    near, far = (end - middle + Vector2(size) / 2 for end in (near, far))
    markup = (
        f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="{near.x}" y1="{near.y}" x2="{far.x}" '
        f'y2="{far.y}"><stop offset="0" stop-color="#FFFBE6" stop-opacity=".75"/>'
        '<stop offset="1" stop-color="#FFF3C4" stop-opacity=".1"/></linearGradient>'
    )
    for slim, wide in ((9, 27), (5, 13)):
        cone = (near - slim * aside, far - wide * aside, far + wide * aside, near + slim * aside)
        markup += f'<polygon points="{" ".join(f"{x:.1f},{y:.1f}" for x, y in cone)}" fill="url(#g)"/>'
    return svg(size, markup), middle


def _variant(column: int, row: int, kinds: int) -> int:
    return 1 + (column * 5 + row * 3 + column * row // 3) // 2 % kinds


def cobbles(at: Hex) -> Sprite:
    return _stones(_variant(*COORDINATES[at], 3))


def _bright(at: Hex) -> Sprite:
    return compose((2 * RADIUS, 2 * RADIUS), _paint_bright, _variant(*COORDINATES[at], 3))


def _paint_bright(c: Canvas, variant: int) -> None:
    c.draw(_stones(variant), (RADIUS, RADIUS))
    c.draw(shapes.box((TILE, TILE), "#242424"), (RADIUS, RADIUS), blend=ADD)


def _stones(variant: int) -> Sprite:
    return art(f"cobbles-{variant}", TILE).masked(hexagon(RADIUS - 1.4, theme.WHITE))


def _tile(at: Hex) -> Sprite:
    match KINDS[at]:
        case "street":
            return cobbles(at).tinted(DARK)
        case "building":
            return art(f"hex-roof-{_variant(*COORDINATES[at], 4)}", TILE)
    return art(f"hex-{KINDS[at]}", TILE)


def _paint_outskirts(c: Canvas) -> None:
    """The rest of the city, out to the window's edges, and dimmer away from the board."""
    across, down = ceil(c.whole.w / RADIUS / 3) + 1, ceil(c.whole.h / HEX_HEIGHT) + 1
    columns = range(layout.MIDDLE_COLUMN - across, layout.MIDDLE_COLUMN + across + 1)
    for column, row in product(columns, range(layout.MIDDLE_ROW - down, layout.MIDDLE_ROW + down + 1)):
        centre = layout.spot(column, row)
        if (column + row) % 2 and (column, row) not in COORDINATES:
            alpha = 0.42 if BOARD.inflate(TILE, TILE).collidepoint(centre) else 0.28
            c.draw(art(f"hex-outskirts-{_variant(column, row, 4)}", TILE), centre, alpha=alpha)
    for centre in GATES.values():
        c.draw(hexagon(RADIUS, GUTTER), centre)
        c.draw(cobbles(0).tinted("#232E52"), centre)


def _paint_pool(c: Canvas, post: Hex) -> None:
    middle = Vector2(POOL, POOL) / 2
    for at in hexes(NEIGHBOURS[post] & STREETS):
        c.draw(_bright(at), middle + CENTRES[at] - CENTRES[post])
    c.draw(shapes.radial((400, 400), NEAR_LAMP, FAR_FROM_LAMP), middle, blend=MULTIPLY)
    c.draw(shapes.radial((POOL, POOL), faded(GLOW, 0.4), faded(GLOW, 0)), middle)
