"""Puts the scenes on the display: fading from one to the next, and following a resize.

A new scene's pictures are made on another thread while the last frame dims. SDL's surfaces cannot be
shared, so until that thread ends the loop touches no scene and no cached picture.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from math import exp
from weakref import ref

from pygame import Surface, transform

from coldtrail.scenes.kit import theme
from coldtrail.scenes.kit.cache import hand_back_freed_pictures, make_room
from coldtrail.scenes.kit.canvas import MULTIPLY, Canvas, Paint
from coldtrail.scenes.kit.display import Display
from coldtrail.scenes.kit.motion import out_quad
from coldtrail.scenes.kit.screen import Screen
from coldtrail.scenes.kit.sprite import blank
from coldtrail.scenes.kit.stack import BaseScene
from coldtrail.scenes.kit.toasts import Toasts

SCENE_FADE, OVERLAY_FADE, RESIZE_SECONDS = 0.25, 0.12, 0.15
OVERLAY_DIM = 0.7
MOST_PREPARED = 256
PATIENCE_SECONDS = 0.008
# How far into a frame it puts off what can wait, and stops making pictures ahead.
LATE_SECONDS, SPARE_SECONDS = 0.0015, 0.008
DIMMING_RATE, DIMMING_SECONDS = 2.5, 0.25


class Frames:
    def __init__(self, display: Display, toasts: Toasts, clock: Callable[[], float]) -> None:
        self._display, self._toasts, self._clock = display, toasts, clock
        self.drawn = False
        self._unprepared: deque[Paint] = deque(maxlen=MOST_PREPARED)
        self._ground: Callable[[], BaseScene | None] = lambda: None
        self._old: Surface | None = None
        self._steady = 0
        """While overlays fade in, how many scenes lie beneath them."""
        self._fade_left = self._fade_length = self._resizing = self._held_for = 0.0
        self._unrehearsed = False
        self._painter: threading.Thread | None = None
        self._failure: Exception | None = None

    @property
    def moving(self) -> bool:
        return bool(
            self._old or self._steady or self._resizing or self._painter or self._display.screen.put_off
        )

    @property
    def prepared(self) -> bool:
        return not self._unprepared

    @property
    def held(self) -> bool:
        """Whether the other thread has the scenes."""
        return self._painter is not None and self._painter.is_alive()

    def prepare(self, paints: Iterable[Paint]) -> None:
        """Ahead of those asked for before, which are less pressing."""
        self._unprepared.extendleft(reversed([*paints]))

    def use_spare_time(self, since: float, first: Sequence[Paint] = ()) -> None:
        """Paint unseen, which makes the pictures."""
        for paint in first:
            if self._clock() < since + SPARE_SECONDS:
                paint(self._nowhere())
        while self._unprepared and self._clock() < since + SPARE_SECONDS:
            self._unprepared.popleft()(self._nowhere())

    def cut(self, fade_seconds: float, steady: int = 0) -> None:
        """The scenes have changed. With no time to fade, nothing more is shown of the old ones.

        Overlays that only open on `steady` scenes need no copy of the last frame, which is 8 MiB or more.
        """
        make_room()
        if not (fade_seconds and self.drawn):
            self._old, self._steady = None, 0
            self._display.forget()
        elif self._steady or not self._unrehearsed:
            self._steady = 0 if self._old else steady
            self._old = None if self._steady else self._display.last_frame()
        self._fade_left = self._fade_length = fade_seconds
        self._resizing = 0  # A stretched frame would be out of date.
        self._unrehearsed = self.drawn

    def resized(self) -> None:
        self._display.damaged = True
        self._resizing = 0 if self._display.fits else RESIZE_SECONDS

    def advance(self, seconds: float) -> None:
        self._resizing = max(0, self._resizing - seconds)
        self._fade_left -= seconds
        if self._fade_left <= 0:
            self._old, self._steady = None, 0

    def hold(self, seconds: float) -> None:
        """The frame to show while `held`: the last one, a little dimmer if a whole new screen is coming."""
        if self._steady:
            return  # The window still shows it.
        self._held_for += seconds
        if self._old and self._fade_left > OVERLAY_FADE and self._held_for < DIMMING_SECONDS:
            light = round(255 * exp(-DIMMING_RATE * seconds))
            self._old.fill((light, light, light), special_flags=MULTIPLY)
        self._display.cover(self._old or theme.NIGHT)

    def draw(self, scenes: Sequence[BaseScene], now: float) -> None:
        display = self._display
        if not display.fits:
            if self.drawn and self._resizing:
                display.stretch()
                return
            if self.drawn:
                self._old = transform.scale(display.last_frame(), display.surface.size)
                self._fade_left, self._unrehearsed = 0, True
            display.fit()
        if self._unrehearsed and not self._rehearse(scenes, now):
            return
        self.finish()
        began = self._clock()
        display.screen.late = lambda: self._clock() > now + LATE_SECONDS
        self._draw_fading(display.screen, scenes)
        self._toasts.draw(display.screen, now)
        display.show()
        self.drawn, self._ground = True, ref(scenes[0]) if scenes else lambda: None
        coming, display.screen.coming = display.screen.coming, []
        self.use_spare_time(began, [*display.screen.put_off, *coming])

    def finish(self) -> None:
        """Take the scenes back from the other thread, with whatever went wrong there."""
        if self._painter:
            self._painter.join()
            self._display.screen.discard()
        self._painter, failure, self._failure = None, self._failure, None
        if failure:
            raise failure

    def _draw_fading(self, screen: Screen, scenes: Sequence[BaseScene]) -> None:
        come = out_quad(1 - self._fade_left / self._fade_length) if self._fade_left > 0 else 1
        _draw_scenes(screen, scenes[: self._steady or None])
        if self._steady:
            with screen.faded(come):
                _draw_scenes(screen, scenes[self._steady :])
        elif self._old and come < 1:
            screen.put(self._old, 0, 0, round(255 * (1 - come)))

    def _nowhere(self) -> Canvas:
        return Canvas(blank((1, 1)), self._display.screen.scale)

    def _rehearse(self, scenes: Sequence[BaseScene], now: float) -> bool:
        """Draw them once unseen, which makes their pictures. True if that is over at once."""

        def paint() -> None:
            try:
                hand_back_freed_pictures()  # First too, since this is when the most is held.
                _draw_scenes(screen, scenes)
                while self._unprepared:
                    self._unprepared.popleft()(self._nowhere())
                hand_back_freed_pictures()
            except Exception as error:
                self._failure = error

        if not scenes or self._ground() is not scenes[0]:
            self._display.forget()  # Or the old scene's pictures would crowd the new one's out of the cache.
        screen = self._display.screen
        screen.late = lambda: False
        self._held_for, self._unrehearsed, deadline = 0, False, now + PATIENCE_SECONDS
        self._painter = threading.Thread(target=paint, daemon=True)
        self._painter.start()
        while self.held and self._clock() < deadline:
            self._painter.join(PATIENCE_SECONDS)
        if (held := self.held) and not self._old:
            self.hold(PATIENCE_SECONDS)
        return not held


def _draw_scenes(screen: Screen, scenes: Sequence[BaseScene]) -> None:
    for scene in scenes:
        if scene.overlay:
            screen.veil(OVERLAY_DIM)
        scene.draw(screen)
        scene.ui.draw(screen)
        scene.draw_over(screen)
        scene.ui.draw_carried(screen)
