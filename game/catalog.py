"""The games, by name."""

from game.core import AnyRules
from game.fugitive.rules import FUGITIVE
from game.jack.rules import JACK

GAMES: dict[str, AnyRules] = {rules.name: rules for rules in (FUGITIVE, JACK)}
