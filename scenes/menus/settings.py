"""The settings, each kept as soon as it changes. They open over the title or over a game."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from net.store.settings import lan_is_forbidden
from scenes.kit import decor, theme
from scenes.kit.app import App
from scenes.kit.canvas import Canvas
from scenes.kit.scene import Scene
from scenes.kit.ui import Key, Widget
from scenes.kit.widgets import Button, Choice, Slider, Toggle
from scenes.menus import page

PANEL = FRect(440, 56, 720, 788)
LEFT, ROOM, CONTROL_WIDTH = PANEL.x + 48, PANEL.w - 96, 400
FIRST_ROW, ROW_PITCH, ROW_HEIGHT = 186, 76, 46
SPEEDS = {0.7: "Slow", 1.0: "Normal", 1.6: "Fast", 3.0: "Fastest"}
LABELS = ("Your name", "Volume", "Animation speed")
SWITCHES = {
    "reduced_motion": ("Reduced motion", "Pieces fade instead of moving."),
    "fullscreen": ("Fullscreen", "F11 switches at any time."),
    "deductions": ("Deductions", "Fugitive's case notes cross off what the clues rule out."),
    "lan": ("Tables on this network", "Announce your table, and list those of others."),
}


class SettingsScene(Scene):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.ui.is_form = True
        self._name = page.name_field(app, _control(0))

    def widgets(self) -> Iterator[Widget]:
        settings = self.app.settings
        yield self._name
        yield Slider("volume", _control(1), settings.volume, self._set_volume)
        speed = min(SPEEDS, key=lambda choice: abs(choice - settings.speed))
        yield Choice("speed", _control(2), SPEEDS, speed, partial(self._set, "speed"))
        values = {"fullscreen": self.app.display.fullscreen}
        for row, (id, (label, _)) in enumerate(SWITCHES.items(), len(LABELS)):
            yield Toggle(
                id,
                _row(row),
                label,
                values.get(id, getattr(settings, id)),
                partial(self._set, id),
                self._note(id),
            )
        done = (PANEL.centerx - 100, PANEL.bottom - 92, 200, 54)
        yield Button("done", done, "Done", self.close, "gold", key="Enter")

    def on_key(self, key: Key) -> bool:
        if key.name == "Esc":
            self.close()
        return False

    def draw(self, c: Canvas) -> None:
        decor.panel(c, PANEL, edge=theme.faded(theme.BRASS, 0.8))
        c.text("Settings", (PANEL.centerx, PANEL.y + 52), theme.TITLE, theme.PAPER, "center")
        decor.flourish(c, (PANEL.centerx, PANEL.y + 96), 150)
        for row, label in enumerate(LABELS):
            c.text(label, _row(row).midleft, theme.LABEL, theme.PAPER)
        volume = self.app.settings.volume
        c.text(
            f"{volume:.0%}" if volume else "Off",
            _control(1).move(-8, 0).midleft,
            theme.BODY,
            theme.MUTED,
            "midright",
        )
        for row in range(1, len(LABELS) + len(SWITCHES)):
            decor.rule(c, LEFT, LEFT + ROOM, _row(row).y - 15, theme.faded(theme.EDGE, 0.5))

    def _note(self, id: str) -> str:
        return (
            "Held off for now by COLDTRAIL_LAN=0." if id == "lan" and lan_is_forbidden() else SWITCHES[id][1]
        )

    def _set(self, setting: str, value: object) -> None:
        self.app.change_settings(**{setting: value})

    def _set_volume(self, volume: float) -> None:
        self._set("volume", volume)
        self.app.play("deal")


def _row(row: int) -> FRect:
    return FRect(LEFT, FIRST_ROW + row * ROW_PITCH, ROOM, ROW_HEIGHT)


def _control(row: int) -> FRect:
    return FRect(LEFT + ROOM - CONTROL_WIDTH, _row(row).y, CONTROL_WIDTH, ROW_HEIGHT)
