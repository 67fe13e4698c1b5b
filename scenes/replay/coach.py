"""The coach's side of a replay: one player's decisions judged, in the log's place."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from random import Random

from pygame import FRect

from coldtrail.game.core import AnyMoment, Role
from coldtrail.scenes.kit import decor, theme
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.theme import Font
from coldtrail.scenes.kit.ui import Widget
from coldtrail.scenes.kit.widgets import GOLD, Button, Hotspot
from coldtrail.scenes.replay.graph import MARK_COLOURS, ChanceGraph, draw_mark
from coldtrail.scenes.replay.reply import ReplyScene
from coldtrail.scenes.solo import progress
from coldtrail.scenes.solo.practice import PracticeScene
from coldtrail.scenes.table.view import TableView
from coldtrail.sessions.snapshot import Snapshot
from coldtrail.sessions.solo.analysis import Analysis, best_action, played_action, played_out
from coldtrail.sessions.solo.findings import Finding, fault, findings, turning_points
from coldtrail.sessions.solo.practice import try_again
from coldtrail.storage.career import Progress
from coldtrail.storage.reviews import Note
from coldtrail.words.language import percent, tr
from coldtrail.words.reviews import commentary, mark_name
from coldtrail.words.solo import coach_stopped

INSET, TITLE_ROOM, CAPTION_HEIGHT, GRAPH_SHARE, ROW_HEIGHT = 16, 48, 28, 0.14, 28
BUTTON_HEIGHT, GAP, BAR_HEIGHT, HEADING_ROOM = 40, 8, 12, 130
FLIP_SHARE = 0.58
COMMENT_FONT = Font("regular", 20)


class Coach:
    """It starts judging a verified game at once, and follows the table's viewer and cursor."""

    def __init__(self, table: TableView, played: Snapshot, seek: Callable[[int], object]) -> None:
        assert played.record and played.report
        self._table, self._played, self._report, self._seek = table, played, played.report, seek
        self._analysis = Analysis(played.record, played.report)
        self._analysis.on_change = table.app.wake
        self._commentary = cache(partial(commentary, played.report))
        self._played_out = cache(partial(played_out, played.rules, played.report.moments))
        self._found: dict[Role | None, list[Finding]] = {}
        self._shows_best = True
        panel = table.log.box
        self._graph = FRect(
            panel.x + INSET, panel.y + TITLE_ROOM + CAPTION_HEIGHT, panel.w - 2 * INSET, panel.h * GRAPH_SHARE
        )
        self._foot = FRect(self._graph.x, panel.bottom - INSET - BUTTON_HEIGHT, self._graph.w, BUTTON_HEIGHT)

    @property
    def thinking(self) -> bool:
        return not (self._found or self._analysis.state.failure)

    @property
    def found(self) -> list[Finding]:
        return self._found.get(self._table.viewer, [])

    @property
    def finding(self) -> Finding | None:
        """The decision that the table stands at."""
        cursor = None if self._table.playing else self._table.cursor
        return next((each for each in self.found if each.note.at == cursor), None)

    @property
    def worst(self) -> int:
        """The moment to start at."""
        return next((each.note.at for each in (*turning_points(self.found), *self.found)), self._table.cursor)

    def reword(self) -> None:
        self._commentary.cache_clear()

    def collect(self) -> bool:
        """Whether the review has only now come in."""
        review, app = self._analysis.state.review, self._table.app
        if self._found or not review:
            return False
        self._found = {role: findings(review, self._report, role) for role in Role}
        progress.announce(app, progress.change(app, _note_review)[1])
        return True

    def stage(self, best: bool = True) -> None:
        """Set out the better move, or the one that was played, if the table stands at a decision."""
        self._shows_best = best
        if finding := self.finding:
            note, rules = finding.note, self._played.rules
            played = played_action(rules, self._report.moments, note)
            self._table.board_view.suggest(best_action(rules, note) if best else played)

    def dismiss(self) -> None:
        self._analysis.cancel()

    def widgets(self) -> Iterator[Widget]:
        if not self.found:
            return
        yield ChanceGraph(self._graph, self.found, self._place, self._go_to)
        for row, point in enumerate(turning_points(self.found)):
            yield Hotspot(
                f"point:{row}", self._row(row), partial(self._seek, point.note.at), key=str(row + 1)
            )
        if finding := self.finding:
            if not finding.note.was_best:
                yield from self._comparisons(finding)
            again = partial(self._try_again, finding)
            yield Button("try", self._foot, tr("Try again from here"), again, "gold", key="Enter")

    def draw(self, c: Canvas) -> None:
        decor.panel(c, self._table.log.box, tr("Review"), beside=self._table.log.beside_title)
        if not self._found:
            self._draw_headway(c)
        elif not self.found:
            self._draw_news(c, tr("The game ended before this side had a choice to make."))
        else:
            self._draw_findings(c)

    def draw_move(self, c: Canvas, room: FRect) -> None:
        """In the bar under the board: the move that is set out."""
        if not (finding := self.finding):
            return
        better, said = self._shows_best and not finding.note.was_best, self._commentary(finding)
        other = tr("Better") if fault(finding.note.loss) else tr("As good")
        heading = other if better else tr("Played")
        left = c.text(heading, room.midleft, theme.HEADING, theme.LAMP, width=HEADING_ROOM).right + INSET
        text = said.best if better else said.played
        c.rich(text, (left, room.centery), theme.PROMPT, width=round(room.right - left), height=room.h)

    @property
    def _place(self) -> int:
        """Of the latest decision that the table has reached."""
        return max(0, sum(each.note.at <= self._table.cursor for each in self.found) - 1)

    def _go_to(self, place: int) -> None:
        self._seek(self.found[min(place, len(self.found) - 1)].note.at)

    def _comparisons(self, finding: Finding) -> Iterator[Widget]:
        box, note = self._foot.move(0, -BUTTON_HEIGHT - GAP), finding.note
        if line := self._played_out(note):
            box.w = (box.w - GAP) * FLIP_SHARE
            rest = FRect(box.right + GAP, box.y, self._foot.w - box.w - GAP, box.h)
            yield Button("reply", rest, tr("Reply"), partial(self._show_reply, note, line), key="R")
        other = tr("Better move") if fault(note.loss) else tr("Coach's move")
        yield Button("flip", box, tr("As played") if self._shows_best else other, self._flip, key="M")

    def _show_reply(self, note: Note, line: list[AnyMoment]) -> None:
        app = self._table.app
        app.push(ReplyScene(app, self._table.state, note.role, note.at, line))

    def _flip(self) -> None:
        best = not self._shows_best
        self._seek(self._table.cursor)
        self.stage(best)

    def _row(self, row: int) -> FRect:
        graph = self._graph
        return FRect(graph.x, graph.bottom + GAP + ROW_HEIGHT * row, graph.w, ROW_HEIGHT)

    def _heading(self, finding: Finding) -> str:
        round = self._played.rules.round(self._report.moments[finding.note.at].table)
        return tr("Round {round}: {mark}", round=round, mark=mark_name(finding.mark))

    def _draw_news(self, c: Canvas, words: str, colour: theme.Colour = theme.MUTED) -> None:
        c.rich(words, self._graph.topleft, theme.LABEL, colour, "topleft", width=self._graph.w)

    def _draw_headway(self, c: Canvas) -> None:
        headway = self._analysis.state
        if headway.failure:
            self._draw_news(c, coach_stopped(headway.failure), theme.ALERT)
            return
        self._draw_news(c, tr("The coach is thinking…"))
        bar = FRect(*self._graph.bottomleft, self._graph.w, BAR_HEIGHT)
        c.rect(bar, theme.NIGHT, bar.h / 2, theme.EDGE, 1.5)
        with c.clipped((*bar.topleft, bar.w * headway.done / max(1, headway.total), bar.h)):
            c.rect(bar, GOLD, bar.h / 2)

    def _draw_findings(self, c: Canvas) -> None:
        graph, points = self._graph, turning_points(self.found)
        y, chance = graph.y - CAPTION_HEIGHT / 2, self.found[self._place].note.chance
        left = c.text(percent(chance), (graph.right, y), theme.STRONG, theme.PAPER, "midright").left
        c.text(tr("Chance of winning"), (graph.x, y), theme.CAPS, theme.BRASS, width=left - graph.x - GAP)
        for row, point in enumerate(points):
            self._draw_point(c, row, point)
        if not points:
            at = self._row(0).midleft
            c.text(tr("No mistakes: well played."), at, theme.ITALIC, theme.GOOD, width=graph.w)
        if finding := self.finding:
            self._draw_comment(c, finding, self._row(max(1, len(points))).y)

    def _draw_point(self, c: Canvas, row: int, finding: Finding) -> None:
        box = self._row(row)
        if finding is self.finding:
            c.rect(box, theme.faded(theme.LAMP, 0.1), 8, theme.LAMP, 1.5)
        c.rect(box, theme.faded(theme.ICE, 0.1), 8, alpha=self._table.ui.hover(f"point:{row}"))
        draw_mark(c, finding.mark, (box.x + 15, box.centery))
        c.text(self._heading(finding), (box.x + 30, box.centery), width=box.w - 88)
        colour = MARK_COLOURS[finding.mark]
        c.text(percent(-finding.cost), (box.right - 10, box.centery), theme.STRONG, colour, "midright")

    def _draw_comment(self, c: Canvas, finding: Finding, top: float) -> None:
        """A decision that is listed above needs no heading of its own."""
        left, width = self._graph.x, self._graph.w
        if finding not in turning_points(self.found):
            at = (left, top + CAPTION_HEIGHT / 2 + 2)
            decor.caption(c, self._heading(finding), at, left + width, MARK_COLOURS[finding.mark])
            top += CAPTION_HEIGHT - GAP
        bottom = self._foot.y - (0 if finding.note.was_best else BUTTON_HEIGHT + GAP)
        words, room = self._commentary(finding).comment, bottom - top - 2 * GAP
        c.rich(words, (left, top + GAP), COMMENT_FONT, anchor="topleft", width=width, height=room)

    def _try_again(self, finding: Finding) -> None:
        app, note = self._table.app, finding.note
        session = try_again(self._played, note.at, note.role, app.settings.name, Random(), app.go.bot_pace)
        app.push(PracticeScene(app, session))
        app.toast(tr("What you could not see has been dealt afresh."), theme.ICE)


def _note_review(done: Progress) -> None:
    done.reviewed = True
