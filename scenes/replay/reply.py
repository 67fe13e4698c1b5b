"""A mistake and the reply that punishes it, played out on a table of their own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from coldtrail.game.core import AnyMoment, Over, Role
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.ui import Widget
from coldtrail.scenes.table import bars
from coldtrail.scenes.table.board_view import Offer, Prompt
from coldtrail.scenes.table.view import TableView
from coldtrail.sessions.snapshot import Snapshot
from coldtrail.words.language import tr

BEAT_SECONDS = 0.8


class ReplyScene(TableView):
    """`line` takes the place of the game in `state`, from moment `at` on."""

    menu_icon = "left"
    harmless = True

    def __init__(self, app: App, state: Snapshot, role: Role, at: int, line: Sequence[AnyMoment]) -> None:
        moments = (*state.moments[:at], *line)
        super().__init__(
            app, replace(state, moments=moments, record=None, report=None, over=None, match=None)
        )
        self._role, self._at = role, at
        # The hunter must see what was hidden, to see what the move let slip.
        self.eyes = tuple(Role) if role is Role.HUNTER else (role,)
        self._start()

    @property
    def subtitle(self) -> str:
        return tr("What could have followed")

    def on_played(self) -> None:
        self.log.tell(self.story(self.cursor, self.cursor))
        if self.cursor < self.last:
            self.timeline.wait(BEAT_SECONDS)
        elif isinstance(over := self.state.rules.due(self.moment(self.last).table), Over):
            self.board_view.finale(self.moment(self.last), over)

    def widgets(self) -> Iterator[Widget]:
        self._prompt = Prompt(
            tr("The reply"),
            tr("Imagine that the hidden cards were these: the move could have been punished like this.")
            if self._role is Role.HUNTER
            else tr("This is how the move could have been punished."),
            self.portrait(self._role.other),
            self.close,
            tr("Back to the review"),
            offers=(Offer("again", tr("Play it again"), self._start, "R"),),
        )
        buttons = list(bars.prompt_buttons(self.prompt_box, self._prompt, staging=False))
        self._prompt_end = buttons[0].box.x
        yield self.log.list
        yield from buttons
        yield from self.top_widgets()

    def draw_panels(self, c: Canvas) -> None:
        super().draw_panels(c)
        c.repeat(bars.prompt_bar, self.prompt_box, self._prompt, self._prompt_end, True)

    def _start(self) -> None:
        self.show(self._at)
        self.log.clear()
        self.timeline.wait(BEAT_SECONDS)
