"""Fugitive in words."""

from coldtrail.game.core import CHEATED, CONCEDED, OUT_OF_TIME, RESIGNED, Role
from coldtrail.game.fugitive.table import Action, Event, Table
from coldtrail.words.fugitive import career, names, puzzles, refusals, remarks, story
from coldtrail.words.fugitive.voices import VOICES
from coldtrail.words.games import RoleWords, Wording
from coldtrail.words.language import mark, tr_as

_ROLES = {
    Role.HIDER: RoleWords(mark("Fugitive"), mark("The Fugitive"), mark("the Fugitive")),
    Role.HUNTER: RoleWords(mark("Agent"), mark("The Agent"), mark("the Agent")),
}
_FORFEITS = {
    (Role.HIDER, RESIGNED): mark("The Fugitive resigned."),
    (Role.HIDER, CONCEDED): mark("The Fugitive conceded."),
    (Role.HIDER, CHEATED): mark("The Fugitive cheated."),
    (Role.HIDER, OUT_OF_TIME): mark("The Fugitive ran out of time."),
    (Role.HUNTER, RESIGNED): mark("The Agent resigned."),
    (Role.HUNTER, CONCEDED): mark("The Agent conceded."),
    (Role.HUNTER, CHEATED): mark("The Agent cheated."),
    (Role.HUNTER, OUT_OF_TIME): mark("The Agent ran out of time."),
}

WORDING = Wording[Table, Action, Event](
    title=lambda: tr_as("the game", "Fugitive"),
    card=names.name,
    tell=story.tell,
    why=story.why,
    broken_rule=refusals.refusal,
    move=lambda _, action: remarks.move(action),
    remark=remarks.remark,
    puzzle=puzzles.puzzle,
    aim=career.feat,
    earned=career.earned,
    roles=_ROLES,
    forfeits=_FORFEITS,
    puzzle_titles=puzzles.TITLES,
    rivals=career.RIVALS,
    voices=VOICES,
)
