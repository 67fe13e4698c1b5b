"""The controls that hold no state of their own, so a scene builds them afresh whenever it is asked."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, Literal, TypeVar

from pygame import FRect, Vector2

from coldtrail.scenes.kit import gamepad, shapes, sound, theme
from coldtrail.scenes.kit.canvas import Canvas, compose
from coldtrail.scenes.kit.dragging import Draggable
from coldtrail.scenes.kit.icons import icon
from coldtrail.scenes.kit.keys import Key, on_the_cap
from coldtrail.scenes.kit.sprite import Sprite
from coldtrail.scenes.kit.text import font_for_line, text_width
from coldtrail.scenes.kit.theme import Box, Colour, Font, Point, Size, faded, mix
from coldtrail.scenes.kit.ui import Action, Ui, Widget, focus_ring
from coldtrail.words.language import tr

Style = Literal["gold", "plain", "link", "danger"]
Value = TypeVar("Value")

RADIUS, GLOW_ROOM, SHADOW_ROOM = 10, 28, 5
KEY_FONT = Font("medium", 13)
GOLD = ("#FFE08E", "#E9A93A")
# Top, bottom, edge and lettering.
LOOKS: dict[Style, tuple[Colour, Colour, Colour, Colour]] = {
    "gold": (*GOLD, "#FFF0BC", "#2A1A08"),
    "plain": ("#33436F", "#222E52", "#52659A", theme.PAPER),
    "danger": ("#D8503C", "#9C2A20", "#F08F7C", "#FFF4E4"),
}
SIDEWAYS = {"Left": -1, "Right": 1}


class Hotspot(Widget):
    """A card, hex or cell that the scene draws itself, reading `ui.hover(id)` and `ui.pointed`.

    `shape` is "round", or the corners of a polygon; `ring=False` leaves showing the focus to the scene.
    A `harmless` one acts even on a click that comes during an animation, or hard on the heels of one.
    """

    def __init__(
        self,
        id: str,
        box: Box,
        on_click: Action | None = None,
        *,
        on_alternate: Action | None = None,
        on_hold: Callable[[bool], object] | None = None,
        shape: Literal["box", "round"] | Sequence[Point] = "box",
        key: str = "",
        enabled: bool = True,
        focusable: bool = True,
        ring: bool = True,
        harmless: bool = False,
        draggable: Draggable | None = None,
    ) -> None:
        super().__init__(id, box, enabled=enabled, key=key)
        self.on_click, self.on_alternate, self.on_hold = on_click, on_alternate, on_hold
        self.shape, self.focusable, self.ring = shape, focusable, ring
        self.harmless |= harmless
        self.draggable = draggable

    def contains(self, point: Point) -> bool:
        if not self.box.collidepoint(point):
            return False
        if isinstance(self.shape, str):
            return self.shape == "box" or Vector2(point).distance_to(self.box.center) <= self.box.w / 2
        spokes = [Vector2(corner) - point for corner in self.shape]
        return len({spokes[i - 1].cross(spoke) > 0 for i, spoke in enumerate(spokes)}) == 1

    def draw_focus(self, c: Canvas) -> None:
        if self.ring and isinstance(self.shape, str):
            focus_ring(c, self.box, self.box.w if self.shape == "round" else 12)
        elif self.ring and not isinstance(self.shape, str):
            c.polygon(self.shape, None, theme.INK, 6.5)
            c.polygon(self.shape, None, theme.WHITE, 3.5)

    def activate(self) -> None:
        if self.on_click:
            self.on_click()

    def alternate(self) -> None:
        if self.on_alternate:
            self.on_alternate()

    def hold(self, down: bool) -> None:
        if self.on_hold:
            self.on_hold(down)


class Button(Hotspot):
    """`key` presses it from anywhere and is shown on it, unless `hint` is off. `icon` is from `icons`."""

    keeps_enter = True

    def __init__(
        self,
        id: str,
        box: Box,
        label: str,
        on_click: Action | None,
        style: Style = "plain",
        *,
        key: str = "",
        hint: bool = True,
        icon: str = "",
        enabled: bool = True,
        on_hold: Callable[[bool], object] | None = None,
        font: Font = theme.BUTTON,
        harmless: bool = False,
    ) -> None:
        super().__init__(id, box, on_click, on_hold=on_hold, key=key, enabled=enabled, harmless=harmless)
        self.label, self.style = label, style
        self._icon, self._hint = icon, key if hint else ""
        self.shelved = False
        """Whether start-up waits for it. See `Sprite.shelved`."""
        self._font = font._replace(face="medium") if style == "link" else font

    def draw(self, c: Canvas, ui: Ui) -> None:
        c.repeat(self._paint, ui, ui.look)

    def _paint(self, c: Canvas, ui: Ui, _look: int) -> None:
        hover = ui.hover(self.id)
        at = (self.box.centerx, self.box.centery + 3 * ui.pressed(self.id) - 2 * hover)
        if not self.enabled:
            c.draw(self._face(ui, "link" if self.style == "link" else "plain", lit=False), at, alpha=0.4)
            return
        if hover < 1:
            c.draw(self._face(ui, self.style, lit=False), at)
        if hover:
            c.draw(self._face(ui, self.style, lit=True), at, alpha=hover)

    def _face(self, ui: Ui, style: Style, lit: bool) -> Sprite:
        size, cap = self.box.size, gamepad.CAPS.get(self._hint, "") if ui.gamepad else on_the_cap(self._hint)
        margin = GLOW_ROOM if style == "gold" else SHADOW_ROOM
        face = compose(
            size, _paint_button, size, style, lit, self.label, self._icon, cap, self._font, margin=margin
        )
        return face.shelved(f"button-{self.id}-{style}") if self.shelved and not lit else face


def button_width(label: str, key: str = "", font: Font = theme.BUTTON) -> float:
    """Room enough for a label and its key."""
    return round(text_width(label, font) + (_key_width(on_the_cap(key)) + 10 if key else 0) + 48)


def key_cap(c: Canvas, key: str, centre: Point, colour: Colour = theme.MUTED) -> None:
    width = _key_width(key)
    c.rect((centre[0] - width / 2, centre[1] - 10, width, 20), None, 5, faded(colour, 0.6), 1.2)
    c.text(key, centre, KEY_FONT, colour, "center")


def _key_width(key: str) -> float:
    return max(20, round(text_width(key, KEY_FONT) + 14))


def _paint_button(
    c: Canvas, size: Size, style: Style, lit: bool, label: str, sign: str, key: str, font: Font
) -> None:
    w, h = size
    if style == "link":
        ink = theme.LAMP if lit else "#C3CFEA"
    else:
        top, bottom, edge, ink = LOOKS[style]
        light = 0.14 if lit else 0
        fill = (mix(top, theme.WHITE, light), mix(bottom, theme.WHITE, light))
        face = shapes.box(size, fill, RADIUS, mix(edge, theme.WHITE, 2 * light), 1.5)
        if style == "gold":
            c.draw(face.blurred(faded("#FF9F2E", 0.5), 13), (w / 2, h / 2))
        c.rect((0, 3, w, h), mix(bottom, theme.BLACK, 0.6), RADIUS)
        c.draw(face, (w / 2, h / 2))
    sign_room = (font.size + (8 if label else 0)) if sign else 0
    key_room = _key_width(key) + 10 if key else 0
    room = max(1, w - sign_room - key_room - (0 if style == "link" else 16))
    if text_width(label, font_for_line(label, font, room)) > room:  # The words matter more than the key.
        key, key_room, room = "", 0, room + key_room
    x = (w - sign_room - min(room, text_width(label, font_for_line(label, font, room))) - key_room) / 2
    if sign:
        c.draw(icon(sign, font.size, ink), (x, h / 2), "midleft")
    words = c.text(label, (x + sign_room, h / 2), font, ink, width=room)
    if key:
        key_cap(c, key, (words.right + 5 + key_room / 2, h / 2), mix(ink, "#808080", 0.3))


class Choice(Widget, Generic[Value]):
    """A row of options, one of them chosen. Left and Right change it."""

    def __init__(
        self,
        id: str,
        box: Box,
        options: Mapping[Value, str],
        value: Value,
        on_change: Callable[[Value], object],
    ) -> None:
        super().__init__(id, box)
        self.options, self.value, self.on_change = options, value, on_change
        self.harmless = True

    def segment(self, value: Value) -> FRect:
        width = self.box.w / len(self.options)
        return FRect(self.box.x + width * list(self.options).index(value), self.box.y, width, self.box.h)

    def draw(self, c: Canvas, ui: Ui) -> None:
        c.rect(self.box, theme.NIGHT, RADIUS, theme.EDGE, 1.5)
        for value, label in self.options.items():
            segment, chosen = self.segment(value).inflate(-8, -8), value == self.value
            if chosen:
                c.rect(segment, (theme.PAPER, "#E2D0A4"), RADIUS - 3)
            elif ui.mouse is not None and segment.collidepoint(ui.mouse):
                c.rect(segment, theme.EDGE, RADIUS - 3, alpha=0.7 * ui.hover(self.id))
            font, colour = (theme.BUTTON, theme.INK) if chosen else (theme.LABEL, theme.MUTED)
            c.text(label, segment.center, font, colour, "center", width=segment.w - 8)

    def press(self, point: Point, clicks: int) -> None:
        self._choose(int((point[0] - self.box.x) / self.box.w * len(self.options)))

    def on_key(self, key: Key) -> bool:
        values = list(self.options)
        place = values.index(self.value) if self.value in values else 0
        if key.name == "Space":
            self._choose((place + 1) % len(values))
        elif key.name in SIDEWAYS:
            self._choose(place + SIDEWAYS[key.name])
        return key.name == "Space" or key.name in SIDEWAYS

    def _choose(self, place: int) -> None:
        value = list(self.options)[max(0, min(place, len(self.options) - 1))]
        if value != self.value:
            sound.play("click")
            self.on_change(value)


class Toggle(Widget):
    """A label with a switch at the right of its box."""

    def __init__(
        self, id: str, box: Box, label: str, value: bool, on_change: Callable[[bool], object], note: str = ""
    ) -> None:
        super().__init__(id, box)
        self.label, self.value, self.on_change, self.note = label, value, on_change, note

    def draw(self, c: Canvas, ui: Ui) -> None:
        track = self._track
        state = tr("On") if self.value else tr("Off")
        right = c.text(state, (track.x - 12, track.centery), theme.BODY, theme.MUTED, "midright").left
        (x, y), room = self.box.midleft, round(right - self.box.x - 12)
        c.text(self.label, (x, y - 11 if self.note else y), theme.LABEL, theme.PAPER, width=room)
        c.text(self.note, (x, y + 13), theme.SMALL, theme.MUTED, width=room)
        self._draw_switch(c, ui)

    @property
    def _track(self) -> FRect:
        return FRect(self.box.right - 58, self.box.centery - 15, 58, 30)

    def _draw_switch(self, c: Canvas, ui: Ui) -> None:
        track = self._track
        c.rect(track, GOLD if self.value else theme.NIGHT, 15, theme.LAMP if self.value else "#52659A", 1.5)
        c.rect(track, faded(theme.WHITE, 0.15), 15, alpha=ui.hover(self.id))
        slide = 14 * (1 - ui.pressed(self.id) / 2)
        knob = (track.centerx + (slide if self.value else -slide), track.centery)
        c.circle(knob, 11, theme.INK if self.value else theme.MUTED)
        if self.value:
            c.draw(icon("tick", 14, theme.LAMP), knob)

    def draw_focus(self, c: Canvas) -> None:
        focus_ring(c, self.box.inflate(12, 0), 14)

    def activate(self) -> None:
        sound.play("click")
        self.on_change(not self.value)


class Switch(Toggle):
    """A toggle for a small place: one word, close by its switch."""

    def __init__(
        self, id: str, box: Box, label: str, value: bool, on_change: Callable[[bool], object], key: str = ""
    ) -> None:
        super().__init__(id, box, label, value, on_change)
        self.key, self.harmless = key, True

    def draw(self, c: Canvas, ui: Ui) -> None:
        x, y = self._track.move(-8, 0).midleft
        c.text(self.label, (x, y), theme.LABEL, theme.LAMP, "midright", width=x - self.box.x)
        self._draw_switch(c, ui)


class Slider(Widget):
    """A value from 0 to 1, in `steps` equal steps."""

    def __init__(
        self, id: str, box: Box, value: float, on_change: Callable[[float], object], steps: int = 20
    ) -> None:
        super().__init__(id, box)
        self.value, self.on_change, self.steps = value, on_change, max(1, steps)
        self.harmless = True
        self._track = FRect(self.box.x + 12, self.box.centery - 4, self.box.w - 24, 8)

    def draw(self, c: Canvas, ui: Ui) -> None:
        track = self._track
        c.rect(track, theme.NIGHT, 4, theme.EDGE, 1.5)
        with c.clipped((track.x, track.y - 1, track.w * self.value, track.h + 2)):
            c.rect(track, GOLD, 4)
        knob = shapes.disc(11, theme.PAPER, theme.INK, 2)
        c.draw(knob, (track.x + track.w * self.value, track.centery), zoom=1 + 0.15 * ui.hover(self.id))

    def press(self, point: Point, clicks: int) -> None:
        self.drag(point)

    def drag(self, point: Point) -> None:
        self._set((point[0] - self._track.x) / self._track.w)

    def on_key(self, key: Key) -> bool:
        goals = {name: self.value + way / self.steps for name, way in SIDEWAYS.items()} | {
            "Home": 0,
            "End": 1,
        }
        if key.name in goals:
            self._set(goals[key.name])
        return key.name in goals

    def _set(self, share: float) -> None:
        value = round(min(1, max(0, share)) * self.steps) / self.steps
        if value != self.value:
            self.on_change(value)
