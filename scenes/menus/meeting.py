"""Waiting for a friend, until there is a game or a reason why not."""

from collections.abc import Iterator

from pygame import FRect

from coldtrail.net.fair.bodies import Terms
from coldtrail.net.peer.agreement import playable
from coldtrail.scenes.kit import decor, theme
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.dialog import Dialog
from coldtrail.scenes.kit.scene import Scene
from coldtrail.scenes.kit.text import escape
from coldtrail.scenes.kit.ui import Widget
from coldtrail.scenes.kit.widgets import Button
from coldtrail.scenes.shared.game_info import GAME_INFO
from coldtrail.sessions.online.hosting import TablePlan
from coldtrail.sessions.online.meeting import Meeting, usual_plan
from coldtrail.storage.friends import Friend
from coldtrail.words import friends as words
from coldtrail.words.language import tr, tr_count
from coldtrail.words.players import player_name

PANEL = FRect(450, 280, 700, 350)
STATUS_FONT = theme.Font("display", 28)
FACES = ("holmes", "watson", "smith", "lestrade", "stealthy", "goodley", "gull", "bert")


def face_of(friend: Friend) -> str:
    return FACES[friend.key[0] % len(FACES)]


def terms_line(terms: Terms) -> str:
    if not playable(terms):
        return ""
    info = GAME_INFO[terms.game]
    parts = (
        info.title,
        info.boards.get(terms.board),
        terms.head_start and tr("Head start {number}", number=terms.head_start),
        terms.clock,
        terms.pairs and tr_count("{count} game", "{count} games", 2 * terms.pairs),
    )
    return "  ·  ".join(str(part) for part in parts if part)


class MeetingScene(Scene):
    overlay = True

    def __init__(self, app: App, friend: Friend, plan: TablePlan | None = None, chosen: bool = False) -> None:
        super().__init__(app)
        self.friend, self._plan = friend, plan or usual_plan(friend, app.settings)
        self._meeting = Meeting(friend, self._plan, chosen)
        self._meeting.on_change = app.wake
        self.state = self._meeting.state
        self._seated = False

    def update(self, seconds: float) -> None:
        self.state = state = self._meeting.state
        if state.session:
            self._seated = True
            self.app.cue(tr("The game has begun"))
            self.app.go.table(state.session)
        elif state.failure:
            self.close()
            self.app.push(Dialog(self.app, tr("No game this time"), escape(words.why_not_met(state))))

    def on_exit(self) -> None:
        self._meeting.cancel()
        if self._meeting.state.session and not self._seated:
            self._meeting.state.session.close()

    def widgets(self) -> Iterator[Widget]:
        box = (PANEL.centerx - 90, PANEL.bottom - 84, 180, 50)
        yield Button("cancel", box, tr("Cancel"), self.close, key="Esc")

    def draw(self, c: Canvas) -> None:
        x, y, room = PANEL.centerx, PANEL.y, PANEL.w - 60
        decor.panel(c, PANEL, edge=theme.faded(theme.BRASS, 0.8))
        c.draw(decor.token(face_of(self.friend), 112), (x, y + 4))
        status = words.how_far(player_name(self.friend.name), self.state)
        c.text(status, (x, y + 100), STATUS_FONT, theme.PAPER, "center", width=room)
        decor.flourish(c, (x, y + 134), 120)
        c.text(terms_line(self._plan.terms), (x, y + 168), theme.LABEL, theme.PAPER, "center", width=room)
        if self.state.met:
            return
        obstacle = escape(words.obstacle(self.state))
        note = obstacle or tr("The game begins when they choose **Play again** too, or accept your ring.")
        colour = theme.ALERT if obstacle else theme.MUTED
        c.rich(note, (x, y + 218), theme.BODY, colour, "center", width=room, height=56)
