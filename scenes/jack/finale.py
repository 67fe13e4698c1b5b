"""The four endings: the arrest, the escape, the wrong suspect and the dawn."""

from functools import partial
from math import sin
from typing import NamedTuple

from coldtrail.game.core import Moment, Over, Role
from coldtrail.game.jack.position import Character
from coldtrail.game.jack.table import Escape, Event, Table, Turn, jack
from coldtrail.scenes.jack import pieces
from coldtrail.scenes.jack.layout import BOARD, BOARD_CENTRE, GATES, TOKEN, Spot
from coldtrail.scenes.kit import decor, shapes, theme
from coldtrail.scenes.kit.canvas import Canvas, compose
from coldtrail.scenes.kit.motion import Tween, arc, in_out_sine, in_quad, lerp, linear, out_quad
from coldtrail.scenes.kit.sound import Effect
from coldtrail.scenes.kit.sprite import Sprite, art, svg
from coldtrail.scenes.kit.theme import Colour, Font, faded
from coldtrail.scenes.table.board_view import TableContext
from coldtrail.words.language import mark, tr

BANNER, BANNER_WORDS = (680, 150), 450
BANNER_OFFSET, FIGURE_X = 200, -230
SHAKE, CELL_DROP = 6, 90
JACK_TOKEN = decor.token("jack", TOKEN).haloed(faded(theme.DANGER, 0.8), 7)
PRISONER, CELL = decor.token("jack", 170), 184
FIGURE = art("jack-figure", 150).haloed(faded(theme.PAPER, 0.9), 4)
FOG = shapes.radial((300, 190), "#C9D4EEC8", "#C9D4EE00")
SUNRISE = shapes.gradient((BOARD.w + 40, 330), "#FFB874A0", "#FF8A7840", "#FF8A7800").masked(
    shapes.gradient((BOARD.w + 40, 330), "#FFFFFF00", *[theme.WHITE] * 6, "#FFFFFF00", across=True)
)


class Ending(NamedTuple):
    title: str
    words: str
    colour: Colour
    effect: Effect


ENDINGS = {
    "arrested": Ending(mark("Arrested"), mark("Whitechapel can sleep again."), "#1F5E8C", "capture"),
    "escaped": Ending(mark("Escaped"), mark("Jack slips away into the fog."), "#3D4C8C", "escape"),
    "wrong_accusation": Ending(mark("Innocent!"), mark("The real Jack walks free."), "#6E2A33", "miss"),
    "dawn": Ending(mark("Dawn"), mark("The night is over, and Jack is gone."), "#B8652E", "lamp"),
}


class Finale:
    def __init__(self, context: TableContext, moment: Moment[Table, Event], over: Over) -> None:
        self.jack = jack(moment.view(Role.HIDER))
        self._name, self._ending = over.ending, ENDINGS[over.ending]
        last = moment.event.steps[-1] if isinstance(moment.event, Turn) else None
        self._gate = GATES[last.exit] if isinstance(last, Escape) else None
        self._unmask = Tween(0.3, in_out_sine, on_start=partial(context.app.play, "flip"))
        self._deed = Tween(0.3, in_quad) if self._caught else Tween(1.0, in_out_sine, fade=not self._gate)
        self._shake = Tween(0.25, out_quad, on_start=partial(context.app.play, self._ending.effect))
        self._appear, self._leave = Tween(0.25, fade=True), Tween(0.3, fade=True)
        self._linger = Tween(1.7, linear)
        figure = (PRISONER, _bars(CELL)) if self._caught else (FIGURE, FOG)
        context.app.prepare((JACK_TOKEN, _banner(self._ending), *figure))
        for step in (
            (self._unmask,),
            (self._deed,),
            (self._shake, self._appear),
            (self._linger,),
            (self._leave,),
        ):
            context.timeline.queue(*step)

    @property
    def progress(self) -> tuple[float, ...]:
        """All that `draw_jack` moves by."""
        return self._unmask.value, self._deed.value, self._shake.value

    @property
    def _caught(self) -> bool:
        return self._name == "arrested"

    def draw_jack(self, c: Canvas, who: Character, place: Spot) -> None:
        """In place of his token."""
        turned, deed = self._unmask.value, self._deed.value
        x, y = arc(place, self._gate, deed) if self._gate else place
        x += self._tremor
        token = JACK_TOKEN if turned > 0.5 else pieces.token(who, False)
        c.draw(
            token, (x, y), squeeze=max(0.02, abs(1 - 2 * turned)), alpha=1 - 0.6 * deed if self._gate else 1
        )
        if self._caught:
            c.draw(_bars(TOKEN + 8), (x, y - CELL_DROP * (1 - deed)), alpha=min(1, 3 * deed))
        elif self._gate:
            c.draw(FOG, self._gate, alpha=0.6 * deed)

    def draw_over(self, c: Canvas, jack_at: Spot) -> None:
        if self._name == "dawn":
            c.draw(SUNRISE, (BOARD.centerx, BOARD.top), "midtop", alpha=self._deed.value)
        shown, gone = self._appear.value - self._leave.value, self._linger.value
        x = BOARD_CENTRE[0] + self._tremor
        y = BOARD_CENTRE[1] + (BANNER_OFFSET if jack_at[1] < BOARD_CENTRE[1] else -BANNER_OFFSET)
        if not shown:
            return
        c.draw(_banner(self._ending), (x, y), alpha=shown)
        if self._caught:
            c.draw(PRISONER, (x + FIGURE_X, y), alpha=shown)
            c.draw(_bars(CELL), (x + FIGURE_X, y), alpha=shown)
        else:
            foot = (x + FIGURE_X + lerp(-30, 40, gone), y + BANNER[1] / 2 - 6)
            c.draw(FIGURE, foot, "midbottom", alpha=shown * lerp(1, 0.7, gone))
            c.draw(FOG, (x + FIGURE_X + 20, y + 45), alpha=shown * gone)

    @property
    def _tremor(self) -> float:
        return SHAKE * sin(25 * self._shake.value) * (1 - self._shake.value)


def _banner(ending: Ending) -> Sprite:
    return compose(BANNER, _paint_banner, tr(ending.title), tr(ending.words), ending.colour).shadowed(12, 8)


def _bars(size: float) -> Sprite:
    edge, far = size / 14, size - size / 14
    uprights = "".join(f"M{lerp(edge, far, bar / 5):.1f} {edge:.1f}V{far:.1f}" for bar in range(6))
    cage = f"{uprights}M{edge} {2 * edge}H{far}M{edge} {far - edge}H{far}"
    strokes = ((theme.INK, size / 15), ("#B9C4DE", size / 34))
    return svg(
        (size, size), "".join(f'<path d="{cage}" {shapes.paint(None, *stroke)}/>' for stroke in strokes)
    )


def _paint_banner(c: Canvas, title: str, words: str, colour: Colour) -> None:
    w, h = BANNER
    c.rect((0, 0, w, h), theme.PAPER, 14)
    c.draw(decor.sunburst((w - 10, h - 10), colour, 10, (0.16, 0.5)), (5, 5), "topleft")
    c.text(title, (w / 2 + 90, 58), Font("display", 68), theme.PAPER, "center", width=BANNER_WORDS)
    c.text(words, (w / 2 + 90, 116), Font("medium", 22), theme.PAPER, "center", width=BANNER_WORDS)
