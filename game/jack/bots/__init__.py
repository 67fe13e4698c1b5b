"""Mr. Jack's bots. Each plays either role."""

from random import Random

from game.bots import Bot, Hint
from game.core import View
from game.jack.bots.yardsticks import baseline, random_turn, sure_win
from game.jack.table import Table, Turn


def easy(view: View[Table], rng: Random) -> Turn:
    return sure_win(view) or random_turn(view, rng)


BOTS: dict[str, Bot[Table, Turn]] = {
    "random": random_turn,
    "baseline": baseline,
    "easy": easy,
    "normal": baseline,
    "hard": baseline,
}


def hint(view: View[Table], rng: Random) -> Hint[Turn]:
    return Hint(baseline(view, rng), "This leaves the best witness call within one turn.")
