"""Who won and why, what was hidden, and whether it was fair."""

from collections.abc import Iterator

from pygame import FRect

from game.core import Role
from net.play.session import Session
from net.play.snapshot import Link, Snapshot
from net.store import exports
from net.store.saves import Mode
from scenes.kit import decor, theme
from scenes.kit.app import App
from scenes.kit.canvas import Canvas
from scenes.kit.scene import Scene
from scenes.kit.text import escape
from scenes.kit.theme import Font
from scenes.kit.ui import Action, Widget
from scenes.kit.widgets import Button, Style
from scenes.table.company import opponent
from scenes.table.fair_play import draw_checks, draw_verdict
from scenes.table.replay import ReplayScene
from scenes.table.stage import SECRETS_SIZE, Offer
from scenes.table.stages import AnyStage

BOX = FRect(220, 40, 1160, 820)
LEFT, RIGHT = BOX.x + 40, BOX.right - 40
BANNER = FRect(BOX.x + 14, BOX.y + 14, BOX.w - 28, 170)
SECRETS_TOP = BANNER.bottom + 42
AUDIT_TOP = SECRETS_TOP + SECRETS_SIZE[1] + 22
VERDICT = FRect(LEFT, AUDIT_TOP + 22, 520, 186)
BUTTON_TOP, BUTTON_HEIGHT, BUTTON_GAP = BOX.bottom - 84, 52, 14
WON, LOST, UNDECIDED = "#B9781F", "#3A2F63", "#33436B"


def headline(state: Snapshot) -> str:
    if not state.over:
        return "Unfinished"
    if len(state.mine) == 1:
        return "You win" if state.over.winner in state.mine else "You lose"
    return f"{state.rules.subject(state.over.winner)} wins"


def rematch_news(state: Snapshot) -> str:
    offered = state.company.rematch_offered and state.company.link is Link.UP and state.mode is not Mode.WATCH
    return f"{opponent(state)} offers a rematch, with roles swapped." if offered else ""


class ResultScene(Scene):
    overlay = True

    def __init__(self, app: App, session: Session, stage: AnyStage, leave: Action) -> None:
        super().__init__(app)
        self._session, self._stage, self._leave = session, stage, leave
        self._state = session.state
        # A click that skips the ending must not also start a rematch.
        self.guard()

    @property
    def settled(self) -> bool:
        return self.listening

    def update(self, seconds: float) -> None:
        state = self._session.state
        if state.number == self._state.number:
            self._state = state
        elif self.app.top is self:
            self.close()

    def widgets(self) -> Iterator[Widget]:
        proof = Offer("export", "Save as proof", self._export, style="gold")
        offers = [
            Offer("leave", "Leave", self._leave),
            Offer(
                "table",
                "Table and chat" if self._state.mode.networked else "See the table",
                self.close,
                "Esc",
            ),
            proof if self._cheated else Offer("export", "Save the record", self._export),
            Offer("replay", "Replay", self._replay, "R"),
        ]
        if self._state.mode is not Mode.WATCH:
            style: Style = "plain" if self._cheated else "gold"
            offers.append(Offer("rematch", self._rematch_label(), self._session.rematch, "N", style))
        width = (RIGHT - LEFT + BUTTON_GAP) / len(offers) - BUTTON_GAP
        for place, offer in enumerate(offers):
            box = (LEFT + place * (width + BUTTON_GAP), BUTTON_TOP, width, BUTTON_HEIGHT)
            enabled = offer.id != "rematch" or self._can_rematch
            yield Button(
                offer.id, box, offer.label, offer.action, offer.style, key=offer.key, enabled=enabled
            )

    def draw(self, c: Canvas) -> None:
        state, report = self._state, self._state.report
        assert report is not None
        decor.panel(c, BOX, edge=theme.faded(theme.BRASS, 0.8))
        self._draw_banner(c)
        decor.caption(c, "The secrets", (LEFT, SECRETS_TOP - 16), RIGHT, theme.BRASS)
        with c.shifted(LEFT, SECRETS_TOP):
            revealed = report.moments[-1]
            self._stage.draw_secrets(c, revealed if revealed.secrets else state.moments[-1])
        decor.caption(c, "Fair play", (LEFT, AUDIT_TOP), RIGHT, theme.BRASS)
        draw_verdict(c, report, VERDICT)
        draw_checks(c, report.checks, (VERDICT.right + 36, VERDICT.y + 10), RIGHT - VERDICT.right - 36)
        gone = "" if state.company.link is Link.UP else f"{opponent(state)} is no longer at the table."
        c.rich(gone or rematch_news(state), (RIGHT, BUTTON_TOP - 22), colour=theme.LAMP, anchor="midright")

    @property
    def _cheated(self) -> bool:
        return bool(self._state.report and self._state.report.fault)

    @property
    def _can_rematch(self) -> bool:
        company = self._state.company
        return self.listening and company.link is Link.UP and not company.rematch_sent

    def _draw_banner(self, c: Canvas) -> None:
        state, over = self._state, self._state.over
        colour = UNDECIDED if not over else LOST if state.mine == {over.winner.other} else WON
        c.draw(decor.sunburst(BANNER.size, colour, 8, (0.1, 0.55)), BANNER.center)
        c.rect(BANNER, ("#0B112230", "#0B112290"), 8)
        portrait = self._stage.portraits[over.winner if over else Role.HIDER]
        c.draw(decor.token(portrait, 136, cleared=not over).shadowed(), (BANNER.x + 112, BANNER.centery + 6))
        left = BANNER.x + 214
        c.text(headline(state), (left, BANNER.y + 58), Font("display", 56), theme.PAPER)
        why = (
            state.rules.explain(state.moments[-1].table, over)
            if over
            else "The game was stopped before its end."
        )
        c.rich(why, (left, BANNER.y + 100), theme.PROMPT, theme.PAPER, "topleft", width=600)
        score = FRect(BANNER.right - 286, BANNER.y + 32, 264, 106)
        c.rect(score, theme.faded(theme.NIGHT, 0.72), 10)
        for place, role in enumerate(Role):
            y = score.y + 30 + 46 * place
            c.draw(decor.token(self._stage.portraits[role], 34), (score.x + 30, y))
            c.text(state.names[role], (score.x + 58, y), theme.LABEL, theme.PAPER, width=score.w - 112)
            c.text(str(state.score[role]), (score.right - 20, y), Font("bold", 28), theme.LAMP, "midright")

    def _rematch_label(self) -> str:
        company = self._state.company
        return "Offered…" if company.rematch_sent else "Accept" if company.rematch_offered else "Rematch"

    def _replay(self) -> None:
        self.app.push(ReplayScene(self.app, self._state))

    def _export(self) -> None:
        assert self._state.record is not None
        try:
            path = exports.export(
                self._state.record, f"{self._state.rules.name}-{self._state.head[:4].hex()}"
            )
        except OSError as error:
            self.app.toast(escape(f"The record cannot be saved: {error.strerror}."), theme.ALERT)
        else:
            self.app.copy(str(path))
            self.app.toast(f"Saved as {escape(str(path))}. The path is on the clipboard.", theme.GOOD)
