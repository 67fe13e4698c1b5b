"""The eight characters on the board, with their badges."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from coldtrail.game.jack.board import MANHOLES, Hex, holds
from coldtrail.game.jack.position import Character, Position
from coldtrail.game.jack.table import Whistle
from coldtrail.scenes.jack import board, pieces
from coldtrail.scenes.jack.board import Change
from coldtrail.scenes.jack.finale import Finale
from coldtrail.scenes.jack.layout import Spot
from coldtrail.scenes.jack.playback import Playback
from coldtrail.scenes.jack.suspects import Knowledge
from coldtrail.scenes.kit import shapes, theme
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.sprite import art

EVERYONE = tuple(Character)
BADGE_X, BADGE_Y = 26, 23
AURA = shapes.disc(38, theme.ICE).blurred(theme.ICE, 6, strength=3)
BLAST = shapes.disc(110, None, theme.PORTRAIT_COLOURS["goodley"], 5)


class Badges(NamedTuple):
    seen: Collection[Character] | None
    known: Knowledge
    runners: Collection[Character]


def draw_tokens(
    c: Canvas,
    playback: Playback,
    change: Change,
    badges: Badges,
    chosen: Character | None,
    finale: Finale | None,
    carried: Character | None = None,
) -> None:
    singled_out = (*playback.clearing, chosen, carried, finale and finale.jack)
    walking, stirring = _astir(change.before.at, change.after.at, chosen, singled_out)
    if carried is not Character.WATSON:
        still = Character.WATSON not in stirring and change.before.facing == change.after.facing
        c.repeat(board.draw_lantern, Change(change.after, change.after) if still else change)
    c.repeat(_draw_standing, stirring, change.after, playback.table.suspects, badges)
    for who in stirring:
        place, zoom = change.stance(who)
        if who is carried:
            continue
        if finale and who is finale.jack:
            finale.draw_jack(c, who, place)
            continue
        turned = playback.clearing[who].value if who in playback.clearing else 0
        cleared = who not in playback.table.suspects or turned > 0.5
        if who is chosen:
            c.draw(AURA, place, zoom=zoom)
        c.draw(pieces.token(who, cleared), place, zoom=zoom, squeeze=max(0.02, abs(1 - 2 * turned)))
        if zoom >= 1 and turned in (0, 1):
            _draw_badges(c, who, place, cleared, badges)
            if who not in walking or change.share == 1:
                _draw_underfoot(c, change.after, who, place)
    if (motion := playback.motion) and isinstance(motion.step, Whistle) and motion.tween.running:
        goodley, _ = change.stance(Character.GOODLEY)
        for share in (change.share, change.share**2):
            c.draw(BLAST, goodley, zoom=round(0.3 + 0.7 * share, 2), alpha=1 - share)


@lru_cache(maxsize=1)
def _astir(
    before: tuple[Hex, ...], after: tuple[Hex, ...], chosen: Character | None, singled_out: tuple[object, ...]
) -> tuple[list[Character], list[Character]]:
    """Who walks, and all who may move in any way, from the lowest to the topmost."""
    walking = [who for who in EVERYONE if before[who] != after[who]]
    nudged = {end[who] for who in walking for end in (before, after)}
    stirring = [who for who in EVERYONE if after[who] in nudged or who in singled_out]
    return walking, sorted(stirring, key=lambda who: (who is chosen, who in walking))


def _draw_standing(
    c: Canvas, stirring: list[Character], position: Position, suspects: frozenset[Character], badges: Badges
) -> None:
    for who in (who for who in EVERYONE if who not in stirring):
        place = board.standing(position, who)
        c.draw(pieces.token(who, who not in suspects), place)
        _draw_badges(c, who, place, who not in suspects, badges)
        _draw_underfoot(c, position, who, place)


def _draw_underfoot(c: Canvas, position: Position, who: Character, place: Spot) -> None:
    """The manhole or cover that the token hides."""
    if holds(MANHOLES[position.edition], at := position.at[who]):
        c.draw(pieces.underfoot(holds(position.covers, at)), (place[0] + BADGE_X + 3, place[1] - BADGE_Y))


def _draw_badges(c: Canvas, who: Character, place: Spot, cleared: bool, badges: Badges) -> None:
    x, y = place
    if badges.seen is not None:
        c.draw(pieces.eye(who in badges.seen), (x + BADGE_X, y + BADGE_Y))
    corner = (x - BADGE_X, y + BADGE_Y)
    if cleared:
        c.draw(pieces.badge("tick", 22), corner)
    elif who is badges.known.jack:
        c.draw(art("turn-jack", 24), corner)
    elif who in badges.known.alibis:
        c.draw(pieces.badge("tick", 22, theme.GOOD), corner)
    if who in badges.runners:
        c.draw(pieces.badge("warning", 24, theme.ALERT), (x - BADGE_X - 3, y - BADGE_Y))
