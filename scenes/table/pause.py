"""The menu over a table, and the questions asked before leaving one."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.core import Role
from net.play.session import Session
from net.play.snapshot import Snapshot
from scenes.kit import decor, theme
from scenes.kit.app import App
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import TITLE_FONT, Answer, Dialog
from scenes.kit.scene import Scene
from scenes.kit.text import escape
from scenes.kit.ui import Action, Widget
from scenes.kit.widgets import Button
from scenes.menus.settings import SettingsScene
from scenes.table.stage import Offer

WIDTH, HEAD, FOOT, PITCH, BUTTON_HEIGHT, PADDING = 440, 108, 26, 66, 52, 44


class PauseMenu(Scene):
    """`resigner` is `None` when there is no game to give up."""

    overlay = True

    def __init__(
        self, app: App, session: Session, resigner: Role | None, rules: Action, leave: Action
    ) -> None:
        super().__init__(app)
        self._session = session
        self._offers = [
            Offer("back", "Back to the game", self.close, "Esc", "gold"),
            Offer("rules", "Rules", rules, "F1"),
            Offer("settings", "Settings", lambda: app.push(SettingsScene(app))),
            Offer("leave", "Save and leave" if resigner else "Leave the table", leave),
        ]
        if resigner:
            self._offers.append(
                Offer("resign", "Resign", partial(self._ask_to_resign, resigner), style="danger")
            )
        self._box = FRect(0, 0, WIDTH, HEAD + PITCH * len(self._offers) + FOOT)
        self._box.center = (theme.WIDTH / 2, theme.HEIGHT / 2)

    def widgets(self) -> Iterator[Widget]:
        for place, offer in enumerate(self._offers):
            box = (
                self._box.x + PADDING,
                self._box.y + HEAD + PITCH * place,
                WIDTH - 2 * PADDING,
                BUTTON_HEIGHT,
            )
            yield Button(offer.id, box, offer.label, offer.action, offer.style, key=offer.key)

    def draw(self, c: Canvas) -> None:
        decor.panel(c, self._box, edge=theme.faded(theme.BRASS, 0.8))
        title = "Menu" if self._session.state.mode.networked else "Paused"
        c.text(title, (self._box.centerx, self._box.y + 48), TITLE_FONT, theme.PAPER, "center")
        decor.flourish(c, (self._box.centerx, self._box.y + 82), 120)

    def _ask_to_resign(self, role: Role) -> None:
        self.close()
        winner = escape(self._session.state.names[role.other])
        resign = Answer("Resign", partial(self._session.resign, role), "danger")
        body = f"**{winner}** wins this game, and both players' secrets are shown."
        self.app.push(Dialog(self.app, "Resign?", body, Answer("Play on", key="Esc"), resign, guarded=True))


class _QuitDialog(Dialog):
    pass


def ask_before_quitting(app: App, state: Snapshot) -> None:
    if not isinstance(app.top, _QuitDialog):
        body = escape(state.warning) or "It is saved, and **Continue** on the title screen takes it up again."
        answers = Answer("Play on", key="Esc"), Answer("Quit", app.quit, "gold", "Enter")
        app.push(_QuitDialog(app, "Quit in the middle of a game?", body, *answers))
