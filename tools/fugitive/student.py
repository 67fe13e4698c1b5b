"""A network that can be taught: the master's layers in one flat array, with gradient descent."""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Layers = list[list[list[float]]]

NARROW = 32
BATCH = 256
DECIMALS = 4
MEMORY = 150_000
"""How many of the latest positions lessons are drawn from."""
REPEATS = 4
"""How many times a position is studied, on average."""


def rounded(numbers: Floats) -> Any:
    return numbers.astype(float).round(DECIMALS).tolist()


def _aligned(size: int) -> Floats:
    """Zeros that start on a cache line, which the gym reads faster."""
    room = np.zeros(size + 16, np.float32)
    return room[-room.ctypes.data % 64 // 4 :][:size]


class Adam:
    def __init__(self, weights: Floats) -> None:
        self._weights = weights
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._steps = 0

    def step(self, slope: Floats, rate: float) -> None:
        self._steps += 1
        # The constants keep an idle weight's averages from decaying into slow subnormal numbers.
        self._mean += 0.1 * (slope + 1e-20 - self._mean)
        self._square += 0.002 * (slope * slope + 1e-20 - self._square)
        self._weights -= rate * (1 - 0.998**self._steps) ** 0.5 * self._mean / (np.sqrt(self._square) + 1e-7)


class Student:
    def __init__(self, inputs: int, width: int, rng: np.random.Generator) -> None:
        self.inputs, self.width = inputs, width
        self._shapes = [(rows + 1, columns) for rows, columns in pairwise((inputs, width, NARROW, 1))]
        self.weights = _aligned(sum(rows * columns for rows, columns in self._shapes))
        self.layers = self._split(self.weights)
        """Each has a row for each input, and then a row of biases."""
        for layer in self.layers:
            layer[:-1] = rng.normal(0, len(layer) ** -0.5, layer[:-1].shape)

    def saved(self) -> Layers:
        return [rounded(layer) for layer in self.layers]

    def load(self, layers: Layers) -> None:
        for layer, numbers in zip(self.layers, layers, strict=True):
            layer[:] = numbers

    def slope(self, sketches: Floats, targets: Floats) -> Floats:
        """The gradient of the mean log loss."""
        signals = [sketches]
        for layer in self.layers:
            sums = signals[-1] @ layer[:-1] + layer[-1]
            signals.append(np.maximum(sums, 0))
        error = (0.5 + 0.5 * np.tanh(sums / 2) - targets[:, None]) / len(targets)
        slope = np.empty_like(self.weights)
        for layer, part, signal in reversed([*zip(self.layers, self._split(slope), signals, strict=False)]):
            part[:-1], part[-1] = signal.T @ error, error.sum(0)
            if signal is not sketches:
                error = error @ layer[:-1].T * (signal > 0)
        return slope

    def _split(self, flat: Floats) -> list[Floats]:
        ends = np.cumsum([rows * columns for rows, columns in self._shapes])
        return [
            part.reshape(shape) for part, shape in zip(np.split(flat, ends[:-1]), self._shapes, strict=True)
        ]


class Lessons:
    """Teaches a student from the latest positions."""

    def __init__(self, student: Student, rng: np.random.Generator) -> None:
        self._student, self._rng, self._adam = student, rng, Adam(student.weights)
        self._sketches = np.zeros((MEMORY, student.inputs), np.float32)
        self._targets = np.zeros(MEMORY, np.float32)
        self._seen = 0

    def study(self, sketches: Floats, targets: Floats, rate: float) -> None:
        places = np.arange(self._seen, self._seen + len(targets)) % MEMORY
        self._sketches[places], self._targets[places] = sketches, targets
        self._seen += len(targets)
        for _ in range(REPEATS * len(targets) // BATCH):
            batch = self._rng.integers(min(self._seen, MEMORY), size=BATCH)
            self._adam.step(self._student.slope(self._sketches[batch], self._targets[batch]), rate)
