"""Trains game/fugitive/bots/weights.py further: `python -m tests.benchmarks.fugitive_weights [GAMES]`.

The hard Fugitive plays the hard Agent. After each game, the network's estimate for every move made is
pulled towards what followed it (temporal-difference learning). Check the result in the arena.
"""

import sys
from itertools import pairwise
from math import exp
from pathlib import Path
from random import Random
from textwrap import fill

from tqdm import tqdm

from game.arena import Bout
from game.core import Role
from game.fugitive.bots import hider, outlook, weights
from game.fugitive.table import Pass, Placed, placed_at

RATE = 0.0001
TRUST_IN_THE_RESULT = 0.8
"""The rest of each target comes from the network's own estimate one move later."""


def play(seed):
    """The sketch of each move that the Fugitive had to weigh, and whether the Fugitive won."""
    bout = Bout("fugitive", None, "hard", "hard", seed)
    won = bout.finish().winner is Role.HIDER
    moments = bout.referee.moments
    sketches = []
    for before, after in pairwise(moments):
        if isinstance(after.event, Placed | Pass):
            turn = hider.Turn(before.view(Role.HIDER), Random(seed))
            passed = isinstance(after.event, Pass)
            move = after.event if passed else placed_at(after.view(Role.HIDER), len(before.table.trail))
            if not turn.escape:
                sketches.append(turn.sketch(move))
    return sketches, won


def learn(sketch, target):
    """One step of gradient descent on the log loss. Returns the estimate before it."""
    estimate = 1 / (1 + exp(-outlook.log_odds(sketch)))
    step = RATE * (target - estimate)
    for unit, activity in enumerate(outlook.activities(sketch)):
        if activity:
            for name, value in sketch.items():
                weights.INPUTS[name][unit] += step * weights.OUTPUTS[unit] * value
            weights.OUTPUTS[unit] += step * activity
    weights.BIAS += step
    return estimate


def source(inputs, outputs, bias):
    def row(numbers, indent):
        text = ", ".join(f"{number:.3f}" for number in numbers)
        return f"[\n{fill(text, 110, initial_indent=indent, subsequent_indent=indent)}\n{indent[4:]}]"

    rows = "".join(f'    "{name}": {row(numbers, " " * 8)},\n' for name, numbers in inputs.items())
    return (
        '"""The network of `outlook`, as written by `tests.benchmarks.fugitive_weights`."""\n'
        f"\n# fmt: off\nBIAS = {bias:.3f}\nOUTPUTS = {row(outputs, ' ' * 4)}\nINPUTS = {{\n{rows}}}\n"
    )


def main(games):
    rng = Random()
    wins = 0
    for _ in tqdm(range(games)):
        sketches, won = play(rng.getrandbits(64))
        wins += won
        target = float(won)
        for sketch in reversed(sketches):
            estimate = learn(sketch, target)
            target = TRUST_IN_THE_RESULT * target + (1 - TRUST_IN_THE_RESULT) * estimate
    text = source(weights.INPUTS, weights.OUTPUTS, weights.BIAS)
    Path(weights.__file__).write_text(text, encoding="utf-8")
    print(f"The Fugitive won {wins / games:.1%} of {games} games.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10_000)
