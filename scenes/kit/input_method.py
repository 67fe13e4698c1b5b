"""Runs the system's input method while a text field has the focus."""

import os
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Rect

if TYPE_CHECKING:
    from coldtrail.scenes.kit.ibus import IBus


class InputMethod:
    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._ibus: IBus | None = None
        self.stop()

    def start(self) -> None:
        pygame.key.start_text_input()
        if "@im=ibus" in os.environ.get("XMODIFIERS", "") and pygame.display.get_driver() == "x11":
            from coldtrail.scenes.kit.ibus import IBus

            self._ibus = IBus()

    def stop(self) -> None:
        pygame.key.stop_text_input()
        if self._ibus:
            self._ibus.close()
        self._ibus = None

    def place(self, box: Rect) -> None:
        """Where the field is in the window."""
        pygame.key.set_text_input_rect(box)
        if self._ibus:
            self._ibus.place(box.move(self._window.position))

    def sift(self, events: list[Event]) -> list[Event]:
        return list(self._ibus.sift(events)) if self._ibus else events
