"""The figures of Mr. Jack in docs/bots.md: `python -m tests.benchmarks.jack_bots {master,ladder,career}`.

Set OPENBLAS_NUM_THREADS=1, as the bots' process does. Games are kept in --file and never played twice.
Delete it after changing a bot or --effort.
"""

import argparse
from functools import partial
from itertools import product
from math import log, sqrt
from pathlib import Path
from statistics import fmean

import numpy as np
from tqdm import tqdm

from coldtrail.cli.arena import interval
from coldtrail.game.bots import LEVELS, YARDSTICKS
from coldtrail.game.core import Role
from coldtrail.game.jack.board import EDITIONS
from coldtrail.game.jack.career import CAREER
from tests.benchmarks.jack_games import BLIND, Games

FIRST_SEED = 9_000_000
WINS, SPY_LEAD, LONGEST, MEAN = 0.65, 0.03, 2.0, 0.7
"""What master must reach against hard, on each board."""
FIXED = (("easy", "baseline"), ("normal", "easy"), ("hard", "normal"), ("hard", "baseline"))
FIXED_SEEDS = range(100_000, 100_050)
"""These levels never change, so they always play the same games, on the default board."""
RUNGS = (("easy", "random"), ("master", "hard"))
LEAST_WINS, LEAST_FEATS = 0.35, 0.15
"""What master must reach against each rival."""
CAREER_SEED = 9_600_000
ELO = 400 / log(10)


def deal(number):
    """The boards take turns, and no two games of a seat share a seed."""
    return EDITIONS[number % len(EDITIONS)], FIRST_SEED + number


def seated(bot, role, other):
    return (bot, other) if role is Role.HIDER else (other, bot)


def match(games, bot, role, other, count):
    """This many games, and any further ones that the file already holds."""
    played = []
    while True:
        board, seed = deal(len(played))
        terms = board, *seated(bot, role, other), seed
        if len(played) >= count and terms not in games:
            return played
        played.append(games.get(*terms))


def verdict(met):
    return "met" if met else "MISSED"


def master(games, count):
    for number, role in tqdm(list(product(range(count), Role))):
        board, seed = deal(number)
        games.get(board, *seated("master", role, "hard"), seed)
    played = {role: match(games, "master", role, "hard", count)[:count] for role in Role}
    for first, board in enumerate(EDITIONS):
        wins = [sum(game["winner"] == role for game in played[role][first::2]) for role in Role]
        low, high = interval(sum(wins), count)
        print(
            f"{board}: won {wins[0]} as Jack and {wins[1]} as the Detective, of {count // 2} each:", end=" "
        )
        print(f"{sum(wins) / count:.1%} ({low:.1%} to {high:.1%}) {verdict(sum(wins) / count >= WINS)}")
    for role in Role:
        times = [each for game in played[role] for each in game["thoughts"][role]]
        met = fmean(times) < MEAN and max(times) <= LONGEST
        print(f"CPU a decision as {role}: mean {fmean(times):.2f} s, most {max(times):.2f} s {verdict(met)}")
    for jack, role in (("master", Role.HIDER), ("hard", Role.HUNTER)):
        lead = spies(jack, [game["spies"] for game in played[role] if game["spies"]])
        print(
            f"The best spy leads chance by {100 * lead:.1f}", verdict(lead <= SPY_LEAD) * (jack == "master")
        )


def spies(jack, watched):
    guesses, leads = sum(len(game[BLIND]) for game in watched), []
    for spy in watched[0]:
        gains = np.array([sum(game[spy]) - sum(game[BLIND]) for game in watched])
        margin = 1.96 * gains.std() * sqrt(len(gains)) / guesses
        right = sum(sum(game[spy]) for game in watched) / guesses
        print(f"Against {jack}, naming {spy} is right in {right:.1%} ± {margin:.1%} of {guesses} guesses")
        leads.append(gains.sum() / guesses)
    return max(leads)


def ladder(games, count):
    meetings = [(bot, role, other) for bot, other in RUNGS for role in Role]
    scores = {}
    for bot, role, other in tqdm(meetings):
        winners = [game["winner"] for game in match(games, bot, role, other, count)]
        tqdm.write(f"{bot} as {role} won {winners.count(role)} of {len(winners)} against {other}")
        scores[seated(bot, role, other)] = winners.count(Role.HIDER), len(winners)
    for (bot, other), role in tqdm(list(product(FIXED, Role))):
        seats = seated(bot, role, other)
        winners = [games.get(EDITIONS[0], *seats, seed)["winner"] for seed in FIXED_SEEDS]
        tqdm.write(f"{bot} as {role} won {winners.count(role)} of {len(winners)} against {other}")
        scores[seats] = winners.count(Role.HIDER), len(winners)
    for name, rating, margin in ratings([*YARDSTICKS, *LEVELS], scores):
        print(f"{name:14} {rating:5.0f} ± {margin:.0f}")


def career(games, count, keys):
    rungs, before = {key: [] for key in keys}, 1.0
    for number, key in tqdm(list(product(range(count), keys))):
        seats = seated(key, CAREER.rivals[key].role, "master")
        rungs[key].append(games.get(EDITIONS[0], *seats, CAREER_SEED + number))
    for key, played in rungs.items():
        rival = CAREER.rivals[key]
        won = [game for game in played if game["winner"] != rival.role]
        wins, feats = len(won) / count, sum(key in game["feats"] for game in won) / count
        met = wins >= LEAST_WINS and feats >= LEAST_FEATS and wins <= before
        low, high = interval(len(won), count)
        longest = max(each for game in played for each in game["thoughts"][rival.role])
        print(f"{key:14} beaten {wins:4.0%} ({low:.0%} to {high:.0%}), feat {feats:4.0%}", end=" ")
        print(f"{verdict(met)}; thinks at most {longest:.2f} s")
        before = wins


def ratings(bots, scores):
    """Elo by Newton's method, with one term for Jack's seat and `hard` held at 0. Margins are of 95%."""
    free = [bot for bot in bots if bot != "hard"]
    terms = np.array([[(bot == hider) - (bot == hunter) for bot in free] + [1] for hider, hunter in scores])
    # Half a win and half a loss more keep a clean sweep's rating finite.
    won, played = (np.array(list(scores.values())) + np.array([0.5, 1])).T
    fitted = np.zeros(len(free) + 1)
    for _ in range(30):
        chance = 1 / (1 + np.exp(-terms @ fitted))
        spread = np.linalg.inv(terms.T * (played * chance * (1 - chance)) @ terms)
        fitted += spread @ terms.T @ (won - played * chance)
    return zip([*free, "Jack's seat"], ELO * fitted, 1.96 * ELO * np.sqrt(spread.diagonal()), strict=True)


def main():
    reports = {report.__name__: report for report in (master, ladder, career)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", choices=reports)
    parser.add_argument("--games", type=int, default=200, help="in each seat, half of them on each board")
    parser.add_argument("--file", type=Path, default=Path("build/jack-games.jsonl"))
    parser.add_argument("--effort", type=float, default=1.0, help="the share of its work that master does")
    parser.add_argument("--rival", choices=CAREER.rivals, help="the only one that career plays")
    given = parser.parse_args()
    reports["career"] = partial(career, keys=[given.rival] if given.rival else list(CAREER.rivals))
    reports[given.report](Games(given.file, given.effort), given.games)


if __name__ == "__main__":
    main()
