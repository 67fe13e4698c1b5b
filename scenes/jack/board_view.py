"""Puts the Mr. Jack table together."""

from collections.abc import Iterator
from functools import lru_cache, partial

from coldtrail.game.core import Moment, Over, Role
from coldtrail.game.jack import advice
from coldtrail.game.jack.board import POSTS, hexes
from coldtrail.game.jack.position import Character, Position
from coldtrail.game.jack.table import ROUNDS, Aim, Event, ShiftLamp, Table, Turn
from coldtrail.scenes.jack import (
    board,
    cards,
    carrying,
    last_turn,
    layout,
    marks,
    panels,
    pieces,
    prompts,
    rack,
    streets,
    suspects,
)
from coldtrail.scenes.jack.board import Change
from coldtrail.scenes.jack.controls import Controls
from coldtrail.scenes.jack.finale import ENDINGS, Finale
from coldtrail.scenes.jack.last_turn import LastTurn, Trip
from coldtrail.scenes.jack.lesson import LESSON
from coldtrail.scenes.jack.pages import PAGES
from coldtrail.scenes.jack.playback import ALIBI_BACK, Playback
from coldtrail.scenes.jack.reveal import held_up
from coldtrail.scenes.jack.summary import draw_summary, suspects_left
from coldtrail.scenes.jack.suspects import PEEK_BOXES, PEEK_KEYS, Knowledge
from coldtrail.scenes.jack.tokens import AURA, Badges, draw_tokens
from coldtrail.scenes.kit import decor, theme
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.sprite import Sprite, art
from coldtrail.scenes.kit.ui import Widget
from coldtrail.scenes.kit.widgets import Hotspot
from coldtrail.scenes.table import bars
from coldtrail.scenes.table.board_view import BoardView, Prompt, TableContext
from coldtrail.words.games import Line
from coldtrail.words.language import mark

Warnings = tuple[frozenset[Character], frozenset[Character]]
LOG_ICON = 24
LANDMARKS = {"witness": layout.WITNESS, "suspects": layout.SUSPECTS, "track": layout.TRACK.inflate(16, 0)}


class JackBoardView(BoardView[Table, Turn, Event]):
    portraits = {Role.HIDER: "jack", Role.HUNTER: "holmes"}
    log_title = mark("Casebook")
    log_box = layout.LOG
    curtain = False
    music = "fog"
    flickers = True
    uncertainty_title = mark("Suspects left")
    pages = PAGES
    lesson = LESSON

    def __init__(self, context: TableContext, moment: Moment[Table, Event]) -> None:
        super().__init__(context, moment)
        self._finale: Finale | None = None
        self._peeking: Role | None = None
        self._seat(moment)

    @property
    def traced(self) -> tuple[Trip, ...]:
        spot = layout.PLACES.get(self.context.ui.pointed or "")
        return self.last_turn.traced(spot, self.controls.pointed_character)

    def jump(self, moment: Moment[Table, Event]) -> None:
        self.controls.drop()
        self._seat(moment)

    def animate(self, moment: Moment[Table, Event]) -> None:
        plan = self.controls.plan
        self.controls.drop()
        self.playback.play(moment, plan.draft.turn if plan else None)
        self.context.app.rehearse(
            *(partial(_draw_halfway, motion.change) for motion in self.playback.motions if motion.step),
            lambda c: suspects.draw_suspects(c, moment.table.suspects, None, Knowledge.of(moment)),
        )

    def finale(self, moment: Moment[Table, Event], over: Over) -> None:
        self.jump(moment)
        if over.ending in ENDINGS:
            self._finale = Finale(self.context, moment, over)

    def prompt(self) -> Prompt:
        return self.controls.prompt()

    def waiting(self) -> str:
        playback = self.playback
        return prompts.waiting(
            playback.table, playback.picked, any(card.running for card in playback.dealing)
        )

    def suggest(self, action: Turn) -> None:
        self.controls.suggest(action)

    def dangers(self) -> frozenset[str]:
        table = self.moment.table
        if table.over or table.accused is not None or not self.context.forecasts:
            return frozenset()
        runners = advice.escapes_now(table) & self.controls.known.candidates(table.suspects)
        named = {f"{who.key} in round {table.round}" for who in runners}
        return frozenset({*named, "last round"} if table.round == ROUNDS else named)

    def widgets(self) -> Iterator[Widget]:
        for id, box in LANDMARKS.items():
            yield Hotspot(id, box, enabled=False)
        yield from self.controls.widgets()
        for role, box in PEEK_BOXES.items() if self._shared else ():
            yield Hotspot(suspects.peek_id(role), box, on_hold=partial(self._peek, role), key=PEEK_KEYS[role])

    def draw(self, c: Canvas) -> None:
        playback, look, finale = self.playback, self.context.ui.look, self._finale
        change = self._change()
        turning = [tween.value for tween in playback.clearing.values()], finale and finale.progress
        c.repeat(self._draw_streets, change.scenery, self.controls.ripple.value, look)
        board.draw_flames(c, self._lighting(change).nearest, self.context.app.ambient)
        c.repeat(self._draw_pieces, change, turning, look)
        c.repeat(self._draw_panels, change.nearest, playback.dealt, look)

    def draw_over(self, c: Canvas) -> None:
        playback = self.playback
        c.unhurried(panels.draw_track, playback.table)
        if self.controls.aiming:
            marks.draw_arrows(c, playback.position.at[Character.WATSON], self.controls.pointed_step)
        if playback.reveal:
            playback.reveal.draw(c)
        if finale := self._finale:
            at = playback.position.at
            finale.draw_over(
                c, layout.BOARD_CENTRE if finale.jack is None else layout.CENTRES[at[finale.jack]]
            )

    def draw_posed(self, c: Canvas) -> None:
        playback = self.playback
        if playback.reveal:
            playback.reveal.draw(c)
        if any(card.running for card in playback.dealing):
            rack.draw_cards(c, playback, self.context.ui, None, False)
        if playback.motion:
            board.draw_lantern(c, playback.change)

    def draw_secrets(self, c: Canvas, moment: Moment[Table, Event]) -> None:
        draw_summary(c, moment)

    def uncertainty(self, moment: Moment[Table, Event]) -> int:
        return 1 if moment.table.unmasked is not None else len(suspects_left(moment))

    def props(self) -> Iterator[Sprite]:
        yield from (held_up(ALIBI_BACK), cards.back(layout.CARD_SIZE))
        yield from (*map(cards.face, Character), cards.halo(theme.ICE), cards.halo(theme.LAMP), AURA)
        yield from (last_turn.START, last_turn.END)
        for who in Character:
            yield from (cards.face(who, played=True), pieces.token(who, True))
            yield from (decor.token(who.key, LOG_ICON), bars.speaker(who.key))
            yield from (pieces.portrait(who, size, True) for size in (suspects.PORTRAIT, panels.DUE_PORTRAIT))
            yield pieces.portrait(who, panels.DUE_PORTRAIT, False)
        yield from (held_up(cards.witness(seen)) for seen in (None, True, False))
        yield from map(cards.played_stamp, Role)
        yield from map(streets.pool, hexes(POSTS))

    def line_icons(self, line: Line) -> tuple[Sprite, ...]:
        subject = (
            decor.token(line.icon, LOG_ICON)
            if line.icon in theme.PORTRAIT_COLOURS
            else art(line.icon, 22, 26)
        )
        if line.icon == "gas-lamp-out":
            subject = subject.filled(theme.MUTED)
        return (art(pieces.ROLE_ART[line.role], 19), subject) if line.role else (subject,)

    @property
    def _shared(self) -> bool:
        """Whether two people are looking at this screen, with secrets still to keep."""
        return (
            len(self.context.state.mine) > 1
            and not self.moment.secrets
            and self.moment.table.unmasked is None
        )

    @property
    def _chosen(self) -> Character | None:
        return self.controls.plan.draft.who if self.controls.plan else self.playback.picked

    def _seat(self, moment: Moment[Table, Event]) -> None:
        self.moment, self.last_turn = moment, LastTurn.of(self.context.last_moves(moment))
        self.playback = Playback(self.context, moment, self._arrive)
        self.controls = Controls(self.context, self.playback, Knowledge.of(moment))
        self._finale = self._peeking = None

    def _arrive(self, moment: Moment[Table, Event]) -> None:
        self.moment, self.controls.known = moment, Knowledge.of(moment)
        self.last_turn = LastTurn.of(self.context.last_moves(moment))
        if self.context.state.turn and self.context.state.turn is moment.table.turn:
            self.controls.refocus()

    def _peek(self, role: Role, down: bool) -> None:
        self._peeking = role if down else None

    def _foreseen(self) -> Position:
        """The position that the badges speak of: after the step under the pointer, if there is one."""
        plan, step = self.controls.plan, self.controls.pointed_step
        return plan.take(step).draft.position if plan and step else self.playback.change.nearest

    def _seen(self) -> frozenset[Character] | None:
        """Who wears an open eye. Without forecasts, nobody wears either kind once a step is staged."""
        if self.context.forecasts:
            return _seen_in(self._foreseen())
        if plan := self.controls.plan:
            return None if plan.draft.steps else plan.draft.position.seen
        return self.playback.change.nearest.seen

    def _warnings(self) -> Warnings:
        """Who could escape in this round, and in the next, for all that the viewer knows."""
        playback, plan, step = self.playback, self.controls.plan, self.controls.pointed_step
        table = playback.table
        ending = table.over or table.accused is not None or (plan and plan.ending)
        if ending or playback.picked is not None or playback.clearing or not self.context.forecasts:
            return frozenset(), frozenset()
        if plan:
            table = advice.after((plan.take(step) if step else plan).draft)
        candidates = self.controls.known.candidates(table.suspects)
        return advice.escapes_now(table) & candidates, advice.escapes_next_round(table) & candidates

    def _change(self) -> Change:
        """The board as it is drawn: without a fixture that the player is carrying."""
        change, plan = self.playback.change, self.controls.plan
        if plan and plan.held == self.context.ui.carried and not plan.draft.whistle:
            lifted = carrying.without(change.after, plan.held)
            return Change(lifted, lifted)
        return change

    def _lighting(self, change: Change) -> Change:
        if isinstance(self.controls.pointed_step, Aim | ShiftLamp):
            return Change(self._foreseen(), self._foreseen())
        return change

    def _draw_streets(self, c: Canvas, _scenery: object, ripple: float, _look: int) -> None:
        playback, controls, change = self.playback, self.controls, self._change()
        plan, lighting = controls.plan, self._lighting(change)
        c.layer(_paint_table, wide=True)
        board.draw_light(c, lighting)
        board.draw_manholes(c, change)
        if playback.picked is None:
            c.repeat(last_turn.draw, self.last_turn, self.traced)
        if plan and self.context.acting:
            c.repeat(marks.draw_targets, plan, self.context.ui.pointed, ripple)
        if not plan and (who := controls.pointed_character) is not None and not self.context.timeline.busy:
            c.repeat(marks.draw_reach, change.after, who)
        board.draw_exits(c, change)
        board.draw_lamps(c, lighting)

    def _draw_pieces(self, c: Canvas, change: Change, _turning: object, _look: int) -> None:
        plan, step, (now, soon) = self.controls.plan, self.controls.pointed_step, self._warnings()
        if plan:
            for draft, taken in plan.history:
                marks.draw_route(c, draft, taken, staged=taken is not plan.ending)
                marks.draw_shift(c, draft, taken)
        if plan and step:
            marks.draw_route(c, plan.draft, step, staged=False)
            if not self.context.ui.carried:
                marks.draw_ghost(c, plan, step, self.context.forecasts)
        if plan and not self.context.acting:
            marks.draw_ways_out(c, plan.draft.position, now or soon)
        badges = Badges(self._seen(), self.controls.known, now or soon)
        draw_tokens(c, self.playback, change, badges, self._chosen, self._finale, self.controls.carried)
        self._draw_labels(c)

    def _draw_panels(self, c: Canvas, _position: Position, _dealt: object, _look: int) -> None:
        playback = self.playback
        c.repeat(panels.draw_warning, *self._warnings())
        c.unhurried(panels.draw_next_round, playback.table)
        if not playback.calling:
            c.repeat(_draw_witness, playback.table.seen)
        rack.draw_cards(c, playback, self.context.ui, self._chosen, bool(self.context.acting))
        self._draw_suspects(c, self._seen())

    def _draw_labels(self, c: Canvas) -> None:
        plan, who = self.controls.plan, self.controls.pointed_character
        if plan and self.context.acting:
            candidates = self.controls.known.candidates(plan.draft.table.suspects)
            c.repeat(marks.draw_labels, plan, self.context.ui.pointed, candidates)
        if plan:
            marks.draw_accused(c, plan)
        occupied = self.controls.pointed_step or self.controls.aiming or self.context.ui.carried
        if who is not None and not occupied and not self.context.timeline.busy:
            marks.draw_name(c, who, board.standing(self.playback.position, who))

    def _draw_suspects(self, c: Canvas, seen: frozenset[Character] | None) -> None:
        table, peeking = self.playback.table, self._peeking if self._shared else None
        known = Knowledge.of(self.context.peek(peeking)) if peeking else self.controls.known
        c.repeat(suspects.draw_suspects, table.suspects, seen, known)
        if self._shared and not peeking:
            suspects.draw_peek_buttons(c, self.context.ui)
        else:
            c.repeat(suspects.draw_secret, table, known)


@lru_cache(maxsize=2)
def _seen_in(position: Position) -> frozenset[Character]:
    return position.seen


def _draw_halfway(change: Change, c: Canvas) -> None:
    for draw in (board.draw_light, board.draw_lantern):
        draw(c, change._replace(share=0.5))


def _draw_witness(c: Canvas, seen: bool | None) -> None:
    c.draw(cards.witness(seen), layout.WITNESS.center)


def _paint_table(c: Canvas) -> None:
    streets.paint_ground(c)
    rack.paint_slots(c)


BOARD_VIEW = JackBoardView
