"""Mr. Jack's bots. Each plays either role."""

from random import Random

from game.bots import Bot, Hint
from game.core import View
from game.jack.bots.levels import HARD, NORMAL, easy
from game.jack.bots.reasons import reason
from game.jack.bots.yardsticks import baseline, random_turn
from game.jack.table import Table, Turn

BOTS: dict[str, Bot[Table, Turn]] = {
    "random": random_turn,
    "baseline": baseline,
    "easy": easy,
    "normal": NORMAL,
    "hard": HARD,
}


def hint(view: View[Table], rng: Random) -> Hint[Turn]:
    turn = HARD(view, rng)
    return Hint(turn, reason(view, turn))
