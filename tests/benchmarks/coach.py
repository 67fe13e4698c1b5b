"""Whether the coach tells the truth, on games that its fit never saw.

`python -m tests.benchmarks.coach GAME`

In each seat and each fifth of the range, the mover should win within 7 points of the stated chance.
Each mark should cost, in roll-outs, at least half of what it says. Margins are of 95%.
"""

import argparse
from collections import defaultdict
from math import hypot
from pathlib import Path
from statistics import fmean

from coldtrail.game.calibration import calibration
from coldtrail.game.catalog import GAMES
from coldtrail.sessions.solo.findings import fault
from tools.coach.benches import Arena, bench
from tools.coach.cases import LEAST_SHARE, cases, fifth

SEEDS = {"fugitive": range(8_700_000, 8_772_000), "jack": range(8_800_000, 8_802_000)}
WIDEST_GAP, FEWEST_GAMES = 0.07, 20


def compared(rows):
    """The games, the mean said, the mean found, and its margin. A game's moves share their luck."""
    _, weights, said, found = zip(*rows, strict=True)
    said, found, by_game = fmean(said, weights), fmean(found, weights), defaultdict(float)
    for seed, weight, stated, real in rows:
        by_game[seed] += weight * (real - found - stated + said)
    return len(by_game), said, found, 1.96 * hypot(*by_game.values()) / sum(weights)


def verdict(games, room, margin):
    """`room` is how far inside the target the mean lies."""
    if games < FEWEST_GAMES:
        return "too few"
    if abs(room) > margin:
        return "met" if room > 0 else "MISSED"
    return "inside, within the margin" if room >= 0 else "OUTSIDE, within the margin"


def table(title, rows_by_name, room):
    print(f"{title:36} Moves Games  Said  Found")
    for (seat, row), rows in sorted(rows_by_name.items()):
        games, said, found, margin = compared(rows)
        figures = f"{len(rows):5} {games:5} {100 * said:5.1f} {100 * found:5.1f} ± {100 * margin:4.1f}"
        print(f"{seat:24} {row:11} {figures}  {verdict(games, room(said, found), margin)}")


def report(found, stated):
    fifths, openings, marks = defaultdict(list), defaultdict(list), defaultdict(list)
    for case in found:
        (chance, loss), seat = stated(case.rating), case.rating.seat
        low, row = 20 * fifth(chance - loss), (case.seed, case.weight, chance - loss, case.won)
        fifths[seat, f"{low:2} to {low + 20}%"].append(row)
        if case.rating.round == 1:
            openings[seat, ""].append(row)
        if case.cost is not None and (mark := fault(loss)):
            marks[seat, mark].append((case.seed, case.weight, loss, case.cost))
    for title, rows in (("Chances", fifths), ("Chances in round 1", openings)):
        table(title, rows, lambda said, found: WIDEST_GAP - abs(found - said))
    table("Costs", marks, lambda said, found: found - LEAST_SHARE * said)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, help="play only so many")
    parser.add_argument("--level", help="play at this level instead, with no gym")
    parser.add_argument("--file", type=Path, help="keeps the games; delete it after changing a bot or a fit")
    args = parser.parse_args()
    players = Arena(args.game, (args.level, 1)) if args.level else bench(args.game)
    file = args.file or Path(f"build/coach-{args.game}{args.level or ''}.jsonl")
    stated = calibration(args.game).stated
    report(cases(players, SEEDS[args.game][: args.games], stated, file), stated)


if __name__ == "__main__":
    main()
