"""A game of Mr. Jack, told as it goes."""

from coldtrail.game.core import Deal, Moment, Role
from coldtrail.game.jack.position import Character
from coldtrail.game.jack.table import ROUNDS, Disguised, Event, Table, Turn, Unmasked, Witnessed
from coldtrail.words.games import Line
from coldtrail.words.jack import turns
from coldtrail.words.jack.names import mention, names, surname
from coldtrail.words.language import mark, tr


def why(table: Table) -> str:
    if table.unmasked is None:
        return tr("Dawn came after round {last} with nobody accused.", last=ROUNDS)
    jack = mention(table.unmasked)
    if table.accused is None:
        return tr("Jack slipped out of Whitechapel as {jack}.", jack=jack)
    if table.accused is table.unmasked:
        return tr("The Detective arrested {jack}, who was Jack.", jack=jack)
    return tr("The Detective accused {whom}, but Jack was {jack}.", whom=mention(table.accused), jack=jack)


def tell(before: Table, moment: Moment[Table, Event]) -> list[Line]:
    match moment.event:
        case Disguised():
            return [Line(before.round, Role.HIDER, tr("**Jack** puts on his disguise"), icon="unseen")]
        case Deal(_, role) if before.disguised:
            text = tr("**Holmes** draws an alibi")
            if known := moment.secrets.get(role):
                text = tr("**Holmes** draws **{who}**'s alibi", who=surname(known.drawn[-1]))
            return [Line(before.round, role, text, icon=Character.HOLMES.key)]
        case Turn(who) as turn:
            text = turns.sentence(before, turn, f"**{surname(who)}**")
            return [Line(before.round, before.turn, text, icon=who.key)]
        case Witnessed(seen):
            return _witnesses(before, moment.table, seen)
        case Unmasked(who):
            return [Line(before.round, None, tr("Jack is **{who}**", who=mention(who)), icon=who.key)]
    return []


def _witnesses(before: Table, after: Table, seen: bool) -> list[Line]:
    if cleared := before.suspects - after.suspects:
        text = mark("Jack is **seen**: {who} cleared") if seen else mark("Jack is **unseen**: {who} cleared")
    else:
        text = (
            mark("Jack is **seen**: nobody cleared") if seen else mark("Jack is **unseen**: nobody cleared")
        )
    lines = [Line(before.round, None, tr(text, who=names(cleared)), icon="seen" if seen else "unseen")]
    if after.position.lamps != before.position.lamps:
        text = tr("Gaslight {number} goes out", number=before.round)
        lines.append(Line(before.round, None, text, icon="gas-lamp-out"))
    return lines
