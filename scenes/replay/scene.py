"""Going through a game: a finished one from either side or from above, a live one as the player knew it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from coldtrail.game.core import AnyMoment, Role
from coldtrail.net.fair.verdict import Report, Verdict
from coldtrail.scenes.kit import decor, theme
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.keys import Key
from coldtrail.scenes.kit.text import text_width
from coldtrail.scenes.kit.ui import Action, Widget
from coldtrail.scenes.kit.widgets import Button, Choice, Slider, Switch
from coldtrail.scenes.replay.chart import Chart, draw_count
from coldtrail.scenes.replay.coach import Coach
from coldtrail.scenes.table.outcome import claimant, known_as
from coldtrail.scenes.table.scene import TableScene
from coldtrail.scenes.table.view import TableView
from coldtrail.sessions.snapshot import Snapshot
from coldtrail.storage.saves import Mode
from coldtrail.words.games import wording
from coldtrail.words.language import tr
from coldtrail.words.players import player_name

EVERYONE = (Role.HIDER, Role.HUNTER)
CHART_HEIGHT, CHART_ROOM, INSET, SWITCH_ROOM = 84, 132, 16, 70
CONTROL_WIDTH, CONTROL_HEIGHT, CONTROL_PITCH, EYES_WIDTH, OUTCOME_WIDTH = 54, 40, 62, 372, 250
SHARE = FRect(1180, 9, 140, 36)
BEAT_SECONDS, READING_SECONDS = 0.45, 2.5


def _fullest(state: Snapshot, report: Report) -> tuple[AnyMoment, ...]:
    """With the secrets that were opened, and those that this screen knew anyway."""
    if len(report.moments) != len(state.moments):
        return report.moments  # A deal that gave no card is a moment only to those who could not see it.
    pairs = zip(report.moments, state.moments, strict=True)
    return tuple(replace(opened, secrets={**known.secrets, **opened.secrets}) for opened, known in pairs)


class ReplayScene(TableView):
    """Over a `table`, it follows that game as it goes on, with the player's eyes and never the coach's."""

    menu_icon = "left"
    harmless = True

    def __init__(self, app: App, state: Snapshot, moment: int = 0, table: TableScene | None = None) -> None:
        self._played = state = replace(state, report=None, over=None) if table else state
        self._table = table
        self.coach: Coach | None = None
        self._goal = 0
        self._ended = self._rolling = False
        if state.report:
            state = replace(state, moments=_fullest(state, state.report), clock=None)
        onlooker = replace(state, mode=Mode.WATCH, mine=frozenset(), turn=None)
        super().__init__(app, onlooker, CHART_ROOM, self.seek)
        self.log.beside_title = _switch_width() * self._verified
        self._counts: list[int] = []
        self._counting: list[AnyMoment] = []
        """The moments whose counts the chart is waiting for."""
        self._lines_at: set[int] = set()
        self.cursor = moment
        self.look_as(table.eyes if table else EVERYONE if self._revealed else ())

    @property
    def goal(self) -> int:
        return self._goal

    @property
    def subtitle(self) -> str:
        return tr("Looking back") if self._table else super().subtitle

    @property
    def deductions(self) -> bool:
        return self._table.deductions if self._table else super().deductions

    @property
    def forecasts(self) -> bool:
        return not self._table or self._table.forecasts

    @property
    def settled(self) -> bool:
        return super().settled and not self._counting and not (self.coach and self.coach.thinking)

    def look_as(self, eyes: tuple[Role, ...]) -> None:
        self.eyes = eyes
        self.log.spoilers = self.viewer is None
        # The hider's view leaves out what only the hunter knew.
        moments = [self.moment(index).known_to(Role.HUNTER) for index in range(self.last + 1)]
        self._counting = moments
        self.app.in_background(
            lambda: list(map(self.board_view.uncertainty, moments)), partial(self._chart, moments)
        )
        self._tell_the_story()
        self.seek(self.coach.worst if self.coach else self.cursor)

    def on_language(self) -> None:
        self._tell_the_story()
        self.log.mark(self.cursor)
        if self.coach:
            self.coach.reword()

    def switch_coach(self, on: bool) -> None:
        """It judges one side at a time: the one on show, or the player's own, or the loser's."""
        if self.coach:
            self.coach.dismiss()
        self.coach = Coach(self, self._played, self.seek) if on else None
        mine, over = self._played.mine, self.state.over
        assert over
        own = next(iter(mine)) if len(mine) == 1 else over.winner.other
        self.look_as((self.viewer or own,))

    def seek(self, index: int) -> None:
        self._goal, self._ended, self._rolling = min(index, self.last), False, False
        self.show(self._goal)
        self.on_played()

    def step(self) -> None:
        self._rolling = False
        self.timeline.skip()
        self._aim_for_next()

    def step_back(self) -> None:
        self.seek(max((stop for stop in self._stops if stop < self.cursor), default=0))

    def toggle(self) -> None:
        if not self._rolling and self.caught_up:
            self.seek(0)
        self._rolling = not self._rolling

    def on_played(self) -> None:
        self.log.mark(self.cursor)
        if self.coach and self.cursor == self._goal:
            self.coach.stage()

    def update(self, seconds: float) -> None:
        if self._table:
            self._follow(self._table.session.state)
        if self.coach and self.app.top is self and self.coach.collect():
            self.seek(self.coach.worst)
        super().update(seconds)
        # A control that was merely clicked must not take Space and the arrows from the replay.
        if not self.ui.keyboard:
            self.ui.focused = None
        if self.playing or self.timeline.busy:
            return
        if self.cursor < self.last and self._rolling:
            self.timeline.wait(READING_SECONDS if self.coach and self.coach.finding else BEAT_SECONDS)
            self.timeline.call(self._roll_on)
        elif self.cursor == self.last and not (self._ended or (self.coach and self.coach.finding)):
            self._ended, self._rolling = True, False
            if self.state.over:
                self.board_view.finale(self.moment(self.last), self.state.over)
            self.app.wake()

    def widgets(self) -> Iterator[Widget]:
        yield from self._controls()
        yield from self._view_widgets()
        if self._verified:
            box, width = self.log.status_box, _switch_width()
            box = FRect(box.right - width, box.y, width, box.h)
            yield Switch("coach", box, tr("Coach"), bool(self.coach), self.switch_coach, key="C")
        if self.coach:
            yield from self.coach.widgets()
        else:
            yield self.log.list
            if not self._counting:
                yield Chart(self._chart_box, self._counts, self.cursor, self.seek)
        if self.state.report:
            yield Button("share", SHARE, tr("Share"), partial(self.app.go.share, self._played), key="E")
        yield from self.top_widgets()

    def draw_panels(self, c: Canvas) -> None:
        decor.panel(c, self.prompt_box)
        if self.coach:
            self.coach.draw(c)
            self.coach.draw_move(c, self._middle)
            return
        super().draw_panels(c)
        count = None if self._counting else self._counts[self.cursor]
        draw_count(c, self._chart_box, tr(self.board_view.uncertainty_title), count)
        eyes = self._view_box
        at = (eyes.x - OUTCOME_WIDTH / 2, eyes.centery)
        c.text(self._caption(), at, theme.LABEL, theme.PAPER, "center", width=OUTCOME_WIDTH - INSET)
        if self.state.report and not self._revealed:
            sealed = tr("Nobody opened, so the secrets stay sealed.")
            c.text(sealed, eyes.center, theme.ITALIC, theme.MUTED, "center", width=eyes.w)

    def on_key(self, key: Key) -> bool:
        shortcuts: dict[str, Action] = {
            "Left": self.step_back,
            "Right": self.step,
            "Space": self.toggle,
            "Home": lambda: self.seek(0),
            "End": lambda: self.seek(self.last),
        }
        if key.name in shortcuts:
            shortcuts[key.name]()
        return key.name in shortcuts

    def on_exit(self) -> None:
        if self.coach:
            self.coach.dismiss()

    def _tell_the_story(self) -> None:
        lines = list(self.story(1, self.last))
        self._lines_at = {index for index, _ in lines}
        self.log.clear()
        self.log.tell(lines)
        self.log.tell(self.last_words())

    @property
    def _verified(self) -> bool:
        return bool(self.state.record) and self.verdict is Verdict.VERIFIED

    @property
    def _revealed(self) -> bool:
        return bool(self.state.moments[-1].secrets)

    @property
    def _stops(self) -> list[int]:
        """Where a step comes to rest."""
        decisions = {finding.note.at for finding in self.coach.found} if self.coach else set()
        return sorted({0, self.last, *(decisions or self._lines_at)})

    @property
    def _view_box(self) -> FRect:
        return FRect(self.prompt_box.right - 22 - EYES_WIDTH, self.prompt_box.y + 9, EYES_WIDTH, 42)

    @property
    def _middle(self) -> FRect:
        """Of the bar, between the three buttons and the view."""
        box = self.prompt_box
        left = box.x + 28 + 3 * CONTROL_PITCH
        return FRect(left, box.y + 4, self._view_box.x - INSET - left, box.h - 8)

    @property
    def _chart_box(self) -> FRect:
        panel = self.log.box
        return FRect(panel.x + INSET, panel.bottom - INSET - CHART_HEIGHT, panel.w - 2 * INSET, CHART_HEIGHT)

    def _controls(self) -> Iterator[Widget]:
        box, steps = self.prompt_box, max(1, self.last)
        top = box.centery - CONTROL_HEIGHT / 2
        controls = (
            ("back", "left", self.step_back),
            ("play", "pause" if self._rolling else "play", self.toggle),
            ("forward", "right", self.step),
        )
        for place, (id, sign, action) in enumerate(controls):
            at = (box.x + 22 + CONTROL_PITCH * place, top - 1, CONTROL_WIDTH, CONTROL_HEIGHT)
            leads = id == "play" and not (self.coach or self._table)
            yield Button(id, at, "", action, "gold" if leads else "plain", icon=sign)
        if not self.coach:
            track = (self._middle.x, top, self._middle.w + INSET - OUTCOME_WIDTH, CONTROL_HEIGHT)
            yield Slider(
                "scrub", track, self.cursor / steps, lambda share: self.seek(round(share * steps)), steps
            )

    def _view_widgets(self) -> Iterator[Widget]:
        """Whose eyes to look through, or the way back to a live game."""
        if self._table:
            live = self._table.session.state
            back = tr("Your move") if live.turn else tr("Back to the game")
            label = tr("The game is over") if live.over else back
            yield Button("return", self._view_box.inflate(0, -2), label, self.close, "gold", key="L")
        elif self._revealed:
            words = wording(self.state.rules.name)
            views: dict[tuple[Role, ...], str] = {(role,): words.role(role) for role in Role}
            if not self.coach:
                views[EVERYONE] = tr("All-seeing")
            yield Choice("eyes", self._view_box, views, self.eyes, self.look_as)

    def _caption(self) -> str:
        rules, over = self.state.rules, self.state.over
        if self.cursor < self.last:
            return tr("Round {round}", round=rules.round(self.state.moments[self.cursor].table))
        if self._table:
            return tr("Up to date")
        if role := claimant(self.state):
            return tr("Claimed by {name}", name=player_name(self.state.names[role]))
        return (
            tr("{name} won", name=known_as(self.state, over.winner)) if over else tr("The record stops here")
        )

    def _follow(self, live: Snapshot) -> None:
        grown = len(live.moments) > len(self.state.moments)
        if live.number == self.state.number and (grown or live.clock != self.state.clock):
            self.state = replace(self.state, moments=live.moments, clock=live.clock)
            if grown:
                self.look_as(self.eyes)

    def _chart(self, moments: list[AnyMoment], counts: list[int]) -> None:
        if moments is self._counting:
            self._counting, self._counts = [], counts

    def _roll_on(self) -> None:
        if self._rolling:
            self._aim_for_next()

    def _aim_for_next(self) -> None:
        if self.coach and self.coach.finding:
            self.board_view.jump(self.moment(self.cursor))  # What is set out may not be what was played.
        self._goal = next((stop for stop in self._stops if stop > self.cursor), self.last)


def _switch_width() -> float:
    return text_width(tr("Coach"), theme.LABEL) + SWITCH_ROOM
