"""The panel at the right: the story of the game, with any chat between its lines."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import inf

from pygame import FRect

from coldtrail.scenes.kit import decor, theme
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.scroll import SHORTEST_THUMB, ScrollList
from coldtrail.scenes.kit.sprite import Sprite
from coldtrail.scenes.kit.text import escape, rich_size
from coldtrail.scenes.kit.theme import Font
from coldtrail.scenes.kit.widgets import Button, button_width
from coldtrail.scenes.table.board_view import Offer
from coldtrail.sessions.online_status import ChatLine
from coldtrail.words.games import Line
from coldtrail.words.language import mark, tr
from coldtrail.words.players import player_name

INSET, TITLE_ROOM = 16, 52
CAPTION_HEIGHT, LINE_PADDING, ICON_PITCH, SCROLLBAR_ROOM = 32, 12, 29, 14
LINE_FONT, NAME_FONT = Font("regular", 16), Font("bold", 14)
BUBBLE_PADDING, BUBBLE_HEAD = 11, 28
TAGS = {"hit": (mark("Hit"), theme.GOOD), "miss": (mark("Miss"), theme.ALERT)}
LINK_TOP, LINK_HEIGHT, LINK_TRIM = 11, 32, 42
NOTICE_GAP, STATUS_SIZE = 6, (148, 28)
MOST_ROWS = 1000


def tag_room(line: Line) -> float:
    return decor.pill_width(tr(TAGS[line.tag][0])) + 4 if line.tag else 0


@dataclass(frozen=True, slots=True)
class Row:
    content: int | Line | ChatLine
    """A number heads its round."""
    moment: int
    height: float


class LogPanel:
    def __init__(
        self,
        box: FRect,
        title: str,
        icons: Callable[[Line], tuple[Sprite, ...]],
        foot: float = 0,
        on_pick: Callable[[int], object] | None = None,
        follows: bool = False,
    ) -> None:
        """`foot` is left clear at the bottom. `on_pick` gets the moment of a row that is clicked.

        A log that can be clicked stays at its newest row only if it `follows`.
        """
        self.box, self._title, self._icons = box, title, icons
        self.rows: list[Row] = []
        self.now: int | None = None
        """In a replay, the moment on show. Later rows are dimmed."""
        self.spoilers = True
        """Whether those later rows can be read."""
        self.round = 0
        self.beside_title = 0.0
        area = FRect(box.x + INSET, box.y + TITLE_ROOM, box.w - INSET - 8, box.h - TITLE_ROOM - foot - 10)
        self._width = area.w - SCROLLBAR_ROOM
        self._on_pick, self._height = on_pick, area.h
        pick = self._pick if on_pick else None
        self.list = ScrollList("log", area, self._draw_row, on_pick=pick, follows=follows or not pick)

    @property
    def status_box(self) -> FRect:
        """At the right of the title."""
        return FRect((0, 0), STATUS_SIZE).move_to(midright=(self.box.right - INSET, self.box.y + 27))

    @property
    def notice_width(self) -> float:
        return self.box.w - 2 * INSET

    @property
    def tallest_notice(self) -> float:
        return self._height

    def clear(self) -> None:
        """Forget the story. What people have said stays."""
        self.rows, self.round = [row for row in self.rows if isinstance(row.content, ChatLine)], 0
        self._fill()

    def tell(self, lines: Iterable[tuple[int, Line]]) -> None:
        for moment, line in lines:
            if line.round != self.round:
                self.round = line.round
                self.rows.append(Row(line.round, moment, CAPTION_HEIGHT))
            height = rich_size(line.text, LINE_FONT, self._text_room(line))[1] + LINE_PADDING
            self.rows.append(Row(line, moment, round(height)))
        self._fill()

    def quote(self, chat: Iterable[ChatLine]) -> None:
        for said in chat:
            words = rich_size(escape(said.text), LINE_FONT, self._width - 2 * BUBBLE_PADDING)[1]
            self.rows.append(Row(said, 0, round(words) + BUBBLE_HEAD + 14))
        self._fill()

    def unquote(self, keys: Collection[str]) -> None:
        """Take out what these people have said."""
        quoted = (isinstance(row.content, ChatLine) and row.content.key in keys for row in self.rows)
        self.rows = [row for row, theirs in zip(self.rows, quoted, strict=True) if not theirs]
        self._fill()

    def make_room(self, height: float) -> FRect:
        """Shorten the list, and return the box that this leaves free beneath it."""
        area, left = self.list.box, self._height - (height and height + NOTICE_GAP)
        left = left if left > SHORTEST_THUMB else 0  # A sliver could be neither read nor scrolled.
        if area.h != left:
            area.h = left
            self._fill()
            self.list.scroll_to(inf)
        return FRect(area.x, area.y + self._height - height, self.notice_width, height)

    def mark(self, moment: int) -> None:
        self.now = moment
        reached = sum(row.moment <= moment for row in self.rows)
        self.list.reveal(reached + 1)
        self.list.reveal(reached - 1)

    def links(self, offers: Sequence[Offer]) -> Iterator[Button]:
        """At the right of the title."""
        right = self.box.right - INSET
        for offer in offers:
            width = button_width(offer.label, offer.key, LINE_FONT) - LINK_TRIM
            right -= width
            self.beside_title = self.box.right - INSET - right
            box = (right, self.box.y + LINK_TOP, width, LINK_HEIGHT)
            yield Button(offer.id, box, offer.label, offer.action, "link", key=offer.key, font=LINE_FONT)

    def draw(self, c: Canvas) -> None:
        decor.panel(c, self.box, tr(self._title), beside=self.beside_title)

    def _pick(self, index: int) -> None:
        row = self.rows[index]
        if self._on_pick and not isinstance(row.content, ChatLine):
            self._on_pick(row.moment)

    def _fill(self) -> None:
        del self.rows[:-MOST_ROWS]
        self.list.fill(row.height for row in self.rows)

    def _is_ahead(self, row: Row) -> bool:
        return self.now is not None and row.moment > self.now

    def _text_room(self, line: Line) -> float:
        return self._width - ICON_PITCH * len(self._icons(line)) - 4 - tag_room(line)

    def _draw_row(self, c: Canvas, index: int, box: FRect) -> None:
        row = self.rows[index]
        match row.content:
            case ChatLine() as said:
                self._draw_bubble(c, said, box)
            case Line() if self._is_ahead(row) and not self.spoilers:
                c.rect((box.x, box.centery - 5, self._width * 0.7, 10), theme.EDGE, 5, alpha=0.6)
            case Line() as line:
                if row.moment == self.now:
                    c.rect(box, theme.faded(theme.LAMP, 0.16), 8)
                self._draw_line(c, line, box, 0.4 if self._is_ahead(row) else 1)
            case int(round):
                colour = theme.BRASS if round == self.round and self.now is None else theme.MUTED
                decor.caption(
                    c, tr("Round {round}", round=round), (box.x + 2, box.y + 20), box.x + self._width, colour
                )

    def _draw_line(self, c: Canvas, line: Line, box: FRect, alpha: float) -> None:
        x = box.x
        for picture in self._icons(line):
            c.draw(picture, (x + 13, box.centery), alpha=alpha)
            x += ICON_PITCH
        c.rich(line.text, (x + 4, box.centery), LINE_FONT, width=self._text_room(line), alpha=alpha)
        if line.tag:
            at = (box.x + self._width, box.centery)
            words, colour = TAGS[line.tag]
            decor.pill(c, tr(words), at, colour, "midright", alpha=alpha)

    def _draw_bubble(self, c: Canvas, said: ChatLine, box: FRect) -> None:
        bubble = FRect(box.x, box.y + 3, self._width, box.h - 6)
        left, room = bubble.x + BUBBLE_PADDING, bubble.w - 2 * BUBBLE_PADDING
        c.rect(bubble, "#1F3B4F" if said.mine else "#28355E", 10)
        # The label goes first: a long name cannot push it out of sight.
        name = player_name(said.name)
        if said.spectator:
            name = tr("Watching: {name}", name=name)
        c.text(name, (left, bubble.y + 15), NAME_FONT, theme.ICE if said.mine else theme.LAMP, width=room)
        c.rich(
            escape(said.text),
            (left, bubble.y + BUBBLE_HEAD - 2),
            LINE_FONT,
            theme.PAPER,
            "topleft",
            width=room,
        )
