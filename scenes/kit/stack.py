"""What the loop asks of a scene, and the order in which scenes lie."""

from collections.abc import Iterable, Sequence
from itertools import dropwhile

from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.keys import Key
from coldtrail.scenes.kit.motion import Timeline
from coldtrail.scenes.kit.sound import Track
from coldtrail.scenes.kit.theme import Point
from coldtrail.scenes.kit.ui import Ui, Widget


class BaseScene:
    """The half of a `Scene` that needs no app."""

    overlay = False  # Shown over the scene beneath, which is dimmed and gets no input.
    ambient = False  # Moves by `app.ambient`, a clock that rests when the player does.
    harmless = False  # Nothing here is for keeps, so a press that skips an animation also acts.
    shows_rematches = False  # An offer to play again needs no toast over it.
    music: Track | None = None  # With none, that of the scene beneath plays on.

    def __init__(self) -> None:
        self.ui = Ui()
        self.timeline = Timeline()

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

    def on_close_request(self) -> bool:
        """The player is closing the window. False keeps it open, to ask first and then `app.quit()`."""
        return True

    def on_show(self) -> None:
        """It has come to the top of the stack, for the first time or again."""

    def on_language(self) -> None:
        """The player has chosen another: put anew whatever words were kept."""

    def on_exit(self) -> None:
        """It has left the stack for good, or the app is ending: close what it opened."""

    def close(self) -> None:
        """Leave the stack."""


def visible(scenes: Sequence[BaseScene]) -> Sequence[BaseScene]:
    """The topmost whole screen, and the overlays on it."""
    ground = len(scenes) - 1
    while ground > 0 and scenes[ground].overlay:
        ground -= 1
    return scenes[ground:]


def without(scenes: Sequence[BaseScene], scene: BaseScene) -> list[BaseScene]:
    """A whole screen takes the overlays on it along."""
    place = scenes.index(scene)
    above = dropwhile(lambda other: other.overlay and not scene.overlay, scenes[place + 1 :])
    return [*scenes[:place], *above]
