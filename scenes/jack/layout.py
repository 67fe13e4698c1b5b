"""Where everything lies on the Mr. Jack table. A place on the board is known by its widget's id."""

from functools import cache
from math import cos, radians, sin, sqrt

from pygame import FRect, Vector2

from coldtrail.game.jack.board import ALL, COORDINATES, DIRECTIONS, EXITS, LABELS, Hex
from coldtrail.game.jack.position import Character

Spot = tuple[float, float]

RADIUS = 48
HEX_HEIGHT = RADIUS * sqrt(3)
BOARD_CENTRE = (810, 441)
MIDDLE_COLUMN, MIDDLE_ROW = 6, 8
BOARD = FRect(328, 56, 964, 764)
TOKEN, CLEARED_TOKEN = 70, 60
AIM_REACH = 33

CARD_SIZE = (148, 258)
CARD_SLOTS: tuple[Spot, ...] = ((90, 200), (248, 200), (90, 470), (248, 470))
TRACK = FRect(420, 0, 730, 56)
WITNESS = FRect(16, 612, 306, 150)
NEXT_ROUND = FRect(16, 770, 306, 44)
SUSPECTS = FRect(1300, 72, 284, 346)
SECRET = FRect(1314, 346, 256, 58)
LOG = FRect(1300, 430, 284, 454)
WARNING = (1120, 82)
"""Its right end, which stops short of the north-east exit."""


def spot(column: int, row: int) -> Spot:
    x, y = BOARD_CENTRE
    return x + (column - MIDDLE_COLUMN) * 1.5 * RADIUS, y + (row - MIDDLE_ROW) * HEX_HEIGHT / 2


def corners(centre: Spot, radius: float = RADIUS) -> list[Spot]:
    x, y = centre
    return [(x + radius * cos(radians(turn)), y + radius * sin(radians(turn))) for turn in range(0, 360, 60)]


def around(centre: Spot, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def hex_id(at: Hex) -> str:
    return f"hex:{LABELS[at]}"


def exit_id(gate: str) -> str:
    return f"exit:{gate}"


def aim_id(facing: str) -> str:
    return f"aim:{facing}"


def card_id(who: Character) -> str:
    return f"card:{who.key}"


def heading(facing: str) -> Vector2:
    right, down = DIRECTIONS[facing]
    return Vector2(right * 1.5 * RADIUS, down * HEX_HEIGHT / 2).normalize()


@cache
def bearing(facing: str) -> float:
    """Degrees anticlockwise from east."""
    return round(heading(facing).angle_to((1, 0)))


def aim_spot(watson: Hex, facing: str) -> Spot:
    x, y = CENTRES[watson] + AIM_REACH * heading(facing)
    return x, y


def outwards(gate: str) -> int:
    """Whether an exit leads up the screen (-1) or down it (1)."""
    return 1 if COORDINATES[EXITS[gate]][1] > MIDDLE_ROW else -1


CENTRES = tuple(spot(*place) for place in COORDINATES)
GATES = {gate: (CENTRES[at][0], CENTRES[at][1] + outwards(gate) * HEX_HEIGHT) for gate, at in EXITS.items()}
HEX_OF = {hex_id(at): at for at in ALL}
CARD_OF = {card_id(who): who for who in Character}
GATE_OF = {exit_id(gate): gate for gate in EXITS}
PLACES = {id: CENTRES[at] for id, at in HEX_OF.items()} | {id: GATES[gate] for id, gate in GATE_OF.items()}
