"""An open table: the addresses to share, and the guest who knocks."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from net.link.failures import HostError
from net.link.lobby import BEYOND_LAN, Guest, Lobby, TablePlan
from scenes import launch
from scenes.kit import decor, theme
from scenes.kit.app import App
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Answer, Dialog
from scenes.kit.text import escape, text_width
from scenes.kit.theme import Font
from scenes.kit.ui import Widget
from scenes.kit.widgets import Button
from scenes.menus import page
from scenes.menus.billing import BILLINGS
from scenes.menus.page import Page

INVITE = FRect(100, page.TOP, 820, page.BOTTOM - page.TOP)
TABLE = FRect(940, page.TOP, 560, INVITE.h)
LEFT, ROOM = INVITE.x + 32, INVITE.w - 64
LINK_BOX = FRect(LEFT, 256, ROOM - 176, 54)
ADDRESS_TOP, ADDRESS_PITCH, MOST_ADDRESSES = 424, 56, 5
SEAT_Y, SEAT_SPREAD, SEAT_SIZE = 330, 132, 140
DOOR = FRect(TABLE.x + 32, 520, TABLE.w - 64, 200)


def open_lobby(app: App, plan: TablePlan) -> None:
    """Open the table, or say why not and offer a free port."""
    try:
        app.push(LobbyScene(app, plan, Lobby(plan)))
    except HostError as error:
        answers = [Answer("Cancel", key="Esc")]
        if error.free_port:
            retry = partial(open_lobby, app, replace(plan, port=error.free_port))
            answers.append(Answer(f"Use port {error.free_port}", retry, "gold", "Enter"))
        app.push(Dialog(app, "The table cannot be opened", escape(str(error)), *answers))


class LobbyScene(Page):
    heading = "Your table is open"

    def __init__(self, app: App, plan: TablePlan, lobby: Lobby) -> None:
        super().__init__(app)
        self.plan, self._lobby, self.state = plan, lobby, lobby.state
        self._seated = False
        lobby.on_change = app.wake
        if self.state.warning:
            app.toast(escape(self.state.warning), theme.ALERT)

    def update(self, seconds: float) -> None:
        before, self.state = self.state, self._lobby.state
        if self.state.session:
            self._seated = True
            launch.open_table(self.app, self.state.session)
        elif self.state.guest and self.state.guest is not before.guest:
            self.app.play("your-turn")
            self.app.cue("A guest is waiting")

    def on_exit(self) -> None:
        self._lobby.close()
        if self._lobby.state.session and not self._seated:
            self._lobby.state.session.close()

    def controls(self) -> Iterator[Widget]:
        if guest := self.state.guest:
            y = DOOR.bottom - 76
            yield Button(
                "accept",
                (DOOR.centerx - 18, y, 200, 54),
                "Accept",
                partial(self._lobby.accept, guest),
                "gold",
                key="Enter",
            )
            yield Button(
                "decline", (DOOR.centerx - 182, y, 150, 54), "Decline", partial(self._lobby.decline, guest)
            )
        box = (LINK_BOX.right + 16, LINK_BOX.y, 160, LINK_BOX.h)
        yield Button(
            "copy",
            box,
            "Copy link",
            partial(self._copy, self.state.invite),
            "plain" if guest else "gold",
            icon="copy",
        )
        for row, address in enumerate(self.state.addresses[:MOST_ADDRESSES]):
            y = ADDRESS_TOP + row * ADDRESS_PITCH + 7
            copy = partial(Button, icon="copy", font=theme.STRONG)
            yield copy(
                f"copy:{row}", (LEFT + ROOM - 196, y, 96, 38), "Copy", partial(self._copy, address.text)
            )
            yield copy(
                f"link:{row}", (LEFT + ROOM - 90, y, 90, 38), "Link", partial(self._copy, address.invite)
            )

    def draw(self, c: Canvas) -> None:
        super().draw(c)
        self._draw_invitation(c)
        billing = BILLINGS[self.plan.terms.game]
        decor.panel(c, TABLE, billing.title)
        board = billing.boards.get(self.plan.terms.board, "")
        c.text(board, (TABLE.right - 20, TABLE.y + 28), theme.BODY, theme.MUTED, "midright")
        self._draw_seats(c)
        self._draw_door(c, self.state.guest)
        watching = ", ".join(self.state.watchers) or ("Nobody yet" if self.plan.spectators else "Not allowed")
        facts = {"Watching": watching, "Password": "Needed" if self.plan.password.strip() else "None"}
        for row, (label, value) in enumerate(facts.items()):
            c.text(label, (DOOR.x, DOOR.bottom + 44 + 36 * row), theme.CAPS, theme.MUTED)
            c.text(value, (DOOR.x + 120, DOOR.bottom + 44 + 36 * row), width=DOOR.w - 120)

    def _copy(self, text: str) -> None:
        self.app.copy(text)
        self.app.toast(f"Copied **{escape(text)}**", theme.GOOD)

    def _draw_invitation(self, c: Canvas) -> None:
        decor.panel(c, INVITE, "Invite a friend")
        page.caption(c, "Invite link", FRect(LEFT, LINK_BOX.y, ROOM, 0))
        c.rect(LINK_BOX, theme.NIGHT, 10, theme.EDGE, 1.5)
        c.text(
            self.state.invite, (LEFT + 16, LINK_BOX.centery), theme.LABEL, theme.ICE, width=LINK_BOX.w - 32
        )
        pinned = (
            f"It pins your fingerprint, **{self.state.fingerprint}**, so nobody can answer in your place."
        )
        page.note(c, pinned, (LEFT, LINK_BOX.bottom + 12), ROOM)
        page.caption(c, "Or an address to type", FRect(LEFT, ADDRESS_TOP, ROOM, 0))
        for row, address in enumerate(self.state.addresses[:MOST_ADDRESSES]):
            y = ADDRESS_TOP + row * ADDRESS_PITCH + 26
            c.text(address.label, (LEFT, y), colour=theme.MUTED, width=166)
            font = theme.LABEL if text_width(address.text, theme.LABEL) < ROOM - 376 else theme.SMALL
            c.text(address.text, (LEFT + 170, y), font, theme.PAPER, width=ROOM - 376)
        page.caption(c, "Far away?", FRect(LEFT, INVITE.bottom - 84, ROOM, 0))
        page.note(c, BEYOND_LAN.format(port=f"**{self.state.port}**"), (LEFT, INVITE.bottom - 84), ROOM)

    def _draw_seats(self, c: Canvas) -> None:
        role, guest = self.plan.terms.host_role, self.state.guest
        parts = sorted(BILLINGS[self.plan.terms.game].parts.items(), key=lambda item: item[0] != role)
        for side, name, (_, part) in zip(
            (-1, 1), (self.plan.name, guest.name if guest else ""), parts, strict=True
        ):
            x = TABLE.centerx + side * SEAT_SPREAD
            if role == "random":
                c.circle(
                    (x, SEAT_Y),
                    SEAT_SIZE / 2,
                    theme.NIGHT,
                    theme.BRASS if name else theme.EDGE,
                    3,
                    dash="" if name else "8 9",
                )
                c.text("?", (x, SEAT_Y), Font("display", 72), theme.BRASS if name else theme.EDGE, "center")
            else:
                c.draw(decor.token(part.portrait, SEAT_SIZE, cleared=not name), (x, SEAT_Y))
            c.text(
                name or "Empty seat",
                (x, SEAT_Y + 102),
                theme.HEADING,
                theme.PAPER if name else theme.MUTED,
                "center",
                width=240,
            )
            c.text(
                "By a fair toss" if role == "random" else part.name,
                (x, SEAT_Y + 134),
                theme.CAPS,
                theme.BRASS,
                "center",
            )

    def _draw_door(self, c: Canvas, guest: Guest | None) -> None:
        c.rect(DOOR, theme.NIGHT, 12, theme.LAMP if guest else theme.EDGE, 1.5)
        x = DOOR.centerx
        if guest:
            c.text(
                f"{guest.name} asks to play",
                (x, DOOR.y + 46),
                theme.HEADING,
                theme.LAMP,
                "center",
                width=DOOR.w - 32,
            )
            c.text(
                f"From {guest.address}",
                (x, DOOR.y + 82),
                theme.BODY,
                theme.MUTED,
                "center",
                width=DOOR.w - 32,
            )
        else:
            c.text("Waiting for a guest…", (x, DOOR.centery - 20), theme.HEADING, theme.PAPER, "center")
            c.rich(
                "You will see their name before you let them in.",
                (x, DOOR.centery + 20),
                colour=theme.MUTED,
                anchor="center",
            )
