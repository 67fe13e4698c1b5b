"""What is drawn on the board to guide a turn: reach, routes and the places that can be clicked."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import pairwise

from pygame import Vector2

from coldtrail.game.jack import advice, movement
from coldtrail.game.jack.board import DIRECTIONS, MANHOLES, NEIGHBOURS, Hex, holds
from coldtrail.game.jack.draft import Draft
from coldtrail.game.jack.position import Character, Position
from coldtrail.game.jack.table import (
    Accuse,
    Aim,
    Escape,
    Pull,
    ShiftCordon,
    ShiftCover,
    ShiftLamp,
    Step,
    Swap,
    Walk,
)
from coldtrail.scenes.jack import layout, pieces
from coldtrail.scenes.jack.layout import CENTRES, GATES, PLACES, RADIUS, Spot
from coldtrail.scenes.jack.plan import Plan, clicks
from coldtrail.scenes.jack.streets import hexagon
from coldtrail.scenes.kit import decor, shapes, theme
from coldtrail.scenes.kit.canvas import Canvas, compose
from coldtrail.scenes.kit.icons import icon
from coldtrail.scenes.kit.sprite import Sprite, art
from coldtrail.scenes.kit.text import text_width
from coldtrail.scenes.kit.theme import Colour, faded
from coldtrail.scenes.table.board_view import LAST_MOVE
from coldtrail.words.jack.names import full_name
from coldtrail.words.language import tr, tr_as

OUTLINE_SIDE = 2 * RADIUS + 8
RIPPLE_REACH = 330
ARROW = 28
NAME_DROP, LOWEST_NAME = 47, layout.BOARD.bottom - 14
HIGHEST_LABEL = layout.BOARD.top + 14
STRIDE = (30, 84)
HANDLE = Vector2(27, -22)


@cache
def outline(colour: Colour, dash: str = "", dot: bool = False, wash: float = 0) -> Sprite:
    return compose((OUTLINE_SIDE, OUTLINE_SIDE), _paint_outline, colour, dash, dot, wash)


def draw_reach(c: Canvas, position: Position, who: Character) -> None:
    """Where a character that is only being considered could walk."""
    for at in movement.walks(position, who):
        c.draw(outline(theme.ICE, "3 8"), CENTRES[at])


def draw_targets(c: Canvas, plan: Plan, pointed: str | None, ripple: float) -> None:
    draft = plan.draft
    origin = Vector2(PLACES[plan.held] if plan.held else CENTRES[draft.position.at[draft.who]])
    for id, step in plan.targets.items():
        if id in PLACES:
            delay = min(1, origin.distance_to(PLACES[id]) / RIPPLE_REACH)
            sign = outline(theme.WHITE, wash=0.25) if id in (pointed, plan.held) else _mark(plan, id, step)
            if sign:
                c.draw(sign, PLACES[id], alpha=min(1, 2 * ripple - delay))
            if isinstance(step, Pull):
                c.draw(pieces.counter(step.points, theme.ICE), PLACES[id])


def draw_route(c: Canvas, draft: Draft, step: Step, staged: bool) -> None:
    """The way that a step is walked: numbered until it is staged, and dotted through the sewers."""
    way = (draft.position.at[advice.mover(draft, step)], *advice.route(draft, step))
    _draw_way(c, way, step.exit if isinstance(step, Escape) else "", _route_colour(step), staged)


def draw_shift(c: Canvas, draft: Draft, step: Step) -> None:
    """Where a staged gaslight, cover, cordon or swap goes, and where from."""
    if isinstance(step, Swap):
        start, end = (CENTRES[draft.position.at[who]] for who in (draft.who, step.whom))
    elif isinstance(step, ShiftLamp | ShiftCover | ShiftCordon):
        start, end = (PLACES[id] for id in clicks(draft, step))
    else:
        return
    _draw_dots(c, start, end, theme.ICE, 0.8)
    c.draw(outline(theme.ICE, "3 8"), start)
    c.draw(outline(theme.ICE), end)


def draw_ways_out(c: Canvas, position: Position, runners: Collection[Character]) -> None:
    for who in sorted(runners):
        if found := advice.way_out(position, who):
            gate, path = found
            c.draw(outline(theme.ALERT, wash=0.2), GATES[gate])
            _draw_way(c, (position.at[who], *path), gate, theme.ALERT, staged=False)


def _draw_way(c: Canvas, way: Sequence[Hex], gate: str, colour: Colour, staged: bool) -> None:
    alpha = 0.7 if staged else 1
    stretches = [(CENTRES[a], CENTRES[b], not holds(NEIGHBOURS[a], b)) for a, b in pairwise(way)]
    if gate:
        stretches.append((CENTRES[way[-1]], GATES[gate], False))
    for ink, width in ((theme.INK, 9), (colour, 5)):
        for start, end, underground in stretches:
            if not underground:
                c.line((start, end), ink, width, alpha=alpha)
    for start, end, underground in stretches:
        if underground:
            _draw_dots(c, start, end, colour, alpha)
    if staged and stretches:
        c.circle(stretches[0][0], 9, theme.INK, colour, 3)
    for number, (_, end, _) in enumerate(() if staged else stretches[:-1], start=1):
        c.draw(pieces.counter(number, colour), end)


def draw_footprints(c: Canvas, ways: Sequence[Sequence[Hex]]) -> None:
    for here, there in (pair for way in ways for pair in pairwise(way)):
        if holds(NEIGHBOURS[here], there):
            c.draw(*_stride(here, there))
        else:
            _draw_dots(c, CENTRES[here], CENTRES[there], LAST_MOVE, 0.7)


def draw_flight(c: Canvas, start: Spot, end: Spot) -> None:
    """The way that a piece was carried in the last move."""
    _draw_dots(c, start, end, LAST_MOVE, 0.7)


def draw_ghost(c: Canvas, plan: Plan, step: Step, forecast: bool) -> None:
    """The piece where the step under the pointer would leave it."""
    draft, after = plan.draft, plan.take(step).draft.position
    if isinstance(step, Walk | Pull):
        who = advice.mover(draft, step)
        x, y = CENTRES[step.to]
        c.draw(pieces.portrait(who, 54, who not in draft.table.suspects), (x, y), alpha=0.85)
        if forecast:
            c.draw(pieces.eye(who in after.seen), (x + 24, y + 22))


def draw_labels(c: Canvas, plan: Plan, pointed: str | None, candidates: Collection[Character]) -> None:
    """Signs on the places where a click is more than a walk."""
    for id, step in plan.targets.items():
        match step:
            case Accuse(whom) if id == pointed or whom in candidates:
                _label(c, tr("Accuse"), PLACES[id], theme.ALERT)
            case Swap() if id == pointed:
                _label(c, tr("Swap"), PLACES[id], theme.ICE)
            case Escape(gate):
                x, y = PLACES[id]
                decor.pill(c, tr_as("a button", "Escape"), (x, y + 15 * layout.outwards(gate)), solid=True)
            case None if not plan.held:
                c.draw(_handle("N"), PLACES[id] + HANDLE)
            case ShiftLamp() | ShiftCover():
                c.draw(_handle("S"), PLACES[id] + HANDLE)
            case ShiftCordon(_, gate):  # On the side away from the exit's word.
                c.draw(_handle("S"), PLACES[id] + HANDLE.elementwise() * Vector2(1, layout.outwards(gate)))


def draw_accused(c: Canvas, plan: Plan) -> None:
    if isinstance(plan.ending, Accuse):
        _label(c, tr("Accused"), CENTRES[plan.draft.position.at[plan.ending.whom]], theme.ALERT)


def draw_name(c: Canvas, who: Character, token: Spot) -> None:
    x, y = token
    drop = NAME_DROP if y + NAME_DROP <= LOWEST_NAME else -NAME_DROP
    half = text_width(full_name(who), decor.PILL_FONT) / 2 + decor.PILL_FONT.size
    x = min(max(x, layout.BOARD.left + half), layout.BOARD.right - half)
    decor.pill(c, full_name(who), (x, y + drop), theme.PAPER, solid=True)


def _label(c: Canvas, words: str, token: Spot, colour: Colour) -> None:
    decor.pill(c, words, (token[0], max(HIGHEST_LABEL, token[1] - 40)), colour, solid=True)


def draw_arrows(c: Canvas, watson: Hex, pointed: Step | None) -> None:
    for facing in DIRECTIONS:
        c.draw(_arrow(facing, pointed == Aim(facing)), layout.aim_spot(watson, facing))


def _mark(plan: Plan, id: str, step: Step | None) -> Sprite | None:
    match step:
        case Walk(to):
            return outline(theme.ICE, dot=not holds(MANHOLES[plan.draft.position.edition], to))
        case Accuse():
            return None
        case Escape():
            return outline(theme.GOOD, wash=0.2)
        case None:
            return None if plan.held else outline(theme.ICE, "13 8", wash=0.15)
        case Swap():
            return outline(theme.ICE, "13 8", wash=0.15)
    return outline(theme.ICE, wash=0.15)


def _route_colour(step: Step) -> Colour:
    return {Accuse: theme.ALERT, Escape: theme.GOOD}.get(type(step), theme.ICE)


def _draw_dots(c: Canvas, start: Spot, end: Spot, colour: Colour, alpha: float) -> None:
    dots = round(Vector2(start).distance_to(end) / 24)
    for dot in range(1, dots):
        c.draw(shapes.disc(4.5, colour, theme.INK, 1.5), Vector2(start).lerp(end, dot / dots), alpha=alpha)


@cache
def _stride(here: Hex, there: Hex) -> tuple[Sprite, Vector2]:
    ahead = Vector2(CENTRES[there]) - CENTRES[here]
    prints = compose(STRIDE, _paint_stride).rotated(round(ahead.angle_to((0, -1))))
    return prints, CENTRES[here] + ahead / 2


def _paint_stride(c: Canvas) -> None:
    w, h = STRIDE
    sole = art("footprint", 11, 18).filled(LAST_MOVE).haloed(theme.INK, 1.5)
    for pace in range(4):
        foot, x = (sole, w / 2 + 6) if pace % 2 else (sole.mirrored(), w / 2 - 6)
        c.draw(foot, (x, (pace + 0.5) * h / 4), alpha=0.9)


@cache
def _handle(facing: str) -> Sprite:
    """Up on a piece that can be lifted; down where it can be put."""
    return pieces.badge("arrow", 26, theme.ICE).rotated(layout.bearing(facing))


@cache
def _arrow(facing: str, pointed: bool) -> Sprite:
    return compose((ARROW, ARROW), _paint_arrow, facing, pointed, margin=6)


def _paint_arrow(c: Canvas, facing: str, pointed: bool) -> None:
    middle = (ARROW / 2, ARROW / 2)
    c.circle(
        middle, ARROW / 2 + (4 if pointed else 0), theme.WHITE if pointed else theme.INK, theme.LAMP, 2.5
    )
    c.draw(icon("arrow", 18, theme.INK if pointed else theme.LAMP).rotated(layout.bearing(facing)), middle)


def _paint_outline(c: Canvas, colour: Colour, dash: str, dot: bool, wash: float) -> None:
    middle, weight = (OUTLINE_SIDE / 2, OUTLINE_SIDE / 2), 4.5 if colour == theme.WHITE else 2.8
    c.draw(hexagon(RADIUS - 7, faded(colour, wash), theme.INK, weight + 3.4, dash), middle)
    c.draw(hexagon(RADIUS - 7, None, colour, weight, dash), middle)
    if dot:
        c.circle(middle, 6, colour, theme.INK, 1.5)
