"""Keeps drawn surfaces within a budget. The first to go are the stale, and those quick to make again."""

import sys
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from time import perf_counter

from pygame import Surface

# Keys and bookkeeping weigh something too, which bounds a flood of tiny surfaces.
ENTRY_PIXELS = 512
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8
TIE_BREAK = 1e-15  # Of two that are worth the same, the one used later stays.
KEPT_SHARE, SCENE_SHARE, LARGE_SHARE = 0.9, 0.8, 0.3


@dataclass(slots=True)
class _Entry:
    surface: Surface
    worth: float  # The seconds that each pixel took.
    credit: float


class SurfaceCache:
    """GreedyDual-Size: a use raises a picture to its worth above the credit of the last one dropped."""

    def __init__(self, screens: float) -> None:
        """The budget is counted in full screens, so it follows the size of the window."""
        self._screens = screens
        self._entries: dict[Hashable, _Entry] = {}
        self._floor = 0.0
        self._making = 0
        self.on_screen: Callable[[], set[Surface]] = set
        self.reset(0)

    def reset(self, screen_pixels: int) -> None:
        self.clear()
        self.budget = self._screens * max(screen_pixels, 1920 * 1080)

    def clear(self) -> None:
        self._entries.clear()
        self.pixels = 0

    def get(self, key: Hashable) -> Surface | None:
        entry = self._entries.get(key)
        if entry is None:
            return None
        entry.credit = self._floor + entry.worth
        return entry.surface

    def make(self, key: Hashable, render: Callable[[], Surface]) -> Surface:
        """Render and keep. What is only an ingredient of another picture is kept among the `DRAFTS`."""
        if draft := DRAFTS.get(key):
            return (
                draft if self._making else self.keep(key, draft, DRAFTS._entries[key].worth * _weight(draft))
            )
        began = perf_counter()
        self._making += 1
        try:
            surface = render()
        finally:
            self._making -= 1
        if self._making and _weight(surface) > LARGE_SHARE * DRAFTS.budget:
            return surface
        return (DRAFTS if self._making else self).keep(key, surface, perf_counter() - began)

    def keep(self, key: Hashable, surface: Surface, seconds: float = 0) -> Surface:
        if self.pixels + _weight(surface) > self.budget:
            self.shrink(KEPT_SHARE * self.budget - _weight(surface))
        worth = (seconds or 1e-6) / _weight(surface)
        self._entries[key] = _Entry(surface, worth, self._floor + worth)
        self._floor += TIE_BREAK
        self.pixels += _weight(surface)
        return surface

    def shrink(self, pixels: float) -> None:
        """What is on screen stays whatever the budget: it would be made again for the next frame."""
        shown = self.on_screen()
        for key, entry in sorted(self._entries.items(), key=lambda item: item[1].credit):
            if self.pixels <= pixels:
                return
            if entry.surface not in shown:
                del self._entries[key]
                self.pixels -= _weight(entry.surface)
                self._floor = max(self._floor, entry.credit)


def _weight(surface: Surface) -> int:
    return surface.width * surface.height + ENTRY_PIXELS


SPRITES = SurfaceCache(screens=3.2)
# Turned and zoomed copies come and go with every frame of a tween; apart, they cannot evict the art.
POSES = SurfaceCache(screens=0.25)
# So do the pictures made on the way to another.
DRAFTS = SurfaceCache(screens=0.6)


def start_afresh(scale: float, screen_pixels: int, on_screen: Callable[[], set[Surface]]) -> None:
    SPRITES.on_screen = on_screen
    for cache in (SPRITES, POSES, DRAFTS):
        cache.reset(screen_pixels)


def make_room() -> None:
    """A change of scene is when the most is held, so what its pictures would push out goes first."""
    for cache in (POSES, DRAFTS):
        cache.clear()
    SPRITES.shrink(SCENE_SHARE * SPRITES.budget)


def hand_back_freed_pictures() -> None:
    """glibc learns to keep freed blocks as large as a whole screen, and so holds some 40 MiB of holes.

    It may keep those of a card in flight, since fresh pages take longer than the drawing.
    """
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError):  # Another C library.
            libc = ctypes.CDLL(None)
            libc.mallopt(M_MMAP_THRESHOLD, 2**18)
            libc.mallopt(M_TRIM_THRESHOLD, 2**20)
            libc.mallopt(M_ARENA_MAX, 1)  # Or each thread keeps holes of its own.
            libc.malloc_trim(0)
