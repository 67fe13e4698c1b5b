"""London by moonlight, behind every menu."""

from math import cos, pi, sin
from random import Random

from pygame import Surface, transform

from scenes.kit import shapes, theme
from scenes.kit.canvas import Canvas, compose
from scenes.kit.shapes import paint
from scenes.kit.sprite import Sprite, art, art_part, pixels, svg
from scenes.kit.theme import Box, faded

WHOLE = (theme.WIDTH, theme.HEIGHT)
MOON, MOON_RADIUS = (1160, 350), 238
CRATERS = (
    (-120, -80, 42, 38),
    (-80, -130, 20, 20),
    (90, -160, 13, 13),
    (120, -100, 30, 34),
    (95, -35, 12, 12),
    (150, 20, 40, 50),
    (-140, 50, 24, 24),
)
CLOUDS = (
    (840, 250, 230, 16),
    (886, 237, 104, 13),
    (934, 266, 170, 11),
    (1290, 460, 190, 16),
    (1334, 447, 100, 13),
)
ARCH, ARCH_RADII = (1160, 800), (255, 135)
LAMP, FLAME = (1447, 676), (1447, 606)
# The parts of the skyline that are not empty sky or plain wall.
TOWER, DOME, ROOFS = (1445, 130, 120, 325), (680, 365, 280, 90), (0, 450, 1600, 285)
HOUSES = "#14264A"
STONE = "#0A0D20"
SHADE = "#03050F"
SOFT_SCALE = 0.1
FLAKES = 22


def night() -> Sprite:
    return compose(WHOLE, _paint_night, opaque=True)


def draw_snowfall(c: Canvas, seconds: float) -> None:
    for i in range(FLAKES):
        depth = 1 + i % 3
        x = 830 + i * 211 % 750 + 9 * sin(seconds * 0.9 + i)
        c.circle((x, (i * 347 + seconds * 16 * depth) % theme.HEIGHT), 0.9 + 0.5 * depth, "#DCE9FFA0")


def _paint_night(c: Canvas) -> None:
    c.draw(Sprite(_soft_sky), (0, 0), "topleft")
    _stars(c)
    _moon(c)
    c.rect((0, ROOFS[1] + ROOFS[3] - 1, theme.WIDTH, 80), HOUSES)
    for part in (TOWER, DOME, ROOFS):
        c.draw(art_part("skyline", part), part[:2], "topleft")
    _bridge(c)
    c.draw(art("jack-figure", 262), (1158, 608), "midbottom")
    _ground(c)
    c.draw(
        shapes.gradient((900, theme.HEIGHT), *(faded(SHADE, a) for a in (0.72, 0.62, 0.45, 0)), across=True),
        (0, 0),
        "topleft",
    )
    c.draw(shapes.radial((560, 230), "#E8A650B0", "#E8A65000"), (LAMP[0], 852))
    c.glow(FLAME, 215, "#F08A24", 0.7)
    c.draw(art("gas-lamp", 184), LAMP)
    trail = [(x, 90 + 95 * ((1316 - x) / 466) ** 6 - 3 * sin((x - 900) / 66)) for x in range(850, 1317, 8)]
    c.line(trail, "#B9CDF0B0", 2.6, dash="0.5 10")
    c.draw(art("aeroplane", 104), (1362, 76), angle=-22)


def _shape(c: Canvas, box: Box, markup: str) -> None:
    """Markup in the screen's own coordinates, rasterised only within `box`."""
    x, y, w, h = box
    c.draw(svg((w, h), f'<g transform="translate({-x} {-y})">{markup}</g>'), (x, y), "topleft")


def _soft_sky(scale: float) -> Surface:
    """A sky has no edges, so it is painted small and enlarged."""
    small = compose(WHOLE, _paint_sky, opaque=True).surface(SOFT_SCALE)
    return transform.smoothscale(small, pixels(WHOLE, scale))


def _paint_sky(c: Canvas) -> None:
    c.rect(theme.SCREEN, ("#050919", "#1B3568"))
    c.glow(MOON, 820, "#24468C", 0.9)
    c.glow(MOON, 430, "#6C8CB4", 0.8)


def _stars(c: Canvas) -> None:
    dice = Random(1888)
    for _ in range(130):
        place = (dice.uniform(0, theme.WIDTH), dice.uniform(0, 22) ** 2)
        c.circle(place, dice.choice((0.9, 0.9, 1.3, 1.7)), "#DCE9FF", alpha=dice.uniform(0.25, 0.85))


def _moon(c: Canvas) -> None:
    x, y = MOON
    c.circle(MOON, MOON_RADIUS, "#D9E6EA")
    c.draw(shapes.radial((560, 560), "#FBFAE8", "#FBFAE800"), (x - 15, y - 15))
    for dx, dy, rx, ry in CRATERS:
        c.draw(
            svg((2 * rx, 2 * ry), f'<ellipse cx="{rx}" cy="{ry}" rx="{rx}" ry="{ry}" {paint("#9FB4CC48")}/>'),
            (x + dx, y + dy),
        )
    for cloud in CLOUDS:
        c.rect(cloud, "#8FAAD880", cloud[3] / 2)


def _deck(x: float) -> float:
    return 603 + ((x - ARCH[0]) / 56) ** 2


def _bridge(c: Canvas) -> None:
    (x, y), (rx, ry) = ARCH, ARCH_RADII
    with c.clipped((x - rx, y - ry, 2 * rx, ry)):
        c.rect((x - rx, y - ry, 2 * rx, ry), ("#9CC0E8", "#5F86BC"))
        c.draw(art_part("skyline", ROOFS), (x, y - 42), zoom=0.4, alpha=0.66)
    posts = range(380, 1640, 22)
    deck = "L".join(f"{post} {_deck(post):.1f}" for post in posts)
    railings = "".join(f"M{post} {_deck(post):.1f}v-50m-3 6h6" for post in posts)
    turns = [pi * i / 18 for i in range(1, 18)]
    joints = "".join(
        f"M{x + (rx + 12) * cos(a):.1f} {y - (ry + 10) * sin(a):.1f}l{28 * cos(a):.1f} {-26 * sin(a):.1f}"
        for a in turns
    )
    _shape(
        c,
        (380, 545, 1220, 255),
        f'<path d="{railings}" {paint(None, STONE, 3.2)}/>'
        f'<path d="M{deck}" transform="translate(0 -38)" {paint(None, STONE, 4)}/>'
        f'<path d="M{deck}V{y}H{x + rx}A{rx} {ry} 0 0 0 {x - rx} {y}H380Z" {paint(STONE)}/>'
        f'<path d="M{deck}" {paint(None, "#9DB6DE", 3.5)}/><path d="{joints}" {paint(None, "#24335C", 2)}/>',
    )


def _ground(c: Canvas) -> None:
    top, height = 740, 160
    bank = svg(
        (theme.WIDTH, height),
        f'<path d="M0 58C300 30 700 62 1000 36S1400 16 1600 2V160H0Z" {paint(theme.WHITE)}/>',
    )
    snow = shapes.gradient(
        (theme.WIDTH, height), "#16223F", "#24375F", "#3F5C92", "#506DA4", "#3C4F80", across=True
    )
    c.draw(snow.masked(bank), (0, top), "topleft")
    c.rect((0, 810, theme.WIDTH, 90), (faded(SHADE, 0), faded(SHADE, 0.45)))
    for step in range(10):
        place = (930 + step * 50, 872 - step * 10 + (step % 2) * 13)
        c.draw(
            art("footprint", 24 - step * 1.2).filled("#141C3C"), place, angle=-78, alpha=0.85 - step * 0.03
        )
