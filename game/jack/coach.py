"""Judges a turn as master would have, from the mover's seat."""

from dataclasses import replace
from itertools import takewhile
from math import sqrt
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from coldtrail.game.calibration import Estimate, Rating, calibration
from coldtrail.game.coach import LEAST_LOSS, Coach, Judgement
from coldtrail.game.core import Moment, Move, Role, Secrets, Tossed, View
from coldtrail.game.jack.bots.effects import Effect, flaw, group, purpose
from coldtrail.game.jack.bots.layout import MEMBERS, crowd_of
from coldtrail.game.jack.bots.node import suspects_of
from coldtrail.game.jack.bots.reasons import reason, stayed, why_accuse
from coldtrail.game.jack.bots.yardsticks import sure_win
from coldtrail.game.jack.position import Character
from coldtrail.game.jack.remarks import (
    Deed,
    Does,
    Favoured,
    Innocent,
    Instead,
    MissedWin,
    RashGuess,
    Remark,
    Remarks,
    Reply,
    SureArrest,
    SureEscape,
    TimeToGuess,
)
from coldtrail.game.jack.rules import JACK
from coldtrail.game.jack.table import (
    ALIBI_SEAL,
    ROUNDS,
    Accuse,
    Escape,
    Event,
    Table,
    Turn,
)
from coldtrail.game.referee import Referee

if TYPE_CHECKING:
    from coldtrail.game.jack.bots.learned.atlas import Array
    from coldtrail.game.jack.bots.learned.weighing import Weighing

_BUDGET = 60_000
_NOISE = 0.015
"""A turn that the search puts no further behind than this is as good as the best."""
_FAVOURED = 1.3
"""How many times an even share makes a suspect stand out."""
_LOST = 0.05
"""Below this the search has found Jack's arrest, and only a slip by the Detective can save him."""
_WON = Estimate.exactly(1.0)
_COVER = (Deed.SEEN_WITH, Deed.UNSEEN_WITH)
_LESSER_EVILS = (Deed.STANDS_ALONE, Deed.BEST_HOPE, Deed.KEEPS_NONE_IN_REACH)


class _Verdict(NamedTuple):
    best: Turn
    rating: Rating
    jack: Character
    """Who Jack is or, to the Detective, the suspect whom the turn played suits best."""


class _Coach(Coach[Table, Turn, Event]):
    comment_type, reply_type = Remarks, Reply

    def rate(self, view: View[Table], played: Turn, rng: Random) -> tuple[Turn, Rating]:
        return _verdict(view, played, rng)[:2]

    def judge(self, view: View[Table], played: Turn, rng: Random) -> Judgement[Turn]:
        from coldtrail.game.jack.bots.learned import foresight

        best, rating, jack = verdict = _verdict(view, played, rng)
        chance, loss = calibration(JACK.name).stated(rating)
        if best != played and (win := sure_win(view)):
            return Judgement(chance, loss, win, (_missed(win),))
        if loss < LEAST_LOSS:
            as_good = best if rating.best.most >= chance else played
            return Judgement(chance, loss, as_good, reason(view, played))
        if isinstance(last := played.steps[-1], Accuse):
            return Judgement(chance, loss, best, _criticism(view, played, verdict, _rash(view, last.whom)))
        reply, harm = foresight.punishment(view, played, jack, rng)
        comment = _criticism(view, played, verdict, _fault(view, played, best, harm))
        return Judgement(chance, loss, best, comment, reply)

    def play_out(
        self, moment: Moment[Table, Event], played: Turn, reply: Reply
    ) -> list[Moment[Table, Event]]:
        referee = Referee.resume(JACK, Random(0), [_with_jack(moment, reply.jack)])
        for turn in (played, *reply.turns):
            assert referee.table.turn
            referee.play(referee.table.turn, turn)
        start, *line = referee.moments
        return [start, *takewhile(lambda each: not isinstance(each.event, Tossed), line)]

    def action(self, move: Move[Event]) -> Turn:
        assert isinstance(move.event, Turn)
        return move.event

    def imagine(self, moment: Moment[Table, Event], role: Role, rng: Random) -> Secrets:
        table, count = moment.table, moment.table.alibis.count(role.other)
        unseen = [int(who) for who in Character if who not in moment.secrets[role].drawn]
        if role is Role.HIDER:
            return Secrets(tuple(rng.sample(unseen, count)))
        jack = rng.choice([who for who in unseen if who in table.suspects])
        unseen.remove(jack)
        return Secrets((jack, *rng.sample(unseen, count - 1)), {ALIBI_SEAL: (jack,)})


def _with_jack(moment: Moment[Table, Event], jack: Character) -> Moment[Table, Event]:
    """The same moment, had Jack drawn this character's card first."""
    real, *alibis = moment.secrets[Role.HIDER].drawn
    drawn = (int(jack), *(real if card == jack else card for card in alibis))
    return replace(moment, secrets={**moment.secrets, Role.HIDER: Secrets(drawn, {ALIBI_SEAL: drawn[:1]})})


def _verdict(view: View[Table], played: Turn, rng: Random) -> _Verdict:
    # The window imports the coach, and must not load NumPy.
    from coldtrail.game.jack.bots.learned import player, weighing

    def rated(best: Estimate, achieved: Estimate, kind: str = f"{view.role} turns") -> Rating:
        return Rating(best, achieved, view.table.round, str(view.role), kind, view.table.round == ROUNDS - 1)

    win, last = sure_win(view), played.steps[-1]
    if played.escapes or (win and last == win.steps[-1]):
        return _Verdict(played, rated(_WON, _WON), played.who)
    weighed = weighing.weigh(view, rng, _BUDGET, played=None if isinstance(last, Accuse) else played)
    if isinstance(last, Accuse):
        jack, chance = last.whom, float(weighed.belief[last.whom])
    else:
        assert weighed.played is not None
        jack = Character(int(weighed.played.argmax())) if weighed.me is None else weighed.me
        chance = _outlook(weighed, weighed.played)
    achieved = _estimate(view, played, chance, weighed.belief)
    if win:
        return _Verdict(win, rated(_WON, achieved), jack)
    best, most = player.best(weighed, rng)
    if view.role is Role.HIDER:
        most = _outlook(weighed, weighed.odds[weighed.merits().argmax()])
    if chance >= most - _NOISE:
        return _Verdict(played, rated(achieved, achieved), jack)
    if isinstance(best.steps[-1], Accuse):
        return _Verdict(best, rated(Estimate.exactly(most), achieved, "late guesses"), jack)
    return _Verdict(best, rated(_estimate(view, best, most, weighed.belief), achieved), jack)


def _outlook(weighed: "Weighing", odds: "Array") -> float:
    """Jack's own odds count on the Detective's suspecting another, so those of all suspects temper them."""
    own = float(weighed.chances(odds))
    return own if weighed.me is None else sqrt(own * float((odds * weighed.belief).sum()))


def _estimate(view: View[Table], turn: Turn, chance: float, belief: "Array") -> Estimate:
    """The Detective is promised no more than the suspects who cannot escape, by number or by suspicion."""
    if isinstance(turn.steps[-1], Accuse):
        return Estimate.exactly(chance)
    if view.role is Role.HIDER:
        return Estimate(chance, most=_LOST if chance < _LOST else 1.0)
    suspects = suspects_of(view)
    likely = suspects & ~crowd_of(stayed(view.table)) or suspects
    loose = Effect.of(view, turn).sure_exits
    unsuspected = max(0.0, 1 - sum(float(belief[who]) for who in MEMBERS[loose]))
    return Estimate(chance, most=min((likely & ~loose).bit_count() / likely.bit_count(), unsuspected))


def _missed(win: Turn) -> MissedWin:
    *first, last = win.steps
    if isinstance(last, Escape):
        return MissedWin(SureEscape(win.who, last.exit), bool(first))
    assert isinstance(last, Accuse)
    return MissedWin(SureArrest(win.who, last.whom), bool(first))


def _criticism(view: View[Table], played: Turn, verdict: _Verdict, fault: Remark) -> Remarks:
    best = verdict.best
    if isinstance(last := best.steps[-1], Accuse):
        why = why_accuse(view, best.who, last.whom)
        favoured = isinstance(why, TimeToGuess) and verdict.rating.best.rated > _FAVOURED / why.suspects
        return fault, Favoured(last.whom) if favoured else why
    merit = purpose(Effect.of(view, best))
    if not _contrasts(merit, fault):
        merit = Does(best.who, Deed.HOLDS_UP)
    return fault, Instead(merit, same_card=best.who is played.who)


def _contrasts(merit: Does, fault: Remark) -> bool:
    """Whether what the better turn does would read as better than the fault."""
    if isinstance(fault, Does) and fault.deed is Deed.LETS_THIN_COVER and merit.deed in _COVER:
        return len(merit.these) > len(fault.these)
    return merit.deed not in _LESSER_EVILS


def _rash(view: View[Table], whom: Character) -> Remark:
    suspects = suspects_of(view)
    return RashGuess(whom, suspects.bit_count()) if suspects >> whom & 1 else Innocent(whom)


def _fault(view: View[Table], played: Turn, best: Turn, harm: Does | None) -> Remark:
    effect = Effect.of(view, played)
    if isinstance(best.steps[-1], Accuse):
        loose = group(effect.sure_exits)
        return effect.does(Deed.LEAVES_EXIT if loose else Deed.PUTS_OFF_ACCUSING, loose)
    plain = flaw(effect, Effect.of(view, best))
    return plain or harm or Does(played.who, Deed.ALLOWS_STRONGER_REPLIES)


COACH = _Coach()
