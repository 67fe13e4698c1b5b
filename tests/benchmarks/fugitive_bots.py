"""How strong Fugitive's bots are, on seeds that no tuning used.

python -m tests.benchmarks.fugitive_bots levels|balance|targets|openings|career|soak [--games N]

Games in the log are not played again, so a run can be stopped and go on. Delete it when a bot changes.
"""

import argparse
from collections import Counter
from itertools import count, cycle, pairwise, product
from pathlib import Path
from random import Random

import msgspec
from tqdm import tqdm

from coldtrail.cli.arena import interval, timed
from coldtrail.game import bots
from coldtrail.game.arena import BotGame
from coldtrail.game.balance import YARDSTICK
from coldtrail.game.core import Moment, Role
from coldtrail.game.fugitive.balance import ESCAPES
from coldtrail.game.fugitive.bots import BOTS
from coldtrail.game.fugitive.cards import code
from coldtrail.game.fugitive.career import CAREER
from coldtrail.game.fugitive.rules import FUGITIVE
from coldtrail.game.fugitive.table import Table
from coldtrail.game.referee import Referee
from tools.fugitive import sampler, strangers

FIRST_SEED = 6_000_000
FIELDS = {
    Role.HIDER: ("sampler", "gambler", "cub-reporter", "customs-officer"),
    Role.HUNTER: ("dasher", "drifter", "card-sharp", "countess"),
}
"""Whom a level meets in each role. No training has met any of them."""
LEAST_GAP = 0.08
TARGETS = {
    ("master", FUGITIVE.even_head_start): (0.4, 0.6),
    ("hard", 1): (0.65, 1),
    ("sampler", 0): (0.4, 1),
}
"""For an Agent and a head start, the least and the most that the master Fugitive should win."""
MOST_ON_ONE_CARD = 0.5
LEAST_WINS, LEAST_FEATS = 0.35, 0.15
LONGEST_THOUGHT = 1.0

BOTS.update(
    sampler=sampler.agent, gambler=strangers.gambler, dasher=strangers.dasher, drifter=strangers.drifter
)


class Game(msgspec.Struct, frozen=True, array_like=True):
    hider: str
    hunter: str
    seed: int
    head_start: int


class Result(msgspec.Struct, array_like=True):
    game: Game
    table: Table
    thought: float
    """The CPU seconds of the longest decision."""


def play(game):
    bot_game = BotGame("fugitive", None, *msgspec.structs.astuple(game))
    thought = max(map(timed(bot_game).longest_thought, Role))
    return Result(game, bot_game.referee.table, thought)


class Log:
    def __init__(self, path, first_seed):
        self._path, self.first_seed = path, first_seed
        results = msgspec.json.Decoder(Result).decode_lines(path.read_bytes() if path.exists() else b"")
        self.results = {result.game: result for result in results}

    def result(self, game):
        if game not in self.results:
            self.results[game] = play(game)
            with self._path.open("ab") as file:
                file.write(msgspec.json.encode(self.results[game]) + b"\n")
        return self.results[game]

    def wins(self, level, role, opponent, head_start, games):
        """Those of the games that the level won."""
        sides = (level, opponent) if role is Role.HIDER else (opponent, level)
        seeds = tqdm(range(self.first_seed, self.first_seed + games), " v ".join(sides), leave=False)
        results = (self.result(Game(*sides, seed, head_start)) for seed in seeds)
        return [result for result in results if result.table.over.winner is role]


def rate(wins, games):
    low, high = interval(wins, games)
    return f"{wins / games:.1%} ({100 * low:.0f} to {high:.0%}) of {games}"


def verdict(met):
    return "met" if met else "MISSED"


def levels(log, games):
    """Each level against each of its field, with a head start of 1."""
    for role, field in FIELDS.items():
        rates = []
        for level in bots.LEVELS:
            wins = {opponent: len(log.wins(level, role, opponent, 1, games)) for opponent in field}
            rates.append(sum(wins.values()) / (len(field) * games))
            each = ", ".join(f"{opponent} {won / games:.0%}" for opponent, won in wins.items())
            print(f"{level} {role}: {rate(sum(wins.values()), len(field) * games)}; {each}")
        print(verdict(all(higher - lower >= LEAST_GAP for lower, higher in pairwise(rates))))


def balance(log, games):
    """Whether the table that the set-up screen speaks from is within the margin of real games."""
    for (level, role), stated in ESCAPES.items():
        sides = (level, YARDSTICK) if role is Role.HIDER else (YARDSTICK, level)
        wins = [len(log.wins(sides[0], Role.HIDER, sides[1], each, games)) for each in FUGITIVE.head_starts]
        margins = (interval(won, games) for won in wins)
        met = all(low <= said / 100 <= high for said, (low, high) in zip(stated, margins, strict=True))
        print(" v ".join(sides), *(rate(won, games) for won in wins), verdict(met), sep="; ")


def targets(log, games):
    for (agent, head_start), (least, most) in TARGETS.items():
        wins = len(log.wins("master", Role.HIDER, agent, head_start, games))
        met = least <= wins / games <= most
        print(f"master against {agent}, head start {head_start}: {rate(wins, games)}, {verdict(met)}")


def openings(log, games):
    """The deals take each head start in turn."""
    for level in ("hard", "master"):
        cards = Counter()
        for seed, head_start in zip(
            tqdm(range(log.first_seed, log.first_seed + games)), cycle(FUGITIVE.head_starts)
        ):
            view = Referee(FUGITIVE, Random(seed), head_start=head_start).view(Role.HIDER)
            cards[code(BOTS[level](view, Random(f"bot {seed}")).card)] += 1
        shares = ", ".join(f"{card} {times / games:.0%}" for card, times in cards.most_common(4))
        print(f"{level}: {shares}, {verdict(max(cards.values()) <= MOST_ON_ONE_CARD * games)}")


def career(log, games):
    """With master in the player's seat."""
    before = games
    for key, rival in CAREER.rivals.items():
        bot = "master" if rival.bot is BOTS["master"] else key
        wins = log.wins("master", rival.role.other, bot, rival.head_start, games)
        feats = sum(rival.feat.done([Moment(None, result.table, {})]) for result in wins)
        met = LEAST_WINS * games <= len(wins) <= before and feats >= LEAST_FEATS * games
        print(f"{key}: beaten {rate(len(wins), games)}, feat {feats / games:.0%}, {verdict(met)}")
        before = len(wins)


def soak(log, games):
    """Plays every pairing until the log has this many games at each head start. A failure stops it."""
    everyone = (*bots.YARDSTICKS, *bots.LEVELS)
    for head_start in FUGITIVE.head_starts:
        played = sum(game.head_start == head_start for game in log.results)
        fixtures = zip(cycle(product(everyone, repeat=2)), count(log.first_seed))
        fresh = (
            game for sides, seed in fixtures if (game := Game(*sides, seed, head_start)) not in log.results
        )
        for _ in tqdm(range(games - played), leave=False):
            log.result(next(fresh))
        print(f"Head start {head_start}: {max(games, played)} games with no failure")
    longest = max(result.thought for result in log.results.values())
    print(f"The longest decision took {longest:.2f} s, {verdict(longest <= LONGEST_THOUGHT)}")


PARTS = {part.__name__: part for part in (levels, balance, targets, openings, career, soak)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--games", type=int, default=1000, help="of each pairing")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--log", type=Path, default=Path("build", "fugitive-games.jsonl"))
    args = parser.parse_args()
    args.log.parent.mkdir(parents=True, exist_ok=True)
    PARTS[args.part](Log(args.log, args.seed), args.games)


if __name__ == "__main__":
    main()
