"""How the other player could punish a move, found from the mover's view alone."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from coldtrail.game.core import Choose, Moment, Role, Secrets, View
from coldtrail.game.fugitive.bots.belief import agent_belief
from coldtrail.game.fugitive.cards import PILES
from coldtrail.game.fugitive.deduction.worlds import agent_behind, fugitive_behind
from coldtrail.game.fugitive.remarks import Getaway, Reply
from coldtrail.game.fugitive.rules import FUGITIVE
from coldtrail.game.fugitive.table import Action, Draw, Event, Guess, Pass, Phase, Place, Table
from coldtrail.game.referee import Referee

TRAILS = 200
OPPONENTS = 4
"""How many are imagined, in search of a reply that hurts."""

_Referee = Referee[Table, Action, Event]


def punishment(view: View[Table], played: Action, best: Action, rng: Random) -> Reply | Getaway | None:
    if isinstance(played, Guess) and isinstance(best, Guess):
        return _getaway(view, played, best, rng)
    return _find(view, played, rng) if isinstance(played, Place | Pass) else None


def play_out(
    moment: Moment[Table, Event], played: Action, reply: Reply | Getaway
) -> list[Moment[Table, Event]]:
    actions: list[Action | None]
    if isinstance(reply, Getaway):
        moment = replace(moment, secrets={**moment.secrets, Role.HIDER: reply.fugitive})
        actions = [reply.draw, reply.place or Pass()]
    else:
        actions = [*reply.actions]
    referee = _resumed(moment)
    for action in (played, *actions):
        if action and not referee.table.over:
            referee.play(referee.table.turn, action)
    return referee.moments


def _resumed(moment: Moment[Table, Event]) -> _Referee:
    """The same secrets always meet the same shuffle, so a reply may lay the card that it draws."""
    return Referee.resume(FUGITIVE, Random(0), [moment])


def _after(view: View[Table], played: Action, other: Secrets) -> _Referee:
    mover = view.table.turn
    referee = _resumed(Moment(None, view.table, {mover: view.secrets, mover.other: other}))
    referee.play(mover, played)
    return referee


def _masters_turn(referee: _Referee, role: Role, rng: Random) -> Iterator[Action]:
    from coldtrail.game.fugitive.bots import learned  # The window must not load NumPy.

    while referee.due == Choose(role):
        action = learned.choose(referee.view(role), rng)
        referee.play(role, action)
        yield action


def _escaped(referee: _Referee) -> bool:
    return bool(referee.table.over and referee.table.over.winner is Role.HIDER)


def _find(view: View[Table], played: Action, rng: Random) -> Reply | None:
    """The Agent's next turn, if some hand that it may hold lets it turn up a hideout."""
    for _ in range(OPPONENTS):
        referee = _after(view, played, agent_behind(view, rng))
        hidden = len(referee.table.hidden)
        actions = list(_masters_turn(referee, Role.HUNTER, rng))
        if len(referee.table.hidden) < hidden and not _escaped(referee):
            return Reply(tuple(action for action in actions if isinstance(action, Draw | Guess)))
    return None


def _getaway(view: View[Table], played: Guess, best: Guess, rng: Random) -> Getaway | None:
    """The Fugitive's next turn: an escape if one is found, or else the longest run."""
    found = []
    for fugitive in islice(_fugitives_let_off(view, played, best, rng), OPPONENTS):
        referee = _after(view, played, fugitive)
        turn = list(_masters_turn(referee, Role.HIDER, rng))
        draw = next((each for each in turn if isinstance(each, Draw)), None)
        place = next((each for each in turn if isinstance(each, Place)), None)
        if _escaped(referee):
            return Getaway(fugitive, draw, place)
        if place:
            found.append(Getaway(fugitive, draw, place))
    return max(found, key=lambda reply: reply.place.card if reply.place else 0, default=None)


def _fugitives_let_off(view: View[Table], played: Guess, best: Guess, rng: Random) -> Iterator[Secrets]:
    """Those who fit the clues, and for whom the better guess would have been worse news."""
    table, belief = view.table, agent_belief(view)

    def worth(guess: Guess, hidden: set[int]) -> tuple[bool, bool, int]:
        shown = set(guess.cards) if hidden.issuperset(guess.cards) else set()
        keeps_last_chance = (
            table.phase is Phase.GUESS and not table.spade_found and shown.isdisjoint(PILES["S"])
        )
        return shown == hidden, keeps_last_chance, len(shown)

    for _ in range(TRAILS if belief.total else 0):
        trail = belief.sample(rng)
        hidden = {trail[stop] for stop in table.hidden}
        if worth(best, hidden) > worth(played, hidden) and (fugitive := fugitive_behind(view, trail, rng)):
            yield fugitive
