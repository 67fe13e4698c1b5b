"""The bots' fast move generator. Turns that differ only in where the walk ends share one plan."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from coldtrail.game.jack.board import ALL, DIRECTIONS, EXITS, NEIGHBOURS, POSTS, Hex, Mask, hexes, holds, mask
from coldtrail.game.jack.bots.layout import (
    BEAM,
    BERT,
    EVERYONE,
    GOODLEY,
    GULL,
    LESTRADE,
    MEMBERS,
    POINTS,
    SMITH,
    STEALTHY,
    WATSON,
    Crowd,
    Lamps,
    Layout,
    lamplight,
    occupied,
    walking_range,
    within,
)
from coldtrail.game.jack.movement import WHISTLE_POINTS, street_distances, strolls
from coldtrail.game.jack.position import Character
from coldtrail.game.jack.table import (
    Accuse,
    Aim,
    Escape,
    Pull,
    ShiftCordon,
    ShiftCover,
    ShiftLamp,
    Stay,
    Step,
    Swap,
    Turn,
    Walk,
    Whistle,
)

Steps = tuple[Step, ...]
Use = tuple[Steps, Layout]
"""One use of an ability, and the layout that it leaves."""

_CHARACTERS = tuple(Character)
_FACINGS = tuple(DIRECTIONS)
_SHINES_ON = {
    way: tuple(mask(source for source in ALL if holds(BEAM[way][source], at)) for at in ALL)
    for way in DIRECTIONS
}


class Plan(NamedTuple):
    who: int
    layout: Layout
    """The board once the turn is over, but for the hex of `who`."""
    ends: Mask
    before: Steps = ()
    after: Steps = ()
    instead: Step | None = None
    """What takes the place of the walk."""

    def turn(self, end: Hex) -> Turn:
        return Turn(_CHARACTERS[self.who], (*self.before, self.instead or Walk(end), *self.after))


def plans(layout: Layout, who: int) -> list[Plan]:
    """Every way to play a character without ending the game. Turns with one result may be listed once."""
    if who == GOODLEY:
        found = [_walk(whistled, who, before=steps) for steps, whistled in whistles(layout)]
        walk = _walk(layout, who)
        for end in hexes(walk.ends):
            found += (_whistle_after(walk, end, use) for use in whistles(layout.moved(who, end)))
        return found
    walk = _walk(layout, who)
    _, _, ends, _, _, stay = walk
    if who == WATSON:
        return [Plan(who, aimed, ends, (), aim, stay) for aim, aimed in _aims(layout)]
    if who == GULL:
        return [*_swaps(layout)] if stay else [walk, *_swaps(layout)]
    if who == BERT:
        return [*_bert_plans(walk)]
    if who in (SMITH, LESTRADE):
        return [Plan(who, shifted, ends, shift, (), stay) for shift, shifted in _shifts(layout, who)]
    return [walk]


def some_plans(layout: Layout, who: int, whistles_tried: int, rng: Random) -> list[Plan]:
    """As `plans`, but with only a sample of Goodley's thousands."""
    if who != GOODLEY:
        return plans(layout, who)
    walk = _walk(layout, who)
    ends = list(hexes(walk.ends))
    found = []
    for attempt in range(whistles_tried):
        if attempt % 2:
            end = rng.choice(ends)
            if use := _random_whistle(layout.moved(who, end), rng):
                found.append(_whistle_after(walk, end, use))
        elif use := _random_whistle(layout, rng):
            found.append(_walk(use[1], who, before=use[0]))
    return found or plans(layout, who)


def sightings(plan: Plan, suspects: Crowd) -> list[tuple[Crowd, Mask]]:
    """A plan's ends, grouped by the suspects who would then be seen."""
    who, (at, facing, lamps, _, _, _), ends, _, _, _ = plan
    light = lamplight(lamps) if who == WATSON else lamplight(lamps) | BEAM[facing][at[WATSON]]
    for other in MEMBERS[~(1 << who)]:
        light |= NEIGHBOURS[at[other]]
    seen, turning = 0, []
    for suspect in MEMBERS[suspects]:
        here = at[suspect]
        if suspect == who:
            showing = light
        elif light >> here & 1:
            showing = ends
        else:
            showing = NEIGHBOURS[here] | _SHINES_ON[facing][here] if who == WATSON else NEIGHBOURS[here]
        showing &= ends
        if showing == ends:
            seen |= 1 << suspect
        elif showing:
            turning.append((1 << suspect, showing))
    groups = [(seen, ends)]
    for bit, showing in turning:
        groups = [
            group
            for seen, part in groups
            for group in ((seen | bit, part & showing), (seen, part & ~showing))
            if group[1]
        ]
    return groups


def accusation(layout: Layout, who: int, whom: int) -> Turn | None:
    """A turn in which one character accuses another, if there is one."""
    if who != whom:
        for steps, ready in _approaches(layout, who):
            if holds(walking_range(ready, who), ready.at[whom]):
                return Turn(_CHARACTERS[who], (*steps, Accuse(_CHARACTERS[whom])))
    return None


def escape(layout: Layout, who: int) -> Turn | None:
    """A turn in which a character leaves the district, if it has the points."""
    # No whistle helps an escape, and the time spent trying them would hint that Jack is Goodley.
    for steps, ready in [((), layout)] if who == GOODLEY else _approaches(layout, who):
        near = within(ready.at[who], POINTS[who] - 1, ready.sewers, who == STEALTHY)
        for gate, street in EXITS.items():
            if gate not in ready.cordons and holds(near, street):
                return Turn(_CHARACTERS[who], (*steps, Escape(gate)))
    return None


def whistles(layout: Layout) -> list[Use]:
    """Every placement that the whistle can bring about from where Goodley stands."""
    found: dict[Layout, Steps] = {}
    for points in range(WHISTLE_POINTS, -1, -1):
        for pulls, whistled in _spend(layout, points, ~(1 << GOODLEY)):
            found.setdefault(whistled, (Whistle(), *pulls))
        if found:
            break
    return [(steps, whistled) for whistled, steps in found.items()]


def _approaches(layout: Layout, who: int) -> Iterator[Use]:
    yield (), layout
    if who == GOODLEY:
        yield from whistles(layout)
    elif who in (BERT, LESTRADE):
        yield from _shifts(layout, who)


def _walk(layout: Layout, who: int, before: Steps = ()) -> Plan:
    if ends := walking_range(layout, who) & ~occupied(layout.at):
        return Plan(who, layout, ends, before)
    return Plan(who, layout, 1 << layout.at[who], before, (), Stay())


def _aims(layout: Layout) -> list[Use]:
    at, _, lamps, sewers, covers, cordons = layout
    return [((Aim(way),), Layout(at, way, lamps, sewers, covers, cordons)) for way in _FACINGS]


def _swaps(layout: Layout) -> Iterator[Plan]:
    for other in MEMBERS[~(1 << GULL)]:
        swapped, end = layout.moved(other, layout.at[GULL]), 1 << layout.at[other]
        for aim, aimed in _aims(swapped) if other == WATSON else [((), swapped)]:
            yield Plan(GULL, aimed, end, (), aim, Swap(_CHARACTERS[other]))


def _bert_plans(walk: Plan) -> Iterator[Plan]:
    for shift, shifted in _shifts(walk.layout, BERT):
        yield Plan(BERT, shifted, walk.ends, (), shift, walk.instead)
        opened = _walk(shifted, BERT, before=shift)
        if new_ends := opened.ends & ~walk.ends:
            yield Plan(BERT, shifted, new_ends, shift, (), opened.instead)


@lru_cache(maxsize=256)
def _lamp_shifts(lamps: Lamps) -> list[tuple[Steps, Lamps]]:
    dark = POSTS & ~mask(post for post, _ in lamps)
    return [
        ((ShiftLamp(source, to),), tuple(sorted((to if post == source else post, n) for post, n in lamps)))
        for source, _ in lamps
        for to in hexes(dark)
    ]


def _shifts(layout: Layout, who: int) -> list[Use]:
    at, facing, lamps, sewers, covers, cordons = layout
    if who == SMITH:
        return [
            (shift, Layout(at, facing, lit, sewers, covers, cordons)) for shift, lit in _lamp_shifts(lamps)
        ]
    if who == BERT:
        pairs = [(shut, to, 1 << shut | 1 << to) for shut in hexes(covers) for to in hexes(sewers)]
        return [
            ((ShiftCover(shut, to),), Layout(at, facing, lamps, sewers ^ both, covers ^ both, cordons))
            for shut, to, both in pairs
        ]
    return [
        ((ShiftCordon(gate, to),), Layout(at, facing, lamps, sewers, covers, cordons ^ {gate, to}))
        for gate in EXITS
        for to in EXITS
        if gate in cordons and to not in cordons
    ]


@lru_cache(maxsize=2048)
def _pulls(whom: int, start: Hex, goodley: Hex, points: int) -> tuple[Pull, ...]:
    away = street_distances(goodley)
    return tuple(
        Pull(_CHARACTERS[whom], end, cost)
        for cost in range(1, points + 1)
        for end in strolls(start, cost)
        if 0 < away[end] < away[start]
    )


def _spend(layout: Layout, points: int, free: Crowd) -> Iterator[Use]:
    if not points:
        yield (), layout
        return
    at = layout.at
    for whom in MEMBERS[free]:
        for pull in _pulls(whom, at[whom], at[GOODLEY], points):
            if pull.to not in at:
                pulled = layout.moved(whom, pull.to)
                for aim, aimed in _aims(pulled) if whom == WATSON else [((), pulled)]:
                    for rest, whistled in _spend(aimed, points - pull.points, free ^ 1 << whom):
                        yield (pull, *aim, *rest), whistled


def _random_whistle(layout: Layout, rng: Random) -> Use | None:
    at, facing, points = list(layout.at), layout.facing, WHISTLE_POINTS
    steps: list[Step] = [Whistle()]
    free = list(EVERYONE)
    while points and free:
        whom = free.pop(int(rng.random() * len(free)))
        pulls = _pulls(whom, at[whom], at[GOODLEY], points)
        if pulls and (pull := pulls[int(rng.random() * len(pulls))]).to not in at:
            at[whom], points = pull.to, points - pull.points
            steps.append(pull)
            if whom == WATSON:
                facing = rng.choice(_FACINGS)
                steps.append(Aim(facing))
    return None if points else (tuple(steps), Layout(tuple(at), facing, *layout[2:]))


def _whistle_after(walk: Plan, end: Hex, use: Use) -> Plan:
    return Plan(GOODLEY, use[1], 1 << end, (), use[0], walk.instead)
