"""Fugitive's coach: the master's ratings, scaled to the chances of players who are no masters."""

from collections.abc import Mapping
from random import Random

from coldtrail.game.calibration import Estimate, Rating, calibration
from coldtrail.game.coach import LEAST_LOSS, Coach, Judgement
from coldtrail.game.core import Moment, Move, Role, Secrets, View
from coldtrail.game.fugitive import replies
from coldtrail.game.fugitive.bots import opening
from coldtrail.game.fugitive.bots.belief import agent_belief
from coldtrail.game.fugitive.deduction.worlds import agent_behind, fugitive_behind
from coldtrail.game.fugitive.remarks import Getaway, Remarks, Reply
from coldtrail.game.fugitive.rules import FUGITIVE
from coldtrail.game.fugitive.table import (
    Action,
    Answered,
    Event,
    Guess,
    Phase,
    Place,
    Placed,
    Table,
)

AS_GOOD = 0.002
"""A move that the master puts no further behind than this is as good as the best."""
CERTAIN = 1 - 1e-9
WORLDS = 200


class _Coach(Coach[Table, Action, Event]):
    comment_type, reply_type = Remarks, Reply | Getaway

    def rate(self, view: View[Table], played: Action, rng: Random) -> tuple[Action, Rating]:
        from coldtrail.game.fugitive.bots import learned  # The window must not load NumPy.

        played = _in_order(played)
        return _rated(view, played, learned.study(view, rng).chances(played))

    def judge(self, view: View[Table], played: Action, rng: Random) -> Judgement[Action]:
        from coldtrail.game.fugitive.bots import learned

        played, position = _in_order(played), learned.study(view, rng)
        best, rating = _rated(view, played, position.chances(played))
        chance, loss = calibration(FUGITIVE.name).stated(rating)
        # A move that halves a slim chance earns no mark, but must not be praised.
        if loss >= LEAST_LOSS or loss > chance / 2 or (loss and rating.best.is_won):
            reply = replies.punishment(view, played, best, rng)
            return Judgement(chance, loss, best, position.fault(played, best), reply)
        return Judgement(chance, loss, best, position.reason(played))

    def play_out(
        self, moment: Moment[Table, Event], played: Action, reply: Reply | Getaway
    ) -> list[Moment[Table, Event]]:
        return replies.play_out(moment, played, reply)

    def action(self, move: Move[Event]) -> Action:
        assert not isinstance(move.event, Answered)
        if not isinstance(move.event, Placed):
            return move.event
        assert move.secret
        return Place(move.secret[0], move.secret[1:])

    def imagine(self, moment: Moment[Table, Event], role: Role, rng: Random) -> Secrets:
        view = moment.view(role)
        if role is Role.HIDER:
            return agent_behind(view, rng)
        belief = agent_belief(view)
        worlds = (fugitive_behind(view, belief.sample(rng), rng) for _ in range(WORLDS))
        return next(filter(None, worlds), moment.secrets[Role.HIDER])


def _in_order(action: Action) -> Action:
    if isinstance(action, Place):
        return Place(action.card, tuple(sorted(action.sprint)))
    return Guess(tuple(sorted(action.cards))) if isinstance(action, Guess) else action


def _rated(view: View[Table], played: Action, chances: Mapping[Action, float]) -> tuple[Action, Rating]:
    table, ranked = view.table, sorted(chances, key=chances.__getitem__, reverse=True)
    if table.must_place and isinstance(played, Place):
        # The first hideout must not be foreseeable, so each of the best few cards is as good as another.
        places = [move for move in ranked if isinstance(move, Place)]
        if played.card in list(dict.fromkeys(move.card for move in places))[: len(opening.SHARES)]:
            ranked = [move for move in places if move.card == played.card]
    best = ranked[0]
    if chances[best] - chances[played] < AS_GOOD:
        best = played

    def estimate(chance: float) -> Estimate:
        if chance > CERTAIN:
            return Estimate.exactly(1.0)
        return Estimate.exactly(0.0) if table.phase is Phase.LAST_CHANCE and not chance else Estimate(chance)

    seat = f"{table.turn}, head start {table.head_start}"
    kind = f"{table.turn} {'draws' if table.phase is Phase.DRAW else 'moves'}"
    if table.phase is Phase.LAST_CHANCE:
        seat = kind = "last chance"
    return best, Rating(estimate(chances[best]), estimate(chances[played]), table.round, seat, kind)


COACH = _Coach()
