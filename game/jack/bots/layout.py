"""A position cut down for search, and what can be reached on it. A set of characters is a bit mask too."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from coldtrail.game.jack.board import (
    ALL,
    BEAMS,
    DIRECTIONS,
    EXITS,
    NEIGHBOURS,
    STREETS,
    Hex,
    Mask,
    hexes,
    mask,
)
from coldtrail.game.jack.movement import WHISTLE_POINTS, street_distances
from coldtrail.game.jack.position import Character, Position

Crowd = int
Lamps = tuple[tuple[Hex, int], ...]

HOLMES, WATSON, SMITH, LESTRADE, STEALTHY, GOODLEY, GULL, BERT = EVERYONE = tuple(map(int, Character))
ALL_CARDS: Crowd = mask(EVERYONE)
MEMBERS = tuple(tuple(hexes(crowd)) for crowd in range(ALL_CARDS + 1))
POINTS = tuple(who.points for who in Character)
BEAM = {way: tuple(mask(BEAMS[at][way]) for at in ALL) for way in DIRECTIONS}


class Layout(NamedTuple):
    at: tuple[Hex, ...]
    facing: str
    lamps: Lamps
    sewers: Mask
    covers: Mask
    cordons: frozenset[str]

    @classmethod
    def of(cls, position: Position) -> "Layout":
        return cls(
            position.at, position.facing, position.lamps, position.sewers, position.covers, position.cordons
        )

    def moved(self, who: int, to: Hex) -> "Layout":
        at, facing, lamps, sewers, covers, cordons = self
        return Layout((*at[:who], to, *at[who + 1 :]), facing, lamps, sewers, covers, cordons)


def crowd_of(characters: Iterable[Character]) -> Crowd:
    return mask(characters)


def occupied(at: tuple[Hex, ...]) -> Mask:
    a, b, c, d, e, f, g, h = at
    return 1 << a | 1 << b | 1 << c | 1 << d | 1 << e | 1 << f | 1 << g | 1 << h


@lru_cache(maxsize=4096)
def lamplight(lamps: Lamps) -> Mask:
    light = 0
    for post, _ in lamps:
        light |= NEIGHBOURS[post]
    return light


@lru_cache(maxsize=4096)
def within(start: Hex, points: int, sewers: Mask, over_obstacles: bool = False) -> Mask:
    """Every street that this many points can reach. The way back costs the same."""
    found = 1 << start
    for _ in range(points):
        ring = sewers if found & sewers else 0
        for here in hexes(found):
            ring |= NEIGHBOURS[here]
        found |= ring if over_obstacles else ring & STREETS
    return found & STREETS


def walking_range(layout: Layout, who: int) -> Mask:
    return within(layout.at[who], POINTS[who], layout.sewers, who == STEALTHY)


@lru_cache(maxsize=1024)
def _range_with_ability(who: int, start: Hex, points: int, sewers: Mask, covers: Mask) -> Mask:
    found = within(start, points, sewers, who == STEALTHY)
    if who == BERT:
        for cover in hexes(covers):
            found |= within(start, points, sewers | 1 << cover)
    return found


@lru_cache(maxsize=4096)
def grasp(who: int, start: Hex, sewers: Mask, covers: Mask) -> Mask:
    """Where a character could accuse someone, ability included. Goodley's takes no account of crowding."""
    found = _range_with_ability(who, start, POINTS[who], sewers, covers)
    if who == GOODLEY:
        away = street_distances(start)
        for end in hexes(found & ~(1 << start)):
            found |= mask(far for far in hexes(within(end, WHISTLE_POINTS, 0)) if away[far] > away[end])
    return found & ~(1 << start)


@cache
def escape_zones(sewers: Mask, covers: Mask, cordons: frozenset[str], further: int = 0) -> tuple[Mask, ...]:
    """For each character, the hexes that it could escape from, ability included, given `further` points."""
    zones = [0] * len(EVERYONE)
    for who in EVERYONE:
        for gate, street in EXITS.items():
            if gate not in cordons or who == LESTRADE:
                zones[who] |= _range_with_ability(who, street, POINTS[who] - 1 + further, sewers, covers)
    return tuple(zones)
