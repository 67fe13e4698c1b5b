"""Minimax over every identity at once.

Jack knows who he is, so at his turns each identity takes its own best line. The Detective does not,
so at theirs one line must serve against all. The search itself is never told who Jack is.
"""

from collections.abc import Iterable
from math import inf
from operator import add, itemgetter
from random import Random

from game.jack.bots.choices import Choice, choices
from game.jack.bots.layout import ALL_CARDS, EVERYONE, MEMBERS, Crowd, escape_zones, grasp
from game.jack.bots.node import Node, certainty
from game.jack.bots.outlook import Odds, at_witness_call
from game.jack.table import ROUNDS

_ONLY: list[Odds] = [[float(crowd >> who & 1) for who in EVERYONE] for crowd in range(ALL_CARDS + 1)]
"""The odds when these identities win and the rest lose."""
_SLACK = 0.15
"""How far below Jack's best line, summed over identities, another may fall and still suit one of them."""
_REPEAT = 0.02
"""What a turn loses in rank, for each suspect, for every better one that shows the same suspects."""
_WHISTLES_A_WIDTH = 6
_THREAT = 0.4
"""The share of a threat that a glance counts when the other player can still answer it."""


def escapers(node: Node) -> Crowd:
    """The suspects who could leave now, were Jack to pick."""
    if not node.unseen:
        return 0
    at, _, _, sewers, covers, cordons = node.layout
    zones = escape_zones(sewers, covers, cordons)
    return sum(1 << who for who in MEMBERS[node.suspects & node.cards] if zones[who] >> at[who] & 1)


def in_reach(node: Node) -> Crowd:
    """The suspects who could be accused now, were the Detective to pick."""
    at, _, _, sewers, covers, _ = node.layout
    reach = 0
    for who in MEMBERS[node.cards]:
        reach |= grasp(who, at[who], sewers, covers)
    return sum(1 << who for who in MEMBERS[node.suspects] if reach >> at[who] & 1)


def dawn_is_certain(node: Node) -> bool:
    """Jack has the last turn of the last round."""
    return node.round == ROUNDS and node.cards.bit_count() <= 1


def glance(choice: Choice) -> Odds:
    """The odds without a search: as if witnesses were called at once, allowing for threats left open."""
    node = choice.node
    if dawn_is_certain(node):
        return _ONLY[node.suspects]
    last = node.round == ROUNDS
    odds = _ONLY[node.suspects] if last else at_witness_call(node, choice.seen)
    if not node.cards:
        return odds
    hunter_next = node.hunter_picks
    both_pick = node.cards.bit_count() > 1
    if (both_pick or not hunter_next) and (leaving := escapers(node)):
        odds = _towards(odds, leaving, 1.0, _THREAT if hunter_next else 1.0)
    known = 1 / node.suspects.bit_count() if last else certainty(node.suspects, node.alibis)
    if known and (both_pick or hunter_next):
        odds = _towards(odds, in_reach(node), 0.0, known if hunter_next else known * _THREAT)
    return odds


def _towards(odds: Odds, whom: Crowd, result: float, share: float) -> Odds:
    odds = odds.copy()
    for who in MEMBERS[whom]:
        odds[who] += (result - odds[who]) * share
    return odds


class Search:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self.work = 0
        """Turns looked at so far. Budgets count these rather than seconds, so that a seed repeats a game."""

    def ranked(
        self, node: Node, who: int, whistles: int, every_end: bool = False
    ) -> list[tuple[Choice, Odds]]:
        """A card's turns at a glance, the mover's likeliest first and repeats held back."""
        sign = 1 if node.hunter_picks else -1
        glanced = [(choice, glance(choice)) for choice in choices(node, who, whistles, self._rng, every_end)]
        self.work += len(glanced)
        repeat, penalties = _REPEAT * node.suspects.bit_count(), dict[Crowd, float]()
        order = []
        for cost, entry in sorted(((sign * sum(entry[1]), entry) for entry in glanced), key=itemgetter(0)):
            penalty = penalties[entry[0].seen] = penalties.get(entry[0].seen, 0.0) + repeat
            order.append((cost + penalty, entry))
        return [entry for _, entry in sorted(order, key=itemgetter(0))]

    def after(
        self, choice: Choice, width: int, onward: int, floor: float = -inf, ceiling: float = inf
    ) -> Odds:
        """The odds once a turn is played.

        `width` turns of each card are followed to the witness call, then `onward` through the next round
        if its cards are known. A result whose sum is not between `floor` and `ceiling` is only a bound.
        """
        node = choice.node
        if dawn_is_certain(node):
            return _ONLY[node.suspects]
        if node.cards:
            return self.odds(node, width, onward, floor, ceiling)
        if not (onward and node.coming):
            return at_witness_call(node, choice.seen)
        odds = _ONLY[0]
        for group, unseen in ((choice.seen, False), (node.suspects ^ choice.seen, True)):
            if group:
                odds = list(map(add, odds, self.odds(node.next_round(group, unseen), onward, 0)))
        return odds

    def odds(self, node: Node, width: int, onward: int, floor: float = -inf, ceiling: float = inf) -> Odds:
        play = self._hunt if node.hunter_picks else self._hide
        return play(node, width, onward, floor, ceiling)

    def _hide(self, node: Node, width: int, onward: int, floor: float, ceiling: float) -> Odds:
        best = _ONLY[escapers(node)]
        ceiling = min(ceiling, node.suspects.bit_count())
        if sum(best) >= ceiling:
            return best
        own_floor = -inf
        for choice in self._beam(node, width, onward):
            self.work += 1
            odds = self.after(choice, width, onward, max(floor - _SLACK, own_floor), ceiling)
            total = sum(odds)
            if total > own_floor or not choice.node.cards:
                best = [a if a > b else b for a, b in zip(best, odds, strict=True)]
                if sum(best) >= ceiling:
                    break
                own_floor = max(own_floor, total - _SLACK * (node.suspects.bit_count() > 1))
        return best

    def _hunt(self, node: Node, width: int, onward: int, floor: float, ceiling: float) -> Odds:
        best = _ONLY[node.suspects]
        if reached := in_reach(node):
            best = _towards(best, reached, 0.0, 1 / reached.bit_count())
        least, known = sum(best), certainty(node.suspects, node.alibis) if reached else 0.0
        if least > max(floor, 0.0) and not (node.round == ROUNDS and node.cards.bit_count() == 2):
            for choice in self._beam(node, width, onward):
                self.work += 1
                odds = self.after(choice, width, onward, floor, min(ceiling, least))
                if (total := sum(odds)) < least:
                    best, least = odds, total
                    if least <= floor or not least:
                        break
        return _towards(best, reached, 0.0, known) if known else best

    def _beam(self, node: Node, width: int, onward: int) -> Iterable[Choice]:
        whistles = width * _WHISTLES_A_WIDTH
        cards = MEMBERS[node.cards]
        if len(cards) == 1 and not (onward and node.coming):
            return choices(node, cards[0], whistles, self._rng)
        sign = 1 if node.hunter_picks else -1
        beam = [entry for who in cards for entry in self.ranked(node, who, whistles)[:width]]
        return [choice for choice, _ in sorted(beam, key=lambda entry: sign * sum(entry[1]))]
