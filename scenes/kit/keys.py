"""Keys by name, whatever the keyboard's layout."""

import sys
from typing import NamedTuple

import pygame

from coldtrail.words.language import tr_as

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
KEY_NAMES = {"return": "Enter", "escape": "Esc", "page up": "PageUp", "page down": "PageDown"}
PRESSING = ("Space", "Enter")
_LETTER_PLACES = dict(enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZ", pygame.KSCAN_A))
_DIGIT_PLACES = dict(enumerate("1234567890", pygame.KSCAN_1))
_ON_A_MAC = sys.platform == "darwin"


class Key(NamedTuple):
    """A key by the name on its cap: "Enter", "Esc", "Space", "Left", "F1", "Z", "7"."""

    name: str
    shift: bool = False
    ctrl: bool = False  # Or Command.
    repeat: bool = False
    alt: bool = False

    @classmethod
    def of(cls, code: int, mods: int, repeat: bool, scancode: int = 0) -> "Key":
        name = _name(code, scancode)
        alt, command = bool(mods & pygame.KMOD_ALT), bool(mods & pygame.KMOD_GUI)
        # Windows reports AltGr, which types letters, as Ctrl with Alt.
        ctrl = (bool(mods & pygame.KMOD_CTRL) or command) and not alt
        if _ON_A_MAC and command and name in ("Left", "Right"):
            name, ctrl = "Home" if name == "Left" else "End", False
        elif _ON_A_MAC and alt and name in ("Left", "Right", "Backspace", "Delete"):
            ctrl, alt = True, False  # Option goes by words there.
        return cls(name, bool(mods & pygame.KMOD_SHIFT), ctrl, repeat, alt)

    @property
    def switches_fullscreen(self) -> bool:
        return self.name == "F11" or (self.alt and self.name == "Enter")


def on_the_cap(name: str) -> str:
    """As the keyboards of the player's language have it. A letter is the same in all."""
    caps = {"Enter": tr_as("key", "Enter"), "Esc": tr_as("key", "Esc"), "Space": tr_as("key", "Space")}
    return caps.get(name, name)


def _name(code: int, scancode: int) -> str:
    """A key with no Latin letter or digit on it is named after the American key in its place."""
    if scancode in _DIGIT_PLACES:
        return _DIGIT_PLACES[scancode]
    if scancode in _LETTER_PLACES and not pygame.K_SPACE <= code < pygame.K_DELETE:
        return _LETTER_PLACES[scancode]
    name = pygame.key.name(code)
    name = name[1] if len(name) == 3 and name[0] == "[" else name  # The keypad.
    return KEY_NAMES.get(name, name.title())
