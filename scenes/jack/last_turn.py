"""Marks on what the other player did last: where each piece came from, and where it went."""

from collections.abc import Iterable
from typing import NamedTuple

from coldtrail.game.core import Moment
from coldtrail.game.jack import advice
from coldtrail.game.jack.board import Hex
from coldtrail.game.jack.draft import Draft, drafts
from coldtrail.game.jack.position import Character
from coldtrail.game.jack.table import Event, Pull, Step, Swap, Table, Turn, Walk
from coldtrail.scenes.jack import marks, pieces
from coldtrail.scenes.jack.layout import CENTRES, PLACES, Spot
from coldtrail.scenes.jack.plan import clicks
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.table.board_view import LAST_MOVE

SHADOW_SIZE, SHADOW_ALPHA = 34, 0.75
START, END = marks.outline(LAST_MOVE, "3 8"), marks.outline(LAST_MOVE, wash=0.3)


class Trip(NamedTuple):
    start: Spot
    end: Spot
    player: Character
    """Whose card was played."""
    who: Character | None = None
    """Nobody, for a gaslight, cover or cordon."""
    way: tuple[Hex, ...] = ()
    """Empty if it was not walked."""


class LastTurn(NamedTuple):
    trips: tuple[Trip, ...] = ()

    def traced(self, spot: Spot | None, who: Character | None) -> tuple[Trip, ...]:
        """The trips whose way is shown: those of the place or character pointed at, or else the last."""
        asked = tuple(trip for trip in self.trips if trip.end == spot or trip.player is who)
        return asked or self.trips[-1:]

    @classmethod
    def of(cls, moves: Iterable[tuple[Table, Moment[Table, Event]]]) -> "LastTurn":
        turns = ((table, moment.event) for table, moment in moves if isinstance(moment.event, Turn))
        steps = (pair for table, turn in turns for pair in zip(drafts(table, turn), turn.steps, strict=False))
        return cls(tuple(filter(None, (_trip(draft, step) for draft, step in steps))))


def draw(c: Canvas, turn: LastTurn, traced: tuple[Trip, ...]) -> None:
    for trip in turn.trips:
        c.draw(END, trip.end)
    marks.draw_footprints(c, [trip.way for trip in traced])
    for trip in traced:
        if not trip.way:
            marks.draw_flight(c, trip.start, trip.end)
        c.draw(START, trip.start)
        if trip.who is not None:
            c.draw(pieces.portrait(trip.who, SHADOW_SIZE, True), trip.start, alpha=SHADOW_ALPHA)


def _trip(draft: Draft, step: Step) -> Trip | None:
    at, who = draft.position.at, advice.mover(draft, step)
    if isinstance(step, Walk | Pull):
        return Trip(CENTRES[at[who]], CENTRES[step.to], draft.who, who, (at[who], *advice.route(draft, step)))
    if isinstance(step, Swap):
        return Trip(CENTRES[at[who]], CENTRES[at[step.whom]], draft.who, who)
    source, target = clicks(draft, step)
    return Trip(PLACES[source], PLACES[target], draft.who) if source else None
