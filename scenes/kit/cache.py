"""Keeps drawn surfaces within a budget, dropping those unused for longest."""

from collections.abc import Hashable
from dataclasses import dataclass

from pygame import Surface

# Keys and bookkeeping weigh something too, which bounds a flood of tiny surfaces.
ENTRY_PIXELS = 512
KEPT_SHARE = 0.85


@dataclass(slots=True)
class _Entry:
    surface: Surface
    used: int


class SurfaceCache:
    def __init__(self, screens: float) -> None:
        """The budget is counted in full screens, so it follows the size of the window."""
        self._screens = screens
        self._entries: dict[Hashable, _Entry] = {}
        self._uses = 0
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

    def keep(self, key: Hashable, surface: Surface) -> Surface:
        self._entries[key] = _Entry(surface, self._uses)
        self.pixels += _weight(surface)
        if self.pixels > self.budget:
            self._make_room()
        return surface

    def _make_room(self) -> None:
        for key, entry in sorted(self._entries.items(), key=lambda item: item[1].used):
            if self.pixels <= KEPT_SHARE * self.budget:
                return
            del self._entries[key]
            self.pixels -= _weight(entry.surface)


def _weight(surface: Surface) -> int:
    return surface.width * surface.height + ENTRY_PIXELS


SPRITES = SurfaceCache(screens=7)
# Turned and zoomed copies come and go with every frame of a tween; apart, they cannot evict the art.
POSES = SurfaceCache(screens=1)
