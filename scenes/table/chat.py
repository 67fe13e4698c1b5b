"""The chat box at the foot of the log."""

from collections.abc import Callable, Iterator, Sequence

from pygame import FRect

from coldtrail.net.text import CHAT_LIMIT
from coldtrail.scenes.kit import theme
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.field import TextField
from coldtrail.scenes.kit.text import escape
from coldtrail.scenes.kit.ui import Widget
from coldtrail.scenes.kit.widgets import Button
from coldtrail.scenes.table.log import LogPanel
from coldtrail.sessions.online_status import ChatLine
from coldtrail.sessions.snapshot import Snapshot
from coldtrail.words.language import mark, tr
from coldtrail.words.lobby import worded
from coldtrail.words.players import player_name

HEIGHT, INSET, SEND_WIDTH = 38, 16, 38
OPEN, HELD_BACK = mark("Say something…  (T)"), mark("Players read it after the game")
ROOM = HEIGHT + INSET


class ChatBox:
    def __init__(self, panel: FRect, say: Callable[[str], object]) -> None:
        self._say, self._placeholder = say, OPEN
        self._read: Sequence[ChatLine] = ()
        self._muted: frozenset[str] = frozenset()
        box = FRect(panel.x + INSET, panel.bottom - ROOM, panel.w - 2 * INSET, HEIGHT)
        self.field = TextField(
            "chat",
            box,
            limit=CHAT_LIMIT,
            on_submit=self._send,
            right_room=SEND_WIDTH,
        )

    def widgets(self) -> Iterator[Widget]:
        box, self.field.placeholder = self.field.box, tr(self._placeholder)
        yield self.field
        place = (box.right - SEND_WIDTH, box.y, SEND_WIDTH, HEIGHT)
        yield Button("send", place, "", lambda: self._send(self.field.text), "link", icon="send")

    def follow(self, state: Snapshot, log: LogPanel, app: App, covered: bool) -> None:
        """Bring the log up to date. While it is `covered`, a new line is a toast too."""
        self._placeholder = HELD_BACK if state.watching and not state.over else OPEN
        if state.online.muted != self._muted:
            self._muted = state.online.muted
            log.unquote(self._muted)
        if lines := self.unread(state.online.chat):
            log.quote(lines)
            if not (last := lines[-1]).mine:
                app.play("chat")
                if covered:
                    app.toast(f"**{escape(player_name(last.name))}:** {escape(last.text)}", theme.ICE)

    def unread(self, chat: Sequence[ChatLine]) -> Sequence[ChatLine]:
        """The lines since last time. Old and muted ones drop out, so counting would not do."""
        if chat is self._read:
            return ()
        read, self._read = self._read, chat
        known = set(map(id, read))
        return [worded(line) for line in chat if id(line) not in known]

    def _send(self, text: str) -> None:
        if text.strip():
            self._say(text)
        self.field.set("")
