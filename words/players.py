"""Who plays, by the name to show. A bot signs in English, and is shown in the player's language."""

import re
from functools import cache

from coldtrail.game.core import Role
from coldtrail.game.rivals import RIVALS
from coldtrail.sessions.local import bot_name
from coldtrail.sessions.snapshot import Snapshot
from coldtrail.words.games import wording
from coldtrail.words.language import mark, tr

_GIVEN = (mark("Player"), mark("Challenger"), mark("Tutor"), mark("Opponent"))
_LEVELS = {
    "easy": mark("Easy bot"),
    "normal": mark("Normal bot"),
    "hard": mark("Hard bot"),
    "master": mark("Master bot"),
}
_TAGGED = re.compile(r"(.*?)((?: [12])?(?: \([0-9a-f]+\))*)", re.DOTALL)
"""Namesakes are told apart by a number, or by the start of a key in brackets."""


def player_name(signed: str) -> str:
    parts = _TAGGED.fullmatch(signed)
    assert parts
    name, tag = parts.groups()
    if name in _GIVEN:
        return tr(name) + tag
    if not (key := _bots().get(name)):
        return signed
    return (wording(RIVALS[key]).rival(key) if key in RIVALS else tr(_LEVELS[key])) + tag


def player_names(state: Snapshot) -> dict[Role, str]:
    return {role: player_name(signed) for role, signed in state.names.items()}


@cache
def _bots() -> dict[str, str]:
    return {bot_name(key): key for key in (*RIVALS, *_LEVELS)}
