"""The table itself: a city map under a lamp."""

from itertools import accumulate, pairwise, product
from random import Random

import pygame
from pygame import Surface, Vector2, transform

from scenes.fugitive import notepad
from scenes.kit import shapes, theme
from scenes.kit.canvas import ADD, MULTIPLY, Canvas
from scenes.kit.sprite import Sprite, pixels, svg

MAP_SCALE = 0.75  # The map is faint, so one small copy serves every size of window.
STREET, BLOCK, RIVER = "#E2E2E2", "#FFFFFF", "#06141F"
DARK, LIGHT = "#0F2531", "#3D6157"
BLOCK_SIDES, STREET_WIDTH, MAP_TILT = (42, 96), 7, -13
AVENUES = (((0, 240), (760, 900)), ((380, 0), (1600, 760)), ((1300, 0), (300, 900)))
RIVER_COURSE = "M-40 150C160 120 250 230 430 205S700 90 850 100S1010 300 1110 400S1400 520 1640 600"


def paint(c: Canvas) -> None:
    c.draw(Sprite(_map), (0, 0), "topleft")
    notepad.paint_paper(c)


def _map(scale: float) -> Surface:
    size = (theme.WIDTH, theme.HEIGHT)
    c = Canvas(Surface(pixels(size, MAP_SCALE)), MAP_SCALE)
    c.surface.fill(DARK)
    c.draw(shapes.radial((2000, 1300), LIGHT, theme.BLACK), (640, 390), blend=ADD)
    c.put(_streets(c.surface.size), 0, 0, blend=MULTIPLY)
    river = shapes.paint(None, theme.faded(RIVER, 0.36), 62)
    c.draw(svg((theme.WIDTH, 660), f'<path d="{RIVER_COURSE}" {river}/>'), (0, 0), "topleft")
    return transform.smoothscale(c.surface, pixels(size, scale))


def _streets(size: tuple[int, int]) -> Surface:
    plan, rng = Surface(size), Random(7)
    plan.fill(STREET)
    across = list(accumulate((rng.uniform(*BLOCK_SIDES) for _ in range(32)), initial=-260))
    down = list(accumulate((rng.uniform(*BLOCK_SIDES) for _ in range(22)), initial=-20))
    for (left, right), (top, bottom) in product(pairwise(across), pairwise(down)):
        # Some blocks run on into the next, which closes a street.
        right, bottom = (edge - STREET_WIDTH * (rng.random() > 0.2) for edge in (right, bottom))
        corners = ((left, top), (right, top), (right, bottom), (left, bottom))
        shade = theme.mix(BLOCK, STREET, 0.6 * rng.random())
        pygame.draw.polygon(plan, shade, [Vector2(at).rotate(MAP_TILT) * MAP_SCALE for at in corners])
    for start, end in AVENUES:
        pygame.draw.line(plan, STREET, Vector2(start) * MAP_SCALE, Vector2(end) * MAP_SCALE, 2 * STREET_WIDTH)
    return transform.box_blur(plan, 1)
