"""One puzzle on the real table, with its goal beneath the log."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from typing import Any

from pygame import FRect

from coldtrail.game.core import Role
from coldtrail.game.puzzles import Attempt, Grade, Puzzle
from coldtrail.scenes.kit import theme
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.text import rich_size
from coldtrail.scenes.kit.ui import Widget
from coldtrail.scenes.solo import badges, progress
from coldtrail.scenes.solo.today import Today
from coldtrail.scenes.table.board_view import Offer, Prompt
from coldtrail.scenes.table.coach_note import draw_note
from coldtrail.scenes.table.scene import TableScene
from coldtrail.sessions.solo import daily
from coldtrail.sessions.solo.medals import Medal
from coldtrail.sessions.solo.solving import PuzzleSession, Step, next_unsolved, note_effort
from coldtrail.storage.career import Progress
from coldtrail.words.games import wording
from coldtrail.words.language import tr
from coldtrail.words.solo import share_line, solver_stopped

INSET, CAPTION_Y, NOTE_TOP, GRADE_SIZE = 12, 20, 34, 18
NOTE_ROOM, LEAST_LOG = 94, 140


def share(app: App, done: Progress, day: date) -> None:
    line = share_line(day, done.dailies[day], daily.streak(done.days_kept, day))
    if app.copy(line):
        app.toast(tr("A line to share is on the clipboard. It gives nothing away."), theme.GOOD)


class PuzzleScene(TableScene):
    session: PuzzleSession
    menu_icon = "left"

    def __init__(self, app: App, puzzle: Puzzle) -> None:
        today = Today(app)()
        self.puzzle = puzzle
        self._day = today if puzzle == daily.puzzle_of(today) else None
        self._judged: Attempt[Any] | None = None
        """The last attempt whose ending was shown."""
        self._counted: Attempt[Any] | None = None
        self._medals: list[Medal] = []
        """Won, and not yet announced."""
        self._note_box = FRect()
        super().__init__(app, PuzzleSession(puzzle, app.settings.name, "Opponent"))

    @property
    def subtitle(self) -> str:
        return tr("Today's puzzle") if self._day else tr("Puzzle")

    @property
    def deductions(self) -> bool:
        """A hunter's would print the answer."""
        return self.puzzle.role is Role.HIDER and super().deductions

    @property
    def forecasts(self) -> bool:
        """They would judge each answer before it is given."""
        return False

    @property
    def attempt(self) -> Attempt[Any] | None:
        """The solver's last word, once the table has caught up with it."""
        return self.session.attempt if self.caught_up and self.state is self.session.state else None

    @property
    def settled(self) -> bool:
        return super().settled and bool(self.attempt or self.session.failure)

    def first_moment(self) -> int:
        return self.last

    def update(self, seconds: float) -> None:
        self._count()
        super().update(seconds)
        if (attempt := self.attempt) and attempt.solved is not None and attempt is not self._judged:
            self._judge(attempt)

    def prompt(self) -> Prompt:
        attempt, portrait = self.attempt, self.portrait(self.puzzle.role)
        if self.session.failure:
            return Prompt(
                tr("Puzzle"),
                solver_stopped(self.session.failure),
                portrait,
                self.session.restart,
                tr("Start again"),
            )
        if not attempt or attempt.solved is None:
            waiting = self.caught_up and not attempt
            return Prompt(tr("Puzzle"), tr("One moment…"), portrait) if waiting else super().prompt()
        leave = Offer("leave", tr("Leave"), self.close)
        if not attempt.solved:
            text = tr("The note at the right says why.")
            return Prompt(
                tr("Not quite"), text, portrait, self.session.restart, tr("Try again"), offers=(leave,)
            )
        shares = (Offer("share", tr("Share"), self._share, "E"),) if self._day else ()
        text = tr("Come back tomorrow to keep your streak.") if self._day else tr("Well done.")
        return Prompt(tr("Solved"), text, portrait, self._go_on, tr("Next puzzle"), offers=(*shares, leave))

    def aids(self) -> tuple[Offer, ...]:
        return (Offer("hint", tr("Show me"), self._show_answer, "H"),)

    def side_widgets(self) -> Iterator[Widget]:
        words = rich_size(self._words[1], theme.PROMPT, self.log.notice_width - 2 * INSET)[1]
        self._note_box = self.log.make_room(min(NOTE_ROOM + round(words), self.log.box.h - LEAST_LOG))
        yield self.log.list

    def draw_panels(self, c: Canvas) -> None:
        super().draw_panels(c)
        c.repeat(_draw_goal, self._note_box, self.puzzle.grade, *self._words)

    def on_exit(self) -> None:
        self._count()
        super().on_exit()

    def open_menu(self) -> None:
        self.close()

    @property
    def _words(self) -> tuple[str, str]:
        words, goal = wording(self.puzzle.game), self.session.goal
        if (attempt := self.attempt) and attempt.solved is not None:
            return tr("Solved") if attempt.solved else tr("Why that fails"), words.puzzle(attempt.fact)
        return words.puzzle_title(self.puzzle.kind), "" if goal is None else words.puzzle(goal)

    def _judge(self, attempt: Attempt[Any]) -> None:
        self._judged = attempt
        self._count()
        progress.announce(self.app, self._medals)
        self._medals = []
        if self.state.over:
            # A failed attempt keeps the secrets, for the player will want to try again.
            self.board_view.finale(
                attempt.moments[-1] if attempt.solved else self.moment(self.last), self.state.over
            )
        self.app.play("star" if attempt.solved else "miss")
        self.app.wake()

    def _count(self) -> None:
        """Before the answer is played out, so that leaving during it changes nothing."""
        attempt = self.session.attempt
        if attempt and attempt.solved is not None and attempt is not self._counted:
            self._counted = attempt
            self._note("solved" if attempt.solved else "missed")

    def _note(self, step: Step) -> None:
        noted = partial(note_effort, puzzle=self.puzzle, day=self._day, step=step)
        self._medals += progress.change(self.app, noted)[1]

    def _show_answer(self) -> None:
        if self.attempt and self.attempt.answer is not None:
            self._note("helped")
            self.board_view.suggest(self.attempt.answer)

    def _share(self) -> None:
        if self._day and self._day in (done := progress.read(self.app)).dailies:
            share(self.app, done, self._day)

    def _go_on(self) -> None:
        if puzzle := next_unsolved(progress.read(self.app), self.puzzle.game, self.puzzle):
            self.app.replace(PuzzleScene(self.app, puzzle))
        else:
            self.close()


def _draw_goal(c: Canvas, box: FRect, grade: Grade, title: str, text: str) -> None:
    c.rect(box, theme.mix(theme.NIGHT, theme.BRASS, 0.1), 10, theme.BRASS, 1.5)
    c.text(badges.grade_name(grade), (box.x + INSET, box.y + CAPTION_Y), theme.CAPS, theme.BRASS)
    badges.draw_grade(c, (box.right - INSET - GRADE_SIZE / 2, box.y + CAPTION_Y), GRADE_SIZE, grade)
    draw_note(
        c,
        FRect(box.x + INSET, box.y + NOTE_TOP, box.w - 2 * INSET, box.h - NOTE_TOP - 2 * INSET),
        title,
        text,
    )
