"""Fugitive's bots. Each level plays both roles."""

from random import Random

from game.bots import Bot, Hint
from game.core import Role, View
from game.fugitive.bots import easy, yardsticks
from game.fugitive.table import Action, Table


def _both(hider: Bot[Table, Action], hunter: Bot[Table, Action]) -> Bot[Table, Action]:
    return lambda view, rng: (hider if view.role is Role.HIDER else hunter)(view, rng)


_BASELINE = _both(yardsticks.baseline_hider, yardsticks.baseline_hunter)

BOTS: dict[str, Bot[Table, Action]] = {
    "random": yardsticks.random_action,
    "baseline": _BASELINE,
    "easy": _both(easy.hider, easy.hunter),
    "normal": _BASELINE,
    "hard": _BASELINE,
}


def hint(view: View[Table], rng: Random) -> Hint[Action]:
    reason = "It takes you farthest." if view.role is Role.HIDER else "It fits the most trails."
    return Hint(BOTS["hard"](view, rng), reason)
