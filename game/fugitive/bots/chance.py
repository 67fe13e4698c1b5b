"""Choosing with a little chance, so that no bot has a habit to read."""

from collections.abc import Mapping
from math import exp
from random import Random
from typing import TypeVar

OptionT = TypeVar("OptionT")


def pick(scores: Mapping[OptionT, float], rng: Random, whim: float = 1.0) -> OptionT:
    """An option that scores `whim` less than another is picked e times less often."""
    best = max(scores.values())
    return rng.choices(list(scores), [exp((score - best) / whim) for score in scores.values()])[0]
