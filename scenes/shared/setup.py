"""The form on which the terms of a game are chosen."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from coldtrail.net.fair.bodies import RoleChoice, Terms, TimeControl
from coldtrail.scenes.kit import decor, theme
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.ui import Widget
from coldtrail.scenes.kit.widgets import Button, Choice
from coldtrail.scenes.shared import head_start, page, poster
from coldtrail.scenes.shared.game_info import GAME_INFO, game_titles
from coldtrail.scenes.shared.head_start import Prospects
from coldtrail.scenes.shared.page import CONTROL_HEIGHT, PADDING, Page, caption
from coldtrail.scenes.shared.terms import clock_picker, clock_words, length_picker, length_words
from coldtrail.scenes.shared.tiles import Face, Tile
from coldtrail.sessions import local
from coldtrail.words.language import mark, tr

PANEL = FRect(635, page.TOP, 820, page.BOTTOM - page.TOP)
LEFT, RIGHT, ROOM = PANEL.x + PADDING, PANEL.right - PADDING, PANEL.w - 2 * PADDING
POSTER_AT, POSTER_ZOOM = (370, 300), 0.74
TERMS_LEFT, TERMS_WIDTH, TERMS_PITCH, TERMS_HEIGHT = 145, 450, 86, 46
TERMS_BOTTOM = page.BOTTOM - 22
GAME_BOX, BOARD_BOX, CLOCK_BOX, LENGTH_BOX = (
    FRect(TERMS_LEFT, TERMS_BOTTOM - TERMS_HEIGHT - TERMS_PITCH * row, TERMS_WIDTH, TERMS_HEIGHT)
    for row in (3, 0, 2, 1)
)
HEAD_START_BOX = BOARD_BOX
"""No game has both."""
CAPTION_RISE, DETAIL_GAP, DETAIL_ROOM = 20, 10, 270
TILE_TOP, TILE_SIZE, TILE_PITCH = 214, (232, 286), 254
OPTIONS_TOP = 570
START_BOX = (RIGHT - 260, PANEL.bottom - 34 - 58, 260, 58)
ROLES: tuple[RoleChoice, ...] = ("hider", "hunter", "random")


class Setup(Page):
    """The game, board or head start, clock, length and role, which every way of playing needs."""

    role_caption = mark("Your role")
    start_label = mark("Start")
    level: str | None = None
    """The opponent's, if that is a bot."""

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.role = next(role for role in ROLES if role == app.settings.role)
        self.clock: TimeControl | None = None
        self.pairs = 0
        self._picked_head_start: int | None = None
        self._set_game(game)

    @property
    def terms(self) -> Terms:
        return local.terms(self.game, self.role, self.board, self.clock, self.pairs, self.head_start)

    @property
    def head_start(self) -> int:
        """Until one is picked: the even one for a match, and else the one that was picked last time."""
        if not head_start.is_offered(self.game):
            return 0
        if self._picked_head_start is not None:
            return self._picked_head_start
        return self.prospects.fairest if self.pairs else self.app.settings.head_start

    @property
    def prospects(self) -> Prospects:
        return Prospects(self.game, self.role, self.pairs, self.level)

    def options(self) -> Iterator[Widget]:
        raise NotImplementedError

    def start(self) -> None:
        raise NotImplementedError

    def controls(self) -> Iterator[Widget]:
        yield from self._roles()
        yield from self.options()
        yield Button("start", START_BOX, tr(self.start_label), self.start, "gold", key="Enter")
        yield Choice("game", GAME_BOX, game_titles(), self.game, self._set_game)
        yield clock_picker(CLOCK_BOX, self.clock, partial(setattr, self, "clock"))
        yield length_picker(LENGTH_BOX, self.pairs, partial(setattr, self, "pairs"))
        if self.board:
            yield Choice(
                "board", BOARD_BOX, GAME_INFO[self.game].boards, self.board, partial(setattr, self, "board")
            )
        if head_start.is_offered(self.game):
            yield self._head_start_picker()

    def draw(self, c: Canvas) -> None:
        super().draw(c)
        c.draw(poster.poster(self.game).rotated(2).shadowed(12, 8), POSTER_AT, zoom=POSTER_ZOOM)
        decor.panel(c, PANEL)
        caption(c, tr(self.role_caption), FRect(LEFT, TILE_TOP - 6, ROOM, 0))
        caption(c, tr("Game"), GAME_BOX)
        if self.board:
            caption(c, tr("Board"), BOARD_BOX)
        _caption_with(c, tr("Clock"), clock_words(self.clock), CLOCK_BOX)
        _caption_with(c, tr("Length"), length_words(self.pairs), LENGTH_BOX)
        if head_start.is_offered(self.game):
            _caption_with(c, tr("Head start"), head_start.words(self.head_start), HEAD_START_BOX)
            self.prospects.draw(c, self._head_start_picker())

    def _head_start_picker(self) -> Choice[int]:
        return head_start.picker(HEAD_START_BOX, self.terms, self._set_head_start)

    def _set_head_start(self, picked: int) -> None:
        self._picked_head_start = picked
        self.app.change_settings(head_start=picked)

    def _set_role(self, role: RoleChoice) -> None:
        self.role = role
        self.app.change_settings(role=role)

    def _set_game(self, game: str) -> None:
        self.game = game
        self.app.in_background(partial(self.app.go.board_view, game), lambda _: None)  # Ahead of need.
        self.board = next(iter(GAME_INFO[game].boards), None)

    def _roles(self) -> Iterator[Widget]:
        parts = GAME_INFO[self.game].parts
        for place, role in enumerate(ROLES):
            if part := parts.get(role):
                face = Face(part.name, part.pitch, (part.portrait,), theme.PORTRAIT_COLOURS[part.portrait])
            else:
                face = Face(
                    tr("Toss for it"),
                    tr("Let a fair toss decide who hides and who hunts."),
                    tuple(p.portrait for p in parts.values()),
                    "#5C6FA8",
                )
            box = (LEFT + place * TILE_PITCH, TILE_TOP, *TILE_SIZE)
            yield Tile(f"role:{role}", box, partial(self._set_role, role), face, chosen=role == self.role)


def column(place: int, count: int) -> FRect:
    """One of `count` controls side by side under the roles."""
    gap = 22
    width = (ROOM - gap * (count - 1)) / count
    return FRect(LEFT + place * (width + gap), OPTIONS_TOP, width, CONTROL_HEIGHT)


def _caption_with(c: Canvas, words: str, detail: str, box: FRect) -> None:
    left = c.text(
        detail, (box.right, box.y - CAPTION_RISE), theme.SMALL, theme.TEXT, "midright", width=DETAIL_ROOM
    ).left
    caption(c, words, FRect(box.topleft, (round(left) - box.x - DETAIL_GAP, box.h)))
