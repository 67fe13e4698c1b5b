"""Keeps drawn surfaces within a budget, dropping those unused for longest."""

import sys
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass

from pygame import Surface

# Keys and bookkeeping weigh something too, which bounds a flood of tiny surfaces.
ENTRY_PIXELS = 512
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3
KEPT_SHARE, LARGE_SHARE = 0.85, 0.1


@dataclass(slots=True)
class _Entry:
    surface: Surface
    used: int


class SurfaceCache:
    def __init__(self, screens: float) -> None:
        """The budget is counted in full screens, so it follows the size of the window."""
        self._screens = screens
        self._entries: dict[Hashable, _Entry] = {}
        self._uses = self._making = 0
        self.scale = 1.0
        self.on_screen: Callable[[], set[Surface]] = set
        self.reset(0)

    def reset(self, screen_pixels: int) -> None:
        self._entries.clear()
        self.pixels = 0
        self.budget = self._screens * max(screen_pixels, 1920 * 1080)

    def get(self, key: Hashable) -> Surface | None:
        entry = self._entries.get(key)
        if entry is None:
            return None
        entry.used = self._uses = self._uses + 1
        return entry.surface

    def make(self, key: Hashable, render: Callable[[], Surface]) -> Surface:
        """Render and keep, unless it is a large ingredient of something else that is being made."""
        self._making += 1
        try:
            surface = render()
        finally:
            self._making -= 1
        spent = self._making and _weight(surface) > LARGE_SHARE * self.budget / self._screens
        return surface if spent else self.keep(key, surface)

    def keep(self, key: Hashable, surface: Surface) -> Surface:
        self._entries[key] = _Entry(surface, self._uses)
        self.pixels += _weight(surface)
        if self.pixels > self.budget:
            self._make_room()
        return surface

    def _make_room(self) -> None:
        shown = self.on_screen()
        oldest_first = sorted(
            self._entries.items(), key=lambda item: (item[1].surface in shown, item[1].used)
        )
        for key, entry in oldest_first:
            if self.pixels <= KEPT_SHARE * self.budget:
                return
            del self._entries[key]
            self.pixels -= _weight(entry.surface)


def _weight(surface: Surface) -> int:
    return surface.width * surface.height + ENTRY_PIXELS


SPRITES = SurfaceCache(screens=4.6)
# Turned and zoomed copies come and go with every frame of a tween; apart, they cannot evict the art.
POSES = SurfaceCache(screens=0.5)
# So do the pictures made at another scale on the way to a smooth one.
DRAFTS = SurfaceCache(screens=0.6)


def start_afresh(scale: float, screen_pixels: int, on_screen: Callable[[], set[Surface]]) -> None:
    SPRITES.scale, SPRITES.on_screen = scale, on_screen
    for cache in (SPRITES, POSES, DRAFTS):
        cache.reset(screen_pixels)


def hand_back_freed_pictures() -> None:
    """glibc learns to keep freed blocks as large as a whole screen, and so holds some 40 MiB of holes."""
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError):  # Another C library.
            tune = ctypes.CDLL(None).mallopt
            tune(M_MMAP_THRESHOLD, 2**20)
            tune(M_TRIM_THRESHOLD, 2**23)
