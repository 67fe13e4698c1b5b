"""Turns the mouse and keyboard's events into calls on the top scene."""

from collections.abc import Callable
from weakref import ref

import pygame
from pygame import Event, Rect, Vector2

from scenes.kit.display import Display
from scenes.kit.scene import Scene
from scenes.kit.ui import Key

DOUBLE_CLICK_SECONDS, DOUBLE_CLICK_REACH = 0.4, 6
REPEAT_DELAY_MS, REPEAT_INTERVAL_MS = 400, 40
SKIP_KEYS = ("Space", "Enter")


class Inputs:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._keys_down: set[int] = set()
        self._last_click: tuple[float, Vector2, int] = (-1, Vector2(), 0)
        self._clicked: Callable[[], Scene | None] = lambda: None
        self._typing = False
        self._muted = False
        pygame.key.set_repeat(REPEAT_DELAY_MS, REPEAT_INTERVAL_MS)
        pygame.key.stop_text_input()

    def send(self, event: Event, scene: Scene, now: float) -> bool:
        """True if the scene may have changed."""
        ui = scene.ui
        match event.type:
            case pygame.MOUSEMOTION:
                return ui.on_move(self._display.to_layout(event.pos))
            case pygame.WINDOWLEAVE:
                return ui.on_move(None)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._press(scene, self._display.to_layout(event.pos), now)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                ui.on_right_click(self._display.to_layout(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                ui.on_release(self._display.to_layout(event.pos))
            case pygame.MOUSEWHEEL:
                ui.on_wheel(event.precise_y)
            case pygame.KEYDOWN:
                self._key(scene, Key.of(event.key, event.mod, repeat=event.key in self._keys_down))
                self._keys_down.add(event.key)
            case pygame.KEYUP:
                self._keys_down.discard(event.key)
                self._muted = False
                ui.on_key_up(Key.of(event.key, event.mod, repeat=False))
            case pygame.TEXTINPUT | pygame.TEXTEDITING if ui.focus and not self._muted:
                ui.focus.on_text(event.text, composing=event.type == pygame.TEXTEDITING)
            case pygame.WINDOWFOCUSLOST:
                self._keys_down.clear()
                ui.let_go()
            case _:
                return False
        return True

    def follow_focus(self, scene: Scene) -> None:
        """Run the input method only in a text field, so that it leaves shortcuts alone."""
        field = scene.ui.focus if scene.ui.typing else None
        if field:
            field.rescale(self._display.screen.scale)
            corner, far = (self._display.to_window(p) for p in (field.box.topleft, field.box.bottomright))
            pygame.key.set_text_input_rect(Rect(corner, Vector2(far) - corner))
        if field and not self._typing:
            pygame.key.start_text_input()
        elif self._typing and not field:
            pygame.key.stop_text_input()
        self._typing = field is not None

    def _press(self, scene: Scene, point: tuple[float, float], now: float) -> None:
        then, where, clicks = self._last_click
        again = now - then < DOUBLE_CLICK_SECONDS and where.distance_to(point) < DOUBLE_CLICK_REACH
        self._last_click = (now, Vector2(point), clicks + 1 if again else 1)
        clicked, self._clicked = self._clicked, ref(scene)
        if again and clicked() is not scene:
            return  # The second half of a double click that opened this scene.
        # The click lands on what the player saw, not on what skipping ahead brings up.
        scene.timeline.skip()
        if not scene.ui.on_press(point, self._last_click[2]):
            scene.on_click(point)

    def _key(self, scene: Scene, key: Key) -> None:
        ui, was_typing = scene.ui, scene.ui.typing
        if key.name in SKIP_KEYS and not was_typing and not key.repeat:
            scene.timeline.skip()
        if not ui.on_key(key) and not (key.repeat and key.name == "Esc") and not scene.on_key(key):
            ui.navigate(key)
        # A letter that opens a text field is not typed into it.
        self._muted = ui.typing and not was_typing
