"""What the loop has been asked to do: now, later, or by another thread."""

import threading
from collections import deque
from contextlib import suppress
from math import inf

from coldtrail.scenes.kit.ui import Action


class Agenda:
    def __init__(self) -> None:
        self.woken = False
        self._bell = threading.Lock()  # Released to ring. An `Event` takes half as long again to wait on.
        self._calls: deque[Action] = deque()
        self._timers: list[tuple[float, Action | None]] = []
        self._redraw_at = inf

    def wake(self) -> None:
        self.woken = True
        with suppress(RuntimeError):  # It is ringing already.
            self._bell.release()

    def wait(self, seconds: float) -> bool:
        """True if that ended early."""
        return self.woken or self._bell.acquire(timeout=max(0, seconds))

    def soon(self, action: Action) -> None:
        self._calls.append(action)
        self.wake()

    def at(self, when: float, action: Action | None) -> None:
        self._timers.append((when, action))

    def redraw_at(self, when: float) -> None:
        self._redraw_at = min(self._redraw_at, when)

    def take_redraw(self, now: float) -> bool:
        if due := self._redraw_at <= now:
            self._redraw_at = inf
        return due

    def next_due(self, latest: float) -> float:
        return min([latest, self._redraw_at, *(when for when, _ in self._timers)])

    def attend(self, now: float) -> bool:
        """Do what is due. True if there was anything, if only a wake-up."""
        if woken := self.woken:
            self.woken = False
            self._bell.acquire(blocking=False)
        due = [action for when, action in self._timers if when <= now]
        if due:
            self._timers = [timer for timer in self._timers if timer[0] > now]
            self._calls.extend(filter(None, due))
        for _ in range(len(self._calls)):
            self._calls.popleft()()
        return woken or bool(due)
