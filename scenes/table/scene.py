"""A game being played: it follows a session, and passes the player's choices on to it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from coldtrail.game.core import IllegalMove, Role
from coldtrail.net.fair.verdict import Verdict
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.keys import Key
from coldtrail.scenes.kit.ui import Widget
from coldtrail.scenes.table import bars, chat, leaving, news, prompts
from coldtrail.scenes.table.board_view import Offer, Prompt, Scorecard
from coldtrail.scenes.table.ending import Ending
from coldtrail.scenes.table.handover import Handover
from coldtrail.scenes.table.hints import Hints
from coldtrail.scenes.table.notice import Notice
from coldtrail.scenes.table.online import OnlineBar
from coldtrail.scenes.table.pause import PauseMenu, may_close_window
from coldtrail.scenes.table.rematch import between_games
from coldtrail.scenes.table.view import TableView
from coldtrail.sessions.game_session import GameSession, online, played
from coldtrail.sessions.session import Session
from coldtrail.sessions.snapshot import Snapshot
from coldtrail.storage.saves import Mode
from coldtrail.words.games import wording
from coldtrail.words.language import tr
from coldtrail.words.players import player_name

# A game this young has only just been dealt, so it is played out from the start.
OPENING_MOMENTS = 6
# A spectator further behind than this has just arrived.
LONGEST_BACKLOG = 12


class TableScene(TableView):
    live = True

    def __init__(self, app: App, session: Session) -> None:
        self.session = session
        self._sent_at: int | None = None
        self._clock_held: bool | None = None
        self._lobby_due = between_games(session.state)
        self._sounded: frozenset[str] = frozenset()
        self._notes: dict[Role, bytes] = {}
        self._online = OnlineBar(app, session, self.leave)
        super().__init__(app, session.state, chat.ROOM if session.state.mode.networked else 0, self.look_back)
        self._prompt = Prompt("", "", self.board_view.portraits[Role.HIDER])
        self._prompt_end = self.prompt_box.right
        session.on_change = app.wake
        self.begin()

    @property
    def acting(self) -> Role | None:
        ready = self.caught_up and self._sent_at != self.last and not self._handover.due
        return self.state.turn if ready else None

    @property
    def notes(self) -> bytes:
        return self._notes.get(self.viewer, b"") if self.viewer else b""

    def keep_notes(self, notes: bytes) -> None:
        if self.viewer:
            self._notes[self.viewer] = notes
            self.session.keep_notes(self.viewer, notes)

    def submit(self, action: object) -> bool:
        if not self.acting:
            return False
        try:
            self.session.submit(action)
        except IllegalMove as refusal:
            self.refuse(wording(self.state.rules.name).refusal(refusal.facts))
            return False
        self._sent_at = self.last
        return True

    @property
    def goal(self) -> int:
        return self.cursor if self._handover.due and not self.eyes else self.last

    @property
    def verdict(self) -> Verdict | None:
        return super().verdict if self._ending.reached else None

    @property
    def score(self) -> Mapping[Role, int]:
        return self._ending.score

    @property
    def settled(self) -> bool:
        begun = self.last > 0 or self.state.mode.networked
        return super().settled and self.caught_up and begun and not self._ending.reflecting

    @property
    def subtitle(self) -> str:
        if self.viewer and self.state.mode is not Mode.HOTSEAT:
            return tr("You are {role}", role=wording(self.state.rules.name).mention(self.viewer))
        return (
            tr("{players}  ·  Watching", players=super().subtitle)
            if self.state.watching
            else super().subtitle
        )

    def lay_table(self) -> None:
        super().lay_table()
        self._hints = Hints(self.session, self.board_view, self.on_hint)
        self._chat = chat.ChatBox(self.log.box, self._say) if self.state.mode.networked else None
        self._online.box = self.log.status_box
        self.log.beside_title = self.log.status_box.w if self.state.mode.networked else 0

    def first_moment(self) -> int:
        return 0 if self.last <= OPENING_MOMENTS else self.last

    def begin(self) -> None:
        """Start on the session's current game."""
        self._sent_at, self._notes = None, dict(self.state.notes)
        self._ending = Ending(self, self.session, self.leave, self.scorecard)
        self._handover = Handover(self, self.open_menu, self.first_moment())
        self.eyes = self._own_eyes()
        self._clock_held, self._sounded = None, frozenset()
        self.show(self.first_moment())

    def show(self, index: int) -> None:
        super().show(index)
        self.log.clear()
        self.log.tell(self.story(1, index))

    def on_language(self) -> None:
        self.log.clear()
        self.log.tell(self.story(1, self.cursor - self.playing))
        if self.caught_up and self.state.over:
            self.log.tell(self.last_words())

    def on_played(self) -> None:
        self.log.tell(self.story(self.cursor, self.cursor))

    def update(self, seconds: float) -> None:
        before, self.state = self.state, self.session.state
        if self.state is not before:
            self._take_news(before)
            self.app.wake()
        super().update(seconds)
        if self._chat:
            self._chat.follow(self.state, self.log, self.app, covered=self.app.top is not self)
        self._online.update(self.state)
        self._mind_the_clock()
        if self.caught_up:
            self._sound_dangers()
        self._ending.update()
        if self.app.top is self:
            self._open_what_is_due()

    def prompt(self) -> Prompt:
        state = self.state
        if role := self.acting:
            prompt = self.board_view.prompt()
            heading = player_name(state.names[role]) if state.mode is Mode.HOTSEAT else prompt.heading
            portrait = prompt.portrait or self.board_view.portraits[role]
            offers = (*self.aids(), *prompt.offers)
            return self._hints.lead(replace(prompt, heading=heading, portrait=portrait, offers=offers))
        return prompts.between_choices(self, self._ending, self._handover, self._online)

    def aids(self) -> tuple[Offer, ...]:
        return (self._hints.offer,) if self.state.mode is Mode.BOT else ()

    def log_offers(self) -> tuple[Offer, ...]:
        """Links for the log's title row."""
        return ()

    def scorecard(self) -> Scorecard | None:
        """Asked each time that the result opens."""
        return None

    def on_hint(self) -> None:
        """A hint has been shown."""

    def side_widgets(self) -> Iterator[Widget]:
        notice, width = self._notice(), self.log.notice_width
        room = self.log.make_room(notice.height(width, self.log.tallest_notice) if notice else 0)
        yield self.log.list
        yield from notice.widgets(room) if notice else ()
        yield from self.log.links(self.log_offers())
        if self._chat:
            yield from self._chat.widgets()

    def widgets(self) -> Iterator[Widget]:
        self._prompt = self.prompt()
        buttons = list(bars.prompt_buttons(self.prompt_box, self._prompt, staging=bool(self.acting)))
        self._prompt_end = buttons[0].box.x if buttons else self.prompt_box.right
        yield from self.board_view.widgets()
        yield from buttons
        yield from self.side_widgets()
        yield from self._online.widgets(self.state)
        yield from self.top_widgets()

    def draw(self, c: Canvas) -> None:
        super().draw(c)
        lit = bool(self.acting or self._prompt.confirm)
        c.unhurried(bars.prompt_bar, self.prompt_box, self._prompt, self._prompt_end, lit)

    def draw_over(self, c: Canvas) -> None:
        super().draw_over(c)
        self._online.draw(c, self.state, self.ui)

    def on_key(self, key: Key) -> bool:
        if key.name == "T" and self._chat:
            self.ui.focused = self._chat.field.id
        elif key.name == "L" and not (key.repeat or self.ui.typing):
            self.look_back(self.cursor)
        else:
            return super().on_key(key)
        return True

    def open_menu(self) -> None:
        resigner = self.viewer or self.state.turn if leaving.at_stake(self.state) else None
        leave = partial(leaving.ask_to_leave, self.app, self.session, self.leave)
        look_back = partial(self.look_back, self.cursor) if self.app.top is self else None
        self.app.push(PauseMenu(self.app, self.session, resigner, self.open_rules, leave, look_back))

    def look_back(self, moment: int) -> None:
        self.app.go.look_back(self, moment)

    def leave(self) -> None:
        leaving.depart(self.app, self.session, self.close)

    def on_close_request(self) -> bool:
        return may_close_window(self.app, self.session)

    def close(self) -> None:
        self._handover.close()
        super().close()

    def on_exit(self) -> None:
        if isinstance(self.session, GameSession):
            self.session.close_soon()
        else:
            self.session.close()

    def _say(self, text: str) -> None:
        online(self.session).say(text)

    def _own_eyes(self) -> tuple[Role, ...]:
        return () if self.state.mode is Mode.HOTSEAT else tuple(self.state.mine)

    def _take_news(self, before: Snapshot) -> None:
        state = self.state
        if state.number != before.number:
            self._go_to_next_game(before)
        elif state.mine != before.mine and state.mode is not Mode.HOTSEAT:
            self.eyes = self._own_eyes()
            self.show(self.cursor)
        elif state.watching and self.last - self.cursor > LONGEST_BACKLOG:
            self.show(self.last)
        if not state.turn:
            self._sent_at = None  # A move that met an adjournment was not played.
        if state.over:
            self._handover.close()
        if between_games(state) > between_games(before):
            arriving = not before.online.lobby and not self._ending.reached
            self._lobby_due |= arriving or not state.report
        news.announce(self.app, before, state)

    def _go_to_next_game(self, before: Snapshot) -> None:
        """Nothing about the last game may stay open over the next."""
        for scene in self.app.scenes[: self.app.scenes.index(self) : -1]:
            scene.close()
        self._lobby_due = False
        if _setting(self.state) != _setting(before):
            self.eyes = ()
            self.lay_table()
        self.begin()

    def _mind_the_clock(self) -> None:
        """Watching a move, changing seats and pausing a local game cost no time."""
        if not self.state.clock:
            return
        asking = any(isinstance(scene, (PauseMenu, leaving.Question)) for scene in self.app.scenes)
        paused = asking and not self.state.mode.networked
        held = paused or not self.caught_up or self._handover.due
        if held != self._clock_held:
            self._clock_held = held
            played(self.session).hold_clock(held)

    def _sound_dangers(self) -> None:
        """Not where a player who is looking away would hear what only the other can see."""
        if (new := self.board_view.dangers() - self._sounded) and not (
            self.state.over or self._handover.in_use
        ):
            self._sounded |= new
            self.app.play("danger")

    def _open_what_is_due(self) -> None:
        if self._lobby_due:
            self._lobby_due = self._ending.result_due = False
            self.app.go.lobby(self.session)
        elif self._handover.due and not self.eyes:
            self._handover.draw_curtain()
        elif self._ending.result_ready:
            self._ending.open_result()

    def _notice(self) -> Notice | None:
        reason = self._hints.reason
        return (
            Notice(tr("Why this move"), reason)
            if reason
            else self._online.notice(self.state, bool(self.acting))
        )


def _setting(state: Snapshot) -> tuple[object, ...]:
    """All that the layout depends on."""
    return state.rules, bool(state.clock), bool(state.match)
