"""Turns the mouse, keyboard and gamepad's events into calls on the top scene."""

from collections.abc import Callable
from weakref import ref

import pygame
from pygame import Event, Rect, Vector2

from coldtrail.scenes.kit import gamepad
from coldtrail.scenes.kit.display import Display
from coldtrail.scenes.kit.field import TextField
from coldtrail.scenes.kit.guard import Guard
from coldtrail.scenes.kit.keys import Key
from coldtrail.scenes.kit.letters import ScreenKeyboard
from coldtrail.scenes.kit.stack import BaseScene
from coldtrail.scenes.kit.ui import Action, Widget

DOUBLE_CLICK_SECONDS, DOUBLE_CLICK_REACH = 0.4, 6
REPEAT_DELAY_MS, REPEAT_INTERVAL_MS = 400, 40


class Inputs:
    def __init__(
        self,
        display: Display,
        switch_fullscreen: Action = lambda: None,
        push: Callable[[BaseScene], object] = lambda _: None,
        remove: Callable[[BaseScene], object] = lambda _: None,
    ) -> None:
        self.guard, self.gamepads = Guard(), gamepad.Gamepads()
        self._display, self._switch_fullscreen = display, switch_fullscreen
        self._push, self._remove = push, remove
        self._touched = False
        self._keys_down: set[tuple[int, int]] = set()
        self._last_click: tuple[float, Vector2, int] = (-1, Vector2(), 0)
        self._clicked: Callable[[], BaseScene | None] = lambda: None
        self._field: Widget | None = None
        self._muted = False
        pygame.key.set_repeat(REPEAT_DELAY_MS, REPEAT_INTERVAL_MS)

    def send(self, event: Event, scene: BaseScene, now: float) -> bool:
        """True if the scene may have changed."""
        ui = scene.ui
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._touched, ui.gamepad = True, False
        match event.type:
            case kind if kind in gamepad.EVENTS:
                changes = self.gamepads.take(event, now)
                for key, down in changes:
                    self._pad_down(scene, key, now) if down else self._key_up(scene, key)
                return bool(changes)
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
                self._key_down(scene, self._key_of(event), now)
            case pygame.KEYUP:
                self._key_up(scene, self._key_of(event))
            case pygame.TEXTINPUT | pygame.TEXTEDITING if not self._muted:
                if field := self.guard.typist(now) or ui.focus:
                    field.on_text(event.text, composing=event.type == pygame.TEXTEDITING)
            case pygame.WINDOWFOCUSLOST:
                self._keys_down.clear()
                self._muted = False
                self._write_in(None)
                ui.let_go()
            case _:
                return False
        return True

    def surprise(self, covered: BaseScene, now: float) -> None:
        """A scene has come up that the player did not ask for."""
        if self._touched:
            ui = covered.ui
            self.guard.surprise(ui.focus if ui.typing and not ui.gamepad else None, now)

    def follow_focus(self, scene: BaseScene, now: float = 0) -> None:
        """Run the input method only in a text field, so that it leaves shortcuts alone."""
        field = self.guard.typist(now) or (scene.ui.focus if scene.ui.typing else None)
        self._write_in(field)
        if field:
            field.rescale(self._display.screen.scale)
            corner, far = (self._display.to_window(p) for p in (field.box.topleft, field.box.bottomright))
            self._display.input_method.place(Rect(corner, Vector2(far) - corner))

    def _key_down(self, scene: BaseScene, key: Key, now: float) -> None:
        ui, was_typing, self._muted = scene.ui, scene.ui.typing, False
        if key.switches_fullscreen:
            if not key.repeat:
                self._switch_fullscreen()
        elif key.alt:
            return  # The system's, as Alt+Tab is, or a letter on its way to a field.
        elif field := self.guard.typist(now):
            self._type_on(field, key, now)
        elif not self.guard.stops_key(scene, key, now):
            if not ui.on_key(key) and not (key.repeat and key.name == "Esc") and not scene.on_key(key):
                ui.navigate(key)
            # A letter that opens a text field is not typed into it.
            self._muted = ui.typing and not was_typing
        # Nor is a shortcut's, which X11 sends as text too when the layout has no Latin letters.
        self._muted |= key.ctrl

    def _key_up(self, scene: BaseScene, key: Key) -> None:
        self._muted = False
        scene.ui.on_key_up(key)

    def _pad_down(self, scene: BaseScene, key: Key, now: float) -> None:
        ui = scene.ui
        self._touched = ui.gamepad = True
        if key.name == "Space" and isinstance(ui.focus, TextField):
            ui.keyboard = True
            self._push(ScreenKeyboard(ui.focus, self._remove))
        elif key.name == "Space" and not (ui.keyboard and ui.focus) and not scene.timeline.busy:
            ui.show_focus()
        else:
            self._key_down(scene, key, now)

    def _write_in(self, field: Widget | None) -> None:
        if field is self._field:
            return
        if self._field:
            self._field.on_text("", composing=True)  # Not every input method says that it has given up.
            self._display.input_method.stop()
        if field:
            self._display.input_method.start()
        self._field = field

    def _type_on(self, field: Widget, key: Key, now: float) -> None:
        field.on_key(key)
        if key.name in ("Enter", "Esc", "Tab"):
            self.guard.stop_typing(now)
        else:
            self.guard.keep_typing(now)

    def _key_of(self, event: Event) -> Key:
        scancode, down = getattr(event, "scancode", 0), event.type == pygame.KEYDOWN
        key = Key.of(event.key, event.mod, down and (event.key, scancode) in self._keys_down, scancode)
        (self._keys_down.add if down else self._keys_down.discard)((event.key, scancode))
        return key

    def _press(self, scene: BaseScene, point: tuple[float, float], now: float) -> None:
        then, where, clicks = self._last_click
        again = now - then < DOUBLE_CLICK_SECONDS and where.distance_to(point) < DOUBLE_CLICK_REACH
        self._last_click = (now, Vector2(point), clicks + 1 if again else 1)
        clicked, self._clicked = self._clicked, ref(scene)
        if again and clicked() is not scene:
            return  # The second half of a double click that opened this scene.
        if self.guard.stops_click(scene, scene.ui.under(point), now):
            return
        if not scene.ui.on_press(point, self._last_click[2]):
            scene.on_click(point)
