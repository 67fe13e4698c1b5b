"""A guided game on the real table, with a coach in place of the log."""

from collections.abc import Iterator

from pygame import FRect

from game.catalog import GAMES
from net.play.lesson import Beat, LessonSession
from scenes.kit import decor, theme
from scenes.kit.app import App
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Answer, Dialog
from scenes.kit.text import rich_size
from scenes.kit.theme import Font
from scenes.kit.ui import Action, Widget
from scenes.kit.widgets import Button, Hotspot
from scenes.table.scene import TableScene
from scenes.table.stage import Offer, Prompt
from scenes.table.stages import stage_type

INSET, TITLE_TOP, LINKS_HEIGHT = 20, 46, 36
TITLE_FONT = Font("display", 24)
TEXT_FONTS = (Font("regular", 20), Font("regular", 18), Font("regular", 16))


class LessonScene(TableScene):
    """`play` starts a real game, which is offered when the lesson is done."""

    session: LessonSession

    def __init__(self, app: App, game: str, play: Action) -> None:
        self._play = play
        self._finished = False
        super().__init__(app, LessonSession(GAMES[game], stage_type(game).lesson, app.settings.name))

    @property
    def beat(self) -> Beat | None:
        return self.session.beat if self.caught_up and self.state is self.session.state else None

    @property
    def subtitle(self) -> str:
        return self.session.chapter.title

    def first_moment(self) -> int:
        return self.last

    def on_played(self) -> None:
        if self.cursor == self.last and self.state.over:
            self.stage.finale(self.moment(self.last), self.state.over)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.session.beat and not self._finished:
            self._finished = True
            body = "You know enough to play either side. **F1** opens the rules at any time."
            answers = (
                Answer("Back to the title", self.close, key="Esc"),
                Answer("Play a game", self._move_on, "gold", "Enter"),
            )
            self.app.push(Dialog(self.app, "Lesson over", body, *answers, guarded=True))

    def prompt(self) -> Prompt:
        portrait = self.stage.portraits[self.session.chapter.role]
        if not self.session.beat:
            return Prompt("Lesson", "That is all there is to it.", portrait)
        if (beat := self.beat) and beat.action is None:
            return Prompt(
                "Lesson", "Read the note at the right, then go on.", portrait, self.session.go_on, "Next"
            )
        return super().prompt()

    def aids(self) -> tuple[Offer, ...]:
        action = self.beat and self.beat.action
        return (Offer("hint", "Show me", lambda: self.stage.suggest(action), "H"),) if action else ()

    def side_widgets(self) -> Iterator[Widget]:
        box = self.log.box
        place = FRect(box.x + 10, box.bottom - LINKS_HEIGHT - 12, box.w / 2 - 10, LINKS_HEIGHT)
        yield Button("leave", place, "Leave lesson", self.close, "link", font=theme.BODY)
        yield Button(
            "skip",
            place.move(place.w, 0),
            "Skip this part",
            self.session.skip_chapter,
            "link",
            font=theme.BODY,
        )

    def draw_panels(self, c: Canvas) -> None:
        box, beat = self.log.box, self.beat
        decor.panel(c, box, edge=theme.faded(theme.BRASS, 0.85))
        part = f"Part {self.session.number + 1} of {len(self.session.chapters)}"
        decor.caption(c, part, (box.x + INSET, box.y + 28), box.right - INSET, theme.BRASS)
        if beat:
            width = box.w - 2 * INSET
            title = c.rich(
                beat.title,
                (box.x + INSET, box.y + TITLE_TOP),
                TITLE_FONT,
                theme.PAPER,
                "topleft",
                width=width,
            )
            room = box.bottom - LINKS_HEIGHT - INSET - title.bottom
            font = next((f for f in TEXT_FONTS if rich_size(beat.text, f, width)[1] <= room), TEXT_FONTS[-1])
            c.rich(beat.text, (title.x, title.bottom + 8), font, anchor="topleft", width=width)

    def draw_over(self, c: Canvas) -> None:
        super().draw_over(c)
        for id in self.beat.points_at if self.beat else ():
            if widget := self.ui.widgets.get(id):
                _draw_ring(c, widget)

    def _move_on(self) -> None:
        self.close()
        self._play()


def _draw_ring(c: Canvas, widget: Widget) -> None:
    shape = widget.shape if isinstance(widget, Hotspot) else "box"
    for colour, width, dash in ((theme.INK, 6, ""), (theme.LAMP, 3, "9 6")):
        if isinstance(shape, str):
            ring = widget.box.inflate(9 + width, 9 + width)
            c.rect(ring, None, ring.w if shape == "round" else 14 + width / 2, colour, width, dash=dash)
        else:
            c.line([*shape, shape[0]], colour, width, dash=dash)
