"""Fits a game's assets/*/coach.json to real results. Run it after changing the master or the coach."""

import argparse
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray

from coldtrail.game.calibration import KNOTS, Calibration, Rating, Scale
from coldtrail.game.catalog import GAMES
from coldtrail.sessions.solo.findings import BLUNDER, MISTAKE, SLIP, fault
from tools.coach.benches import bench
from tools.coach.cases import LEAST_SHARE, Case, cases

Array = NDArray[np.float64]

SEEDS = {"fugitive": range(1000, 61_000), "jack": range(1000, 3000)}
DOUBTS = [round(0.02 * 1.25**step, 3) for step in range(32)]
FEWEST_MOVES = 10
STIFFNESS = 1.5
"""What a bend in a scale costs, so that a few games cannot make one."""
_GAPS = np.array([0.05, *np.diff(KNOTS), 0.05])
_NUDGE, _SUREST = 1e-4, 0.001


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
    fit = Calibration(scales, doubts)
    return Calibration(
        {seat: scales[seat]._replace(floor=_floor(seats[seat], fit)) for seat in scales}, doubts
    )


def _shaped(steps: Array) -> Scale:
    """Any numbers give a scale that rises from above 0 to below 1. The last two are its shifts."""
    rises = _GAPS * np.exp(steps[:-2])
    return Scale(
        tuple((rises.cumsum() / rises.sum())[:-1].tolist()), float(steps[-2]), ending=float(steps[-1])
    )


def _scale(seat: str, found: Sequence[Case], doubts: Mapping[str, float]) -> Scale:
    def errors(steps: Array) -> Array:
        fit, rows = Calibration({seat: _shaped(steps)}, doubts), []
        for case in found:
            chance, loss = fit.stated(case.rating)
            rows.append((case.weight, chance - loss, case.won))
            if case.cost is not None:
                rows.append((case.weight, chance, case.won + case.cost))
        weights, said, won = np.array(rows).T
        return np.concatenate(
            [np.sqrt(weights) * _misses(said, won), STIFFNESS * np.diff(steps[1:-3]), steps / 4]
        )

    chances, opening, _, ending = _shaped(_least_squares(errors, np.zeros(len(_GAPS) + 2)))
    return Scale(tuple(round(chance, 3) for chance in chances), round(opening, 2), ending=round(ending, 2))


def _misses(said: Array, won: Array) -> Array:
    """Their squares sum to the surprise at the results, so that 0% for 3% is worse than 50% for 53%."""
    said, won = said.clip(_SUREST, 1 - _SUREST), won.clip(_SUREST, 1 - _SUREST)
    surprise = won * np.log(won / said) + (1 - won) * np.log((1 - won) / (1 - said))
    misses: Array = np.sign(said - won) * np.sqrt(np.abs(surprise) / 2)
    return misses


def _least_squares(errors: Callable[[Array], Array], point: Array) -> Array:
    """By the Gauss-Newton method, in short steps."""
    for _ in range(8):
        here = errors(point)
        slopes = np.column_stack([errors(point + nudge) - here for nudge in _NUDGE * np.eye(len(point))])
        step = np.linalg.lstsq(slopes / _NUDGE, here)[0]
        point = point - step / max(1, np.abs(step).max())
    return point


def _doubt(kind: str, found: Sequence[Case], scales: Mapping[str, Scale]) -> float:
    """The least that states no more loss than was measured."""
    doubted = [case for case in found if case.cost is not None and not case.rating.best.is_won]
    borne_out = (each for each in DOUBTS if _costs(doubted, Calibration(scales, {kind: each}), share=1))
    return next(borne_out, DOUBTS[-1])


def _floor(found: Sequence[Case], fit: Calibration) -> float:
    """Where the mildest mark begins that was shown to cost enough of what it says."""
    for least in (SLIP, MISTAKE, BLUNDER):
        marked = [c for c in found if c.cost is not None and fault(fit.stated(c.rating)[1]) is fault(least)]
        if _costs(marked, fit, LEAST_SHARE):
            return least if least > SLIP else 0.0
    return 1.0


def _costs(found: Sequence[Case], fit: Calibration, share: float) -> bool:
    """Whether the moves' measured cost, less its standard error, is this share of what the fit says."""
    if len(found) < FEWEST_MOVES:
        return False
    weights = np.array([case.weight for case in found]) / sum(case.weight for case in found)
    spare = np.array([(case.cost or 0) - share * fit.stated(case.rating)[1] for case in found])
    return bool(weights @ spare >= np.linalg.norm(weights * (spare - weights @ spare)))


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
