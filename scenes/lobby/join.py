"""Finding a friend's table: by code or address, from the recent ones, or on this network."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from coldtrail.net.hosting.discovery import Browser, NearbyTable
from coldtrail.net.invite.address import TEXT_LIMIT, parse
from coldtrail.net.invite.code import holds_code
from coldtrail.net.invite.failures import Cause, JoinError
from coldtrail.net.messages import Purpose
from coldtrail.scenes.kit import decor, theme
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.field import TextField
from coldtrail.scenes.kit.icons import icon
from coldtrail.scenes.kit.text import escape, text_width
from coldtrail.scenes.kit.theme import Colour
from coldtrail.scenes.kit.ui import Widget
from coldtrail.scenes.kit.widgets import Button
from coldtrail.scenes.lobby.knocking import KnockingScene
from coldtrail.scenes.lobby.naming import with_name
from coldtrail.scenes.shared import page
from coldtrail.scenes.shared.game_info import GAME_INFO
from coldtrail.scenes.shared.page import CONTROL_HEIGHT, Page
from coldtrail.words.language import all_of, mark, tr
from coldtrail.words.network import what_to_try, why_not_joined
from coldtrail.words.players import player_name

DIRECT = FRect(100, page.TOP, 720, page.BOTTOM - page.TOP)
NEARBY = FRect(840, page.TOP, 660, DIRECT.h)
LEFT, ROOM = DIRECT.x + 32, DIRECT.w - 64
ADDRESS_BOX = FRect(LEFT, 256, ROOM - 116, 54)
PASTE_BOX = FRect(ADDRESS_BOX.right + 12, ADDRESS_BOX.y, 104, ADDRESS_BOX.h)
NAME_BOX = FRect(LEFT, 366, ROOM / 2 - 11, CONTROL_HEIGHT)
ACTION_Y, RECENT_TOP, RECENT_PITCH = 436, 652, 37
TABLE_TOP, TABLE_PITCH, TABLES_A_PAGE = NEARBY.y + 58, 82, 7
NEWS_BOX = FRect(LEFT, ACTION_Y + 70, ROOM, 108)
PASSWORD_CAUSES = (Cause.PASSWORD, Cause.TRIES)


def open_invitation(app: App, link: str) -> None:
    """It lies over whatever is open, so a game goes on until the player chooses to join."""
    for scene in app.scenes[::-1]:
        if isinstance(scene, JoinScene):
            scene.close()
    app.push(JoinScene(app, link, ask=True))


class JoinScene(Page):
    heading = mark("Join a table")

    def __init__(
        self,
        app: App,
        address: str = "",
        password: str = "",
        relays: tuple[str, ...] | None = None,
        ask: bool = False,
    ) -> None:
        """`ask` says that `address` came from another program, so the player is shown where it leads."""
        super().__init__(app)
        self._relays = relays
        hint = tr("An invite code, a link, or an address such as 192.168.1.20")
        self.address = TextField(
            "address",
            ADDRESS_BOX,
            address,
            placeholder=hint,
            limit=TEXT_LIMIT,
            font=theme.PROMPT,
            on_change=self._forget_news,
        )
        self.name = page.name_field(app, NAME_BOX)
        self.password = page.password_field(
            NAME_BOX.move_to(right=LEFT + ROOM), tr("If the table has one"), password
        )
        self.failure: JoinError | None = None
        self.tables: tuple[NearbyTable, ...] = ()
        self._purpose: Purpose = "enter"
        """The command line may ask for only the seat, or only to watch."""
        self._page = 0
        self._browser = Browser(app.settings.uses_lan)
        self._browser.on_change = app.wake
        self.ui.focused = self.address.id
        self.question = ""
        if ask:
            self._ask()

    def knock(self, purpose: Purpose, address: str | None = None) -> None:
        """Try the table at `address`, or the one in the box."""
        if address is not None:
            self.address.set(address)
        self.failure, self._purpose, self.question = None, purpose, ""
        try:
            tidy = str(parse(self.address.text))
        except JoinError as error:
            self._fail(error)
        else:
            self.app.push(
                KnockingScene(self.app, tidy, self.password.text, purpose, self._fail, self._relays)
            )

    def update(self, seconds: float) -> None:
        if self.tables != self._browser.state:
            self.tables, self._page = self._browser.state, 0

    def on_exit(self) -> None:
        self._browser.close()

    def controls(self) -> Iterator[Widget]:
        yield self.address
        yield Button("paste", PASTE_BOX, tr("Paste"), self._paste)
        yield from (self.name, self.password)
        join = partial(with_name, self.app, lambda: self.knock(self._purpose))
        yield Button(
            "join", (LEFT, ACTION_Y, ROOM, 54), tr("Join"), join, "gold", key="Enter", enabled=self.listening
        )
        for row, host in enumerate(self._recent):
            box = (LEFT, RECENT_TOP + row * RECENT_PITCH, min(ROOM, text_width(host, theme.LABEL) + 8), 34)
            yield Button(f"recent:{row}", box, host, partial(self._recall, host), "link")
        yield from self._table_buttons()

    def _table_buttons(self) -> Iterator[Widget]:
        for box, table in self._rows():
            join = partial(with_name, self.app, partial(self.knock, "enter", table.invite))
            place = (box.right - 132, box.y + 17, 130, 44)
            yield Button(
                f"join:{table.invite}", place, tr("Join"), join, enabled=table.seat_free or table.spectators
            )
        if len(self.tables) > TABLES_A_PAGE:
            yield Button(
                "more",
                (NEARBY.centerx - 80, NEARBY.bottom - 54, 160, 36),
                tr("More tables"),
                self._turn_page,
                "link",
            )

    def draw(self, c: Canvas) -> None:
        super().draw(c)
        decor.panel(c, DIRECT, tr("By invitation"))
        for field, words in (
            (self.address, tr("Code, link or address")),
            (self.name, tr("Your name")),
            (self.password, tr("Password")),
        ):
            page.caption(c, words, field.box)
        if self.failure:
            words = f"**{escape(why_not_joined(self.failure))}**\n{escape(what_to_try(self.failure))}"
            _draw_news(c, words, "warning", theme.DANGER, theme.ALERT)
        elif self.question:
            _draw_news(c, self.question, "help", theme.BRASS, theme.LAMP)
        page.caption(c, tr("Recent hosts"), FRect(LEFT, RECENT_TOP + 6, ROOM, 0))
        if not self._recent:
            c.text(
                tr("Addresses that you visit are remembered here. Friends need none."),
                (LEFT, RECENT_TOP + 17),
                theme.ITALIC,
                theme.MUTED,
                width=ROOM,
            )
        decor.panel(c, NEARBY, tr("On this network"))
        for box, table in self._rows():
            _draw_table(c, box, table)
        if self.tables:
            return
        if not self.app.settings.uses_lan:
            page.empty(
                c,
                NEARBY.center,
                tr("Not looking"),
                tr("Turn on **Tables on this network** in Settings to see them here."),
            )
        else:
            page.empty(
                c,
                NEARBY.center,
                tr("No tables yet"),
                tr("When a friend on your network hosts, their table appears here by itself."),
            )

    @property
    def _recent(self) -> list[str]:
        """Earlier versions remembered codes too, which die with their tables."""
        return [host for host in self.app.settings.recent_hosts if not holds_code(host)]

    def _rows(self) -> Iterator[tuple[FRect, NearbyTable]]:
        for row, table in enumerate(self.tables[self._page * TABLES_A_PAGE :][:TABLES_A_PAGE]):
            yield FRect(NEARBY.x + 22, TABLE_TOP + row * TABLE_PITCH, NEARBY.w - 44, TABLE_PITCH), table

    def _turn_page(self) -> None:
        self._page = self._page + 1 if (self._page + 1) * TABLES_A_PAGE < len(self.tables) else 0

    def _ask(self) -> None:
        try:
            address = parse(self.address.text)
        except JoinError as error:
            self._fail(error)
            return
        places = [address.endpoint] * bool(address.host) + [*address.others, *address.relays]
        question = tr("**Connect to this table?** Nothing is contacted until you choose Join.")
        where = (
            tr("It leads to {places}.", places=escape(all_of(places)))
            if places
            else tr("It leads to your relay.")
        )
        self.question = f"{question}\n{where}"
        # The key that opened the link must not answer.
        self.guard()

    def _forget_news(self, _address: str) -> None:
        """It was about the address that has been replaced."""
        self.failure, self.question, self._purpose = None, "", "enter"

    def _paste(self) -> None:
        self.address.select_all()
        if not self.address.paste():
            self.app.toast(tr("There is no text on the clipboard. Copy the code or link first."), theme.ALERT)
        self.ui.focused = self.address.id

    def _recall(self, host: str) -> None:
        self.address.set(host)
        self._forget_news(host)
        self.ui.focused = self.address.id

    def _fail(self, failure: JoinError) -> None:
        self.failure = failure
        field = self.password if failure.cause in PASSWORD_CAUSES else self.address
        field.select_all()
        self.ui.focused = field.id
        self.app.play("miss")


def _draw_news(c: Canvas, words: str, sign: str, edge: Colour, light: Colour) -> None:
    box, room = NEWS_BOX, NEWS_BOX.w - 72
    c.rect(box, theme.mix(theme.NIGHT, edge, 0.2), 10, edge, 1.5)
    c.circle((box.x + 32, box.centery), 15, light)
    c.draw(icon(sign, 20, theme.INK), (box.x + 32, box.centery))
    with c.clipped(box):
        c.rich(words, (box.x + 60, box.centery), width=room, height=box.h - 4)


def _draw_table(c: Canvas, box: FRect, table: NearbyTable) -> None:
    info, y = GAME_INFO[table.game], box.centery
    c.draw(decor.token(info.parts["hider"].portrait, 54), (box.x + 30, y))
    c.text(player_name(table.name), (box.x + 72, y - 14), theme.HEADING, theme.PAPER, width=box.w - 220)
    facts = (
        info.title,
        tr("Seat free") if table.seat_free else tr("Playing"),
        *[tr("Password")] * table.password,
    )
    c.text("  ·  ".join(facts), (box.x + 72, y + 15), colour=theme.MUTED, width=box.w - 220)
    decor.rule(c, box.x, box.right, box.bottom - 1, theme.faded(theme.EDGE, 0.5))
