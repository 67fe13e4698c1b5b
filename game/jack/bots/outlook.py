"""Jack's chance of winning from a witness call, for each character that he might be."""

from collections.abc import Iterator
from functools import lru_cache
from math import exp

from game.jack.board import NEIGHBOURS
from game.jack.bots.layout import (
    ALL_CARDS,
    EVERYONE,
    LESTRADE,
    MEMBERS,
    Crowd,
    escape_zones,
    grasp,
    lamplight,
    occupied,
)
from game.jack.bots.node import Node, shortlists
from game.jack.bots.weights import WEIGHTS
from game.jack.table import ROUNDS

Odds = list[float]
"""Jack's chance of winning if he is each character in turn, and 0 for those he cannot be."""

Sketch = tuple[int, bool, str, bool, bool, bool, int]
"""A suspect as a round begins: the round, unseen, way out, card up, in company, lamplit, pursuers."""

ONE_MORE_MOVE = 3
_FEW = 3
_MOST_PURSUERS = 4
_LARGEST_CROWD = 6


def sketches(node: Node, seen: Crowd) -> list[tuple[int, Sketch]]:
    """Each suspect as the next round would find it, were witnesses called on this node."""
    (at, _, lamps, sewers, covers, cordons), round, _, coming, suspects, _, _ = node
    out, near = escape_zones(sewers, covers, cordons), escape_zones(sewers, covers, cordons, ONE_MORE_MOVE)
    light, crowd = lamplight(lamps, round), occupied(at)
    grasps = None
    found = []
    for group, unseen in ((seen, False), (suspects ^ seen, True)):
        hunted = group and (group.bit_count() <= _FEW or round >= ROUNDS - 2)
        if hunted and grasps is None:
            grasps = [grasp(who, at[who], sewers, covers) for who in MEMBERS[coming or ALL_CARDS]]
        for who in MEMBERS[group]:
            here = 1 << at[who]
            if out[who] & here:
                way = "open"
            else:
                way = "cordoned" if out[LESTRADE] & here else "near" if near[who] & here else "far"
            pursuers = 0
            if hunted and grasps:
                for reach in grasps:
                    if reach & here:
                        pursuers += 1
            company = NEIGHBOURS[at[who]] & crowd > 0
            found.append(
                (who, (round + 1, unseen, way, coming >> who & 1 > 0, company, light & here > 0, pursuers))
            )
    return found


def traits(sketch: Sketch, shortlist: int) -> Iterator[str]:
    """The names of the weights that apply to a suspect who is one of `shortlist`."""
    round, unseen, way, card_up, company, lamplit, pursuers = sketch
    cards = "shuffled" if round % 2 else "up" if card_up else "down"
    state, pursuers = "unseen" if unseen else "seen", min(pursuers, _MOST_PURSUERS)
    size = "alone" if shortlist == 1 else "pair" if shortlist == 2 else "crowd"
    yield f"round {round}, {min(shortlist, _LARGEST_CROWD)} left"
    yield f"{cards}, {state}, exit {way}"
    yield f"{size}, {cards}, {state}"
    yield f"{size}, {state}, exit {way}"
    if shortlist > 1:
        yield f"{cards}, {state}, {'company' if company else 'apart'}, {'lit' if lamplit else 'dark'}"
    if shortlist == 1:
        yield f"alone, {cards}, {pursuers} in reach"
    elif round >= ROUNDS - 1:
        yield f"late, {cards}, {pursuers} in reach"


def logistic(score: float) -> float:
    return 1 / (1 + exp(-score))


def escapes_first(sketch: Sketch) -> bool:
    """Jack picks first in an even round, so nothing can stop this escape."""
    _, unseen, way, card_up, _, _, _ = sketch
    return unseen and card_up and way == "open"


@lru_cache(maxsize=1 << 16)
def chance(sketch: Sketch, lists: tuple[tuple[int, float], ...]) -> float:
    if escapes_first(sketch):
        return 1.0
    return sum(
        share * logistic(sum(WEIGHTS.get(trait, 0.0) for trait in traits(sketch, size)))
        for size, share in lists
    )


def at_witness_call(node: Node, seen: Crowd) -> Odds:
    odds = [0.0] * len(EVERYONE)
    lists = shortlists(node.suspects ^ seen, node.alibis), shortlists(seen, node.alibis)
    for who, sketch in sketches(node, seen):
        odds[who] = chance(sketch, lists[seen >> who & 1])
    return odds
