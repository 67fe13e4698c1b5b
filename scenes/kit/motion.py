"""Tweens, advanced by elapsed time. A scene reads `tween.value` when it draws."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import cos, floor, inf, pi, sin

from coldtrail.scenes.kit.theme import Point

Ease = Callable[[float], float]
FLICKER_RATE, FLICKER_STEPS = 12, 4


def linear(t: float) -> float:
    return t


def out_quad(t: float) -> float:
    return 1 - (1 - t) ** 2


def out_cubic(t: float) -> float:
    return 1 - (1 - t) ** 3


def out_back(t: float) -> float:
    return 1 + 2.2 * (t - 1) ** 3 + 1.2 * (t - 1) ** 2


def in_quad(t: float) -> float:
    return t * t


def in_out_quad(t: float) -> float:
    return 2 * t * t if t < 0.5 else 1 - 2 * (1 - t) ** 2


def in_out_sine(t: float) -> float:
    return (1 - cos(pi * t)) / 2


def lerp(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


def arc(start: Point, end: Point, t: float, height: float = 0) -> tuple[float, float]:
    """A point on the way, raised by up to `height` in the middle."""
    return lerp(start[0], end[0], t), lerp(start[1], end[1], t) - height * sin(pi * min(1, t))


def flicker(seconds: float, seed: float = 0) -> float:
    """A gas flame's strength, from 0 to 1. It moves in steps, so that few frames and pictures are needed."""
    t = floor(seconds * FLICKER_RATE) / FLICKER_RATE + 7.3 * seed
    return round((2 + sin(9 * t) + sin(23 * t)) * FLICKER_STEPS / 4) / FLICKER_STEPS


@dataclass(eq=False)
class Tween:
    """`value` runs from 0 to 1. Under reduced motion it jumps to 1 and waits, unless it is a `fade`."""

    seconds: float
    ease: Ease = out_cubic
    delay: float = 0
    fade: bool = False
    on_start: Callable[[], object] | None = None
    on_done: Callable[[], object] | None = None
    value: float = field(default=0, init=False)
    started: bool = field(default=False, init=False)
    done: bool = field(default=False, init=False)
    _elapsed: float = field(default=0, init=False)

    @property
    def running(self) -> bool:
        return self.started and not self.done

    def advance(self, seconds: float, reduced: bool) -> bool:
        """True if it started or ended."""
        self._elapsed += seconds
        spent = self._elapsed - self.delay
        if spent < 0 or self.done:
            return False
        starting, self.started = not self.started, True
        if starting and self.on_start:
            self.on_start()
        self.done = spent >= self.seconds
        self.value = 1 if self.done or (reduced and not self.fade) else self.ease(spent / self.seconds)
        if self.done and self.on_done:
            self.on_done()
        return starting or self.done

    def value_after(self, seconds: float) -> float:
        spent = self._elapsed + seconds - self.delay
        return self.ease(spent / self.seconds) if self.running and spent < self.seconds else self.value


class Timeline:
    """A scene's tweens: a queue of steps played in order, and loose ones that run beside it."""

    def __init__(self) -> None:
        self._steps: deque[tuple[Tween, ...]] = deque()
        self._loose: list[Tween] = []
        self.skipping = False

    @property
    def busy(self) -> bool:
        """Whether queued steps remain."""
        return bool(self._steps)

    @property
    def moving(self) -> bool:
        return bool(self._steps or self._loose)

    def queue(self, *together: Tween) -> None:
        self._steps.append(together)

    def call(self, action: Callable[[], object]) -> None:
        self.queue(Tween(0, on_done=action))

    def wait(self, seconds: float) -> None:
        self.queue(Tween(seconds))

    def start(self, tween: Tween) -> Tween:
        self._loose.append(tween)
        return tween

    def clear(self) -> None:
        """Drop everything, unfinished."""
        self._steps.clear()
        self._loose.clear()

    def skip(self) -> None:
        """Finish everything now, callbacks included."""
        self.skipping = True
        self.advance(inf, reduced=False)
        self.skipping = False

    @contextmanager
    def foreseen(self, seconds: float) -> Iterator[None]:
        """Inside, the running tweens have the values that they will have then. None starts or ends."""
        values = {tween: tween.value for tween in (*self._loose, *(self._steps[0] if self._steps else ()))}
        for tween in values:
            tween.value = tween.value_after(seconds)
        yield
        for tween, value in values.items():
            tween.value = value

    def advance(self, seconds: float, reduced: bool) -> bool:
        """True if any tween started or ended."""
        changed = False
        if self._loose:
            for tween in tuple(self._loose):
                changed |= tween.advance(seconds, reduced)
            self._loose = [tween for tween in self._loose if not tween.done]
        while self._steps:
            step = self._steps[0]
            for tween in step:
                changed |= tween.advance(seconds, reduced)
            if not all(tween.done for tween in step):
                break
            if self._steps and self._steps[0] is step:
                self._steps.popleft()
            seconds = inf if self.skipping else 0
        return changed
