"""A keyboard on the screen, for filling in a text field with a gamepad."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from coldtrail.scenes.kit import decor, theme
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.field import TextField
from coldtrail.scenes.kit.keys import Key
from coldtrail.scenes.kit.stack import BaseScene
from coldtrail.scenes.kit.ui import Action, Widget
from coldtrail.scenes.kit.widgets import Button
from coldtrail.words.language import tr, tr_as

SMALL = ("1234567890-_", "qwertyuiop[]", "asdfghjkl'@/", "zxcvbnm,.:?!", "áàâäçéèêëíîï", "ñóôöœßúùûüÿ¿")
CAPITAL = ('!"#$%^&*()+=', "QWERTYUIOP{}", "ASDFGHJKL`~\\", "ZXCVBNM<>;?|", "ÁÀÂÄÇÉÈÊËÍÎÏ", "ÑÓÔÖŒßÚÙÛÜŸ¡")
PANEL = FRect(312, 102, 976, 696)
LINE = FRect(PANEL.x + 36, PANEL.y + 36, PANEL.w - 72, 58)
KEYS_TOP, PITCH, ROW_PITCH, GAP = LINE.bottom + 28, 76, 78, 8
SHOWN_LETTERS = 48
KEY_FONT = theme.Font("medium", 26)


class ScreenKeyboard(BaseScene):
    overlay = True

    def __init__(self, field: TextField, remove: Callable[[BaseScene], object]) -> None:
        super().__init__()
        self._field, self._remove = field, remove
        self._rows = SMALL
        self.ui.focused = "letter:1:0"

    def widgets(self) -> Iterator[Widget]:
        for row, letters in enumerate(self._rows):
            for column, letter in enumerate(letters):
                write = partial(self._field.on_text, letter, composing=False)
                yield Button(f"letter:{row}:{column}", _box(row, column, 1), letter, write, font=KEY_FONT)
        commands: tuple[tuple[str, str, Action, str], ...] = (
            ("close", tr("Close"), self.close, "Esc"),
            ("shift", tr_as("key", "Shift"), self._shift, ""),
            ("space", tr_as("key", "Space"), partial(self._field.on_text, " ", composing=False), ""),
            ("paste", tr("Paste"), self._field.paste, ""),
            ("delete", tr_as("key", "Delete"), partial(self._field.on_key, Key("Backspace")), "Z"),
            ("done", tr("Done"), self._submit, "Enter"),
        )
        for place, (id, label, action, key) in enumerate(commands):
            box = _box(len(self._rows), 2 * place, 2)
            yield Button(id, box, label, action, "gold" if key == "Enter" else "plain", key=key)

    def draw(self, c: Canvas) -> None:
        field = self._field
        decor.panel(c, PANEL, edge=theme.faded(theme.BRASS, 0.8))
        c.rect(LINE, theme.NIGHT, 10, theme.LAMP, 2)
        text = ("•" * len(field.text) if field.password else field.text)[-SHOWN_LETTERS:]
        end = c.text(text, (LINE.x + 18, LINE.centery), KEY_FONT, theme.PAPER, width=LINE.w - 40).right
        c.rect((end + 2, LINE.y + 13, 2, LINE.h - 26), theme.LAMP)

    def close(self) -> None:
        self._remove(self)

    def _shift(self) -> None:
        self._rows = CAPITAL if self._rows is SMALL else SMALL

    def _submit(self) -> None:
        self.close()
        self._field.on_key(Key("Enter"))


def _box(row: int, column: int, span: int) -> FRect:
    return FRect(LINE.x + column * PITCH, KEYS_TOP + row * ROW_PITCH, span * PITCH - GAP, ROW_PITCH - GAP - 2)
