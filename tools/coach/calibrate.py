"""Fits a game's assets/*/coach.json to real results. Run it after changing the master or the coach."""

import argparse
from collections.abc import Callable, Mapping, Sequence
from math import hypot, sqrt
from pathlib import Path
from statistics import fmean

import msgspec
import numpy as np
from numpy.typing import NDArray

from coldtrail.game.calibration import KNOTS, Calibration, Rating, Scale
from coldtrail.game.catalog import GAMES
from tools.coach.benches import bench
from tools.coach.cases import Case, cases

Array = NDArray[np.float64]

SEEDS = {"fugitive": range(1000, 3400), "jack": range(1000, 1400)}
DOUBTS = [round(0.02 * 1.25**step, 3) for step in range(32)]
STIFFNESS = 1.5
"""What a bend in a scale costs, so that a few games cannot make one."""
_GAPS = np.array([0.05, *np.diff(KNOTS), 0.05])
_NUDGE = 1e-4


def unscaled(rating: Rating) -> tuple[float, float]:
    """Stands for the coach while there is no fit. It believes half of each gap."""
    loss = max(0.0, rating.best.rated - rating.played.rated) / 2
    return rating.played.bounded(rating.played.rated) + loss, loss


def fitted(found: Sequence[Case]) -> Calibration:
    """Each of the scales and the doubts is fitted given the other, in turn."""
    seats = {seat: [c for c in found if c.rating.seat == seat] for seat in {c.rating.seat for c in found}}
    kinds = {kind: [c for c in found if c.rating.kind == kind] for kind in {c.rating.kind for c in found}}
    doubts = dict.fromkeys(kinds, 0.2)
    for _ in range(2):
        scales = {seat: _scale(seat, seats[seat], doubts) for seat in sorted(seats)}
        doubts = {kind: _doubt(kind, kinds[kind], scales) for kind in sorted(kinds)}
    return Calibration(scales, doubts)


def _shaped(steps: Array) -> Scale:
    """Any numbers give a scale that rises from above 0 to below 1. The last is its opening."""
    rises = _GAPS * np.exp(steps[:-1])
    return Scale(tuple((rises.cumsum() / rises.sum())[:-1].tolist()), float(steps[-1]))


def _scale(seat: str, found: Sequence[Case], doubts: Mapping[str, float]) -> Scale:
    def errors(steps: Array) -> Array:
        fit, misses = Calibration({seat: _shaped(steps)}, doubts), []
        for case in found:
            (chance, loss), weight = fit.stated(case.rating), sqrt(case.weight)
            misses.append(weight * (chance - loss - case.won))
            if case.cost is not None:
                misses.append(weight * (chance - case.won - case.cost))
        return np.concatenate([misses, STIFFNESS * np.diff(steps[1:-2]), steps / 4])

    chances, opening = _shaped(_least_squares(errors, np.zeros(len(_GAPS) + 1)))
    return Scale(tuple(round(chance, 3) for chance in chances), round(opening, 2))


def _least_squares(errors: Callable[[Array], Array], point: Array) -> Array:
    """By the Gauss-Newton method, in short steps."""
    for _ in range(8):
        here = errors(point)
        slopes = np.column_stack([errors(point + nudge) - here for nudge in _NUDGE * np.eye(len(point))])
        step = np.linalg.lstsq(slopes / _NUDGE, here)[0]
        point = point - step / max(1, np.abs(step).max())
    return point


def _doubt(kind: str, found: Sequence[Case], scales: Mapping[str, Scale]) -> float:
    """The least that states no more loss than was measured, less its standard error."""
    doubted = [(c, c.cost) for c in found if c.cost is not None and not c.rating.best.is_exact]
    if len(doubted) < 2:
        return DOUBTS[-1]
    weights = [case.weight for case, _ in doubted]
    mean = fmean([cost for _, cost in doubted], weights)
    surely = mean - hypot(*(case.weight * (cost - mean) for case, cost in doubted)) / sum(weights)

    def stated(doubt: float) -> float:
        return fmean([Calibration(scales, {kind: doubt}).stated(c.rating)[1] for c, _ in doubted], weights)

    return next((doubt for doubt in DOUBTS if stated(doubt) <= surely), DOUBTS[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--file", type=Path, help="keeps the games; delete it after changing a bot")
    args = parser.parse_args()
    file = args.file or Path(f"build/coach-fit-{args.game}.jsonl")
    fit = fitted(cases(bench(args.game), SEEDS[args.game], unscaled, file))
    Path(f"assets/{args.game}/coach.json").write_bytes(msgspec.json.encode(fit) + b"\n")
    print(fit)


if __name__ == "__main__":
    main()
