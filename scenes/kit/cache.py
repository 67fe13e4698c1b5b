"""Keeps drawn surfaces within a budget, dropping those unused for longest."""

from collections import OrderedDict
from collections.abc import Hashable

from pygame import Surface

# Keys and bookkeeping weigh something too, which bounds a flood of tiny surfaces.
ENTRY_PIXELS = 512


class SurfaceCache:
    def __init__(self, screens: float) -> None:
        """The budget is counted in full screens, so it follows the size of the window."""
        self._screens = screens
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self.reset(0)

    def reset(self, screen_pixels: int) -> None:
        self._surfaces.clear()
        self.pixels = 0
        self.budget = self._screens * max(screen_pixels, 1920 * 1080)

    def get(self, key: Hashable) -> Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        return surface

    def keep(self, key: Hashable, surface: Surface) -> Surface:
        self._surfaces[key] = surface
        self.pixels += _weight(surface)
        while self.pixels > self.budget:
            self.pixels -= _weight(self._surfaces.popitem(last=False)[1])
        return surface


def _weight(surface: Surface) -> int:
    return surface.width * surface.height + ENTRY_PIXELS


SPRITES = SurfaceCache(screens=7)
# Turned and zoomed copies come and go with every frame of a tween; apart, they cannot evict the art.
POSES = SurfaceCache(screens=1)
