"""Where `app.go` leads. It lets a screen open one beside or above it without importing it."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from coldtrail.runtime.files import DamagedFileError
from coldtrail.scenes.kit.ui import Action

if TYPE_CHECKING:  # The title comes up without the rules and the protocol.
    from datetime import date

    from coldtrail.sessions.session import Session
    from coldtrail.sessions.snapshot import Snapshot
    from coldtrail.storage.summaries import Summary


class Lead(NamedTuple):
    """Something to do, as the title offers it."""

    id: str
    title: str
    detail: str
    face: str
    action: Action


class Prospects(Protocol):
    @property
    def unfinished(self) -> tuple[str, float] | None:
        """The game of the latest save, and when that was written."""

    def lead(self, game: str) -> Lead:
        """The next thing in a game: its latest save, a lesson not yet taken, or a rival."""

    def today(self) -> Lead: ...


class Routes(Protocol):
    bot_pace: float
    """The least time that a bot takes over a move, so that a player can follow."""
    last_table: "Session | None"

    def title(self) -> None: ...

    def settings(self) -> None: ...

    def computer(self, game: str) -> None: ...

    def friend(self, game: str) -> None: ...

    def listen_for_friends(self) -> None:
        """Start or stop, as the settings and the list of friends now say."""

    def lesson(self, game: str) -> None: ...

    def once_taught(self, game: str, then: Action) -> None:
        """A player who has never met the game is offered its lesson first."""

    def career(self, game: str) -> None: ...

    def puzzles(self, game: str) -> None: ...

    def today(self, day: "date | None" = None) -> None:
        """The case and the puzzle of the day, opened at an earlier case if one is given."""

    def past_games(self) -> None: ...

    def invitation(self, link: str) -> None:
        """Show where a link from another program leads, and ask before following it."""

    def table(self, session: "Session") -> None:
        """Leaving the table leads back to the first scene."""

    def saved_game(self, path: Path) -> None: ...

    def lobby(self, session: "Session") -> None: ...

    def replay(self, state: "Snapshot", moment: int = 0) -> None: ...

    def look_back(self, table: Any, moment: int) -> None:
        """The replay of the game at a `TableScene`, with no more than its player knows."""

    def record(self, path: Path, summary: "Summary | None" = None) -> DamagedFileError | None:
        """Replay a file. Why it did not open, once the player has been told."""

    def next_up(self) -> Prospects:
        """It reads the disk, so ask on another thread."""

    def share(self, game: "Snapshot | Path") -> None:
        """A game at a table, or a record. Only what its record holds is shown."""

    def board_view(self, game: str) -> type[Any]:
        """The game's kind of `BoardView`. Any thread may ask, to have it loaded ahead."""
