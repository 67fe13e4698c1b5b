"""Draws the board at rest, or on its way from one position to the next."""

from collections.abc import Iterator
from math import floor, pi, sin
from typing import NamedTuple, TypeVar

from pygame import Vector2

from coldtrail.game.jack.board import EXITS, MANHOLES, POSTS, Hex, Mask, hexes
from coldtrail.game.jack.position import Character, Position
from coldtrail.scenes.jack import layout, pieces, streets
from coldtrail.scenes.jack.layout import CENTRES, GATES, Spot
from coldtrail.scenes.kit import shapes, theme
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.motion import FLICKER_RATE, arc, flicker, lerp
from coldtrail.scenes.kit.sprite import Sprite, svg

Part = TypeVar("Part")
Lamps = tuple[tuple[Hex, int], ...]

LAMP_RISE = 16
FLAME_RISE, FLAME_RADIUS, FLAME_STRENGTH = 40, 48, 0.33
HOP, LEAP = 16, 70
HOP_SIZES, DIVE_SIZES = 4, 25  # Few enough to be used again, and each within a pixel or two of the next.
ELBOW_ROOM = 21
SWINGING_BEAM = 2  # Hexes.
SPARK = shapes.radial((70, 70), "#FFF6C4", theme.faded(streets.GLOW, 0))
LANTERN_REACH = 40
LANTERN = svg((24, 36), f'<path d="M4 9l16-5v28l-16-5z" {shapes.paint("#FFF3C4", theme.INK, 2.2)}/>')


class Change(NamedTuple):
    """The board `share` of the way between two positions."""

    before: Position
    after: Position
    share: float = 1
    by_sewer: bool = False

    @property
    def nearest(self) -> Position:
        return self.before if self.share < 0.5 else self.after

    @property
    def scenery(self) -> float:
        """The share of the way for all but the tokens."""
        old, new = ((end.lamps, end.covers, end.cordons, end.beam) for end in (self.before, self.after))
        return 1 if old == new else self.share

    def part(self, old: Part, new: Part) -> tuple[Part, Part, float]:
        """One kind of piece and its share of the way. Equal from frame to frame, unless they move."""
        return old, new, 1 if old == new else self.share

    def stance(self, who: Character) -> tuple[Spot, float]:
        """Where a token is, and its zoom."""
        start, end = standing(self.before, who), standing(self.after, who)
        if self.before.at[who] == self.after.at[who]:
            return arc(start, end, self.share), 1
        if self.by_sewer:
            sunk = round(abs(1 - 2 * self.share) * DIVE_SIZES) / DIVE_SIZES
            return start if self.share < 0.5 else end, sunk
        near = Vector2(start).distance_to(end) < 1.5 * layout.HEX_HEIGHT
        risen = round(sin(pi * self.share) * HOP_SIZES) / HOP_SIZES
        return arc(start, end, self.share, HOP if near else LEAP), 1 + 0.08 * risen


def standing(position: Position, who: Character) -> Spot:
    """Two on one hex, in passing or in an accusation, make room for each other."""
    at = position.at[who]
    x, y = CENTRES[at]
    if position.at.count(at) == 1:
        return x, y
    return x + (-ELBOW_ROOM if position.at.index(at) == who else ELBOW_ROOM), y


def draw_light(c: Canvas, change: Change) -> None:
    before, after = change.before, change.after
    beams = change.part(before.beam, after.beam)
    c.repeat(_draw_beam_tiles, *beams)
    c.repeat(_draw_pools, *change.part(before.lamps, after.lamps))
    _draw_beam(c, before, 1 - beams[-1])
    _draw_beam(c, after, beams[-1])


def draw_manholes(c: Canvas, change: Change) -> None:
    c.repeat(_draw_manholes, change.after.edition, *change.part(change.before.covers, change.after.covers))


def draw_exits(c: Canvas, change: Change) -> None:
    c.repeat(_draw_exits, *change.part(change.before.cordons, change.after.cordons))


def draw_lamps(c: Canvas, change: Change) -> None:
    c.repeat(_draw_lamps, *change.part(change.before.lamps, change.after.lamps))


def draw_flames(c: Canvas, position: Position, clock: float) -> None:
    c.repeat(_draw_flames, position.lamps, floor(clock * FLICKER_RATE))


def _draw_flames(c: Canvas, lamps: Lamps, beat: int) -> None:
    for post, _ in lamps:
        strength = flicker((beat + 0.5) / FLICKER_RATE, post)
        x, y = CENTRES[post]
        c.glow((x, y - FLAME_RISE), FLAME_RADIUS, streets.GLOW, FLAME_STRENGTH * strength)


def draw_lantern(c: Canvas, change: Change) -> None:
    """The lens on the rim of Watson's token shows his facing, even when it lights nothing."""
    start, end = layout.bearing(change.before.facing), layout.bearing(change.after.facing)
    angle = round(start + ((end - start + 180) % 360 - 180) * change.share) % 360
    place, zoom = change.stance(Character.WATSON)
    if start != end:
        shaft, offset = streets.beam("N", SWINGING_BEAM)
        turn = angle - layout.bearing("N")
        c.draw(shaft, place + offset.rotate(-turn), angle=turn, alpha=min(1, 2 * sin(pi * change.share)))
    c.draw(LANTERN, place + Vector2(LANTERN_REACH * zoom, 0).rotate(-angle), angle=angle, zoom=zoom)


def _draw_beam_tiles(c: Canvas, old: tuple[Hex, ...], new: tuple[Hex, ...], share: float) -> None:
    for at in dict.fromkeys((*old, *new)):
        c.draw(streets.beam_tile(at), CENTRES[at], alpha=lerp(at in old, at in new, share))


def _draw_pools(c: Canvas, before: Lamps, after: Lamps, share: float) -> None:
    old, new = dict(before), dict(after)
    for post in sorted(old | new):
        c.draw(streets.pool(post), CENTRES[post], alpha=lerp(post in old, post in new, share))


def _draw_manholes(c: Canvas, edition: str, before: Mask, after: Mask, share: float) -> None:
    for at in hexes(MANHOLES[edition]):
        c.draw(pieces.MANHOLE, CENTRES[at])
    old, new = ({CENTRES[at] for at in hexes(covers)} for covers in (before, after))
    _draw_movable(c, pieces.COVER, old, new, share)


def _draw_exits(c: Canvas, old: frozenset[str], new: frozenset[str], share: float) -> None:
    for gate in EXITS:
        c.draw(pieces.exit_sign(gate), GATES[gate], alpha=lerp(gate not in old, gate not in new, share))
    _draw_movable(c, pieces.CORDON, {GATES[gate] for gate in old}, {GATES[gate] for gate in new}, share)


def _draw_lamps(c: Canvas, before: Lamps, after: Lamps, share: float) -> None:
    old, new = dict(before), dict(after)
    for post in hexes(POSTS):
        lit = lerp(post in old, post in new, share)
        foot = CENTRES[post][0], CENTRES[post][1] - LAMP_RISE
        if lit < 1:
            c.draw(pieces.lamp(None), foot)
        if lit:
            c.draw(pieces.lamp(new.get(post, old.get(post))), foot, alpha=lit)
    if 0 < share < 1:
        for x, y in _flights({CENTRES[at] for at in old}, {CENTRES[at] for at in new}, share):
            c.draw(SPARK, (x, y - 2 * LAMP_RISE))


def _draw_beam(c: Canvas, position: Position, alpha: float) -> None:
    if position.beam and alpha:
        shaft, offset = streets.beam(position.facing, len(position.beam))
        c.draw(shaft, CENTRES[position.at[Character.WATSON]] + offset, alpha=alpha)


def _flights(old: set[Spot], new: set[Spot], share: float) -> Iterator[Spot]:
    for start, end in zip(sorted(old - new), sorted(new - old), strict=False):
        yield arc(start, end, share, LEAP)


def _draw_movable(c: Canvas, piece: Sprite, old: set[Spot], new: set[Spot], share: float) -> None:
    for place in (*sorted(old & new), *_flights(old, new, share)):
        c.draw(piece, place)
