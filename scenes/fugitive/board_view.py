"""Puts the Fugitive table together."""

from collections.abc import Iterator
from functools import partial

from coldtrail.game.core import Moment, Over, Role
from coldtrail.game.fugitive.cards import Card
from coldtrail.game.fugitive.deduction import case_notes
from coldtrail.game.fugitive.table import Action, Event, Phase, Table
from coldtrail.scenes.fugitive import (
    cells,
    distance,
    effects,
    ground,
    last_turn,
    layout,
    notepad,
    prompts,
    seats,
    trail,
    words,
)
from coldtrail.scenes.fugitive.controls import Controls
from coldtrail.scenes.fugitive.director import Director
from coldtrail.scenes.fugitive.distance import Distance
from coldtrail.scenes.fugitive.last_turn import LastTurn
from coldtrail.scenes.fugitive.lesson import LESSON
from coldtrail.scenes.fugitive.pages import PAGES
from coldtrail.scenes.fugitive.plan import Plan
from coldtrail.scenes.fugitive.secrets import draw_secrets
from coldtrail.scenes.fugitive.spread import card_id, stop_id
from coldtrail.scenes.fugitive.visible import VisibleCards
from coldtrail.scenes.kit import decor, theme
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.keys import Key
from coldtrail.scenes.kit.sprite import Sprite, art
from coldtrail.scenes.kit.theme import Colour, Font
from coldtrail.scenes.kit.ui import Widget
from coldtrail.scenes.table.board_view import BoardView, Prompt, TableContext
from coldtrail.words.games import Line
from coldtrail.words.language import mark
from coldtrail.words.players import player_names

STAKES_AT, STAKES_WIDTH, STAKES_FONT = (790, 28), 720, Font("medium", 17)
TIP_BOTTOM = 196
LOG_ICON = 26


class FugitiveBoardView(BoardView[Table, Action, Event]):
    portraits = seats.PORTRAITS
    log_title = mark("The chase")
    log_box = layout.LOG_BOX
    curtain = True
    music = "chase"
    uncertainty_title = mark("Possible trails")
    pages = PAGES
    lesson = LESSON

    def __init__(self, context: TableContext, moment: Moment[Table, Event]) -> None:
        super().__init__(context, moment)
        self._coming: Moment[Table, Event] | None = None
        self._seat(moment)

    @property
    def visible(self) -> VisibleCards:
        return self._director.visible

    @property
    def plan(self) -> Plan:
        return self._controls.plan

    @property
    def noted(self) -> VisibleCards:
        """What the notepad shows: while a hideout is staged, the clues as it would leave them."""
        place = self.plan.place
        foresee = self.visible.deductions and self.context.forecasts
        return self.visible.after(place) if place and foresee else self.visible

    @property
    def distance(self) -> Distance | None:
        considered = self._controls.pointed("card") if self.context.acting else None
        return distance.of(self.visible, self.plan.place, considered)

    def jump(self, moment: Moment[Table, Event]) -> None:
        self._controls.drop()
        self._seat(moment)
        # Where one player left the focus would tell the next what they had in mind.
        if (self.context.ui.focused or "").startswith(("card:", "note:", "stop:")):
            self.context.ui.focused = None

    def animate(self, moment: Moment[Table, Event]) -> None:
        self._controls.drop()
        self._coming = moment
        visible = self._see(moment)
        self.context.app.rehearse(  # The last to be asked for are made first.
            lambda c: self._draw_players(c, visible, 0), lambda c: trail.draw_boosts(c, visible)
        )
        self._director.play(visible)
        self._rehearse(visible)
        self.context.timeline.call(partial(self._turn_to, moment))

    def finale(self, moment: Moment[Table, Event], over: Over) -> None:
        self._turn_to(moment)
        self.last_turn = LastTurn()
        self._director.end(self._see(moment, laid_bare=True), over)

    def prompt(self) -> Prompt:
        return self._controls.prompt()

    def waiting(self) -> str:
        return prompts.happening(self._coming) if self._coming else prompts.waiting(self.moment.table)

    def suggest(self, action: Action) -> None:
        self._controls.suggest(action)

    def dangers(self) -> frozenset[str]:
        return frozenset(words.dangers(self.visible))

    def widgets(self) -> Iterator[Widget]:
        self._director.set_deductions(self.context.deductions)
        return self._controls.widgets()

    def on_key(self, key: Key) -> bool:
        return self._controls.on_key(key)

    def draw(self, c: Canvas) -> None:
        director, look = self._director, self.context.ui.look
        page = notepad.page(director.before, self.noted, self.context.notes, self.plan.named)
        c.repeat(self._draw_seats, look)
        notepad.draw_cells(c, page, director.change)
        c.repeat(self._draw_clues, look)
        with c.shifted(director.shift, 0):
            c.repeat(self._draw_cards, director.glide.progress, look)
        c.repeat(self._draw_labels, director.glide.in_flight, look)

    def draw_over(self, c: Canvas) -> None:
        c.repeat(self._draw_stakes, self.context.ui.look)
        self._director.draw(c)

    def draw_posed(self, c: Canvas) -> None:
        self._director.glide.draw_flights(c)
        self._director.draw(c)

    def draw_secrets(self, c: Canvas, moment: Moment[Table, Event]) -> None:
        draw_secrets(c, moment)

    def uncertainty(self, moment: Moment[Table, Event]) -> int:
        return case_notes(moment.view(Role.HUNTER)).trails

    def props(self) -> Iterator[Sprite]:
        for role in Role:
            portrait = self.context.portrait(role)
            yield from (effects.speaker(portrait), decor.token(self.portraits[role], LOG_ICON))
            if role is not self.visible.near:
                yield from (seats.far_token(portrait, to_move) for to_move in (True, False))
        yield from effects.props()

    def line_icons(self, line: Line) -> tuple[Sprite, ...]:
        if line.role:
            return (decor.token(self.portraits[line.role], LOG_ICON),)
        return (art(line.icon or "aeroplane", LOG_ICON),)

    def _draw_seats(self, c: Canvas, _look: int) -> None:
        visible, ui, plan = self.visible, self.context.ui, self.plan
        c.layer(ground.paint, wide=True)
        c.unhurried(self._draw_players, visible, ui.edition)
        if visible.viewer:
            c.repeat(seats.draw_hand_caption, visible, plan)
        seats.draw_piles(c, ui, visible.table, self._controls.doing(Phase.DRAW) or bool(plan.pile), plan.pile)

    def _draw_clues(self, c: Canvas, _look: int) -> None:
        visible, noted, pointed = self.visible, self.noted, self._controls.pointed("note")
        foreseen, seated = noted is not visible, bool(self.context.state.mine)
        remark = words.foreseen(noted) if foreseen and pointed is None else words.note(noted, pointed, seated)
        notepad.draw_rings(c, self._ringed_notes())
        c.unhurried(notepad.draw_heading, noted, remark, foreseen)
        c.repeat(trail.draw_under, visible, self.plan.place, self._lit_stops())
        c.repeat(last_turn.draw, self.last_turn, visible.slots, visible.near is Role.HUNTER)

    def _draw_cards(self, c: Canvas, _progress: float, _look: int) -> None:
        self._director.glide.draw(c, self.context.ui, self._halos(self._lit_stops()))

    def _draw_labels(self, c: Canvas, in_flight: bool, _look: int) -> None:
        visible, director = self.visible, self._director
        c.repeat(trail.draw_boosts, director.before if in_flight else visible)
        if visible.placing and not in_flight:
            seats.draw_tags(c, self.context.ui, visible, self.plan, director.glide.end)
        if measured := self.distance:
            distance.draw(c, measured, visible.slots[-1].x)

    def _draw_stakes(self, c: Canvas, _look: int) -> None:
        if danger := next(iter(words.dangers(self.visible).values()), ""):
            decor.pill(c, danger, STAKES_AT, theme.ALERT, solid=True, font=STAKES_FONT, width=STAKES_WIDTH)
        elif not self.visible.laid_bare and (stakes := words.stakes(self.visible.table)):
            decor.pill(c, stakes, STAKES_AT, theme.LAMP, font=STAKES_FONT, width=STAKES_WIDTH)
        if not (self.context.timeline.busy or self.context.ui.carried):
            self._draw_tip(c)

    def _draw_players(self, c: Canvas, visible: VisibleCards, _edition: int) -> None:
        portraits = {role: self.context.portrait(role) for role in Role}
        seats.draw_players(c, visible, player_names(self.context.state), portraits)

    def _draw_tip(self, c: Canvas) -> None:
        if (stop := self._controls.pointed("stop")) is not None:
            effects.tip(c, words.stop_tip(self.visible, stop), self.visible.slots[stop].x, TIP_BOTTOM)
        elif self.context.ui.pointed == "escape":
            effects.tip(c, words.escape_tip(self.visible.table), layout.ESCAPE_X, TIP_BOTTOM)

    def _rehearse(self, coming: VisibleCards) -> None:
        page = notepad.page(self.visible, coming, self.context.notes, ())
        self.context.app.prepare(cells.sprite(page.new[card]) for card in page.changing)
        self.context.app.rehearse(
            lambda c: trail.draw_under(c, coming, None, frozenset()),
            lambda c: seats.draw_piles(c, self.context.ui, coming.table, False, ""),
        )

    def _seat(self, moment: Moment[Table, Event]) -> None:
        self._director = Director(self.context, self._see(moment))
        self._controls = Controls(self.context, self._director)
        self._turn_to(moment)

    def _turn_to(self, moment: Moment[Table, Event]) -> None:
        self.moment, self.last_turn = moment, LastTurn.of(self.context.last_moves(moment))
        self._coming = None
        self._controls.drop()

    def _see(self, moment: Moment[Table, Event], laid_bare: bool = False) -> VisibleCards:
        return VisibleCards(moment, self.context.viewer, self.context.deductions, laid_bare)

    def _lit_stops(self) -> frozenset[int]:
        """The hideouts that the cards being named, or pointed at, could be."""
        notes, pointed = self.visible.notes.cards, self._controls.pointed("note")
        cards = (*self.visible.table.asked, *self.plan.named, *(() if pointed is None else (pointed,)))
        return frozenset(stop for card in cards for stop in notes[card].stops)

    def _ringed_notes(self) -> tuple[Card, ...]:
        stop, card = (
            self._controls.pointed("stop"),
            self._controls.pointed("card") or self._controls.pointed("note"),
        )
        if stop is not None:
            return self.visible.notes.hideouts.get(stop, ())
        return self.plan.played[:1] if card is None else (card,)

    def _halos(self, lit: frozenset[int]) -> dict[str, Colour]:
        halos = {stop_id(stop): theme.LAMP for stop in lit}
        if self.plan.place:
            halos |= {card_id(card): theme.ICE for card in self.plan.place.sprint}
            halos[card_id(self.plan.place.card)] = theme.LAMP
        elif (fresh := self.visible.fresh_card) is not None:
            halos[card_id(fresh)] = theme.ICE
        return halos


BOARD_VIEW = FugitiveBoardView
