"""A rival at the table: their face, what they say, and how the player's three stars stand."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from coldtrail.game.conduct import Outlook, feat_outlook, utterance
from coldtrail.game.core import AnyMoment, Over, Role
from coldtrail.game.rivals import RIVALS, career
from coldtrail.scenes.kit import decor, theme
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.icons import icon
from coldtrail.scenes.kit.text import text_width
from coldtrail.scenes.kit.theme import Font
from coldtrail.scenes.shared.speech import FACE, Speech, draw_speech, face_of
from coldtrail.scenes.solo import badges
from coldtrail.storage.career import Standing
from coldtrail.words.games import wording
from coldtrail.words.language import tr

INSET, SPEECH_HEIGHT, GOAL_PITCH, STAR_SIZE = 12, 66, 21, 17
GOALS_TOP, GOAL_LEFT, GOAL_MARGINS = INSET + SPEECH_HEIGHT + 5, 39, 74
NAME_FONT, GOAL_FONT = Font("display", 22), Font("medium", 16)
LOOKS = {
    Outlook.OPEN: ("", theme.TEXT),
    Outlook.MET: ("tick", theme.GOOD),
    Outlook.FAILED: ("cross", theme.ALERT),
}


def goals(rival: str, standing: Standing) -> list[tuple[str, bool]]:
    """A rival's three stars, and whether each is held."""
    game = RIVALS[rival]
    feat = wording(game).feat(career(game).rivals[rival].feat)
    return [(tr("Win"), standing.won), (tr("Win without a hint"), standing.unaided), (feat, standing.feat)]


def speech(rival: str, moments: Sequence[AnyMoment], over: Over | None) -> Speech | None:
    said = utterance(rival, moments, over)
    return said and Speech(face_of(rival), wording(RIVALS[rival]).line(rival, said))


def outlooks(rival: str, moments: Sequence[AnyMoment], over: Over | None, hinted: bool) -> list[Outlook]:
    theirs: Role = career(RIVALS[rival]).rivals[rival].role
    if over and over.winner is theirs:
        return [Outlook.FAILED] * 3
    win = Outlook.MET if over else Outlook.OPEN
    return [win, Outlook.FAILED if hinted else win, feat_outlook(rival, moments, won=bool(over))]


def panel_height(rival: str, width: float) -> float:
    """A long feat takes a second line."""
    feat, _ = goals(rival, Standing())[-1]
    lines = 4 if text_width(feat, GOAL_FONT) > width - GOAL_MARGINS else 3
    return GOALS_TOP + lines * GOAL_PITCH + INSET - 3


@dataclass(frozen=True, slots=True)
class RivalPanel:
    rival: str
    speech: Speech | None
    standing: Standing
    """Before this game."""
    outlooks: list[Outlook]

    def draw(self, c: Canvas, box: FRect) -> None:
        decor.panel(c, box)
        head = FRect(box.x + INSET, box.y + INSET, box.w - 2 * INSET, SPEECH_HEIGHT)
        if self.speech:
            draw_speech(c, head, self.speech)
        else:
            c.draw(decor.token(face_of(self.rival), FACE), (head.x + FACE / 2, head.centery))
            name, left = wording(RIVALS[self.rival]).rival(self.rival), head.x + FACE + INSET
            c.rich(name, (left, head.centery), NAME_FONT, theme.PAPER, width=head.right - left, height=head.h)
        for place, (words, held) in enumerate(goals(self.rival, self.standing)):
            top, (sign, colour) = box.y + GOALS_TOP + GOAL_PITCH * place, LOOKS[self.outlooks[place]]
            y, room = top + GOAL_PITCH / 2, box.w - GOAL_MARGINS
            c.draw(badges.star(STAR_SIZE, held), (head.x + 4, y), "midleft")
            if box.bottom - top > 2 * GOAL_PITCH and place == len(self.outlooks) - 1:
                at = (box.x + GOAL_LEFT, top)
                c.rich(words, at, GOAL_FONT, colour, "topleft", width=room, height=2 * GOAL_PITCH)
            else:
                c.text(words, (box.x + GOAL_LEFT, y), GOAL_FONT, colour, width=room)
            if sign:
                c.draw(icon(sign, STAR_SIZE, colour), (head.right - 2, y), "midright")
