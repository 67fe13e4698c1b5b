"""Trains all of the master's weights, and writes assets/fugitive/master.json. It needs a C compiler.

A checkpoint is kept after each stage, and a second run with the same seed goes on from the last one.
"""

import os

# Idle threads would only spin, and their number could change the rounding.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from itertools import product
from math import ceil, prod
from pathlib import Path
from statistics import fmean
from typing import Never

import msgspec
import numpy as np
from tqdm import tqdm

from coldtrail.game.core import Role
from coldtrail.game.fugitive.bots import outlook
from coldtrail.game.fugitive.bots.learned.habits import SHAPES
from coldtrail.game.fugitive.bots.learned.network import Weights
from coldtrail.game.fugitive.table import HEAD_STARTS
from tools.fugitive.gym import Gym, Level, Pupil
from tools.fugitive.student import NARROW, Adam, Floats, Lessons, Student, rounded

ROOT = Path(__file__).parents[2]
SHIPPED = ROOT / "assets" / "fugitive" / "master.json"
FUGITIVE_INPUTS, FUGITIVE_WIDTH, AGENT_INPUTS = 164, 128, 33
WHIM = 0.02
FADING = 0.6
"""The share of a stage's guidance over which it fades."""
FIRST_GUESS = -1
"""The log-odds of escape that an untaught Fugitive expects."""
HABIT_RATE = 20
"""How many times faster than a network the habits learn."""
HABIT_SHRINKAGE = 0.01
WARM_UP, LAST_RATE = 30, 0.03
BATCH = 100


@dataclass(frozen=True)
class Stage:
    learner: Role
    games: int
    opponents: Mapping[Level, int]
    """How many games of each batch are played against each."""
    rate: float
    trust: float
    """How much of a target comes from later moves, and how little from the next move's estimate."""
    curiosity: float = 0.02
    """The share of the learner's choices that are experiments."""
    guidance: int = 0
    """Over this many games, the Fugitive goes from always following hard to never."""
    head_starts: tuple[int, ...] = (0,)
    """The batches go through these in turn."""

    def head_start_at(self, batch: int) -> int:
        return self.head_starts[batch % len(self.head_starts)]

    def following(self, batch: int) -> float:
        left = self.guidance - batch * BATCH
        return min(1, left / (FADING * self.guidance)) if left > 0 else 0

    def rate_at(self, batch: int, batches: int) -> float:
        """It falls through the stage. Unless the learner is new, it starts gently, to keep what it knows."""
        gently = 1 if self.guidance else min(1, batch / WARM_UP)
        return gently * self.rate * (1 - batch / batches + LAST_RATE)


_FUGITIVES = {
    Level.MASTER: 35,
    Level.HARD: 15,
    Level.NORMAL: 10,
    Level.WILD: 16,
    Level.BASELINE: 12,
    Level.EASY: 12,
}
_AGENTS = {Level.HARD: 30, Level.EVEN: 32, Level.BASELINE: 14, Level.MASTER: 12, Level.COUNTER: 12}
_MOSTLY_HARD = {Level.HARD: 45, Level.EVEN: 22, Level.BASELINE: 8, Level.MASTER: 10, Level.COUNTER: 15}
_ALL_SORTS = {
    Level.ODD: 52,
    Level.COUNTER: 14,
    Level.MASTER: 14,
    Level.HARD: 12,
    Level.BASELINE: 5,
    Level.EASY: 3,
}
_MOSTLY_ODD = {
    Level.ODD: 53,
    Level.HARD: 17,
    Level.EVEN: 12,
    Level.MASTER: 9,
    Level.COUNTER: 6,
    Level.BASELINE: 3,
}
_MOSTLY_CLASSIC = (0, 1, 0, 2, 0, 1)
STAGES = (
    # A Fugitive who knows nothing never escapes, and so never learns. At first it follows hard.
    Stage(Role.HIDER, 70_000, {Level.HARD: 60, Level.BASELINE: 20, Level.EVEN: 20}, 1e-3, 0.7, 0.04, 20_000),
    # Against a mix, a way to fool any one Agent is too faint a signal to follow.
    Stage(Role.HIDER, 140_000, {Level.HARD: 90, Level.BASELINE: 10}, 6e-4, 0.5),
    Stage(Role.HUNTER, 8_000, _FUGITIVES, 2e-3, 0.6, 0.05),
    Stage(Role.HIDER, 140_000, _AGENTS, 5e-4, 0.5),
    Stage(Role.HUNTER, 10_000, _FUGITIVES, 1e-3, 0.5, 0.05),
    Stage(Role.HIDER, 240_000, _MOSTLY_HARD, 4e-4, 0.5),
    Stage(Role.HUNTER, 15_000, _FUGITIVES, 1e-3, 0.5, 0.05),
    # A Fugitive who meets one Agent too often learns that Agent, and not the game.
    Stage(Role.HIDER, 150_000, _ALL_SORTS, 5e-4, 0.5, head_starts=_MOSTLY_CLASSIC),
    Stage(Role.HUNTER, 15_000, _FUGITIVES, 1e-3, 0.5, 0.05, head_starts=HEAD_STARTS),
    Stage(
        Role.HIDER,
        400_000,
        _ALL_SORTS | {Level.HARD: 16, Level.MASTER: 10},
        5e-4,
        0.5,
        head_starts=_MOSTLY_CLASSIC,
    ),
    Stage(Role.HUNTER, 15_000, _FUGITIVES, 1e-3, 0.5, 0.05, head_starts=HEAD_STARTS),
    Stage(Role.HIDER, 400_000, _MOSTLY_ODD, 5e-4, 0.5, head_starts=(0, 0, 1, 0, 1, 0, 1, 0, 2)),
    Stage(Role.HUNTER, 15_000, _FUGITIVES, 1e-3, 0.5, 0.05, head_starts=HEAD_STARTS),
    Stage(Role.HIDER, 220_000, _MOSTLY_ODD, 3e-4, 0.5, head_starts=(0, 0, 1, 0, 0, 1, 0, 0, 1, 2)),
    # Whoever learnt last knows the other's habits, so the Agent's last turn is a short one.
    Stage(Role.HUNTER, 5_000, _FUGITIVES, 5e-4, 0.5, 0.05, head_starts=HEAD_STARTS),
)


class Pupils:
    def __init__(self, rng: np.random.Generator) -> None:
        self.students: dict[Pupil, Student] = {
            Role.HIDER: Student(FUGITIVE_INPUTS, FUGITIVE_WIDTH, rng),
            Role.HUNTER: Student(AGENT_INPUTS, NARROW, rng),
            Level.HARD: Student(len(outlook.INPUTS), NARROW, rng),
        }
        self.students[Level.HARD].load(outlook.layers())
        self.students[Role.HIDER].layers[-1][-1] = FIRST_GUESS
        self.habits: Floats = np.zeros(sum(map(prod, SHAPES.values())), np.float32)

    def gym(self, trust: float = 0.0) -> Gym:
        return Gym(self.students, self.habits, trust)

    def save(self, path: Path, command: str) -> None:
        fugitive, agent = (self.students[role].saved() for role in Role)
        part = path.with_suffix(".part")
        part.write_bytes(
            msgspec.json.encode(Weights(1, command, fugitive, agent, rounded(self.habits))) + b"\n"
        )
        part.replace(path)

    def load(self, path: Path) -> None:
        weights = msgspec.json.decode(path.read_bytes(), type=Weights)
        for role, layers in zip(Role, (weights.fugitive, weights.agent), strict=True):
            self.students[role].load(layers)
        self.habits[:] = weights.habits


def teach(
    pupils: Pupils, stage: Stage, games: int, rng: np.random.Generator, progress: "tqdm[Never]"
) -> None:
    gym, lessons = pupils.gym(stage.trust), Lessons(pupils.students[stage.learner], rng)
    habits, batches, recent = Adam(pupils.habits), ceil(games / BATCH), deque[int](maxlen=50)
    gym.set_mood(stage.learner.other, WHIM)
    for batch in range(batches):
        escapes, following = 0, stage.following(batch)
        head_start = stage.head_start_at(batch)
        for guided, (level, count) in product((False, True), stage.opponents.items()):
            gym.set_mood(stage.learner, WHIM, stage.curiosity, guided)
            seats = (Level.MASTER, level) if stage.learner is Role.HIDER else (level, Level.MASTER)
            share = following if guided else 1 - following
            escapes += gym.play(*seats, head_start, round(count * share), int(rng.integers(2**62)))
        rate = stage.rate_at(batch, batches)
        lessons.study(*gym.take_diary(stage.learner), rate)
        if stage.learner is Role.HUNTER:
            habits.step(gym.slope / BATCH + HABIT_SHRINKAGE * pupils.habits, HABIT_RATE * rate)
        gym.slope[:] = 0
        recent.append(escapes)
        progress.set_postfix(escapes=f"{fmean(recent) / BATCH:.1%}", refresh=False)
        progress.update(BATCH)


def train(seed: int, scale: float, checkpoints: Path, out: Path) -> None:
    command = f"python -m tools.fugitive.train --seed {seed}" + (f" --scale {scale}" if scale != 1 else "")
    rng = np.random.default_rng(seed)
    pupils, sizes = Pupils(rng), [BATCH * ceil(stage.games * scale / BATCH) for stage in STAGES]
    checkpoints.mkdir(parents=True, exist_ok=True)
    with tqdm(total=sum(sizes), unit="game", mininterval=1) as progress:
        for number, (stage, games) in enumerate(zip(STAGES, sizes, strict=True), start=1):
            history = sha256(repr((command, STAGES[:number])).encode()).hexdigest()[:8]
            checkpoint = checkpoints / f"stage-{number}-{history}.json"
            progress.set_description(f"Stage {number} of {len(STAGES)}")
            if checkpoint.exists():
                progress.update(games)
            else:
                teach(pupils, stage, games, rng, progress)
                pupils.save(checkpoint, command)
            # Always going on from the rounded file makes a resumed run the same as an unbroken one.
            pupils.load(checkpoint)
            rng = np.random.default_rng((seed, number))
    pupils.save(out, command)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the games of every stage")
    parser.add_argument("--checkpoints", type=Path, default=ROOT / "build" / "fugitive", metavar="FOLDER")
    parser.add_argument("--out", type=Path, default=SHIPPED)
    args = parser.parse_args()
    train(args.seed, args.scale, args.checkpoints, args.out)


if __name__ == "__main__":
    main()
