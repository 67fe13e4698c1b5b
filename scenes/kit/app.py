"""The window as its scenes know it. It keeps their stack, and a step draws only while something changes."""

import gc
import threading
import time
from collections.abc import Callable, Iterable
from functools import partial
from math import isclose
from pathlib import Path
from typing import Any, TypeVar

import pygame
from pygame import Event, Surface

from coldtrail.runtime import errors
from coldtrail.scenes.kit import clipboard, sound, theme
from coldtrail.scenes.kit.agenda import Agenda
from coldtrail.scenes.kit.cache import hand_back_freed_pictures
from coldtrail.scenes.kit.canvas import Canvas, Paint
from coldtrail.scenes.kit.display import TITLE, Display
from coldtrail.scenes.kit.file_minder import FileMinder
from coldtrail.scenes.kit.frames import OVERLAY_FADE, SCENE_FADE, Frames
from coldtrail.scenes.kit.go import Routes
from coldtrail.scenes.kit.inputs import Inputs
from coldtrail.scenes.kit.pace import FRAME_SECONDS, Pace
from coldtrail.scenes.kit.preferences import Preferences
from coldtrail.scenes.kit.sprite import Sprite
from coldtrail.scenes.kit.stack import BaseScene, visible, without
from coldtrail.scenes.kit.text import escape
from coldtrail.scenes.kit.toasts import FADE_SECONDS, Toast, Toasts
from coldtrail.scenes.kit.ui import Action
from coldtrail.storage.settings import Settings
from coldtrail.words.language import tr

T = TypeVar("T")

LONGEST_FRAME = 0.1  # After a stall, motion goes on from where it was.
JITTER = 0.1  # A frame this nearly on time counts as exactly so: its poses were made ahead.
LINK_SCHEME = "coldtrail:"


class App:
    """Only `wake` and `call_soon` may be used from another thread."""

    go: Routes
    """Set by whoever makes the app, before any screen is opened."""

    def __init__(
        self, size: tuple[int, int] | None = None, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        self.files = FileMinder(lambda words: self.toast(escape(words), theme.ALERT), self.after)
        self.preferences = Preferences(self.files, partial(self.toast, colour=theme.ALERT))
        self.remembers_place = size is None
        last = self.settings
        self.display = (
            Display(size, False) if size else Display(None, last.fullscreen, last.window, last.maximised)
        )
        self.scenes: list[BaseScene] = []
        self.running = True
        self.focused = True
        self.ambient = 0.0
        self.on_trouble: Callable[[errors.Trouble], object] | None = None
        """Tells the player of a failure. Without it, a failure ends `loop.run`."""
        self.may_quit: Callable[[], bool] = lambda: True
        """False keeps the window open, to ask first and then `quit(anyway=True)`."""
        self.warm_up: Action = lambda: None
        """Run on a thread soon after the first picture, to import what the next screens will need."""
        self.toasts = Toasts()
        self.now = clock()
        self.clock = clock
        self._inputs = Inputs(self.display, self._switch_fullscreen, self.push, self.remove)
        self._agenda = Agenda()
        self._pace = Pace(clock, self._agenda, self._look_for_input)
        self._frames = Frames(self.display, self.toasts, clock)
        self._music = sound.Music(self.after)
        self._events: list[Event] = []
        self._after_drawing: list[Action] = []
        self._moving = self._answering = self._only_redrew = False
        self._stale = True
        self.preferences.apply()

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def top(self) -> BaseScene:
        return self.scenes[-1]

    @property
    def deaf_until(self) -> float:
        """Before this time a press may count as meant for the moment before."""
        return self._inputs.guard.ends

    def push(self, scene: BaseScene, fade: bool = True) -> None:
        """Without a `fade`, no later frame shows anything of the old one: use that to hide a secret."""
        self._restack([*self.scenes, scene], fade)

    def replace(self, scene: BaseScene, fade: bool = True) -> None:
        self._restack([*self.scenes[:-1], scene], fade)

    def remove(self, scene: BaseScene, fade: bool = True) -> None:
        """Close a scene, and the overlays on it. Closing the last ends the app."""
        if scene in self.scenes:
            self._restack(without(self.scenes, scene), fade)

    def home(self, then: BaseScene | None = None) -> None:
        """Close everything above the first scene, and perhaps open another."""
        self._restack(self.scenes[:1] + ([then] if then else []), fade=True)

    def quit(self, anyway: bool = False) -> None:
        if anyway or self.may_quit():
            self.running = False

    def wake(self) -> None:
        """Have the scenes updated, rebuilt and drawn."""
        self._agenda.wake()

    def call_soon(self, action: Action) -> None:
        self._agenda.soon(action)

    def after_drawing(self, action: Action) -> None:
        """Put off slow work until the next frame is on screen."""
        self._after_drawing.append(action)

    def prepare(self, sprites: Iterable[Sprite]) -> None:
        """Make these ahead of need: as a scene opens, or else in the time that each step has to spare."""
        self._frames.prepare(partial(Canvas.draw, sprite=sprite, at=(0, 0)) for sprite in sprites)

    def rehearse(self, *paints: Paint) -> None:
        """`prepare` all that these draw."""
        self._frames.prepare(paints)

    def in_background(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Do slow work on a thread, and hand its result back to this one."""

        def run() -> None:
            with errors.caught():
                self.call_soon(partial(then, work()))

        threading.Thread(target=run, daemon=True).start()

    def after(self, seconds: float, action: Action | None = None) -> None:
        """Wake up later, and perhaps act."""
        self._agenda.at(self.clock() + seconds, action)

    def redraw_after(self, seconds: float) -> None:
        """Update and draw by then, for a change that no control shows. Only the soonest wish is kept."""
        self._agenda.redraw_at(self.clock() + seconds)

    def toast(self, markup: str, colour: theme.Colour = theme.BRASS) -> None:
        toast = Toast(markup, colour, self.clock())
        self.toasts.add(toast)
        self.after(toast.ends - toast.born - FADE_SECONDS / 1.1)
        self.wake()

    def play(self, effect: sound.Effect) -> None:
        """Sound an effect, unless the player is skipping past its moment."""
        if not any(scene.timeline.skipping for scene in self.scenes):
            sound.play(effect)

    def copy(self, text: str) -> bool:
        """False if the clipboard refused, and then the player has been told."""
        copied = clipboard.put(text)
        if not copied:
            self.toast(tr("Another program is holding the clipboard. Try again in a moment."), theme.ALERT)
        return copied

    def cue(self, news: str) -> None:
        """If the player is in another window, put news in the title until they return."""
        if not self.focused:
            self.display.beckon(news)

    def change_settings(self, **changes: Any) -> None:
        self.preferences.change(**changes)
        if "language" in changes:
            for scene in self.scenes:
                scene.on_language()
        if "fullscreen" in changes:
            self.display.set_fullscreen(self.settings.fullscreen)
        self.wake()

    def open_devices(self) -> None:
        """What the first picture should not wait for: the icon, gamepads and music."""
        hand_back_freed_pictures()
        self.display.set_icon()
        self._inputs.gamepads.open()
        self._music.allowed = True
        self.in_background(self.warm_up, lambda _: gc.freeze())  # No collection need walk the modules again.

    def pause(self, began: float, busy: bool) -> None:
        """Pass the time until the step after the one that `began` then, by the app's clock."""
        if busy and (self._unsettled or not self._only_redrew):
            self._pace.await_frame(began)
        else:
            self._pace.rest(may_doze=self._frames.prepared)

    def close(self) -> None:
        self.running = False
        with errors.caught():
            self._frames.finish()
        if self.remembers_place:
            self.preferences.remember(self.display.placement)
        self._close_scenes(kept=0)
        self.files.close()
        self._music.stop()
        self.display.window.destroy()

    @property
    def settled(self) -> bool:
        return not self._unsettled and all(scene.settled for scene in visible(self.scenes))

    @property
    def _unsettled(self) -> bool:
        return self._moving or self._stale or self._frames.moving or self._agenda.woken

    def step(self, draw: bool = True) -> bool:
        """Take the input, move time on and draw. False if there was nothing to do."""
        now = self.clock()
        seconds, self.now = min(now - self.now, LONGEST_FRAME), now
        if isclose(seconds, FRAME_SECONDS, rel_tol=JITTER):
            seconds = FRAME_SECONDS
        self._only_redrew = False
        self._look_for_input()
        if self._frames.held:
            self._frames.hold(seconds)
            return True
        used, redraw = self._take_input(), self._agenda.take_redraw(now)
        stirred = used or redraw
        self._stale |= self._agenda.attend(now)
        flickers = self.scenes and self.top.ambient and not self.settings.reduced_motion
        ambient = self._pace.liveliness(now) if flickers else 0
        if not self.running or not (stirred or self._stale or self._moving or ambient or self._frames.moving):
            if draw and self.running:
                self._frames.use_spare_time(now)
            return False
        self._only_redrew = not (used or ambient or self._unsettled)
        self.ambient += seconds * ambient
        self._advance(seconds if self._moving else min(seconds, FRAME_SECONDS))
        if draw and self.running:
            self._frames.draw(visible(self.scenes), now)
        while self._after_drawing and not self._frames.held:
            self._after_drawing.pop()()
            self._stale = True
        return True

    def still(self) -> Surface:
        """Draw now, with no notice left half faded in."""
        self._frames.draw(visible(self.scenes), self.clock() + FADE_SECONDS)
        return self.display.surface

    def start_again(self) -> None:
        """After a failure: close the scenes, which saves a game, and go back to the first."""
        self._answering = False
        self._close_scenes(kept=1)
        self.display.fit()
        self._frames.cut(0)
        self.call_soon(self.top.on_show)

    def _close_scenes(self, kept: int) -> None:
        while self.scenes[kept:]:
            with errors.caught():
                self.scenes.pop().on_exit()

    def _restack(self, scenes: list[BaseScene], fade: bool) -> None:
        before, self.scenes, self._stale = self.scenes, scenes, True
        old, new = visible(before), visible(scenes)
        seconds = OVERLAY_FADE if old[:1] == new[:1] else SCENE_FADE
        self._frames.cut(seconds if fade else 0, len(old) if old == new[: len(old)] else 0)
        if before and before[-1:] != scenes[-1:] and not self._answering:
            self._inputs.surprise(before[-1], self.now)
        for scene in reversed(before):
            scene.ui.let_go()
            if scene not in scenes:
                scene.on_exit()
        if not scenes:
            self.quit(anyway=True)
        elif before[-1:] != scenes[-1:]:
            if before:
                scenes[-1].ui.take_over(before[-1].ui)
            scenes[-1].on_show()

    def _look_for_input(self) -> bool:
        self._events += self.display.take_events()
        return bool(self._events)

    def _take_input(self) -> bool:
        self._events += self._inputs.gamepads.repeats(self.now)
        stirred, self._answering = bool(self._events), True
        while self._events and self.running:
            self._handle(self._events.pop(0))
        self._answering = False
        return stirred

    def _handle(self, event: Event) -> None:
        if event.type == pygame.QUIT:
            if all(scene.on_close_request() for scene in self.scenes[::-1]):
                self.quit()
        elif event.type == pygame.DROPFILE:
            self._take_drop(event.file)
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._frames.resized()
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self.focused, self.display.window.title = True, TITLE
            self.preferences.follow_network()
        else:
            self.focused = self.focused and event.type != pygame.WINDOWFOCUSLOST
            self._rebuild()
            self._pace.last_use = self.now
            if not self._inputs.send(event, self.top, self.now):
                return
        self._stale = True

    def _take_drop(self, name: str) -> None:
        """macOS hands over a clicked link as if it were a file."""
        if name.lower().startswith(LINK_SCHEME):
            self.go.invitation(name)
        else:
            self.go.record(Path(name))

    def _switch_fullscreen(self) -> None:
        self.change_settings(fullscreen=not self.display.fullscreen)

    def _advance(self, seconds: float) -> None:
        settings = self.settings
        self._frames.advance(seconds)
        if self.scenes and self.top.timeline.busy:
            self._inputs.guard.watch(self.top, self.now)
            self._pace.last_use = self.now
        for scene in visible(self.scenes):
            self._stale |= scene.timeline.advance(seconds * settings.speed, settings.reduced_motion)
        self._update(seconds)
        if self._agenda.woken:  # Answered now, or this frame and the next would each rebuild everything.
            self._stale |= self._agenda.attend(self.now)
            self._update(0)
        self._stale |= self._agenda.woken  # So that `Ui.look` covers what the updates changed.
        self._rebuild()
        eased = 1 if settings.reduced_motion else seconds
        moving = [scene.ui.advance(eased) | scene.timeline.moving for scene in visible(self.scenes)]
        self._moving = self.toasts.advance(self.now) or any(moving) or self._frames.moving

    def _update(self, seconds: float) -> None:
        for scene in tuple(self.scenes):
            if scene in self.scenes:
                scene.update(seconds)

    def _rebuild(self) -> None:
        if self._stale and self.scenes:
            self._stale = False
            for scene in visible(self.scenes):
                scene.ui.rebuild(scene.widgets())
            self._inputs.follow_focus(self.top, self.now)
            track = next((scene.music for scene in reversed(self.scenes) if scene.music), None)
            self._music.follow(track or "title", self.settings.music)
