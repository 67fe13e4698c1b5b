"""Gamepads, by SDL's mappings. Each button and each push of a stick stands for a key."""

from contextlib import suppress
from typing import TYPE_CHECKING

import pygame
from pygame import Event

from coldtrail.scenes.kit.keys import ARROWS, Key

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Key("Space"),
    pygame.CONTROLLER_BUTTON_B: Key("Esc"),
    pygame.CONTROLLER_BUTTON_X: Key("Z"),
    pygame.CONTROLLER_BUTTON_Y: Key("Space", shift=True),
    pygame.CONTROLLER_BUTTON_START: Key("Enter"),
    pygame.CONTROLLER_BUTTON_BACK: Key("F1"),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Key("Tab", shift=True),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Key("Tab"),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Key("Left"),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Key("Right"),
    pygame.CONTROLLER_BUTTON_DPAD_UP: Key("Up"),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Key("Down"),
}
# An axis and the way that it is pushed.
PUSHES = {
    (pygame.CONTROLLER_AXIS_LEFTX, -1): Key("Left"),
    (pygame.CONTROLLER_AXIS_LEFTX, 1): Key("Right"),
    (pygame.CONTROLLER_AXIS_LEFTY, -1): Key("Up"),
    (pygame.CONTROLLER_AXIS_LEFTY, 1): Key("Down"),
    (pygame.CONTROLLER_AXIS_RIGHTX, -1): Key("Home"),
    (pygame.CONTROLLER_AXIS_RIGHTX, 1): Key("End"),
    (pygame.CONTROLLER_AXIS_RIGHTY, -1): Key("PageUp"),
    (pygame.CONTROLLER_AXIS_RIGHTY, 1): Key("PageDown"),
    (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1): Key("H"),
    (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1): Key("Enter"),
}
CAPS = {"Space": "A", "Esc": "B", "Z": "X", "Enter": "RT", "H": "LT", "F1": "Back"}
PUSHED, RELEASED = 20000, 12000  # Of 32767. The gap keeps a trembling stick from pressing twice.
REPEAT_DELAY, REPEAT_INTERVAL = 0.38, 0.11
REPEAT = pygame.event.custom_type()
EVENTS = (
    pygame.CONTROLLERDEVICEADDED,
    pygame.CONTROLLERDEVICEREMOVED,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
    REPEAT,
)
Change = tuple[Key, bool]  # A key, and whether it went down.


class Gamepads:
    def __init__(self) -> None:
        self._pads: list[Controller] = []
        self._held: dict[tuple[int, object], Key] = {}
        self._repeat_at = 0.0

    def open(self) -> None:
        """SDL now announces every pad, whether it is plugged in already or later."""
        from pygame._sdl2 import controller

        with suppress(pygame.error):
            controller.init()

    def take(self, event: Event, now: float) -> list[Change]:
        if event.type == REPEAT:
            return [(event.key, True)]
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._plug_in(event.device_index)
            return []
        pad = event.instance_id
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._pads = [other for other in self._pads if other.attached()]
            return [(self._held.pop(source), False) for source in tuple(self._held) if source[0] == pad]
        if event.type != pygame.CONTROLLERAXISMOTION:
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            return self._set((pad, event.button), BUTTONS.get(event.button), down, now)
        changes = []
        for push in ((event.axis, -1), (event.axis, 1)):
            needed = RELEASED if (pad, push) in self._held else PUSHED
            changes += self._set((pad, push), PUSHES.get(push), event.value * push[1] > needed, now)
        return changes

    def repeats(self, now: float) -> list[Event]:
        """A direction that is kept down repeats, as a key does."""
        if not self._held or now < self._repeat_at:
            return []
        key = next(reversed(self._held.values()))
        if key.name not in (*ARROWS, "Tab", "PageUp", "PageDown"):
            return []
        self._repeat_at = now + REPEAT_INTERVAL
        return [Event(REPEAT, key=key._replace(repeat=True))]

    def _set(self, source: tuple[int, object], key: Key | None, down: bool, now: float) -> list[Change]:
        if key is None or down == (source in self._held):
            return []
        if down:
            self._held[source], self._repeat_at = key, now + REPEAT_DELAY
        else:
            del self._held[source]
        return [(key, down)]

    def _plug_in(self, index: int) -> None:
        from pygame._sdl2.controller import Controller

        with suppress(pygame.error):  # It has been pulled out again.
            self._pads.append(Controller(index))
