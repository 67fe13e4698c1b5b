"""The real window: its size, scale, title and frames."""

import os
from collections.abc import Sequence
from contextlib import suppress

import pygame
from pygame import Event, Surface, transform

from coldtrail.scenes.kit import cache, decor, placement, theme
from coldtrail.scenes.kit.input_method import InputMethod
from coldtrail.scenes.kit.placement import MINIMUM_SIZE, Placement
from coldtrail.scenes.kit.screen import Screen
from coldtrail.words.language import tr

TITLE = "Cold Trail"
INVISIBLE_DRIVERS = ("offscreen", "dummy")
_NUDGE = Event(pygame.event.custom_type())


class NoDisplayError(Exception):
    def __init__(self) -> None:
        super().__init__(
            tr(
                "There is no display to open a window on. Start Cold Trail from a desktop, "
                "or add --headless to demo, host, join, watch or resume."
            )
        )


class Display:
    def __init__(
        self,
        size: tuple[int, int] | None,
        fullscreen: bool,
        place: Sequence[int] = (),
        maximised: bool = False,
    ) -> None:
        """Without a `size` it opens at `place`, where it was last."""
        _start_video()
        last = None if size else placement.still_on_a_screen(place)
        size = size or (last.size if last else placement.comfortable_size())
        size = (max(size[0], MINIMUM_SIZE[0]), max(size[1], MINIMUM_SIZE[1]))
        position = last.topleft if last else pygame.WINDOWPOS_CENTERED
        self.window = pygame.Window(TITLE, size, position, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = MINIMUM_SIZE
        self.input_method = InputMethod(self.window)
        self.placement = Placement(self.window, last, maximised)
        self.fullscreen = False
        self.set_fullscreen(fullscreen)
        self.fit()

    def take_events(self) -> list[Event]:
        """Windows stays inside the pump while a title bar is dragged, and only `wait` lets other threads run.

        The nudge gives it something to return with at once.
        """
        pygame.event.post(_NUDGE)
        taken = pygame.event.wait(1), *pygame.event.get(pump=False)
        events = [event for event in taken if event.type not in (_NUDGE.type, pygame.NOEVENT)]
        if events and not self.fullscreen:
            self.placement.follow(events)
        return self.input_method.sift(events)

    def beckon(self, news: str) -> None:
        self.window.title = f"● {news} – {TITLE}"
        with suppress(pygame.error):  # Not every desktop can flash.
            self.window.flash(pygame.FLASH_BRIEFLY)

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
        cache.start_afresh(
            self.screen.scale, self.surface.width * self.surface.height, lambda: self.screen.surfaces()
        )

    def show(self) -> None:
        if self.screen.show(self.surface, whole=self.damaged):
            self.window.flip()
        self.damaged, self._last_frame = False, None

    def last_frame(self) -> Surface:
        return self.surface.copy() if self.fits else self.screen.snapshot()

    def forget(self) -> None:
        """Keep nothing of the last frame, which may hold a secret."""
        self.screen, self._last_frame, self.damaged = Screen(self.screen.window_size), None, True

    def cover(self, picture: Surface | theme.Colour) -> None:
        """Show this in place of the scenes."""
        if isinstance(picture, str):
            self.surface.fill(picture)
        elif picture.size == self.surface.size:
            self.surface.blit(picture)
        else:
            self.surface.blit(transform.scale(picture, self.surface.size))
        self.window.flip()
        self.damaged = True

    def stretch(self) -> None:
        """Show the last frame at the new size, which is quick enough to follow a dragged edge."""
        self._last_frame = self._last_frame or self.screen.snapshot()
        self.cover(self._last_frame)

    def set_fullscreen(self, on: bool) -> None:
        if on and not self.fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif self.fullscreen and not on:
            self.window.set_windowed()
            self.placement.put_back()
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
