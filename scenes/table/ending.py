"""A live game's last stretch: the finale on the board, and then the result."""

from collections.abc import Callable, Mapping
from functools import partial

from coldtrail.game.core import Role
from coldtrail.scenes.kit.ui import Action
from coldtrail.scenes.table import outcome, turning_point
from coldtrail.scenes.table.board_view import Scorecard
from coldtrail.scenes.table.result import ResultScene
from coldtrail.scenes.table.view import TableView
from coldtrail.sessions.session import Session

RESULT_PAUSE = 0.5


class Ending:
    def __init__(
        self, table: TableView, session: Session, leave: Action, scorecard: Callable[[], Scorecard | None]
    ) -> None:
        self._table, self._session, self._leave, self._scorecard = table, session, leave, scorecard
        self.reached = self.result_due = self.reflecting = False
        self._turned: turning_point.TurningPoint | None = None
        self._score_before = table.state.score

    @property
    def score(self) -> Mapping[Role, int]:
        """It does not give away an ending that is still being played out."""
        return self._table.state.score if self.reached else self._score_before

    @property
    def result_ready(self) -> bool:
        return self.result_due and not (self._table.timeline.busy or self._table.ui.typing or self.reflecting)

    def update(self) -> None:
        table, state = self._table, self._table.state
        if not state.report:
            self._score_before = state.score
        elif table.caught_up and not self.reached:
            self.reached = self.result_due = True
            table.log.tell(table.last_words())
            if state.over:
                self.reflecting = True
                table.app.in_background(partial(turning_point.find, state, table.board_view), self._reflected)
                table.board_view.finale(outcome.laid_bare(state), state.over)
                table.timeline.wait(RESULT_PAUSE)

    def open_result(self) -> None:
        app, board_view = self._table.app, self._table.board_view
        result = ResultScene(app, self._session, board_view, self._leave, self._turned, self._scorecard())
        if self.result_due:
            result.greet()
        self.result_due = False
        app.push(result)

    def _reflected(self, turned: turning_point.TurningPoint | None) -> None:
        self._turned, self.reflecting = turned, False
