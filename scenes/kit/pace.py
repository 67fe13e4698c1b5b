"""How long the loop waits between steps: a frame while anything moves, and longer the longer nothing has."""

import time
from collections.abc import Callable

from coldtrail.scenes.kit.agenda import Agenda

FRAME_SECONDS = 1 / 60
# SDL's own wait polls every millisecond, which costs more than everything else in an idle window.
RESTING_POLL_SECONDS, DOZING_POLL_SECONDS = 0.02, 0.1
AMBIENT_SECONDS, LONGEST_DOZE = 2.5, 2.0


class Pace:
    def __init__(
        self, clock: Callable[[], float], agenda: Agenda, look_for_input: Callable[[], bool]
    ) -> None:
        self._clock, self._agenda, self._look_for_input = clock, agenda, look_for_input
        self.last_use = clock()
        """When there was last any input or animation."""

    def liveliness(self, now: float) -> float:
        """1 just after any use, slowing to 0."""
        return max(0, min(1, AMBIENT_SECONDS - (now - self.last_use)))

    def await_frame(self, began: float) -> None:
        time.sleep(min(FRAME_SECONDS, max(0, began + FRAME_SECONDS - self._clock())))

    def rest(self, may_doze: bool) -> None:
        """A doze takes no steps: after each sleep the processor's caches are cold, and all code is slow."""
        now = self._clock()
        if self.liveliness(now) or not may_doze:
            self._agenda.wait(self._agenda.next_due(now + RESTING_POLL_SECONDS) - now)
            return
        until = self._agenda.next_due(now + LONGEST_DOZE)
        while (left := until - self._clock()) > DOZING_POLL_SECONDS:
            if self._agenda.wait(DOZING_POLL_SECONDS) or self._look_for_input():
                return
        self._agenda.wait(left)
