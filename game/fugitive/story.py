"""A game of Fugitive in words."""

from game.core import Deal, Line, Moment, Role
from game.fugitive.cards import SUIT_NAMES, name, names
from game.fugitive.table import LAST_ROUND, Answered, Event, Pass, Phase, Placed, Table, placed_at

_ENDINGS = {
    "caught": "The Agent turned up every hideout.",
    "escaped": "The Fugitive reached the plane. A Spade hideout was face-up, so there was no last chance.",
    "last_chance_won": "The Fugitive reached the plane, but the last chance turned up every hideout.",
    "last_chance_failed": "The Fugitive reached the plane, and the Agent's last chance missed.",
    "timeout": f"The Fugitive was still on the ground after {LAST_ROUND} rounds.",
}


def why(table: Table) -> str:
    return _ENDINGS[table.over.ending] if table.over else ""


def tell(before: Table, moment: Moment[Table, Event]) -> list[Line]:
    match moment.event:
        case Deal(pile, role) if not before.must_place:
            known = moment.secrets.get(role)
            card = name(known.drawn[-1]) if known else f"from {SUIT_NAMES[pile]}"
            return [Line(before.round, role, f"Drew {card}")]
        case Placed() as placed:
            return _placing(before, moment, placed)
        case Pass():
            return [Line(before.round, Role.HIDER, "Passed")]
        case Answered(found):
            return [
                Line(
                    before.round,
                    Role.HUNTER,
                    f"Guessed {names(before.asked)}",
                    tag="hit" if found else "miss",
                )
            ]
    return []


def _placing(before: Table, moment: Moment[Table, Event], placed: Placed) -> list[Line]:
    stop = len(before.trail)
    known = placed_at(moment.view(Role.HIDER), stop)
    text = "Played the **Joker**" if placed.joker else f"Laid hideout **{stop}**"
    if known and not placed.joker:
        text += f" at {name(known.card)}"
    if placed.sprints:
        text += f", {placed.sprints} sprint card{'s' * (placed.sprints > 1)}"
    lines = [Line(before.round, Role.HIDER, text)]
    if moment.table.phase is Phase.LAST_CHANCE:
        lines.append(Line(before.round, None, "**Last chance:** one miss ends it", icon="aeroplane"))
    return lines
