"""London by moonlight, behind every menu."""

from math import ceil, cos, pi, sin
from random import Random

from pygame import FRect, Surface, transform

from coldtrail.scenes.kit import shapes, theme
from coldtrail.scenes.kit.canvas import MULTIPLY, Canvas, spread
from coldtrail.scenes.kit.shapes import paint
from coldtrail.scenes.kit.sprite import Sprite, art, art_part, blank, pixels, svg
from coldtrail.scenes.kit.theme import Box, Colour, Size, faded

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
PLAIN_ROOFS = (0, 450, 640, 285)
BRIDGE_END = 1960
HOUSES = "#14264A"
SNOW = ("#16223F", "#24375F", "#3F5C92", "#506DA4", "#3C4F80")
STONE = "#0A0D20"
SHADE = "#03050F"
ZENITH, DIMMED = "#050919", "#5C668C"
SOFT_SCALE, BLURRED_SCALE, FAR_SCALE = 0.1, 0.25, 0.4
FLAKES = 22
STARS, STARS_END = 130, 484


def night(whole: Box = theme.SCREEN) -> Sprite:
    return spread(whole, _paint_night).shelved("city")


def draw(c: Canvas) -> None:
    c.draw(night(c.whole), c.whole.topleft, "topleft")


def draw_dimmed(c: Canvas) -> None:
    """Out of focus, behind a page."""
    c.layer(_paint_dimmed, wide=True)


def draw_snowfall(c: Canvas, seconds: float) -> None:
    for i in range(FLAKES):
        depth = 1 + i % 3
        x = 830 + i * 211 % (c.whole.right - 850) + 9 * sin(seconds * 0.9 + i)
        c.circle(
            (x, c.whole.y + (i * 347 + seconds * 16 * depth) % c.whole.h), 0.9 + 0.5 * depth, "#DCE9FFA0"
        )


def _paint_dimmed(c: Canvas) -> None:
    small = spread(c.whole, _paint_night).render(BLURRED_SCALE)
    small.fill(DIMMED, special_flags=MULTIPLY)
    transform.smoothscale(transform.box_blur(small, 1), c.surface.size, c.surface)


def _paint_night(c: Canvas) -> None:
    whole = c.whole
    # A sky has no edges, so it is painted small and enlarged.
    transform.smoothscale(spread(whole, _paint_sky).render(SOFT_SCALE), c.surface.size, c.surface)
    _stars(c)
    _moon(c)
    _skyline(c)
    _bridge(c)
    c.draw(art("jack-figure", 262), (1158, 608), "midbottom")
    _ground(c)
    shades = [faded(SHADE, opacity) for opacity in (0.72, 0.62, 0.45, 0)]
    c.draw(_across((900 - whole.x, whole.h), -whole.x, 900, *shades), whole.topleft, "topleft")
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


def _across(size: Size, start: float, length: float, *colours: Colour) -> Sprite:
    """Colours from left to right over `length`. Before and after that, the outer ones run on."""
    return Sprite(_drawn_across, size, start, length, colours)


def _drawn_across(
    scale: float, size: Size, start: float, length: float, colours: tuple[Colour, ...]
) -> Surface:
    width, height = pixels(size, scale)
    blend, left = shapes.gradient((length, 0), *colours, across=True).render(scale), round(start * scale)
    row = blank((width, 1))
    row.fill(colours[0], (0, 0, left, 1))
    row.fill(colours[-1], (left + blend.width, 0, width, 1))
    row.blit(blend, (left, 0))
    return transform.scale(row, (width, height))


def _paint_sky(c: Canvas) -> None:
    c.surface.fill(ZENITH)
    c.rect((c.whole.x - 10, 0, c.whole.w + 20, theme.HEIGHT), (ZENITH, "#1B3568"))
    c.glow(MOON, 820, "#24468C", 0.9)
    c.glow(MOON, 430, "#6C8CB4", 0.8)


def _stars(c: Canvas) -> None:
    dice = Random(1888)
    sky = FRect(c.whole.topleft, (c.whole.w, STARS_END - c.whole.y))
    for _ in range(round(STARS * sky.w * sky.h / theme.WIDTH / STARS_END)):
        place = (dice.uniform(sky.left, sky.right), sky.y + sky.h * dice.random() ** 2)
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


def _skyline(c: Canvas) -> None:
    c.rect((c.whole.x, ROOFS[1] + ROOFS[3] - 1, c.whole.w + 1, 80), HOUSES)
    for part in (TOWER, DOME, ROOFS):
        c.draw(art_part("skyline", part), part[:2], "topleft")
    if c.whole.x < 0:
        # Past the layout the roofs go on, without the stretch that holds the dome and the tower.
        more = art_part("skyline", PLAIN_ROOFS)
        width = PLAIN_ROOFS[2]
        for step in range(ceil(-c.whole.x / width)):
            picture = more if step % 2 else more.mirrored()
            for x in (-(step + 1) * width, theme.WIDTH + step * width):
                c.draw(picture, (x, ROOFS[1]), "topleft")


def _deck(x: float) -> float:
    return 603 + ((x - ARCH[0]) / 56) ** 2


def _far_roofs(scale: float) -> Surface:
    return art_part("skyline", ROOFS).render(FAR_SCALE * scale)


def _bridge(c: Canvas) -> None:
    (x, y), (rx, ry) = ARCH, ARCH_RADII
    with c.clipped((x - rx, y - ry, 2 * rx, ry)):
        c.rect((x - rx, y - ry, 2 * rx, ry), ("#9CC0E8", "#5F86BC"))
        c.draw(Sprite(_far_roofs), (x, y - 42), alpha=0.66)
    posts = range(380, min(BRIDGE_END, round(c.whole.right) + 40), 22)
    deck = "L".join(f"{post} {_deck(post):.1f}" for post in posts)
    railings = "".join(f"M{post} {_deck(post):.1f}v-50m-3 6h6" for post in posts)
    turns = [pi * i / 18 for i in range(1, 18)]
    joints = "".join(
        f"M{x + (rx + 12) * cos(a):.1f} {y - (ry + 10) * sin(a):.1f}l{28 * cos(a):.1f} {-26 * sin(a):.1f}"
        for a in turns
    )
    _shape(
        c,
        (380, 545, posts[-1] - 380, 255),
        f'<path d="{railings}" {paint(None, STONE, 3.2)}/>'
        f'<path d="M{deck}" transform="translate(0 -38)" {paint(None, STONE, 4)}/>'
        f'<path d="M{deck}V{y}H{x + rx}A{rx} {ry} 0 0 0 {x - rx} {y}H380Z" {paint(STONE)}/>'
        f'<path d="M{deck}" {paint(None, "#9DB6DE", 3.5)}/><path d="{joints}" {paint(None, "#24335C", 2)}/>',
    )


def _ground(c: Canvas) -> None:
    whole, top = c.whole, 740
    size, left = (whole.w, whole.bottom - top + 1), -whole.x
    edge = f"M{-left} 66L0 58C300 30 700 62 1000 36S1400 16 1600 2L{whole.right} 0V{size[1]}H{-left}Z"
    bank = svg(size, f'<path transform="translate({left} 0)" d="{edge}" {paint(theme.WHITE)}/>')
    c.draw(_across(size, left, theme.WIDTH, *SNOW).masked(bank), (whole.x, top), "topleft")
    c.rect((whole.x, 810, whole.w + 1, whole.bottom - 809), (faded(SHADE, 0), faded(SHADE, 0.45)))
    for step in range(10):
        place = (930 + step * 50, 872 - step * 10 + (step % 2) * 13)
        c.draw(
            art("footprint", 24 - step * 1.2).filled("#141C3C"), place, angle=-78, alpha=0.85 - step * 0.03
        )
