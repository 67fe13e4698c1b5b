"""Hides the table while two players swap seats."""

from collections.abc import Iterator

from pygame import FRect, mouse

from coldtrail.game.core import Role
from coldtrail.scenes.kit import decor, shapes, theme
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.scene import Scene
from coldtrail.scenes.kit.sprite import art
from coldtrail.scenes.kit.text import escape
from coldtrail.scenes.kit.theme import Font
from coldtrail.scenes.kit.ui import Action, Widget
from coldtrail.scenes.kit.widgets import Button
from coldtrail.scenes.table import bars
from coldtrail.sessions.snapshot import Snapshot
from coldtrail.words.games import wording
from coldtrail.words.language import tr
from coldtrail.words.players import player_names

MIDDLE = theme.WIDTH / 2
READY = FRect(MIDDLE - 170, 690, 340, 58)
FOLDS = ("#2A0810", "#6A1620", "#8A2229", "#4A0E17")
FOLD_WIDTH, VALANCE = 100, 46


class Curtain(Scene):
    def __init__(
        self, app: App, state: Snapshot, role: Role, portrait: str, ready: Action, menu: Action
    ) -> None:
        super().__init__(app)
        self._state, self._role, self._portrait = state, role, portrait
        self._ready, self._menu = ready, menu
        # The click that drew the curtain may have been a double one.
        self.guard()

    @property
    def settled(self) -> bool:
        return self.listening

    def on_show(self) -> None:
        # Left where it was, the pointer would show the next player which card was clicked last.
        self.ui.mouse = READY.center
        if self.app.focused:
            mouse.set_pos(self.app.display.to_window(READY.center))

    def widgets(self) -> Iterator[Widget]:
        yield Button(
            "ready", READY, tr("Show my cards"), self._lift, "gold", key="Enter", enabled=self.listening
        )
        yield Button("menu", bars.MENU, "", self._menu, "link", key="Esc", hint=False, icon="menu")

    def draw(self, c: Canvas) -> None:
        names, role = player_names(self._state), self._role
        c.layer(_paint_velvet)
        c.draw(decor.token(self._portrait, 250).shadowed(14, 8), (MIDDLE, 300))
        c.draw(art("wax-seal", 84), (MIDDLE + 98, 392))
        c.text(
            tr("{role}'s turn", role=wording(self._state.rules.name).subject(role)),
            (MIDDLE, 482),
            Font("bold", 17, 3),
            theme.BRASS,
            "center",
        )
        c.text(names[role], (MIDDLE, 540), Font("display", 64), theme.PAPER, "center", width=1200)
        decor.flourish(c, (MIDDLE, 594), 200)
        c.rich(
            tr("**{name}**, look away until it is your turn.", name=escape(names[role.other])),
            (MIDDLE, 634),
            theme.PROMPT,
            anchor="center",
        )

    def _lift(self) -> None:
        self._ready()
        self.close()


def _paint_velvet(c: Canvas) -> None:
    fold = shapes.gradient((FOLD_WIDTH + 1, theme.HEIGHT), *FOLDS, FOLDS[0], across=True)
    for x in range(0, theme.WIDTH, FOLD_WIDTH):
        c.draw(fold, (x, 0), "topleft")
    c.draw(shapes.radial((2600, 1900), "#04060E20", "#04060EE8"), (MIDDLE, 400))
    c.glow((MIDDLE, 300), 420, theme.LAMP, 0.25)
    for x in range(0, theme.WIDTH + 1, FOLD_WIDTH):
        c.circle((x, VALANCE - 22), FOLD_WIDTH / 2 + 2, FOLDS[0], theme.faded(theme.BRASS, 0.7), 3)
    c.rect((0, 0, theme.WIDTH, VALANCE), ("#16040A", FOLDS[0]))
