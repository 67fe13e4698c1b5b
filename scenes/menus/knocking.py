"""Waiting at a host's door, until there is a table or a reason why not."""

from collections.abc import Callable, Iterator

from pygame import FRect

from net.link.failures import JoinError
from net.link.joining import Attempt
from scenes import launch
from scenes.kit import decor, theme
from scenes.kit.app import App
from scenes.kit.canvas import Canvas
from scenes.kit.scene import Scene
from scenes.kit.text import escape
from scenes.kit.ui import Widget
from scenes.kit.widgets import Button

PANEL = FRect(470, 300, 660, 300)


class KnockingScene(Scene):
    overlay = True

    def __init__(
        self, app: App, address: str, password: str, watch: bool, on_failure: Callable[[JoinError], object]
    ) -> None:
        super().__init__(app)
        self._address, self._on_failure = address, on_failure
        self._attempt = Attempt(address, app.settings.name, password, watch)
        self._attempt.on_change = app.wake
        self.state = self._attempt.state
        self._seated = False

    def update(self, seconds: float) -> None:
        self.state = state = self._attempt.state
        if state.failure:
            self.close()
            self._on_failure(state.failure)
        elif state.session:
            self._seated = True
            self.app.change_settings(recent_hosts=self.app.settings.hosts_with(self._address))
            if state.warning:
                self.app.toast(escape(state.warning), theme.ALERT)
            self.app.cue("The game has begun")
            launch.open_table(self.app, state.session)

    def on_exit(self) -> None:
        self._attempt.cancel()
        if self._attempt.state.session and not self._seated:
            self._attempt.state.session.close()

    def widgets(self) -> Iterator[Widget]:
        yield Button(
            "cancel", (PANEL.centerx - 90, PANEL.bottom - 84, 180, 50), "Cancel", self.close, key="Esc"
        )

    def draw(self, c: Canvas) -> None:
        x, state = PANEL.centerx, self.state
        decor.panel(c, PANEL, edge=theme.faded(theme.BRASS, 0.8))
        c.draw(decor.token("watson", 112), (x, PANEL.y + 4))
        c.text(
            state.status,
            (x, PANEL.y + 104),
            theme.Font("display", 28),
            theme.PAPER,
            "center",
            width=PANEL.w - 60,
        )
        decor.flourish(c, (x, PANEL.y + 138), 120)
        if state.fingerprint:
            c.rich(
                f"The host's fingerprint is **{state.fingerprint}**",
                (x, PANEL.y + 172),
                theme.BODY,
                theme.MUTED,
                "center",
            )
