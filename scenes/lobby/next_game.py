"""The terms of the next game: pickers for the host, and for everyone else what they are and what changed."""

from collections.abc import Callable, Iterator
from typing import Any

from pygame import FRect

from coldtrail.net.fair.bodies import Terms
from coldtrail.net.fair.match import Match
from coldtrail.scenes.kit import decor, theme
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.ui import Widget
from coldtrail.scenes.kit.widgets import Choice
from coldtrail.scenes.lobby.seats import draw_seats, facts
from coldtrail.scenes.shared import head_start
from coldtrail.scenes.shared.game_info import GAME_INFO, game_titles
from coldtrail.scenes.shared.terms import clock_picker, length_picker
from coldtrail.sessions import local
from coldtrail.sessions.lobby import Lobby
from coldtrail.words.language import tr

INSET, LABEL_ROOM = 32, 124
SEAT_DROP, SEAT_SIZE, SEAT_SPREAD = 124, 116, 150
TERMS_DROP, ROW_PITCH, ROW_HEIGHT = 280, 52, 44


class NextGame:
    def __init__(self, box: FRect, lobby: Lobby, propose: Callable[[Terms], object]) -> None:
        self._box, self._lobby, self._propose = box, lobby, propose
        self._facts = facts(lobby.terms, lobby.host_plays)
        left, room = box.x + INSET + LABEL_ROOM, box.w - 2 * INSET - LABEL_ROOM
        self._rows = {
            term: FRect(left, box.y + TERMS_DROP + row * ROW_PITCH, room, ROW_HEIGHT)
            for row, term in enumerate(self._facts)
        }
        self._may_change = lobby.host.me and lobby.open and not lobby.mid_match

    def widgets(self) -> Iterator[Widget]:
        if not self._may_change:
            return
        terms, rows = self._lobby.terms, self._rows
        info, titles = GAME_INFO[terms.game], game_titles()
        roles = {role: part.name for role, part in info.parts.items()} | {"random": tr("Toss for it")}
        yield Choice("game", rows["game"], titles, terms.game, self._change_game)
        if "head_start" in rows:
            yield head_start.picker(
                rows["head_start"], terms, lambda to: self._change(head_start=to), marks_even=True
            )
        if "board" in rows:
            yield Choice("board", rows["board"], info.boards, terms.board, lambda to: self._change(board=to))
        yield Choice("role", rows["role"], roles, terms.host_role, lambda role: self._change(role=role))
        yield clock_picker(rows["clock"], terms.clock, lambda clock: self._change(clock=clock))
        yield length_picker(rows["pairs"], terms.pairs, self._change_length)

    def draw(self, c: Canvas) -> None:
        box, lobby = self._box, self._lobby
        so_far = lobby.terms.before if lobby.mid_match else None
        decor.panel(
            c,
            box,
            tr(
                "Game {number} of {games}",
                number=so_far.played + 1,
                games=Match.at_start_of(lobby.terms).games,
            )
            if so_far
            else tr("Next game"),
        )
        first, second = (person.name if person else "" for person in lobby.seats)
        centre = (box.centerx, box.y + SEAT_DROP)
        draw_seats(c, lobby.terms, (first, second), centre, SEAT_SIZE, SEAT_SPREAD)
        if so_far:
            c.text("{} – {}".format(*so_far.score), centre, theme.TITLE, theme.PAPER, "center")
        for side, ready in zip((-1, 1), lobby.ready, strict=True):
            if ready:
                at = (centre[0] + side * SEAT_SPREAD, centre[1] + SEAT_SIZE / 2 - 4)
                decor.pill(c, tr("Ready"), at, theme.GOOD, solid=True)
        for term, (label, words) in self._facts.items():
            row, changed = self._rows[term], term in lobby.changes
            c.text(
                label,
                (row.x - LABEL_ROOM, row.centery),
                theme.CAPS,
                theme.LAMP if changed else theme.MUTED,
                width=LABEL_ROOM - 8,
            )
            if not self._may_change:
                _draw_term(c, row, words, changed)

    def _change_game(self, game: str) -> None:
        self._change(game=game, board=None, head_start=head_start.usual(game, self._lobby.terms.pairs))

    def _change_length(self, pairs: int) -> None:
        now = self._lobby.terms
        kept = now.pairs or now.head_start
        self._change(pairs=pairs, head_start=now.head_start if kept else head_start.usual(now.game, pairs))

    def _change(self, **changes: Any) -> None:
        now = self._lobby.terms
        kept: dict[str, Any] = {
            "game": now.game,
            "role": now.host_role,
            "board": now.board or None,
            "clock": now.clock,
            "pairs": now.pairs,
            "head_start": now.head_start,
        }
        self._propose(local.terms(**kept | changes))


def _draw_term(c: Canvas, row: FRect, words: str, changed: bool) -> None:
    c.rect(row, theme.faded(theme.LAMP, 0.14) if changed else theme.faded(theme.NIGHT, 0.6), 10)
    c.text(words, (row.x + 16, row.centery), theme.LABEL, theme.PAPER, width=row.w - 120)
    if changed:
        decor.pill(c, tr("Changed"), (row.right - 10, row.centery), theme.LAMP, "midright")
