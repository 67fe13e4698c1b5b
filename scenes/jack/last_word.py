"""The questions asked before a move that ends the game. A double click answers neither."""

from collections.abc import Callable, Iterator

from coldtrail.game.core import Role
from coldtrail.game.jack.position import Character
from coldtrail.game.jack.table import Accuse, Escape, Table, Turn
from coldtrail.scenes.jack.suspects import PEEK_KEYS, Knowledge
from coldtrail.scenes.kit import theme
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.dialog import Answer, Dialog
from coldtrail.scenes.kit.motion import Tween, linear
from coldtrail.scenes.kit.ui import Action, Widget
from coldtrail.scenes.kit.widgets import Button
from coldtrail.scenes.table.board_view import TableContext
from coldtrail.words.jack.names import compass, mention, surname
from coldtrail.words.language import tr, tr_as

HOLD_SECONDS = 1.5
Stands = Callable[[], bool]


def accusation(
    context: TableContext, table: Table, known: Knowledge, step: Accuse, send: Action, stands: Stands
) -> Dialog:
    name = surname(step.whom)
    if step.whom not in table.suspects:
        odds = tr("The witnesses have **already cleared** {who}.", who=name)
    elif step.whom in known.alibis:
        odds = tr("You hold {who}'s **alibi card**.", who=name)
    elif (count := len(known.candidates(table.suspects))) > 1:
        odds = tr("{who} is one of **{count}** who could be Jack.", who=name, count=count)
    else:
        odds = tr("Nobody else can be Jack.")
    body = "\n".join((odds, tr("There is only one accusation: if it is wrong, Jack wins.")))
    accuse = Answer(tr("Accuse"), send, "danger", "Y")
    title = tr("Accuse {who}?", who=mention(step.whom))
    return Dialog(
        context.app, title, body, _not_yet(), accuse, portrait=step.whom.key, guarded=True, stands=stands
    )


def escape(context: TableContext, turn: Turn, step: Escape, send: Action, stands: Stands) -> Dialog:
    body = tr(
        "{who} leaves by the {direction} exit, and you win.",
        who=mention(turn.who),
        direction=compass(step.exit),
    )
    answer = Answer(tr_as("a button", "Escape"), send, "gold", "Y")
    return Dialog(
        context.app, tr("Slip away?"), body, _not_yet(), answer, portrait="jack", guarded=True, stands=stands
    )


class PrivateEscape(Dialog):
    """On a shared screen. A refusal shows only while the button is held, and leaves no trace."""

    def __init__(self, context: TableContext, who: Character, send: Action, stands: Stands) -> None:
        self._asking = tr(
            "Jack: hold the button. If you are **{who}**, you escape.\n"
            "If you let go, nothing shows whether you could have.",
            who=surname(who),
        )
        hold = Answer(tr("Hold to escape"), style="gold", key=PEEK_KEYS[Role.HIDER])
        super().__init__(
            context.app,
            tr("Detective, look away"),
            self._asking,
            _not_yet(),
            hold,
            portrait="jack",
            stands=stands,
        )
        self._context, self._who, self._send = context, who, send
        self._holding: Tween | None = None

    def widgets(self) -> Iterator[Widget]:
        cancel, hold = super().widgets()
        yield cancel
        answer = self.answers[-1]
        yield Button("hold", hold.box, answer.label, None, answer.style, key=answer.key, on_hold=self._hold)

    def draw(self, c: Canvas) -> None:
        super().draw(c)
        if self._holding:
            x, y, w = self.box.x + 40, self.box.bottom - 20, self.box.w - 80
            with c.clipped((x, y, w * self._holding.value, 6)):
                c.rect((x, y, w, 6), theme.LAMP, 3)

    def _hold(self, down: bool) -> None:
        self.timeline.clear()
        self.body, self._holding = self._asking, None
        if down and (jack := Knowledge.of(self._context.peek(Role.HIDER)).jack) is not None:
            if jack is self._who:
                seconds = HOLD_SECONDS * self.app.settings.speed
                self._holding = self.timeline.start(Tween(seconds, linear, fade=True, on_done=self._leave))
                self.body = tr("You are **{who}**.\nKeep holding to escape.", who=mention(jack))
            else:
                self.body = tr(
                    "You are **{who}**, so {other} cannot escape.\nLet go.",
                    who=mention(jack),
                    other=surname(self._who),
                )

    def _leave(self) -> None:
        if not self.timeline.skipping:
            self.close()
            self._send()


def _not_yet() -> Answer:
    return Answer(tr("Not yet"), key="Esc")
