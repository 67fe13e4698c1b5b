"""From the master's ratings to the chances that the coach states. `tools.coach.calibrate` fits them."""

from bisect import bisect
from collections.abc import Mapping
from functools import cache
from math import exp
from typing import NamedTuple

import msgspec

from coldtrail import assets

KNOTS = (0.0, 0.05, 0.15, 0.3, 0.5, 0.7, 0.85, 0.95, 0.99, 1.0)
SETTLED = 15


class Estimate(NamedTuple):
    """A chance of winning as the master rates it, and the bounds that no scaling may take it past."""

    rated: float
    least: float = 0.0
    most: float = 1.0

    @classmethod
    def exactly(cls, chance: float) -> "Estimate":
        return cls(chance, chance, chance)

    @property
    def is_won(self) -> bool:
        return self.least == 1

    def bounded(self, chance: float) -> float:
        return min(max(chance, self.least), self.most)


class Rating(NamedTuple):
    """The master on one decision."""

    best: Estimate
    played: Estimate
    round: int
    seat: str
    """Which scale applies."""
    kind: str
    """Which doubt applies."""
    sees_the_end: bool = False
    """The search reaches the game's end from afar, and takes perfect play until then for granted."""


class Scale(NamedTuple):
    chances: tuple[float, ...] = KNOTS
    """The real chance at each of `KNOTS`. Straight lines join them."""
    opening: float = 0.0
    """A shift of the log-odds, which fades evenly until round `SETTLED`."""
    floor: float = 0.0
    """Roll-outs did not bear out a smaller loss, so none is stated."""
    ending: float = 0.0
    """A shift of the log-odds where the search sees the end."""

    def chance(self, estimate: Estimate, round: int, sees_the_end: bool = False) -> float:
        above = bisect(KNOTS, estimate.rated, 1, len(KNOTS) - 1)
        (left, right), (low, high) = KNOTS[above - 1 : above + 1], self.chances[above - 1 : above + 1]
        chance = low + (high - low) * (estimate.rated - left) / (right - left)
        shifted = chance * exp(self.opening * max(0, 1 - round / SETTLED) + self.ending * sees_the_end)
        return estimate.bounded(shifted / (shifted + 1 - chance))


class Calibration(msgspec.Struct, frozen=True):
    scales: Mapping[str, Scale]
    doubts: Mapping[str, float]
    """The gap between two moves that is half believed. The best of many ratings is partly a lucky error."""

    def stated(self, rating: Rating) -> tuple[float, float]:
        """The mover's chance after the best move, and how much of it the move played gave up."""
        scale = self.scales[rating.seat]
        best, played = (
            scale.chance(each, rating.round, rating.sees_the_end) for each in (rating.best, rating.played)
        )
        if (gap := best - played) <= 0:
            return played, 0.0
        if rating.best.is_won:
            return best, gap
        believed = gap * gap / (gap + self.doubts[rating.kind])
        after = rating.played.bounded(best - believed)
        return (best, best - after) if best - after >= scale.floor else (after, 0.0)


@cache
def calibration(game: str) -> Calibration:
    return msgspec.json.decode(assets.read(f"{game}/coach.json"), type=Calibration)
