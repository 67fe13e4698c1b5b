"""Runs the `main.py` of the current folder, and prints what its window cost as JSON.

    python window_probe.py SETTLE SECONDS [the game's own words]

It knows only pygame and the command line, so it measures any checkout. It watches for SECONDS, from SETTLE
seconds after the first picture. A frame lasts from the loop's look for input to the flip.
A replay is set playing.
"""

import os
import runpy
import sys
import time

import pygame

BLITS = 120


def now():
    return time.perf_counter(), time.thread_time()


class Probe:
    def __init__(self, settle, seconds, replay):
        self.settle, self.seconds, self.replay = settle, seconds, replay
        self.window = self.looked = self.shown = self.began = self.flipped = None
        self.frames = []

    def look(self):
        """Before each step of the loop."""
        if self.flipped:  # Work that follows a flip holds up the next frame.
            self.frames[-1][-1], self.flipped = time.thread_time() - self.flipped, None
        if self.shown and time.time() > self.shown[0] + self.settle:
            if self.replay and not self.began:
                for kind in (pygame.KEYDOWN, pygame.KEYUP):
                    pygame.event.post(pygame.Event(kind, key=pygame.K_SPACE, mod=0))
            self.began = self.began or (time.time(), time.process_time())
            if time.time() > self.began[0] + self.seconds:
                self.report()
        self.looked = now()

    def flip(self, window, present):
        painted = now()
        present()
        if self.began:
            spans = [end - self.looked[i] for at in (painted, now()) for i, end in enumerate(at)]
            self.frames.append([*spans, 0])
            self.flipped = time.thread_time()
        self.window, self.shown = window, self.shown or (time.time(), time.process_time())

    def report(self):
        import json

        share = (time.process_time() - self.began[1]) / (time.time() - self.began[0])
        facts = {"shown": self.shown, "share": share, "frames": self.frames, "mebibytes": mebibytes()}
        print(json.dumps(facts | {"blit": self.blit() if self.frames else None}), flush=True)
        raise SystemExit

    def blit(self):
        surface = self.window.get_surface()
        picture, costs = surface.copy(), []
        for _ in range(BLITS):
            began = time.perf_counter()
            surface.blit(picture)
            costs.append(time.perf_counter() - began)
        return sorted(costs)[BLITS // 2]


def mebibytes():
    """The peak resident size of this process and of each child. Linux only."""
    from pathlib import Path

    children = [
        pid for task in Path("/proc/self/task").glob("*/children") for pid in task.read_text().split()
    ]
    statuses = [Path("/proc", pid, "status").read_text() for pid in ("self", *children)]
    return [int(status.split("VmHWM:")[1].split()[0]) / 1024 for status in statuses if "VmHWM:" in status]


def main(settle, seconds, *words):
    probe, wait = Probe(float(settle), float(seconds), "replay" in words), pygame.event.wait

    class Window(pygame.Window):
        def flip(self):
            probe.flip(self, super().flip)

    pygame.Window, pygame.event.wait = Window, lambda *timeout: probe.look() or wait(*timeout)
    sys.path[0], sys.argv[1:] = os.getcwd(), words  # noqa: PTH109 - the game pays for its own imports
    runpy.run_path("main.py", run_name="__main__")


if __name__ == "__main__":
    main(*sys.argv[1:])
