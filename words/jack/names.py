"""Characters and places by name."""

from collections.abc import Iterable
from math import atan2, hypot, sqrt, tau

from coldtrail.game.jack.board import COORDINATES, Hex
from coldtrail.game.jack.position import Character
from coldtrail.words.language import all_of, mark, one_of, tr, tr_as

_NAMES = {
    Character.HOLMES: (mark("Holmes"), mark("Sherlock Holmes")),
    Character.WATSON: (mark("Watson"), mark("Dr. Watson")),
    Character.SMITH: (mark("Smith"), mark("John Smith")),
    Character.LESTRADE: (mark("Lestrade"), mark("Inspector Lestrade")),
    Character.STEALTHY: (mark("Stealthy"), mark("Miss Stealthy")),
    Character.GOODLEY: (mark("Goodley"), mark("Sergeant Goodley")),
    Character.GULL: (mark("Gull"), mark("Sir William Gull")),
    Character.BERT: (mark("Bert"), mark("Jeremy Bert")),
}
_POINTS = {
    "E": (mark("east"), mark("inner east")),
    "NE": (mark("north-east"), mark("inner north-east")),
    "N": (mark("north"), mark("inner north")),
    "NW": (mark("north-west"), mark("inner north-west")),
    "W": (mark("west"), mark("inner west")),
    "SW": (mark("south-west"), mark("inner south-west")),
    "S": (mark("south"), mark("inner south")),
    "SE": (mark("south-east"), mark("inner south-east")),
}
_CENTRE = (6, 8)
_INNER = 2.0
"""In steps from the centre."""


def surname(who: int) -> str:
    return tr(_NAMES[Character(who)][0])


def full_name(who: int) -> str:
    return tr(_NAMES[Character(who)][1])


def mention(who: int) -> str:
    """The full name within a sentence, where some languages give a title an article."""
    match Character(who):
        case Character.WATSON:
            return tr_as("within a sentence", "Dr. Watson")
        case Character.LESTRADE:
            return tr_as("within a sentence", "Inspector Lestrade")
        case Character.GOODLEY:
            return tr_as("within a sentence", "Sergeant Goodley")
    return full_name(who)


def names(characters: Iterable[int]) -> str:
    return all_of([surname(who) for who in sorted(characters)])


def either(characters: Iterable[int]) -> str:
    return one_of([surname(who) for who in sorted(characters)])


def compass(point: str) -> str:
    """An exit or a facing, such as `NW`."""
    return tr(_POINTS[point][0])


def heading(start: Hex, end: Hex) -> str:
    return compass(_point(*_offset(COORDINATES[start], end)))


def quarter(at: Hex) -> str:
    """The part of the board that a hex is in. No two lamp posts share one, and no two manholes."""
    east, north = _offset(_CENTRE, at)
    outer, inner = _POINTS[_point(east, north)]
    return tr(inner if hypot(east, north) < _INNER else outer)


def _offset(start: tuple[int, int], end: Hex) -> tuple[float, float]:
    col, row = COORDINATES[end]
    return (col - start[0]) * sqrt(3) / 2, (start[1] - row) / 2


def _point(east: float, north: float) -> str:
    return list(_POINTS)[round(atan2(north, east) / tau * len(_POINTS)) % len(_POINTS)]
