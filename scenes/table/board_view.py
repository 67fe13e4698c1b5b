"""The line between the scene that every table shares and the board that each game puts in it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, Protocol

from coldtrail.game.core import ActionT, AnyMoment, EventT, Moment, Over, Role, TableT
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.keys import Key
from coldtrail.scenes.kit.motion import Timeline
from coldtrail.scenes.kit.sprite import Sprite
from coldtrail.scenes.kit.theme import Box
from coldtrail.scenes.kit.ui import Action, Ui, Widget
from coldtrail.scenes.kit.widgets import Hotspot, Style
from coldtrail.scenes.shared.speech import Speech
from coldtrail.sessions.lesson import Chapter
from coldtrail.sessions.snapshot import Snapshot
from coldtrail.words.games import Line

TOP_BAR_HEIGHT = 56
PROMPT_BAR_TOP = 824
PAGE_SIZE = (1160, 600)
SECRETS_SIZE = (1080, 220)
LAST_MOVE = "#E3B8FF"
"""The colour of every mark on what the other player did last."""


class TableContext(Protocol):
    """What a board may ask of the scene around it."""

    app: App
    ui: Ui
    timeline: Timeline
    state: Snapshot

    @property
    def viewer(self) -> Role | None:
        """Whose side of the table is shown. `None` for an onlooker, or for two who watch together."""

    @property
    def acting(self) -> Role | None:
        """Who at this screen must choose now. `None` while anything is still being played out."""

    @property
    def notes(self) -> bytes:
        """The viewer's own marks, as last kept. They come from a file, so they may be anything."""

    @property
    def deductions(self) -> bool:
        """Whether the table may work out for the player what the clues mean."""

    @property
    def forecasts(self) -> bool:
        """Whether the table may tell what a move would lead to before it is made."""

    def keep_notes(self, notes: bytes) -> None: ...

    def last_moves(self, moment: AnyMoment) -> list[tuple[Any, AnyMoment]]:
        """The other player's latest run of choices up to a moment, each with the table before it."""

    def refuse(self, reason: str) -> None:
        """Tell the player why a click did nothing, until they do something else."""

    def clear_refusal(self) -> None: ...

    def portrait(self, role: Role) -> str:
        """The face of whoever plays a role."""

    def peek(self, role: Role) -> AnyMoment:
        """The moment on show with one role's secrets, for hold-to-peek on a shared screen."""

    def submit(self, action: object) -> bool:
        """Send the acting player's action. If it is refused, the player is told why."""


@dataclass(frozen=True, slots=True)
class Offer:
    """A button, wherever it is put."""

    id: str
    label: str
    action: Action
    key: str = ""
    style: Style = "plain"
    enabled: bool = True


@dataclass(frozen=True, slots=True)
class Prompt:
    heading: str
    text: str
    """Rich text, for at most two short lines."""
    portrait: str = ""
    """The acting role's, unless given."""
    confirm: Action | None = None
    """The gold button (id `confirm`, key Enter), which is dimmed without one."""
    label: str = ""
    """The gold button's, if it is not "Confirm"."""
    undo: Action | None = None
    """Id `undo`, key Z."""
    offers: tuple[Offer, ...] = ()


class Fanned(Hotspot):
    """One of several that overlap, so that a ring drawn around it would cross the others' faces."""


class Scorecard(Protocol):
    """What a game earned its player, on the result screen."""

    @property
    def offers(self) -> tuple[Offer, ...]:
        """If there are any, they take the place of Rematch."""

    @property
    def height(self) -> float: ...

    @property
    def last_word(self) -> Speech | None:
        """A rival's."""

    def start(self, timeline: Timeline) -> None:
        """The result is opening."""

    def draw(self, c: Canvas) -> None:
        """As wide as `SECRETS_SIZE`."""


@dataclass(frozen=True, slots=True)
class Page:
    """A page of the rules reference, painted once into `PAGE_SIZE` on a night panel."""

    title: str
    paint: Callable[[Canvas], object]


class BoardView(ABC, Generic[TableT, ActionT, EventT]):
    """Turns moments into pictures and clicks into actions.

    A moment holds just the secrets that may be shown: none, the viewer's, or in a replay both.
    The table keeps the keys Esc, Enter, Z, H, L, T and F1 to F3, and the ids it names in `Prompt`.
    """

    portraits: ClassVar[Mapping[Role, str]]
    log_title: ClassVar[str]
    log_box: ClassVar[Box]
    """The panel at the right. The prompt bar runs up to it."""
    curtain: ClassVar[bool]
    """Whether two who share a screen take turns to look at it."""
    music: ClassVar[Literal["chase", "fog"] | None] = None
    flickers: ClassVar[bool] = False
    """Whether it has lights that move by `app.ambient`."""
    uncertainty_title: ClassVar[str]
    pages: ClassVar[tuple[Page, ...]]
    lesson: ClassVar[tuple[Chapter, ...]]

    def __init__(self, context: TableContext, moment: Moment[TableT, EventT]) -> None:
        self.context = context
        self.moment = moment

    @abstractmethod
    def jump(self, moment: Moment[TableT, EventT]) -> None:
        """Show a moment at once, dropping whatever was staged or moving. The viewer may have changed."""

    @abstractmethod
    def animate(self, moment: Moment[TableT, EventT]) -> None:
        """Queue on the table's timeline the way from `self.moment` to the next one."""

    @abstractmethod
    def finale(self, moment: Moment[TableT, EventT], over: Over) -> None:
        """Queue the ending. The moment is the last one again, now with every secret the audit opened."""

    @abstractmethod
    def prompt(self) -> Prompt:
        """What the acting player should do next."""

    @abstractmethod
    def waiting(self) -> str:
        """Rich text for the prompt bar while nobody here is acting, such as "The Agent is guessing."."""

    @abstractmethod
    def suggest(self, action: ActionT) -> None:
        """Stage an action as if it had been clicked together, short of confirming. Nobody need be acting."""

    @abstractmethod
    def widgets(self) -> Iterable[Widget]: ...

    @abstractmethod
    def draw(self, c: Canvas) -> None:
        """The whole screen's ground and the game on it. The table then draws its bars and log."""

    def draw_over(self, c: Canvas) -> None:
        """Over the bars: cards in flight, banners, and the top bar's middle, from x 420 to 1150."""

    @abstractmethod
    def draw_posed(self, c: Canvas) -> None:
        """Only what turns or grows as it moves. This is drawn unseen a frame early, to make its pictures."""

    def dangers(self) -> frozenset[str]:
        """A name for each threat that the board is showing. Each name is sounded once in a game."""
        return frozenset()

    def on_key(self, key: Key) -> bool:
        return False

    @abstractmethod
    def draw_secrets(self, c: Canvas, moment: Moment[TableT, EventT]) -> None:
        """For the result screen, into `SECRETS_SIZE`: what was hidden, as far as the moment knows."""

    @abstractmethod
    def uncertainty(self, moment: Moment[TableT, EventT]) -> int:
        """How many answers the hunter could not yet rule out."""

    @abstractmethod
    def props(self) -> Iterable[Sprite]:
        """The pictures that are slow to make, and sure to be wanted, the soonest first."""

    @abstractmethod
    def line_icons(self, line: Line) -> tuple[Sprite, ...]:
        """One or two pictures, up to 26 units wide, to start a line of the log."""


AnyBoardView = BoardView[Any, Any, Any]
