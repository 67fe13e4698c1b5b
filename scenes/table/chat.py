"""The chat box at the foot of the log."""

from collections.abc import Callable, Iterator, Sequence

from pygame import FRect

from net.play.snapshot import Remark
from net.text import CHAT_LIMIT
from scenes.kit.field import TextField
from scenes.kit.ui import Widget
from scenes.kit.widgets import Button

HEIGHT, INSET, SEND_WIDTH = 38, 16, 38
ROOM = HEIGHT + INSET


class ChatBox:
    def __init__(self, panel: FRect, say: Callable[[str], object]) -> None:
        self._say = say
        self._last: Remark | None = None
        box = FRect(panel.x + INSET, panel.bottom - ROOM, panel.w - 2 * INSET, HEIGHT)
        self.field = TextField(
            "chat",
            box,
            placeholder="Say something…  (T)",
            limit=CHAT_LIMIT,
            on_submit=self._send,
            right_room=SEND_WIDTH,
        )

    def widgets(self) -> Iterator[Widget]:
        box = self.field.box
        yield self.field
        place = (box.right - SEND_WIDTH, box.y, SEND_WIDTH, HEIGHT)
        yield Button("send", place, "", lambda: self._send(self.field.text), "link", icon="send")

    def unread(self, chat: Sequence[Remark]) -> Sequence[Remark]:
        """The remarks since last time. The oldest drop off the front, so counting would not do."""
        start = next((place + 1 for place, remark in enumerate(chat) if remark is self._last), 0)
        self._last = chat[-1] if chat else None
        return chat[start:]

    def _send(self, text: str) -> None:
        if text.strip():
            self._say(text)
        self.field.set("")
