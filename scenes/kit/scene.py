"""One screen, or one overlay on a screen."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from scenes.kit.canvas import Canvas
from scenes.kit.motion import Timeline
from scenes.kit.theme import Point
from scenes.kit.ui import Key, Ui, Widget

if TYPE_CHECKING:
    from scenes.kit.app import App

GUARD_SECONDS = 0.6


class Scene:
    overlay = False  # Shown over the scene beneath, which is dimmed and gets no input.
    ambient = False  # Moves by `app.ambient`, a clock that rests when the player does.

    def __init__(self, app: "App") -> None:
        self.app = app
        self.ui = Ui()
        self.timeline = Timeline()
        self.listening = True

    def guard(self) -> None:
        """Stop `listening` for a moment, so that the rest of a double click cannot answer this scene."""
        self.listening = False
        self.app.after(GUARD_SECONDS, lambda: setattr(self, "listening", True))

    def widgets(self) -> Iterable[Widget]:
        """The controls as things stand, in Tab order. Asked after each input, wake-up and tween."""
        return ()

    def update(self, seconds: float) -> None:
        """Called before each frame, even while covered: the place to collect news from other threads."""

    def draw(self, c: Canvas) -> None:
        """Draw what lies under the widgets. Drawing changes no state."""

    def draw_over(self, c: Canvas) -> None:
        """Draw what lies over the widgets, such as tooltips and cards in flight."""

    @property
    def settled(self) -> bool:
        """Whether this is a frame worth a screenshot."""
        return not self.timeline.moving

    def on_key(self, key: Key) -> bool:
        """A key that no widget wanted. True keeps it from moving the focus."""
        return False

    def on_click(self, point: Point) -> None:
        """A click on no widget."""

    def on_drop(self, path: Path) -> bool:
        """A file dropped on the window. False leaves it to `app.on_drop`."""
        return False

    def on_close_request(self) -> bool:
        """The player is closing the window. False keeps it open, to ask first and then `app.quit()`."""
        return True

    def on_show(self) -> None:
        """It has come to the top of the stack, for the first time or again."""

    def on_exit(self) -> None:
        """It has left the stack for good, or the app is ending: close what it opened."""

    def close(self) -> None:
        self.app.remove(self)
