"""Typing through IBus, the input method of GNOME, which the SDL in pygame's Linux wheels cannot reach.

Keys go to it over D-Bus, and what it makes of them comes back as the text events that SDL would have sent.
"""

from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from typing import Any

import pygame
from jeepney import DBusAddress, DBusErrorResponse, HeaderFields, MatchRule, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg
from pygame import Event, Rect

SERVICE = "org.freedesktop.portal.IBus"
PORTAL = DBusAddress("/org/freedesktop/IBus", SERVICE, "org.freedesktop.IBus.Portal")
CONTEXT = "org.freedesktop.IBus.InputContext"
FAILURES = (OSError, KeyError, ValueError, RuntimeError, DBusErrorResponse)
"""What jeepney raises if there is no bus, no IBus on it, or no answer."""
OPENING_SECONDS, PATIENCE_SECONDS = 2, 0.5
"""For each answer: while it opens and may have to load a dictionary, and later while the window waits."""
SHOWS_COMPOSITION, HAS_FOCUS, RELEASED, NO_KEY = 1, 8, 1 << 30, 0xFFFFFF
# X11's numbers for the modifiers, and for the keys that are not ASCII.
MODIFIERS = {pygame.KMOD_SHIFT: 1, pygame.KMOD_CAPS: 2, pygame.KMOD_CTRL: 4, pygame.KMOD_ALT: 8}
KEYSYMS = {
    pygame.K_BACKSPACE: 0xFF08,
    pygame.K_TAB: 0xFF09,
    pygame.K_RETURN: 0xFF0D,
    pygame.K_KP_ENTER: 0xFF0D,
    pygame.K_ESCAPE: 0xFF1B,
    pygame.K_HOME: 0xFF50,
    pygame.K_LEFT: 0xFF51,
    pygame.K_UP: 0xFF52,
    pygame.K_RIGHT: 0xFF53,
    pygame.K_DOWN: 0xFF54,
    pygame.K_PAGEUP: 0xFF55,
    pygame.K_PAGEDOWN: 0xFF56,
    pygame.K_END: 0xFF57,
    pygame.K_LSHIFT: 0xFFE1,
    pygame.K_RSHIFT: 0xFFE2,
    pygame.K_DELETE: 0xFFFF,
}


class IBus:
    """For one stay in one text field. If IBus is absent or stops answering, the keys type as they are."""

    def __init__(self) -> None:
        """Slow, if IBus is: not for the window's thread."""
        self._patience: float = OPENING_SECONDS
        self._open = ExitStack()
        self._context: DBusAddress | None = None
        self._heard: deque[Any] = deque()
        self._box: Rect | None = None
        self._letters_down: set[int] = set()
        self._muted = False
        with suppress(*FAILURES):
            self._bus = self._open.enter_context(open_dbus_connection())
            self._open.enter_context(self._bus.filter(MatchRule(interface=CONTEXT), queue=self._heard))
            [path] = self._call(PORTAL, "CreateInputContext", "s", "coldtrail")
            self._context = DBusAddress(path, SERVICE, CONTEXT)
        self._ask("SetCapabilities", "u", SHOWS_COMPOSITION | HAS_FOCUS)
        self._ask("FocusIn")
        self._ask("ProcessKeyEvent", "uuu", NO_KEY, 0, RELEASED)  # Only a key finds out a frozen engine.
        self._patience = PATIENCE_SECONDS

    def place(self, box: Rect) -> None:
        """Its list of candidates stands by this part of the desktop."""
        if box != self._box:
            self._box = box
            self._ask("SetCursorLocation", "iiii", *box)

    def sift(self, events: list[Event]) -> Iterator[Event]:
        """Without the keys that it takes, and with its text."""
        for event in events:
            if event.type == pygame.KEYDOWN:
                # A slow answer hides a key's release, and then pygame repeats the key.
                self._muted = event.key in self._letters_down or self._takes(event)
                if self._muted and event.key not in KEYSYMS:
                    self._letters_down.add(event.key)
            elif event.type == pygame.KEYUP:
                self._letters_down.discard(event.key)
                self._takes(event)
            yield from self._texts()
            if not (self._muted and event.type in (pygame.KEYDOWN, pygame.TEXTINPUT)):
                yield event
        with suppress(*FAILURES):  # A candidate may have been clicked. No more news is a `TimeoutError`.
            while self._context:
                self._bus.recv_messages(timeout=0)
        yield from self._texts()

    def close(self) -> None:
        self._ask("FocusOut")
        self._open.close()

    def _takes(self, event: Event) -> bool:
        typed = event.unicode if len(event.unicode) == 1 and " " <= event.unicode <= "~" else ""
        keysym = ord(typed) if typed else KEYSYMS.get(event.key)
        state = sum(bit for modifier, bit in MODIFIERS.items() if event.mod & modifier)
        state |= RELEASED if event.type == pygame.KEYUP else 0
        return bool(keysym) and any(self._ask("ProcessKeyEvent", "uuu", keysym, 0, state))

    def _texts(self) -> Iterator[Event]:
        while self._heard:
            signal = self._heard.popleft()
            match signal.header.fields[HeaderFields.member], signal.body:
                case "CommitText", [(_, (_, _, text, _))]:
                    yield Event(pygame.TEXTINPUT, text=text)
                case "UpdatePreeditText", [(_, (_, _, text, _)), _, shown]:
                    yield Event(pygame.TEXTEDITING, text=text if shown else "")
                case "HidePreeditText", _:
                    yield Event(pygame.TEXTEDITING, text="")

    def _ask(self, method: str, signature: str | None = None, *arguments: object) -> Any:
        try:
            return self._call(self._context, method, signature, *arguments) if self._context else ()
        except FAILURES:
            self._context = None
            return ()

    def _call(self, address: DBusAddress, method: str, signature: str | None, *arguments: object) -> Any:
        call = new_method_call(address, method, signature, arguments)
        return unwrap_msg(self._bus.send_and_get_reply(call, timeout=self._patience))
