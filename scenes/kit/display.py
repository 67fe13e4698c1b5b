"""The real window: its size, scale, title and frames."""

import os

import pygame
from pygame import Surface, transform

from scenes.kit import cache, decor, theme
from scenes.kit.screen import Screen

TITLE = "Cold Trail"
MINIMUM_SIZE = (960, 540)
DESKTOP_SHARE = 0.86
INVISIBLE_DRIVERS = ("offscreen", "dummy")


class NoDisplayError(Exception):
    def __init__(self) -> None:
        super().__init__(
            "There is no display to open a window on. Start Cold Trail from a desktop, "
            "or add --headless to demo, host, join, watch or resume."
        )


class Display:
    def __init__(self, size: tuple[int, int] | None, fullscreen: bool) -> None:
        _start_video()
        size = size or _comfortable_size()
        size = (max(size[0], MINIMUM_SIZE[0]), max(size[1], MINIMUM_SIZE[1]))
        self.window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = MINIMUM_SIZE
        self.fullscreen = False
        self.set_fullscreen(fullscreen)
        self.fit()

    def set_icon(self) -> None:
        self.window.set_icon(decor.token("jack", 48).surface(1))

    @property
    def surface(self) -> Surface:
        return self.window.get_surface()

    @property
    def fits(self) -> bool:
        return self.surface.size == self.screen.window_size

    def fit(self) -> None:
        """Start drawing at the window's present size."""
        self.screen = Screen(self.surface.size)
        self.damaged = True
        self._last_frame: Surface | None = None
        cache.start_afresh(self.screen.scale, self.screen.area.w * self.screen.area.h, self.screen.surfaces)

    def show(self) -> None:
        if self.screen.show(self.surface, whole=self.damaged):
            self.window.flip()
        self.damaged, self._last_frame = False, None

    def stretch(self) -> None:
        """Show the last frame at the new size, which is quick enough to follow a dragged edge."""
        self._last_frame = self._last_frame or self.screen.snapshot()
        area = Screen(self.surface.size).area
        self.surface.fill(theme.BARS)
        self.surface.blit(transform.scale(self._last_frame, area.size), area)
        self.window.flip()
        self.damaged = True

    def set_fullscreen(self, on: bool) -> None:
        if on and not self.fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif self.fullscreen and not on:
            self.window.set_windowed()
        self.fullscreen = on

    def to_layout(self, position: tuple[float, float]) -> tuple[float, float]:
        area, scale, density = self.screen.area, self.screen.scale, self._density
        return (position[0] * density - area.x) / scale, (position[1] * density - area.y) / scale

    def to_window(self, point: theme.Point) -> tuple[int, int]:
        area, scale, density = self.screen.area, self.screen.scale, self._density
        return round((point[0] * scale + area.x) / density), round((point[1] * scale + area.y) / density)

    @property
    def _density(self) -> float:
        """Pixels to a mouse unit: 2 on most HiDPI screens."""
        return self.surface.width / self.window.size[0]


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    # SDL would turn a system's request to stop into a question for the player. The game is already saved.
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError from error
    driver = pygame.display.get_driver()
    if driver in INVISIBLE_DRIVERS and os.environ.get("SDL_VIDEODRIVER", "").lower() != driver:
        raise NoDisplayError


def _comfortable_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = DESKTOP_SHARE * min(width / theme.WIDTH, height / theme.HEIGHT)
    return round(theme.WIDTH * scale), round(theme.HEIGHT * scale)
