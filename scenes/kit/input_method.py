"""Runs the system's input method while a text field has the focus."""

import os
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Rect

if TYPE_CHECKING:
    from coldtrail.scenes.kit.ibus import IBus


class InputMethod:
    """IBus is opened and closed on a thread, since it may be frozen. Until it is open, keys pass it by."""

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._thread = ThreadPoolExecutor(1)
        self._ibus: Future[IBus] | None = None
        self._box = Rect()
        self.stop()

    def start(self) -> None:
        pygame.key.start_text_input()
        if "@im=ibus" in os.environ.get("XMODIFIERS", "") and pygame.display.get_driver() == "x11":
            from coldtrail.scenes.kit.ibus import IBus

            self._ibus = self._thread.submit(IBus)

    def stop(self) -> None:
        pygame.key.stop_text_input()
        opening, self._ibus = self._ibus, None
        if opening and not opening.cancel():
            self._thread.submit(lambda: opening.result().close())

    def place(self, box: Rect) -> None:
        """Where the field is in the window."""
        pygame.key.set_text_input_rect(box)
        if self._ibus:
            self._box = box.move(self._window.position)

    def sift(self, events: list[Event]) -> list[Event]:
        if not (self._ibus and self._ibus.done()):
            return events
        ibus = self._ibus.result()
        ibus.place(self._box)
        return list(ibus.sift(events))
