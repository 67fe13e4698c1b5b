"""Builds the C files beside this one, and lets the trainer play in them."""

import ctypes
import os
import platform
import subprocess
from collections.abc import Mapping, Sequence
from ctypes import c_float, c_int, c_uint64, c_void_p
from enum import IntEnum
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import numpy as np

from coldtrail.game.core import Role
from tools.fugitive.student import Floats, Student

DIARY_ROOM = 20_000
TRANSCRIPT_ROOM = 256
SEATS = {Role.HIDER: 0, Role.HUNTER: 1}


class Level(IntEnum):
    BASELINE = 0
    EASY = 1
    NORMAL = 2
    HARD = 3
    """As the Agent, it has none of the real one's lapses."""
    MASTER = 4
    EVEN = 5
    """An Agent who guesses as hard does, but thinks all trails equally likely."""
    WILD = 6
    """A Fugitive who rates moves as hard does, and then picks among them very loosely."""
    COUNTER = 7
    """An Agent who always names the certain cards and the likeliest other, as normal mostly does."""
    ODD = 8
    """An Agent whose belief, draws and taste in guesses are picked anew for each game."""


Pupil = Role | Literal[Level.HARD]
"""One of the master's roles, or the hard Fugitive."""
PUPILS: tuple[Pupil, ...] = (Role.HIDER, Role.HUNTER, Level.HARD)


class _Learner(ctypes.Structure):
    _fields_ = (
        *(("inputs", c_int), ("width", c_int), ("weights", c_void_p)),
        *(("size", c_int), ("room", c_int), ("sketches", c_void_p), ("targets", c_void_p)),
        *(("whim", c_float), ("curiosity", c_float), ("guided", c_int)),
    )


class _Gym(ctypes.Structure):
    _fields_ = (
        ("learners", _Learner * len(PUPILS)),
        *(("habits", c_void_p), ("slope", c_void_p), ("trust", c_float)),
    )


@cache
def library() -> ctypes.CDLL:
    with TemporaryDirectory() as folder:
        built = Path(folder, "gym.so")
        flags = ["-O3", "-march=native", "-ffast-math", "-fPIC", "-c"]
        if platform.machine() == "x86_64":
            flags.append("-mprefer-vector-width=512")
        compiler = os.environ.get("CC", "cc")
        subprocess.run([compiler, *flags, Path(__file__).with_name("gym.c"), "-o", f"{built}.o"], check=True)
        subprocess.run([compiler, "-shared", f"{built}.o", "-lm", "-o", built], check=True)
        return ctypes.CDLL(str(built))


class Gym:
    """The arrays are lent, not copied: the bots play by whatever is in them now."""

    def __init__(self, students: Mapping[Pupil, Student], habits: Floats, trust: float = 0.0) -> None:
        self._lent = students, habits
        self._sketches = [np.zeros((DIARY_ROOM, students[each].inputs), np.float32) for each in PUPILS]
        self._targets = np.zeros((len(PUPILS), DIARY_ROOM), np.float32)
        self.slope = np.zeros_like(habits)
        """The gradient of the master Agent's surprise at the true trails, summed until it is cleared."""
        self._gym = _Gym(habits=habits.ctypes.data, slope=self.slope.ctypes.data, trust=trust)
        for seat, student in enumerate(students[each] for each in PUPILS):
            diary = (0, DIARY_ROOM, self._sketches[seat].ctypes.data, self._targets[seat].ctypes.data)
            self._gym.learners[seat] = (student.inputs, student.width, student.weights.ctypes.data, *diary)

    def set_mood(self, pupil: Pupil, whim: float, curiosity: float = 0.0, guided: bool = False) -> None:
        """`curiosity` is the share of choices that are experiments. A guided master follows hard."""
        learner = self._gym.learners[PUPILS.index(pupil)]
        learner.whim, learner.curiosity, learner.guided = whim, curiosity, guided

    def play(self, fugitive: Level, agent: Level, head_start: int, games: int, seed: int) -> int:
        """How many of the games the Fugitive won."""
        return int(
            library().play(ctypes.byref(self._gym), fugitive, agent, head_start, games, c_uint64(seed))
        )

    def transcribe(self, fugitive: Level, agent: Level, head_start: int, seed: int) -> list[int]:
        """One game. `transcribe` in rollouts.c gives the notation."""
        out = (c_uint64 * TRANSCRIPT_ROOM)()
        library().transcribe(ctypes.byref(self._gym), fugitive, agent, head_start, c_uint64(seed), out)
        return list(out)

    def roll_out(self, level: Level, script: Sequence[int], turn: Role, games: int, seed: int) -> int:
        """How many games the Fugitive won, playing on from a script."""
        steps = (c_uint64 * len(script))(*script), len(script)
        return int(
            library().roll_out(ctypes.byref(self._gym), level, *steps, SEATS[turn], games, c_uint64(seed))
        )

    def take_diary(self, pupil: Pupil) -> tuple[Floats, Floats]:
        """Its positions since the last call, and the chance of winning that each proved to have."""
        seat = PUPILS.index(pupil)
        size, self._gym.learners[seat].size = self._gym.learners[seat].size, 0
        return self._sketches[seat][:size].copy(), self._targets[seat, :size].copy()

    def sketches(self, pupil: Pupil, script: Sequence[int]) -> dict[int, Floats]:
        """Its options after a script, each with its sketch. `follow` in gym.c gives the notation."""
        sketch = (library().sketch_fugitive, library().sketch_agent, library().sketch_hard)[
            PUPILS.index(pupil)
        ]
        options = (c_uint64 * DIARY_ROOM)()
        count = sketch(ctypes.byref(self._gym), (c_uint64 * len(script))(*script), len(script), options)
        return dict(zip(options[:count], self.take_diary(pupil)[0], strict=True))
