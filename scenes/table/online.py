"""Who else is at a network table, how they are reached, and what can be done when they stop playing."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from coldtrail.net.peer.effects import Link
from coldtrail.scenes.kit import decor, theme
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.dialog import Answer, Dialog
from coldtrail.scenes.kit.text import escape
from coldtrail.scenes.kit.ui import Action, Ui, Widget
from coldtrail.scenes.kit.widgets import Hotspot
from coldtrail.scenes.table import interruption, leaving
from coldtrail.scenes.table.board_view import Offer, Prompt
from coldtrail.scenes.table.interruption import Interruption, opponent
from coldtrail.scenes.table.notice import Notice
from coldtrail.scenes.table.people import PeopleScene
from coldtrail.sessions import game_session
from coldtrail.sessions.session import Session
from coldtrail.sessions.snapshot import Snapshot
from coldtrail.storage.saves import Mode
from coldtrail.words.failures import trouble_in_words
from coldtrail.words.language import in_turn, tr, tr_count
from coldtrail.words.players import player_name

LIST_WIDTH, LIST_PITCH, MOST_LISTED = 260, 26, 12


class OnlineBar:
    def __init__(self, app: App, session: Session, leave: Action) -> None:
        self._app, self._session, self._leave = app, session, leave
        self.box = FRect()
        """Where the connection and the spectators are shown."""
        self._online = session.state.online
        # Whoever continues an adjourned game has come to play it, and is asked nothing.
        self._interruption = Interruption.ADJOURNED if self._online.adjourned else None
        self._could_claim = self._counting = False
        self._followed: Snapshot | None = None

    def update(self, state: Snapshot) -> None:
        if state is not self._followed:
            self._followed = state
            before, self._interruption = self._interruption, interruption.of(state)
            if self._interruption is not before:
                self._tell_of_change(before, state)
            self._announce(state)
        if self._interruption and state.claim_at is not None and not (state.may_claim or self._counting):
            self._counting = True
            self._app.after(1, partial(setattr, self, "_counting", False))

    def prompt(self, state: Snapshot, portrait: str) -> Prompt | None:
        """While nobody here can move."""
        if state.failure:
            why = escape(trouble_in_words(state.failure))
            return Prompt(tr("Play has stopped"), why, portrait, self._leave, tr("Save and leave"))
        if self._interruption:
            return self._interrupted(state, portrait)
        if state.may_claim:
            text = tr("{name} has kept you waiting too long.", name=opponent(state))
            return Prompt(tr("Out of time"), text, portrait, offers=self._claims(state))
        if state.over and state.proved and state.may_end:
            end = Offer("end", tr("End the game"), partial(leaving.ask_to_end, self._app, self._session))
            return Prompt(tr("Game over"), interruption.unopened(state), portrait, offers=(end,))
        if state.resigning:
            return Prompt(tr("Resigning"), tr("{name} has yet to take note.", name=opponent(state)), portrait)
        return None

    def notice(self, state: Snapshot, acting: bool) -> Notice | None:
        online, session = state.online, self._session
        if self._interruption and acting:
            return Notice(interruption.heading(state), interruption.news(state), (self._options,))
        if online.adjourn_offered:
            answers = (
                Offer("play-on", tr("Play on"), game_session.online(session).play_on),
                Offer("adjourn", tr("Agree"), game_session.online(session).adjourn, style="gold"),
            )
            text = tr("{name} asks to save the game and go on later.", name=opponent(state))
            return Notice(tr("Adjourn?"), text, answers)
        if online.adjourn_sent:
            return Notice(tr("Adjourn?"), tr("{name} has yet to answer.", name=opponent(state)))
        return None

    def widgets(self, state: Snapshot) -> Iterator[Widget]:
        if self._interruption:
            yield Hotspot("link", self.box, self._offer_choices)
        elif state.mode.networked:
            id = "watchers" if state.online.watchers else "people"
            yield Hotspot(id, self.box, self._open_people if state.online.lobby else None)

    def draw(self, c: Canvas, state: Snapshot, ui: Ui) -> None:
        if words := status(state):
            colour = (
                theme.ICE if state.online.link is Link.UP and not interruption.is_dead(state) else theme.ALERT
            )
            decor.pill(c, words, self.box.midright, colour, "midright", width=self.box.w)
        if state.online.watchers and ui.pointed == "watchers":
            _list_names(c, state.online.watchers, self.box)

    @property
    def _options(self) -> Offer:
        return Offer("link-options", tr("Options"), self._offer_choices)

    def _claims(self, state: Snapshot) -> tuple[Offer, ...]:
        ask = partial(leaving.ask_to_claim, self._app, self._session)
        return (Offer("claim", tr("Claim the game"), ask, "C", "gold"),) if state.may_claim else ()

    def _interrupted(self, state: Snapshot, portrait: str) -> Prompt:
        heading = interruption.heading(state)
        text = in_turn([interruption.news(state), interruption.claim_news(state)])
        if self._may_be_ready(state):
            return Prompt(
                heading, text, portrait, game_session.online(self._session).play_on, tr("I am ready")
            )
        return Prompt(heading, text, portrait, offers=(*self._claims(state), self._options))

    def _may_be_ready(self, state: Snapshot) -> bool:
        adjourned = self._interruption is Interruption.ADJOURNED
        return adjourned and bool(state.mine) and state.online.link is Link.UP and not state.online.ready

    def _tell_of_change(self, before: Interruption | None, state: Snapshot) -> None:
        if self._interruption is Interruption.ADJOURNED:
            if before is None and state.mine:
                self._offer_to_leave()
        elif self._interruption:
            self._offer_choices()
        elif not state.report:
            resumed = before is Interruption.ADJOURNED
            self._app.toast(tr("Both players are ready.") if resumed else tr("Connected again."), theme.GOOD)

    def _announce(self, state: Snapshot) -> None:
        before, online = self._online, state.online
        if len(online.watchers) == len(before.watchers) + 1:
            self._app.toast(
                tr("**{name}** is watching.", name=escape(player_name(online.watchers[-1]))), theme.ICE
            )
        if state.may_claim > self._could_claim:
            self._call(tr("You may claim the game"))
        elif online.adjourn_offered > before.adjourn_offered:
            self._call(tr("Adjourn?"))
        elif self._may_be_ready(state) and (
            before.link is not Link.UP or online.peer_ready > before.peer_ready
        ):
            self._call(tr("Ready to play on?"))
        if before.adjourn_sent > online.adjourn_sent and not (self._interruption or state.report):
            self._app.toast(tr("The game is not adjourned. Play on."))
        self._online, self._could_claim = online, state.may_claim

    def _call(self, words: str) -> None:
        self._app.play("offer")
        self._app.cue(words)

    def _open_people(self) -> None:
        self._app.push(PeopleScene(self._app, self._session))

    def _offer_to_leave(self) -> None:
        body = tr("No clock runs, and nobody can claim the game, until you are both back and ready.")
        leave = Answer(tr("Save and leave"), self._leave, "gold", "Enter")
        self._ask(tr("Adjourned"), body, Answer(tr("Stay"), key="Esc"), leave)

    def _offer_choices(self) -> None:
        state = self._session.state
        lines, answers = [interruption.news(state)], [_stay(state)]
        if state.mode is Mode.WATCH:
            answers.append(Answer(tr("Leave"), self._leave))
        elif interruption.is_disputed(state):
            answers += [Answer(tr("Claim"), offer.action) for offer in self._claims(state)]
            answers.append(
                Answer(tr("Accept, and go on"), game_session.played(self._session).abandon, "gold")
            )
        else:
            end = tr("Let it go") if interruption.is_dead(state) else tr("End the game")
            answers.append(Answer(tr("Save for later"), self._leave))
            answers += [Answer(tr("Claim"), offer.action, "gold") for offer in self._claims(state)]
            answers.append(Answer(end, partial(leaving.ask_to_end, self._app, self._session), "danger"))
            if state.claim_at is not None and not state.may_claim:
                lines.append(tr("If you wait, you will be able to **claim** the game."))
        self._ask(interruption.heading(state), "\n".join(lines), *answers)

    def _ask(self, title: str, body: str, *answers: Answer) -> None:
        about = self._interruption

        def stands() -> bool:
            return interruption.of(self._session.state) is about

        self._app.push(Dialog(self._app, title, body, *answers, guarded=True, stands=stands))


def _stay(state: Snapshot) -> Answer:
    if state.turn:
        return Answer(tr("Play on"), None, "gold", "Esc")
    if interruption.is_dead(state):
        return Answer(tr("See the table"), key="Esc")
    return Answer(tr("Wait"), None, "gold", "Esc")


def status(state: Snapshot) -> str:
    online = state.online
    if not state.mode.networked:
        return ""
    if online.link is not Link.UP or interruption.of(state) is Interruption.CLOSED:
        return tr("Closed") if interruption.is_dead(state) else tr("Not connected")
    route = {"direct": tr("Direct"), "relayed": tr("Relayed")}.get(online.route, "")
    watching = (
        tr_count("{count} watching", "{count} watching", len(online.watchers)) if online.watchers else ""
    )
    return " · ".join(filter(None, (route, watching))) or tr("Connected")


def _list_names(c: Canvas, watchers: tuple[str, ...], under: FRect) -> None:
    more = len(watchers) - MOST_LISTED
    names = [
        *map(player_name, watchers[:MOST_LISTED]),
        *([tr_count("and {count} more", "and {count} more", more)] if more > 0 else []),
    ]
    box = FRect(under.right - LIST_WIDTH, under.bottom + 10, LIST_WIDTH, LIST_PITCH * len(names) + 24)
    box.clamp_ip(theme.SCREEN)
    decor.panel(c, box)
    for place, name in enumerate(names):
        c.text(name, (box.x + 20, box.y + 25 + LIST_PITCH * place), width=box.w - 40)
