"""The moment on which a game turned, found from how sure the hunter could be."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from coldtrail.game.core import Role
from coldtrail.net.fair.verdict import Verdict
from coldtrail.scenes.kit import decor, theme
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.icons import icon
from coldtrail.scenes.kit.theme import Box
from coldtrail.scenes.kit.ui import Action, Ui
from coldtrail.scenes.kit.widgets import Hotspot
from coldtrail.scenes.table.board_view import AnyBoardView
from coldtrail.scenes.table.log import TAGS, tag_room
from coldtrail.sessions.snapshot import Snapshot
from coldtrail.words.games import Line, wording
from coldtrail.words.language import tr

INSET, SIDE_WIDTH, ICON_PITCH = 18, 190, 30


class TurningPoint(NamedTuple):
    at: int
    tell: Callable[[], Sequence[Line]]
    before: int
    after: int

    @property
    def line(self) -> Line:
        """In the language of the moment."""
        return self.tell()[0]


def turning_moment(counts: Sequence[int], among: Sequence[int], winner: Role) -> int | None:
    """A hunter's best clue. For a hider, the move that hid most, or else the last clue to be given."""
    changes = {at: counts[at] / counts[at - 1] for at in among if 0 < counts[at] != counts[at - 1] > 0}
    falls = [at for at in changes if changes[at] < 1]
    if winner is Role.HUNTER:
        return min(reversed(falls), key=changes.__getitem__, default=None)
    rises = {at: counts[at] - counts[at - 1] for at in changes if changes[at] > 1}
    return max(rises, key=rises.__getitem__) if rises else max(falls, default=None)


def find(state: Snapshot, board_view: AnyBoardView) -> TurningPoint | None:
    """It counts every moment's answers, so ask on another thread. Neither the opening nor the end is one."""
    assert state.report and state.over
    if state.report.verdict is not Verdict.VERIFIED:
        return None
    moments, tell = state.report.moments, wording(state.rules.name).tell
    counts = [board_view.uncertainty(moment.known_to(Role.HUNTER)) for moment in moments]
    told = {at: partial(tell, moments[at - 1].table, moments[at]) for at in range(1, len(moments) - 1)}
    among = [at for at in told if (lines := told[at]()) and lines[0].round > 1]
    at = turning_moment(counts, among, state.over.winner)
    return None if at is None else TurningPoint(at, told[at], counts[at - 1], counts[at])


class TurningPointRow(Hotspot):
    def __init__(self, box: Box, point: TurningPoint, board_view: AnyBoardView, watch: Action) -> None:
        super().__init__("turning-point", box, watch)
        self._point, self._board_view = point, board_view

    def draw(self, c: Canvas, ui: Ui) -> None:
        c.rect(self.box, theme.mix(theme.NIGHT, theme.BRASS, 0.08), 12, theme.faded(theme.BRASS, 0.5), 1.5)
        c.rect(self.box, None, 12, theme.LAMP, 1.5, alpha=ui.hover(self.id))
        _paint(c, self.box, self._point, self._board_view)


def _paint(c: Canvas, box: FRect, point: TurningPoint, board_view: AnyBoardView) -> None:
    line = point.line
    left, right, y = box.x + INSET, box.right - 3 * INSET, box.centery
    c.text(tr("The turning point"), (left, y - 11), theme.CAPS, theme.BRASS, width=SIDE_WIDTH)
    c.text(tr("Round {round}", round=line.round), (left, y + 10), theme.STRONG, theme.PAPER)
    title = tr(board_view.uncertainty_title)
    c.text(title, (right, y - 11), theme.CAPS, theme.MUTED, "midright", width=SIDE_WIDTH)
    change = tr("from {before:,} to {after:,}", before=point.before, after=point.after)
    c.text(change, (right, y + 10), theme.STRONG, theme.ICE, "midright", width=SIDE_WIDTH)
    c.draw(icon("play", 20, theme.LAMP), (box.right - 1.5 * INSET, y))
    left += SIDE_WIDTH + INSET
    for picture in board_view.line_icons(line):
        c.draw(picture, (left, y))
        left += ICON_PITCH
    room = right - SIDE_WIDTH - INSET - left - tag_room(line)
    words = c.rich(line.text, (left - 6, y), theme.PROMPT, width=room, height=box.h - 8)
    if line.tag:
        tag, colour = TAGS[line.tag]
        decor.pill(c, tr(tag), (words.right + 12, y), colour, "midleft")
