"""Passing effects. Each paints itself at a share `t` of its time, from 0 to 1."""

from itertools import pairwise
from math import ceil, pi, sin

from pygame import Vector2

from coldtrail.game.core import Role
from coldtrail.scenes.fugitive import cards
from coldtrail.scenes.fugitive.layout import ESCAPE_X, MIDDLE, TILTS, TRAIL_Y, Pose, Spot
from coldtrail.scenes.fugitive.seats import PORTRAITS
from coldtrail.scenes.fugitive.spread import Piece
from coldtrail.scenes.kit import decor, shapes, theme
from coldtrail.scenes.kit.canvas import Canvas, compose
from coldtrail.scenes.kit.motion import in_quad, lerp, out_back
from coldtrail.scenes.kit.sprite import Sprite, art
from coldtrail.scenes.kit.text import rich_size
from coldtrail.scenes.kit.theme import Colour, Font, Size, faded
from coldtrail.words.language import tr

SPEECH_AT, SPEECH_FONT, SPEECH_HEIGHT = (560, 134), Font("medium", 36), 92
SPEECH_STEP = 80  # Plaques come in few widths, so that they can be made ahead.
STAMP = (132, 56)
BANNER, BANNER_AT = (860, 150), (MIDDLE, 630)
MUGSHOT = 240
CELL_AT, BARS = (MIDDLE, 346), 4
TIP_WIDTH, TIP_FONT = 330, Font("regular", 16)
PLANE, PLANE_HEADING = 220, 48
FLIGHT = (Vector2(ESCAPE_X, TRAIL_Y), Vector2(-520, 760), Vector2(420, 520), Vector2(1500, -260))


def props() -> list[Sprite]:
    """The pictures that are slow to make, and the same in every game."""
    plaques = [_plaque(steps * SPEECH_STEP) for steps in range(3, 7)]
    stops = [Piece(Pose((0, 0), tilt), sealed=True) for tilt in set(TILTS)]
    backs = [
        cards.back().shadowed(6, 6).cropped(),
        *(stop.at_rest for stop in stops),
        *(stop.bare for stop in stops),
    ]
    return [
        *plaques,
        *backs,
        *(cards.halo(cards.WIDTH, tilt, theme.LAMP) for tilt in {0, *TILTS}),
        _stamp(True),
        _stamp(False),
        cards.seal(),
        art("aeroplane", PLANE),
        _mugshot(),
    ]


def in_and_out(t: float, edge: float = 0.14) -> float:
    return min(1, t / edge, (1 - t) / edge)


def speech(c: Canvas, role: Role, words: str, alpha: float = 1, portrait: str = "") -> float:
    """What a player says aloud. Returns where it ends, at the right."""
    width = SPEECH_STEP * ceil((rich_size(words, SPEECH_FONT)[0] + 150) / SPEECH_STEP)
    box = c.draw(_plaque(width), SPEECH_AT, alpha=alpha)
    c.draw(speaker(portrait or PORTRAITS[role]), (box.x + 50, box.centery), alpha=alpha)
    c.rich(words, (box.centerx + 46, box.centery), SPEECH_FONT, theme.PAPER, "center", alpha=alpha)
    return box.right


def remark(role: Role, words: str, c: Canvas, t: float, portrait: str = "") -> None:
    speech(c, role, words, in_and_out(t), portrait)


def verdict(words: str, hit: bool, still: bool, c: Canvas, t: float, portrait: str = "") -> None:
    alpha = min(1, (1 - t) / 0.15)
    right = speech(c, Role.HUNTER, words, alpha, portrait)
    landed = min(1, t / 0.15)
    zoom = 1 if still else lerp(2, 1, in_quad(landed))
    c.draw(_stamp(hit), (right + 34, SPEECH_AT[1]), zoom=zoom, alpha=min(alpha, landed))


def sealing(at: Spot, c: Canvas, t: float) -> None:
    c.draw(cards.seal(), at, zoom=lerp(2.4, 1, t), alpha=2 * t)


def banner(title: str, words: str, colour: Colour, c: Canvas, t: float) -> None:
    c.draw(
        compose(BANNER, _paint_banner, title, words, colour, margin=30), BANNER_AT, alpha=in_and_out(t, 0.1)
    )


def take_off(c: Canvas, t: float) -> None:
    """The plane leaves the Joker, banks across the table and climbs away."""
    if t >= 1:
        return
    for puff in range(max(0, int(t * 60) - 16), int(t * 60)):
        c.circle(_flight(puff / 60), 7, theme.PAPER, alpha=0.5 * (1 - (t * 60 - puff) / 17))
    heading = Vector2(1, 0).angle_to(_flight(t + 0.01) - _flight(t))
    plane = art("aeroplane", PLANE)
    c.draw(plane, _flight(t), angle=-heading - PLANE_HEADING, zoom=lerp(0.36, 1.2, t))


def arrest(still: bool, c: Canvas, t: float) -> None:
    """The Fugitive in a spotlight, and the bars coming down."""
    alpha, drop = in_and_out(t, 0.1), 1 if still else out_back(min(1, max(0, (t - 0.12) / 0.16)))
    c.draw(_mugshot(), CELL_AT, alpha=alpha)
    side = MUGSHOT - 8
    with c.clipped((CELL_AT[0] - side / 2, CELL_AT[1] - side / 2, side, side)):
        c.draw(
            compose((side, side), _paint_bars, side),
            (CELL_AT[0], CELL_AT[1] - side * (1 - drop)),
            alpha=alpha,
        )


def shake(t: float) -> float:
    return 6 * sin(6 * pi * t) * (1 - t)


def tip(c: Canvas, words: str, x: float, bottom: float) -> None:
    w, h = rich_size(words, TIP_FONT, TIP_WIDTH)
    size = (round(w) + 28, round(h) + 18)
    x = min(max(x, size[0] / 2 + theme.MARGIN), 2 * MIDDLE - size[0] / 2 - theme.MARGIN)
    c.draw(compose(size, _paint_tip, size, words).shadowed(), (x, bottom), "midbottom")


def speaker(portrait: str) -> Sprite:
    return decor.token(portrait, 104)


def _plaque(width: float) -> Sprite:
    return compose((width, SPEECH_HEIGHT), _paint_plaque, width).shadowed()


def _stamp(hit: bool) -> Sprite:
    return compose(STAMP, _paint_stamp, hit, tr("✓ Hit") if hit else tr("✗ Miss")).rotated(8)


def _mugshot() -> Sprite:
    return compose((MUGSHOT, MUGSHOT), _paint_mugshot, margin=24)


def _flight(t: float) -> Vector2:
    points = list(FLIGHT)
    share = t * (0.4 + 0.6 * t)
    while len(points) > 1:
        points = [a + (b - a) * share for a, b in pairwise(points)]
    return points[0]


def _paint_plaque(c: Canvas, width: float) -> None:
    decor.panel(c, (0, 0, width, SPEECH_HEIGHT), edge=theme.BRASS)


def _paint_stamp(c: Canvas, hit: bool, words: str) -> None:
    w, h = STAMP
    colour = "#17664F" if hit else "#C5302B"
    c.rect((0, 0, w, h), theme.PAPER, 9)
    c.rect((4, 4, w - 8, h - 8), None, 6, colour, 3)
    c.text(words, (w / 2, h / 2), Font("display", 30), colour, "center", width=w - 16)


def _paint_banner(c: Canvas, title: str, words: str, colour: Colour) -> None:
    w, h = BANNER
    c.draw(shapes.box(BANNER, theme.INK, 12).blurred(faded(theme.BLACK, 0.7), 12), (w / 2, h / 2 + 4))
    decor.panel(c, (0, 0, w, h), edge=colour)
    c.text(title, (w / 2, 48), Font("display", 54), colour, "center", width=w - 40)
    decor.flourish(c, (w / 2, 93), 200)
    c.rich(words, (w / 2, 120), theme.PROMPT, theme.TEXT, "center", width=w - 40, height=44)


def _paint_mugshot(c: Canvas) -> None:
    side = MUGSHOT
    c.draw(shapes.box((side, side), theme.PAPER, 14, theme.INK, 2).shadowed(9), (side / 2, side / 2))
    inner = (side - 12, side - 12)
    c.draw(decor.sunburst(inner, theme.PORTRAIT_COLOURS["fugitive"], 9), (side / 2, side / 2))
    c.draw(art("fugitive", side - 16), (side / 2, side - 6), "midbottom")


def _paint_bars(c: Canvas, side: float) -> None:
    for i in range(BARS):
        c.rect(((i + 0.5) * side / BARS - 5, -6, 10, side + 12), "#59637E", 3, theme.INK, 2)
    for y in (18, side - 30):
        c.rect((-4, y, side + 8, 13), "#77829F", 3, theme.INK, 2)


def _paint_tip(c: Canvas, size: Size, words: str) -> None:
    c.rect((0, 0, *size), theme.PANEL, 8, theme.BRASS, 1.2)
    c.rich(words, (14, size[1] / 2), TIP_FONT, width=TIP_WIDTH)
