"""Whom each head start favours, for a player as good as `normal`."""

from collections.abc import Collection
from importlib import import_module

from coldtrail.game.core import Role

YARDSTICK = "normal"
EVEN_WITHIN = 10
"""Of 50 wins in 100."""


class Balance:
    """Against a level that may play any of these roles. A person is taken for the player's equal."""

    def __init__(self, game: str, level: str = YARDSTICK, roles: Collection[Role] = tuple(Role)) -> None:
        escapes = import_module(f"coldtrail.game.{game}.balance").ESCAPES
        rows = (escapes[level, role] for role in roles)
        self._leads: list[float] = [sum(wins) / len(wins) - 50 for wins in zip(*rows, strict=True)]
        self.fairest = self._leads.index(min(self._leads, key=abs))

    def favoured(self, head_start: int) -> Role | None:
        """None for an even game, which only the fairest head start is called."""
        lead = self._leads[head_start]
        if head_start == self.fairest and abs(lead) <= EVEN_WITHIN:
            return None
        return Role.HIDER if lead > 0 else Role.HUNTER
