"""Asking for a hint: it stages a move, and says why for as long as that move stands."""

from concurrent.futures import Future
from dataclasses import replace
from typing import Any

from coldtrail.game.bots import Hint
from coldtrail.runtime import errors
from coldtrail.scenes.kit.ui import Action
from coldtrail.scenes.table.board_view import AnyBoardView, Offer, Prompt
from coldtrail.sessions.session import Session
from coldtrail.words.games import wording
from coldtrail.words.language import in_turn, tr


class Hints:
    def __init__(self, session: Session, board_view: AnyBoardView, on_shown: Action) -> None:
        self._session, self._stage, self._on_shown = session, board_view, on_shown
        self._thinking = False
        self._given: tuple[object, str, str] | None = None
        """The table that it was given at, the prompt that it led to, and its reason."""
        self._warning = ""

    @property
    def offer(self) -> Offer:
        return Offer("hint", tr("Thinking…") if self._thinking else tr("Hint"), self._ask, "H")

    @property
    def reason(self) -> str:
        if not (self._given and self._stage.context.acting):
            return ""
        table, prompt, reason = self._given
        return reason if table is self._stage.moment.table and prompt == self._stage.prompt().text else ""

    def lead(self, prompt: Prompt) -> Prompt:
        """While a hint stands, the bar says first what is urgent."""
        if not self.reason:
            return prompt
        warning = self._warning and f"**{self._warning}**"
        return replace(prompt, heading=tr("Hint"), text=in_turn((warning, prompt.text)))

    def _ask(self) -> None:
        if not self._thinking:
            self._thinking, app, table = True, self._stage.context.app, self._stage.moment.table
            self._session.hint().add_done_callback(
                lambda hint: app.call_soon(lambda: self._show(hint, table))
            )

    def _show(self, hint: Future[Hint[Any]], table: object) -> None:
        self._thinking = False
        if error := hint.exception():
            errors.report(error)
        elif self._stage.context.acting and self._stage.moment.table is table:
            self._stage.suggest(hint.result().action)
            words, facts = wording(self._session.state.rules.name), hint.result().reason
            self._given = (table, self._stage.prompt().text, words.remarks(facts))
            self._warning = words.warning(facts)
            self._on_shown()
