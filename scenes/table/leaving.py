"""The ways out of a game, and what each asks first. None of them loses the game without saying so."""

from concurrent.futures import Future
from functools import partial

from coldtrail.game.core import Role
from coldtrail.net.fair.clock import ABSENCE_SECONDS
from coldtrail.net.peer.effects import Link
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.dialog import Answer, Dialog
from coldtrail.scenes.kit.text import escape
from coldtrail.scenes.kit.ui import Action
from coldtrail.scenes.table.interruption import opponent
from coldtrail.sessions.game_session import GameSession, online, played
from coldtrail.sessions.online.host import HostConnection
from coldtrail.sessions.problems import Unsaved
from coldtrail.sessions.session import Session
from coldtrail.sessions.snapshot import Snapshot
from coldtrail.storage.saves import Mode
from coldtrail.words.language import tr
from coldtrail.words.players import player_name
from coldtrail.words.problems import why_unsaved


class Question(Dialog):
    """Asked on a way out. A local game's clock waits for the answer, as it does in the menu."""


def play_on() -> Answer:
    return Answer(tr("Play on"), key="Esc")


def at_stake(state: Snapshot) -> bool:
    return bool(state.mine and state.record and not state.report)


def cost_of_absence(state: Snapshot) -> str:
    """What a player risks by leaving without agreement. Rich text."""
    if not (state.mode.networked and at_stake(state)) or state.online.adjourned or state.over:
        return ""
    if state.online.lobby and not state.online.lobby.host_plays:
        return tr("{name} will be kept waiting, and may end the game with no result.", name=opponent(state))
    holes = {"minutes": f"{ABSENCE_SECONDS / 60:g}", "name": opponent(state)}
    if state.clock:
        return tr(
            "If you are away on your turn for {minutes} minutes in all, {name} may claim the game.", **holes
        )
    return tr("If you are away on your turn for {minutes} minutes, {name} may claim the game.", **holes)


def save_then(app: App, session: Session, go: Action) -> None:
    """Try the save once more, and go only if it holds or the player insists."""

    def decide(saving: Future[Unsaved | None]) -> None:
        if not (problem := saving.result()):
            go()
            return
        advice = tr("Stay while you put that right. If you go now, what is not saved is lost.")
        answers = (
            Answer(tr("Stay"), None, "gold", "Esc"),
            Answer(tr("Try again"), partial(save_then, app, session, go)),
            Answer(tr("Go anyway"), go, "danger"),
        )
        body = f"{escape(why_unsaved(problem))}\n{advice}"
        app.push(Question(app, tr("The game is not saved"), body, *answers, guarded=True))

    if isinstance(session, GameSession):
        session.save().add_done_callback(lambda saving: app.call_soon(partial(decide, saving)))
    else:
        go()


def depart(app: App, session: Session, go: Action) -> None:
    (ask_to_close_table if ends_the_evening(session.state) else save_then)(app, session, go)


def ask_to_leave(app: App, session: Session, leave: Action) -> None:
    """Only someone who would keep another player waiting is asked."""
    state = session.state
    if state.mode is Mode.HOST and state.watching and not state.report:
        body = tr("Their game goes through your computer. It waits until you come back with Continue.")
        _ask(
            app,
            session,
            tr("Leave the players waiting?"),
            body,
            Answer(tr("Stay"), key="Esc"),
            Answer(tr("Leave"), leave, "danger"),
        )
        return
    if not (cost := cost_of_absence(state)) or state.online.link is not Link.UP:
        leave()
        return
    advice = tr("If you both agree to **adjourn**, nobody can claim and no clock runs.")
    answers = (
        play_on(),
        Answer(tr("Leave anyway"), leave, "danger"),
        Answer(tr("Ask to adjourn"), online(session).adjourn, "gold", "Enter"),
    )
    _ask(app, session, tr("Leave in the middle of a game?"), f"{cost}\n{advice}", *answers)


def ends_the_evening(state: Snapshot) -> bool:
    """Whether this is a host between games, with no match to carry on."""
    lobby = state.online.lobby
    return bool(lobby and lobby.host.me and lobby.open and not lobby.mid_match)


def ask_to_close_table(app: App, session: Session, go: Action) -> None:
    def leave(kept: bool) -> None:
        if isinstance(host := online(session), HostConnection):
            host.keep(kept)
        save_then(app, session, go)

    body = tr(
        "Everyone else has to leave too. If you **keep** the table, Continue opens it another day "
        "with the same invitation, terms and standings."
    )
    answers = (
        Answer(tr("Stay"), key="Esc"),
        Answer(tr("Close it for good"), partial(leave, False), "danger"),
        Answer(tr("Keep the table"), partial(leave, True), "gold", "Enter"),
    )
    title = tr("Leave the table?")
    if isinstance(app.top, Question) and app.top.title == title:
        app.top.close()  # The window's own close button has asked again.
    app.push(
        Question(app, title, body, *answers, guarded=True, stands=lambda: ends_the_evening(session.state))
    )


def ask_to_resign(app: App, session: Session, role: Role) -> None:
    winner = escape(player_name(session.state.names[role.other]))
    body = tr("**{name}** wins this game, and both players' secrets are shown.", name=winner)
    resign = Answer(tr("Resign"), partial(played(session).resign, role), "danger")
    _ask(app, session, tr("Resign?"), body, play_on(), resign)


def ask_to_end(app: App, session: Session) -> None:
    state = session.state
    if state.proved:
        lines = [tr("The result is proved, and stands. The other player's secrets stay sealed.")]
    else:
        lines = [tr("It closes for good as **unfinished**, and nobody wins.")]
        lines += [tr("You could **claim** it instead.")] if state.may_claim else []
    end = Answer(tr("End it"), played(session).abandon, "danger")
    _ask(app, session, tr("End the game?"), "\n".join(lines), _not_yet(), end)


def ask_to_claim(app: App, session: Session) -> None:
    body = tr(
        "The game ends here. Nobody can prove a delay, so it is kept as **claimed, not verified**, "
        "apart from your proved wins. Both players' secrets stay sealed."
    )
    answers = _not_yet(), Answer(tr("Claim"), played(session).claim, "gold")
    title = tr("Claim the game?")
    app.push(Question(app, title, body, *answers, guarded=True, stands=lambda: session.state.may_claim))


def _not_yet() -> Answer:
    return Answer(tr("Not yet"), key="Esc")


def _ask(app: App, session: Session, title: str, body: str, *answers: Answer) -> None:
    """The question goes away if the game that it is about ends first."""
    app.push(Question(app, title, body, *answers, guarded=True, stands=lambda: not session.state.report))
