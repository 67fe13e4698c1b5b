"""A card at the foot of the log, for what must be read or answered without stopping the game."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from pygame import FRect

from coldtrail.scenes.kit import theme
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.text import font_for_block, rich_size
from coldtrail.scenes.kit.theme import Font
from coldtrail.scenes.kit.ui import Ui, Widget
from coldtrail.scenes.table import bars
from coldtrail.scenes.table.board_view import Offer

INSET, TITLE_ROOM, BUTTON_HEIGHT = 12, 36, 36
TITLE_FONT = Font("display", 20)


@dataclass(frozen=True, slots=True)
class Notice:
    title: str
    text: str
    """Rich text."""
    offers: tuple[Offer, ...] = ()

    @property
    def frame(self) -> float:
        """The height of all but the text."""
        return TITLE_ROOM + INSET + (BUTTON_HEIGHT + INSET) * bool(self.offers)

    def height(self, width: float, most: float) -> float:
        """The text shrinks to keep within `most`, as far as it stays legible."""
        font = font_for_block(self.text, theme.BODY, width - 2 * INSET, most - self.frame)
        return self.frame + ceil(rich_size(self.text, font, width - 2 * INSET)[1])

    def widgets(self, box: FRect) -> Iterator[Widget]:
        yield _Card(box, self)
        row = FRect(box.x + INSET, box.bottom - INSET - BUTTON_HEIGHT, box.w - 2 * INSET, BUTTON_HEIGHT)
        yield from bars.button_row(row, self.offers, theme.STRONG)


class _Card(Widget):
    def __init__(self, box: FRect, notice: Notice) -> None:
        super().__init__("notice", box, enabled=False)
        self._notice = notice

    def draw(self, c: Canvas, ui: Ui) -> None:
        box, notice = self.box, self._notice
        left, room = box.x + INSET, box.w - 2 * INSET
        c.rect(box, (theme.PAPER, "#E6D6AE"), 10)
        c.text(notice.title, (left, box.y + 20), TITLE_FONT, theme.INK, width=room)
        at, height = (left, box.y + TITLE_ROOM), box.h - notice.frame
        c.rich(notice.text, at, theme.BODY, theme.INK, "topleft", width=room, height=height)
