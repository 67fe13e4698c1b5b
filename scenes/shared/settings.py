"""The settings, each kept as soon as it changes. They open over the title or over a game."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from coldtrail.runtime.version import VERSION
from coldtrail.scenes.kit import decor, theme
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.keys import Key
from coldtrail.scenes.kit.scene import Scene
from coldtrail.scenes.kit.ui import Widget
from coldtrail.scenes.kit.widgets import Button, Choice, Slider, Toggle
from coldtrail.scenes.shared import page
from coldtrail.scenes.shared.advanced import AdvancedScene
from coldtrail.scenes.shared.languages import LanguageScene, spoken
from coldtrail.storage.settings import lan_is_forbidden
from coldtrail.words.language import mark, percent, tr

PANEL = FRect(130, 125, 1340, 650)
ROOM, CONTROL_WIDTH = 590, 380
LEFT, RIGHT = PANEL.x + 48, PANEL.right - 48 - ROOM
FIRST_ROW, ROW_PITCH, ROW_HEIGHT = PANEL.y + 142, 78, 46
FOOT = PANEL.bottom - 62
SPEEDS = {0.7: mark("Slow"), 1.0: mark("Normal"), 1.6: mark("Fast"), 3.0: mark("Fastest")}
LABELS = (mark("Your name"), mark("Volume"), mark("Music"), mark("Animation speed"), mark("Language"))
SWITCHES = {
    "reduced_motion": (mark("Reduced motion"), mark("Pieces fade instead of moving.")),
    "fullscreen": (mark("Fullscreen"), mark("F11 or Alt+Enter switches at any time.")),
    "deductions": (mark("Deductions"), mark("Fugitive's case notes cross off what the clues rule out.")),
    "rivals_speak": (mark("Rivals speak"), mark("A line now and then, on what you can both see.")),
    "lan": (mark("Tables on this network"), mark("Announce your table, and list those of others.")),
}
ROWS = 5  # In the first column.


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
        yield Slider("music", _control(2), settings.music, partial(self._set, "music"))
        speed = min(SPEEDS, key=lambda choice: abs(choice - settings.speed))
        yield Choice(
            "speed",
            _control(3),
            {each: tr(name) for each, name in SPEEDS.items()},
            speed,
            partial(self._set, "speed"),
        )
        yield Button("language", _control(4), spoken(), lambda: self.app.push(LanguageScene(self.app)))
        values = {"fullscreen": self.app.display.fullscreen}
        for row, (id, (label, _)) in enumerate(SWITCHES.items(), len(LABELS)):
            value = values.get(id, getattr(settings, id))
            yield Toggle(id, _row(row), tr(label), value, partial(self._set, id), self._note(id))
        box = (RIGHT + ROOM - 200, FOOT - 23, 200, 46)
        yield Button("advanced", box, tr("Advanced"), lambda: self.app.push(AdvancedScene(self.app)))
        yield Button(
            "done", (PANEL.centerx - 100, FOOT - 27, 200, 54), tr("Done"), self.close, "gold", key="Enter"
        )

    def on_language(self) -> None:
        self._name = page.name_field(self.app, _control(0))

    def on_key(self, key: Key) -> bool:
        if key.name == "Esc":
            self.close()
        return False

    def draw(self, c: Canvas) -> None:
        decor.panel(c, PANEL, edge=theme.faded(theme.BRASS, 0.8))
        c.text(tr("Settings"), (PANEL.centerx, PANEL.y + 52), theme.TITLE, theme.PAPER, "center")
        decor.flourish(c, (PANEL.centerx, PANEL.y + 96), 150)
        for row, label in enumerate(LABELS):
            c.text(tr(label), _row(row).midleft, theme.LABEL, theme.PAPER, width=ROOM - CONTROL_WIDTH - 12)
        for row, level in enumerate((self.app.settings.volume, self.app.settings.music), 1):
            at = _control(row).move(-8, 0).midleft
            c.text(percent(level) if level else tr("Off"), at, theme.BODY, theme.MUTED, "midright")
        for box in (_row(row) for row in range(len(LABELS) + len(SWITCHES)) if row % ROWS):
            decor.rule(c, box.left, box.right, box.y - 16, theme.faded(theme.EDGE, 0.5))
        c.text(f"Cold Trail {VERSION}", (LEFT, FOOT), theme.BODY, theme.MUTED)

    def _note(self, id: str) -> str:
        return (
            tr("Held off for now by COLDTRAIL_LAN=0.")
            if id == "lan" and lan_is_forbidden()
            else tr(SWITCHES[id][1])
        )

    def _set(self, setting: str, value: object) -> None:
        self.app.change_settings(**{setting: value})

    def _set_volume(self, volume: float) -> None:
        self._set("volume", volume)
        self.app.play("deal")


def _row(row: int) -> FRect:
    column, line = divmod(row, ROWS)
    return FRect(RIGHT if column else LEFT, FIRST_ROW + line * ROW_PITCH, ROOM, ROW_HEIGHT)


def _control(row: int) -> FRect:
    return FRect(LEFT + ROOM - CONTROL_WIDTH, _row(row).y, CONTROL_WIDTH, ROW_HEIGHT)
