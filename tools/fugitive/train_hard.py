"""Trains the network of the normal and hard Fugitives, and writes assets/fugitive/hard.json.

It needs a C compiler. The master learns from these Fugitives, so train it afterwards.
"""

import argparse
from pathlib import Path

import msgspec
import numpy as np
from tqdm import tqdm

from coldtrail.game.core import Role
from coldtrail.game.fugitive.bots import outlook
from tools.fugitive import train
from tools.fugitive.gym import Level
from tools.fugitive.student import NARROW, Lessons, Student

SHIPPED = train.SHIPPED.with_name("hard.json")
AGENTS = {Level.HARD: 45, Level.ODD: 30, Level.COUNTER: 10, Level.BASELINE: 8, Level.EASY: 7}
STAGE = train.Stage(Role.HIDER, 80_000, AGENTS, 2e-3, 0.6, 0.03, head_starts=(1, 0, 1, 2))


def trained(games: int, rng: np.random.Generator) -> Student:
    pupils = train.Pupils(rng)
    student = pupils.students[Level.HARD] = Student(len(outlook.INPUTS), NARROW, rng)
    gym, lessons, batches = pupils.gym(STAGE.trust), Lessons(student, rng), games // train.BATCH
    gym.set_mood(Level.HARD, 0, STAGE.curiosity)
    for batch in tqdm(range(batches), unit="batch", mininterval=5):
        for agent, count in STAGE.opponents.items():
            gym.play(Level.HARD, agent, STAGE.head_start_at(batch), count, int(rng.integers(2**62)))
        lessons.study(*gym.take_diary(Level.HARD), STAGE.rate_at(batch, batches))
    return student


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", type=int, default=STAGE.games)
    parser.add_argument("--out", type=Path, default=SHIPPED)
    args = parser.parse_args()
    student = trained(args.games, np.random.default_rng(args.seed))
    args.out.write_bytes(msgspec.json.encode(student.saved()) + b"\n")


if __name__ == "__main__":
    main()
