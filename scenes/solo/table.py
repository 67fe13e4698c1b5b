"""A game against a bot: it is scored, it may count in the career, and a move can be taken back."""

from concurrent.futures import Future
from functools import partial
from random import Random

from coldtrail.game.core import AnyMoment, Role
from coldtrail.game.rivals import LADDERS, RIVALS, career
from coldtrail.net.fair.bodies import Terms
from coldtrail.net.fair.verdict import Verdict
from coldtrail.runtime import loop
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.dialog import Answer, Dialog
from coldtrail.scenes.shared import head_start
from coldtrail.scenes.shared.speech import face_of
from coldtrail.scenes.solo import progress
from coldtrail.scenes.solo.practice import PracticeScene
from coldtrail.scenes.solo.rival import RivalPanel, outlooks, panel_height, speech
from coldtrail.scenes.solo.scorecard import Scorecard
from coldtrail.scenes.table.board_view import Offer
from coldtrail.scenes.table.rematch import play_again
from coldtrail.scenes.table.scene import TableScene
from coldtrail.sessions import local
from coldtrail.sessions.game_session import GameSession
from coldtrail.sessions.snapshot import Snapshot
from coldtrail.sessions.solo import ladder
from coldtrail.sessions.solo.practice import PracticeSession, last_choice
from coldtrail.storage.career import Progress
from coldtrail.storage.saves import saved_games
from coldtrail.words.language import tr


def challenge(app: App, game: str, rival: str) -> None:
    """A game against this rival that is still unfinished is offered first."""
    begin = partial(_begin, app, game, rival)
    loop.finish()  # A table that was just left may not yet have let go of its save.
    against = (each for each in saved_games()[0] if any(seat.bot == rival for seat in each.save.seats))
    if not (saved := next(against, None)):
        begin()
        return
    body = tr(
        "You left a game against this rival in round {round}. It stays saved if you start another.",
        round=max(1, saved.save.round),
    )
    answers = (
        Answer(tr("Cancel"), key="Esc"),
        Answer(tr("New game"), begin, key="N"),
        Answer(tr("Continue"), partial(app.go.saved_game, saved.path), "gold", "Enter"),
    )
    app.push(Dialog(app, tr("Continue your game?"), body, *answers, portrait=face_of(rival)))


def _begin(app: App, game: str, rival: str) -> None:
    met = career(game).rivals[rival]
    _play(
        app,
        local.terms(game, "hider" if met.role is Role.HUNTER else "hunter", head_start=met.head_start),
        rival,
    )


def _play(app: App, terms: Terms, bot: str) -> None:
    app.go.table(local.against_bot(terms, app.settings.name, bot, pace=app.go.bot_pace))


class SoloTable(TableScene):
    session: GameSession

    def __init__(self, app: App, session: GameSession) -> None:
        self._card: Scorecard | None = None
        self._scored: int | None = None
        """The number of the last game that was scored."""
        [bot] = session.state.bots.values()
        self._rival = bot if bot in RIVALS else ""
        done = progress.read(app)
        self._standing, self._hinted = done.against(bot), done.hinted
        self._shown: tuple[object, ...] = ()
        """What the rival's panel was made from."""
        self.rival_panel: RivalPanel | None = None
        super().__init__(app, session)

    def head_room(self, width: float) -> float:
        return panel_height(self._rival, width) if self._rival else 0

    def update(self, seconds: float) -> None:
        # Before the ending is played out, so that leaving during it loses nothing.
        self._score(self.session.state)
        super().update(seconds)
        if self._rival:
            self._follow_rival()

    def on_language(self) -> None:
        super().on_language()
        if self._card:
            self._card.reword()
        if self._rival:
            self._shown = ()
            self._follow_rival()

    def draw_panels(self, c: Canvas) -> None:
        super().draw_panels(c)
        if self.rival_panel and self.head_box:
            c.repeat(self.rival_panel.draw, self.head_box)

    def scorecard(self) -> Scorecard | None:
        return self._card if self._scored == self.state.number else None

    def on_hint(self) -> None:
        progress.change(self.app, partial(ladder.note_hint, token=_token(self.state)))
        self._hinted = [*self._hinted, _token(self.state)]

    def log_offers(self) -> tuple[Offer, ...]:
        state, role = self.state, self.viewer
        if state.over or state.match or not role or last_choice(state.rules, state.moments, role) is None:
            return super().log_offers()
        return (*super().log_offers(), Offer("take-back", tr("Take back"), self._ask_to_take_back, "B"))

    def on_exit(self) -> None:
        self._score(self.session.state)
        super().on_exit()

    def _follow_rival(self) -> None:
        """It keeps to what has been played out, so that it tells no result before the board does."""
        over, speaks = self.state.over if self.verdict else None, self.app.settings.rivals_speak
        shown = (self.cursor - self.playing, over, speaks, len(self._hinted))
        if shown != self._shown:
            self._shown, seen = shown, self.state.moments[: shown[0] + 1]
            said = speech(self._rival, seen, over) if speaks else None
            hinted = bool(self.state.record) and _token(self.state) in self._hinted
            goals = outlooks(self._rival, seen, over, hinted)
            self.rival_panel = RivalPanel(self._rival, said, self._standing, goals)
            self.app.wake()

    def _score(self, state: Snapshot) -> None:
        report = state.report
        if (
            not report
            or not report.over
            or report.verdict is not Verdict.VERIFIED
            or self._scored == state.number
        ):
            return
        [(theirs, bot)] = state.bots.items()
        won = report.over.winner is not theirs
        assert report.terms
        outcome = ladder.Outcome(
            state.rules.name, _token(state), bot, theirs.other, won, report.moments, report.terms.head_start
        )
        earnings, medals = progress.change(self.app, lambda done: self._credit(done, state, outcome))
        self._scored = state.number
        speaks = self._rival and self.app.settings.rivals_speak
        last_word = partial(speech, self._rival, state.moments, report.over) if speaks else lambda: None
        self._card = Scorecard(
            self.app, outcome, earnings, medals, partial(self._what_next, outcome), last_word
        )

    def _credit(self, done: Progress, state: Snapshot, outcome: ladder.Outcome) -> ladder.Earnings:
        return ladder.credit(done, outcome)

    def _what_next(self, outcome: ladder.Outcome) -> tuple[Offer, ...]:
        """A rival plays one role only, so there is no rematch with roles swapped."""
        rivals = list(LADDERS[outcome.game])
        if outcome.bot not in rivals:
            return self._after_an_easy_catch(outcome)
        if not outcome.won:
            again = partial(_begin, self.app, outcome.game, outcome.bot)
            return (Offer("again", tr("Play again"), again, "N", "gold"),)
        label = tr("Your career") if outcome.bot == rivals[-1] else tr("Next rival")
        return (Offer("next", label, partial(self.app.go.career, outcome.game), "N", "gold"),)

    def _after_an_easy_catch(self, outcome: ladder.Outcome) -> tuple[Offer, ...]:
        """Beside the rematch, the same roles again with a longer head start."""
        terms, rules = self.session.state.terms, self.session.state.rules
        easy = outcome.role is Role.HUNTER and rules.needs_longer_start(outcome.moments[-1].table)
        if not terms or terms.pairs or not easy:
            return ()
        longer = local.terms(terms.game, "hunter", clock=terms.clock, head_start=terms.head_start + 1)
        return (
            Offer("rematch", tr("Rematch"), partial(play_again, self.app, self.session), "N"),
            Offer(
                "longer",
                head_start.title(longer.head_start),
                partial(_play, self.app, longer, outcome.bot),
                "G",
                "gold",
            ),
        )

    def _ask_to_take_back(self) -> None:
        body = tr("The game becomes **practice**. It is not saved, and counts in no record or career.")
        if self.state.clock:
            body += "\n" + tr("Practice has no clock. Until you answer, the clock runs on.")
        answers = (
            Answer(tr("Play on"), key="Esc"),
            Answer(tr("Take it back"), self._take_back, "gold", "Enter"),
        )
        title = tr("Take back your last move?")
        self.app.push(Dialog(self.app, title, body, *answers, stands=lambda: not self.session.state.over))

    def _take_back(self) -> None:
        handed = local.turn_to_practice(self.session)
        handed.add_done_callback(lambda _: self.app.call_soon(partial(self._practise, handed)))

    def _practise(self, handed: Future[tuple[AnyMoment, ...]]) -> None:
        state, moments = self.state, handed.result()
        at = last_choice(state.rules, moments, self.eyes[0])
        assert at is not None
        session = PracticeSession(state, moments[: at + 1], Random(), pace=self.app.go.bot_pace)
        self.app.home(PracticeScene(self.app, session))


def _token(state: Snapshot) -> str:
    assert state.record
    return ladder.token_of(state.record)
