"""A turn as a sentence: a clause that names the character, and one more for each later step."""

from itertools import pairwise
from typing import assert_never

from coldtrail.game.jack.advice import route
from coldtrail.game.jack.board import NEIGHBOURS, holds
from coldtrail.game.jack.draft import Draft, drafts
from coldtrail.game.jack.position import Character
from coldtrail.game.jack.table import (
    Accuse,
    Aim,
    Escape,
    Pull,
    ShiftCordon,
    ShiftCover,
    ShiftLamp,
    Stay,
    Step,
    Swap,
    Table,
    Turn,
    Walk,
    Whistle,
)
from coldtrail.words.jack.names import compass, heading, quarter, surname
from coldtrail.words.language import mark, tr, tr_as, tr_count


def sentence(table: Table, turn: Turn, who: str) -> str:
    """`who` is the character's name, as it is to be shown."""
    steps = zip(drafts(table, turn), turn.steps, strict=False)
    return tr_as("between the steps of a turn", ", ").join(_clause(draft, step, who) for draft, step in steps)


def _clause(draft: Draft, step: Step, who: str) -> str:
    def say(first: str, later: str, **holes: str) -> str:
        return tr(later if draft.steps else first, who=who, **holes)

    match step:
        case Walk():
            return _walk(draft, step, who)
        case Stay():
            return say(mark("{who} is hemmed in"), mark("then is hemmed in"))
        case Accuse(whom):
            return say(mark("{who} accuses {whom}"), mark("then accuses {whom}"), whom=surname(whom))
        case Escape(gate):
            return say(
                mark("{who} escapes by the {gate} exit"),
                mark("then escapes by the {gate} exit"),
                gate=compass(gate),
            )
        case Swap(whom):
            return tr("{who} swaps places with {whom}", who=who, whom=surname(whom))
        case Aim(facing) if draft.who is not Character.WATSON:
            return tr("then has him aim his lantern {way}", way=compass(facing))
        case Aim(facing):
            return tr("then aims the lantern {way}", way=compass(facing))
        case ShiftLamp(source, to):
            return say(
                mark("{who} moves the {source} gaslight to the {to}"),
                mark("then moves the {source} gaslight to the {to}"),
                source=quarter(source),
                to=quarter(to),
            )
        case ShiftCover(source, to):
            return say(
                mark("{who} moves the {source} cover to the {to}"),
                mark("then moves the {source} cover to the {to}"),
                source=quarter(source),
                to=quarter(to),
            )
        case ShiftCordon(shut, gate):
            return say(
                mark("{who} moves the {source} cordon to the {to}"),
                mark("then moves the {source} cordon to the {to}"),
                source=compass(shut),
                to=compass(gate),
            )
        case Whistle():
            return say(mark("{who} whistles"), mark("then whistles"))
        case Pull(whom, to, points):
            way = heading(draft.position.at[whom], to)
            return tr_count(
                "pulls {whom} {count} step {way}",
                "pulls {whom} {count} steps {way}",
                points, whom=surname(whom), way=way,
            )  # fmt: skip
    assert_never(step)


def _walk(draft: Draft, walk: Walk, who: str) -> str:
    start, path = draft.position.at[draft.who], route(draft, walk)
    way = heading(start, walk.to)
    if any(not holds(NEIGHBOURS[here], there) for here, there in pairwise((start, *path))):
        if draft.steps:
            return tr("then goes {way} by the sewers", way=way)
        return tr("{who} goes {way} by the sewers", who=who, way=way)
    if draft.steps:
        return tr_count("then walks {count} step {way}", "then walks {count} steps {way}", len(path), way=way)
    return tr_count(
        "{who} walks {count} step {way}", "{who} walks {count} steps {way}", len(path), who=who, way=way
    )
