"""The one door to every bot. A bot gets its seat's view and a random generator, nothing more."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import Any, Generic

from game.core import ActionT, TableT, View

LEVELS = ("easy", "normal", "hard")
YARDSTICKS = ("random", "baseline")
DEFAULT_LEVEL = "normal"

Bot = Callable[[View[TableT], Random], ActionT]


@dataclass(frozen=True, slots=True)
class Hint(Generic[ActionT]):
    action: ActionT
    reason: str


def choose(game: str, level: str, view: View[Any], seed: int) -> Any:
    """What a bot plays. Each game's `bots` package has `BOTS`, a bot for every level and yardstick."""
    return import_module(f"game.{game}.bots").BOTS[level](view, Random(seed))


def hint(game: str, view: View[Any], seed: int) -> Hint[Any]:
    """The hard bot's action, with a line on why, from the game's `bots.hint`."""
    advice: Hint[Any] = import_module(f"game.{game}.bots").hint(view, Random(seed))
    return advice
