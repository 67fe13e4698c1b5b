"""Carries the cards from one spread to the next: sliding, flying and turning over."""

from collections.abc import Mapping
from itertools import islice
from math import cos, pi, sin

from coldtrail.scenes.fugitive import cards
from coldtrail.scenes.fugitive.spread import Piece, Spread, card_id
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.motion import Tween, arc, in_out_sine, lerp, out_cubic
from coldtrail.scenes.kit.sprite import Sprite
from coldtrail.scenes.kit.theme import Colour
from coldtrail.scenes.kit.ui import Ui

HOVER_LIFT = 10
ARC_HEIGHT, FLIP_HEIGHT = 46, 16
LEAN_STEP, ZOOM_DIGITS = 2, 2
"""A card in flight turns and grows in steps, so that frames share a picture."""
STAGGER = 0.3
"""The share of a glide over which the cards in flight set off."""


class Glide:
    """A new piece comes from where its card was, or else from a piece that has gone, or from `source`."""

    def __init__(
        self, start: Spread, end: Spread, tween: Tween | None = None, source: Piece | None = None
    ) -> None:
        self.end, self._tween = end, tween
        self._starts = dict(start)
        gone = [piece for id, piece in start.items() if id not in end]
        arrivals = [id for id in end if id not in start]
        for id in arrivals:
            origin = next((old for old in gone if old.card == end[id].card), gone[0] if gone else None)
            if origin:
                gone.remove(origin)
            self._starts[id] = origin or source or end[id]
        self._flying = [
            id for id, piece in end.items() if id in arrivals or _changes_shape(self._starts[id], piece)
        ]
        self._moving = {*self._flying, *(id for id, piece in end.items() if self._starts[id] != piece)}

    @property
    def progress(self) -> float:
        return self._tween.value if self._tween else 1

    @property
    def in_flight(self) -> bool:
        return bool(self._flying) and self.progress < 1

    def pictures(self) -> list[Sprite]:
        """Those that it will need, the soonest first."""
        ends = [(self._starts[id], self.end[id]) for id in self._flying]
        return [
            *(_airborne(start, end) for start, end in ends),
            *(_airborne(end, start) for start, end in ends),
            *(self.end[id].at_rest for id in self.end if id in self._moving),
        ]

    def draw(self, c: Canvas, ui: Ui, halos: Mapping[str, Colour]) -> None:
        moving = self._moving if self.progress < 1 else ()
        marked = {*moving, *halos, *ui.hovering, ui.carried, ui.focused if ui.keyboard else None}
        stirring = [place for place, id in enumerate(self.end) if id in marked] or [len(self.end)]
        first, after, pieces = stirring[0], stirring[-1] + 1, list(self.end.values())
        c.repeat(_lie_beneath, pieces[:first])
        for place, id in islice(enumerate(self.end), first, after):
            if id != ui.carried:
                self._draw_piece(c, ui, id, place, halos.get(id))
        c.repeat(_lie_above, pieces[after:])

    def draw_flights(self, c: Canvas) -> None:
        for id in self._flying if self.progress < 1 else ():
            if (share := self._flown(id)) < 1:
                _fly(c, self._starts[id], self.end[id], share)

    def _flown(self, id: str) -> float:
        delay = STAGGER * self._flying.index(id) / len(self._flying)
        return max(0, self.progress - delay) / (1 - STAGGER if len(self._flying) > 1 else 1)

    def _draw_piece(self, c: Canvas, ui: Ui, id: str, place: int, halo: Colour | None) -> None:
        progress, start, piece = self.progress, self._starts[id], self.end[id]
        if progress < 1 and id in self._flying:
            if (share := self._flown(id)) < 1:
                _fly(c, start, piece, share)
                return
            start = piece
        x, y = piece.pose.at if start == piece else arc(start.pose.at, piece.pose.at, out_cubic(progress))
        # Sliding cards take their new tilt one by one, so that no frame has to turn them all.
        shown = piece if progress > place / len(self.end) else start
        # A hideout that rose would cover its sprint cards.
        lift = HOVER_LIFT * ui.hover(id) if piece.card is not None and id == card_id(piece.card) else 0
        _rest(c, shown, (x, y - lift), halo, ui.keyboard and ui.focused == id)


def _lie_beneath(c: Canvas, pieces: list[Piece]) -> None:
    for piece in pieces:
        c.draw(piece.at_rest, piece.pose.at)


def _lie_above(c: Canvas, pieces: list[Piece]) -> None:
    """A name of its own, because `repeat` remembers one group for each function."""
    _lie_beneath(c, pieces)


def _changes_shape(start: Piece, end: Piece) -> bool:
    return start.face_up != end.face_up or start.pose.width != end.pose.width


def _rest(c: Canvas, piece: Piece, at: tuple[float, float], halo: Colour | None, focused: bool) -> None:
    _, angle, width = piece.pose
    if halo:
        c.draw(cards.halo(width, angle, halo), at)
    if focused:
        c.draw(cards.focus_rim(width, angle), at)
    c.draw(piece.bare if halo or focused else piece.at_rest, at)


def _airborne(piece: Piece, other_end: Piece) -> Sprite:
    return piece.picture(max(piece.pose.width, other_end.pose.width)).shadowed(6, 6).cropped()


def _fly(c: Canvas, start: Piece, end: Piece, share: float) -> None:
    if share == 0:
        c.draw(start.at_rest, start.pose.at)
        return
    t, turning = in_out_sine(share), start.face_up != end.face_up
    width = max(start.pose.width, end.pose.width)
    lean = LEAN_STEP * round(lerp(start.pose.angle - end.pose.angle, 0, t) / LEAN_STEP)
    zoom = lerp(start.pose.width, end.pose.width, t) / width * (1 + 0.08 * sin(pi * t))
    c.draw(
        _airborne(end, start) if t > 0.5 else _airborne(start, end),
        arc(start.pose.at, end.pose.at, t, FLIP_HEIGHT if start.pose == end.pose else ARC_HEIGHT),
        angle=end.pose.angle + lean,
        zoom=round(zoom, ZOOM_DIGITS),
        squeeze=max(0.04, abs(cos(pi * t))) if turning else 1,
    )
