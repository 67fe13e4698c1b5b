"""A scene's controls: which is hovered, pressed and focused, and where each input goes.

Tab and the arrow keys move the focus. Space presses what is focused. Enter does too, except that from
a card, hex or other hotspot it presses the button marked Enter, if there is one.
"""

import re
from collections.abc import Callable, Iterable
from typing import ClassVar

from pygame import FRect, Vector2

from coldtrail.scenes.kit import sound, theme
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.compass import neighbour
from coldtrail.scenes.kit.dragging import Carry, Draggable
from coldtrail.scenes.kit.keys import ARROWS, PRESSING, Key
from coldtrail.scenes.kit.motion import out_cubic
from coldtrail.scenes.kit.theme import Box, Point

HOVER_SECONDS, PRESS_SECONDS = 0.11, 0.06
HARMLESS_KEYS = re.compile(r"Esc|F\d+")
Action = Callable[[], object]


class Widget:
    """A control, known by an `id` that stays the same when it is rebuilt."""

    keeps_enter: ClassVar[bool] = False
    takes_text: ClassVar[bool] = False

    def __init__(self, id: str, box: Box, *, enabled: bool = True, key: str = "") -> None:
        self.id = id
        self.box = FRect(box)
        self.enabled = enabled
        self.focusable = True
        self.key = key
        self.harmless = bool(HARMLESS_KEYS.fullmatch(key))  # A stray press on it costs nothing.
        self.draggable: Draggable | None = None

    def contains(self, point: Point) -> bool:
        return self.box.collidepoint(point)

    def draw(self, c: Canvas, ui: "Ui") -> None: ...

    def draw_focus(self, c: Canvas) -> None:
        focus_ring(c, self.box, 14)

    def activate(self) -> None:
        """Clicked, or pressed from the keyboard."""

    def alternate(self) -> None:
        """Right-clicked, or pressed with Shift."""

    def hold(self, down: bool) -> None:
        """The mouse button or key went down on it, or came up again."""

    def press(self, point: Point, clicks: int) -> None: ...

    def drag(self, point: Point) -> None: ...

    def wheel(self, notches: float) -> bool:
        return False

    def on_key(self, key: Key) -> bool:
        """Offered each key first while focused. True uses it up."""
        return False

    def on_text(self, text: str, composing: bool) -> None: ...

    def rescale(self, scale: float) -> None:
        """Told the scale while it takes text, since letters are not equally wide at every size."""


def focus_ring(c: Canvas, box: FRect, radius: float) -> None:
    """White inside ink, so that it shows on paper, on night and without colour."""
    c.rect(box.inflate(13, 13), None, radius + 2, theme.INK, 5.5)
    c.rect(box.inflate(10, 10), None, radius, theme.WHITE, 2.5)


class Ui:
    def __init__(self) -> None:
        self.widgets: dict[str, Widget] = {}
        self.mouse: Point | None = None
        self.hovered: str | None = None
        self.focused: str | None = None
        self.keyboard = False  # Whether the keys, not the mouse, last steered.
        self.gamepad = False  # Whether those keys were a gamepad's.
        self.edition = 0  # Counts the rebuilds: while it stands, nothing but tweens and hovers has changed.
        self.look = 0  # Counts the rebuilds and the steps of a hover: while it stands, only tweens move.
        self.is_form = False  # In a form, Esc leaves the scene; elsewhere it first leaves a text field.
        self._painted: list[Widget] = []
        self._held: Widget | None = None
        self._held_by = ""
        self._carry: Carry | None = None
        self._hovers: dict[str, float] = {}
        self._presses: dict[str, float] = {}
        self._focus_place = Vector2()

    @property
    def pointed(self) -> str | None:
        """What the player is considering: under the mouse, or focused from the keyboard."""
        if self._carry and self._carry.in_hand:
            return self._carry.landing.id if self._carry.landing else None
        return self.focused if self.keyboard else self.hovered

    @property
    def carried(self) -> str | None:
        """The widget whose piece is in the air, which the scene must leave undrawn."""
        return self._carry.id if self._carry and self._carry.lifted and not self._carry.over else None

    @property
    def focus(self) -> Widget | None:
        return self.widgets.get(self.focused or "")

    @property
    def typing(self) -> bool:
        return bool(self.focus and self.focus.takes_text)

    def hover(self, id: str) -> float:
        """Eases from 0 to 1 while that widget is pointed at."""
        return out_cubic(self._hovers[id]) if id in self._hovers else 0

    @property
    def hovering(self) -> Iterable[str]:
        """The widgets whose `hover` is not yet back at 0."""
        return self._hovers

    def pressed(self, id: str) -> float:
        return self._presses.get(id, 0)

    def rebuild(self, widgets: Iterable[Widget]) -> None:
        """Later widgets lie on top of earlier ones. A focus whose widget has gone moves to the nearest."""
        self.widgets = {widget.id: widget for widget in widgets}
        self._painted = [widget for widget in self.widgets.values() if type(widget).draw is not Widget.draw]
        self.edition += 1
        self.look += 1
        if self.focus and self.focus.enabled:
            self._focus_place = Vector2(self.focus.box.center)
        elif self.focused:
            # Never to a button: a second press of the same key would set it off.
            heirs = [w for w in self._stops() if self.keyboard and not w.keeps_enter]
            heir = min(heirs, key=lambda w: self._focus_place.distance_to(w.box.center), default=None)
            self.focused = heir.id if heir else None
        self.hovered = self._at(self.mouse)

    def take_over(self, other: "Ui") -> None:
        """Carry on from the scene that was on top."""
        self.mouse, self.keyboard, self.gamepad = other.mouse, other.keyboard, other.gamepad
        other.mouse, other.hovered, other.keyboard = None, None, False

    def advance(self, seconds: float) -> bool:
        """Ease hovers and presses. True if any moved."""
        if not (self._hovers or self._presses or self._held or self._carry or self.pointed):
            return False
        before = self._hovers, self._presses
        self._hovers = _eased(self._hovers, self.pointed, seconds / HOVER_SECONDS)
        self._presses = _eased(self._presses, self._held.id if self._held else None, seconds / PRESS_SECONDS)
        carrying = self._carry is not None and self._carry.advance(seconds)
        if self._carry and self._carry.over:
            self._carry = None
        moved = carrying or before != (self._hovers, self._presses)
        self.look += moved
        return moved

    def draw(self, c: Canvas) -> None:
        for widget in self._painted:
            widget.draw(c, self)
        if self.keyboard and self.focus:
            self.focus.draw_focus(c)

    def draw_carried(self, c: Canvas) -> None:
        if self._carry and self.carried:
            self._carry.draw(c)

    def under(self, point: Point) -> Widget | None:
        return self.widgets.get(self._at(point) or "")

    def target(self, key: Key) -> Widget | None:
        """The widget that this key would press."""
        plain = key.name and (not key.ctrl or key.name == "Z")
        shortcut = next((w for w in self.widgets.values() if plain and w.enabled and w.key == key.name), None)
        focus = self.focus
        if key.name in PRESSING and focus and self.keyboard and not focus.takes_text:
            keeps = key.name == "Space" or (focus.keeps_enter and not self.gamepad)
            return focus if keeps else shortcut or focus
        return shortcut

    def on_move(self, point: Point | None) -> bool:
        """True if that changed anything."""
        before = self.pointed
        self.mouse, self.hovered = point, self._at(point)
        self.keyboard = self.keyboard and self.hovered is None
        if point is not None and self._held and self._held_by == "mouse":
            self.widgets.get(self._held.id, self._held).drag(point)
            if self._carry:
                self._carry.follow(point)
            return True
        return before != self.pointed

    def on_press(self, point: Point, clicks: int) -> bool:
        self.let_go()
        self.on_move(point)
        self.keyboard = False
        widget = self.under(point)
        self.focused = widget.id if widget and widget.focusable else None
        if widget:
            self._hold(widget, "mouse")
            self._carry = Carry(widget.id, widget.draggable, point) if widget.draggable else None
            widget.press(point, clicks)
        return widget is not None

    def on_release(self, point: Point) -> None:
        if self._held and self._held_by == "mouse":
            held, carry = self._held, self._carry
            self._release()
            if carry and carry.drop(point, at_home=held.contains(point)):
                return
            if self._at(point) == held.id:
                self.widgets[held.id].activate()

    def on_right_click(self, point: Point) -> None:
        if not self._put_back() and (widget := self.under(point)):
            widget.alternate()

    def on_wheel(self, notches: float) -> None:
        for widget in reversed(self.widgets.values()):
            if self.mouse is not None and widget.box.collidepoint(self.mouse) and widget.wheel(notches):
                return

    def on_key(self, key: Key) -> bool:
        if self._put_back():
            return True
        focus = self.focus
        if focus and (self.keyboard or focus.takes_text or key.name in ARROWS) and focus.on_key(key):
            self.keyboard |= not focus.takes_text
            return True
        if focus and focus.takes_text and key.name == "Esc" and not self.is_form:
            self.focused = None
            return True
        target = self.target(key)
        if target is None:
            return False
        if key.shift and target is focus and key.name in PRESSING:
            target.alternate()
        elif not key.repeat or key.name in ARROWS:
            self._hold(target, key.name)
            target.activate()
        return True

    def on_key_up(self, key: Key) -> None:
        if self._held_by == key.name:
            self.let_go()

    def navigate(self, key: Key) -> None:
        stops = self._stops()
        if not stops or (key.name != "Tab" and key.name not in ARROWS):
            return
        here = self.focus if self.focus in stops else None
        if here is None:
            goal = self.widgets[self.hovered] if self.hovered else stops[-1 if key.shift else 0]
        elif key.name == "Tab":
            goal = stops[(stops.index(here) + (-1 if key.shift else 1)) % len(stops)]
        else:
            boxes = {stop.id: stop.box for stop in stops}
            goal = self.widgets[neighbour(here.box, boxes, Vector2(ARROWS[key.name])) or here.id]
        self.focused, self.keyboard = goal.id, True

    def show_focus(self) -> None:
        """Where it was, or else on the gold button, or on the first control."""
        goal = self.focus or self.target(Key("Enter")) or next(iter(self._stops()), None)
        self.focused, self.keyboard = goal.id if goal else None, True

    def let_go(self) -> None:
        self._carry = None
        self._release()

    def _put_back(self) -> bool:
        """Call off a drag, if there is one."""
        if not (self._carry and self._carry.in_hand):
            return False
        self._carry.put_back()
        self._release()
        return True

    def _release(self) -> None:
        held, self._held, self._held_by = self._held, None, ""
        if held:
            held.hold(False)

    def _hold(self, widget: Widget, by: str) -> None:
        self.let_go()
        self._held, self._held_by = widget, by
        if widget.keeps_enter and not widget.takes_text:
            sound.play("click")
        widget.hold(True)

    def _stops(self) -> list[Widget]:
        return [widget for widget in self.widgets.values() if widget.enabled and widget.focusable]

    def _at(self, point: Point | None) -> str | None:
        if point is None:
            return None
        return next((w.id for w in reversed(self.widgets.values()) if w.enabled and w.contains(point)), None)


def _eased(amounts: dict[str, float], rising: str | None, step: float) -> dict[str, float]:
    result = {id: amount - step for id, amount in amounts.items() if amount > step}
    if rising:
        result[rising] = min(1, amounts.get(rising, 0) + step)
    return result
