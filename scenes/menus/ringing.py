"""The banner that a friend's ring brings up, over any screen but a network table."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from coldtrail.scenes.kit import decor, theme
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.scene import Scene
from coldtrail.scenes.kit.stack import BaseScene
from coldtrail.scenes.kit.text import escape
from coldtrail.scenes.kit.ui import Widget
from coldtrail.scenes.kit.widgets import Button
from coldtrail.scenes.menus.meeting import MeetingScene, face_of, terms_line
from coldtrail.scenes.table.scene import TableScene
from coldtrail.sessions.online.bells import Bells, Ring
from coldtrail.words.language import tr
from coldtrail.words.players import player_name

BANNER = FRect(330, 24, 940, 108)
ACCEPT_BOX = FRect(BANNER.right - 184, BANNER.y + 29, 160, 50)
DECLINE_BOX = ACCEPT_BOX.move(-188, 0).inflate(24, 0)
WORDS_LEFT = BANNER.x + 112
LOOK_AGAIN_SECONDS = 1.0


class Doorbell:
    """It listens while the settings say so. A ring that comes while the player is busy waits its turn."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._bells = Bells(lambda: app.settings if app.running else None)
        self._bells.on_change = lambda: app.call_soon(self._look)
        self._heard: set[Ring] = set()
        self._shown: set[Ring] = set()
        self._looking_again = False

    def refresh(self) -> None:
        self._bells.refresh()

    def _look(self) -> None:
        app, rings = self._app, self._bells.state
        self._heard.intersection_update(rings)
        self._shown.intersection_update(rings)
        awaited = {scene.friend.key for scene in app.scenes if isinstance(scene, MeetingScene)}
        for ring in (ring for ring in rings if ring not in self._shown):
            if ring.friend.key in awaited:
                self._shown.add(ring)
            elif any(map(_is_busy, app.scenes)):
                self._put_off(ring)
            else:
                self._shown.add(ring)
                app.play("your-turn")
                app.cue(_headline(ring))
                app.push(RingBanner(app, self._bells, ring))

    def _put_off(self, ring: Ring) -> None:
        if ring not in self._heard:
            self._heard.add(ring)
            self._app.toast(escape(_headline(ring)))
        if not self._looking_again:
            self._looking_again = True
            self._app.after(LOOK_AGAIN_SECONDS, self._look_again)

    def _look_again(self) -> None:
        self._looking_again = False
        self._look()


class RingBanner(Scene):
    overlay = True

    def __init__(self, app: App, bells: Bells, ring: Ring) -> None:
        super().__init__(app)
        self._bells, self.ring = bells, ring
        self.guard()

    def update(self, seconds: float) -> None:
        if self.ring not in self._bells.state:
            self.close()

    def widgets(self) -> Iterator[Widget]:
        decline = partial(self._bells.decline, self.ring)
        yield Button("accept", ACCEPT_BOX, tr("Accept"), self._accept, "gold", enabled=self.listening)
        yield Button("decline", DECLINE_BOX, tr("Not now"), decline, key="Esc", enabled=self.listening)

    def draw(self, c: Canvas) -> None:
        y, room = BANNER.centery, DECLINE_BOX.x - WORDS_LEFT - 16
        decor.panel(c, BANNER, edge=theme.LAMP)
        c.draw(decor.token(face_of(self.ring.friend), 68), (BANNER.x + 60, y + 2))
        c.text(_headline(self.ring), (WORDS_LEFT, y - 15), theme.HEADING, theme.PAPER, width=room)
        c.text(terms_line(self.ring.terms), (WORDS_LEFT, y + 17), theme.BODY, theme.MUTED, width=room)

    def _accept(self) -> None:
        self.app.replace(MeetingScene(self.app, self.ring.friend))


def _is_busy(scene: BaseScene) -> bool:
    """Accepting would leave the other people, and even a banner would cost time on the clock."""
    at_a_table = isinstance(scene, TableScene) and scene.session.state.mode.networked
    return at_a_table or isinstance(scene, RingBanner | MeetingScene)


def _headline(ring: Ring) -> str:
    return tr("{name} would like to play", name=player_name(ring.friend.name))
