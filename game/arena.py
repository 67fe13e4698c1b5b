"""One game between two bots on the referee. A seed fixes the deal and every choice."""

from collections.abc import Iterator
from random import Random
from typing import Any

from game import bots
from game.catalog import GAMES
from game.core import Choose, Over, Role
from game.referee import Referee


class Bout:
    def __init__(self, game: str, board: str | None, hider: str, hunter: str, seed: int) -> None:
        self._game = game
        self._levels = {Role.HIDER: hider, Role.HUNTER: hunter}
        # The deal has a generator of its own, so a seed deals the same cards to any pair of bots.
        self._rng = Random(f"bots {seed}")
        self.referee: Referee[Any, Any, Any] = Referee(GAMES[game], Random(seed), board)

    def decisions(self) -> Iterator[Role]:
        """Play on, yielding after each decision the role that made it."""
        while isinstance(due := self.referee.due, Choose):
            view = self.referee.view(due.role)
            action = bots.choose(self._game, self._levels[due.role], view, self._rng.getrandbits(64))
            self.referee.play(due.role, action)
            yield due.role

    def finish(self) -> Over:
        for _ in self.decisions():
            pass
        assert isinstance(self.referee.due, Over)
        return self.referee.due
