"""Why to play a turn, beginning with what is urgent."""

from coldtrail.game.core import Role, View
from coldtrail.game.jack import advice
from coldtrail.game.jack.bots.effects import Effect, exits_next_round, exits_now, group, purpose, pursuers
from coldtrail.game.jack.bots.layout import Crowd, Layout, crowd_of
from coldtrail.game.jack.bots.node import Node
from coldtrail.game.jack.bots.plans import escape
from coldtrail.game.jack.bots.search import dawn_is_certain
from coldtrail.game.jack.draft import drafts
from coldtrail.game.jack.position import Character
from coldtrail.game.jack.remarks import (
    ArrestLooms,
    Deed,
    Does,
    EscapeLooms,
    Innocent,
    Remark,
    Remarks,
    SureArrest,
    SureEscape,
    TakesAlibi,
    TimeToGuess,
    WouldHaveLeft,
)
from coldtrail.game.jack.table import ROUNDS, Accuse, Escape, Table, Turn, jack


def reason(view: View[Table], turn: Turn) -> Remarks:
    match turn.steps[-1]:
        case Escape(gate):
            return (SureEscape(turn.who, gate),)
        case Accuse(whom):
            why = why_accuse(view, turn.who, whom)
            return (why,) if isinstance(why, SureArrest) else (*_urgent(view), why)
    effect, urgent = Effect.of(view, turn), _urgent(view)
    does = purpose(effect)
    if effect.me is None and (later := _on_fresh_cards(view, turn) & ~effect.exits_before & ~effect.exits):
        urgent = (*urgent, EscapeLooms(group(later), False))
    if effect.me is None and effect.exits and does.deed is not Deed.STOPS_SOME:
        if effect.exits == effect.exits_before:
            return (*urgent, Does(turn.who, Deed.CANNOT_STOP))
        return (*urgent, Does(turn.who, Deed.LEAVES_EXIT, group(effect.exits)), *(() if urgent else (does,)))
    if turn.who is Character.HOLMES and does.deed in (Deed.SPLITS, Deed.SEEN_WITH, Deed.UNSEEN_WITH):
        return (*urgent, does, TakesAlibi(effect.me is not None))
    return (*urgent, does)


def why_accuse(view: View[Table], who: Character, whom: Character) -> Remark:
    suspects = group(Node.of(view).suspects)
    if whom not in suspects:
        return Innocent(whom)
    if len(suspects) == 1:
        return SureArrest(who, whom)
    if set(suspects) - stayed(view.table) == {whom}:
        return WouldHaveLeft(whom, tuple(other for other in suspects if other is not whom))
    return TimeToGuess(whom, len(suspects), view.table.round == ROUNDS)


def _urgent(view: View[Table]) -> Remarks:
    """How the other player could win soon, if nothing changed."""
    node, me = Node.of(view), jack(view)
    if me is None:
        now = exits_now(node)
        later = exits_next_round(node, node.suspects & crowd_of(view.table.position.seen)) & ~now
        threats = ((now, True), (later, False))
        return tuple(EscapeLooms(group(crowd), this_round) for crowd, this_round in threats if crowd)
    if dawn_is_certain(node) or not (node.suspects.bit_count() == 1 or node.round == ROUNDS):
        return ()
    # Jack's turn takes a card, so the last one is no danger.
    near = pursuers(node.layout, node.cards, me) if node.cards.bit_count() > 1 else ()
    return (ArrestLooms(near),) if near else ()


def _on_fresh_cards(view: View[Table], turn: Turn) -> Crowd:
    """The suspects whom this turn leaves a way out for after the shuffle, if their card comes up."""
    table = advice.after(drafts(view.table, turn)[-1])
    return 0 if table.round % 2 else Node.of(view).suspects & crowd_of(advice.escapes_next_round(table))


def stayed(table: Table) -> set[Character]:
    """The suspects with whom Jack could have escaped, and did not."""
    chances = (past for past, _ in table.history if past.turn is Role.HIDER and not past.seen)
    return {who for past in chances for who in past.unplayed if escape(Layout.of(past.position), who)}
