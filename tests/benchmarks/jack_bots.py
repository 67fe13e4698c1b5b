"""The Mr. Jack figures of docs/bots.md, in one process: `python -m tests.benchmarks.jack_bots [GAMES]`.

Each match is GAMES in each seat. Spies also try to pick the hard Jack out by his habits.
"""

import sys
from collections import Counter
from itertools import pairwise

from game.arena import Bout
from game.core import Role
from game.jack import movement
from game.jack.board import EXITS
from game.jack.table import Turn, Witnessed, jack
from net.terminal.arena import interval, timed, total

FIRST_SEED = 100_000
MATCHES = (("normal", "easy"), ("hard", "normal"), ("hard", "baseline"), ("easy", "baseline"))


def guesses(table, played_by_jack):
    """Whom each spy would pick from the suspects."""
    at = table.position.at
    to_exit = {
        who: min(movement.street_distances(at[who])[street] for street in EXITS.values())
        for who in table.suspects
    }
    scores = {
        "nobody in particular": lambda who: 0,
        "the card that Jack has picked most": lambda who: played_by_jack[who],
        "the card that Jack has picked least": lambda who: -played_by_jack[who],
        "the suspect nearest an exit": lambda who: -to_exit[who],
        "the suspect farthest from an exit": lambda who: to_exit[who],
    }
    for spy, score in scores.items():
        best = max(map(score, table.suspects))
        yield spy, [who for who in table.suspects if score(who) == best]


def spy_on(bout, hits):
    """After each witness call that leaves a doubt, every spy guesses once."""
    me, played_by_jack = jack(bout.referee.view(Role.HIDER)), Counter()
    for before, moment in pairwise(bout.referee.moments):
        if isinstance(moment.event, Turn) and before.table.turn is Role.HIDER:
            played_by_jack[moment.event.who] += 1
        elif isinstance(moment.event, Witnessed) and len(moment.table.suspects) > 1:
            for spy, picks in guesses(moment.table, played_by_jack):
                hits.setdefault(spy, []).append((me in picks) / len(picks))


def series(hider, hunter, games, hits):
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        bout = Bout("jack", None, hider, hunter, seed)
        yield timed(bout)
        if hider == "hard":
            spy_on(bout, hits)


def main(games):
    hits = {}
    for level, rival in MATCHES:
        wins = 0
        for role, seats in ((Role.HIDER, (level, rival)), (Role.HUNTER, (rival, level))):
            tally = total(series(*seats, games, hits))
            wins += tally.wins(role)
            print(
                f"{level} as {role} v {rival}: {tally.wins(role)} of {games};",
                f"CPU a decision: mean {tally.mean_thought(role):.3f} s,",
                f"most {tally.longest_thought(role):.2f} s",
                flush=True,
            )
        low, high = interval(wins, 2 * games)
        print(f"{level} v {rival}: {wins / (2 * games):.1%} ({low:.1%} to {high:.1%})", flush=True)
    for spy, guessed in hits.items():
        print(
            f"A spy who picks {spy} is right in {sum(guessed) / len(guessed):.1%} of {len(guessed)} guesses"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
