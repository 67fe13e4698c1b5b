"""Plays each event out on the timeline, and holds what is on show meanwhile."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from coldtrail.game.core import Deal, Over, Role
from coldtrail.game.fugitive.table import Answered, Guess, Pass, Phase, Placed
from coldtrail.scenes.fugitive import cards, effects, words
from coldtrail.scenes.fugitive.glide import Glide
from coldtrail.scenes.fugitive.layout import PILE_SPOTS, PILE_WIDTH, Pose
from coldtrail.scenes.fugitive.plan import Plan
from coldtrail.scenes.fugitive.spread import Piece, Spread, spread, stop_id
from coldtrail.scenes.fugitive.visible import VisibleCards
from coldtrail.scenes.kit import theme
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.motion import Ease, Tween, in_quad, linear
from coldtrail.scenes.kit.sound import Effect
from coldtrail.scenes.table import wax
from coldtrail.scenes.table.board_view import TableContext
from coldtrail.words.language import mark, tr, tr_count

Paint = Callable[[Canvas, float], object]

RAISE, OPENING_DEAL, DEAL, LAY, SEAL, FLIP, SETTLE = 0.11, 0.24, 0.45, 0.55, 0.22, 0.45, 0.3
OWN_SUSPENSE, SUSPENSE, VERDICT, REMARK, BANNER, SHAKE = 0.4, 0.9, 1.0, 0.9, 2.4, 0.3
GOT_AWAY = (mark("Escaped!"), mark("The plane is in the air, and the trail has gone cold."))
ENDINGS = {
    "escaped": GOT_AWAY,
    "last_chance_failed": GOT_AWAY,
    "caught": (mark("Caught!"), mark("Every hideout is face-up. There is nowhere left to run.")),
    "last_chance_won": (mark("Caught on the runway!"), mark("The last chance turned up every hideout.")),
    "timeout": (mark("Grounded!"), mark("The Fugitive ran out of time.")),
}


class Director:
    def __init__(self, context: TableContext, visible: VisibleCards) -> None:
        self._context, self._timeline = context, context.timeline
        self.visible = self.before = visible
        self.glide = Glide({}, spread(visible, Plan()))
        self._effects: list[tuple[Paint, Tween]] = []
        self._shake = Tween(SHAKE)
        self._change: Tween | None = None

    @property
    def change(self) -> float:
        """How far the notes have come from `before` to `visible`."""
        return self._change.value if self._change else 1

    @property
    def shift(self) -> float:
        return effects.shake(self._shake.value) if self._shake.running else 0

    def draw(self, c: Canvas) -> None:
        unanswered = self.visible.table.asked and not self.visible.laid_bare
        if unanswered and not any(tween.running for _, tween in self._effects):
            c.repeat(self._ask, self.visible)
        for paint, tween in self._effects:
            if tween.running:
                paint(c, tween.value)

    def set_deductions(self, deductions: bool) -> None:
        if deductions != self.visible.deductions:
            self.visible = self.before = replace(self.visible, deductions=deductions)

    def stage(self, plan: Plan) -> None:
        tween = self._timeline.start(Tween(RAISE, linear))
        self.glide = Glide(self.glide.end, spread(self.visible, plan), tween)

    def play(self, visible: VisibleCards) -> None:
        self._effects.clear()
        match visible.moment.event:
            case Deal(pile):
                seconds = OPENING_DEAL if visible.table.must_place else DEAL
                source = Piece(Pose(PILE_SPOTS[pile], 0, PILE_WIDTH))
                self._timeline.queue(self._move(visible, seconds, "deal", source=source))
            case Placed(joker=joker):
                self._lay(visible, joker)
            case Pass():
                says = partial(
                    effects.remark, Role.HIDER, tr("I pass."), portrait=self._context.portrait(Role.HIDER)
                )
                remark = self._effect(says, REMARK, "step", fade=True)
                self._timeline.queue(self._move(visible, SETTLE), remark)
            case Guess():
                own = visible.viewer is Role.HUNTER
                self._context.app.rehearse(lambda c: self._ask(c, visible))
                self._timeline.queue(
                    self._move(visible, RAISE, "witness"), Tween(OWN_SUSPENSE if own else SUSPENSE)
                )
            case Answered(found):
                self._answer(visible, [each.stop for each in found])
            case _:
                self._timeline.queue(self._move(visible, 0))

    def end(self, visible: VisibleCards, over: Over) -> None:
        self._effects.clear()
        self._timeline.queue(self._move(visible, 2 * FLIP, "flip"))
        if over.ending not in ENDINGS:
            return
        self._timeline.wait(SETTLE)
        if over.winner is Role.HIDER:
            scene = self._effect(effects.take_off, BANNER, "escape")
        else:
            scene = self._effect(partial(effects.arrest, self._still), BANNER, "capture", fade=True)
            self._shake = self._timeline.start(Tween(SHAKE, linear, delay=2 * FLIP + SETTLE + BANNER / 5))
        title, why = map(tr, ENDINGS[over.ending])
        if visible.table.spade_found and over.ending == "escaped":
            why = tr("{card} was face-up, so there is no last chance.", card=words.spade_shown(visible.table))
        banner = partial(effects.banner, title, why, theme.LAMP)
        self._timeline.queue(self._effect(banner, BANNER, fade=True), scene)

    @property
    def _still(self) -> bool:
        return self._context.app.settings.reduced_motion

    def _ask(self, c: Canvas, visible: VisibleCards) -> None:
        effects.speech(c, Role.HUNTER, _question(visible), portrait=self._context.portrait(Role.HUNTER))

    def _lay(self, visible: VisibleCards, joker: bool) -> None:
        newest = len(visible.table.trail) - 1
        pieces = spread(visible, Plan())
        self._timeline.queue(self._move(visible, LAY, "deal", _unsealed(pieces, [newest])))
        if not joker:
            stamp = partial(effects.sealing, pieces[stop_id(newest)].pose.at)
            self._timeline.queue(self._effect(stamp, SEAL, ease=in_quad))
            self._timeline.queue(self._move(visible, 0, "seal"))
            self._timeline.wait(SEAL)
        elif visible.table.phase is Phase.LAST_CHANCE:
            stakes = tr_count(
                "No Spade hideout is face-up, so the Agent may still find "
                "**{count} hideout**. One miss ends it.",
                "No Spade hideout is face-up, so the Agent may still find "
                "**{count} hideouts**. One miss ends it.",
                len(visible.table.hidden),
            )
            banner = partial(effects.banner, tr("Last chance"), stakes, theme.ALERT)
            self._timeline.queue(self._effect(banner, BANNER, "whistle", fade=True))

    def _answer(self, visible: VisibleCards, found: list[int]) -> None:
        agent = self._context.portrait(Role.HUNTER)
        stamp = partial(effects.verdict, _question(self.visible), bool(found), self._still, portrait=agent)
        seconds = VERDICT + (FLIP if found else 0)
        step = [self._effect(stamp, seconds, "hit" if found else "miss", fade=True)]
        if found:
            pieces = _unsealed(self.glide.end, found)
            self._context.app.prepare(pieces[stop_id(stop)].bare for stop in found)
            step.append(self._move(self.visible, 0, "seal-break", pieces, delay=SEAL))
            for stop in found:
                crack = partial(wax.breaking, cards.SEAL, pieces[stop_id(stop)].pose.at)
                step.append(self._effect(crack, FLIP, delay=SEAL))
            step.append(self._move(visible, FLIP, "flip", delay=SEAL + SETTLE))
        else:
            step.append(self._move(visible, FLIP, delay=SEAL))
        self._timeline.queue(*step)

    def _move(
        self,
        visible: VisibleCards,
        seconds: float,
        sound: Effect | None = None,
        pieces: Spread | None = None,
        *,
        source: Piece | None = None,
        delay: float = 0,
    ) -> Tween:
        """A step that brings the table to `visible`, with the cards as they lie in it or as `pieces`."""

        def begin() -> None:
            self.before, self.visible, self._change = self.visible, visible, tween
            self.glide = Glide(self.glide.end, end, tween, source)
            self._sound(sound)

        tween, end = Tween(seconds, linear, delay, on_start=begin), pieces or spread(visible, Plan())
        self._context.app.prepare(Glide(self.glide.end, end, tween, source).pictures())
        return tween

    def _effect(
        self,
        paint: Paint,
        seconds: float,
        sound: Effect | None = None,
        *,
        ease: Ease = linear,
        delay: float = 0,
        fade: bool = False,
    ) -> Tween:
        tween = Tween(seconds, ease, delay, fade, on_start=partial(self._sound, sound))
        self._effects.append((paint, tween))
        self._context.app.rehearse(lambda c: paint(c, 0.5))
        return tween

    def _sound(self, sound: Effect | None) -> None:
        if sound:
            self._context.app.play(sound)


def _question(visible: VisibleCards) -> str:
    return tr("{cards}?", cards=words.listed(visible.table.asked))


def _unsealed(pieces: Spread, stops: list[int]) -> Spread:
    return pieces | {stop_id(stop): pieces[stop_id(stop)]._replace(sealed=False) for stop in stops}
