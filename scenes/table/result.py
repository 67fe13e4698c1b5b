"""Who won and how, what was hidden, where the game turned, and what to do next."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from pygame import FRect

from coldtrail.game.core import Role
from coldtrail.net.fair.verdict import Verdict
from coldtrail.scenes.kit import decor, theme
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.keys import Key
from coldtrail.scenes.kit.scene import Scene
from coldtrail.scenes.kit.theme import Font
from coldtrail.scenes.kit.ui import Action, Widget
from coldtrail.scenes.kit.widgets import Button
from coldtrail.scenes.shared import befriend
from coldtrail.scenes.shared.speech import draw_speech
from coldtrail.scenes.table import bars
from coldtrail.scenes.table.board_view import SECRETS_SIZE, AnyBoardView, Offer, Scorecard
from coldtrail.scenes.table.celebration import Confetti
from coldtrail.scenes.table.fair_play import FairPlayPanel, draw_verdict_line
from coldtrail.scenes.table.match_end import LOST, UNDECIDED, WON, MatchScene
from coldtrail.scenes.table.outcome import claimant, headline, laid_bare, reason
from coldtrail.scenes.table.rematch import NextGame, mid_match
from coldtrail.scenes.table.standing import game_number
from coldtrail.scenes.table.turning_point import TurningPoint, TurningPointRow
from coldtrail.sessions.session import Session
from coldtrail.sessions.snapshot import Snapshot
from coldtrail.words.language import tr
from coldtrail.words.players import player_names

WIDTH, PADDING, RIM = 1160, 40, 14
LEFT, RIGHT = (theme.WIDTH - WIDTH) / 2 + PADDING, (theme.WIDTH + WIDTH) / 2 - PADDING
BANNER_HEIGHT, CAPTION_ROOM, GAP, CLOSE_SIZE = 170, 42, 10, 36
WORDS_LEFT, WORDS_WIDTH, HEADLINE_FONT = 214, 530, Font("display", 56)
ASIDE = FRect(0, 0, 330, 106)
ROW_HEIGHT, NEWS_HEIGHT, LINK_WIDTH, LINK_HEIGHT = 56, 44, 170, 36
BUTTON_HEIGHT, FOOT = 52, 30


class _Places(NamedTuple):
    """A row that this game has no use for has no height."""

    panel: FRect
    banner: FRect
    secrets: FRect
    turning_point: FRect
    scorecard: FRect
    verdict: FRect
    news: FRect
    buttons: FRect


def _lay_out(state: Snapshot, scorecard: Scorecard | None, turned: bool) -> _Places:
    """Fair play gets a row only if another computer had a part in it, or it is in doubt."""
    assert state.report
    audited = state.mode.networked or state.report.verdict is not Verdict.VERIFIED
    heights = (
        SECRETS_SIZE[1],
        ROW_HEIGHT * turned,
        scorecard.height if scorecard else 0,
        ROW_HEIGHT * audited,
        NEWS_HEIGHT - 2 * GAP if state.mode.networked or mid_match(state) else 0,
        BUTTON_HEIGHT,
    )
    tops = list(accumulate((height and height + GAP for height in heights), initial=0.0))
    head = RIM + BANNER_HEIGHT + CAPTION_ROOM
    panel = FRect(0, 0, WIDTH, head + tops[-1] + FOOT).move_to(center=(theme.WIDTH / 2, theme.HEIGHT / 2))
    *rows, buttons = (
        FRect(LEFT, panel.y + head + y, RIGHT - LEFT, h) for y, h in zip(tops, heights, strict=False)
    )
    banner = FRect(panel.x + RIM, panel.y + RIM, WIDTH - 2 * RIM, BANNER_HEIGHT)
    return _Places._make((panel, banner, *rows, buttons.move(0, GAP)))


class ResultScene(Scene):
    overlay = True

    def __init__(
        self,
        app: App,
        session: Session,
        board_view: AnyBoardView,
        leave: Action,
        turned: TurningPoint | None,
        scorecard: Scorecard | None = None,
    ) -> None:
        super().__init__(app)
        self._session, self._board_view, self._leave, self._scorecard = session, board_view, leave, scorecard
        self._state, self._turned = session.state, turned
        self._next = NextGame(app, session)
        self._places = _lay_out(self._state, scorecard, bool(turned))
        self._confetti: Confetti | None = None
        # A click or key that was meant for the ending must not answer this.
        self.guard()
        if scorecard:
            scorecard.start(self.timeline)

    @property
    def settled(self) -> bool:
        return self.listening and super().settled

    def greet(self) -> None:
        """Mark the moment, the first time that this result is shown."""
        if self._state.over:
            self.app.play("lose" if self._lost else "win")
            if not self._lost:
                self._confetti = Confetti(self.timeline, self._places.banner.center)

    def update(self, seconds: float) -> None:
        if (state := self._session.state).number == self._state.number:
            self._state = state

    def widgets(self) -> Iterator[Widget]:
        places = self._places
        offers = [replace(offer, enabled=offer.enabled and self.listening) for offer in self._offers()]
        yield from bars.button_row(places.buttons, offers)
        yield from self._next.answers(self._state, places.news)
        if self._turned:
            watch = partial(self.app.go.replay, self._state, self._turned.at)
            row = TurningPointRow(places.turning_point, self._turned, self._board_view, watch)
            row.enabled = self.listening
            yield row
        if places.verdict.h:
            yield from self._verdict_buttons()
        yield from befriend.button(self._session, self._state, (RIGHT, places.secrets.y - 20))
        corner = FRect(0, 0, CLOSE_SIZE, CLOSE_SIZE).move_to(topright=places.banner.topright)
        yield Button("table", corner, "", self.close, "link", key="Esc", hint=False, icon="cross")

    def on_key(self, key: Key) -> bool:
        if key.name == "F2":
            self._open_audit()
        return key.name == "F2"

    def draw(self, c: Canvas) -> None:
        state, report, places = self._state, self._state.report, self._places
        assert report is not None
        decor.panel(c, places.panel, edge=theme.faded(theme.BRASS, 0.8))
        self._draw_banner(c)
        rule_end = RIGHT - befriend.room(self._state)
        decor.caption(c, tr("The secrets"), (LEFT, places.secrets.y - 16), rule_end, theme.BRASS)
        with c.shifted(*places.secrets.topleft):
            c.repeat(self._board_view.draw_secrets, laid_bare(state))
        if self._scorecard:
            with c.shifted(*places.scorecard.topleft):
                self._scorecard.draw(c)
        if places.verdict.h:
            c.repeat(draw_verdict_line, report, places.verdict, (LINK_WIDTH + GAP) * (1 + self._cheated))
        if state.match and not state.match.over:
            c.text(game_number(state.match), places.news.midleft, theme.STRONG, theme.PAPER)
        self._next.draw_news(c, state, places.news)

    def draw_over(self, c: Canvas) -> None:
        if self._confetti:
            self._confetti.draw(c)

    @property
    def _cheated(self) -> bool:
        return bool(self._state.report and self._state.report.fault)

    @property
    def _lost(self) -> bool:
        return bool(self._state.over and self._state.mine == {self._state.over.winner.other})

    def _offers(self) -> Iterator[Offer]:
        state, go = self._state, self.app.go
        yield Offer(
            "leave", tr("Save and leave") if mid_match(state) and state.mine else tr("Leave"), self._leave
        )
        yield Offer("replay", tr("Replay"), partial(go.replay, state), "R")
        yield Offer("share", tr("Share"), partial(go.share, state), "E")
        if state.match and state.match.over:
            yield from self._next.to_lobby(state, "plain")
            yield Offer("match", tr("The match"), self._open_match, "N", "gold")
        elif self._scorecard and self._scorecard.offers:
            yield from self._scorecard.offers
        else:
            yield from self._next.offers(state, "plain" if self._cheated else "gold")

    def _verdict_buttons(self) -> Iterator[Button]:
        row, font = self._places.verdict, theme.STRONG
        box = FRect(0, 0, LINK_WIDTH, LINK_HEIGHT).move_to(midright=(row.right - GAP, row.centery))
        if self._cheated:
            yield Button(
                "export", box, tr("Save as proof"), partial(self.app.go.share, self._state), "gold", font=font
            )
            box = box.move(-LINK_WIDTH - GAP, 0)
        yield Button("audit", box, tr("See the audit"), self._open_audit, "link", key="F2", font=font)

    def _draw_banner(self, c: Canvas) -> None:
        state, over, banner = self._state, self._state.over, self._places.banner
        colour = UNDECIDED if not over else LOST if self._lost else WON
        c.draw(decor.sunburst(banner.size, colour, 8, (0.1, 0.55)), banner.center)
        c.rect(banner, ("#0B112230", "#0B112290"), 8)
        speech = self._scorecard and self._scorecard.last_word
        role = over.winner if over else claimant(state) or Role.HIDER
        beaten = bool(speech) and self._lost  # The winner's face is by their words.
        token = decor.token(
            self._board_view.context.portrait(role.other if beaten else role), 136, beaten or not over
        )
        c.draw(token.shadowed(), (banner.x + 112, banner.centery + 6))
        aside = ASIDE.move_to(midright=(banner.right - CLOSE_SIZE - GAP, banner.centery))
        tallied = bool(state.match) or sum(state.score.values()) > 1
        if speech:
            draw_speech(c, aside, speech)
        elif tallied:
            self._draw_score(c, aside)
        left, room = banner.x + WORDS_LEFT, WORDS_WIDTH + ASIDE.w * (not (speech or tallied))
        c.text(headline(state), (left, banner.y + 58), HEADLINE_FONT, theme.PAPER, width=room)
        c.rich(
            reason(state), (left, banner.y + 100), theme.PROMPT, theme.PAPER, "topleft", width=room, height=62
        )

    def _draw_score(self, c: Canvas, box: FRect) -> None:
        state, names = self._state, player_names(self._state)
        c.rect(box, theme.faded(theme.NIGHT, 0.72), 10)
        for place, role in enumerate(Role):
            y = box.y + 30 + 46 * place
            c.draw(decor.token(self._board_view.context.portrait(role), 34), (box.x + 30, y))
            c.text(names[role], (box.x + 58, y), theme.LABEL, theme.PAPER, width=box.w - 112)
            wins = str(state.score.get(role, 0))
            c.text(wins, (box.right - 20, y), Font("bold", 28), theme.LAMP, "midright")

    def _open_audit(self) -> None:
        self.app.push(FairPlayPanel(self.app, lambda: self._state))

    def _open_match(self) -> None:
        self.app.replace(MatchScene(self.app, self._session, self._board_view.context.portrait, self._leave))
