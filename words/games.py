"""The one door to each game's words."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any, Generic, NamedTuple, assert_never

from coldtrail.game.conduct import Cue, Utterance
from coldtrail.game.core import FORFEITS, ActionT, EventT, Fact, Moment, Over, Role, TableT, Untimely, View
from coldtrail.game.rivals import Bonus, Feat, Points
from coldtrail.words.language import in_turn, tr


@dataclass(frozen=True, slots=True)
class Line:
    """One line of a game's story. `**Stars**` mark emphasis; `icon` and `tag` are ids for the window."""

    round: int
    role: Role | None
    text: str
    icon: str = ""
    tag: str = ""


class RivalWords(NamedTuple):
    title: str
    short: str
    style: str


class RoleWords(NamedTuple):
    label: str
    subject: str
    mention: str


@dataclass(frozen=True, kw_only=True, eq=False)
class Wording(Generic[TableT, ActionT, EventT]):
    """Each game's package has one, named `WORDING`. Its tables hold text that is only marked."""

    title: Callable[[], str]
    card: Callable[[int], str]
    tell: Callable[[TableT, Moment[TableT, EventT]], list[Line]]
    """The event that followed a table, naming only the secrets that the moment holds."""
    why: Callable[[TableT], str]
    """Why a game that was played out ended."""
    broken_rule: Callable[[Any], str]
    move: Callable[[View[TableT], ActionT], str]
    """In a few words, with no full stop: "Name K♦"."""
    remark: Callable[[Any], str]
    puzzle: Callable[[Any], str]
    """An `Attempt`'s goal or verdict."""
    aim: Callable[[Any, int], str]
    earned: Callable[[Any, int], str]

    roles: Mapping[Role, RoleWords]
    forfeits: Mapping[tuple[Role, str], str]
    """By the loser and the ending."""
    puzzle_titles: Mapping[str, str]
    rivals: Mapping[str, RivalWords]
    voices: Mapping[str, Mapping[Cue, list[str]]]
    dangers: tuple[type[Fact], ...] = ()
    """The remarks that say how the other player could win soon."""

    def role(self, role: Role) -> str:
        """As a label: "Agent"."""
        return tr(self.roles[role].label)

    def subject(self, role: Role) -> str:
        """As it starts a sentence: "The Agent"."""
        return tr(self.roles[role].subject)

    def mention(self, role: Role) -> str:
        """Within a sentence: "the Agent"."""
        return tr(self.roles[role].mention)

    def puzzle_title(self, kind: str) -> str:
        """The goal in two to four words that spoil nothing."""
        return tr(self.puzzle_titles[kind])

    def rival(self, key: str, short: bool = False) -> str:
        """A rival's title. The short one has no article."""
        return tr(self.rivals[key].short if short else self.rivals[key].title)

    def style(self, key: str) -> str:
        """The habit of a rival that a player can notice and use."""
        return tr(self.rivals[key].style)

    def feat(self, feat: Feat) -> str:
        return self.aim(feat.aim, feat.number)

    def line(self, key: str, said: Utterance) -> str:
        lines = self.voices[key][said.cue]
        return tr(lines[said.round % len(lines)])

    def remarks(self, facts: Iterable[Fact]) -> str:
        """A hint's reason, or the coach's comment."""
        return in_turn(map(self.remark, facts))

    def warning(self, facts: Iterable[Fact]) -> str:
        """The most urgent sentence of a hint's reason, if it has one."""
        return next((self.remark(fact) for fact in facts if isinstance(fact, self.dangers)), "")

    def points(self, points: Points) -> str:
        """What a sum was given for: "4 hideouts found"."""
        return (
            _bonus(points.what) if isinstance(points.what, Bonus) else self.earned(points.what, points.number)
        )

    def explain(self, table: TableT, over: Over) -> str:
        """Why a game ended, however it did."""
        return (
            tr(self.forfeits[over.winner.other, over.ending]) if over.ending in FORFEITS else self.why(table)
        )

    def refusal(self, facts: object) -> str:
        """The rule that an `IllegalMove` with these facts broke. It may name the mover's secret cards."""
        return _untimely(facts) if isinstance(facts, Untimely) else self.broken_rule(facts)


@cache
def wording(game: str) -> Wording[Any, Any, Any]:
    found: Wording[Any, Any, Any] = import_module(f"coldtrail.words.{game}").WORDING
    return found


def _untimely(facts: Untimely) -> str:
    match facts:
        case Untimely.GAME_OVER:
            return tr("The game is over.")
        case Untimely.NOT_YOUR_TURN:
            return tr("It is not your turn yet.")
        case Untimely.OFF_THE_LESSON:
            return tr("A legal move, but the lesson needs another. Undo it, or press Show me.")
    assert_never(facts)


def _bonus(bonus: Bonus) -> str:
    match bonus:
        case Bonus.WIN:
            return tr("The win")
        case Bonus.NO_HINTS:
            return tr("No hints")
    assert_never(bonus)
