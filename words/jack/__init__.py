"""Mr. Jack in words."""

from coldtrail.game.core import CHEATED, CONCEDED, OUT_OF_TIME, RESIGNED, Role
from coldtrail.game.jack.position import Character
from coldtrail.game.jack.remarks import ArrestLooms, EscapeLooms
from coldtrail.game.jack.table import Event, Table, Turn
from coldtrail.words.games import RoleWords, Wording
from coldtrail.words.jack import career, names, puzzles, refusals, remarks, story, turns
from coldtrail.words.jack.voices import VOICES
from coldtrail.words.language import mark, tr, tr_as

_ROLES = {
    Role.HIDER: RoleWords(mark("Jack"), mark("Jack"), mark("Jack")),
    Role.HUNTER: RoleWords(mark("Detective"), mark("The Detective"), mark("the Detective")),
}
_FORFEITS = {
    (Role.HIDER, RESIGNED): mark("Jack resigned."),
    (Role.HIDER, CONCEDED): mark("Jack conceded."),
    (Role.HIDER, CHEATED): mark("Jack cheated."),
    (Role.HIDER, OUT_OF_TIME): mark("Jack ran out of time."),
    (Role.HUNTER, RESIGNED): mark("The Detective resigned."),
    (Role.HUNTER, CONCEDED): mark("The Detective conceded."),
    (Role.HUNTER, CHEATED): mark("The Detective cheated."),
    (Role.HUNTER, OUT_OF_TIME): mark("The Detective ran out of time."),
}


def _card(card: int) -> str:
    return names.surname(card) if card in range(len(Character)) else tr("card {number}", number=card)


WORDING = Wording[Table, Turn, Event](
    title=lambda: tr_as("the game", "Mr. Jack"),
    card=_card,
    tell=story.tell,
    why=story.why,
    broken_rule=refusals.refusal,
    move=lambda view, turn: turns.sentence(view.table, turn, names.surname(turn.who)),
    remark=remarks.remark,
    puzzle=puzzles.puzzle,
    aim=career.feat,
    earned=career.earned,
    roles=_ROLES,
    forfeits=_FORFEITS,
    puzzle_titles=puzzles.TITLES,
    rivals=career.RIVALS,
    voices=VOICES,
    dangers=(EscapeLooms, ArrestLooms),
)
