"""What a live table, a lesson and a replay have in common: a board, played from moment to moment."""

from collections.abc import Callable, Iterator, Mapping
from itertools import groupby
from operator import itemgetter
from typing import Any

from pygame import FRect

from coldtrail.game.core import AnyMoment, Choose, Role
from coldtrail.net.fair.verdict import Verdict
from coldtrail.scenes.kit import theme
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.keys import Key
from coldtrail.scenes.kit.motion import Timeline
from coldtrail.scenes.kit.pace import FRAME_SECONDS
from coldtrail.scenes.kit.scene import Scene
from coldtrail.scenes.kit.text import escape
from coldtrail.scenes.kit.ui import Widget
from coldtrail.scenes.kit.widgets import Button, Hotspot
from coldtrail.scenes.shared.page import versus
from coldtrail.scenes.shared.speech import face_of
from coldtrail.scenes.table import bars, clocks, match_page, standing
from coldtrail.scenes.table.board_view import AnyBoardView
from coldtrail.scenes.table.clocks import Clocks
from coldtrail.scenes.table.fair_play import FairPlayPanel
from coldtrail.scenes.table.log import LogPanel
from coldtrail.scenes.table.reference import Reference
from coldtrail.sessions.snapshot import Snapshot
from coldtrail.words.audit import summary
from coldtrail.words.games import Line, wording
from coldtrail.words.players import player_name, player_names

PANEL_GAP = 8


class Reel(Timeline):
    """Skipping it also skips the moments that wait their turn."""

    def __init__(self, play_next: Callable[[], bool]) -> None:
        super().__init__()
        self._play_next = play_next

    def skip(self) -> None:
        super().skip()
        while self._play_next():
            super().skip()


class TableView(Scene):
    menu_icon = "menu"
    live = False
    """Whether the game on show is the one being played."""

    def __init__(
        self, app: App, state: Snapshot, foot: float = 0, on_pick: Callable[[int], object] | None = None
    ) -> None:
        super().__init__(app)
        self.timeline = Reel(self._play_next)
        self.state = state
        self.eyes: tuple[Role, ...] = ()
        """Whose secrets may be shown."""
        self.cursor = 0
        """The moment on show, or being played out."""
        self.playing = False
        self._refusal = ""
        self.clocks = Clocks(app)
        self._foot, self._on_pick = foot, on_pick
        self.lay_table()

    @property
    def viewer(self) -> Role | None:
        return self.eyes[0] if len(self.eyes) == 1 else None

    @property
    def acting(self) -> Role | None:
        return None

    @property
    def notes(self) -> bytes:
        return b""

    @property
    def deductions(self) -> bool:
        return self.app.settings.deductions

    @property
    def forecasts(self) -> bool:
        return True

    def keep_notes(self, notes: bytes) -> None: ...

    def last_moves(self, moment: AnyMoment) -> list[tuple[Any, AnyMoment]]:
        moments, due = self.state.moments, self.state.rules.due
        end = next((index for index, each in enumerate(moments) if each.table is moment.table), 0)
        latest_first = ((due(moments[i - 1].table), i) for i in range(end, 0, -1))
        choices = ((owed.role, index) for owed, index in latest_first if isinstance(owed, Choose))
        runs = (run for role, run in groupby(choices, itemgetter(0)) if role is not self.viewer)
        return [(moments[i - 1].table, moments[i].known_to()) for _, i in next(runs, ())][::-1]

    def refuse(self, reason: str) -> None:
        self.clear_refusal()
        self._refusal = reason
        self.app.toast(reason, theme.ALERT)
        self.app.play("refuse")

    def clear_refusal(self) -> None:
        self.app.toasts.dismiss(self._refusal)
        self._refusal = ""

    def peek(self, role: Role) -> AnyMoment:
        return self.state.moments[self.cursor].known_to(role)

    def submit(self, action: object) -> bool:
        return False

    @property
    def last(self) -> int:
        return len(self.state.moments) - 1

    @property
    def goal(self) -> int:
        """The moment to play on to."""
        return self.last

    @property
    def caught_up(self) -> bool:
        return self.cursor == self.last and not self.playing

    @property
    def verdict(self) -> Verdict | None:
        return self.state.report.verdict if self.state.report else None

    @property
    def score(self) -> Mapping[Role, int]:
        return self.state.score

    @property
    def subtitle(self) -> str:
        return versus(*(player_name(self.state.names[role]) for role in Role))

    def lay_table(self) -> None:
        """Set out the board and the panels that the game in `state` needs."""
        state = self.state
        self.board_view: AnyBoardView = self.app.go.board_view(state.rules.name)(self, self.moment(0))
        faces = {*self.board_view.portraits.values(), *map(self.portrait, Role)}
        self.app.prepare([*self.board_view.props(), *map(bars.speaker, faces)])
        self.music, self.ambient = self.board_view.music, self.board_view.flickers
        column, timed = FRect(self.board_view.log_box), bool(state.clock)
        head = self.head_room(column.w)
        self.head_box = _take_top(column, head) if head else None
        self._clocks_box = _take_top(column, clocks.HEIGHT) if timed else None
        self._match_box = _take_top(column, standing.STRIP_HEIGHT) if state.match and self.live else None
        title, icons = self.board_view.log_title, self.board_view.line_icons
        self.log = LogPanel(column, title, icons, self._foot, self._on_pick, follows=self.live)
        self.prompt_box = bars.prompt_box(column)

    def head_room(self, width: float) -> float:
        """How much to keep free over the log, as `head_box`."""
        return 0

    def portrait(self, role: Role) -> str:
        return face_of(self.state.bots.get(role)) or self.board_view.portraits[role]

    def moment(self, index: int) -> AnyMoment:
        return self.state.moments[index].known_to(*self.eyes)

    def story(self, first: int, last: int) -> Iterator[tuple[int, Line]]:
        for index in range(first, last + 1):
            for line in wording(self.state.rules.name).tell(
                self.state.moments[index - 1].table, self.moment(index)
            ):
                yield index, line

    def last_words(self) -> Iterator[tuple[int, Line]]:
        """For the foot of the log: why the game ended, and what any cheat did."""
        state, table = self.state, self.state.moments[-1].table
        words = [wording(state.rules.name).explain(table, state.over)] if state.over else []
        if state.report and state.report.verdict is not Verdict.VERIFIED:
            words.append(escape(summary(state.report)))
        for text in words:
            yield self.last, Line(self.log.round or 1, None, text, icon="wax-seal")

    def show(self, index: int) -> None:
        """Go straight to a moment."""
        self.timeline.clear()
        self.clear_refusal()
        self.cursor, self.playing = index, False
        self.board_view.jump(self.moment(index))
        self.app.wake()

    def on_played(self) -> None:
        """The moment at the cursor has been played out."""

    def open_menu(self) -> None:
        self.close()

    def open_rules(self) -> None:
        rules, portraits = self.state.rules, self.board_view.portraits
        matches = match_page.page(portraits[Role.HIDER], portraits[Role.HUNTER])
        self.app.push(Reference(self.app, wording(rules.name).title(), (*self.board_view.pages, matches)))

    def open_fair_play(self) -> None:
        self.app.push(FairPlayPanel(self.app, lambda: self.state))

    def update(self, seconds: float) -> None:
        while not self.timeline.busy and self._play_next():
            pass
        self.clocks.update(self.state)

    def top_widgets(self) -> Iterator[Widget]:
        yield Button(
            "menu", bars.MENU, "", self.open_menu, "link", key="Esc", hint=False, icon=self.menu_icon
        )
        place = bars.HELP if self.state.record else bars.HELP.move_to(right=bars.BADGE.right)
        yield Button("rules", place, "", self.open_rules, "link", key="F1", hint=False, icon="help")
        if self.state.record:
            yield Hotspot("fair-play", bars.BADGE, self.open_fair_play, key="F2")

    def draw(self, c: Canvas) -> None:
        self.board_view.draw(c)
        c.unhurried(self._draw_standing, self.verdict, self.ui.hover("fair-play"), self.ui.edition)
        if self._clocks_box:
            c.repeat(self._draw_clocks, self._clocks_box, self.clocks.readings, self.ui.edition)
        self.draw_panels(c)

    def draw_panels(self, c: Canvas) -> None:
        c.repeat(self._draw_log, self.ui.edition)

    def draw_over(self, c: Canvas) -> None:
        self.board_view.draw_over(c)
        if self.timeline.moving and not self.app.settings.reduced_motion:
            c.ahead(self._draw_next_poses)

    def on_key(self, key: Key) -> bool:
        return self.board_view.on_key(key)

    def _draw_next_poses(self, c: Canvas) -> None:
        with self.timeline.foreseen(FRAME_SECONDS * self.app.settings.speed):
            self.board_view.draw_posed(c)

    def _draw_clocks(self, c: Canvas, box: FRect, _readings: object, _edition: int) -> None:
        self.clocks.draw(c, box, {role: self.portrait(role) for role in Role})

    def _draw_log(self, c: Canvas, _edition: int) -> None:
        self.log.draw(c)

    def _draw_standing(self, c: Canvas, verdict: Verdict | None, hover: float, _edition: int) -> None:
        state, portraits = self.state, {role: self.portrait(role) for role in Role}
        bars.top_bar(c, wording(state.rules.name).title(), self.subtitle)
        if state.record:
            bars.badge(c, verdict, hover)
        if self.live and (state.match or any(self.score.values())):
            standing.draw_score(c, player_names(state), self.score, portraits)
        if self._match_box and state.match:
            standing.draw_strip(c, self._match_box, state)

    def _play_next(self) -> bool:
        if self.playing:
            self.playing = False
            self.on_played()
            self.app.wake()
        if self.cursor >= self.goal:
            return False
        self.cursor, self.playing = self.cursor + 1, True
        self.clear_refusal()
        self.board_view.animate(self.moment(self.cursor))
        self.app.wake()
        return True


def _take_top(column: FRect, height: float) -> FRect:
    """Cut a strip off the top of a column, and return it."""
    strip = FRect(column.topleft, (column.w, height))
    column.y, column.h = strip.bottom + PANEL_GAP, column.h - height - PANEL_GAP
    return strip
