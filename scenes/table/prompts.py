"""What the prompt bar says while nobody at this screen is choosing."""

from coldtrail.game.core import Choose, Role
from coldtrail.scenes.kit.text import escape
from coldtrail.scenes.table import outcome
from coldtrail.scenes.table.board_view import Prompt
from coldtrail.scenes.table.ending import Ending
from coldtrail.scenes.table.handover import Handover
from coldtrail.scenes.table.online import OnlineBar
from coldtrail.scenes.table.rematch import rematch_news
from coldtrail.scenes.table.view import TableView
from coldtrail.words.language import tr
from coldtrail.words.players import player_name


def between_choices(view: TableView, ending: Ending, handover: Handover, online: OnlineBar) -> Prompt:
    state, table = view.state, view.board_view.moment.table
    due = state.rules.due(table)
    chooser = due.role if isinstance(due, Choose) else None
    portrait = view.portrait(chooser or view.viewer or Role.HUNTER)
    if ending.reached and state.report:
        winner = view.portrait(state.over.winner) if state.over else portrait
        why = rematch_news(state) or outcome.reason(state)
        return Prompt(outcome.headline(state), why, winner, ending.open_result, tr("Result"))
    if view.caught_up and handover.due and state.turn:
        text = tr(
            "Pass the screen to **{name}**. Your cards will be hidden.",
            name=escape(player_name(state.names[state.turn])),
        )
        return Prompt(tr("Turn over"), text, portrait, handover.draw_curtain, tr("Hand over"))
    if view.caught_up and (trouble := online.prompt(state, portrait)):
        return trouble
    if view.caught_up and state.over:
        opening = tr("Both players are opening their seals for the audit…")
        return Prompt(tr("Game over"), opening if state.mode.networked else "", portrait)
    if chooser and chooser is not view.viewer:
        return Prompt(player_name(state.names[chooser]), view.board_view.waiting(), portrait)
    return Prompt(tr("Round {round}", round=state.rules.round(table)), view.board_view.waiting(), portrait)
