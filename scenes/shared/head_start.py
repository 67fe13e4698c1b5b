"""The picker for a head start, and the words for what it gives and whom it favours."""

from collections.abc import Callable
from dataclasses import dataclass

from coldtrail.game.balance import YARDSTICK, Balance
from coldtrail.game.catalog import GAMES
from coldtrail.game.core import Role
from coldtrail.net.fair.bodies import RoleChoice, Terms
from coldtrail.scenes.kit import theme
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.theme import Box
from coldtrail.scenes.kit.widgets import Choice
from coldtrail.words.language import tr, tr_count

FAVOURS_DROP, FAVOURS_PITCH, FAVOURS_GAP = 16, 20, 6


def is_offered(game: str) -> bool:
    return len(GAMES[game].head_starts) > 1


def usual(game: str, pairs: int) -> int:
    """A match starts on the even one."""
    return GAMES[game].even_head_start if pairs else 0


def picker(
    box: Box, terms: Terms, on_change: Callable[[int], object], marks_even: bool = False
) -> Choice[int]:
    rules = GAMES[terms.game]
    labels = {each: _label(each, marks_even and each == rules.even_head_start) for each in rules.head_starts}
    return Choice("head-start", box, labels, terms.head_start, on_change)


def title(head_start: int) -> str:
    return tr("Head start +{cards}", cards=head_start)


def words(head_start: int) -> str:
    if not head_start:
        return tr("No extra cards")
    return tr_count(
        "Fugitive: {count} more card from each pile",
        "Fugitive: {count} more cards from each pile",
        head_start,
    )


@dataclass(frozen=True)
class Prospects:
    """What each head start would mean at a table."""

    game: str
    host_role: RoleChoice
    pairs: int
    level: str | None
    """The opponent's, if that is a bot."""

    @property
    def fairest(self) -> int:
        return self._balance.fairest

    def says(self, head_start: int) -> str:
        """Where either player may get the head start, it can favour only a role."""
        favoured = self._balance.favoured(head_start)
        if not favoured:
            return tr("Even for both roles") if self.level and not self._bots_role else tr("An even game")
        if self._bots_role:
            return tr("Favours the bot") if favoured is self._bots_role else tr("Favours you")
        return tr("Favours the Fugitive") if favoured is Role.HIDER else tr("Favours the Agent")

    def draw(self, c: Canvas, picker: Choice[int]) -> None:
        """Under each of its options."""
        for head_start in picker.options:
            under = picker.segment(head_start)
            even = not self._balance.favoured(head_start)
            colour = theme.GOOD if even else theme.TEXT if head_start == picker.value else theme.MUTED
            lines = [(self.says(head_start), colour)]
            if head_start == self.fairest and not even:
                lines.append((tr("Closest to even"), theme.GOOD))
            for row, (text, colour) in enumerate(lines):
                at = (under.centerx, under.bottom + FAVOURS_DROP + FAVOURS_PITCH * row)
                c.text(text, at, theme.SMALL, colour, "center", width=under.w - FAVOURS_GAP)

    @property
    def _bots_role(self) -> Role | None:
        """If it has only one."""
        known = self.level and not self.pairs and self.host_role != "random"
        return Role(self.host_role).other if known else None

    @property
    def _balance(self) -> Balance:
        return Balance(
            self.game, self.level or YARDSTICK, [self._bots_role] if self._bots_role else list(Role)
        )


def _label(head_start: int, marked: bool) -> str:
    if marked:
        return tr("+{cards} (even)", cards=head_start)
    return f"+{head_start}" if head_start else tr("Classic")
