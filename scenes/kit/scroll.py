"""A scrolling list that draws only the rows in sight. A scene makes it once and keeps it filled."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from itertools import accumulate

from pygame import FRect

from coldtrail.scenes.kit import theme
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.keys import Key
from coldtrail.scenes.kit.theme import Box, Point, faded
from coldtrail.scenes.kit.ui import Ui, Widget

NOTCH = 48
BAR_ROOM, BAR_WIDTH, SHORTEST_THUMB = 14, 5, 32


class ScrollList(Widget):
    """`draw_row(canvas, index, box)` draws a row. With `on_pick`, rows can be pointed at and opened.

    A list that `follows` stays at its end as it grows, until the player scrolls back.
    """

    def __init__(
        self,
        id: str,
        box: Box,
        draw_row: Callable[[Canvas, int, FRect], object],
        *,
        on_pick: Callable[[int], object] | None = None,
        follows: bool = False,
    ) -> None:
        super().__init__(id, box)
        self.draw_row, self.on_pick, self.follows = draw_row, on_pick, follows
        self.harmless = on_pick is None
        self.offset = 0.0
        self.cursor = 0
        self._tops = [0.0]
        self._grip: float | None = None
        self._clicked_aside = False

    @property
    def count(self) -> int:
        return len(self._tops) - 1

    def fill(self, heights: Iterable[float]) -> None:
        """Say how high each row is."""
        at_end = self.follows and self.offset >= self._slack - 1
        self._tops = [0, *accumulate(heights)]
        self.cursor = max(0, min(self.cursor, self.count - 1))
        self.scroll_to(self._slack if at_end else self.offset)

    def scroll_to(self, offset: float) -> None:
        self.offset = max(0, min(offset, self._slack))

    def reveal(self, index: int) -> None:
        """Put the cursor on a row and scroll it into sight."""
        if self.count:
            self.cursor = index = max(0, min(index, self.count - 1))
            self.scroll_to(min(self._tops[index], max(self.offset, self._tops[index + 1] - self.box.h)))

    def row_box(self, index: int) -> FRect:
        top, bottom = self._tops[index : index + 2]
        width = self.box.w - (BAR_ROOM if self._slack else 0)
        return FRect(self.box.x, self.box.y + top - self.offset, width, bottom - top)

    def draw(self, c: Canvas, ui: Ui) -> None:
        pointed = None
        if self.on_pick and ui.pointed == self.id:
            pointed = self.cursor if ui.keyboard or ui.mouse is None else self._row_at(ui.mouse[1])
        c.unhurried(self._draw_rows, pointed, ui.keyboard, (self._tops, self.offset, ui.edition))
        if self._slack and self.box.h:
            c.rect(self._thumb, theme.MUTED, BAR_WIDTH / 2, alpha=0.4 + 0.4 * ui.hover(self.id))

    def _draw_rows(self, c: Canvas, pointed: int | None, keyboard: bool, _state: object) -> None:
        with c.clipped(self.box):
            for index in range(self._row_at(self.box.y), min(self.count, self._row_at(self.box.bottom) + 1)):
                row = self.row_box(index)
                if index == pointed:
                    c.rect(row, faded(theme.ICE, 0.1), 8, theme.WHITE if keyboard else None, 2)
                self.draw_row(c, index, row)

    def draw_focus(self, c: Canvas) -> None:
        if not (self.on_pick and self.count):
            super().draw_focus(c)

    def wheel(self, notches: float) -> bool:
        self.scroll_to(self.offset - notches * NOTCH)
        return True

    def press(self, point: Point, clicks: int) -> None:
        on_bar = bool(self._slack) and point[0] > self.box.right - BAR_ROOM
        row, thumb = self._row_at(point[1]), self._thumb
        self._clicked_aside = on_bar or row >= self.count
        if on_bar:
            self._grip = point[1] - thumb.y if thumb.top <= point[1] <= thumb.bottom else thumb.h / 2
            self.drag(point)
        elif row < self.count:
            self.cursor = row

    def drag(self, point: Point) -> None:
        if self._grip is not None and self._slack:
            self.scroll_to((point[1] - self._grip - self.box.y) / (self.box.h - self._thumb.h) * self._slack)

    def hold(self, down: bool) -> None:
        if down:
            self._grip, self._clicked_aside = None, False

    def activate(self) -> None:
        if self.on_pick and self.count and not self._clicked_aside:
            self.on_pick(self.cursor)

    def on_key(self, key: Key) -> bool:
        page = max(1, self._row_at(self.box.bottom) - self._row_at(self.box.y) - 1)
        moves = {
            "Up": -1,
            "Down": 1,
            "PageUp": -page,
            "PageDown": page,
            "Home": -self.count,
            "End": self.count,
        }
        if key.name not in moves:
            return False
        before = self.cursor, self.offset
        if self.on_pick:
            self.reveal(self.cursor + moves[key.name])
        else:
            far = {"PageUp": self.box.h, "PageDown": self.box.h, "Home": self._slack, "End": self._slack}
            self.scroll_to(self.offset + far.get(key.name, NOTCH) * (1 if moves[key.name] > 0 else -1))
        return before != (self.cursor, self.offset)

    @property
    def _slack(self) -> float:
        return max(0, self._tops[-1] - self.box.h)

    @property
    def _thumb(self) -> FRect:
        height = max(SHORTEST_THUMB, round(self.box.h**2 / (self.box.h + self._slack)))
        top = self.box.y + (self.box.h - height) * self.offset / (self._slack or 1)
        return FRect(self.box.right - BAR_WIDTH - 2, top, BAR_WIDTH, height)

    def _row_at(self, y: float) -> int:
        return max(0, bisect_right(self._tops, y - self.box.y + self.offset) - 1)
