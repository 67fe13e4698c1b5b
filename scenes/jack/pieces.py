"""The things that stand on the board, and the small badges that they wear."""

from functools import cache

from coldtrail.game.core import Role
from coldtrail.game.jack.position import Character
from coldtrail.scenes.jack import layout, streets
from coldtrail.scenes.kit import decor, shapes, theme
from coldtrail.scenes.kit.canvas import Canvas, compose
from coldtrail.scenes.kit.icons import icon
from coldtrail.scenes.kit.sprite import Sprite, art
from coldtrail.scenes.kit.theme import Colour, Font, faded
from coldtrail.words.language import tr

LAMP_SIZE = (56, 112)
EXIT_SIZE = (96, 84)
EXIT_WORD_OFFSET, EXIT_WORD_WIDTH = 10, 57  # Inside any outline that marks the exit.
MANHOLE = art("manhole", 56)
COVER = art("manhole-cover", 56).shadowed(3, 2)
CORDON = art("cordon", 90).haloed(faded("#3F6CFF", 0.35), 9)
ROLE_ART = {Role.HIDER: "turn-jack", Role.HUNTER: "turn-detective"}


@cache
def token(who: Character, cleared: bool) -> Sprite:
    size = layout.CLEARED_TOKEN if cleared else layout.TOKEN
    return portrait(who, size, cleared).shadowed(4, 3).cropped()


@cache
def portrait(who: Character, size: float, cleared: bool) -> Sprite:
    face = decor.token(who.key, size, cleared)
    return compose((size, size), _paint_pale, face, size, margin=face.margin) if cleared else face


@cache
def lamp(number: int | None) -> Sprite:
    """A dark post for `None`; otherwise lit, and numbered unless 0."""
    return compose(LAMP_SIZE, _paint_lamp, number, margin=42).cropped()


def exit_sign(gate: str) -> Sprite:
    return compose(EXIT_SIZE, _paint_exit, layout.outwards(gate), theme.GOOD, tr("Exit"), margin=20)


@cache
def eye(seen: bool, size: float = 26) -> Sprite:
    return art("seen" if seen else "unseen", size)


@cache
def underfoot(covered: bool) -> Sprite:
    return art("manhole-cover" if covered else "manhole", 30).haloed(theme.PAPER, 1.2)


@cache
def badge(sign: str, size: float, colour: Colour = "#E6ECFA") -> Sprite:
    return compose((size, size), _paint_badge, sign, size, colour)


@cache
def counter(number: int, colour: Colour) -> Sprite:
    return compose((26, 26), _paint_counter, number, colour)


def _paint_pale(c: Canvas, face: Sprite, size: float) -> None:
    """Lifted, so that a dark coat can still be told from the street."""
    c.draw(face, (size / 2, size / 2))
    c.draw(face.filled("#8E9BBE"), (size / 2, size / 2), alpha=0.17)


def _paint_lamp(c: Canvas, number: int | None) -> None:
    w, h = LAMP_SIZE
    if number is None:
        c.draw(art("gas-lamp-out", 54).haloed(faded(theme.MUTED, 0.25), 2), (w / 2, h / 2))
        return
    c.draw(shapes.radial((140, 140), faded(theme.LAMP, 0.85), faded(streets.GLOW, 0)), (w / 2, 32))
    c.draw(art("gas-lamp", 57), (w / 2, h / 2))
    if number:
        c.rect((w - 17, h - 35, 24, 24), theme.INK, 6, theme.LAMP, 1.5)
        c.text(str(number), (w - 5, h - 23), Font("bold", 16), theme.LAMP, "center")


def _paint_exit(c: Canvas, way: int, colour: Colour, words: str) -> None:
    x, y = EXIT_SIZE[0] / 2, EXIT_SIZE[1] / 2
    c.draw(shapes.radial((136, 124), faded(colour, 0.4), faded(colour, 0)), (x, y - 8 * way))
    for base in (y - 29 * way, y - 16 * way):
        chevron = [(x - 15, base), (x, base + 13 * way), (x + 15, base)]
        c.line(chevron, theme.INK, 9)
        c.line(chevron, theme.mix(colour, theme.WHITE, 0.25), 4.5)
    at = (x, y + EXIT_WORD_OFFSET * way)
    c.text(words, at, Font("bold", 14, spacing=1), colour, "center", width=EXIT_WORD_WIDTH)


def _paint_badge(c: Canvas, sign: str, size: float, colour: Colour) -> None:
    middle = (size / 2, size / 2)
    c.circle(middle, size / 2, colour, theme.INK, 1.6)
    c.draw(icon(sign, 0.62 * size, theme.INK), middle)


def _paint_counter(c: Canvas, number: int, colour: Colour) -> None:
    c.circle((13, 13), 13, colour, theme.INK, 2)
    c.text(str(number), (13, 13), Font("bold", 16), theme.INK, "center")
