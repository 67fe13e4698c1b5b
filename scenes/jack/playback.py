"""Plays each event out, and keeps what is on show meanwhile."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from coldtrail.game.core import Deal, Moment, Role, Tossed
from coldtrail.game.jack import advice
from coldtrail.game.jack.board import EXITS, NEIGHBOURS, holds
from coldtrail.game.jack.draft import Draft, drafts
from coldtrail.game.jack.position import Character, Position
from coldtrail.game.jack.table import (
    Accuse,
    Aim,
    Disguised,
    Escape,
    Event,
    ShiftCordon,
    ShiftCover,
    ShiftLamp,
    Step,
    Swap,
    Table,
    Turn,
    Unmasked,
    Whistle,
    Witnessed,
    alibi_cards,
    jack,
)
from coldtrail.scenes.jack import cards
from coldtrail.scenes.jack.board import Change
from coldtrail.scenes.jack.layout import BOARD_CENTRE, CENTRES, SECRET, WITNESS
from coldtrail.scenes.jack.reveal import Reveal
from coldtrail.scenes.jack.suspects import PEEK_KEYS
from coldtrail.scenes.kit.motion import Tween, in_out_quad, in_out_sine, linear
from coldtrail.scenes.kit.sound import Effect
from coldtrail.scenes.table.board_view import TableContext
from coldtrail.words.language import mark, tr

HOP_SECONDS, DIVE_SECONDS, UNDO_SECONDS, LAMP_SECONDS = 0.14, 0.5, 0.18, 0.45
ABILITY_MOTIONS: dict[type[Step], tuple[float, Effect]] = {
    Swap: (0.5, "deal"),
    Aim: (0.35, "lamp"),
    ShiftLamp: (0.55, "lamp"),
    ShiftCover: (0.5, "sewer"),
    ShiftCordon: (0.6, "seal"),
    Whistle: (0.6, "whistle"),
}
# Someone else's turn is taken more slowly than one's own, so that it can be followed.
WATCHING_PACE, PICK_PAUSE, STEP_PAUSE = 1.5, 0.45, 0.2
SUSPENSE, READING = 0.4, 1.1
ALIBI_BACK = cards.back(cards.ALIBI_SIZE)
ALIBI_DRAWN = {
    Role.HIDER: mark("Jack draws an alibi in secret"),
    Role.HUNTER: mark("The Detective draws an alibi in secret"),
}
ALIBI_TO_PEEK_AT = {
    Role.HIDER: mark("Jack draws an alibi in secret: hold {key} to read it"),
    Role.HUNTER: mark("The Detective draws an alibi in secret: hold {key} to read it"),
}


class Motion(NamedTuple):
    change: Change
    tween: Tween
    step: Step | None = None


class Playback:
    def __init__(
        self,
        context: TableContext,
        moment: Moment[Table, Event],
        on_arrival: Callable[[Moment[Table, Event]], None],
    ) -> None:
        self._context, self._timeline, self._on_arrival = context, context.timeline, on_arrival
        self.table = moment.table
        self.position = _resting(moment)
        self.motions: list[Motion] = []
        self.picked: Character | None = None
        """Whose card is being played out."""
        self.reveal: Reveal | None = None
        self.calling = False
        """Whether the witness card has left its place."""
        self.clearing: dict[Character, Tween] = {}
        self.dealing: list[Tween] = []
        self.gathering: Tween | None = None

    @property
    def motion(self) -> Motion | None:
        for motion in self.motions:
            if not motion.tween.done:
                return motion
        return None

    @property
    def change(self) -> Change:
        if not (motion := self.motion):
            return Change(self.position, self.position)
        before, after, _, by_sewer = motion.change
        return Change(before, after, motion.tween.value, by_sewer)

    @property
    def dealt(self) -> list[float]:
        """How far the round's cards have come, or gone."""
        return [tween.value for tween in (*self.dealing, self.gathering) if tween]

    def put(self, position: Position) -> None:
        """Show at once where the player has carried a piece."""
        for motion in self.motions:
            motion.tween.done = True
        self.position = position

    def stage(self, steps: Iterable[tuple[Draft, Step]], position: Position) -> None:
        """Show steps of the player's own as they are staged; with none, slide straight to the position."""
        walked = (pair for pair in steps if not isinstance(pair[1], Accuse | Escape))
        self.motions = [motion for draft, step in walked for motion in self._motions(draft, step, 1)]
        if not self.motions and position != self.position:
            self.motions = [Motion(Change(self.position, position), Tween(UNDO_SECONDS, in_out_quad))]
        self.position, delay = position, 0.0
        for motion in self.motions:
            motion.tween.delay, delay = delay, delay + motion.tween.seconds
            self._timeline.start(motion.tween)

    def play(self, moment: Moment[Table, Event], staged: Turn | None) -> None:
        match moment.event:
            case Turn() as turn:
                self._play_turn(turn, turn == staged)
                self.position = _resting(moment)
                if turn.escapes:
                    self._open_alibi(turn.who)
            case Disguised():
                self._seal_alibi(jack(moment.view(Role.HIDER)))
            case Deal(_, role) if self.table.disguised:
                self._draw_alibi(role, alibi_cards(moment.view(role)))
            case Witnessed(seen):
                self._call_witnesses(seen, moment.table)
            case Unmasked(who):
                self._open_alibi(who)
        self._timeline.call(partial(self._arrive, moment))
        if isinstance(moment.event, Witnessed | Tossed) and moment.table.cards:
            self._deal(len(moment.table.cards))

    def _arrive(self, moment: Moment[Table, Event]) -> None:
        self.table, self.position = moment.table, _resting(moment)
        self.picked, self.reveal, self.gathering, self.clearing = None, None, None, {}
        self._on_arrival(moment)

    def _sound(self, effect: Effect) -> Callable[[], None]:
        return partial(self._context.app.play, effect)

    def _queue(self, tween: Tween, effect: Effect | None = None, pause: float = 0) -> None:
        if effect:
            tween.on_start = self._sound(effect)
        self._timeline.queue(tween)
        if pause:
            self._timeline.wait(pause)

    def _motions(self, draft: Draft, step: Step, pace: float) -> Iterator[Motion]:
        position, who = draft.position, advice.mover(draft, step)
        if type(step) in ABILITY_MOTIONS:
            seconds, effect = ABILITY_MOTIONS[type(step)]
            tween = Tween(pace * seconds, in_out_sine, on_start=self._sound(effect))
            yield Motion(Change(position, draft.take(step).position), tween, step)
        for at in advice.route(draft, step):
            before, position = position, position.moved(who, at)
            by_sewer = not holds(NEIGHBOURS[before.at[who]], at)
            seconds, effect = (DIVE_SECONDS, "sewer") if by_sewer else (HOP_SECONDS, "step")
            tween = Tween(pace * seconds, in_out_quad, on_start=self._sound(effect))
            yield Motion(Change(before, position, by_sewer=by_sewer), tween, step)

    def _play_turn(self, turn: Turn, staged: bool) -> None:
        steps = list(zip(drafts(self.table, turn), turn.steps, strict=False))
        self.picked, self.motions = turn.who, []
        if staged:
            steps = [pair for pair in steps if isinstance(pair[1], Accuse | Escape)]
        else:
            self._queue(Tween(PICK_PAUSE), "flip")
        for draft, step in steps:
            for motion in self._motions(draft, step, WATCHING_PACE):
                self.motions.append(motion)
                self._timeline.queue(motion.tween)
            self._timeline.wait(STEP_PAUSE)

    def _seal_alibi(self, who: Character | None) -> None:
        face = ALIBI_BACK if who is None else cards.alibi(who, True)
        words = tr("Jack puts on his disguise") if who is None else tr("Jack's disguise")
        reveal = self.reveal = Reveal(ALIBI_BACK, face, words, (BOARD_CENTRE[0], 0), SECRET.center)
        self._queue(reveal.come, "deal")
        if who is not None:
            self._queue(reveal.flip, "flip", 1.5 * READING)
            self._queue(reveal.unflip, "flip")
        reveal.stamp.on_done = self._sound("seal")
        self._queue(reveal.stamp, pause=0.6)
        self._queue(reveal.go)

    def _draw_alibi(self, role: Role, known: tuple[Character, ...]) -> None:
        face = cards.alibi(known[-1], False) if known else ALIBI_BACK
        state = self._context.state
        may_peek = role in state.mine and not known and not state.over
        words = tr(ALIBI_TO_PEEK_AT[role] if may_peek else ALIBI_DRAWN[role], key=PEEK_KEYS[role])
        holmes = CENTRES[self.position.at[Character.HOLMES]]
        reveal = self.reveal = Reveal(ALIBI_BACK, face, words, holmes, SECRET.center)
        self._queue(reveal.come, "deal", 0 if known else 0.7)
        if known:
            self._queue(reveal.flip, "flip", READING)
        self._queue(reveal.go)

    def _open_alibi(self, who: Character) -> None:
        place = SECRET.center
        reveal = Reveal(ALIBI_BACK, cards.alibi(who, True), tr("Jack is unmasked"), place, place, sealed=True)
        self.reveal = reveal
        self._queue(reveal.come, "witness", 1.5 * SUSPENSE)
        self._queue(reveal.crack, "seal-break")
        self._queue(reveal.flip, "flip", READING)
        self._queue(reveal.go)

    def _call_witnesses(self, seen: bool, after: Table) -> None:
        place = WITNESS.center
        reveal = Reveal(cards.witness(None), cards.witness(seen), "", place, place, zooms=(1, 1.25))
        self.reveal, self.calling = reveal, True
        self._queue(reveal.come, "witness", SUSPENSE)
        self._queue(reveal.flip, "flip", 1.5 * SUSPENSE)
        self._queue(reveal.go)
        self._timeline.call(partial(self._hear, seen))
        self.clearing = {
            who: Tween(0.26, in_out_sine, 0.09 * place, on_start=self._sound("flip"))
            for place, who in enumerate(sorted(self.table.suspects - after.suspects))
        }
        self._timeline.queue(*self.clearing.values())
        self.motions, self.gathering = [], Tween(0.25, fade=True)
        if after.position != self.position:
            self.motions = [
                Motion(Change(self.position, after.position), Tween(LAMP_SECONDS, in_out_sine, fade=True))
            ]
            self.position = after.position
            self._queue(self.motions[0].tween, "lamp")
        self._queue(self.gathering)

    def _hear(self, seen: bool) -> None:
        self.table, self.reveal, self.calling = replace(self.table, seen=seen), None, False

    def _deal(self, count: int) -> None:
        dealing = [Tween(0.56, linear, 0.06 * place, on_start=self._sound("deal")) for place in range(count)]
        self._timeline.call(partial(setattr, self, "dealing", dealing))
        self._timeline.queue(*dealing)


def _resting(moment: Moment[Table, Event]) -> Position:
    """An accuser stays beside the accused, and a runaway at the exit."""
    table = moment.table
    position = table.position
    if table.accused is not None:
        return position.moved(table.played[-1], position.at[table.accused])
    if isinstance(moment.event, Turn) and isinstance(last := moment.event.steps[-1], Escape):
        return position.moved(moment.event.who, EXITS[last.exit])
    return position
