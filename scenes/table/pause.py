"""The menu over a table."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from coldtrail.game.core import Role
from coldtrail.scenes.kit import decor, theme
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.dialog import TITLE_FONT, Answer
from coldtrail.scenes.kit.scene import Scene
from coldtrail.scenes.kit.text import escape
from coldtrail.scenes.kit.ui import Action, Widget
from coldtrail.scenes.kit.widgets import Button
from coldtrail.scenes.shared.invite import InviteScene
from coldtrail.scenes.table import leaving
from coldtrail.scenes.table.board_view import Offer
from coldtrail.scenes.table.people import PeopleScene
from coldtrail.scenes.table.rematch import between_games
from coldtrail.sessions.session import Session
from coldtrail.words.language import tr
from coldtrail.words.problems import warning

WIDTH, HEAD, FOOT, PITCH, BUTTON_HEIGHT, PADDING = 440, 108, 26, 62, 50, 44


class PauseMenu(Scene):
    """`resigner` is `None` when there is no game to give up. It closes if that game ends."""

    overlay = True

    def __init__(
        self,
        app: App,
        session: Session,
        resigner: Role | None,
        rules: Action,
        leave: Action,
        look_back: Action | None = None,
    ) -> None:
        super().__init__(app)
        self._session, self._resigner = session, resigner
        self._rules, self._leave, self._look_back = rules, leave, look_back
        self._lay_out()

    def on_language(self) -> None:
        self._lay_out()

    def update(self, seconds: float) -> None:
        if self._resigner and not leaving.at_stake(self._session.state):
            self.close()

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
        title = tr("Menu") if self._session.state.mode.networked else tr("Paused")
        c.text(title, (self._box.centerx, self._box.y + 48), TITLE_FONT, theme.PAPER, "center")
        decor.flourish(c, (self._box.centerx, self._box.y + 82), 120)

    def _lay_out(self) -> None:
        self._offers = list(self._choices())
        self._box = FRect(0, 0, WIDTH, HEAD + PITCH * len(self._offers) + FOOT)
        self._box.center = (theme.WIDTH / 2, theme.HEIGHT / 2)

    def _choices(self) -> Iterator[Offer]:
        yield Offer("back", tr("Back to the game"), self.close, "Esc", "gold")
        yield Offer("rules", tr("Rules"), self._rules, "F1")
        if self._look_back:
            yield Offer("look-back", tr("Look back"), self._instead(self._look_back), "L")
        yield from self._online_offers()
        yield Offer("settings", tr("Settings"), self.app.go.settings)
        leave = tr("Save and leave") if self._resigner else tr("Leave the table")
        yield Offer("leave", leave, self._instead(self._leave))
        if self._resigner:
            yield from self._endings(self._resigner)

    def _online_offers(self) -> Iterator[Offer]:
        app, session, state = self.app, self._session, self._session.state
        if state.online.code or state.online.invite:
            yield Offer(
                "invite",
                tr("Invite someone"),
                self._instead(lambda: app.push(InviteScene(app, session))),
            )
        if between_games(state):
            yield Offer("lobby", tr("Lobby"), self._instead(partial(app.go.lobby, session)))
        elif state.online.lobby:
            yield Offer(
                "people", tr("Who is here"), self._instead(lambda: app.push(PeopleScene(app, session)))
            )

    def _endings(self, resigner: Role) -> Iterator[Offer]:
        app, session = self.app, self._session
        if session.state.may_claim:
            yield Offer(
                "claim", tr("Claim the game"), self._instead(partial(leaving.ask_to_claim, app, session))
            )
        if session.state.may_end:
            yield Offer("end", tr("End the game"), self._instead(partial(leaving.ask_to_end, app, session)))
        if not session.state.over:
            resign = partial(leaving.ask_to_resign, app, session, resigner)
            yield Offer("resign", tr("Resign"), self._instead(resign), style="danger")

    def _instead(self, action: Action) -> Action:
        def act() -> None:
            self.close()
            action()

        return act


class _QuitDialog(leaving.Question):
    pass


def may_close_window(app: App, session: Session) -> bool:
    """If not, the player is asked, or the game is saved first."""
    state = session.state
    if leaving.ends_the_evening(state):
        leaving.ask_to_close_table(app, session, app.quit)
        return False
    quit = partial(leaving.save_then, app, session, app.quit)
    if leaving.at_stake(state):
        _ask_before_quitting(app, session, quit)
    elif not state.saved:
        quit()
    return state.saved and not leaving.at_stake(state)


def _ask_before_quitting(app: App, session: Session, quit: Action) -> None:
    state = session.state
    if not isinstance(app.top, _QuitDialog):
        body = escape(warning(state)) or tr(
            "It is saved, and **Continue** on the title screen takes it up again."
        )
        body = f"{body}\n{leaving.cost_of_absence(state)}".strip()
        answers = leaving.play_on(), Answer(tr("Quit"), quit, "gold", "Enter")
        app.push(
            _QuitDialog(
                app,
                tr("Quit in the middle of a game?"),
                body,
                *answers,
                stands=lambda: leaving.at_stake(session.state),
            )
        )
